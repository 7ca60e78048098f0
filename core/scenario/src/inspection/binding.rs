//! A bound step: its status, its verbs, and the present value of its test.

use serde::Serialize;
use ts_rs::TS;

use super::Progress;
use crate::problem::binding::Performance;
use crate::source::{Lines, Sources};

#[derive(Clone, Debug, Serialize, TS)]
pub struct BoundStep {
    pub text: String,
    pub status: StepStatus,
    pub verbs: Vec<VerbRow>,
    pub tests: Vec<TestRow>,
    /// The part of the binding that is at work, or at fault.
    pub lit: Lines,
}

/// The lecture's three, and the one that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum StepStatus {
    Ready,
    Executing,
    Completed,
    Failed,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct VerbRow {
    pub text: String,
    pub progress: Progress,
    pub lines: Lines,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TestRow {
    pub text: String,
    pub holds: bool,
    pub lines: Lines,
}

impl BoundStep {
    pub(super) fn of(performance: &Performance, sources: &Sources) -> Self {
        let (script, (beat, ..)) = (&performance.script, performance.beat());
        let status = match performance.fault() {
            Some(_) => StepStatus::Failed,
            None if performance.has_ended() => StepStatus::Completed,
            None if performance.spent == 0 => StepStatus::Ready,
            None => StepStatus::Executing,
        };
        let (mut verbs, mut tests) = (Vec::new(), Vec::new());
        for (at, (text, span)) in script.verbs.iter().enumerate() {
            let is_idle = status != StepStatus::Executing && at == beat.verb;
            let progress = if is_idle { Progress::Ahead } else { Progress::of(at..at + 1, beat.verb) };
            verbs.push(VerbRow { text: text.clone(), progress, lines: sources.lines(*span) });
        }
        for ((text, span), &holds) in script.tests.iter().zip(&beat.tests) {
            tests.push(TestRow { text: text.clone(), holds, lines: sources.lines(*span) });
        }
        let verb = script.verbs.get(beat.verb).filter(|_| !performance.has_ended());
        let at_work = verb.or(script.tests.first()).map_or(script.span, |(_, span)| *span);
        let lit = sources.lines(performance.fault().map_or(at_work, |(_, span)| *span));
        Self { text: script.deed.clone(), status, verbs, tests, lit }
    }
}
