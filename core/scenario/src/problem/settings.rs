//! The `[settings]` of the world that plays a problem file.

use std::collections::BTreeMap;

use planarium_picture::Sprite;
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub action_ticks: u32,
    /// Predicates that a classical planner must not take to be fixed, as an agent in a world cannot.
    pub changing: Vec<Spanned<String>>,
    /// By object or type.
    pub sprites: BTreeMap<Spanned<String>, Sprite>,
    pub positions: BTreeMap<Spanned<String>, [i32; 2]>,
    /// [`read`](super::binding::read) takes them from the text, with the place of each word.
    pub bindings: Option<IgnoredAny>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            action_ticks: 4,
            changing: Vec::new(),
            sprites: BTreeMap::new(),
            positions: BTreeMap::new(),
            bindings: None,
        }
    }
}
