//! The effects of one step, gathered before any of them is applied.

use crate::State;
use planarium_base::Span;
use planarium_pddl::model::{Fact, GroundFluent, Operator, commute};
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
    /// The last value that each number was given, and the operator of that effect.
    numbers: BTreeMap<GroundFluent, (f64, Option<Operator>)>,
    /// The first effect that conflicts with an earlier one on its number.
    pub conflict: Option<(GroundFluent, Span)>,
}

impl Pending {
    pub fn add(&mut self, fact: Fact) {
        self.added.insert(fact.clone());
        self.changes.push(Change::Added(fact));
    }

    pub fn delete(&mut self, fact: Fact) {
        self.changes.push(Change::Deleted(fact));
    }

    /// An assignment has no operator.
    pub fn set(&mut self, fluent: GroundFluent, value: f64, operator: Option<Operator>, span: Span) {
        match self.numbers.insert(fluent.clone(), (value, operator)) {
            None => self.changes.push(Change::Set(fluent, value)),
            Some((_, earlier)) if self.conflict.is_none() && !commute(earlier, operator) => {
                self.conflict = Some((fluent, span));
            }
            Some(_) => {}
        }
    }

    pub fn number(&self, fluent: &GroundFluent) -> Option<f64> {
        self.numbers.get(fluent).map(|&(value, _)| value)
    }

    /// All that the effects state, whether or not it is so already.
    pub fn stated(mut self) -> Vec<Change> {
        self.changes.retain_mut(|change| match change {
            Change::Added(_) => true,
            Change::Deleted(fact) => !self.added.contains(fact),
            Change::Set(fluent, value) => {
                *value = self.numbers[fluent].0;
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
                    *value = self.numbers[fluent].0;
                    let differs = state.number(fluent) != Some(*value);
                    state.set_number(fluent.clone(), *value);
                    differs
                }
            }
        });
        self.changes
    }
}
