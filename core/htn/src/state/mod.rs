mod listing;
mod relation;
mod trail;

pub use listing::{Changes, Entry};
pub(crate) use relation::{Cursor, Relation};
pub(crate) use trail::Trail;

use crate::Model;
use planarium_pddl::model::{FunctionId, ObjectId, PredicateId};
use std::sync::Arc;

/// The facts that hold, in the order of their insertion, and the values of the numeric fluents.
///
/// A clone shares each predicate and function with its original until one of them changes it. So keep
/// what never changes in one state, and start each decision from a clone.
#[derive(Clone, Debug)]
pub struct State {
    /// The predicates, then the functions.
    relations: Vec<Arc<Relation>>,
    predicates: usize,
}

impl State {
    /// No fact holds and no fluent has a value.
    pub fn new(model: &Model) -> Self {
        let domain = &model.domain;
        let predicates = domain.predicates.iter().map(|each| Relation::of_predicate(each.parameters.len()));
        let functions = domain.functions.iter().map(|each| Relation::of_function(each.parameters.len()));
        Self {
            relations: predicates.chain(functions).map(Arc::new).collect(),
            predicates: domain.predicates.len(),
        }
    }

    /// A fact that already holds keeps its place.
    pub fn add_fact(&mut self, predicate: PredicateId, arguments: &[ObjectId]) {
        if !self.holds(predicate, arguments) {
            self.edit(predicate.index()).push(arguments, None);
        }
    }

    /// Makes all of a predicate's facts false, and keeps the memory that they took.
    pub fn clear_facts(&mut self, predicate: PredicateId) {
        self.edit(predicate.index()).clear();
    }

    /// `value` must be finite.
    pub fn set_number(&mut self, function: FunctionId, arguments: &[ObjectId], value: f64) {
        let relation = self.edit(self.function_index(function));
        match relation.find(arguments) {
            Some(row) => relation.set_value(row, value),
            None => _ = relation.push(arguments, Some(value)),
        }
    }

    pub fn holds(&self, predicate: PredicateId, arguments: &[ObjectId]) -> bool {
        self.facts(predicate).find(arguments).is_some()
    }

    pub fn number(&self, function: FunctionId, arguments: &[ObjectId]) -> Option<f64> {
        let relation = &self.relations[self.function_index(function)];
        relation.value(relation.find(arguments)?)
    }

    pub(crate) fn make_tally(&mut self, function: FunctionId) {
        self.edit(self.function_index(function)).is_tally = true;
    }

    pub(crate) fn facts(&self, predicate: PredicateId) -> &Relation {
        &self.relations[predicate.index()]
    }

    fn function_index(&self, function: FunctionId) -> usize {
        self.predicates + function.index()
    }

    fn edit(&mut self, relation: usize) -> &mut Relation {
        Arc::make_mut(&mut self.relations[relation])
    }
}
