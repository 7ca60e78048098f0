//! A state and its changes, spelt out for a debugger.

use super::State;
use super::relation::Row;
use super::trail::Change;
use planarium_pddl::model::{FunctionId, ObjectId, PredicateId};

/// A fact, or a fluent with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry<'a> {
    Fact(PredicateId, &'a [ObjectId]),
    Number(FunctionId, &'a [ObjectId], f64),
}

/// What one action has done to the state.
#[derive(Clone, Copy, Debug)]
pub struct Changes<'a> {
    pub(super) state: &'a State,
    pub(super) changes: &'a [Change],
}

impl<'a> Changes<'a> {
    /// In order, each with whether it came or went. A fluent's old value goes before its new one comes.
    pub fn iter(self) -> impl Iterator<Item = (Entry<'a>, bool)> {
        self.changes
            .iter()
            .map(|change| (self.state.entry(change.relation as usize, change.row), change.added))
    }
}

impl State {
    /// The facts by predicate, then the fluents by function.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.relations.iter().enumerate().flat_map(move |(index, relation)| {
            std::iter::successors(relation.first(std::iter::empty()), |&cursor| relation.next(cursor))
                .map(move |cursor| self.entry(index, cursor.row))
        })
    }

    fn entry(&self, index: usize, row: Row) -> Entry<'_> {
        let relation = &self.relations[index];
        match relation.value(row) {
            Some(value) => {
                Entry::Number(FunctionId::new(index - self.predicates), relation.arguments(row), value)
            }
            None => Entry::Fact(PredicateId::new(index), relation.arguments(row)),
        }
    }
}
