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
    /// The coarsest scale that makes every value whole, short of one on which a million steps at the
    /// highest value would overflow.
    pub fn fitting(values: &[f64]) -> Self {
        let highest = values.iter().fold(0.0, |highest: f64, &value| highest.max(value));
        let is_whole = |scaled: f64| (scaled - scaled.round()).abs() <= scaled * 1e-15;
        let mut scale = 1.0;
        while scale < 1e22
            && highest * scale <= HIGHEST_STATED
            && !values.iter().all(|value| is_whole(value * scale))
        {
            scale *= 10.0;
        }
        Self(scale)
    }

    pub fn cost(self, value: f64) -> Cost {
        (value * self.0).round() as Cost
    }

    pub fn value(self, cost: Cost) -> f64 {
        if cost == INFINITE { f64::INFINITY } else { cost as f64 / self.0 }
    }
}
