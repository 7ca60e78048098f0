//! Finds what is wrong with a design, before the first game.

use planarium_base::limits::{ENTRIES, GAMES, WORK_PER_TICK};
use serde::Serialize;
use ts_rs::TS;

use super::Tournament;
use super::design::{ARENAS, Design, Entry, Map};
use super::schedule::Schedule;
use super::staging::Staging;
use crate::document::Scenario;
use crate::run::check_scenario;
use crate::run::setup::Setup;
use crate::source::{Diagnostic, suggest};

/// A diagnostic, and the part of the design that it is about.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ArenaFault")]
pub struct Fault {
    pub entry: Option<u32>,
    pub map: Option<u32>,
    /// Of a tournament's file: in that entry or map, or else at the top.
    pub key: Option<String>,
    /// Its location, if it has one, is in one of the entry's files.
    pub diagnostic: Diagnostic,
}

impl Fault {
    fn of_key(key: &str, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { entry: None, map: None, key: Some(key.into()), diagnostic: Diagnostic::in_call(message, hint) }
    }

    /// The manifest of a game is nothing that the user wrote, so only the key at fault is kept of a place in it.
    fn in_game(mut diagnostic: Diagnostic, game: &Scenario) -> Self {
        let manifest = &game.files[0];
        let place = diagnostic.location.take_if(|place| place.file == manifest.name);
        let line = place.and_then(|place| manifest.text.lines().nth(place.line as usize - 1));
        let key = line.and_then(|line| line.split_once('=')).map(|(key, _)| key.trim().into());
        Self { entry: None, map: None, key, diagnostic }
    }
}

impl Tournament {
    /// Fails with the errors and any warnings.
    pub fn new(design: Design) -> Result<Self, Vec<Fault>> {
        let mut tournament = Self::trusting_entries(design)?;
        let (design, mut faults) = (&tournament.design, Vec::new());
        for (index, entry) in (0..).zip(&design.entries) {
            let found = entry_faults(entry, design, &tournament.sides[0]);
            faults.extend(found.into_iter().map(|fault| Fault { entry: Some(index), ..fault }));
        }
        if faults.iter().any(|fault| fault.diagnostic.is_error()) {
            return Err(faults);
        }
        tournament.warnings = faults;
        Ok(tournament)
    }

    /// What [`Self::new`] would find in this entry's sources, were it one of the design's.
    pub fn faults_of(&self, entry: &Entry) -> Vec<Fault> {
        entry_faults(entry, &self.design, &self.sides[0])
    }

    /// For a design that [`Self::new`] has passed elsewhere. It does not read the entries' sources.
    pub fn trusting_entries(design: Design) -> Result<Self, Vec<Fault>> {
        let mut faults = outline_faults(&design);
        if !faults.is_empty() {
            return Err(faults);
        }
        let mut sides = None;
        for (index, map) in (0..).zip(&design.maps) {
            let game = rehearsal(&design, map, Vec::new());
            match Setup::new(&game, None) {
                Ok(Setup { simulation, .. }) => {
                    sides = Some([0, 1].map(|side| simulation.names[side].clone()))
                }
                Err(found) => faults.extend(found.into_iter().map(|mut diagnostic| {
                    diagnostic.message = format!("in the map `{}`, {}", map.name, diagnostic.message);
                    Fault { map: Some(index), ..Fault::in_game(diagnostic, &game) }
                })),
            }
        }
        match sides.filter(|_| faults.is_empty()) {
            Some(sides) => Ok(Self { schedule: Schedule::of(&design), design, sides, warnings: Vec::new() }),
            None => Err(faults),
        }
    }
}

fn rehearsal(design: &Design, map: &Map, players: Vec<(&str, &Entry)>) -> Scenario {
    Staging { world: &design.world, map, seed: design.first_seed, speed: design.speeds[0], players }
        .scenario(None)
}

/// A map decides what objects there are, so an entry is tried on each until one has an error.
fn entry_faults(entry: &Entry, design: &Design, agent: &str) -> Vec<Fault> {
    let mut faults = Vec::new();
    for map in &design.maps {
        let game = rehearsal(design, map, vec![(agent, entry)]);
        let found = check_scenario(&game).into_iter().map(|diagnostic| {
            let mut fault = Fault::in_game(diagnostic, &game);
            let Diagnostic { location, message, .. } = &mut fault.diagnostic;
            match location {
                Some(place) => {
                    let text = game.files.iter().find(|file| file.name == place.file).map(|file| &file.text);
                    let own = entry.files.iter().find(|file| Some(&file.text) == text);
                    own.inspect(|file| place.file.clone_from(&file.name));
                }
                None => *message = format!("in the entry `{}`, {message}", entry.name),
            }
            fault
        });
        faults = found.collect();
        if faults.iter().any(|fault| fault.diagnostic.is_error()) {
            break;
        }
    }
    faults
}

fn outline_faults(design: &Design) -> Vec<Fault> {
    let Design { world, maps, speeds, seeds, entries, .. } = design;
    let mut faults = Vec::new();
    let mut require = |holds: bool, key, message: &str, hint: &str| {
        faults.extend((!holds).then(|| Fault::of_key(key, message, hint)));
    };
    let worlds = ARENAS.map(|(world, _)| world);
    let message = format!("there is no world `{world}` with two sides");
    require(worlds.contains(&world.as_str()), "world", &message, &suggest(world, worlds));
    require(!maps.is_empty(), "maps", "this tournament has no maps", "give it at least one");
    require(*seeds > 0, "seeds", "`seeds` is out of range", "it must be at least 1");
    let hint = format!("list work units a tick, each from 1 to {WORK_PER_TICK} and each once");
    let is_sound = speeds.iter().all(|speed| (1..=WORK_PER_TICK).contains(speed));
    let is_sound = is_sound && !speeds.is_empty() && repeats(speeds.iter()).is_empty();
    require(is_sound, "speeds", "these speeds cannot be played", &hint);
    if entries.len() > ENTRIES {
        require(false, "entries", "this tournament has too many entries", &format!("the most is {ENTRIES}"));
        return faults;
    }
    let hint =
        "it takes two of different families, and if any is fixed, one that is fixed and one that is not";
    require(design.pairs().next().is_some(), "entries", "no two entries meet", hint);
    let message = format!("this tournament has {} games", design.count());
    let hint = format!("the most is {GAMES}: take fewer seeds, or fix a few entries to make a leaderboard");
    require(design.count() <= GAMES, "seeds", &message, &hint);

    let twin = |what, name| Fault::of_key("name", format!("two {what} are called `{name}`"), "rename one");
    for at in repeats(maps.iter().map(|map| &map.name)) {
        faults.push(Fault { map: Some(at), ..twin("maps", &maps[at as usize].name) });
    }
    for at in repeats(entries.iter().map(|entry| entry.name.to_lowercase())) {
        faults.push(Fault { entry: Some(at), ..twin("entries", &entries[at as usize].name) });
    }
    faults
}

/// The places of the items that equal an earlier one.
fn repeats<T: Ord>(items: impl Iterator<Item = T>) -> Vec<u32> {
    let mut seen = std::collections::BTreeSet::new();
    (0..).zip(items).filter_map(|(at, item)| (!seen.insert(item)).then_some(at)).collect()
}
