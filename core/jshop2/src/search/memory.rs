//! Holds the memory limit. Sizes are counted in fixed words, so a search gives up alike on every platform.

use planarium_base::Limit;

use super::{Next, Search, Stop};

/// Work between two reckonings of the memory in use.
const AUDIT: u64 = 1024;

impl Search {
    pub(super) fn audit(&mut self) {
        self.audit_at = self.meter.spent() + AUDIT;
        let words = 10 * (self.choices.len() + self.state.terms.count())
            + 14 * self.path.len()
            + 5 * self.frames.len()
            + 6 * self.tables.len()
            + 2 * self.slots.trail.len()
            + self.slots.values.len()
            + self.tabled;
        let best = self.best.as_ref().map_or(0, |best| 56 * best.path.len() as u64 + best.agenda.bytes());
        // A vector may hold twice the room that it uses.
        let bytes = 2 * (4 * words as u64 + self.agenda.bytes() + self.state.facts.bytes()) + best;
        let is_over = bytes > self.options.bytes || self.state.terms.is_overgrown();
        if is_over && !matches!(self.next, Next::Stop(_)) {
            self.next = Next::Stop(Stop::GaveUp(Limit::Memory));
        }
    }
}
