//! The automatic player. It waits a little, so that the user can step in, and then mostly does as planned.

use planarium_base::Random;
use planarium_pddl::model::Step;

use crate::problem::pddl::Situation;
use crate::quest::Book;

#[derive(Clone)]
pub struct Autopilot {
    random: Random,
    /// The chance that it does something else.
    strays: f64,
    pause_ticks: u32,
}

impl Autopilot {
    pub fn new(seed: u32, strays: f64, pause_ticks: u32) -> Self {
        Self { random: Random::new(seed, 0), strays, pause_ticks }
    }

    pub fn choose(
        &mut self,
        book: &Book,
        situation: &Situation,
        planned: &Step,
        waited: u32,
    ) -> Option<Step> {
        if waited < self.pause_ticks {
            return None;
        }
        let mut others = Vec::new();
        if self.random.chance(self.strays) {
            others.extend(book.choices(situation).filter(|&step| step != planned));
        }
        Some(self.random.pick(&others).copied().unwrap_or(planned).clone())
    }
}
