//! What going to a definition, renaming and formatting answer, in any language.

use serde::Serialize;
use ts_rs::TS;

use crate::offsets::Offsets;
use crate::{Change, Extent};

/// A name in a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Target {
    pub file: String,
    pub extent: Extent,
    /// Such as `predicate`.
    pub kind: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FileChanges {
    pub file: String,
    /// In the order of the text.
    pub changes: Vec<Change>,
}

/// Changes that are made, and undone, together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Revision {
    /// None without a change.
    pub files: Vec<FileChanges>,
    /// A sentence on what was done.
    pub summary: String,
}

/// Why nothing was done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Declined {
    pub message: String,
    pub hint: String,
}

impl Declined {
    pub(crate) fn new(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { message: message.into(), hint: hint.into() }
    }
}

impl Revision {
    pub(crate) fn renaming(files: Vec<FileChanges>, old: &str, new: &str) -> Self {
        let counted = planarium_sfhrp::syntax::counted;
        let places = counted(files.iter().map(|file| file.changes.len()).sum(), "place");
        let spread = if files.len() > 1 { format!(", in {} files", files.len()) } else { String::new() };
        Self { summary: format!("`{old}` is now `{new}` in {places}{spread}."), files }
    }

    /// The two texts differ only in white space. Only that is changed, so the caret and any marks stay put.
    pub(crate) fn respacing(file: &str, old: &str, new: &str) -> Self {
        let gap = |text: &str| text.len() - text.trim_start().len();
        let (mut changes, mut offsets, mut at, mut rest) = (Vec::new(), Offsets::new(old), 0, new);
        loop {
            let (end, (wanted, after)) = (at + gap(&old[at..]), rest.split_at(gap(rest)));
            if old[at..end] != *wanted {
                let Extent { from, to } = offsets.extent(at..end);
                changes.push(Change { from, to, insert: wanted.into() });
            }
            let Some(next) = after.chars().next() else { break };
            (at, rest) = (end + next.len_utf8(), &after[next.len_utf8()..]);
        }
        if changes.is_empty() {
            return Self { files: Vec::new(), summary: "The file is in format already.".into() };
        }
        Self { files: vec![FileChanges { file: file.into(), changes }], summary: "Formatted.".into() }
    }
}
