//! Long work advances in slices counted in work units, never in time, so that it ends at the same
//! tick on every machine. A unit is one elementary operation: a fact matched, an operator tested.

/// The work that a job has been allowed and has done.
///
/// A job does one small indivisible piece at a time while the meter has room, and is charged after
/// it. An overrun is carried into the next slice, so `step(a); step(b)` equals `step(a + b)`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meter {
    granted: u64,
    spent: u64,
}

impl Meter {
    pub fn grant(&mut self, units: u64) {
        self.granted = self.granted.saturating_add(units);
    }

    #[inline]
    pub fn charge(&mut self, units: u64) {
        self.spent += units;
    }

    #[inline]
    pub fn has_room(&self) -> bool {
        self.spent < self.granted
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }
}

/// What a slice of work returns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Progress<T> {
    Working,
    Done(T),
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<Plan> {
    Solved(Plan),
    /// Proved: no plan exists.
    Unsolvable,
    /// Nothing is known: a plan may exist.
    GaveUp(Limit),
}

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Memory,
    /// Of a decomposition.
    Depth,
    /// The host stopped granting work.
    Time,
    /// An incomplete search ran out of moves.
    DeadEnd,
    /// Tasks that are only partly ordered were tried in one order alone.
    Order,
    /// The task has a feature that the search cannot take.
    Feature,
}
