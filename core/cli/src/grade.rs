//! `grade`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::Args;
use planarium::Diagnostic;
use planarium::internal::{Exercise, ExerciseOutline, Link, Marks, exercises, marks_csv, portable};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use serde_json::json;

use crate::arguments::Choice;
use crate::files::Opened;
use crate::gathering::gather;
use crate::output::{Output, printable, remark, report};
use crate::{Exit, cores};

#[derive(Args)]
pub struct Arguments {
    /// The lecturer's copy: a folder, a scenario file or a link, or a bundled exercise's id
    exercise: String,
    /// The class's folder, or each student's file, folder or link
    #[arg(value_name = "SUBMISSION", required_unless_present_any = ["solution", "handout"])]
    submissions: Vec<String>,
    /// Mark the exercise's own solution too
    #[arg(long)]
    solution: bool,
    /// Mark nothing, and print the link to give to students
    #[arg(long, conflicts_with_all = ["submissions", "solution", "feedback"])]
    handout: bool,
    /// Write a page of feedback for each student into this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
    /// The playground that links lead to
    #[arg(long, value_name = "ADDRESS", default_value = "http://127.0.0.1:5173/")]
    site: String,
}

pub fn grade(arguments: &Arguments, output: &mut Output) -> Exit {
    let graded = open(&arguments.exercise).map_err(|error| (Vec::new(), vec![error])).and_then(|opened| {
        let exercise = Exercise::read(&opened.scenario).map_err(|errors| opened.rename(errors))?;
        let done = if arguments.handout {
            hand_out(&exercise, arguments, output)
        } else {
            mark(&exercise, arguments, output)
        };
        done.map_err(|error| (Vec::new(), vec![error]))
    });
    graded.unwrap_or_else(|(sources, diagnostics)| {
        report(&diagnostics, &sources);
        output.result(&json!({ "status": "error", "diagnostics": diagnostics }), "");
        Exit::Error
    })
}

fn open(name: &str) -> Result<Opened, Diagnostic> {
    let mut bundled = exercises();
    if Path::new(name).exists() || name.contains(['/', '\\', '.', '#', '=']) {
        return crate::run::open(&Choice { scenario: name.into(), ..Choice::default() })
            .map(|(opened, _)| opened);
    }
    let found = bundled.iter().position(|(id, _)| *id == name).ok_or_else(|| {
        let ids: Vec<_> = bundled.iter().map(|(id, _)| *id).collect();
        Diagnostic::in_call(
            format!("there is no exercise `{name}`"),
            format!("choose from `{}`", ids.join("`, `")),
        )
    })?;
    Ok(Opened::new(bundled.swap_remove(found).1))
}

fn hand_out(exercise: &Exercise, arguments: &Arguments, output: &mut Output) -> Result<Exit, Diagnostic> {
    let link = format!("{}#{}", arguments.site, Link::new(exercise.handout()).to_fragment()?);
    output.result(&json!({ "status": "ok", "link": link, "diagnostics": [] }), format_args!("{link}\n"));
    Ok(Exit::Yes)
}

fn mark(exercise: &Exercise, arguments: &Arguments, output: &mut Output) -> Result<Exit, Diagnostic> {
    let mut handed_in = gather(&arguments.submissions, |name| exercise.has_file(name))?;
    let warnings: Vec<_> = handed_in.iter().filter_map(|each| exercise.rival_answers(each)).collect();
    report(&warnings, &[]);
    handed_in.extend(arguments.solution.then(|| exercise.solution()));
    let (outline, bar) = (exercise.outline(), cores::progress("submissions", 0, handed_in.len()));
    let mark = |submission| {
        let marks = exercise.mark(submission);
        bar.inc(1);
        marks
    };
    let class: Vec<_> = cores::pool(None)?.install(|| handed_in.par_iter().map(mark).collect());
    drop(bar);
    if let Some(folder) = &arguments.feedback {
        write_feedback(folder, &outline, &class, &arguments.site)?;
    }
    // Someone who checks their own work has no spreadsheet open.
    if let ([only], false) = (&class[..], output.is_json) {
        for check in &only.checks {
            let verdict = if check.passed { "passed" } else { "FAILED" };
            remark(printable(&format!("{verdict}  {}: {}", check.title, check.sentence)));
        }
    }
    let is_passed = class.iter().all(Marks::is_perfect);
    let status = if is_passed { "passed" } else { "failed" };
    let result = json!({ "status": status, "points": outline.points(), "submissions": class, "diagnostics": warnings });
    output.result(&result, marks_csv(&outline, &class, &arguments.site));
    Ok(if is_passed { Exit::Yes } else { Exit::No })
}

fn write_feedback(
    folder: &Path,
    outline: &ExerciseOutline,
    class: &[Marks],
    site: &str,
) -> Result<(), Diagnostic> {
    let refuse = |error: std::io::Error| {
        Diagnostic::in_call(format!("cannot write in `{}`", folder.display()), error.to_string())
    };
    std::fs::create_dir_all(folder).map_err(refuse)?;
    let mut taken = BTreeSet::new();
    for marks in class {
        let mut name: String = portable(&marks.student).chars().take(60).collect();
        while !taken.insert(name.to_lowercase()) {
            name.push('_');
        }
        std::fs::write(folder.join(name + ".html"), marks.feedback(outline, site)).map_err(refuse)?;
    }
    Ok(())
}
