//! The effects of one step, gathered before any of them is applied.

use crate::State;
use planarium_pddl::model::{Fact, GroundFluent};
use std::collections::{BTreeMap, BTreeSet};

/// One difference that a step makes.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Added(Fact),
    Deleted(Fact),
    Set(GroundFluent, f64),
}

#[derive(Default)]
pub struct Pending {
    /// In the order of the effects. A number is here once, with the first value that it was given.
    changes: Vec<Change>,
    added: BTreeSet<Fact>,
    /// The last value that each number was given.
    numbers: BTreeMap<GroundFluent, f64>,
}

impl Pending {
    pub fn add(&mut self, fact: Fact) {
        self.added.insert(fact.clone());
        self.changes.push(Change::Added(fact));
    }

    pub fn delete(&mut self, fact: Fact) {
        self.changes.push(Change::Deleted(fact));
    }

    pub fn set(&mut self, fluent: GroundFluent, value: f64) {
        if self.numbers.insert(fluent.clone(), value).is_none() {
            self.changes.push(Change::Set(fluent, value));
        }
    }

    pub fn number(&self, fluent: &GroundFluent) -> Option<f64> {
        self.numbers.get(fluent).copied()
    }

    /// All that the effects state, whether or not it is so already.
    pub fn stated(mut self) -> Vec<Change> {
        self.changes.retain_mut(|change| match change {
            Change::Added(_) => true,
            Change::Deleted(fact) => !self.added.contains(fact),
            Change::Set(fluent, value) => {
                *value = self.numbers[fluent];
                true
            }
        });
        self.changes
    }

    /// Applies the changes, an add winning over a delete, and keeps those that made a difference.
    pub fn commit(mut self, state: &mut State) -> Vec<Change> {
        self.changes.retain_mut(|change| {
            let holds = matches!(change, Change::Added(_));
            match change {
                Change::Deleted(fact) if self.added.contains(fact) => false,
                Change::Added(fact) | Change::Deleted(fact) => {
                    let differs = state.holds(fact) != holds;
                    state.set_fact(fact.clone(), holds);
                    differs
                }
                Change::Set(fluent, value) => {
                    *value = self.numbers[fluent];
                    let differs = state.number(fluent) != Some(*value);
                    state.set_number(fluent.clone(), *value);
                    differs
                }
            }
        });
        self.changes
    }
}
