//! Finds the tasks in a folder laid out as the planning competitions' are.

use std::fs;
use std::io::{Error, Result};
use std::path::{Path, PathBuf};

use crate::records::Track;

pub struct Task {
    pub set: String,
    pub name: String,
    pub domain: PathBuf,
    pub problem: PathBuf,
    pub tracks: &'static [Track],
}

pub fn find(root: &Path) -> Result<Vec<Task>> {
    let root = root.canonicalize().map_err(|error| Error::other(format!("{}: {error}", root.display())))?;
    let set = plain(root.file_name().unwrap_or_default().as_ref());
    let (mut folders, mut tasks) = (vec![root.clone()], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in folder.read_dir()? {
            let problem = entry?.path();
            if problem.is_dir() {
                folders.push(problem);
            } else if let Some(domain) = domain_of(&problem) {
                let name = plain(&problem.strip_prefix(&root).unwrap_or(&problem).with_extension(""));
                tasks.push(Task { set: set.clone(), name, tracks: tracks(&domain)?, domain, problem });
            }
        }
    }
    if tasks.is_empty() {
        return Err(Error::other(format!("{} has no problem with a domain beside it", root.display())));
    }
    tasks.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(tasks)
}

/// A problem `P` goes with `P-domain`, or else with the `domain` beside it. `P-problem` may go with `P`,
/// and `P-p` with `P-d`.
fn domain_of(problem: &Path) -> Option<PathBuf> {
    let extension = problem.extension()?.to_str().filter(|it| ["pddl", "hddl"].contains(it))?;
    let stem = problem.file_stem()?.to_str().filter(|it| !it.contains("domain"))?;
    let stems = [
        Some(format!("{stem}-domain")),
        stem.strip_suffix("-problem").map(String::from),
        stem.strip_suffix("-p").map(|it| format!("{it}-d")),
        Some("domain".into()),
    ];
    stems
        .iter()
        .flatten()
        .map(|it| problem.with_file_name(format!("{it}.{extension}")))
        .find(|it| it.exists())
}

fn tracks(domain: &Path) -> Result<&'static [Track]> {
    Ok(if domain.extension().is_some_and(|it| it == "hddl") {
        &[Track::Htn]
    } else if is_numeric(&String::from_utf8_lossy(&fs::read(domain)?)) {
        &[Track::Numeric]
    } else {
        &[Track::Satisficing, Track::Optimal, Track::Wasm]
    })
}

/// Whether an effect changes a number other than the plan's cost.
fn is_numeric(domain: &str) -> bool {
    let code = domain.lines().flat_map(|line| line.split(';').next()).collect::<Vec<_>>().join(" ");
    let code = code.to_lowercase().replace('(', " ( ").replace(')', " ) ");
    code.split_whitespace().collect::<Vec<_>>().windows(4).any(|words| {
        matches!(words, ["(", "increase" | "decrease" | "assign" | "scale-up" | "scale-down", "(", fluent]
            if *fluent != "total-cost")
    })
}

/// A name that is only text in a spreadsheet, in Markdown and in SVG.
fn plain(path: &Path) -> String {
    let keeps = |at, letter: char| letter.is_alphanumeric() || at > 0 && "-./".contains(letter);
    path.to_string_lossy().char_indices().map(|(at, it)| if keeps(at, it) { it } else { '_' }).collect()
}
