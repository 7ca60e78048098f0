//! Which goals must be undone to achieve which others.
//!
//! A goal comes before another if no useful operator can achieve it while that one holds, going by the pairs
//! of h². To achieve the later one first is then wasted work.
//!
//! Source: Koehler and Hoffmann, "On reasonable and forced goal orderings" (2000).
//! Cost: a pass over a row for each literal of each achiever of a goal.

use crate::budget::{Budget, Resumable};
use crate::heuristics::Query;
use crate::store::{BitMatrix, Rows};
use crate::task::OperatorId;
use std::ops::Range;

/// A goal keeps no more of those that come after it.
const MOST_FOLLOWERS: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct GoalOrdering {
    followers: Rows<u32>,
    /// Of the goal in hand: the achievers left, and the goals that clash with all so far.
    achievers: Option<Range<usize>>,
    clashing: Vec<u32>,
}

impl GoalOrdering {
    /// For each goal, the places of those that come after it.
    pub fn run(
        &mut self,
        Query { task, goal, .. }: Query,
        pairs: &BitMatrix,
        is_useful: impl Fn(OperatorId) -> bool,
        budget: &mut Budget,
    ) -> Resumable<Rows<u32>> {
        while let Some(&first) = goal.literals.get(self.followers.len()) {
            let achievers = match &mut self.achievers {
                Some(achievers) => achievers,
                None => {
                    budget.begin_piece()?;
                    budget.charge_words(goal.literals.len());
                    let others =
                        (0..).zip(&goal.literals).filter(|(_, each)| each.is_positive() && **each != first);
                    self.clashing = others.map(|(place, _)| place).collect();
                    self.achievers.insert(task.achievers.places(first.index()))
                }
            };
            let is_achievable = !task.achievers.places(first.index()).is_empty();
            while !self.clashing.is_empty() {
                let Some(place) = budget.next(achievers)? else { break };
                let operator = task.achievers.at(place..place + 1)[0];
                let (needs, effects) =
                    (task.operators.preconditions(operator), task.operators.effects(operator));
                budget.charge_words(self.clashing.len() * (needs.len() + effects.len()));
                self.clashing.retain(|&other| {
                    let other = goal.literals[other as usize];
                    let mut beside = needs.iter().chain(effects).filter(|each| each.is_positive());
                    !is_useful(operator)
                        || effects.contains(&other.negated())
                        || (!effects.contains(&other)
                            && beside.any(|each| !pairs.get(other.fact(), each.fact())))
                });
            }
            self.clashing.truncate(if is_achievable { MOST_FOLLOWERS } else { 0 });
            self.followers.push(&self.clashing, budget)?;
            self.achievers = None;
        }
        Ok(std::mem::take(&mut self.followers))
    }
}
