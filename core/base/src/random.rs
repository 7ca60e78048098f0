use rand_core::Rng;
use rand_pcg::Pcg32;

/// Seeded randomness that is the same on every platform: PCG XSH RR 64/32.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Random {
    /// Streams of one seed are separate, so that one agent's draws never shift the world's.
    pub fn new(seed: u32, stream: u32) -> Self {
        Self(Pcg32::new(seed.into(), stream.into()))
    }

    /// A number in `0..bound`, or 0 if the bound is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low.wrapping_add_unsigned(self.below(high.abs_diff(low).saturating_add(1)))
    }

    /// True with the given probability, from 0 to 1.
    pub fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.0.next_u32()) < probability * 4_294_967_296.0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_reference_generator() {
        assert_eq!(Random::new(42, 54).0.next_u32(), 0xa15c_02b7);
    }

    #[test]
    fn between_reaches_both_ends_and_no_further() {
        let mut random = Random::new(1, 0);
        let drawn: std::collections::BTreeSet<_> = (0..200).map(|_| random.between(-1, 2)).collect();
        assert_eq!(Vec::from_iter(drawn), [-1, 0, 1, 2]);
    }

    #[test]
    fn certain_chances_are_certain() {
        let mut random = Random::new(1, 0);
        assert!((0..200).all(|_| random.chance(1.0) && !random.chance(0.0)));
    }
}
