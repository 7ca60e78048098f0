use serde::Deserialize;

use super::{SpyThing, SpyTrap};
use crate::SettingError;

/// A setting left at `None` follows the size of the house.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct SpySettings {
    /// A [`super::SpyMap`], which takes the place of the generated house and its deals.
    pub house: Option<String>,
    pub rooms: u32,
    pub item_kinds: Option<u32>,
    /// Of each kind of item.
    pub copies: u32,
    /// The chance that a deal has only one copy of one kind.
    pub rare_chance: f64,
    pub trap_kinds: u32,
    /// The chance that an item is dealt with a trap.
    pub trap_chance: Option<f64>,
    /// How many each spy has to set.
    pub traps: u32,
    pub removers_per_trap: f64,
    pub weapons: Option<u32>,
    pub hit_chance: f64,
    /// The length of a round.
    pub steps: u32,
    pub escape_reward: i32,
    pub death_cost: i32,
    pub step_cost: i32,
}

impl Default for SpySettings {
    fn default() -> Self {
        Self {
            house: None,
            rooms: 15,
            item_kinds: None,
            copies: 2,
            rare_chance: 0.5,
            trap_kinds: 2,
            trap_chance: None,
            traps: 2,
            removers_per_trap: 0.9,
            weapons: None,
            hit_chance: 0.3,
            steps: 100,
            escape_reward: 150,
            death_cost: 50,
            step_cost: 1,
        }
    }
}

impl SpySettings {
    /// The value for whichever of the paper's houses, of 15, 30 and 70 rooms, is nearest in size.
    /// A drawn house counts as small, so that one more room never changes its rules.
    fn by_size<T>(&self, small: T, medium: T, large: T) -> T {
        match self.rooms {
            _ if self.house.is_some() => small,
            ..=22 => small,
            23..=50 => medium,
            _ => large,
        }
    }

    fn item_count(&self) -> u32 {
        self.item_kinds.unwrap_or(self.by_size(3, 4, 5))
    }

    pub(super) fn items(&self) -> &'static [SpyThing] {
        &SpyThing::ITEMS[..self.item_count() as usize]
    }

    pub(super) fn usable_traps(&self) -> &'static [SpyTrap] {
        &SpyTrap::ALL[..self.trap_kinds as usize]
    }

    pub(super) fn starting_traps(&self) -> Vec<SpyTrap> {
        self.usable_traps().iter().copied().cycle().take(self.traps as usize).collect()
    }

    pub(super) fn chance_of_trap(&self) -> f64 {
        self.trap_chance.unwrap_or(self.by_size(0.3, 0.5, 0.3))
    }

    pub(super) fn weapon_count(&self) -> u32 {
        self.weapons.unwrap_or(self.by_size(5, 7, 10))
    }

    pub(super) fn check(&self) -> Result<(), SettingError> {
        SettingError::check("rooms", self.rooms, 4..=70)?;
        SettingError::check("item-kinds", self.item_count(), 1..=5)?;
        SettingError::check("copies", self.copies, 1..=4)?;
        SettingError::check("rare-chance", self.rare_chance, 0.0..=1.0)?;
        SettingError::check("trap-kinds", self.trap_kinds, 1..=2)?;
        SettingError::check("trap-chance", self.chance_of_trap(), 0.0..=1.0)?;
        SettingError::check("traps", self.traps, 0..=4)?;
        SettingError::check("removers-per-trap", self.removers_per_trap, 0.0..=2.0)?;
        SettingError::check("weapons", self.weapon_count(), 0..=20)?;
        SettingError::check("hit-chance", self.hit_chance, 0.0..=1.0)?;
        SettingError::check("steps", self.steps, 30..=1000)?;
        SettingError::check("escape-reward", self.escape_reward, 0..=1000)?;
        SettingError::check("death-cost", self.death_cost, 0..=1000)?;
        SettingError::check("step-cost", self.step_cost, 0..=1000)
    }
}
