//! Named texts, and places in them as people count.

use std::rc::Rc;

use planarium_base::{Diagnostics, Hint, LineIndex, SourceId, Span, nearest};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::fix::Fix;

/// A text, and the name that diagnostics call it by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// Takes UTF-8, UTF-16 or Windows-1252, with any kind of line end.
    pub fn from_bytes(name: impl Into<String>, bytes: &[u8]) -> Self {
        Self::new(name, planarium_base::decode(bytes))
    }

    #[doc(hidden)]
    pub fn language(&self) -> Language {
        let sets = |line: &str| {
            line.split_once('=').is_some_and(|(key, _)| ["format", "world"].contains(&key.trim()))
        };
        let lisp = || if planarium_jshop2::is_jshop2(&self.text) { Language::Jshop2 } else { Language::Pddl };
        match self.text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}').chars().next() {
            Some('<') => Language::Sfhrp,
            _ if crate::scene::file::is_scene(&self.text) || self.name.ends_with(".scene") => Language::Scene,
            Some('(' | ';') => lisp(),
            _ if self.text.lines().any(sets) || self.name.ends_with(".toml") => Language::Manifest,
            // The text is broken or empty. What is left to guess is whose errors will help.
            _ if self.text.contains("</") || self.name.ends_with(".xml") => Language::Sfhrp,
            _ => lisp(),
        }
    }
}

/// Told from a text's content, whenever it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Sfhrp,
    /// HDDL, goals, the textbook's notation, and operator and facts files too.
    Pddl,
    Jshop2,
    Scene,
    Manifest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Severity {
    Error,
    Warning,
}

/// Something wrong: what, where, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub hint: String,
    /// None if the fault is in the call, not in a text.
    pub location: Option<Location>,
    /// Only the page is given any, so they are in no command's JSON.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Fix>>", optional)]
    pub fixes: Vec<Fix>,
}

impl Diagnostic {
    #[doc(hidden)]
    pub fn in_call(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            message: message.into(),
            hint: hint.into(),
            location: None,
            fixes: Vec::new(),
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Location {
    pub file: String,
    /// From 1.
    pub line: u32,
    /// From 1, in characters.
    pub column: u32,
    /// In UTF-16 units from the start of the text, as browsers count.
    pub from: u32,
    pub to: u32,
    #[doc(hidden)]
    #[serde(skip)]
    pub bytes: std::ops::Range<usize>,
}

/// Lines to light, from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Lines {
    pub file: String,
    pub first: u32,
    pub last: u32,
}

/// Whom diagnostics are for. An editor gets their fixes too.
#[derive(Clone, Copy)]
pub enum Audience {
    Reader,
    Editor,
}

/// Texts that are read together. A [`SourceId`] is a position among them.
#[derive(Debug)]
pub struct Sources(Vec<Rc<(Source, LineIndex)>>);

impl Sources {
    pub fn new<'a>(sources: impl IntoIterator<Item = &'a Source>) -> Self {
        Self(sources.into_iter().map(Self::indexed).collect())
    }

    fn indexed(source: &Source) -> Rc<(Source, LineIndex)> {
        Rc::new((source.clone(), LineIndex::new(&source.text)))
    }

    pub fn get(&self, id: SourceId) -> &Source {
        &self.0[id.index()].0
    }

    /// The same, with another text for one file. None if there is no file of that name.
    pub fn with(&self, edited: &Source) -> Option<(SourceId, Self)> {
        let (id, _) = self.iter().find(|(_, source)| source.name == edited.name)?;
        let mut files = self.0.clone();
        files[id.index()] = Self::indexed(edited);
        Some((id, Self(files)))
    }

    pub fn iter(&self) -> impl Iterator<Item = (SourceId, &Source)> {
        self.0.iter().enumerate().map(|(index, file)| (SourceId::new(index), &file.0))
    }

    pub fn lines(&self, span: Span) -> Lines {
        let (source, index) = &*self.0[span.source.index()];
        Lines { file: source.name.clone(), first: index.line(span.start), last: index.line(span.end) }
    }

    pub fn locate(&self, diagnostics: Diagnostics) -> Vec<Diagnostic> {
        self.locate_for(Audience::Reader, diagnostics)
    }

    pub fn locate_for(&self, audience: Audience, diagnostics: Diagnostics) -> Vec<Diagnostic> {
        let located = diagnostics.into_sorted().into_iter().map(|found| Diagnostic {
            fixes: match audience {
                Audience::Reader => Vec::new(),
                Audience::Editor => Fix::all(&found, &self.get(found.span.source).text),
            },
            severity: match found.severity {
                planarium_base::Severity::Error => Severity::Error,
                planarium_base::Severity::Warning => Severity::Warning,
            },
            location: Some(self.location(found.span)),
            hint: self.hint(&found),
            message: found.message,
        });
        located.collect()
    }

    fn hint(&self, found: &planarium_base::Diagnostic) -> String {
        let is_error = found.severity == planarium_base::Severity::Error;
        match is_error
            .then(|| crate::pasted::cause(self.get(found.span.source), found.span.range()))
            .flatten()
        {
            Some(cause) => format!("{cause}; {}", found.hint),
            None => found.hint.clone(),
        }
    }

    pub fn location(&self, span: Span) -> Location {
        let (source, index) = &*self.0[span.source.index()];
        let [start, end] = [span.start, span.end].map(|offset| index.position(&source.text, offset));
        Location {
            file: source.name.clone(),
            line: start.line,
            column: start.column,
            from: start.utf16,
            to: end.utf16,
            bytes: span.range(),
        }
    }
}

/// A hint for a name that is none of the candidates.
pub(crate) fn suggest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    respell(name, candidates).text
}

/// The same, with its fix, for a name that stands in a text.
pub(crate) fn respell<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Hint {
    const MOST_LISTED: usize = 10;
    let candidates: Vec<&str> = candidates.into_iter().collect();
    if let Some(near) = nearest(name, candidates.iter().copied()) {
        return Hint::did_you_mean(name, near);
    }
    let listed = candidates[..candidates.len().min(MOST_LISTED)].join("`, `");
    match candidates.len() {
        0 => "there is none to choose from".into(),
        1..=MOST_LISTED => format!("choose from `{listed}`").into(),
        count => format!("choose from `{listed}` and {} more", count - MOST_LISTED).into(),
    }
}
