//! Writes a game as a scenario.

use std::fmt::Write;

use super::design::{Entry, Map};
use crate::document::role::base_name;
use crate::document::toml_text::{list, quoted};
use crate::document::{MANIFEST, Scenario};
use crate::source::Source;

pub struct Staging<'a> {
    pub world: &'a str,
    pub map: &'a Map,
    pub seed: u32,
    pub speed: u32,
    /// Each with the name of its agent.
    pub players: Vec<(&'a str, &'a Entry)>,
}

impl Staging<'_> {
    /// The players' files follow the manifest in their own order, but one that both have stands once.
    pub fn scenario(&self, ticks: Option<u32>) -> Scenario {
        let Self { world, map, seed, speed, players } = self;
        let names: Vec<_> = players.iter().map(|(_, entry)| entry.name.as_str()).collect();
        let mut text = format!(
            "format = 1\ntitle = {}\nsummary = {}\nworld = {}\nseed = {seed}\n",
            quoted(&names.join(" against ")),
            quoted(&format!("A tournament's game: {}, at {speed} work units a tick.", map.name)),
            quoted(world),
        );
        ticks.inspect(|ticks| _ = writeln!(text, "ticks = {ticks}"));
        let _ = writeln!(text, "\n[settings]\n{}", map.settings.trim_end());
        let mut files = vec![Source::new(MANIFEST, "")];
        for (agent, entry) in players {
            let sources: Vec<_> = entry.files.iter().map(|file| admit(file, agent, &mut files)).collect();
            let sources: Vec<_> = sources.iter().map(String::as_str).collect();
            let _ = write!(
                text,
                "\n[[minds]]\nname = {}\nagents = {}\nsources = {}\n{}work-per-tick = {speed}\n",
                quoted(&entry.name),
                list(&[agent]),
                list(&sources),
                entry.options.lines(),
            );
        }
        files[0].text = text;
        Scenario { origin: None, files, inputs: Vec::new() }
    }
}

/// Gives the name under which the file is among the scenario's.
fn admit(file: &Source, agent: &str, files: &mut Vec<Source>) -> String {
    let mut name = base_name(&file.name).to_owned();
    while files.iter().any(|other| other.name == name && (other.text != file.text || name == MANIFEST)) {
        name = format!("{agent}-{name}");
    }
    if files.iter().all(|other| other.name != name) {
        files.push(Source::new(&name, &file.text));
    }
    name
}
