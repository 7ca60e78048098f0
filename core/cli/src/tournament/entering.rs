//! From a preset or a file, and a class's folder, to a tournament that has been checked.

use std::path::Path;

use planarium::internal::{Design, Fault, Tournament, decode, entries_of_files};
use planarium::{Diagnostic, Source};

use super::Arguments;
use crate::files;

/// Limits on what is read of a class's folder. A mind is a few kilobytes.
const DEEPEST: usize = 8;
const MOST_BYTES: u64 = 1 << 20;

/// With the texts that the diagnostics point into.
pub fn open(arguments: &Arguments) -> (Option<Tournament>, Vec<Source>, Vec<Diagnostic>) {
    let (name, path) = (&arguments.design, Path::new(&arguments.design));
    let is_path = name.contains(['/', '\\', '.']) || path.is_file();
    let path = if path.is_dir() { path.join("tournament.toml") } else { path.into() };
    let file = match if is_path { files::read(&path) } else { Design::preset_file(name) } {
        Ok(file) => file,
        Err(error) => return (None, Vec::new(), vec![error]),
    };
    let folder = path.parent().unwrap_or(&path);
    let mut design = match Design::read(&file, |name| files::read_inside(folder, name)) {
        Ok(design) => design,
        Err(errors) => return (None, vec![file], errors),
    };
    design.seeds = arguments.seeds.unwrap_or(design.seeds);
    let mut diagnostics = Vec::new();
    if let Some(folder) = &arguments.enter {
        let mut handed_in = Vec::new();
        if let Err(error) = gather(folder, "", &mut handed_in) {
            return (None, Vec::new(), vec![error]);
        }
        let entries;
        (entries, diagnostics) = entries_of_files(&handed_in);
        design.entries.iter_mut().for_each(|entry| entry.is_fixed |= arguments.leaderboard);
        design.entries.extend(entries);
    }
    let mut sources: Vec<_> = design.entries.iter().flat_map(|entry| &entry.files).cloned().collect();
    let is_whole = diagnostics.is_empty() || arguments.skip_broken;
    let (tournament, faults) = check(design, arguments.skip_broken);
    diagnostics.extend(faults.iter().map(|fault| fault.placed_in(&file)));
    sources.insert(0, file);
    (tournament.filter(|_| is_whole), sources, diagnostics)
}

fn check(mut design: Design, skips_broken: bool) -> (Option<Tournament>, Vec<Fault>) {
    let mut faults = match Tournament::new(design.clone()) {
        Ok(tournament) => {
            let warnings = tournament.warnings().to_vec();
            return (Some(tournament), warnings);
        }
        Err(faults) => faults,
    };
    let errors = faults.iter().filter(|fault| fault.diagnostic.is_error());
    let Some(broken) = errors.map(|fault| fault.entry).collect::<Option<Vec<_>>>().filter(|_| skips_broken)
    else {
        return (None, faults);
    };
    design.entries =
        (0..).zip(design.entries).filter(|(at, _)| !broken.contains(at)).map(|(_, it)| it).collect();
    let (tournament, later) = check(design, true);
    // The rest have other places now, and their warnings have been given.
    let later = later.into_iter().filter(|fault| fault.diagnostic.is_error());
    faults.extend(later.map(|fault| Fault { entry: None, ..fault }));
    (tournament, faults)
}

/// The texts in a folder, named by their paths in it. Links are not followed, since one could lead to any file.
fn gather(folder: &Path, prefix: &str, found: &mut Vec<Source>) -> Result<(), Diagnostic> {
    let refuse = |error: std::io::Error| {
        Diagnostic::in_call(format!("cannot read `{}`", folder.display()), error.to_string())
    };
    let mut items = folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>).map_err(refuse)?;
    items.sort_by_key(std::fs::DirEntry::file_name);
    for item in items {
        let (name, about) =
            (format!("{prefix}{}", item.file_name().display()), item.metadata().map_err(refuse)?);
        if about.is_dir() && name.matches('/').count() < DEEPEST {
            gather(&item.path(), &format!("{name}/"), found)?;
        } else {
            // What cannot be read counts as empty, so that its owner is still heard of.
            let is_readable = about.is_file() && about.len() <= MOST_BYTES;
            let bytes = is_readable.then(|| std::fs::read(item.path()).ok()).flatten().unwrap_or_default();
            found.push(decode(&name, &bytes).unwrap_or_else(|_| Source::new(name, "")));
        }
    }
    Ok(())
}
