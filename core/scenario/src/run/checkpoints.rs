//! States kept for seeking. There are only so many: dense near the tick being looked at, and ever
//! sparser away from it, so that a step back is short however long the run.

use std::collections::BTreeMap;

pub struct Checkpoints<T> {
    /// Always has tick 0.
    kept: BTreeMap<u32, T>,
    capacity: usize,
}

impl<T> Checkpoints<T> {
    pub fn new(first: T, capacity: usize) -> Self {
        Self { kept: BTreeMap::from([(0, first)]), capacity: capacity.max(3) }
    }

    pub fn at_or_before(&self, tick: u32) -> (u32, &T) {
        let (&tick, state) = self.kept.range(..=tick).next_back().expect("tick 0 is always kept");
        (tick, state)
    }

    pub fn keep(&mut self, tick: u32, state: T, looking_at: u32) {
        self.kept.insert(tick, state);
        if self.kept.len() <= self.capacity {
            return;
        }
        // The one to lose leaves the smallest gap for its distance.
        let ticks: Vec<u32> = self.kept.keys().copied().collect();
        let loss = |three: &&[u32]| {
            (u64::from(three[2] - three[0]) << 24) / (u64::from(three[1].abs_diff(looking_at)) + 1)
        };
        if let Some(three) = ticks.windows(3).min_by_key(loss) {
            self.kept.remove(&three[1]);
        }
    }

    pub fn forget_after(&mut self, tick: u32) {
        self.kept.split_off(&(tick + 1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_few_and_each_gap_is_small_for_its_distance() {
        let mut checkpoints = Checkpoints::new((), 100);
        for tick in (10..=100_000).step_by(10) {
            checkpoints.keep(tick, (), tick);
        }
        assert_eq!(checkpoints.kept.len(), 100);
        for distance in [1, 10, 100, 1000, 10_000] {
            let tick = 100_000 - distance;
            assert!(tick - checkpoints.at_or_before(tick).0 <= (distance / 4).max(10), "{distance}");
        }
    }
}
