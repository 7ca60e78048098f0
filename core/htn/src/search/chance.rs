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
        libm::log(print.fraction()) / option.score
    }
}
