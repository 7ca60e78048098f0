//! Tells from the arguments of `grade` which files are whose.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use planarium::internal::{Submission, submissions};
use planarium::{Diagnostic, Source};

use crate::class;

/// A folder is one student's if a file in it has a name that `is_given` in the exercise.
pub fn gather(arguments: &[String], is_given: impl Fn(&str) -> bool) -> Result<Vec<Submission>, Diagnostic> {
    let (links, paths): (Vec<_>, Vec<_>) =
        arguments.iter().partition(|it| it.contains('#') && !Path::new(it).exists());
    let paths = paths.into_iter().map(|path| whole(path)).collect::<Result<Vec<_>, _>>()?;
    let mut folders = BTreeMap::<&Path, Vec<Source>>::new();
    for path in &paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        folders.entry(path.parent().unwrap_or(path)).or_default().extend(class::read(path, &name));
    }
    let is_students = |files: &[Source]| files.iter().any(|file| is_given(&file.name));
    if let [lone] = &paths[..]
        && lone.is_dir()
        && !lone.to_string_lossy().contains("_assignsubmission")
    {
        let files = class::read_folder(lone)?;
        if !is_students(&files) && !submissions(&files).is_empty() {
            folders = [(&**lone, files)].into();
        }
    }
    let holds_all = |root: &&Path| folders.keys().all(|folder| folder.starts_with(root));
    let root = folders.keys().next().and_then(|first| first.ancestors().find(holds_all));
    let mut gathered = Vec::new();
    for (folder, files) in &folders {
        let within = root.and_then(|root| folder.strip_prefix(root).ok()).unwrap_or(folder);
        let within = within.display().to_string().replace('\\', "/");
        if within.is_empty() {
            gathered.extend(submissions(files));
        } else if is_students(files) {
            gathered.push(Submission { name: within, files: files.clone() });
        } else {
            let placed = |each: Submission| Submission { name: format!("{within}/{}", each.name), ..each };
            gathered.extend(submissions(files).into_iter().map(placed));
        }
    }
    gathered.extend((1..).zip(links).map(|(number, link)| {
        let address = format!("https://link/{}", &link[link.find('#').unwrap_or(0)..]);
        Submission { name: format!("link {number}"), files: vec![Source::new("link", address)] }
    }));
    Ok(gathered)
}

/// Only a folder is resolved, so that a student's symbolic link stays one.
fn whole(path: &str) -> Result<PathBuf, Diagnostic> {
    let refuse =
        |error: std::io::Error| Diagnostic::in_call(format!("cannot read `{path}`"), error.to_string());
    let is_folder = Path::new(path).symlink_metadata().map_err(refuse)?.is_dir();
    if is_folder { std::fs::canonicalize(path) } else { std::path::absolute(path) }.map_err(refuse)
}
