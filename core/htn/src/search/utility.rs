//! The utility and the random selector: every method and binding that applies is scored before any is tried.
//!
//! Invariant: options are tried best first, and equal ones in the order in which they were found. They are
//! ranked by heapsort, one at a time, so that n options cost n log n and no piece is long.

use super::{Phase, Search, Slice};
use crate::matching::Evaluator;
use crate::undefined::Undefined;
use crate::{Reason, Scored};
use planarium_pddl::model::{Scope, Score, Selector};
use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// The options of the one task that is being scored.
#[derive(Clone, Debug, Default)]
pub struct Ranking {
    unranked: BinaryHeap<Candidate>,
    ranked: Vec<Scored>,
    /// Of these options and those of every frame.
    bytes: u64,
    /// The first score that had no value.
    undefined: Option<Box<Undefined>>,
}

impl Ranking {
    pub fn release(&mut self, options: &[Scored]) {
        self.bytes -= options.iter().map(bytes_of).sum::<u64>();
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }
}

fn bytes_of(option: &Scored) -> u64 {
    96 + 8 * (option.bindings.len() + option.terms.len()) as u64
}

#[derive(Clone, Debug)]
struct Candidate {
    option: Scored,
    /// The score, or what was drawn with it as a weight.
    merit: f64,
    found: usize,
}

impl Ord for Candidate {
    fn cmp(&self, other: &Self) -> Ordering {
        self.merit.total_cmp(&other.merit).then(other.found.cmp(&self.found))
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Candidate {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Candidate {}

impl Search {
    /// Scores the top frame's method under the current bindings, and asks for its next ones.
    pub(super) fn score_option(&mut self, scope: &Scope, score: &Score, slice: &mut Slice) -> Phase {
        let &super::Frame { method, environment, choices, .. } = self.top();
        let objects = &mut self.matcher.objects;
        let mut evaluator = Evaluator { state: &self.state, bindings: &self.bindings, environment, objects };
        let mut terms = Vec::with_capacity(8);
        let value = evaluator.score(score, &mut self.matcher.truths.iter(), &mut terms);
        self.meter.charge(terms.len() as u64);
        self.matcher.resume(environment, choices);
        match value {
            Ok(value) => {
                let option = Scored { method, bindings: self.parameters(scope), score: value, terms };
                self.report_option(&option, score.span, slice);
                self.ranking.bytes += bytes_of(&option);
                let task = slice.model.domain.methods[method.index()].task;
                let merit = match slice.model.domain.tasks[task.index()].selector {
                    Selector::Random => self.draw(&option),
                    _ => value,
                };
                self.ranking.unranked.push(Candidate { option, merit, found: self.ranking.unranked.len() });
                self.within_memory(Phase::Match)
            }
            Err(span) => {
                if self.ranking.undefined.is_none() {
                    let bindings = self.parameters(scope);
                    self.ranking.undefined = Some(Box::new(Undefined { method, bindings, span }));
                }
                self.reject(Reason::Undefined(span), Phase::Match, slice)
            }
        }
    }

    pub(crate) fn undefined(&self) -> Option<&Undefined> {
        self.ranking.undefined.as_deref()
    }

    pub(super) fn rank(&mut self) -> Phase {
        self.meter.charge(1);
        if let Some(best) = self.ranking.unranked.pop() {
            self.ranking.ranked.push(best.option);
            return Phase::Rank;
        }
        let options = std::mem::take(&mut self.ranking.ranked).into();
        let frame = self.top_mut();
        (frame.options, frame.started) = (Some(options), 0);
        Phase::NextMethod
    }
}
