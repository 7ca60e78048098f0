//! `validate` and `check`.

use std::path::Path;

use planarium::internal::{Language, format_number};
use planarium::{Diagnostic, Source, Validation, Verdict};
use serde_json::json;

use crate::files::{self, Opened};
use crate::output::{Output, report};
use crate::{Exit, arguments};

/// All of them, or every reason why not.
pub fn read_all(paths: &[&Path]) -> (Vec<Source>, Vec<Diagnostic>) {
    let (mut sources, mut errors) = (Vec::new(), Vec::new());
    for path in paths {
        files::read(path).map_or_else(|error| errors.push(error), |source| sources.push(source));
    }
    (sources, errors)
}

/// Without a file for the problem, the domain's stands for both. It is read once, as it may be a pipe.
pub fn read_task(domain: &Path, problem: Option<&Path>, others: &[&Path]) -> (Vec<Source>, Vec<Diagnostic>) {
    let (mut sources, errors) = read_all(&[&[domain], problem.as_slice(), others].concat());
    if problem.is_none() && errors.is_empty() {
        sources.insert(1, sources[0].clone());
    }
    (sources, errors)
}

pub fn validate(arguments: &arguments::Validate, output: &mut Output) -> Exit {
    let (sources, errors) = read_task(&arguments.domain, arguments.problem.as_deref(), &[&arguments.plan]);
    let validation = match &sources[..] {
        [domain, problem, plan] => planarium::validate(domain, problem, plan),
        _ => Validation::error(errors),
    };
    report(&validation.diagnostics, &sources);
    let (exit, plain) = match validation.status {
        Verdict::Valid => {
            (Exit::Yes, format!("valid\n; cost = {}\n", format_number(validation.cost.unwrap_or_default())))
        }
        Verdict::Invalid => (Exit::No, "invalid\n".into()),
        Verdict::Error => (Exit::Error, String::new()),
        Verdict::GaveUp => (Exit::GaveUp, String::new()),
    };
    output.result(&validation, plain);
    exit
}

pub fn check(arguments: &arguments::Check, output: &mut Output) -> Exit {
    let (mut loose, mut all) = (Vec::new(), Vec::new());
    let mut add = |(sources, diagnostics): (Vec<Source>, Vec<Diagnostic>)| {
        report(&diagnostics, &sources);
        all.extend(diagnostics);
    };
    for path in &arguments.files {
        let checked = files::read_file_or_folder(path).and_then(|(source, path)| {
            if ![Language::Manifest, Language::Scene].contains(&source.language()) {
                loose.push(source);
                return Ok(Default::default());
            }
            let opened = Opened::from_manifest(source, &path)?;
            Ok(opened.rename(planarium::check(opened.scenario.files())))
        });
        add(checked.unwrap_or_else(|error| (Vec::new(), vec![error])));
    }
    let diagnostics = planarium::check(&loose);
    add((loose, diagnostics));

    let has_errors = all.iter().any(Diagnostic::is_error);
    output.result(&json!({ "status": if has_errors { "error" } else { "ok" }, "diagnostics": all }), "");
    if has_errors { Exit::Error } else { Exit::Yes }
}
