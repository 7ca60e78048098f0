//! `solve`, `validate` and `check`.

use std::path::Path;
use std::time::Instant;

use planarium::internal::Language;
use planarium::{Diagnostic, Solution, SolveOptions, Source, Status, Validation, Verdict};
use serde_json::json;

use crate::files::{self, Opened};
use crate::output::{Output, remark, report};
use crate::{Exit, arguments};

/// All of them, or every reason why not.
fn read_all(paths: &[&Path]) -> (Vec<Source>, Vec<Diagnostic>) {
    let (mut sources, mut errors) = (Vec::new(), Vec::new());
    for path in paths {
        files::read(path).map_or_else(|error| errors.push(error), |source| sources.push(source));
    }
    (sources, errors)
}

/// Without a file for the problem, the domain's stands for both. It is read once, as it may be a pipe.
fn read_task(domain: &Path, problem: Option<&Path>, others: &[&Path]) -> (Vec<Source>, Vec<Diagnostic>) {
    let (mut sources, errors) = read_all(&[&[domain], problem.as_slice(), others].concat());
    if problem.is_none() && errors.is_empty() {
        sources.insert(1, sources[0].clone());
    }
    (sources, errors)
}

pub fn solve(arguments: arguments::Solve, output: &mut Output) -> Exit {
    #[expect(clippy::disallowed_methods, reason = "the host owns time")]
    let start = Instant::now();
    let keep_going = || arguments.time_limit.is_none_or(|limit| start.elapsed() < limit);
    let mut options = SolveOptions::default();
    (options.optimal, options.search, options.heuristic) =
        (arguments.optimal, arguments.search, arguments.heuristic);

    let (sources, errors) = read_task(&arguments.domain, arguments.problem.as_deref(), &[]);
    let solution = match &sources[..] {
        [domain, problem] => planarium::solve(domain, problem, &options, keep_going),
        _ => Solution::error(errors),
    };
    report(&solution.diagnostics, &sources);
    output.result(&solution, solution.text.as_deref().unwrap_or_default());
    let reason = solution.reason.unwrap_or_default();
    match solution.status {
        Status::Solved => Exit::Yes,
        Status::Error => Exit::Error,
        Status::Unsolvable => {
            remark(format_args!("No plan exists: {reason}."));
            Exit::No
        }
        Status::GaveUp => {
            remark(format_args!("Gave up: {reason}. A plan may still exist."));
            Exit::GaveUp
        }
    }
}

pub fn validate(arguments: &arguments::Validate, output: &mut Output) -> Exit {
    let (sources, errors) = read_task(&arguments.domain, arguments.problem.as_deref(), &[&arguments.plan]);
    let validation = match &sources[..] {
        [domain, problem, plan] => planarium::validate(domain, problem, plan),
        _ => Validation::error(errors),
    };
    report(&validation.diagnostics, &sources);
    let (exit, plain) = match validation.status {
        Verdict::Valid => (Exit::Yes, format!("valid\n; cost = {}\n", validation.cost.unwrap_or_default())),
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
            if source.language() != Language::Manifest {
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
