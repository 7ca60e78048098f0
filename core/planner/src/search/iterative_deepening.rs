//! Iterative deepening runs depth-limited search with the limits 0, 1, 2 and so on, and so finds a plan
//! with the fewest steps.
//!
//! Source: Korf (1985); Russell and Norvig, "Artificial Intelligence: A Modern Approach", 4th edition,
//! section 3.4.4. The book checks only the current path for cycles. Here a round keeps a table of its
//! states, without which proving that there is no plan would mean walking every path.
//! Invariant: when a round starts, no plan is shorter than its limit. There is no plan at all if a
//! round cuts nothing off, or meets no more states than the round before.
//! Cost: the time of all rounds, and the memory of the largest.

use super::depth_first::DepthFirst;
use super::observer::{NodeId, Observer, Remark};
use super::space::Space;
use crate::budget::{Budget, Resumable};

#[derive(Clone, Debug)]
pub(super) struct IterativeDeepening {
    round: DepthFirst,
    /// What each round starts from, and the memory held then.
    unexplored: Space,
    held: u64,
    states_before: usize,
    /// In earlier rounds.
    pub expanded: u64,
    pub generated: u64,
}

impl IterativeDeepening {
    pub fn new(space: &Space, budget: &Budget, observer: &mut dyn Observer) -> Self {
        observer.remark(Remark::DepthLimit(0));
        let (round, unexplored) = (DepthFirst::new(Some(0)), space.clone());
        Self { round, unexplored, held: budget.held(), states_before: 0, expanded: 0, generated: 0 }
    }

    /// A goal node, or `None` if there is none.
    pub fn run(
        &mut self,
        space: &mut Space,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Option<NodeId>> {
        loop {
            let found = self.round.run(space, budget, observer)?;
            if found.is_some() || !self.round.was_cut_off || self.round.states == self.states_before {
                return Ok(found);
            }
            self.states_before = self.round.states;
            self.expanded += space.expanded;
            self.generated += space.generated;
            *space = self.unexplored.clone();
            budget.release_to(self.held);
            let limit = self.round.limit.map_or(0, |limit| limit + 1);
            self.round = DepthFirst::new(Some(limit));
            observer.remark(Remark::DepthLimit(limit));
        }
    }
}
