//! A classical plan: its steps with the facts that each changes, and what the current one is for.

use planarium_pddl::format_number;
use planarium_pddl::model::{Aim, Condition, Scope, Step};
use planarium_validate::{Change, State};
use serde::Serialize;
use ts_rs::TS;

use super::planning::Grounds;
use super::{MOST_ROWS, Progress};
use crate::controllers::deliberative::{Mind, Pursuit};
use crate::source::{Lines, Sources};

#[derive(Clone, Debug, Serialize, TS)]
pub struct StepRow {
    /// From 1.
    pub number: u32,
    pub text: String,
    pub progress: Progress,
    pub adds: Vec<String>,
    pub deletes: Vec<String>,
    pub lines: Lines,
}

pub fn rows(mind: &Mind, pursuit: &Pursuit, sources: &Sources) -> Vec<StepRow> {
    let (printer, mut state) = (mind.printer(), mind.state(&pursuit.belief));
    let first = pursuit.current.saturating_sub(MOST_ROWS / 2);
    let mut rows = Vec::new();
    for (index, step) in pursuit.plan.steps().iter().enumerate().take(first + MOST_ROWS) {
        let changes = mind.interpreter().apply(step, &mut state).unwrap_or_default();
        if index < first {
            continue;
        }
        let (mut adds, mut deletes) = (Vec::new(), Vec::new());
        for change in changes {
            match change {
                Change::Added(fact) => adds.push(printer.fact(&fact)),
                Change::Deleted(fact) => deletes.push(printer.fact(&fact)),
                Change::Set(fluent, value) => {
                    adds.push(format!("{} = {}", printer.fluent(&fluent), format_number(value)))
                }
            }
        }
        rows.push(StepRow {
            number: index as u32 + 1,
            text: printer.step(step),
            progress: Progress::of(index..index + 1, pursuit.current),
            adds,
            deletes,
            lines: sources.lines(mind.domain.actions[step.action.index()].span),
        });
    }
    rows
}

/// Leaves the current step out, and finds what then goes wrong: the causal link that the step serves.
/// A run of one action, such as a walk through several rooms, counts as one step.
pub fn grounds(mind: &Mind, pursuit: &Pursuit) -> Grounds {
    let (steps, goal, printer) = (pursuit.plan.steps(), &mind.goals[pursuit.goal], mind.printer());
    let action = steps[pursuit.current].action;
    let mut state = mind.state(&pursuit.belief);
    for step in &steps[..pursuit.current] {
        let _ = mind.interpreter().apply(step, &mut state);
    }
    let lacking = |condition: &Condition, scope: &Scope, step: Option<&Step>, state: &State| {
        let arguments = step.map_or(&[][..], |step| &step.arguments);
        let bindings: Vec<_> = arguments.iter().copied().map(Some).collect();
        let part = mind.interpreter().first_false(condition, scope, arguments, state);
        part.map(|part| printer.condition(part, scope, &bindings))
    };
    let later = steps.iter().enumerate().skip(pursuit.current).skip_while(|(_, step)| step.action == action);
    let link = later.into_iter().find_map(|(index, step)| {
        let schema = &mind.domain.actions[step.action.index()];
        let needed = lacking(&schema.precondition, &schema.scope, Some(step), &state);
        let _ = mind.interpreter().apply(step, &mut state);
        needed.map(|needed| {
            format!("{} needs {needed}, at step {} of {}", printer.step(step), index + 1, goal.name)
        })
    });
    let for_goal = || match &goal.aim {
        Aim::Achieve(condition) => lacking(condition, &goal.scope, None, &state),
        Aim::Perform(_) => None,
    };
    let clause = link.or_else(|| for_goal().map(|needed| format!("the goal {} needs {needed}", goal.name)));
    Grounds {
        clause: clause
            .unwrap_or_else(|| format!("it is step {} of the plan for {}", pursuit.current + 1, goal.name)),
        span: mind.domain.actions[action.index()].span,
    }
}

impl Progress {
    /// Of the part of a plan that is made of these steps.
    pub(super) fn of(steps: std::ops::Range<usize>, current: usize) -> Self {
        match current {
            _ if steps.end <= current => Self::Done,
            _ if steps.start <= current => Self::Current,
            _ => Self::Ahead,
        }
    }
}
