//! Makes entries of what students hand in.

use planarium_base::Diagnostics;

use super::design::{Entry, Options};
use crate::document::Scenario;
use crate::document::manifest::{Manifest, MindEntry, Replan};
use crate::document::role::{Reading, Role, base_name};
use crate::document::submission::{Submission, owner, refuse_binary, submissions};
use crate::source::{Diagnostic, Source};

/// Each of its minds, benched or not. None if its manifest is broken.
pub fn entries_of_scenario(scenario: &Scenario) -> Vec<Entry> {
    let minds = manifest_of(scenario).map(|manifest| manifest.minds).unwrap_or_default();
    minds.iter().map(|mind| entry_of(mind, scenario)).collect()
}

/// An entry for each student, whose paths are those inside one folder. What makes no entry is refused by name.
pub fn entries_of_files(files: &[Source]) -> (Vec<Entry>, Vec<Diagnostic>) {
    let (mut entries, mut refusals) = (Vec::new(), Vec::new());
    for submission in submissions(files) {
        let name = submission.name.clone();
        match submitted(&submission) {
            Ok(entry) => entries.push(Entry { name, ..entry }),
            Err(why) => refusals
                .push(Diagnostic::in_call(format!("`{name}` makes no entry: {}", why.message), why.hint)),
        }
    }
    (entries, refusals)
}

fn submitted(submission: &Submission) -> Result<Entry, Diagnostic> {
    if let Some(scenario) = submission.scenario() {
        let mut entry = champion(&scenario?)?;
        // A whole class has the same names for its files, and an error should say whose it is in.
        entry.files.iter_mut().for_each(|file| file.name = format!("{}/{}", submission.name, file.name));
        return Ok(entry);
    }
    let readings: Vec<_> = submission.files.iter().map(Reading::of).collect();
    // A broken source may have no role, but its reader should still say what is wrong with it.
    let is_source = |each: &&Reading| {
        matches!(each.role, Role::Behaviour | Role::Domain | Role::Task | Role::Goals)
            || [".pddl", ".hddl", ".xml"].iter().any(|end| each.source.name.ends_with(end))
    };
    let files: Vec<_> = readings.iter().filter(is_source).map(|each| each.source.clone()).collect();
    files.iter().try_for_each(refuse_binary)?;
    if files.is_empty() {
        submission.files.iter().try_for_each(refuse_binary)?;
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

pub fn entry_of(mind: &MindEntry, scenario: &Scenario) -> Entry {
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
