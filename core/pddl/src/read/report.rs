//! Reports faults, and holds back those that only echo an earlier one.

use crate::syntax::Node;
use planarium_base::{Diagnostics, Span, nearest};
use std::collections::HashSet;

pub struct Report<'a> {
    diagnostics: &'a mut Diagnostics,
    guessed: &'a [Span],
    /// Without the domain, any name may be declared there.
    pub lacks_domain: bool,
    unknown: HashSet<(&'static str, String)>,
    /// Each compares a name with every declared one, so they are rationed.
    suggestions_left: usize,
}

impl<'a> Report<'a> {
    pub fn new(guessed: &'a [Span], diagnostics: &'a mut Diagnostics) -> Self {
        Self {
            diagnostics,
            guessed,
            lacks_domain: false,
            unknown: HashSet::new(),
            suggestions_left: Diagnostics::MOST_KEPT,
        }
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>, hint: impl Into<String>) {
        if !self.is_guessed(span) {
            self.diagnostics.error(span, message, hint);
        }
    }

    pub fn warning(&mut self, span: Span, message: impl Into<String>, hint: impl Into<String>) {
        if !self.is_guessed(span) {
            self.diagnostics.warning(span, message, hint);
        }
    }

    /// An error that ends the reading of one part.
    pub fn fail<T>(&mut self, span: Span, message: impl Into<String>, hint: impl Into<String>) -> Option<T> {
        self.error(span, message, hint);
        None
    }

    pub fn expected<T>(&mut self, what: &str, found: &Node, hint: impl Into<String>) -> Option<T> {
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
    ) {
        let key = name.word().unwrap_or_default();
        if !self.lacks_domain && !self.is_guessed(name.span) && self.unknown.insert((kind, key.into())) {
            let hint = self.suggest(key, known).unwrap_or_else(|| otherwise.into());
            self.error(name.span, format!("unknown {kind} `{name}`"), hint);
        }
    }

    pub fn suggest<'n>(&mut self, name: &str, known: impl IntoIterator<Item = &'n str>) -> Option<String> {
        self.suggestions_left = self.suggestions_left.checked_sub(1)?;
        nearest(name, known).map(|near| format!("did you mean `{near}`?"))
    }

    fn is_guessed(&self, span: Span) -> bool {
        let next = self.guessed.partition_point(|guessed| guessed.end <= span.start);
        self.guessed.get(next).is_some_and(|guessed| guessed.start <= span.start)
    }
}

/// "1 argument", "2 arguments".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
