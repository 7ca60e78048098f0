//! Costs are whole numbers of a decimal fraction, so that 0.1 + 0.2 ties with 0.3 and LM-cut
//! subtracts exactly.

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

/// How many of a [`Cost`] make 1 in the source: a power of ten.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale(f64);

impl Scale {
    pub const WHOLE: Self = Self(1.0);

    /// The coarsest scale, from this one on, that makes the value whole.
    pub fn fitting(mut self, value: f64) -> Self {
        let is_whole = |scaled: f64| (scaled - scaled.round()).abs() <= scaled * 1e-15;
        while self.0 < 1e22 && !is_whole(value * self.0) {
            self.0 *= 10.0;
        }
        self
    }

    /// This scale, short of one on which a million steps at the highest value would overflow.
    pub fn limited_by(self, highest: f64) -> Self {
        let mut scale = 1.0;
        while scale < self.0 && highest * scale <= HIGHEST_STATED {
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
