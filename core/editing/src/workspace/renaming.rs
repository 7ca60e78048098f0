//! A renaming across a scenario: in its sources, and then in the files that only mention their names.

use super::{File, Workspace, nameless};
use crate::lisp::{self, Kind, Renaming};
use crate::manifest::Manifest;
use crate::mentions::{self, SceneFile};
use crate::{Declined, FileChanges, Revision, sfhrp};

impl Workspace {
    pub fn rename(&self, name: &str, at: u32, typed: &str) -> Result<Revision, Declined> {
        let file = self.served(name)?.ok_or_else(nameless)?;
        let (first, manifest) = (&self.files[0], Manifest::read(&self.files[0].text));
        if file.is_xml() {
            let (own, element, id) = sfhrp::rename(name, &file.text, at, typed)?;
            // Any other character might need an escape, in TOML or in XML.
            let (new, is_plain) = (typed.trim(), |it: char| it.is_alphanumeric() || "-_. ".contains(it));
            let places = manifest.mentions_of_id(name, element, &id);
            if !places.is_empty() && !new.chars().all(is_plain) {
                return Err(Declined::new("the manifest has this id too", "use letters, digits and hyphens"));
            }
            let files = [Some(own), mentions::changes(&first.name, &first.text, places, new)];
            return Ok(Revision::renaming(files.into_iter().flatten().collect(), &id, new));
        }
        let (mut project, word) = self.word(file, at).ok_or_else(nameless)?;
        let sources = self.files.iter().filter(|file| manifest.sources().any(|it| it == file.name));
        let scene = sources.filter_map(|file| SceneFile::of(&file.name, &file.text)).next();
        project.teams = scene.as_ref().map(SceneFile::files).unwrap_or_default();
        let renaming = lisp::rename(&project, word, typed)?;
        let mut files = renaming.changes();
        files.extend(self.follow(&renaming, &manifest, scene)?);
        Ok(Revision::renaming(files, word.text(), &renaming.new))
    }

    /// The changes to the manifest, a scene file, scripts and plans.
    fn follow(
        &self,
        renaming: &Renaming,
        manifest: &Manifest,
        scene: Option<SceneFile>,
    ) -> Result<Vec<FileChanges>, Declined> {
        let teams = scene.as_ref().map(SceneFile::files).unwrap_or_default();
        let is_played = manifest.sources().chain(teams.iter().copied()).any(|it| renaming.changes_file(it));
        let scene = scene.filter(|_| is_played);
        if scene.is_some() {
            manifest.spare_scene_predicates(renaming)?;
            let is_foreign = |file: &&File| teams.contains(&&*file.name) && file.is_foreign();
            let has_it = |file: &&File| {
                mentions::words(&file.text, 0..file.text.len()).any(|word| renaming.is_old(&file.text[word]))
            };
            let is_shared = matches!(renaming.kind, Kind::Object | Kind::Predicate);
            if let Some(file) = self.files.iter().filter(is_foreign).find(has_it).filter(|_| is_shared) {
                let message = format!("`{}` has that name too, and cannot follow", file.name);
                return Err(Declined::new(message, "the teams would no longer share it"));
            }
        }
        let mut changes = Vec::new();
        for (index, File { name, text, .. }) in self.files.iter().enumerate() {
            let places = match &scene {
                _ if index == 0 => manifest.mentions(renaming, is_played),
                Some(scene) if scene.name == name => scene.mentions(renaming)?,
                Some(_) if name.ends_with(".script") || manifest.sources().any(|it| it == name) => {
                    mentions::in_plan(text, renaming)
                }
                _ if manifest.plays_plan(name) || name.ends_with(".plan") => {
                    // `p01.plan` is for `p01.pddl`, and any other plan for the problem that is played.
                    let problem =
                        self.files.iter().find(|file| stem(&file.name) == stem(name) && file.is_problem());
                    let problem = problem.filter(|_| renaming.kind == Kind::Object);
                    let is_reached = problem.map_or(is_played, |it| renaming.changes_file(&it.name));
                    if is_reached { mentions::in_plan(text, renaming) } else { continue }
                }
                _ => continue,
            };
            changes.extend(mentions::changes(name, text, places, &renaming.new));
        }
        Ok(changes)
    }
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
