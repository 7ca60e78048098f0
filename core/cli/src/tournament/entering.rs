//! From a preset or a file, and a class's folder, to a tournament that has been checked.

use std::path::Path;

use planarium::internal::{Design, Fault, Tournament, entries_of_files};
use planarium::{Diagnostic, Source};

use super::Arguments;
use crate::{class, files};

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
    let read = files::with_folder(folder, |beside| Design::read(&file, beside));
    let mut design = match read.unwrap_or_else(|error| Err(vec![error])) {
        Ok(design) => design,
        Err(errors) => return (None, vec![file], errors),
    };
    design.seeds = arguments.seeds.unwrap_or(design.seeds);
    let mut diagnostics = Vec::new();
    if let Some(folder) = &arguments.enter {
        let handed_in = match class::read_folder(folder) {
            Ok(files) => files,
            Err(error) => return (None, Vec::new(), vec![error]),
        };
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
