//! 128-bit fingerprints that add and subtract, so that the fingerprint of a state or of an agenda
//! follows each change in constant time (Zobrist hashing).
//!
//! Equal fingerprints are taken to mean equal things. Among a billion nodes, the chance of a single
//! mistake is about one in 10^20.

use std::ops::{AddAssign, Mul, SubAssign};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64, u64);

impl Fingerprint {
    pub fn of(word: impl Into<u64>) -> Self {
        Self(0x9e37_79b9_7f4a_7c15, 0x6a09_e667_f3bc_c909).then(word)
    }

    /// Of a sequence that goes on with `word`.
    #[must_use]
    pub fn then(self, word: impl Into<u64>) -> Self {
        let word = word.into();
        let first = scramble(self.0 ^ word);
        Self(first, scramble(self.1.wrapping_add(first)))
    }

    /// Evenly spread over the numbers above 0, up to 1.
    pub fn fraction(self) -> f64 {
        ((self.1 >> 11) + 1) as f64 / (1u64 << 53) as f64
    }
}

/// The finalizer of SplitMix64.
fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

impl AddAssign for Fingerprint {
    fn add_assign(&mut self, other: Self) {
        *self = Self(self.0.wrapping_add(other.0), self.1.wrapping_add(other.1));
    }
}

impl SubAssign for Fingerprint {
    fn sub_assign(&mut self, other: Self) {
        *self = Self(self.0.wrapping_sub(other.0), self.1.wrapping_sub(other.1));
    }
}

impl Mul for Fingerprint {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0.wrapping_mul(other.0), self.1.wrapping_mul(other.1))
    }
}
