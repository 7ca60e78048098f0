//! Whether something that must never happen can. It is made the goal of a breadth-first search, so a plan is a
//! shortest way to it, and the lack of one is a proof. Cost: every state that is nearer the start than it.

use planarium_base::{Diagnostics, Limit, Outcome, SourceId, Span};
use planarium_pddl::model::{Effect, EffectKind, Problem, Step};
use planarium_planner::{Algorithm, Heuristic, Strategy};
use planarium_validate::{Change, State};
use serde::Serialize;
use std::sync::Arc;
use ts_rs::TS;

use super::inquiry::Inquiry;
use super::links::{CausalLink, Ledger};
use super::seat::Seat;
use super::{Reply, Tutor};
use crate::controllers::deliberative::refuse_excess;
use crate::inspection::count;
use crate::problem::Model;
use crate::source::{Diagnostic, Lines, Source, Sources};

/// What the scenario forbids.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Never {
    pub formula: String,
    /// Formulas that may be worth a try.
    pub suspects: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum NeverOutcome {
    /// They are located in the formula.
    Unreadable {
        errors: Vec<Diagnostic>,
    },
    Happens {
        sentence: String,
        steps: Vec<String>,
        /// Those steps, as the text of a plan.
        plan: String,
        /// The facts that make the formula true, by the step that made each so. The start is step 0.
        evidence: Vec<CausalLink>,
        /// The effect that makes it true at the last step. None if it holds at the start.
        guilty: Option<Guilty>,
    },
    Impossible {
        sentence: String,
    },
    GaveUp {
        sentence: String,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Guilty {
    pub action: String,
    /// As the domain writes it.
    pub effect: String,
    pub lines: Lines,
}

/// The problem has the formula for its goal.
pub struct Hunt(Result<(Arc<Problem>, Inquiry), Vec<Diagnostic>>);

impl Hunt {
    fn new(seat: &Seat, formula: &str) -> Self {
        let (model, mut diagnostics) = (seat.model, Diagnostics::default());
        let read = planarium_pddl::read_formula(
            formula,
            SourceId(0),
            &model.domain,
            &model.problem.objects,
            &mut diagnostics,
        );
        refuse_excess(model.interpreter(), read.iter().map(|(scope, goal)| (goal, scope)), &mut diagnostics);
        let Some((scope, goal)) = read.filter(|_| diagnostics.error_count() == 0) else {
            let located = Sources::new([&Source::new("formula", formula)]).locate(diagnostics);
            return Self(Err(located.into_iter().filter(Diagnostic::is_error).collect()));
        };
        let problem = Arc::new(Problem { scope, goal, metric: None, ..Problem::clone(&model.problem) });
        let strategy = Strategy::new(Algorithm::BreadthFirst, Heuristic::Blind);
        Self(Ok((problem.clone(), Inquiry::new(&model.domain, problem, strategy, u64::MAX))))
    }

    pub fn is_over(&self) -> bool {
        self.0.as_ref().map_or(true, |(_, inquiry)| inquiry.outcome().is_some())
    }
}

impl Tutor {
    /// From the problem's initial state. A playback's formula never changes.
    pub fn hunt(&mut self, seat: &Seat, formula: &str, units: u64) -> Reply<NeverOutcome> {
        if seat.strategy.is_none() {
            return Reply::Unavailable;
        }
        let (problem, inquiry) = match &mut self.hunt.get_or_insert_with(|| Hunt::new(seat, formula)).0 {
            Ok(hunt) => hunt,
            Err(errors) => return Reply::Ready(NeverOutcome::Unreadable { errors: errors.clone() }),
        };
        inquiry.advance(units, &mut ());
        let states = count(inquiry.states.into(), "state");
        Reply::Ready(match inquiry.outcome() {
            None => return Reply::Working(inquiry.states),
            Some(Outcome::Solved(plan)) => happening(seat, problem, &plan.steps),
            Some(Outcome::Unsolvable) => NeverOutcome::Impossible {
                sentence: match inquiry.states {
                    0 => "No sequence of actions makes it true, even if nothing is ever undone.".into(),
                    1 => "It is false at the start, and no action leads anywhere else.".into(),
                    _ => format!("It is false in all {states} that this problem can reach."),
                },
            },
            Some(Outcome::GaveUp(Limit::Feature)) => {
                NeverOutcome::GaveUp { sentence: "The planner cannot take this formula as a goal.".into() }
            }
            Some(Outcome::GaveUp(_)) => NeverOutcome::GaveUp {
                sentence: format!(
                    "Memory ran out after {states}, so it may still happen. Try a smaller problem."
                ),
            },
        })
    }
}

fn happening(seat: &Seat, problem: &Problem, steps: &[Step]) -> NeverOutcome {
    let (model, interpreter) = (seat.model, seat.model.interpreter());
    let (mut state, mut ledger, mut guilty) = (model.initial().state, Ledger::new(seat, 0), None);
    for (number, step) in (1..).zip(steps) {
        if number == steps.len() {
            let action = &model.domain.actions[step.action.index()];
            let span = guilt(seat, problem, step, &state);
            let text = seat.sources.get(span.source).text.get(span.range()).unwrap_or_default();
            let effect = text.split_whitespace().collect::<Vec<_>>().join(" ");
            guilty =
                Some(Guilty { action: action.name.text.clone(), effect, lines: seat.sources.lines(span) });
        }
        ledger.enter(number as u32, &interpreter.apply(step, &mut state).unwrap_or_default());
    }
    ledger.link(seat, steps.len() as u32 + 1, interpreter.support(&problem.goal, &problem.scope, &state));
    NeverOutcome::Happens {
        sentence: match steps.len() {
            0 => "It is true in the initial state.".into(),
            length => format!("The shortest way takes {}.", count(length as u64, "step")),
        },
        steps: steps.iter().map(|step| model.printer().step(step)).collect(),
        plan: seat.written(steps),
        evidence: ledger.links,
        guilty,
    }
}

/// The first part of the step's effect without which the formula would stay false, or else all of it.
fn guilt(seat: &Seat, problem: &Problem, step: &Step, before: &State) -> Span {
    fn parts(effect: &Effect) -> Vec<&Effect> {
        if let EffectKind::And(all) = &effect.kind {
            all.iter().flat_map(parts).collect()
        } else {
            vec![effect]
        }
    }
    let (interpreter, effect) =
        (seat.model.interpreter(), &seat.model.domain.actions[step.action.index()].effect);
    let is_needed = |part: &&Effect| {
        let others = parts(effect).into_iter().filter(|other| !std::ptr::eq(*other, *part));
        let rest = Effect { kind: EffectKind::And(others.cloned().collect()), span: effect.span };
        let mut state = before.clone();
        for change in interpreter.stated(&rest, step, before) {
            match change {
                Change::Added(fact) => state.set_fact(fact, true),
                Change::Deleted(fact) => state.set_fact(fact, false),
                Change::Set(fluent, value) => state.set_number(fluent, value),
            }
        }
        interpreter.first_false(&problem.goal, &problem.scope, &[], &state).is_some()
    };
    parts(effect).into_iter().find(is_needed).unwrap_or(effect).span
}
