//! Names the loop that a search is caught in.

use std::iter::successors;

use planarium_base::Span;

use super::Search;
use crate::code::{Goal, Head};
use crate::term::Term;

/// Recursion less deep than this, and than the limit, is not worth blaming.
const SUSPECT_DEPTH: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recursion {
    /// Each calls the next, and the last calls the first.
    pub names: Vec<String>,
    /// The call from the last to the first.
    pub span: Span,
    pub is_of_axioms: bool,
}

impl Search {
    /// The loop of tasks or of axioms in which the search now stands, if it is deep in one.
    pub fn recursion(&self) -> Option<Recursion> {
        let (domain, least) = (&self.state.domain, SUSPECT_DEPTH.min(self.options.depth / 2));
        let frames = successors(self.frames.get(self.frame as usize), |frame| {
            (frame.depth > 0).then(|| &self.frames[frame.caller as usize])
        });
        let axioms = frames.filter(|frame| frame.depth > 0).map(|frame| {
            let (Goal::Held(_, span) | Goal::Written(Head { span, .. })) =
                self.goal(domain, frame.caller, frame.at);
            (domain.rule(frame.rule).head.name, *span)
        });
        let last = self.path.last().map(|decision| self.agenda.task(decision.task));
        let tasks =
            successors(last, |task| Some(self.agenda.task(task.parent?))).map(|task| (task.name, task.span));
        self.cycle(axioms.collect(), least, true).or_else(|| self.cycle(tasks.collect(), least, false))
    }

    /// `calls` starts with the innermost, which may be a helper's. The middle is inside the loop itself.
    fn cycle(&self, calls: Vec<(Term, Span)>, least: u32, is_of_axioms: bool) -> Option<Recursion> {
        let outer = calls.get(calls.len() / 2..).filter(|_| calls.len() > least as usize)?;
        let (start, end) = (1..outer.len())
            .find_map(|end| Some((outer[..end].iter().position(|call| call.0 == outer[end].0)?, end)))?;
        let names = outer[start + 1..=end].iter().rev().map(|call| self.state.terms.text(call.0).into());
        Some(Recursion { names: names.collect(), span: outer[start].1, is_of_axioms })
    }
}
