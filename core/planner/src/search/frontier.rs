//! The nodes that wait to be expanded: the lowest priority first, and among equals the oldest.

use super::observer::NodeId;
use crate::budget::{Budget, Resumable};
use crate::cost::Cost;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Debug, Default)]
pub(super) struct Frontier {
    heap: BinaryHeap<Reverse<((Cost, Cost), NodeId)>>,
    /// The most entries that it has held, which is what its memory is counted by.
    peak: usize,
}

impl Frontier {
    #[inline]
    pub fn push(&mut self, priority: (Cost, Cost), node: NodeId, budget: &mut Budget) -> Resumable {
        if self.heap.len() == self.peak {
            budget.reserve(1, 24)?;
            self.peak += 1;
        }
        self.heap.push(Reverse((priority, node)));
        Ok(())
    }

    #[inline]
    pub fn first(&self) -> Option<((Cost, Cost), NodeId)> {
        self.heap.peek().map(|first| first.0)
    }

    #[inline]
    pub fn remove_first(&mut self) {
        self.heap.pop();
    }
}
