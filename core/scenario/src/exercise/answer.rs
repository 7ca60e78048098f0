//! Takes from a submission the parts that the sheet opens, and puts them in the lecturer's own copy.

use std::collections::BTreeSet;

use planarium_base::limits::ANSWER_BYTES;
use serde_json::Value;

use super::sheet::is_key;
use super::{Exercise, is_secret};
use crate::document::manifest::parse;
use crate::document::role::{Reading, Role, base_name};
use crate::document::submission::{Submission, refuse_binary};
use crate::document::toml_text::toml_lines;
use crate::document::{MANIFEST, Scenario};
use crate::source::{Diagnostic, Severity, Source, Sources};

impl Exercise {
    /// For [`Self::judge`]. An error says why nothing can be marked.
    pub fn answer(&self, submission: &Submission) -> Result<Scenario, Diagnostic> {
        let scenario = submission.scenario().transpose()?;
        let mut files = scenario.map_or_else(|| submission.files.clone(), |scenario| scenario.files);
        files.retain(|file| !is_secret(base_name(&file.name)));
        self.answer_of(&files)
    }

    /// Whether one of its own files has this name.
    pub fn has_file(&self, name: &str) -> bool {
        self.scenario.files.iter().any(|file| file.name.eq_ignore_ascii_case(name))
    }

    /// A warning, if more of its files are answers than the exercise has parts.
    pub fn rival_answers(&self, submission: &Submission) -> Option<Diagnostic> {
        let alone = |file: &Source| Submission { name: String::new(), files: vec![file.clone()] };
        let texts = |answer: Scenario| answer.files.into_iter().map(|file| file.text).collect::<Vec<_>>();
        let answers: BTreeSet<_> =
            submission.files.iter().filter_map(|file| self.answer(&alone(file)).ok()).map(texts).collect();
        (answers.len() > self.sheet.edit.len() + self.sheet.write.len()).then(|| {
            let (name, count) = (&submission.name, answers.len());
            let message = format!("`{name}` holds {count} different answers, and at most one is marked");
            let hint = format!("if it is a class's folder, name what is in it: `{name}/*`");
            Diagnostic { severity: Severity::Warning, ..Diagnostic::in_call(message, hint) }
        })
    }

    /// The answer in the student's own copy, as it stands in the page.
    pub fn own_answer(&self) -> Result<Scenario, Diagnostic> {
        self.answer_of(&self.scenario.clone().into_last_edited().files)
    }

    fn answer_of(&self, files: &[Source]) -> Result<Scenario, Diagnostic> {
        let mut answer = Scenario { inputs: Vec::new(), ..self.scenario.clone() };
        let parts = self.sheet.edit.iter().chain(&self.sheet.write).map(|part| part.get_ref().as_str());
        let (keys, names): (Vec<_>, Vec<_>) = parts.partition(|part| is_key(part));
        let (mut has_any, mut has_blank) = (false, false);
        for own in answer.files[1..].iter_mut().filter(|file| names.contains(&file.name.as_str())) {
            let theirs = counterpart(own, files, &self.scenario.files).map(admitted).transpose()?;
            if let Some(theirs) =
                theirs.filter(|it| Reading::of(it).role == Role::Task && Reading::of(own).role != Role::Task)
            {
                let message = format!("`{}` holds both a domain and a problem", base_name(&theirs.name));
                return Err(Diagnostic::in_call(message, "keep each in its own file"));
            }
            // The lecturer's own text of a file that is written from nothing is the solution.
            let is_given = self.sheet.edit.iter().any(|name| *name.get_ref() == own.name);
            own.text = theirs.map_or(if is_given { &own.text } else { "" }, |it| &it.text).to_owned();
            has_any |= theirs.is_some_and(|it| !it.text.trim().is_empty());
            has_blank |= theirs.is_some_and(|it| it.text.trim().is_empty());
        }
        let manifest = files.iter().find(|file| base_name(&file.name).ends_with(MANIFEST));
        if let Some(theirs) = manifest.filter(|_| !keys.is_empty()) {
            answer.files[0].text = amended(&answer.files[0], admitted(theirs)?, &keys)?;
            has_any = true;
        }
        if has_any {
            return Ok(answer);
        }
        files.iter().try_for_each(refuse_binary)?;
        let wanted = names.iter().copied().chain(keys.first().map(|_| MANIFEST));
        let hint = format!("it should hold `{}`", wanted.collect::<Vec<_>>().join("` and `"));
        let stray = files.iter().find(|file| !has_blank && !file.text.trim().is_empty());
        let message = stray.map_or("it is empty".into(), |file| {
            format!("the exercise does not ask for `{}`", base_name(&file.name))
        });
        Err(Diagnostic::in_call(message, hint))
    }
}

