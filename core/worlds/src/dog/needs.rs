//! Hunger, thirst and tiredness, which rise with time, and the bowls that meet the first two.

use serde::Serialize;
use ts_rs::TS;

use super::{DogPose, DogProp, DogWorld};
use crate::World;

/// Needs, bowls and wetness all go from 0 to this.
pub const FULL: u32 = 100;
/// Above this the dog is hungry, thirsty or tired.
pub(super) const PRESSING: u32 = 70;
/// A need is kept in these parts of a point, so that a rate a minute adds a whole number each tick.
const PARTS: u32 = 60 * DogWorld::TICKS_PER_SECOND;
/// What one bite, lap or snore takes from a need, and from a bowl.
const RELIEF: u32 = 10;
const HELPING: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DogNeed {
    Hunger,
    Thirst,
    Tiredness,
}

impl DogNeed {
    pub const ALL: [Self; 3] = [Self::Hunger, Self::Thirst, Self::Tiredness];

    pub(super) fn met_at(self) -> DogProp {
        [DogProp::FoodBowl, DogProp::WaterBowl, DogProp::Kennel][self as usize]
    }

    pub(super) fn pose(self) -> DogPose {
        [DogPose::Eat, DogPose::Drink, DogPose::Sleep][self as usize]
    }
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Needs {
    parts: [u32; 3],
    /// What is left to meet each. Sleep never runs out.
    supplies: [u32; 3],
}

impl Needs {
    pub fn new() -> Self {
        Self { parts: [0; 3], supplies: [FULL; 3] }
    }

    pub fn level(&self, need: DogNeed) -> u32 {
        self.parts[need as usize] / PARTS
    }

    pub fn supply(&self, need: DogNeed) -> u32 {
        self.supplies[need as usize]
    }

    pub fn set(&mut self, need: DogNeed, level: u32) {
        self.parts[need as usize] = level.min(FULL) * PARTS;
    }

    pub fn refill(&mut self) {
        self.supplies = [FULL; 3];
    }

    pub fn relieve(&mut self, need: DogNeed) {
        self.parts[need as usize] = self.parts[need as usize].saturating_sub(RELIEF * PARTS);
        if need != DogNeed::Tiredness {
            self.supplies[need as usize] = self.supply(need).saturating_sub(HELPING);
        }
    }

    pub fn tick(&mut self, rates: [u32; 3]) {
        for (parts, rate) in self.parts.iter_mut().zip(rates) {
            *parts = (*parts + rate).min(FULL * PARTS);
        }
    }
}
