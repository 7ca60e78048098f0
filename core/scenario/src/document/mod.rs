//! A scenario as users store and share it: texts, and a log of what the user did.

mod amendment;
pub(crate) mod arrangement;
mod bench;
mod choosing;
mod direction;
pub(crate) mod examples;
pub(crate) mod house;
pub(crate) mod house_editing;
pub(crate) mod import;
pub(crate) mod link;
pub(crate) mod manifest;
pub(crate) mod minds;
pub(crate) mod plans;
pub(crate) mod role;
mod starter;
pub(crate) mod stops;
pub(crate) mod submission;
pub(crate) mod switch;
pub(crate) mod toml_text;
pub(crate) mod written;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::controllers::executor::guide::Steer;
use crate::source::{Diagnostic, Language, Source, suggest};

pub(crate) const MANIFEST: &str = "scenario.toml";

/// All that determines a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Scenario {
    #[doc(hidden)]
    pub origin: Option<Origin>,
    /// The manifest, then the sources that it names.
    #[doc(hidden)]
    pub files: Vec<Source>,
    /// In the order of their ticks.
    #[doc(hidden)]
    pub inputs: Vec<Input>,
}

/// The bundled example that a scenario was made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Origin {
    pub id: String,
    pub revision: u32,
}

/// Something that the user did while looking at a tick. It takes effect in the next, except an edit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Input {
    pub tick: u32,
    pub act: Act,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// One of the world's own inputs. Any other value does nothing.
    World(#[ts(type = "unknown")] serde_json::Value),
    /// This agent drops its search, and leaves that goal alone.
    CancelSearch(u32),
    /// In the world `problem`: the user picks the agent's steps, or leaves that to the planner again.
    Steer(Steer),
    /// A hot edit: this text takes over from an SF-HRP file, in the decision of this very tick.
    /// One that does not check changes nothing.
    Edit(Source),
}

impl Input {
    pub(crate) fn edit(&self) -> Option<&Source> {
        if let Act::Edit(source) = &self.act { Some(source) } else { None }
    }
}

impl Scenario {
    /// A manifest and the sources that it names, which `read` fetches. One that it cannot fetch is
    /// reported when the scenario is run.
    pub fn from_manifest(manifest: Source, mut read: impl FnMut(&str) -> Option<Source>) -> Self {
        let (mut files, mut names) = (vec![], manifest::source_names(&manifest.text));
        let (named, mut next) = (names.len(), 0);
        while let Some(name) = names.get(next).cloned() {
            next += 1;
            let is_new = !files.iter().any(|file: &Source| file.name == name);
            let Some(source) = is_new.then(|| read(&name)).flatten() else { continue };
            if next <= named && source.language() == Language::Scene {
                names.extend(crate::scene::file::file_names(&source.text));
            }
            files.push(Source::new(name, source.text));
        }
        files.insert(0, manifest);
        Self { origin: None, files, inputs: Vec::new() }
    }

    /// A scene file, and the files that it names.
    #[doc(hidden)]
    pub fn from_scene(scene: Source, mut read: impl FnMut(&str) -> Option<Source>) -> Self {
        let name = serde_json::Value::from(role::base_name(&scene.name));
        let manifest = format!("format = 1\nworld = \"scene\"\n\n[[minds]]\nsources = [{name}]\n");
        Self::from_manifest(Source::new(MANIFEST, manifest), |each| {
            if name == each { Some(scene.clone()) } else { read(each) }
        })
    }

    pub fn files(&self) -> &[Source] {
        &self.files
    }

    /// A link may hold them in any order.
    #[doc(hidden)]
    pub fn inputs_in_order(&self) -> Vec<Input> {
        let mut inputs = self.inputs.clone();
        inputs.sort_by_key(|input| input.tick);
        inputs
    }

    /// Gives a file another text. `name` is the file's name, with or without its extension.
    pub fn replace(&mut self, name: &str, text: &str) -> Result<(), Diagnostic> {
        let index = self.position_of(name)?;
        self.files[index].text = text.into();
        Ok(())
    }

    #[doc(hidden)]
    pub fn position_of(&self, name: &str) -> Result<usize, Diagnostic> {
        let names = || self.files.iter().map(|file| file.name.as_str());
        let has_stem = |each: &str| each.rsplit_once('.').is_some_and(|(stem, _)| stem == name);
        let found = names().position(|each| each == name).or_else(|| names().position(has_stem));
        // One that was read from a folder goes by its path, or by any name.
        let found = found.or_else(|| names().position(|_| ["scenario", MANIFEST].contains(&name)));
        found.ok_or_else(|| {
            Diagnostic::in_call(format!("the scenario has no source `{name}`"), suggest(name, names()))
        })
    }
}