fn admitted(file: &Source) -> Result<&Source, Diagnostic> {
    refuse_binary(file)?;
    let refuse = || {
        Diagnostic::in_call(
            format!("the file `{}` is too large", base_name(&file.name)),
            format!("the most is {} KiB", ANSWER_BYTES >> 10),
        )
    };
    Some(file).filter(|file| file.text.len() <= ANSWER_BYTES).ok_or_else(refuse)
}

/// The file of that name, to which a course system may have added a prefix. Failing that, the only one of its kind
/// that is no other file of the exercise.
fn counterpart<'a>(own: &Source, files: &'a [Source], given: &[Source]) -> Option<&'a Source> {
    let is_called = |file: &Source, name: &str| {
        let prefix =
            base_name(&file.name).to_lowercase().strip_suffix(&name.to_lowercase()).map(String::from);
        prefix.is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('_'))
    };
    let extension = |file: &Source| file.name.rsplit('.').next().map(str::to_lowercase);
    let role = Reading::of(own).role;
    let is_like = |file: &&Source| {
        let is_free = given.iter().all(|other| !is_called(file, &other.name));
        let theirs = (file.text.len() <= ANSWER_BYTES)
            .then(|| Reading::of(file).role)
            .filter(|&it| it != Role::Unknown);
        let is_kin = theirs
            .filter(|_| role != Role::Unknown)
            .map_or(extension(file) == extension(own), |it| it == role);
        is_free && is_kin
    };
    files.iter().find(|file| is_called(file, &own.name)).or_else(|| {
        let mut alike = files.iter().filter(is_like);
        alike.next().filter(|_| alike.next().is_none())
    })
}

/// Our manifest with their values for these keys. If that is what they wrote, it is their own text, so that errors
/// point at lines that they know.
fn amended(ours: &Source, theirs: &Source, keys: &[&str]) -> Result<String, Diagnostic> {
    let read = |file: &Source| {
        let mut diagnostics = Default::default();
        let parsed: Option<Value> = parse(&file.text, &mut diagnostics);
        parsed.ok_or_else(|| Sources::new([file]).locate(diagnostics).remove(0))
    };
    let (mut merged, mut written) = (read(ours)?, read(theirs)?);
    for (table, key) in keys.iter().filter_map(|key| key.split_once('.')) {
        let value = section(&mut written, table).and_then(|it| it.get(key).cloned());
        match (section(&mut merged, table), value) {
            (Some(section), Some(value)) => section.insert(key.into(), value),
            (section, _) => section.and_then(|it| it.remove(key)),
        };
    }
    let unspared = |manifest: &Value| {
        let mut table = manifest.as_object().cloned().unwrap_or_default();
        table.remove("spare-sources");
        table
    };
    Ok(if unspared(&merged) == unspared(&written) {
        theirs.text.clone()
    } else {
        toml_lines(&unspared(&merged))
    })
}

/// The settings, or the first mind.
fn section<'a>(manifest: &'a mut Value, name: &str) -> Option<&'a mut serde_json::Map<String, Value>> {
    match manifest.as_object_mut()?.entry(name).or_insert_with(|| Value::Object(Default::default())) {
        Value::Array(tables) => tables.first_mut()?.as_object_mut(),
        table => table.as_object_mut(),
    }
}
