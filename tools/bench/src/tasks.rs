//! Finds the tasks in a folder laid out as the planning competitions' are.

use std::io::{Error, Result};
use std::path::{Path, PathBuf};

pub struct Task {
    pub name: String,
    pub domain: PathBuf,
    pub problem: PathBuf,
}

/// A problem `P` goes with `P-domain`, or else with the `domain` beside it. `P-problem` may go with `P`,
/// and `P-p` with `P-d`.
pub fn find(root: &Path, extension: &str) -> Result<Vec<Task>> {
    let (mut folders, mut tasks) = (vec![root.to_owned()], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in folder.read_dir()? {
            let path = entry?.path();
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|it| it == extension) && !stem.contains("domain") {
                let domains = [
                    Some(format!("{stem}-domain")),
                    stem.strip_suffix("-problem").map(String::from),
                    stem.strip_suffix("-p").map(|it| format!("{it}-d")),
                    Some("domain".into()),
                ];
                let mut domains = domains.iter().flatten().map(|it| folder.join(format!("{it}.{extension}")));
                let name = path.strip_prefix(root).unwrap_or(&path).with_extension("").display().to_string();
                tasks.extend(domains.find(|it| it.exists()).map(|domain| Task {
                    name,
                    domain,
                    problem: path,
                }));
            }
        }
    }
    if tasks.is_empty() {
        return Err(Error::other(format!(
            "{} has no problem with a domain.{extension} beside it",
            root.display()
        )));
    }
    tasks.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(tasks)
}
