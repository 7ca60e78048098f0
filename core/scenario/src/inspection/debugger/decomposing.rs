//! A chapter that is a decomposition search, by any engine that has an adaptor.

use planarium_base::{Limit, Outcome, Progress, Span};

use super::Chapter;
use super::tree::Trace;
use crate::inspection::{Grant, Thought};
use crate::source::Sources;

/// Runs an engine's search, and writes what it does into a trace.
pub trait Adaptor {
    /// Gives the first state and the top tasks.
    fn start(&mut self, trace: &mut Trace);

    /// An error is a sentence about a mistake that only running the domain could show.
    fn step(&mut self, units: u64, trace: &mut Trace) -> Progress<Result<Outcome<()>, String>>;
}

/// The trace has the plan already.
pub fn without_plan<Plan>(outcome: Outcome<Plan>) -> Outcome<()> {
    match outcome {
        Outcome::Solved(_) => Outcome::Solved(()),
        Outcome::Unsolvable => Outcome::Unsolvable,
        Outcome::GaveUp(limit) => Outcome::GaveUp(limit),
    }
}

pub struct Decomposing {
    /// Dropped when it has had its units.
    adaptor: Option<Box<dyn Adaptor>>,
    grant: Grant,
    trace: Trace,
}

impl Decomposing {
    pub fn new(mut adaptor: Box<dyn Adaptor>, grant: Grant, span: Span) -> Self {
        let mut trace = Trace::start(span);
        adaptor.start(&mut trace);
        Self { adaptor: Some(adaptor), grant, trace }
    }
}

impl Chapter for Decomposing {
    fn record(&mut self, units: u64) -> bool {
        let Self { adaptor: Some(adaptor), grant, trace } = self else { return true };
        // This tick's tree grew in the earlier ones, so those are recorded too.
        let (units, is_earlier) = grant.take(units);
        let progress = adaptor.step(units, trace);
        if is_earlier {
            trace.resumed_at = trace.steps() - 1;
        }
        match progress {
            Progress::Working if grant.before > 0 || grant.now > 0 => return false,
            Progress::Working => trace.remark("The search has used up this tick's work.".into()),
            Progress::Done(Ok(Outcome::Solved(()))) => trace.solve(),
            Progress::Done(Ok(Outcome::Unsolvable)) => {
                trace.end_unsolved("Every branch has failed, so there is no plan.")
            }
            Progress::Done(Ok(Outcome::GaveUp(limit))) => trace.end_unsolved(match limit {
                Limit::Depth => "The tree is too deep, so the search gives up.",
                Limit::Memory => "The search is out of memory, and gives up.",
                _ => "The search gives up, though a plan may exist.",
            }),
            Progress::Done(Err(sentence)) => trace.end_unsolved(&sentence),
        }
        self.adaptor = None;
        true
    }

    fn bytes(&self) -> u64 {
        self.trace.bytes()
    }

    fn steps(&self) -> u32 {
        self.trace.steps()
    }

    fn depth(&self, _: u32) -> u32 {
        1
    }

    fn thought(&self, step: u32, sources: &Sources) -> Thought {
        self.trace.thought(step, sources)
    }

    fn tree(&self) -> Option<&Trace> {
        Some(&self.trace)
    }
}
