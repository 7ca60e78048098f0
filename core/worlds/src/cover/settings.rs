use serde::Deserialize;

use crate::SettingError;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct CoverSettings {
    /// The name of a map, or a drawing of one.
    pub map: String,
    /// The length of a game.
    pub turns: u32,
    /// The length of the longest move, in tiles.
    pub stride: u32,
    /// The chance to hit a body on the next tile.
    pub accuracy: f64,
    /// Each further tile adds this to what divides the chance.
    pub falloff: f64,
    /// These three multiply the chance.
    pub cover_factor: f64,
    pub full_cover_factor: f64,
    pub suppressed_factor: f64,
    /// Cover stops no shooter that is nearer than this, along the way that it faces.
    pub cover_distance: u32,
    /// A body may suppress once in so many turns.
    pub suppress_every: u32,
    pub health: u32,
    pub least_damage: u32,
    pub most_damage: u32,
    /// In a turn.
    pub healing: u32,
    /// Healing starts in this turn without a hit.
    pub heal_after: u32,
    /// How long a body keeps a role, counting the turn in which it is given.
    pub role_turns: u32,
}

impl Default for CoverSettings {
    fn default() -> Self {
        Self {
            map: "ruins".into(),
            turns: 200,
            stride: 3,
            accuracy: 0.95,
            falloff: 0.1,
            cover_factor: 0.5,
            full_cover_factor: 0.1,
            suppressed_factor: 0.2,
            cover_distance: 2,
            suppress_every: 2,
            health: 100,
            least_damage: 30,
            most_damage: 59,
            healing: 10,
            heal_after: 2,
            role_turns: 2,
        }
    }
}

impl CoverSettings {
    pub(super) fn check(&self) -> Result<(), SettingError> {
        for (name, value, allowed) in [
            ("turns", self.turns, 1..=10_000),
            ("stride", self.stride, 1..=5),
            ("cover-distance", self.cover_distance, 1..=10),
            ("suppress-every", self.suppress_every, 1..=100),
            ("health", self.health, 1..=1000),
            ("most-damage", self.most_damage, 1..=1000),
            ("least-damage", self.least_damage, 1..=self.most_damage),
            ("healing", self.healing, 0..=1000),
            ("heal-after", self.heal_after, 1..=100),
            ("role-turns", self.role_turns, 1..=100),
        ] {
            SettingError::check(name, value, allowed)?;
        }
        for (name, value) in [
            ("accuracy", self.accuracy),
            ("falloff", self.falloff),
            ("cover-factor", self.cover_factor),
            ("full-cover-factor", self.full_cover_factor),
            ("suppressed-factor", self.suppressed_factor),
        ] {
            SettingError::check(name, value, 0.0..=1.0)?;
        }
        Ok(())
    }
}
