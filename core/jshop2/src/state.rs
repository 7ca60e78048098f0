//! A state that a host can read, edit and plan from.

use std::sync::Arc;

use planarium_base::{Diagnostic, Diagnostics, SourceId, Span};

use crate::facts::Facts;
use crate::model::{Domain, Tasks};
use crate::print::Atom;
use crate::term::{Term, Terms};
use crate::{read, syntax};

/// Facts in their order, and protections. Spans in a text that is passed here are in [`State::TEXT`].
#[derive(Clone, Debug)]
pub struct State {
    pub(crate) domain: Arc<Domain>,
    pub(crate) terms: Terms,
    pub(crate) facts: Facts,
}

impl State {
    pub const TEXT: SourceId = SourceId(u32::MAX);

    /// With no facts.
    pub fn new(domain: Arc<Domain>) -> Self {
        Self { terms: domain.terms.clone(), domain, facts: Facts::default() }
    }

    pub fn domain(&self) -> &Arc<Domain> {
        &self.domain
    }

    /// Oldest first, which is the order in which conditions try them.
    pub fn facts(&self) -> impl Iterator<Item = Atom<'_>> {
        self.facts.iter(&self.terms)
    }

    /// Takes a fact such as `(at truck home)`, and says whether it is new.
    pub fn add(&mut self, fact: &str) -> Result<bool, Diagnostic> {
        let (name, arguments) = self.read_fact(fact)?;
        let is_new = self.facts.add(&self.terms, name, &arguments);
        self.facts.settle(&self.terms);
        Ok(is_new)
    }

    /// Says whether the fact held. Protections bind only operators, so they do not stop this.
    pub fn remove(&mut self, fact: &str) -> Result<bool, Diagnostic> {
        let (name, arguments) = self.read_fact(fact)?;
        let held = self.facts.delete(name, &arguments);
        self.facts.settle(&self.terms);
        Ok(held)
    }

    /// Reads a task list such as `((fetch ball) (!sit))`.
    pub fn tasks(&self, text: &str) -> Result<Tasks, Diagnostic> {
        first_error(|diagnostics| {
            let node = syntax::parse_one(text, Self::TEXT, diagnostics)?;
            Some(read::check_tasks(node, self, diagnostics))
        })
    }

    fn read_fact(&mut self, text: &str) -> Result<(Term, Vec<Term>), Diagnostic> {
        first_error(|diagnostics| {
            read::read_fact(&syntax::parse_one(text, Self::TEXT, diagnostics)?, self, diagnostics)
        })
    }
}

/// `read` returns none only after an error.
pub fn first_error<T>(read: impl FnOnce(&mut Diagnostics) -> Option<T>) -> Result<T, Diagnostic> {
    let mut diagnostics = Diagnostics::default();
    let value = read(&mut diagnostics);
    let error =
        diagnostics.into_sorted().into_iter().find(|each| each.severity == planarium_base::Severity::Error);
    match (value, error) {
        (_, Some(error)) => Err(error),
        (Some(value), None) => Ok(value),
        (None, None) => {
            Err(*crate::fault(Span::new(State::TEXT, 0, 0), "this cannot be read", "check its parentheses"))
        }
    }
}
