use planarium_base::Random;
use serde::Serialize;

const CERTAIN: i32 = 1000;

/// Chance without long streaks, so that a short demonstration shows both outcomes.
///
/// Each try earns `rate` and each success costs [`CERTAIN`]. The balance is the chance of success, so
/// the successes never stray from their expected number by a whole one.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Luck {
    rate: i32,
    balance: i32,
}

impl Luck {
    pub fn new(rate: f64) -> Self {
        Self { rate: (rate * f64::from(CERTAIN)).round() as i32, balance: 0 }
    }

    pub fn succeeds(&mut self, random: &mut Random) -> bool {
        self.balance += self.rate;
        let success = random.between(1, CERTAIN) <= self.balance;
        if success {
            self.balance -= CERTAIN;
        }
        success
    }
}
