//! Ranks the children of a node by their scores, where a free task selects by utility.
//!
//! Invariant: the newest node is taken first, so children go in from the last task to the first, and for each task
//! from the lowest score to the highest. The cost is one match of each way's precondition.

use super::frontier::Queue;
use super::{Phase, Progression};
use crate::bindings::Environment;
use crate::ground::{Head, Kind};
use crate::matching::{Evaluator, Status};
use planarium_base::Span;
use planarium_pddl::model::{Callee, Selector};
use std::cmp::Reverse;

#[derive(Clone, Debug, Default)]
pub struct Scoring {
    /// Of the tasks whose children are still to be added.
    positions: Vec<u32>,
    /// How many ways of the last of them have been scored.
    scored: usize,
    is_matching: bool,
    /// Those ways, the lowest first.
    ranked: Queue,
    effort: f64,
    cost: f64,
}

impl Progression {
    pub(super) fn is_scored(&self, position: u32) -> bool {
        matches!(self.head(self.network.at(position).vertex), Head::Call(Callee::Task(task))
            if self.question.model.domain.tasks[task.index()].selector == Selector::Utility)
    }

    pub(super) fn start_scoring(&mut self, positions: Vec<u32>, effort: f64, cost: f64) -> Phase {
        self.scoring = Scoring { positions, effort, cost, ..Scoring::default() };
        Phase::Score
    }

    pub(super) fn score_on(&mut self) -> Phase {
        self.meter.charge(1);
        let Some(&position) = self.scoring.positions.last() else { return self.within_memory(Phase::Choose) };
        if let Some(way) = self.ways_at(position).nth(self.scoring.scored) {
            if let Some(score) = self.score_way(position, way) {
                self.scoring.ranked.push((Reverse(in_order(score)), way));
                (self.scoring.scored, self.scoring.is_matching) = (self.scoring.scored + 1, false);
            }
        } else if let Some((_, way)) = self.scoring.ranked.pop() {
            self.add_child(position, way, self.scoring.effort, self.scoring.cost);
        } else {
            self.scoring.positions.pop();
            self.scoring.scored = 0;
        }
        Phase::Score
    }

    /// None while its match goes on. A way that does not apply ranks last, and is rejected when it is taken.
    fn score_way(&mut self, position: u32, way: u32) -> Option<f64> {
        if !self.is_scored(position) || !self.is_usable(way) {
            return Some(0.0);
        }
        if !std::mem::replace(&mut self.scoring.is_matching, true) {
            self.start_matching(way);
        }
        let schema = self.grounder.graph.schema(way);
        let (status, kind) = (self.matcher.step(&schema.exact, &self.state, &mut self.bindings), schema.kind);
        self.bindings.sorts.settle(&mut self.meter);
        match status {
            Status::Running | Status::Emitted => None,
            Status::Exhausted => Some(f64::NEG_INFINITY),
            Status::Answered => Some(self.score(kind).unwrap_or(f64::NEG_INFINITY)),
        }
    }

    /// Under the matcher's answer, or 0 without a formula. The error is the place of an undefined part.
    pub(super) fn score(&mut self, kind: Kind) -> Result<f64, Span> {
        let Kind::Method(method) = kind else { return Ok(0.0) };
        let Some(score) = &self.question.model.domain.methods[method.index()].score else { return Ok(0.0) };
        let (environment, objects) = (Environment::default(), &mut self.matcher.objects);
        let mut evaluator = Evaluator { state: &self.state, bindings: &self.bindings, environment, objects };
        evaluator.score(score, &mut self.matcher.truths.iter(), &mut Vec::new())
    }
}

/// Whole numbers that are in the order of the floats.
fn in_order(value: f64) -> u64 {
    if value.is_sign_negative() { !value.to_bits() } else { value.to_bits() | 1 << 63 }
}
