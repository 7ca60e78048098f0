//! A run told in plain sentences.

use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use super::troupe::{Troupe, same};
use super::world::{Fate, Running};
use crate::inspection::capitalised;
use crate::problem::view::Deed;

#[derive(Clone, Default)]
pub struct Story(pub Vec<Rc<Line>>);

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "StoryLine")]
pub struct Line {
    pub tick: u32,
    pub kind: Kind,
    pub agent: Option<usize>,
    pub text: String,
    /// The finished action, with its start and its fate.
    #[serde(skip)]
    pub action: Option<(Deed, u32, Fate)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "StoryKind")]
pub enum Kind {
    /// An action that changes only where its agent is. It is no part of the plot.
    Move,
    Deed,
    Disturbance,
    /// A plan or a script has broken, or a team has no plan.
    Setback,
    Ending,
}

impl Story {
    pub fn tell(&mut self, tick: u32, kind: Kind, agent: Option<usize>, text: String) {
        self.0.push(Line { tick, kind, agent, text: capitalised(&text), action: None }.into());
    }

    pub fn tell_deed(&mut self, troupe: &Troupe, tick: u32, agent: usize, running: &Running, kind: Kind) {
        let ending = if running.fate.fails { ", but loses" } else { "" };
        let text = capitalised(&format!("{}{ending}.", troupe.clause(agent, &running.deed)));
        let action = Some((running.deed.clone(), running.since, running.fate));
        self.0.push(Line { tick, kind, agent: Some(agent), text, action }.into());
    }
}

impl Troupe {
    /// What the story calls an object, or "team 1".
    pub fn title<'a>(&'a self, name: &'a str) -> &'a str {
        let given = self.settings.names.iter().find(|(key, _)| same(key.get_ref(), name));
        given.map_or(name, |(_, title)| title.get_ref())
    }

    pub fn team_title(&self, team: usize) -> String {
        self.title(&format!("team {}", team + 1)).into()
    }

    /// An operator's phrase has `{1}` for its first argument, and so on. Without one, its name serves as the verb.
    pub fn clause(&self, agent: usize, deed: &Deed) -> String {
        let titles = deed.arguments.iter().map(|name| self.title(name));
        let Some((_, phrase)) = self.settings.phrases.iter().find(|(key, _)| same(key.get_ref(), &deed.name))
        else {
            let who = self.title(&self.agents[agent].name);
            let others: Vec<_> = titles.filter(|title| *title != who).collect();
            let (name, gap) = (deed.name.to_lowercase(), if others.is_empty() { "" } else { " with " });
            return format!("{who} does {name}{gap}{}", others.join(", "));
        };
        let titles: Vec<_> = titles.collect();
        let piece = |(text, slot): (&str, Option<usize>)| {
            format!("{text}{}", slot.and_then(|slot| titles.get(slot.wrapping_sub(1))).unwrap_or(&""))
        };
        pieces(phrase.get_ref()).map(piece).collect()
    }
}

/// Each stretch of text, with the number in braces after it.
pub fn pieces(phrase: &str) -> impl Iterator<Item = (&str, Option<usize>)> {
    phrase.split_inclusive('}').map(|piece| {
        let slot = piece.strip_suffix('}').and_then(|rest| rest.rsplit_once('{'));
        slot.and_then(|(text, number)| Some((text, Some(number.parse().ok()?)))).unwrap_or((piece, None))
    })
}
