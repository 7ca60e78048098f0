//! A limit on the interpreter's work, for a caller that cannot wait: an agent within one tick.
//!
//! Invariant: once a gauge is empty, every formula is left at once, and its answer means nothing.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Counts down a step for each part of a formula that is looked at.
#[derive(Debug)]
pub struct Gauge(AtomicUsize);

impl Gauge {
    pub fn new(steps: usize) -> Self {
        Self(steps.into())
    }

    pub fn set(&self, steps: usize) {
        self.0.store(steps, Relaxed);
    }

    pub fn is_empty(&self) -> bool {
        self.0.load(Relaxed) == 0
    }

    /// Whether any steps are left after these.
    pub(crate) fn spend(&self, steps: usize) -> bool {
        self.set(self.0.load(Relaxed).saturating_sub(steps));
        !self.is_empty()
    }
}
