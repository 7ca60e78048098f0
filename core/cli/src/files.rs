//! Reading sources and scenarios from the disk.

use std::cell::OnceCell;
use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use planarium::internal::Language;
use planarium::{Diagnostic, Scenario, Source};
use planarium_base::limits::{FILE_BYTES, RESULTS_BYTES};

pub fn read(path: &Path) -> Result<Source, Diagnostic> {
    read_at_most(FILE_BYTES, path)
}

/// A tournament's journal, or its JSON.
pub fn read_results(path: &Path) -> Result<Source, Diagnostic> {
    read_at_most(RESULTS_BYTES, path)
}

fn read_at_most(limit: usize, path: &Path) -> Result<Source, Diagnostic> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    let refuse = |hint: String| Diagnostic::in_call(format!("cannot read `{name}`"), hint);
    let too_large = || refuse(format!("it is larger than {} MiB", limit >> 20));
    if path.metadata().is_ok_and(|about| about.len() > limit as u64) {
        return Err(too_large());
    }
    // A pipe does not know its length.
    let read = File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| refuse(error.to_string()))? > limit {
        return Err(too_large());
    }
    Ok(Source::from_bytes(name, &bytes))
}

/// Lets `open` read the folder's files by name, and fails if one is there but cannot be read.
pub fn with_folder<T>(
    folder: &Path,
    open: impl FnOnce(&dyn Fn(&str) -> Option<Source>) -> T,
) -> Result<T, Diagnostic> {
    let refusal = OnceCell::new();
    let opened = open(&|name| {
        // Errors quote their source, so a file from a stranger must not name files elsewhere.
        let is_inside =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let path = Some(folder.join(name)).filter(|path| is_inside && path.exists())?;
        read(&path).map_err(|error| refusal.set(error)).ok()
    });
    refusal.into_inner().map_or(Ok(opened), Err)
}

/// A folder stands for the manifest in it.
pub fn read_file_or_folder(path: &Path) -> Result<(Source, PathBuf), Diagnostic> {
    let path = if path.is_dir() { path.join("scenario.toml") } else { path.into() };
    Ok((read(&path)?, path))
}

/// A scenario, and for each of its files the name that diagnostics should show.
pub struct Opened {
    pub scenario: Scenario,
    shown: Vec<String>,
}

impl Opened {
    pub fn new(scenario: Scenario) -> Self {
        Self { shown: scenario.files().iter().map(|file| file.name.clone()).collect(), scenario }
    }

    pub fn from_manifest(manifest: Source, path: &Path) -> Result<Self, Diagnostic> {
        if ![Language::Manifest, Language::Scene].contains(&manifest.language()) {
            let hint = "give a scenario.toml, its folder, a scenario file or a scene; for an example's source, use `--source`";
            return Err(Diagnostic::in_call(format!("`{}` is not a scenario", manifest.name), hint));
        }
        let folder = path.parent().unwrap_or(path);
        let mut opened = Self::new(with_folder(folder, |beside| match manifest.language() {
            Language::Scene => Scenario::from_scene(manifest, beside),
            _ => Scenario::from_manifest(manifest, beside),
        })?);
        for name in &mut opened.shown[1..] {
            *name = folder.join(&name).display().to_string();
        }
        Ok(opened)
    }

    pub fn replace(&mut self, name: &str, path: &Path) -> Result<(), Diagnostic> {
        let (index, source) = (self.scenario.position_of(name)?, read(path)?);
        self.shown[index] = source.name;
        self.scenario.replace(name, &source.text)
    }

    /// The files and their diagnostics, under the names that the user knows them by.
    pub fn rename(&self, mut diagnostics: Vec<Diagnostic>) -> (Vec<Source>, Vec<Diagnostic>) {
        let files = || self.scenario.files().iter().zip(&self.shown);
        for location in diagnostics.iter_mut().filter_map(|diagnostic| diagnostic.location.as_mut()) {
            if let Some((_, shown)) = files().find(|(file, _)| file.name == location.file) {
                location.file.clone_from(shown);
            }
        }
        (files().map(|(file, shown)| Source::new(shown, &file.text)).collect(), diagnostics)
    }
}
