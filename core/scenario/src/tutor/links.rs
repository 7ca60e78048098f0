//! A plan's causal links, and the state at one of its steps.
//!
//! Source: Russell and Norvig, on partial-order planning. A link A →p B says that A achieves p for B.
//! Invariant: A is the last step before B that changed p, or the start, so no step in between threatens it.
//! Facts that no action changes get no links. Cost: one pass over the plan.

use std::collections::HashMap;

use planarium_pddl::model::{Fact, GroundFluent, ObjectId};
use planarium_validate::{Change, Support};
use serde::Serialize;
use ts_rs::TS;

use super::effects::Changeable;
use super::seat::Seat;
use super::why_not::Need;
use crate::inspection::plan::told;
use crate::inspection::{FactGroup, Progress, groups};
use crate::problem::Model;
use crate::problem::pddl::Situation;
use crate::problem::view::{Statement, Value};
use crate::source::Lines;

/// Steps this far from the selected one are listed.
const REACH: usize = 60;

#[derive(Clone, Debug, Serialize, TS)]
pub struct PlanView {
    /// The start, the steps near the selected one, and the goal if there is one.
    pub rows: Vec<PlanRow>,
    /// Those between the rows, and all of the selected row's.
    pub links: Vec<CausalLink>,
    pub selected: u32,
    /// After the selected row, with its changes marked. Before it, if it fails. Empty past a fault.
    pub state: Vec<FactGroup>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PlanRow {
    /// Steps count from 1. The start comes before the first that is listed, and the goal after the last.
    pub number: u32,
    pub kind: RowKind,
    pub text: String,
    pub progress: Progress,
    pub adds: Vec<String>,
    pub deletes: Vec<String>,
    /// What it needs and does not get.
    pub unmet: Vec<Need>,
    pub lines: Lines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PlanRowKind")]
pub enum RowKind {
    Start,
    Step,
    Goal,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct CausalLink {
    pub from: u32,
    pub to: u32,
    pub facts: Vec<String>,
}

/// Which row last changed what.
pub(super) struct Ledger {
    start: u32,
    changeable: Changeable,
    facts: HashMap<Fact, u32>,
    numbers: HashMap<GroundFluent, u32>,
    pub links: Vec<CausalLink>,
}

impl Ledger {
    pub fn new(seat: &Seat, start: u32) -> Self {
        let changeable = Changeable::of(&seat.model.domain);
        Self { start, changeable, facts: HashMap::new(), numbers: HashMap::new(), links: Vec::new() }
    }

    pub fn link(&mut self, seat: &Seat, to: u32, supports: Vec<Support>) {
        let (printer, earlier) = (seat.model.printer(), self.links.len());
        for support in supports {
            let (from, text) = match &support {
                Support::Fact(fact, holds) if self.changeable.has_predicate(fact.predicate) => {
                    let text = printer.fact(fact);
                    (self.facts.get(fact), if *holds { text } else { format!("(not {text})") })
                }
                Support::Number(it) if self.changeable.has_function(it.function) => {
                    (self.numbers.get(it), printer.fluent(it))
                }
                _ => continue,
            };
            let from = from.copied().unwrap_or(self.start);
            let at = earlier + self.links[earlier..].partition_point(|link| link.from < from);
            match self.links.get_mut(at).filter(|link| link.from == from) {
                Some(link) => link.facts.push(text),
                None => self.links.insert(at, CausalLink { from, to, facts: vec![text] }),
            }
        }
    }

    pub fn enter(&mut self, number: u32, changes: &[Change]) {
        for change in changes {
            match change {
                Change::Added(fact) | Change::Deleted(fact) => self.facts.insert(fact.clone(), number),
                Change::Set(fluent, _) => self.numbers.insert(fluent.clone(), number),
            };
        }
    }
}

impl Seat<'_> {
    /// With no row selected, the current step is.
    pub fn plan_view(&self, selected: Option<u32>) -> PlanView {
        let (model, interpreter, (situation, start)) = (self.model, self.model.interpreter(), self.from);
        let (problem, mut situation) = (&model.problem, situation.clone());
        let (has_goal, end) = (!model.goals(&situation).is_empty(), self.steps.len() + 1);
        let selected =
            selected.map_or(self.current + 1, |it| it as usize).clamp(start, end - usize::from(!has_goal));
        let row = |number: usize, kind, text: String, span| PlanRow {
            number: number as u32,
            kind,
            text,
            progress: Progress::of(number..number + 1, self.current + 1),
            adds: Vec::new(),
            deletes: Vec::new(),
            unmet: Vec::new(),
            lines: self.sources.lines(span),
        };
        let origin = match (self.world.frame.disturbances, self.is_whole_story()) {
            (_, true) => "Initial state",
            (0, _) => "State when this plan began",
            _ => "State since the disturbance",
        };
        let mut rows = vec![row(start, RowKind::Start, origin.into(), problem.name.span)];
        let (mut ledger, mut is_sound) = (Ledger::new(self, start as u32), true);
        let mut state = if selected == start { self.state(&situation, &[]) } else { Vec::new() };
        for (number, step) in (1..).zip(self.steps).skip(start) {
            let (deed, span) = model.deed(step);
            let mut row = row(number, RowKind::Step, deed.to_string(), span);
            if is_sound {
                let changes = interpreter.apply(step, &mut situation.state.clone()).ok();
                is_sound = changes.is_some();
                let changes = changes.unwrap_or_default();
                if number == selected {
                    state = self.state(&situation, &changes);
                }
                if is_sound {
                    ledger.link(self, number as u32, interpreter.support_of_step(step, &situation.state));
                    ledger.enter(number as u32, &changes);
                    (row.adds, row.deletes) = told(model.printer(), &changes);
                } else {
                    row.unmet =
                        self.needs_of(step, &situation).into_iter().filter(|need| !need.holds).collect();
                }
                let _ = model.apply(step, &mut situation);
            }
            rows.extend((number.abs_diff(selected) <= REACH || !row.unmet.is_empty()).then_some(row));
        }
        if has_goal {
            let mut goal = row(end, RowKind::Goal, "Goal".into(), problem.goal.span);
            if is_sound {
                let (mut supports, parts) =
                    (Vec::new(), self.parts(&problem.goal, &problem.scope, &[], &situation));
                for (part, need) in problem.goal.conjuncts().into_iter().zip(parts) {
                    match need.holds {
                        true => supports.extend(interpreter.support(part, &problem.scope, &situation.state)),
                        false => goal.unmet.push(need),
                    }
                }
                ledger.link(self, end as u32, supports);
                if selected == end {
                    state = self.state(&situation, &[]);
                }
            }
            rows.push(goal);
        }
        let (selected, is_listed) =
            (selected as u32, |number| rows.binary_search_by_key(&number, |row| row.number).is_ok());
        ledger.links.retain(|&CausalLink { from, to, .. }| {
            (is_listed(from) && is_listed(to)) || from == selected || to == selected
        });
        PlanView { rows, links: ledger.links, selected, state }
    }

    /// What holds after these changes.
    fn state(&self, before: &Situation, changes: &[Change]) -> Vec<FactGroup> {
        let (domain, mut held) = (&self.model.domain, self.model.differences(before));
        let unchanged: Vec<_> = self
            .world
            .statements()
            .iter()
            .filter(|it| !held.iter().any(|new| new.is_about(it)))
            .cloned()
            .collect();
        held.retain(|statement| statement.value != Value::Holds(false));
        held.extend(unchanged);
        let statement = |change: &Change| {
            let (signature, arguments, value) = match change {
                Change::Added(fact) | Change::Deleted(fact) => (
                    &domain.predicates[fact.predicate.index()],
                    &fact.arguments,
                    Value::Holds(matches!(change, Change::Added(_))),
                ),
                Change::Set(it, value) => {
                    (&domain.functions[it.function.index()], &it.arguments, Value::Number(*value))
                }
            };
            let name = |object: &ObjectId| self.model.problem.objects[object.index()].name.text.clone();
            Statement {
                word: signature.name.text.clone(),
                arguments: arguments.iter().map(name).collect(),
                value,
            }
        };
        groups(&held, &changes.iter().map(statement).collect::<Vec<_>>())
    }
}
