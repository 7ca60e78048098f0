//! Where a node goes in each queue of the [lazy search](super::lazy).

use super::alternation::QUEUES;
use super::observer::NodeId;
use super::turn::Incumbent;
use crate::budget::{Budget, Resumable};
use crate::cost::{Cost, INFINITE};
use crate::store::TupleSet;

pub(super) type Priorities = [(Cost, Cost); QUEUES];

#[derive(Clone, Copy, Debug)]
pub(super) struct Estimates {
    pub ff: Cost,
    pub landmarks: Cost,
    pub novelty: Cost,
}

impl Estimates {
    pub const WORST: Self = Self { ff: INFINITE, landmarks: INFINITE, novelty: INFINITE };

    pub fn greedy(self) -> Priorities {
        let (by_ff, by_landmarks) = ((self.ff, 0), (self.landmarks, self.ff));
        [by_ff, by_landmarks, by_ff, by_landmarks, (self.novelty << 32 | self.landmarks, self.ff)]
    }

    /// g + w h. A step without a price of its own costs as much as the incumbent's do on average.
    pub fn weighted(self, g: Cost, price: Option<Cost>, weight: u32, best: Incumbent) -> Priorities {
        let priced = |steps: Cost| steps.saturating_mul(best.cost) / best.length.max(1);
        let f = |h: Cost| (g.saturating_mul(100).saturating_add(h.saturating_mul(weight.into())), self.ff);
        let (by_ff, by_landmarks) = (f(price.unwrap_or(priced(self.ff))), f(priced(self.landmarks)));
        [by_ff, by_landmarks, by_ff, by_landmarks, (self.novelty, by_ff.0)]
    }
}

/// Gives one queue to exploration. A node's *type* is its g and h, and each type has its first node tried before any
/// has its second, so no part of the search starves however bad its estimates.
///
/// Source: Xie, Müller, Holte and Imai, "Type-based exploration with multiple search queues" (2014).
#[derive(Clone, Debug)]
pub(super) struct Types {
    types: TupleSet,
    counts: Vec<u32>,
}

impl Types {
    const QUEUE: usize = 3;

    pub fn new() -> Self {
        Self { types: TupleSet::new(2), counts: Vec::new() }
    }

    pub fn rank(
        &mut self,
        node: NodeId,
        [g, h]: [Cost; 2],
        all: &mut Priorities,
        budget: &mut Budget,
    ) -> Resumable {
        let (row, is_new) = self.types.insert(&[g as u32, h as u32], budget)?;
        if is_new {
            budget.reserve(1, 4)?;
            self.counts.push(0);
        }
        self.counts[row] += 1;
        // A hash stands in for chance, so that every run is the same.
        all[Self::QUEUE] = (self.counts[row].into(), u64::from(node.0).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        Ok(())
    }
}
