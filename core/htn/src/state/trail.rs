//! The changes that a search has made to its state, so that backtracking can undo them.

use super::relation::Row;
use super::{Changes, State};
use crate::fingerprint::Fingerprint;
use crate::matching::{Edit, GroundEffect};
use planarium_pddl::model::ObjectId;

#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub relation: u32,
    pub row: Row,
    pub added: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Trail {
    changes: Vec<Change>,
    /// The rows added less the rows removed, so equal states have equal differences.
    difference: Fingerprint,
}

impl Trail {
    /// `objects` are those of all the queued effects. `None` if the effect's value is undefined.
    pub fn apply(&mut self, state: &mut State, effect: &GroundEffect, objects: &[ObjectId]) -> Option<()> {
        let arguments = &objects[effect.arguments.clone()];
        match effect.edit {
            Edit::Add(predicate) if state.holds(predicate, arguments) => {}
            Edit::Add(predicate) => self.add(state, predicate.index(), arguments, None),
            Edit::Delete(predicate) => self.remove(state, predicate.index(), arguments),
            Edit::Assign(function) | Edit::Update(_, function) => {
                let value = match effect.edit {
                    // From the current value, so that two increases of one fluent add up.
                    Edit::Update(operator, _) => {
                        operator.apply(state.number(function, arguments)?, effect.operand?)?
                    }
                    _ => effect.operand?,
                };
                let relation = state.function_index(function);
                self.remove(state, relation, arguments);
                self.add(state, relation, arguments, Some(value));
            }
        }
        Some(())
    }

    pub fn length(&self) -> u32 {
        self.changes.len() as u32
    }

    pub fn between<'a>(&'a self, lengths: std::ops::Range<u32>, state: &'a State) -> Changes<'a> {
        Changes { state, changes: &self.changes[lengths.start as usize..lengths.end as usize] }
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.difference
    }

    pub fn undo_last(&mut self, state: &mut State) {
        let Some(change) = self.changes.pop() else { return };
        self.count(state, Change { added: !change.added, ..change });
        let relation = state.edit(change.relation as usize);
        if change.added { relation.pop(change.row) } else { relation.restore(change.row) }
    }

    /// With the rows that the changes added.
    pub fn bytes(&self) -> u64 {
        48 * self.changes.len() as u64
    }

    fn add(&mut self, state: &mut State, relation: usize, arguments: &[ObjectId], value: Option<f64>) {
        let row = state.edit(relation).push(arguments, value);
        self.record(state, Change { relation: relation as u32, row, added: true });
    }

    fn remove(&mut self, state: &mut State, relation: usize, arguments: &[ObjectId]) {
        if let Some(row) = state.relations[relation].find(arguments) {
            state.edit(relation).remove(row);
            self.record(state, Change { relation: relation as u32, row, added: false });
        }
    }

    fn record(&mut self, state: &State, change: Change) {
        self.count(state, change);
        self.changes.push(change);
    }

    fn count(&mut self, state: &State, Change { relation, row, added }: Change) {
        let rows = &state.relations[relation as usize];
        let mut print =
            rows.arguments(row).iter().fold(Fingerprint::of(relation), |print, o| print.then(o.0));
        if let Some(value) = rows.value(row).filter(|_| !rows.is_tally) {
            // Adding zero turns -0 into 0.
            print = print.then((value + 0.0).to_bits());
        }
        if added { self.difference += print } else { self.difference -= print }
    }
}
