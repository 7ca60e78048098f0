//! Makes entries of what students hand in.

use planarium_base::Diagnostics;

use super::design::{Entry, Options};
use crate::document::Scenario;
use crate::document::link::Link;
use crate::document::manifest::{Manifest, MindEntry, Replan};
use crate::document::role::{Reading, Role, base_name};
use crate::source::{Diagnostic, Source};

/// Each of its minds, benched or not. None if its manifest is broken.
pub fn entries_of_scenario(scenario: &Scenario) -> Vec<Entry> {
    let minds = manifest_of(scenario).map(|manifest| manifest.minds).unwrap_or_default();
    minds.iter().map(|mind| entry_of(mind, scenario)).collect()
}

/// An entry for each folder, scenario file, link or SF-HRP file, and for each domain with the goals that
/// are named after it. The paths are those inside one folder. What makes no entry is refused by name.
pub fn entries_of_files(files: &[Source]) -> (Vec<Entry>, Vec<Diagnostic>) {
    let mut groups: Vec<(&str, Vec<&Source>)> = Vec::new();
    for file in files.iter().filter(|file| !file.name.split('/').any(is_litter)) {
        let name = file.name.split_once('/').map_or_else(|| owner(&file.name), |(folder, _)| folder);
        match groups.iter_mut().find(|(other, _)| *other == name) {
            Some((_, group)) => group.push(file),
            None => groups.push((name, vec![file])),
        }
    }
    groups.sort_by_key(|(name, _)| *name);
    let (mut entries, mut refusals) = (Vec::new(), Vec::new());
    for (name, group) in groups {
        match submitted(&group) {
            Ok(entry) => entries.push(Entry { name: name.into(), ..entry }),
            Err(why) => refusals
                .push(Diagnostic::in_call(format!("`{name}` makes no entry: {}", why.message), why.hint)),
        }
    }
    (entries, refusals)
}

/// What a Mac or a version control system leaves in a folder.
fn is_litter(part: &str) -> bool {
    part.starts_with('.') || part == "__MACOSX"
}

/// `ada.pddl` and `ada-goals.pddl` are both Ada's.
fn owner(file: &str) -> &str {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let stem = stem.strip_suffix(".planarium").unwrap_or(stem);
    stem.strip_suffix("goals").and_then(|name| name.strip_suffix(['-', '_', '.', ' '])).unwrap_or(stem)
}

fn submitted(files: &[&Source]) -> Result<Entry, Diagnostic> {
    if let Some(link) = files.iter().find_map(|file| Link::within(file)) {
        return champion(&link?.scenario);
    }
    let readings: Vec<_> = files.iter().map(|file| Reading::of(file)).collect();
    if let Some(Reading { source, .. }) = readings.iter().find(|each| each.role == Role::Manifest) {
        let folder = &source.name[..source.name.len() - base_name(&source.name).len()];
        let beside = |name: &str| files.iter().find(|file| file.name.strip_prefix(folder) == Some(name));
        let mut entry =
            champion(&Scenario::from_manifest((*source).clone(), |name| beside(name).copied().cloned()))?;
        entry.files.iter_mut().for_each(|file| file.name.insert_str(0, folder));
        return Ok(entry);
    }
    // A broken source may have no role, but its reader should still say what is wrong with it.
    let is_source = |each: &&Reading| {
        matches!(each.role, Role::Behaviour | Role::Domain | Role::Task | Role::Goals)
            || [".pddl", ".hddl", ".xml"].iter().any(|end| each.source.name.ends_with(end))
    };
    let files: Vec<_> = readings.iter().filter(is_source).map(|each| each.source.clone()).collect();
    if files.is_empty() {
        let hint = "hand in one SF-HRP file, a PDDL or HDDL domain and its goals, or a scenario or its link";
        return Err(Diagnostic::in_call("it holds no mind", hint));
    }
    Ok(Entry { files, ..Entry::default() })
}

/// Of the minds in play, the first that differs from the example's, or else the first.
fn champion(scenario: &Scenario) -> Result<Entry, Diagnostic> {
    let origin = scenario.origin.as_ref().and_then(|it| Scenario::revision(&it.id, Some(it.revision)).ok());
    let given = origin.as_ref().map(entries_of_scenario).unwrap_or_default();
    let minds = manifest_of(scenario).map(|manifest| manifest.minds).unwrap_or_default();
    let playing = minds.iter().filter(|mind| !mind.is_benched()).map(|mind| entry_of(mind, scenario));
    let none = || Diagnostic::in_call("its scenario has no mind in play", "open it, and mend its manifest");
    playing.min_by_key(|entry| given.contains(entry)).ok_or_else(none)
}

fn manifest_of(scenario: &Scenario) -> Option<Manifest> {
    Manifest::read(&scenario.files.first()?.text, &mut Diagnostics::default())
}

fn entry_of(mind: &MindEntry, scenario: &Scenario) -> Entry {
    let text = |value: &Option<toml::Spanned<String>>| value.as_ref().map(|it| it.get_ref().clone());
    let sources = mind.sources.get_ref().iter();
    let files: Vec<_> = sources
        .filter_map(|name| scenario.files.iter().find(|file| file.name == *name.get_ref()))
        .cloned()
        .collect();
    let unnamed = || files.first().map_or("mind", |file| owner(base_name(&file.name))).to_owned();
    let options = Options {
        search: text(&mind.search),
        heuristic: text(&mind.heuristic),
        weight: mind.weight.as_ref().map(|weight| *weight.get_ref()),
        think_every: mind.think_every.as_ref().map(|every| *every.get_ref()),
        replan: mind
            .replan
            .as_ref()
            .filter(|it| *it.get_ref() == Replan::OnChange)
            .map(|_| "on-change".into()),
    };
    Entry { name: text(&mind.name).unwrap_or_else(unnamed), files, options, ..Entry::default() }
}
