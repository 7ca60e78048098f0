//! The `[settings]` of a scene. `docs/worlds/scene.md` lists them.

use std::collections::BTreeMap;

use planarium_worlds::SettingError;
use serde::Deserialize;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// The least and the most that an action takes.
    pub action_ticks: [u32; 2],
    pub attack_fails: f64,
    pub replan: Replanning,
    pub ends_with: Winners,
    pub ends_with_team: Option<Spanned<u32>>,
    pub ends_with_action: Option<Spanned<String>>,
    pub time_limit: u32,
    /// The predicates that say who is in play, as a team sees it, and where an agent is.
    pub friend: String,
    pub enemy: String,
    pub at: String,
    /// For the story: by operator, and by object.
    pub phrases: BTreeMap<Spanned<String>, Spanned<String>>,
    pub names: BTreeMap<Spanned<String>, Spanned<String>>,
    /// For the picture: by place.
    pub positions: BTreeMap<Spanned<String>, [i32; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Replanning {
    Never,
    WhenBroken,
    AfterEachAction,
}

/// Whose goals end the scene.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Winners {
    FirstTeam,
    AllTeams,
    NoTeam,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            action_ticks: [4, 12],
            attack_fails: 0.3,
            replan: Replanning::WhenBroken,
            ends_with: Winners::FirstTeam,
            ends_with_team: None,
            ends_with_action: None,
            time_limit: 5000,
            friend: "agent".into(),
            enemy: "eagent".into(),
            at: "at".into(),
            phrases: BTreeMap::new(),
            names: BTreeMap::new(),
            positions: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn check(&self) -> Result<(), SettingError> {
        let [least, most] = self.action_ticks;
        SettingError::check("action-ticks", least, 1..=1000)?;
        SettingError::check("action-ticks", most, least..=1000)?;
        SettingError::check("attack-fails", self.attack_fails, 0.0..=1.0)?;
        SettingError::check("time-limit", self.time_limit, 1..=9000)
    }
}
