//! What a state's numbers and derived facts are called. No search needs to know: only someone who watches.

use super::Literal;
use crate::store::TupleSet;
use planarium_pddl::model::{Fact, FunctionId, GroundFluent, ObjectId, PredicateId};

#[derive(Debug, Default)]
pub(crate) struct Labels {
    /// For each predicate, the literal of each of its rows if it is derived.
    pub heads: Vec<Vec<Literal>>,
    /// For each predicate. Empty unless it is derived.
    pub derived: Vec<TupleSet>,
    /// For each function. Empty unless the state holds it.
    pub functions: Vec<TupleSet>,
}

fn arguments(rows: &TupleSet, row: usize) -> Vec<ObjectId> {
    rows.get(row).iter().copied().map(ObjectId).collect()
}

impl Labels {
    /// Each that something reads, as its literal, predicate and row.
    pub fn derived_facts(&self) -> impl Iterator<Item = (Literal, usize, usize)> {
        let heads = self.heads.iter().enumerate();
        let all = heads.flat_map(|(predicate, heads)| {
            heads.iter().zip(0..).map(move |(&head, row)| (head, predicate, row))
        });
        all.filter(|each| each.0 != Literal::NEVER)
    }

    pub fn fact(&self, predicate: usize, row: usize) -> Fact {
        Fact { predicate: PredicateId::new(predicate), arguments: arguments(&self.derived[predicate], row) }
    }

    /// In the order of their variables.
    pub fn fluents(&self) -> impl Iterator<Item = GroundFluent> {
        self.functions.iter().enumerate().flat_map(|(function, rows)| {
            let function = FunctionId::new(function);
            (0..rows.len()).map(move |row| GroundFluent { function, arguments: arguments(rows, row) })
        })
    }
}
