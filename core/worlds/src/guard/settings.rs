use serde::Deserialize;

use super::{GuardInput, GuardPlace};
use crate::SettingError;

const LONGEST: u32 = 1_000_000;
const MOST_CUES: usize = 100;

/// By default nothing disturbs the night. A number of ticks that is 0 means never.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct GuardSettings {
    pub start: GuardPlace,
    /// The places whose torches are out at the start.
    pub dark: Vec<GuardPlace>,
    pub armed: bool,
    pub locked: bool,
    /// Whether the key is on its hook.
    pub key: bool,
    /// At the start, from 0 to 100.
    pub hunger: u32,
    pub tiredness: u32,
    /// The ticks in which the need rises from 0 to 100.
    pub hunger_ticks: u32,
    pub tiredness_ticks: u32,
    /// The mean wait, in ticks.
    pub thief_every: u32,
    pub gust_every: u32,
    pub cat_every: u32,
    /// Whether a thief who is found out first bolts for cover, and not straight for his rope.
    pub thief_hides: bool,
    pub script: Vec<GuardCue>,
}

/// A line of the script, which does what the user could.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuardCue {
    /// The tick of its first time.
    pub at: u32,
    /// The ticks until each next time, or 0 for only once.
    #[serde(default)]
    pub every: u32,
    #[serde(rename = "do")]
    pub input: GuardInput,
}

impl Default for GuardSettings {
    fn default() -> Self {
        Self {
            start: GuardPlace::Gate,
            dark: Vec::new(),
            armed: false,
            locked: false,
            key: true,
            hunger: 0,
            tiredness: 0,
            hunger_ticks: 0,
            tiredness_ticks: 0,
            thief_every: 0,
            gust_every: 0,
            cat_every: 0,
            thief_hides: true,
            script: Vec::new(),
        }
    }
}

impl GuardSettings {
    pub(super) fn check(&self) -> Result<(), SettingError> {
        for (name, value, most) in [
            ("hunger", self.hunger, 100),
            ("tiredness", self.tiredness, 100),
            ("hunger-ticks", self.hunger_ticks, LONGEST),
            ("tiredness-ticks", self.tiredness_ticks, LONGEST),
            ("thief-every", self.thief_every, LONGEST),
            ("gust-every", self.gust_every, LONGEST),
            ("cat-every", self.cat_every, LONGEST),
        ] {
            SettingError::check(name, value, 0..=most)?;
        }
        if self.script.len() > MOST_CUES || self.script.iter().any(|cue| cue.at == 0) {
            let expected = format!("at most {MOST_CUES} lines, each `at` tick 1 or later");
            return Err(SettingError { name: "script", expected });
        }
        Ok(())
    }
}
