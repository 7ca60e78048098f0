//! A* expands the node whose whole plan looks cheapest: f = g + h. Among equals it takes the lowest
//! h, which is the furthest along.
//!
//! Source: Hart, Nilsson and Raphael (1968); Russell and Norvig, "Artificial Intelligence: A Modern
//! Approach", 4th edition, section 3.5.2.
//! Invariant: if h never overestimates, no expanded node has an f above the cost of a cheapest plan,
//! so the first goal to leave the frontier is a cheapest one.
//! Cost: time and memory for every state whose f is below that cost.

use crate::cost::{self, Cost};

pub(super) fn priority(g: Cost, h: Cost, _weight: u32) -> (Cost, Cost) {
    (cost::add(g, h), h)
}
