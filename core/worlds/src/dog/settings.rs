use serde::Deserialize;

use crate::SettingError;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct DogSettings {
    /// The share of reachable balls that the automatic player holds on to.
    pub catch_rate: f64,
    /// The same for the dog.
    pub dog_catch_rate: f64,
    /// How long after the user's last input the automatic player takes over.
    pub takeover_seconds: u32,
    pub game_on: bool,
}

impl Default for DogSettings {
    fn default() -> Self {
        Self { catch_rate: 0.7, dog_catch_rate: 0.7, takeover_seconds: 6, game_on: true }
    }
}

impl DogSettings {
    pub(super) fn check(&self) -> Result<(), SettingError> {
        SettingError::check("catch-rate", self.catch_rate, 0.0..=1.0)?;
        SettingError::check("dog-catch-rate", self.dog_catch_rate, 0.0..=1.0)?;
        SettingError::check("takeover-seconds", self.takeover_seconds, 1..=3600)
    }
}
