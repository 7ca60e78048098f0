//! The actions that the user can pick, and where the picks so far have led.

use planarium_pddl::format_number;
use planarium_pddl::model::Step;
use planarium_validate::Applicable;
use serde::Serialize;
use ts_rs::TS;

use super::seat::{Prospect, Seat};
use super::{Reply, Tutor, about};
use crate::inspection::plan::told;
use crate::problem::Model;
use crate::problem::view::Goal;

/// Of one action's steps.
const PAGE: usize = 24;
const MOST_STEPS: usize = 20_000;
const MOST_TRIES: u64 = 20_000_000;
/// Roughly, in the units that searches count.
const UNITS_PER_TRY: u64 = 20;

#[derive(Default)]
pub struct Listing {
    applicable: Applicable,
    tries: u64,
    is_complete: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    /// One for each action that has a step which passes the filter.
    pub groups: Vec<ChoiceGroup>,
    /// Before the filter.
    pub count: u32,
    /// False if there were too many to list.
    pub is_complete: bool,
    pub last: Option<LastStep>,
    pub goals: Vec<Goal>,
    pub steps: u32,
    /// The metric's value so far, if there is one.
    pub cost: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ChoiceGroup {
    /// The action's place in the domain.
    pub action: u32,
    pub name: String,
    pub parameters: String,
    pub page: u32,
    pub pages: u32,
    pub picks: Vec<Pick>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "ChoicePick")]
pub struct Pick {
    pub step: String,
    pub arguments: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LastStep {
    pub text: String,
    pub adds: Vec<String>,
    pub deletes: Vec<String>,
}

impl Tutor {
    /// A step passes if it holds each word of the filter. `pages` is by action.
    pub fn choices(&mut self, seat: &Seat, filter: &str, pages: &[u32], units: u64) -> Reply<Choices> {
        let (prospect, interpreter, printer) =
            (seat.prospect(), seat.model.interpreter(), seat.model.printer());
        let state = &prospect.situation.state;
        let Listing { applicable, tries, is_complete } = about(&mut self.listing, state, Listing::default);
        if !*is_complete && *tries < MOST_TRIES && applicable.steps.len() < MOST_STEPS {
            let slice = units.div_ceil(UNITS_PER_TRY).min(MOST_TRIES - *tries);
            *tries += slice;
            *is_complete = applicable.advance(interpreter, state, slice);
            if !*is_complete {
                return Reply::Working(applicable.steps.len() as u32);
            }
        }
        let listed = &applicable.steps[..applicable.steps.len().min(MOST_STEPS)];
        let filter = filter.to_lowercase().replace(['(', ')', ','], " ");
        let passes = |step: &&Step| {
            let text = printer.step(step).to_lowercase();
            filter.split_whitespace().all(|word| text.contains(word))
        };
        let passing: Vec<&Step> = listed.iter().filter(|step| filter.is_empty() || passes(step)).collect();
        let groups =
            passing.chunk_by(|one, next| one.action == next.action).map(|steps| group(seat, steps, pages));
        let last = prospect.last.as_ref().map(|(step, before)| {
            let changes = interpreter.apply(step, &mut before.state.clone()).unwrap_or_default();
            let (adds, deletes) = told(printer, &changes);
            LastStep { text: printer.step(step), adds, deletes }
        });
        Reply::Ready(Choices {
            groups: groups.collect(),
            count: listed.len() as u32,
            is_complete: *is_complete && listed.len() == applicable.steps.len(),
            last,
            goals: seat.model.goals(&prospect.situation),
            steps: prospect.steps,
            cost: cost(seat, &prospect).map(format_number),
        })
    }
}

pub fn cost(seat: &Seat, Prospect { situation, steps, .. }: &Prospect) -> Option<f64> {
    let metric = seat.model.problem.metric.as_ref()?;
    seat.model.interpreter().value(&metric.after(*steps as usize), &situation.state)
}

fn group(seat: &Seat, steps: &[&Step], pages: &[u32]) -> ChoiceGroup {
    let (id, count) = (steps[0].action, steps.len().div_ceil(PAGE) as u32);
    let (action, page) =
        (&seat.model.domain.actions[id.index()], pages.get(id.index()).map_or(0, |&it| it.min(count - 1)));
    let pick = |step: &&Step| {
        let (deed, _) = seat.model.deed(step);
        Pick { step: deed.to_string(), arguments: deed.arguments.join(" ") }
    };
    ChoiceGroup {
        action: id.0,
        name: action.name.text.clone(),
        parameters: action.scope.parameters().iter().map(|it| &*it.name.text).collect::<Vec<_>>().join(" "),
        page,
        pages: count,
        picks: steps.iter().skip(page as usize * PAGE).take(PAGE).map(pick).collect(),
    }
}
