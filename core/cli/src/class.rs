//! Reads what a class has handed in. Nothing that a student wrote can stop that.

use std::fs::{DirEntry, File};
use std::io::Read;
use std::path::Path;

use planarium::internal::handed_in;
use planarium::{Diagnostic, Source};
use planarium_base::limits::SUBMITTED_BYTES;

const DEEPEST: usize = 8;

/// Its texts, named by their paths in it. Symbolic links are not followed, since one could lead to any file.
pub fn read_folder(folder: &Path) -> Result<Vec<Source>, Diagnostic> {
    let items = folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let items = items.map_err(|error| {
        Diagnostic::in_call(format!("cannot read `{}`", folder.display()), error.to_string())
    })?;
    Ok(read_items(items, ""))
}

/// A file or a folder, under this name. What cannot be read counts as empty, so that its owner is still heard of.
pub fn read(path: &Path, name: &str) -> Vec<Source> {
    let kind = path.symlink_metadata().map(|about| about.file_type());
    if kind.as_ref().is_ok_and(|kind| kind.is_dir()) {
        let items =
            path.read_dir().into_iter().flatten().flatten().filter(|_| name.matches('/').count() < DEEPEST);
        let found = read_items(items.collect(), &format!("{name}/"));
        return if found.is_empty() { vec![Source::new(format!("{name}/"), "")] } else { found };
    }
    let mut bytes = Vec::new();
    if kind.is_ok_and(|kind| kind.is_file()) {
        File::open(path).and_then(|file| file.take(SUBMITTED_BYTES as u64).read_to_end(&mut bytes)).ok();
    }
    vec![handed_in(name, &bytes)]
}

fn read_items(mut items: Vec<DirEntry>, prefix: &str) -> Vec<Source> {
    items.retain(|item| !item.file_name().as_encoded_bytes().starts_with(b"."));
    items.sort_by_key(DirEntry::file_name);
    items
        .iter()
        .flat_map(|item| read(&item.path(), &format!("{prefix}{}", item.file_name().display())))
        .collect()
}
