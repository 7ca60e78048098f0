//! What completion and hover answer, in any language.

use planarium_base::Descriptor;
use serde::Serialize;
use ts_rs::TS;

use crate::Extent;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Suggestion {
    pub name: String,
    /// Such as `condition` or `element`.
    pub kind: &'static str,
    /// The name with its parameters, or an example.
    pub usage: String,
    pub help: String,
    /// The text to put before the caret.
    pub before: String,
    /// The text to put after it.
    pub after: String,
    /// Takes the place of those two, if there are blanks to fill in. In CodeMirror's notation for snippets.
    pub template: Option<String>,
    /// Sentences on how it is used, for hover.
    pub notes: Vec<String>,
}

impl Suggestion {
    pub(crate) fn new(name: &str, kind: &'static str, help: &str) -> Self {
        let (name, help) = (name.to_owned(), help.to_owned());
        let (after, template, notes) = Default::default();
        Self { usage: name.clone(), before: name.clone(), after, template, notes, name, kind, help }
    }

    pub(crate) fn writing(self, before: impl Into<String>, after: impl Into<String>) -> Self {
        Self { before: before.into(), after: after.into(), ..self }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Completion {
    /// What a suggestion replaces.
    pub extent: Extent,
    pub suggestions: Vec<Suggestion>,
    /// The world takes new names, so what is typed may be meant as it stands.
    pub is_open: bool,
}

impl Completion {
    /// None without suggestions.
    pub(crate) fn new(
        extent: Extent,
        suggestions: Vec<Suggestion>,
        world: Option<&Descriptor>,
    ) -> Option<Self> {
        let is_open = world.is_none_or(|world| world.is_open);
        (!suggestions.is_empty()).then_some(Self { extent, suggestions, is_open })
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Hover {
    pub extent: Extent,
    pub about: Suggestion,
}
