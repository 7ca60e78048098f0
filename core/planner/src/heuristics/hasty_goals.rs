//! Counts the goals that hold too early: a goal that [comes before](crate::pruning) them is false, or too early
//! itself. Each will have to be undone and achieved again.
//!
//! Cost: a pass over the goals and their orderings.

use super::Query;
use crate::budget::Budget;
use crate::cost::Cost;

#[derive(Clone, Debug, Default)]
pub(crate) struct HastyGoals {
    is_unsettled: Vec<bool>,
    waiting: Vec<u32>,
}

impl HastyGoals {
    /// Two for each.
    pub fn steps(&mut self, Query { task, state, goal }: Query, budget: &mut Budget) -> Cost {
        let Some(findings) = task.findings.as_ref().filter(|findings| findings.orders_goals()) else {
            return 0;
        };
        budget.charge((goal.literals.len() + findings.followers.item_count()) / 2);
        self.is_unsettled.clear();
        self.is_unsettled.extend(goal.literals.iter().map(|&literal| !state.satisfies(&[literal])));
        self.waiting.extend((0..).zip(&self.is_unsettled).filter(|each| *each.1).map(|each| each.0));
        let mut count = 0;
        while let Some(first) = self.waiting.pop() {
            for &follower in findings.followers.row(first as usize) {
                if !std::mem::replace(&mut self.is_unsettled[follower as usize], true) {
                    self.waiting.push(follower);
                    count += 1;
                }
            }
        }
        2 * count
    }
}
