//! The Mind switch: the minds that a manifest offers, and giving an agent another of them.
//!
//! Invariant: a choice rewrites only the `agents` of the minds that it concerns, and names a mind that
//! it benches. So every source, key and comment is still there when the choice is taken back.

use planarium_base::Diagnostics;
use serde::Serialize;
use ts_rs::TS;

use super::manifest::{Manifest, MindEntry};
use super::toml_text::{list, quoted};
use super::written::Written;
use super::{Act, Scenario};
use crate::source::{Diagnostic, suggest};
use crate::worlds::Builder;

/// The switch offers these first, so that each has the same place in every scenario.
const USUAL: [&str; 3] = ["SF-HRP", "PDDL", "HTN"];

/// Who could drive, and who does.
#[derive(Clone, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Roster {
    /// Empty unless there is a choice.
    pub minds: Vec<NamedMind>,
    /// By agent.
    pub seats: Vec<Seat>,
    /// Whether two agents oppose each other, and so change their minds one at a time.
    pub has_sides: bool,
    /// The files that only benched minds name.
    pub benched: Vec<String>,
    pub seed: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct NamedMind {
    pub name: String,
    pub sources: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Seat {
    pub agent: String,
    pub mind: Option<String>,
}

/// A manifest, with the agents of its world.
pub(crate) struct Seating {
    manifest: Manifest,
    agents: Vec<String>,
    /// By agent, the place of its mind.
    minds: Vec<Option<usize>>,
}

#[doc(hidden)]
impl Scenario {
    /// It reads no source, so it still offers the way back from a mind that is broken.
    pub fn roster(&self) -> Result<Roster, Diagnostic> {
        let seating = self.seating()?;
        let Seating { manifest, agents, minds } = &seating;
        let named = |name: &str| {
            let entry = &manifest.minds[seating.place_of(name).ok()?];
            Some(NamedMind { name: name.into(), sources: entry.files().map(String::from).collect() })
        };
        let seat = |(agent, mind): (&String, &Option<usize>)| Seat {
            agent: agent.clone(),
            mind: mind.map(|mind| manifest.minds[mind].title().into()),
        };
        let files = self.files.iter().skip(1).map(|file| &file.name);
        Ok(Roster {
            minds: seating.choices().into_iter().filter_map(named).collect(),
            seats: agents.iter().zip(minds).map(seat).collect(),
            has_sides: seating.has_sides(),
            benched: files.filter(|name| manifest.bench_of(name).is_some()).cloned().collect(),
            seed: manifest.seed,
        })
    }

    /// Takes `NAME`, which is for the first agent, or `AGENT=NAME`.
    pub fn take_mind(&mut self, wish: &str) -> Result<(), Diagnostic> {
        match wish.split_once('=') {
            Some((agent, name)) if self.seating()?.place_of(wish).is_err() => {
                self.choose_mind(Some(agent), name)
            }
            _ => self.choose_mind(None, wish),
        }
    }

    /// Gives this mind to an agent, or to the first. Unless it is one of two sides, all who share its mind follow.
    pub fn choose_mind(&mut self, agent: Option<&str>, name: &str) -> Result<(), Diagnostic> {
        let seating = self.seating()?;
        let (new, agent) = (seating.place_of(name)?, agent.map_or(Ok(0), |name| seating.agent(name))?);
        let (entries, old) = (&seating.manifest.minds, seating.minds[agent]);
        if old.is_some_and(|old| entries[old].title() == entries[new].title()) {
            return Ok(());
        }
        let (team, mut minds) = (seating.team(agent), seating.minds.clone());
        team.iter().for_each(|&member| minds[member] = Some(new));
        // A crowd's size is a setting, so a mind that took all the rest hands that on rather than a list.
        let inherits = !seating.has_sides() && old.is_none_or(|old| entries[old].agents.is_none());
        let mut text = self.files[0].text.clone();
        for (place, entry) in entries.iter().enumerate() {
            let own = || (0..minds.len()).filter(|&agent| minds[agent] == Some(place));
            let takes_the_rest = minds.iter().all(|mind| mind.is_some_and(|mind| mind <= place));
            let is_open = entry.agents.is_none() || (place == new && inherits);
            if place != new && Some(place) != old && (takes_the_rest || !is_open) {
                continue;
            }
            let names: Vec<&str> = own().map(|agent| &*seating.agents[agent]).collect();
            if names.is_empty() && entry.name.is_none() {
                text = Written::read(&text)?.with_mind_key(place, "name", Some(&quoted(entry.title())));
            }
            let is_listed = names.is_empty() || !is_open || !takes_the_rest;
            text = Written::read(&text)?.with_agents(place, is_listed.then(|| list(&names)).as_deref());
        }
        self.files[0].text = text;
        // The searches that the user cancelled were the old mind's.
        self.inputs
            .retain(|input| !matches!(input.act, Act::CancelSearch(it) if team.contains(&(it as usize))));
        Ok(())
    }

    pub(crate) fn seating(&self) -> Result<Seating, Diagnostic> {
        let broken = || Diagnostic::in_call("`scenario.toml` has errors", "mend them before choosing a mind");
        let (text, diagnostics) = (&self.files.first().ok_or_else(broken)?.text, &mut Diagnostics::default());
        let manifest = Manifest::read(text, diagnostics).ok_or_else(broken)?;
        let mut agents = Vec::new();
        // The other worlds take one mind, whose sources are their rules.
        if manifest.minds.len() > 1 && manifest.minds.iter().any(|mind| mind.name.is_some()) {
            let world = Builder { manifest: &manifest, text, seed: manifest.seed, diagnostics }.build();
            agents = world.ok_or_else(broken)?.agents();
        }
        let minds = agents.iter().map(|agent| manifest.mind_of(agent)).collect();
        Ok(Seating { manifest, agents, minds })
    }
}

impl Seating {
    /// The agents who change their mind with this one.
    pub fn team(&self, agent: usize) -> Vec<usize> {
        let is_mate = |other: usize| !self.has_sides() && self.minds.get(agent) == Some(&self.minds[other]);
        (0..self.agents.len()).filter(|&other| other == agent || is_mate(other)).collect()
    }

    pub fn agents(&self) -> &[String] {
        &self.agents
    }

    /// A mind's name as the manifest spells it.
    pub fn title_of(&self, name: &str) -> Result<&str, Diagnostic> {
        Ok(self.manifest.minds[self.place_of(name)?].title())
    }

    fn has_sides(&self) -> bool {
        self.agents.len() == 2 && self.manifest.world.get_ref() != "city"
    }

    fn choices(&self) -> Vec<&str> {
        let titles = || self.manifest.minds.iter().filter(|_| !self.agents.is_empty()).map(MindEntry::title);
        let mut names = Vec::new();
        for name in USUAL.into_iter().filter(|&usual| titles().any(|it| it == usual)).chain(titles()) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        if names.len() > 1 { names } else { Vec::new() }
    }

    fn place_of(&self, name: &str) -> Result<usize, Diagnostic> {
        let choices = self.choices();
        if choices.is_empty() {
            let hint = "give two of its `[[minds]]` a `name`, and the spare one `agents = []`";
            return Err(Diagnostic::in_call("this scenario has no minds to choose from", hint));
        }
        let titles: Vec<&str> = self.manifest.minds.iter().map(MindEntry::title).collect();
        let refusal =
            || Diagnostic::in_call(format!("the scenario has no mind `{name}`"), suggest(name, choices));
        find(name, &titles).ok_or_else(refusal)
    }

    fn agent(&self, name: &str) -> Result<usize, Diagnostic> {
        let names: Vec<&str> = self.agents.iter().map(|agent| &**agent).collect();
        let found = find(name, &names);
        found.ok_or_else(|| {
            Diagnostic::in_call(format!("this world has no agent `{name}`"), suggest(name, names))
        })
    }
}

/// Failing the very name, only letters and digits count, in either case: an address loses spaces on its way.
fn find(name: &str, names: &[&str]) -> Option<usize> {
    fn letters(text: &str) -> impl Iterator<Item = u8> {
        text.bytes()
            .filter(|it| it.is_ascii_alphanumeric() || !it.is_ascii())
            .map(|it| it.to_ascii_lowercase())
    }
    let very = names.iter().position(|&each| each == name);
    very.or_else(|| names.iter().position(|each| letters(each).eq(letters(name))))
}
