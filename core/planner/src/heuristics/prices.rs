//! What LM-cut has left of each operator's cost.
//!
//! The parts of an operator share what is left. One that must be repeated m times to satisfy a comparison is
//! priced at m times that, and a cut worth w takes only w / m off it. Costs are split finely enough for this.
//!
//! Invariant: the steps of any plan are charged at least a cut's worth, and never more than they cost.

use super::repetitions::Repetitions;
use crate::budget::{Budget, Resumable};
use crate::cost::{Cost, INFINITE};
use crate::task::{OperatorId, Task};
use std::ops::Range;

/// A task with comparisons has its costs split into this many shares, if that keeps them below the limit.
const SHARES: Cost = 1 << 20;
const HIGHEST_SPLIT: Cost = 1 << 24;
/// Any lower count is safe too.
const MOST_REPETITIONS: f64 = 1e9;

#[derive(Clone, Debug)]
pub(super) struct Prices {
    /// For each relaxed operator, in shares.
    pub of: Vec<Cost>,
    pub shares: Cost,
    /// For each relaxed operator, how often it must be repeated. Empty if no part achieves a comparison.
    counts: Vec<f64>,
    /// For each operator, the last round that charged it, and how much.
    charges: Vec<(u64, Cost)>,
    unreset: Range<usize>,
    uncounted: Range<usize>,
}

impl Prices {
    pub fn bytes(task: &Task) -> u64 {
        let each = if task.numbers.pushes.is_empty() { 8 } else { 16 };
        each * task.operators.relaxed_len() as u64 + 16 * task.operators.len() as u64
    }

    pub fn new(task: &Task) -> Self {
        let (operators, repeats) = (&task.operators, !task.numbers.pushes.is_empty());
        let is_split = repeats && operators.costs.iter().all(|&cost| cost <= HIGHEST_SPLIT);
        Self {
            of: vec![0; operators.relaxed_len()],
            shares: if is_split { SHARES } else { 1 },
            counts: vec![1.0; if repeats { operators.relaxed_len() } else { 0 }],
            charges: vec![(0, 0); operators.len()],
            unreset: 0..0,
            uncounted: 0..0,
        }
    }

    pub fn start(&mut self, task: &Task) {
        (self.unreset, self.uncounted) = (0..self.of.len(), 0..task.numbers.pushes.len());
    }

    /// Gives each operator its full price. `repetitions` has been run on the state, if the task has parts.
    pub fn reset(
        &mut self,
        task: &Task,
        repetitions: Option<&Repetitions>,
        budget: &mut Budget,
    ) -> Resumable {
        while let Some(operators) = budget.chunk_of_words(&mut self.unreset)? {
            let costs = &task.operators.costs[operators.clone()];
            self.of[operators].iter_mut().zip(costs).for_each(|(price, cost)| *price = cost * self.shares);
        }
        let Some(repetitions) = repetitions else { return Ok(()) };
        while let Some(pushes) = budget.chunk(&mut self.uncounted)? {
            for push in &task.numbers.pushes[pushes] {
                let part = push.operator.index();
                self.counts[part] = repetitions.count(task, push).min(MOST_REPETITIONS);
                self.set(part, self.of[part]);
            }
        }
        Ok(())
    }

    /// Charges the owner of a relaxed operator for a cut. In one round it pays the most that any of its parts is
    /// asked for. Returns the owner, if it and its parts have got cheaper.
    #[inline]
    pub fn charge(
        &mut self,
        task: &Task,
        operator: OperatorId,
        worth: Cost,
        round: u64,
    ) -> Option<OperatorId> {
        let owner = task.operators.owner(operator);
        let due =
            self.counts.get(operator.index()).map_or(worth, |count| (worth as f64 / count).ceil() as Cost);
        let charge = &mut self.charges[owner.index()];
        let more = due.checked_sub(if charge.0 == round { charge.1 } else { 0 }).filter(|&more| more > 0)?;
        *charge = (round, due);
        let left = self.of[owner.index()].saturating_sub(more);
        self.of[owner.index()] = left;
        task.operators.parts(owner).for_each(|part| self.set(part, left));
        Some(owner)
    }

    #[inline]
    fn set(&mut self, part: usize, left: Cost) {
        self.of[part] =
            self.counts.get(part).map_or(left, |count| ((left as f64 * count) as Cost).min(INFINITE - 1));
    }
}
