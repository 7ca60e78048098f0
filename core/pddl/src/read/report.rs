//! Reports faults, and holds back those that only echo an earlier one.

use crate::Definition;
use crate::syntax::Node;
use planarium_base::{Diagnostics, Fix, Hint, Span, nearest};
use std::collections::HashMap;

pub struct Report<'a> {
    diagnostics: &'a mut Diagnostics,
    definition: &'a Definition,
    /// Without the domain, any name may be declared there.
    pub lacks_domain: bool,
    /// Each with its first use.
    unknown: HashMap<(&'static str, String), Span>,
    /// Each compares a name with every declared one, so they are rationed.
    suggestions_left: usize,
}

impl<'a> Report<'a> {
    pub fn new(definition: &'a Definition, diagnostics: &'a mut Diagnostics) -> Self {
        Self {
            diagnostics,
            definition,
            lacks_domain: false,
            unknown: HashMap::new(),
            suggestions_left: Diagnostics::MOST_KEPT,
        }
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>, hint: impl Into<Hint>) {
        if !self.is_guessed(span) {
            self.diagnostics.error(span, message, self.fitting(hint.into()));
        }
    }

    pub fn warning(&mut self, span: Span, message: impl Into<String>, hint: impl Into<Hint>) {
        if !self.is_guessed(span) {
            self.diagnostics.warning(span, message, self.fitting(hint.into()));
        }
    }

    /// An error that ends the reading of one part.
    pub fn fail<T>(&mut self, span: Span, message: impl Into<String>, hint: impl Into<Hint>) -> Option<T> {
        self.error(span, message, hint);
        None
    }

    pub fn expected<T>(&mut self, what: &str, found: &Node, hint: impl Into<Hint>) -> Option<T> {
        self.fail(found.span, format!("expected {what}, found `{found}`"), hint)
    }

    /// `features` is a plural.
    pub fn refuse<T>(&mut self, span: Span, features: &str, hint: &str) -> Option<T> {
        self.fail(span, format!("{features} are not supported"), hint)
    }

    pub fn twice(&mut self, kind: &str, name: &Node) {
        self.error(
            name.span,
            format!("the {kind} `{name}` is declared twice"),
            "rename or remove one of them",
        );
    }

    /// Reports a name that the domain should declare, at its first use only.
    pub fn unknown<'n>(
        &mut self,
        kind: &'static str,
        name: &Node,
        known: impl IntoIterator<Item = &'n str>,
        otherwise: &str,
        declaration: Option<Fix>,
    ) {
        if self.lacks_domain || self.is_guessed(name.span) {
            return;
        }
        let key = name.word().unwrap_or_default();
        if let Some(&first) = self.unknown.get(&(kind, key.into())) {
            return self.diagnostics.repeat(first, name.span);
        }
        self.unknown.insert((kind, key.into()), name.span);
        let mut hint = self.suggest(key, known).unwrap_or_else(|| otherwise.into());
        hint.fixes.extend(declaration);
        self.error(name.span, format!("unknown {kind} `{name}`"), hint);
    }

    pub fn suggest<'n>(&mut self, name: &str, known: impl IntoIterator<Item = &'n str>) -> Option<Hint> {
        self.suggestions_left = self.suggestions_left.checked_sub(1)?;
        nearest(name, known).map(|near| Hint::did_you_mean(name, near))
    }

    /// Fixes write PDDL, which has no place in the textbook's notation.
    fn fitting(&self, hint: Hint) -> Hint {
        if self.definition.is_translated() { hint.text.into() } else { hint }
    }

    fn is_guessed(&self, span: Span) -> bool {
        let guessed = &self.definition.guessed;
        let next = guessed.partition_point(|guessed| guessed.end <= span.start);
        guessed.get(next).is_some_and(|guessed| guessed.start <= span.start)
    }
}

/// "1 argument", "2 arguments".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
