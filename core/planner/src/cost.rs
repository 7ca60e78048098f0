//! Costs are whole numbers of one small fraction, so that 0.1 + 0.2 ties with 0.3 and LM-cut
//! subtracts exactly.

use crate::task::arithmetic::product;
use planarium_pddl::model::denominator;

pub(crate) type Cost = u64;

/// Of what cannot be reached.
pub(crate) const INFINITE: Cost = Cost::MAX;

/// The highest cost that a source may state.
pub(crate) const HIGHEST_STATED: f64 = 1e12;

/// A sum that stays finite, since h_add can grow exponentially and infinity means a dead end.
#[inline]
pub(crate) fn add(left: Cost, right: Cost) -> Cost {
    left.saturating_add(right).min(INFINITE - 1)
}

/// How many of a [`Cost`] make 1 in the source: a common denominator of the costs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale(f64);

impl Scale {
    pub const WHOLE: Self = Self(1.0);

    /// The coarsest multiple of this scale that makes the value whole.
    pub fn fitting(mut self, value: f64) -> Self {
        while self.0 < 1e22 && !self.fits(value) {
            self.0 *= denominator(product(value, self.0)).filter(|&factor| factor > 1.0).unwrap_or(10.0);
        }
        self
    }

    /// Whether the value is a whole number of this scale, so that nothing is lost.
    pub fn fits(self, value: f64) -> bool {
        (value * self.0).round() / self.0 == value
    }

    /// This scale, unless a million steps at the highest value would overflow it. Then costs are rounded.
    pub fn limited_by(self, highest: f64) -> Self {
        if highest * self.0 <= 10.0 * HIGHEST_STATED {
            return self;
        }
        let mut scale = 1.0;
        while highest * scale <= HIGHEST_STATED {
            scale *= 10.0;
        }
        Self(scale)
    }

    pub fn cost(self, value: f64) -> Cost {
        (value * self.0).round() as Cost
    }

    /// A count of steps or landmarks, as the cost that reads as that number.
    pub fn count(self, count: u64) -> Cost {
        if count == INFINITE { INFINITE } else { count.saturating_mul(self.0 as u64).min(INFINITE - 1) }
    }

    pub fn value(self, cost: Cost) -> f64 {
        if cost == INFINITE { f64::INFINITY } else { cost as f64 / self.0 }
    }
}
