//! Reads a tournament's file. `docs/tournaments.md` gives the format.

use planarium_base::Diagnostics;
use serde::Deserialize;
use toml::Spanned;

use super::design::{ARENAS, Design, Entry, Map, Options, Published};
use super::{Fault, entries_of_scenario};
use crate::document::Scenario;
use crate::document::manifest::{check_format, parse, span};
use crate::document::toml_text::{Table, toml_lines};
use crate::document::written::Written;
use crate::source::{Diagnostic, Source, Sources, respell, suggest};

macro_rules! preset {
    ($id:literal) => {
        ($id, include_str!(concat!(env!("EXAMPLES"), "/tournaments/", $id, ".toml")))
    };
}

const PRESETS: &[(&str, &str)] =
    &[preset!("spy-paper"), preset!("cover-paper"), preset!("spy-all"), preset!("cover-all")];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    #[serde(rename = "format")]
    _format: u32,
    title: Option<String>,
    #[serde(default)]
    summary: String,
    world: String,
    speeds: Option<Vec<u32>>,
    seeds: Option<u32>,
    first_seed: Option<u32>,
    #[serde(default)]
    same_seeds: bool,
    #[serde(default)]
    maps: Vec<MapTable>,
    #[serde(default)]
    entries: Vec<EntryTable>,
    #[serde(default)]
    published: Vec<Published>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MapTable {
    name: String,
    #[serde(default)]
    settings: Table,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct EntryTable {
    name: Spanned<String>,
    mind: Option<Spanned<String>>,
    sources: Option<Vec<Spanned<String>>>,
    search: Option<String>,
    heuristic: Option<String>,
    weight: Option<f64>,
    think_every: Option<u32>,
    replan: Option<String>,
    family: Option<String>,
    #[serde(default)]
    fixed: bool,
}

/// The bundled designs, each with its id.
pub fn presets() -> Vec<(&'static str, Design)> {
    let read = |&(id, _): &(&'static str, _)| {
        Some((id, Design::read(&Design::preset_file(id).ok()?, |_| None).ok()?))
    };
    PRESETS.iter().filter_map(read).collect()
}

impl Design {
    pub fn preset_file(id: &str) -> Result<Source, Diagnostic> {
        let found = PRESETS.iter().find(|(each, _)| *each == id);
        found.map(|(id, text)| Source::from_bytes(format!("{id}.toml"), text.as_bytes())).ok_or_else(|| {
            let hint = suggest(id, PRESETS.iter().map(|(id, _)| *id));
            Diagnostic::in_call(format!("there is no preset `{id}`"), hint)
        })
    }

    /// `fetch` gives the sources that the file names.
    pub fn read(
        file: &Source,
        mut fetch: impl FnMut(&str) -> Option<Source>,
    ) -> Result<Self, Vec<Diagnostic>> {
        let mut diagnostics = Diagnostics::default();
        let design =
            read(&file.text, &mut fetch, &mut diagnostics).filter(|_| diagnostics.error_count() == 0);
        design.ok_or_else(|| Sources::new([file]).locate(diagnostics))
    }

    /// The minds that come with its world, which an entry can call by name.
    pub fn bundled_entries(world: &str) -> Vec<Entry> {
        let example =
            ARENAS.iter().find(|(each, _)| *each == world).and_then(|(_, id)| Scenario::example(id).ok());
        example.as_ref().map(entries_of_scenario).unwrap_or_default()
    }
}

fn read(
    text: &str,
    fetch: &mut dyn FnMut(&str) -> Option<Source>,
    diagnostics: &mut Diagnostics,
) -> Option<Design> {
    check_format(text, "tournament", diagnostics)?;
    let file: File = parse(text, diagnostics)?;
    let bundled = Design::bundled_entries(&file.world);
    let map = |map: MapTable| Map { name: map.name, settings: toml_lines(&map.settings) };
    let mut maps: Vec<_> = file.maps.into_iter().map(map).collect();
    if maps.is_empty() {
        maps.push(Map { name: "default".into(), settings: String::new() });
    }
    Some(Design {
        title: file.title.unwrap_or_else(|| "Tournament".into()),
        summary: file.summary,
        world: file.world,
        maps,
        speeds: file.speeds.unwrap_or_else(|| vec![200_000]),
        seeds: file.seeds.unwrap_or(10),
        first_seed: file.first_seed.unwrap_or(1),
        same_seeds: file.same_seeds,
        entries: file.entries.into_iter().map(|table| table.entry(&bundled, fetch, diagnostics)).collect(),
        published: file.published,
    })
}

impl EntryTable {
    fn entry(
        self,
        bundled: &[Entry],
        fetch: &mut dyn FnMut(&str) -> Option<Source>,
        diagnostics: &mut Diagnostics,
    ) -> Entry {
        let Entry { mut files, mut options, .. } = Entry::default();
        match (&self.mind, &self.sources) {
            (Some(name), None) => {
                match bundled.iter().find(|it| it.name.eq_ignore_ascii_case(name.get_ref())) {
                    Some(mind) => (files, options) = (mind.files.clone(), mind.options.clone()),
                    // The world is at fault, and is reported.
                    None if bundled.is_empty() => {}
                    None => {
                        let hint = respell(name.get_ref(), bundled.iter().map(|mind| mind.name.as_str()));
                        diagnostics.error(
                            span(name.span()),
                            format!("this world has no mind `{name}`"),
                            hint,
                        );
                    }
                }
            }
            (None, Some(names)) => {
                for name in names {
                    let hint = "a source lies in or below the folder of the tournament's file";
                    match fetch(name.get_ref()) {
                        Some(source) => files.push(Source::new(name.get_ref(), source.text)),
                        None => {
                            diagnostics.error(span(name.span()), format!("there is no file `{name}`"), hint)
                        }
                    }
                }
            }
            _ => {
                let hint = "list its own `sources`, or name a bundled `mind`, but not both";
                diagnostics.error(span(self.name.span()), "this entry needs one mind", hint);
            }
        }
        // The heuristic and the weight of a bundled mind were chosen for its search.
        if self.search.is_some() {
            (options.heuristic, options.weight) = (None, None);
        }
        let options = Options {
            search: self.search.or(options.search),
            heuristic: self.heuristic.or(options.heuristic),
            weight: self.weight.or(options.weight),
            think_every: self.think_every.or(options.think_every),
            replan: self.replan.or(options.replan),
        };
        Entry { name: self.name.into_inner(), files, options, family: self.family, is_fixed: self.fixed }
    }
}

impl Fault {
    /// Its diagnostic, placed in the file that the design was read from unless it has a place in a source.
    pub fn placed_in(&self, file: &Source) -> Diagnostic {
        let place = || {
            let (written, key) = (Written::read(&file.text).ok()?, self.key.as_deref().unwrap_or_default());
            let (list, index) = match (self.entry, self.map) {
                (Some(index), _) => ("entries", index),
                (_, Some(index)) => ("maps", index),
                _ => return Some(written.get(key)?.span()),
            };
            let table = written.entry(list, index as usize)?.get_ref();
            let setting = table.get("settings").and_then(|settings| settings.get_ref().get(key));
            Some(setting.or(table.get(key)).or(table.get("name"))?.span())
        };
        let located = || place().map(|range| Sources::new([file]).location(span(range)));
        Diagnostic { location: self.diagnostic.location.clone().or_else(located), ..self.diagnostic.clone() }
    }
}
