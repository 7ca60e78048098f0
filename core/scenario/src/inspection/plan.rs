//! A classical plan: its steps with the facts that each changes, and what the current one is for.

use std::ops::Range;

use planarium_pddl::model::{Aim, Condition, Name, ObjectId, Scope, Step};
use planarium_pddl::{Printer, format_number};
use planarium_validate::{Change, Interpreter, State};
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

/// A classical plan, partly taken.
pub struct Sequence<'a> {
    pub interpreter: Interpreter<'a>,
    pub steps: &'a [Step],
    pub current: usize,
    /// The state before some step, which is not after the current one.
    pub from: (State, usize),
}

impl<'a> Sequence<'a> {
    pub fn of(mind: &'a Mind, pursuit: &'a Pursuit) -> Self {
        let (steps, from) = (pursuit.plan.steps(), (mind.state(&pursuit.belief), 0));
        Self { interpreter: mind.interpreter(), steps, current: pursuit.current, from }
    }

    pub fn rows(self, sources: &Sources) -> Vec<StepRow> {
        let Self { interpreter, steps, current, from: (mut state, from) } = self;
        let printer = Printer::new(interpreter.domain, interpreter.objects);
        let (shown, mut rows, mut is_sound) = (window(steps.len(), current), Vec::new(), true);
        for (index, step) in steps.iter().enumerate().take(shown.end) {
            // A saved plan may have a fault, and nothing is known of the states after it.
            let changes = (index >= from && is_sound).then(|| interpreter.apply(step, &mut state).ok());
            is_sound &= !matches!(changes, Some(None));
            if index < shown.start {
                continue;
            }
            let (adds, deletes) = told(printer, &changes.flatten().unwrap_or_default());
            rows.push(StepRow {
                number: index as u32 + 1,
                text: printer.step(step),
                progress: Progress::of(index..index + 1, current),
                adds,
                deletes,
                lines: sources.lines(interpreter.domain.actions[step.action.index()].span),
            });
        }
        rows
    }

    /// Leaves the current step out, and finds what then goes wrong: the causal link that the step serves.
    /// A run of one action, such as a walk through several rooms, counts as one step. A problem's one
    /// goal has no name.
    pub fn grounds(self, goal: (&Condition, &Scope), name: Option<&Name>) -> Grounds {
        let Self { interpreter, steps, current, from: (mut state, from) } = self;
        let (printer, action) =
            (Printer::new(interpreter.domain, interpreter.objects), steps[current].action);
        let named = |before: &str| name.map(|name| format!("{before}{name}")).unwrap_or_default();
        for step in &steps[from..current] {
            let _ = interpreter.apply(step, &mut state);
        }
        let lacking = |(condition, scope): (&Condition, &Scope), arguments: &[ObjectId], state: &State| {
            let bindings: Vec<_> = arguments.iter().copied().map(Some).collect();
            let part = interpreter.first_false(condition, scope, arguments, state);
            part.map(|part| printer.condition(part, scope, &bindings))
        };
        let later = steps.iter().enumerate().skip(current).skip_while(|(_, step)| step.action == action);
        let link = later.into_iter().find_map(|(index, step)| {
            let schema = &interpreter.domain.actions[step.action.index()];
            let needed = lacking((&schema.precondition, &schema.scope), &step.arguments, &state);
            let _ = interpreter.apply(step, &mut state);
            let (step, of) = (printer.step(step), named(" of "));
            needed.map(|needed| format!("{step} needs {needed}, at step {}{of}", index + 1))
        });
        let for_goal = || lacking(goal, &[], &state).map(|it| format!("the goal{} needs {it}", named(" ")));
        let anyway = || format!("it is step {} of the plan{}", current + 1, named(" for "));
        Grounds {
            clause: link.or_else(for_goal).unwrap_or_else(anyway),
            span: interpreter.domain.actions[action.index()].span,
        }
    }
}

/// The steps that are listed.
pub fn window(steps: usize, current: usize) -> Range<usize> {
    let first = current.saturating_sub(MOST_ROWS / 2);
    first..steps.min(first + MOST_ROWS)
}

/// What a step adds or sets, and what it deletes.
pub fn told(printer: Printer, changes: &[Change]) -> (Vec<String>, Vec<String>) {
    let (mut adds, mut deletes) = (Vec::new(), Vec::new());
    for change in changes {
        match change {
            Change::Added(fact) => adds.push(printer.fact(fact)),
            Change::Deleted(fact) => deletes.push(printer.fact(fact)),
            Change::Set(fluent, value) => {
                adds.push(format!("{} = {}", printer.fluent(fluent), format_number(*value)))
            }
        }
    }
    (adds, deletes)
}

pub fn rows(mind: &Mind, pursuit: &Pursuit, sources: &Sources) -> Vec<StepRow> {
    Sequence::of(mind, pursuit).rows(sources)
}

pub fn grounds(mind: &Mind, pursuit: &Pursuit) -> Grounds {
    let goal = &mind.goals[pursuit.goal];
    let condition = if let Aim::Achieve(condition) = &goal.aim { condition } else { &goal.when };
    Sequence::of(mind, pursuit).grounds((condition, &goal.scope), Some(&goal.name))
}

impl Progress {
    /// Of the part of a plan that is made of these steps.
    pub(crate) fn of(steps: Range<usize>, current: usize) -> Self {
        match current {
            _ if steps.end <= current => Self::Done,
            _ if steps.start <= current => Self::Current,
            _ => Self::Ahead,
        }
    }
}
