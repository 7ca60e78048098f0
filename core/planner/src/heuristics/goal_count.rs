//! Goal count: how many literals of the goal do not hold. It is not admissible, since one action may
//! achieve several, or cost less than 1.
//!
//! Source: Fikes and Nilsson, "STRIPS" (1971), which weighs a state by its remaining goals.
//! Invariant: it is 0 in a goal state, and never infinite.
//! Cost: a pass over the goal.

use super::Query;
use crate::budget::Budget;
use crate::cost::Cost;
use crate::task::Literal;

pub(super) fn estimate(goal: &[Literal], Query { task, state, .. }: Query, budget: &mut Budget) -> Cost {
    budget.charge_words(goal.len());
    let unmet = goal.iter().filter(|&&literal| !state.satisfies(&[literal])).count();
    task.pricing.scale.cost(unmet as f64).min(crate::cost::INFINITE - 1)
}
