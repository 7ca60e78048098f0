//! Uniform-cost search expands the node with the cheapest path: f = g. It is Dijkstra's algorithm.
//!
//! Source: Russell and Norvig, "Artificial Intelligence: A Modern Approach", 4th edition, section
//! 3.4.2.
//! Invariant: nodes leave the frontier in order of cost, so the first goal to do so is a cheapest one.
//! Cost: time and memory for every state that is cheaper to reach than the goal.

use crate::cost::Cost;

pub(super) fn priority(g: Cost, _h: Cost, _weight: u32) -> (Cost, Cost) {
    (g, 0)
}
