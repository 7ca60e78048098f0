//! Sorts what a class hands in by student, as Moodle, Canvas or a plain folder lays it out.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Scenario;
use super::import::decode;
use super::link::Link;
use super::role::{Reading, Role, base_name};
use crate::source::{Diagnostic, Source};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Submission {
    pub name: String,
    /// Under their paths in the class's folder.
    pub files: Vec<Source>,
}

/// Stands for the content of a file that is not text. No decoded file has it.
const NOT_TEXT: &str = "\0";

/// A file that a student hands in. One that is not text keeps its name, so that its owner can be told.
pub fn handed_in(name: &str, bytes: &[u8]) -> Source {
    decode(name, bytes).unwrap_or_else(|_| Source::new(name, NOT_TEXT))
}

/// For a file that has been [handed in](handed_in).
pub fn refuse_binary(file: &Source) -> Result<(), Diagnostic> {
    if file.text != NOT_TEXT {
        return Ok(());
    }
    let is_zip = file.name.to_ascii_lowercase().ends_with(".zip");
    let hint = if is_zip { "unpack it first" } else { "hand in the sources themselves, as plain text" };
    Err(Diagnostic::in_call(format!("the file `{}` is not text", base_name(&file.name)), hint))
}

/// One for each folder, and for the loose files that have one owner. They come in the order of their names.
pub fn submissions(files: &[Source]) -> Vec<Submission> {
    let mut groups = std::collections::BTreeMap::<String, Vec<Source>>::new();
    for file in files.iter().filter(|file| !file.name.split('/').any(is_litter)) {
        let top = file.name.split('/').next().unwrap_or_default();
        let plain = || if top == file.name { owner(top) } else { top }.to_owned();
        groups.entry(enrolled(top).unwrap_or_else(plain)).or_default().push(file.clone());
    }
    groups.into_iter().map(|(name, files)| Submission { name, files }).collect()
}

/// What a Mac or a version control system leaves in a folder.
fn is_litter(part: &str) -> bool {
    part.starts_with('.') || part == "__MACOSX"
}

/// Moodle writes `Name_123_assignsubmission_file`, and Canvas `name_123_456_file` or `name_LATE_123_456_file`.
/// The number stays, since two students may have one name.
fn enrolled(path: &str) -> Option<String> {
    let parts: Vec<_> = path.split('_').filter(|part| *part != "LATE").collect();
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_tag =
        |part: &str| is_number(part) || ["assignsubmission", "link.html", "text.html"].contains(&part);
    let at = (1..parts.len().saturating_sub(1)).find(|&at| is_number(parts[at]) && is_tag(parts[at + 1]))?;
    Some(format!("{} {}", parts[..at].join(" "), parts[at]))
}

/// `ada.pddl` and `ada-goals.pddl` are both Ada's.
pub fn owner(file: &str) -> &str {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let stem = stem.strip_suffix(".planarium").unwrap_or(stem);
    let without = |part: &str| stem.strip_suffix(part)?.strip_suffix(['-', '_', '.', ' ']);
    ["goals", "domain", "problem"].into_iter().find_map(without).unwrap_or(stem)
}

impl Submission {
    /// The one in its scenario file, its link or its folder, with any hot edits as the files' texts. None if it
    /// holds only sources.
    pub(crate) fn scenario(&self) -> Option<Result<Scenario, Diagnostic>> {
        let linked = self
            .files
            .iter()
            .find_map(|file| link_in(&file.text).map(|it| Link::parse(&it)).or_else(|| Link::within(file)));
        let found = linked.map(|link| link.map(|link| link.scenario)).or_else(|| {
            let manifest = self.files.iter().find(|file| Reading::of(file).role == Role::Manifest)?;
            let folder = &manifest.name[..manifest.name.len() - base_name(&manifest.name).len()];
            let beside =
                |name: &str| self.files.iter().find(|file| file.name.strip_prefix(folder) == Some(name));
            Some(Ok(Scenario::from_manifest(manifest.clone(), |name| beside(name).cloned())))
        })?;
        Some(found.map(Scenario::into_last_edited))
    }
}

impl Scenario {
    /// With no inputs, and with each file as its last hot edit left it.
    pub(crate) fn into_last_edited(mut self) -> Self {
        for edit in self.inputs_in_order().iter().filter_map(|input| input.edit()) {
            self.files
                .iter_mut()
                .filter(|file| file.name == edit.name)
                .for_each(|file| file.clone_from(edit));
        }
        self.inputs.clear();
        self
    }
}

/// A course system wraps a link in HTML, and a student in a sentence. A source may cite one in a comment.
fn link_in(text: &str) -> Option<String> {
    let is_other = text.trim_start().starts_with(['{', ';', '('])
        || text.contains("<agent")
        || text.contains("format =");
    let rest = &text[text.find("#v=").filter(|_| !is_other)?..];
    let end = rest.find(|c: char| c.is_whitespace() || "\"'<>".contains(c)).unwrap_or(rest.len());
    Some(rest[..end].trim_end_matches(['.', ',', ')']).replace("&amp;", "&"))
}
