use serde::Deserialize;

use super::{DogCue, DogProp, DogThing};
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
    pub props: Vec<DogProp>,
    /// Besides the ball, which is always there.
    pub things: Vec<DogThing>,
    /// In points a minute.
    pub hunger_rate: u32,
    pub thirst_rate: u32,
    pub tiredness_rate: u32,
    pub script: Vec<DogCue>,
}

impl Default for DogSettings {
    fn default() -> Self {
        Self {
            catch_rate: 0.7,
            dog_catch_rate: 0.7,
            takeover_seconds: 6,
            game_on: true,
            props: Vec::new(),
            things: Vec::new(),
            hunger_rate: 0,
            thirst_rate: 0,
            tiredness_rate: 0,
            script: Vec::new(),
        }
    }
}

impl DogSettings {
    pub(super) fn rates(&self) -> [u32; 3] {
        [self.hunger_rate, self.thirst_rate, self.tiredness_rate]
    }

    pub(super) fn check(&self) -> Result<(), SettingError> {
        SettingError::check("catch-rate", self.catch_rate, 0.0..=1.0)?;
        SettingError::check("dog-catch-rate", self.dog_catch_rate, 0.0..=1.0)?;
        for (name, rate) in ["hunger-rate", "thirst-rate", "tiredness-rate"].into_iter().zip(self.rates()) {
            SettingError::check(name, rate, 0..=1000)?;
        }
        if self.script.len() > 200 {
            return Err(SettingError { name: "script", expected: "at most 200 cues long".into() });
        }
        SettingError::check("takeover-seconds", self.takeover_seconds, 1..=3600)
    }
}
