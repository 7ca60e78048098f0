use serde::Serialize;

const HUNDREDTH: u32 = 10_000;
const FULL: u32 = 100 * HUNDREDTH;

/// Hunger or tiredness, in millionths, so that it can rise slowly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct GuardNeed(u32);

impl GuardNeed {
    pub(super) fn new(hundredths: u32) -> Self {
        Self(hundredths.min(100) * HUNDREDTH)
    }

    pub fn hundredths(self) -> u32 {
        self.0 / HUNDREDTH
    }

    pub fn presses(self) -> bool {
        self.hundredths() >= 70
    }

    /// By as much as fills it in so many ticks, if that is not 0.
    pub(super) fn rise(&mut self, ticks: u32) {
        if ticks > 0 {
            self.0 = FULL.min(self.0 + FULL.div_ceil(ticks));
        }
    }

    /// By as much as empties it in so many ticks. True once it is gone.
    pub(super) fn ease(&mut self, ticks: u32) -> bool {
        self.0 = self.0.saturating_sub(FULL.div_ceil(ticks));
        self.0 == 0
    }
}
