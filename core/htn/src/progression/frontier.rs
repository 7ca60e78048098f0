//! The search tree, and the order in which its leaves are taken.
//!
//! Invariant: each open node is in two queues. The eager one has most turns. The fair one is ordered by a value
//! that grows along every path, so no endless branch keeps a node waiting for ever; under branch and bound that
//! value is the lower bound, as in A*. Ties go to the newest node.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub const NO_PARENT: u32 = u32::MAX;
/// Small searches keep to one order, which is easier to follow.
const EAGER_TURNS: u64 = 256;
/// A fair turn may pass over a higher score, so it is put off for longer.
const EAGER_TURNS_BY_SCORE: u64 = 4096;

/// A way of doing one free task of the parent. The state and the network follow from the path.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub parent: u32,
    /// Its place on the path.
    pub depth: u32,
    /// Of the task, among those that remain.
    pub position: u32,
    pub way: u32,
    pub is_open: bool,
}

pub type Queue = BinaryHeap<(Reverse<u64>, u32)>;

#[derive(Clone, Debug, Default)]
pub struct Frontier {
    pub nodes: Vec<Node>,
    eager: Queue,
    fair: Queue,
    turns: u64,
    eager_turns: u64,
}

impl Frontier {
    pub fn new(heeds_scores: bool) -> Self {
        Self { eager_turns: if heeds_scores { EAGER_TURNS_BY_SCORE } else { EAGER_TURNS }, ..Self::default() }
    }

    /// Whether it has taken every node in the eager order.
    pub fn has_kept_order(&self) -> bool {
        self.turns <= self.eager_turns
    }

    /// Neither value may be negative.
    pub fn push(&mut self, node: Node, eager: f64, fair: f64) {
        let id = self.nodes.len() as u32;
        self.nodes.push(node);
        self.eager.push((Reverse(eager.to_bits()), id));
        self.fair.push((Reverse(fair.to_bits()), id));
    }

    /// The fair queue has one turn in `period`. The node may have been closed already, by way of the other queue.
    pub fn pop(&mut self, period: u64) -> Option<u32> {
        self.turns += 1;
        let is_fair = !self.has_kept_order() && self.turns.is_multiple_of(period);
        if is_fair { &mut self.fair } else { &mut self.eager }.pop().map(|(_, node)| node)
    }

    /// No open node has a lower fair value.
    pub fn least_fair_value(&self) -> Option<f64> {
        self.fair.peek().map(|(Reverse(bits), _)| f64::from_bits(*bits))
    }

    pub fn bytes(&self) -> u64 {
        52 * self.nodes.len() as u64
    }
}
