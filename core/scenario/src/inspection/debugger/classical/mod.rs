//! A classical search. Its trace keeps only numbers: states, subgoals and words are made for the step on show.

mod code;
mod graph;
mod levels;
mod log;
mod pair;
mod signs;
mod words;

use planarium_base::{Limit, Outcome, Progress, Span};
use planarium_planner::{Algorithm, Observer, Plan, Search};

use super::tree::Mark;
use super::{Chapter, Look, Picture};
use crate::inspection::{Grant, Names, Thought};
use crate::source::Sources;
pub use graph::Graph;
pub use levels::Levels;
pub use pair::{Lanes, Pair};
pub use signs::Memo;
use signs::Move;
use words::Words;

/// In place of a step or a node.
const NONE: u32 = u32::MAX;

/// What one family of searches keeps of its events.
trait Trace: Observer {
    fn steps(&self) -> u32;

    fn bytes(&self) -> u64;

    /// Whether the last step found the plan.
    fn is_solved(&self) -> bool;

    fn depth(&self, step: u32) -> u32;

    /// None unless the step tries an action.
    fn made_move(&self, step: u32) -> Option<Move>;

    /// The actions that lead to the node that a step made.
    fn path_to(&self, _step: u32) -> Vec<planarium_planner::OperatorId> {
        Vec::new()
    }

    /// With the place of its action, if it has one.
    fn sentence(&self, step: u32, words: &Words) -> (String, Option<Span>);

    fn picture(&self, step: u32, look: &Look, words: &Words) -> Picture;

    /// The search is over without a plan: it gave up, or with `None` it proved that there is none.
    fn fail(&mut self, _: Option<Limit>) {}

    fn tally(&self, step: u32) -> Tally;

    /// The picture at the end of a [turn](pair), which has these first and last steps.
    fn picture_of_turn(&self, [_, last]: [u32; 2], look: &Look, words: &Words) -> Picture {
        self.picture(last, look, words)
    }
}

/// What a step adds to the search's statistics, and whether it starts a [turn](pair).
#[derive(Clone, Copy)]
struct Tally {
    starts_turn: bool,
    is_expansion: bool,
    is_generation: bool,
}

pub struct Classical {
    /// Dropped when it has had its units.
    search: Option<Search>,
    /// None unless the search ended within them.
    outcome: Option<Outcome<Plan>>,
    grant: Grant,
    /// The steps of earlier ticks.
    earlier: u32,
    /// Of the goal.
    span: Span,
    words: Words,
    trace: Box<dyn Trace>,
}

impl Classical {
    pub fn new(search: Search, names: Names, grant: Grant, span: Span) -> Self {
        let insight = search.insight();
        let trace: Box<dyn Trace> = match insight.strategy.algorithm {
            Algorithm::Graphplan => Box::new(levels::Extractions::new(insight.clone())),
            algorithm => Box::new(graph::Nodes::new(algorithm)),
        };
        Self {
            search: Some(search),
            outcome: None,
            grant,
            earlier: 0,
            span,
            words: Words { insight, names },
            trace,
        }
    }

    /// This tick's first step, if it has one.
    pub fn resumed_at(&self) -> u32 {
        self.earlier.min(self.steps() - 1)
    }

    /// Whether a later tick has more of it to show.
    pub fn goes_on(&self) -> bool {
        self.outcome.is_none() && self.search.is_none()
    }

    pub fn mark(&self, start: u32) -> Option<Mark> {
        self.trace.is_solved().then(|| Mark {
            step: start + self.steps() - 1,
            kind: "plan",
            text: "The plan".into(),
        })
    }

    pub fn picture(&self, step: u32, look: &Look) -> Picture {
        self.trace.picture(step, look, &self.words)
    }
}

impl Chapter for Classical {
    fn record(&mut self, units: u64) -> bool {
        let Some(search) = &mut self.search else { return true };
        let (units, is_earlier) = self.grant.take(units);
        if let Progress::Done(outcome) = search.step(units, &mut *self.trace) {
            match outcome {
                Outcome::Solved(_) => {}
                Outcome::Unsolvable => self.trace.fail(None),
                Outcome::GaveUp(limit) => self.trace.fail(Some(limit)),
            }
            self.outcome = Some(outcome);
        }
        if is_earlier {
            self.earlier = self.trace.steps();
        }
        if self.outcome.is_some() || self.grant.before + self.grant.now == 0 {
            self.search = None;
        }
        self.search.is_none()
    }

    fn bytes(&self) -> u64 {
        self.trace.bytes()
    }

    fn steps(&self) -> u32 {
        self.trace.steps()
    }

    fn depth(&self, step: u32) -> u32 {
        self.trace.depth(step)
    }

    fn thought(&self, step: u32, sources: &Sources) -> Thought {
        let (sentence, span) = self.trace.sentence(step, &self.words);
        let lit = Some(sources.lines(span.unwrap_or(self.span)));
        Thought { depth: self.depth(step), sentence, lit, ruling: None }
    }

    fn classical(&self) -> Option<&Classical> {
        Some(self)
    }
}
