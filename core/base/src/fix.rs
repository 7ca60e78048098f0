//! What to do about a diagnostic: words for a person, and edits that an editor can make.

use std::ops::Range;

use crate::Span;

/// Any text converts into one that has no fixes.
#[derive(Clone, Debug, Default)]
pub struct Hint {
    pub text: String,
    /// The likeliest first.
    pub fixes: Vec<Fix>,
}

/// Its edits lie in the diagnostic's source, and do not overlap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub title: String,
    pub edits: Vec<Edit>,
}

/// Readers keep spans and not the text, so what depends on the text is settled by [`Edit::resolve`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Replace(Span, String),
    /// The first whole `old` in the diagnostic's span, in any case.
    Respell {
        old: String,
        new: String,
    },
    /// A new line, which starts in the column of `under`. It goes above that place if `at` is the same.
    Line {
        at: u32,
        under: u32,
        text: String,
    },
}

impl<T: Into<String>> From<T> for Hint {
    fn from(text: T) -> Self {
        Self { text: text.into(), fixes: Vec::new() }
    }
}

impl Hint {
    pub fn did_you_mean(old: &str, new: &str) -> Self {
        Self::from(format!("did you mean `{new}`?")).respelling(old, new)
    }

    /// Says to write this in the span's place, and offers to.
    pub fn write(span: Span, new: &str) -> Self {
        Self::from(format!("write `{new}`")).replacing(span, new)
    }

    #[must_use]
    pub fn respelling(self, old: &str, new: &str) -> Self {
        self.with(format!("Change to `{new}`"), vec![Edit::Respell { old: old.into(), new: new.into() }])
    }

    #[must_use]
    pub fn replacing(self, span: Span, new: &str) -> Self {
        self.with(format!("Change to `{new}`"), vec![Edit::Replace(span, new.into())])
    }

    /// `what` is the text of the span.
    #[must_use]
    pub fn removing(self, span: Span, what: &str) -> Self {
        self.with(format!("Remove `{what}`"), vec![Edit::Replace(span, String::new())])
    }

    /// Without edits there is no fix.
    #[must_use]
    pub fn with(mut self, title: String, edits: Vec<Edit>) -> Self {
        if !edits.is_empty() {
            self.fixes.push(Fix { title, edits });
        }
        self
    }
}

impl Edit {
    pub fn before(span: Span, text: impl Into<String>) -> Self {
        Self::Replace(Span { end: span.start, ..span }, text.into())
    }

    pub fn after(span: Span, text: impl Into<String>) -> Self {
        Self::Replace(Span { start: span.end, ..span }, text.into())
    }

    /// The bytes to replace, and with what. `span` is the diagnostic's. None if the text does not allow it.
    pub fn resolve(&self, text: &str, span: Span) -> Option<(Range<usize>, String)> {
        match self {
            Self::Replace(span, new) => text.get(span.range()).map(|_| (span.range(), new.clone())),
            Self::Respell { old, new } => {
                let is_in_name = |each: char| each.is_alphanumeric() || "-_".contains(each);
                let is_old = |word: &Range<usize>| {
                    text.get(word.clone()).is_some_and(|found| found.eq_ignore_ascii_case(old))
                        && (word.start == span.start as usize || !text[..word.start].ends_with(is_in_name))
                        && (word.end == span.end as usize || !text[word.end..].starts_with(is_in_name))
                };
                Some((span.range().map(|at| at..at + old.len()).find(is_old)?, new.clone()))
            }
            Self::Line { at, under, text: new } => {
                let start = text.get(..*under as usize)?.rsplit('\n').next()?;
                let indent: String =
                    start.chars().map(|each| if each == '\t' { each } else { ' ' }).collect();
                let line = if at == under { format!("{new}\n{indent}") } else { format!("\n{indent}{new}") };
                Some((*at as usize..*at as usize, line))
            }
        }
    }
}

impl Fix {
    /// The changes in the order of the text, or None if one cannot be made.
    pub fn resolve(&self, text: &str, span: Span) -> Option<Vec<(Range<usize>, String)>> {
        let mut changes: Vec<(Range<usize>, String)> = Vec::new();
        for edit in &self.edits {
            let change = edit.resolve(text, span)?;
            let at = changes.partition_point(|(range, _)| range.start < change.0.start);
            // A reader may pass over one word twice.
            if changes.get(at) != Some(&change) {
                changes.insert(at, change);
            }
        }
        Some(changes)
    }
}
