//! What a search that shares its time is told at each turn, and what it answers.

use super::observer::NodeId;
use crate::cost::{Cost, INFINITE};

/// The best plan so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct Incumbent {
    pub cost: Cost,
    pub length: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Terms {
    /// The search rests when the budget has spent this much.
    pub until: u64,
    pub incumbent: Option<Incumbent>,
}

impl Terms {
    pub const ALONE: Self = Self { until: u64::MAX, incumbent: None };

    /// A plan must cost less.
    pub fn bound(self) -> Cost {
        self.incumbent.map_or(INFINITE, |incumbent| incumbent.cost)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Verdict {
    Resting,
    Found(NodeId),
    /// No plan is below the bound.
    Exhausted,
    /// An incomplete search has run out of nodes.
    Stuck,
}
