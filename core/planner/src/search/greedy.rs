//! Greedy best-first search expands the node that looks nearest to the goal: f = h.
//!
//! Source: Russell and Norvig, "Artificial Intelligence: A Modern Approach", 4th edition, section
//! 3.5.1.
//! Invariant: none on the cost of its plan, but it finds one if there is one.
//! Cost: with a good heuristic little more than the plan's length; at worst every state.

use crate::cost::Cost;

pub(super) fn priority(_g: Cost, h: Cost, _weight: u32) -> (Cost, Cost) {
    (h, 0)
}
