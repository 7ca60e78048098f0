//! Reads an exercise's sheet and its hidden checks.

use planarium_base::{Diagnostics, SourceId, Span};
use serde::Deserialize;
use toml::Spanned;

use super::check::{CheckTable, read_checks};
use super::{Exercise, SECRET, SECRET_CHECKS, SHEET, is_secret};
use crate::document::manifest::{check_format, parse, span};
use crate::document::{MANIFEST, Scenario};
use crate::source::{Diagnostic, Source, Sources, respell};

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    #[serde(rename = "format")]
    _format: u32,
    pub brief: String,
    pub hints: Vec<String>,
    pub edit: Vec<Spanned<String>>,
    pub write: Vec<Spanned<String>>,
    pub names: Vec<String>,
    checks: Vec<CheckTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HiddenChecks {
    #[serde(default)]
    checks: Vec<CheckTable>,
}

impl Exercise {
    pub fn read(scenario: &Scenario) -> Result<Self, Vec<Diagnostic>> {
        let file = |name| scenario.files.iter().skip(1).find(|file| file.name == name);
        let hint = format!("it needs a file `{SHEET}`, which its manifest lists among the `spare-sources`");
        let sheet =
            file(SHEET).ok_or_else(|| vec![Diagnostic::in_call("this scenario is no exercise", hint)])?;
        let (sheet, mut checks) = within(sheet, |text, diagnostics| {
            check_format(text, "exercise", diagnostics)?;
            let mut sheet: Sheet = parse(text, diagnostics)?;
            sheet.review(scenario, diagnostics);
            let checks = read_checks(std::mem::take(&mut sheet.checks), false, scenario, diagnostics);
            Some((sheet, checks))
        })?;
        if let Some(hidden) = file(SECRET_CHECKS) {
            checks.extend(within(hidden, |text, diagnostics| {
                Some(read_checks(
                    parse::<HiddenChecks>(text, diagnostics)?.checks,
                    true,
                    scenario,
                    diagnostics,
                ))
            })?);
        }
        let written = scenario.written().map_err(|error| vec![error])?;
        if let Some(name) = written.sources().into_iter().find(|name| is_secret(name)) {
            let hint = "choose a file that they do get, under Problem or in the mind's `sources`";
            return Err(vec![Diagnostic::in_call(
                format!("`{name}` is being played, and students do not get it"),
                hint,
            )]);
        }
        Ok(Self { scenario: scenario.clone(), sheet, checks })
    }
}

/// Reads one file, and places its errors there.
fn within<T>(
    file: &Source,
    read: impl FnOnce(&str, &mut Diagnostics) -> Option<T>,
) -> Result<T, Vec<Diagnostic>> {
    let mut diagnostics = Diagnostics::default();
    let read = read(&file.text, &mut diagnostics).filter(|_| diagnostics.error_count() == 0);
    read.ok_or_else(|| Sources::new([file]).locate(diagnostics))
}

/// Whether an item of `edit` is a key of the manifest, and not a file.
pub fn is_key(part: &str) -> bool {
    part.starts_with("settings.") || part.starts_with("minds.")
}

impl Sheet {
    fn review(&self, scenario: &Scenario, diagnostics: &mut Diagnostics) {
        if self.edit.is_empty() && self.write.is_empty() {
            let hint = "list the files that they change under `edit`, or under `write` if they start empty";
            diagnostics.error(Span::new(SourceId(0), 0, 0), "students have nothing to do", hint);
        }
        for part in self.edit.iter().filter(|part| !is_key(part.get_ref())).chain(&self.write) {
            if [MANIFEST, SHEET].contains(&part.get_ref().as_str()) {
                let hint = "that would let them change the problem or the checks; open one key, as in `settings.bindings`";
                diagnostics.error(span(part.span()), "students cannot be given this file", hint);
            } else {
                find_file(part, false, scenario, diagnostics);
            }
        }
    }
}

pub fn find_file(
    name: &Spanned<String>,
    may_be_secret: bool,
    scenario: &Scenario,
    diagnostics: &mut Diagnostics,
) {
    let names = || scenario.files.iter().skip(1).map(|file| file.name.as_str());
    if is_secret(name.get_ref()) && !may_be_secret {
        let hint = format!("only `{SECRET_CHECKS}` may name a file that starts with `{SECRET}`");
        diagnostics.error(span(name.span()), "students would not get this file", hint);
    } else if names().all(|each| each != name.get_ref()) {
        diagnostics.error(
            span(name.span()),
            format!("there is no file `{name}`"),
            respell(name.get_ref(), names()),
        );
    }
}
