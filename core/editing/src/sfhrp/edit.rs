//! The edits of the tree. Each becomes small changes to the text, or is refused.

use std::ops::Range;

use planarium_base::{Descriptor, Diagnostic, Diagnostics, Severity, SourceId};
use planarium_sfhrp::syntax::Element;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::document::{self, Document};
use super::draft::Draft;
use crate::offsets::Offsets;
use crate::{Change, Extent};

/// Numbers are positions in the lists of the text's [`Tree`](super::Tree).
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// An empty id is made up.
    Add {
        id: String,
        condition: String,
        does: String,
        place: Place,
    },
    Remove {
        rule: u32,
    },
    /// Within its plan or into another, with whatever priorities that takes.
    Move {
        rule: u32,
        place: Place,
    },
    /// Into a new plan, which a new rule calls in its stead.
    Wrap {
        rule: u32,
    },
    Flag {
        rule: u32,
        flag: Flag,
        on: bool,
    },
    Set {
        part: Part,
        field: Field,
        typed: String,
    },
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct Place {
    pub plan: u32,
    /// The rule that is to come next in priority. None for the bottom.
    pub above: Option<u32>,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Part {
    Rule(u32),
    Plan(u32),
    SfhrPlan(u32),
    Emergency(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Field {
    Id,
    Condition,
    Does,
    Priority,
    Weight,
    Timeout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Flag {
    Sticky,
    ReleaserSafe,
    InterruptSafe,
}

impl Flag {
    pub const ALL: [Self; 3] = [Self::Sticky, Self::ReleaserSafe, Self::InterruptSafe];

    pub(super) fn element(self) -> &'static str {
        match self {
            Self::Sticky => "sticky",
            Self::ReleaserSafe => "relsafe",
            Self::InterruptSafe => "intersafe",
        }
    }

    pub(super) fn is_on(self, rule: &Element) -> bool {
        rule.child("flags").is_some_and(|flags| flags.child(self.element()).is_some())
    }
}

#[derive(Debug, Serialize, TS)]
pub struct Edited {
    /// In the order of the text.
    pub changes: Vec<Change>,
    /// The new number of the rule that was added or moved.
    pub rule: Option<u32>,
    /// Sentences on what else the edit had to do.
    pub notes: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct Refusal {
    pub message: String,
    pub hint: String,
    /// The field at fault, if one is.
    pub field: Option<Field>,
    /// In what was typed there.
    pub extent: Extent,
}

impl Refusal {
    pub(super) fn new(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { message: message.into(), hint: hint.into(), field: None, extent: Extent::default() }
    }

    pub(super) fn outdated() -> Self {
        Self::new("the text has no such part", "pick it again in the tree")
    }

    pub(super) fn within(self, field: Field, typed: &str, range: Range<usize>) -> Self {
        Self { field: Some(field), extent: Offsets::new(typed).extent(range), ..self }
    }

    pub(super) fn of(self, field: Field, typed: &str) -> Self {
        self.within(field, typed, 0..typed.len())
    }
}

/// An edit under way.
pub(super) struct Editor<'a> {
    pub document: &'a Document<'a>,
    pub world: Option<&'a Descriptor>,
    pub draft: Draft<'a>,
    pub rule: Option<usize>,
    pub notes: Vec<String>,
}

/// Without a world, any name of a condition or an action is taken.
pub fn edit(text: &str, world: Option<&Descriptor>, edit: &Edit) -> Result<Edited, Refusal> {
    let root = document::parse(text)?;
    let document = &Document::new(&root);
    let mut editor = Editor { document, world, draft: Draft::new(text), rule: None, notes: Vec::new() };
    match *edit {
        Edit::Add { ref id, ref condition, ref does, place } => editor.add(id, condition, does, place),
        Edit::Remove { rule } => editor.remove(rule),
        Edit::Move { rule, place } => editor.relocate(rule, place),
        Edit::Wrap { rule } => editor.wrap(rule),
        Edit::Flag { rule, flag, on } => editor.flag(rule, flag, on),
        Edit::Set { part, field, ref typed } => editor.set(part, field, typed),
    }?;
    let Editor { mut draft, rule, notes, .. } = editor;
    if let Some(error) = new_error(text, &draft.result(0..text.len())?) {
        let refusal = Refusal::new(error.message, error.hint);
        return Err(match edit {
            Edit::Add { does, .. } => refusal.of(Field::Does, does),
            Edit::Set { field, typed, .. } => refusal.of(*field, typed),
            _ => refusal,
        });
    }
    Ok(Edited { changes: draft.changes(), rule: rule.map(|rule| rule as u32), notes })
}

/// The reader has the last word, on cycles and depth above all. A broken text can still be edited.
fn new_error(before: &str, after: &str) -> Option<Diagnostic> {
    let errors = |text| {
        let mut diagnostics = Diagnostics::default();
        planarium_sfhrp::check(text, SourceId(0), &mut diagnostics);
        let (count, mut kept) = (diagnostics.error_count(), diagnostics.into_sorted());
        kept.retain(|it| it.severity == Severity::Error);
        (count, kept)
    };
    let (count, new) = Some(errors(after)).filter(|&(count, _)| count > 0)?;
    let (_, old) = Some(errors(before)).filter(|&(old_count, _)| old_count < count)?;
    new.into_iter().min_by_key(|error| old.iter().any(|it| it.message == error.message))
}
