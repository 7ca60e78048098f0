//! What each engine's work costs an agent. Engines count operations of their own, which take different
//! times, and these rates turn them into the units of a budget, which all take about the same.
//!
//! `make bench-units` measures what they are fitted to, and `docs/budgets.md` gives the method.

use planarium_planner::{Algorithm, Heuristic, Strategy};

use crate::document::manifest::MindEntry;

const DEFAULT_WORK_PER_TICK: u32 = 200_000;

/// The units that each agent of a mind gets in a tick.
pub fn budget(entry: &MindEntry) -> u32 {
    entry.work_per_tick.as_ref().map_or(DEFAULT_WORK_PER_TICK, |work| *work.get_ref())
}

#[derive(Clone, Copy, Debug)]
pub struct Price {
    /// For setting the work up, which no engine counts.
    pub fee: u64,
    /// For ten of the engine's operations.
    pub for_ten: u64,
}

impl Price {
    /// A unit for an operation.
    pub const PAR: Self = Self { fee: 0, for_ten: 10 };
    pub const GROUNDING: Self = Self { fee: 0, for_ten: 50 };

    /// `cells` are the facts and numbers that the start is made from.
    pub fn of_search(Strategy { algorithm, heuristic, .. }: Strategy, cells: usize) -> Self {
        // These spend their time in one tight loop, which sets the size of a unit. The rest store more states.
        let explores = algorithm.uses_heuristic()
            && algorithm != Algorithm::Backward
            && matches!(heuristic, Heuristic::Max | Heuristic::Add | Heuristic::Ff | Heuristic::LmCut);
        Self { fee: 100 + cells as u64 / 2, for_ten: if explores { 10 } else { 15 } }
    }

    pub fn of_decomposition(cells: usize) -> Self {
        Self { fee: 50 + 3 * cells as u64, for_ten: 70 }
    }

    /// The operations that this many units pay for.
    pub fn buys(self, units: u64) -> u64 {
        units.saturating_sub(self.fee).saturating_mul(10) / self.for_ten
    }

    pub fn of(self, operations: u64) -> u64 {
        self.fee + (operations * self.for_ten).div_ceil(10)
    }
}

/// One turn of an SF-HRP agent, which is told `facts`, and takes `steps` to its decision.
pub fn of_decision(facts: usize, steps: usize) -> u64 {
    (2 * facts / 3 + 4 * steps) as u64
}
