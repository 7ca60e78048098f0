//! The random selector: a weighted shuffle by a race (Efraimidis and Spirakis 2006). Each option waits
//! for an exponentially distributed time, whose rate is its weight, and the first to finish is tried
//! first. So an option comes first with a chance of its weight over the sum of all.
//!
//! Invariant: a time depends only on the seed, the option and the task's place in the tree. So planning
//! again with the same seed makes the same choices, even if other options have come or gone.

use super::Search;
use crate::Scored;
use crate::fingerprint::Fingerprint;

impl Search {
    /// Higher is tried first. An option without weight never finishes, and so comes last.
    pub(super) fn draw(&self, option: &Scored) -> f64 {
        if option.score <= 0.0 {
            return f64::NEG_INFINITY;
        }
        let place = Fingerprint::of(self.seed).then(self.frames.len() as u32).then(option.method.0);
        let print = option.bindings.iter().flatten().fold(place, |print, object| print.then(object.0));
        logarithm(print.fraction()) / option.score
    }
}

/// The natural logarithm of a number above 0 and up to 1. The platforms' own differ in their last bits.
fn logarithm(mut number: f64) -> f64 {
    let mut doublings = 0.0;
    while number < 0.5 {
        (number, doublings) = (2.0 * number, doublings + 1.0);
    }
    // ln x = 2 (z + z³/3 + z⁵/5 + ...), where z = (x − 1) / (x + 1).
    let z = (number - 1.0) / (number + 1.0);
    let series = (0..10).rev().fold(0.0, |sum, term| sum * z * z + 1.0 / f64::from(2 * term + 1));
    2.0 * z * series - doublings * std::f64::consts::LN_2
}

#[cfg(test)]
mod tests {
    use super::logarithm;
    use std::f64::consts::{E, LN_10};

    #[test]
    fn the_logarithm_meets_known_values() {
        for (number, known) in [(1.0, 0.0), (1.0 / E, -1.0), (0.001, -3.0 * LN_10)] {
            assert!((logarithm(number) - known).abs() < 1e-9, "{number}");
        }
    }
}
