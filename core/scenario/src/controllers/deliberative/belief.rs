//! What an agent takes to be so at one moment.

use std::collections::BTreeMap;
use std::sync::Arc;

use planarium_pddl::model::{Fact, GroundFluent};
use planarium_validate::{Change, State};
use planarium_worlds::AgentId;

use super::Mind;
use super::binding::{Binding, Cell};
use crate::controllers::Turn;
use crate::environment::Environment;

/// What an agent's own actions have done to the cells that its world does not know.
pub type Memory = BTreeMap<Cell, f64>;

/// The fixed cells are left out. A fact's value is 1 or 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Belief {
    /// One for each of [`Binding::changeable`].
    pub(super) readings: Arc<[f64]>,
    pub(super) memory: Memory,
}

impl Belief {
    pub fn observe(
        binding: &Binding,
        environment: &dyn Environment,
        agent: AgentId,
        memory: &Memory,
    ) -> Self {
        let readings = binding.changeable.iter().map(|(_, call)| environment.read(agent, call)).collect();
        Self { readings, memory: memory.clone() }
    }

    pub fn cells<'a>(&'a self, binding: &'a Binding) -> impl Iterator<Item = (&'a Cell, f64)> + Clone {
        let observed = binding.changeable.iter().map(|(cell, _)| cell).zip(&*self.readings);
        observed.chain(&self.memory).map(|(cell, &value)| (cell, value))
    }

    /// Whether the world now differs in any of these of [`Binding::changeable`].
    pub fn is_stale(&self, among: &[usize], mind: &Mind, turn: &Turn) -> bool {
        let read = |index: usize| turn.environment.read(turn.agent, &mind.binding.changeable[index].1);
        among.iter().any(|&index| read(index) != self.readings[index])
    }

    /// Which of them differ from `earlier`, each with its new value.
    pub fn changes<'a>(
        &'a self,
        earlier: &'a Self,
        among: &'a [usize],
        binding: &'a Binding,
    ) -> impl Iterator<Item = (&'a Cell, f64)> {
        let changed = among.iter().filter(|&&index| self.readings[index] != earlier.readings[index]);
        changed.map(|&index| (&binding.changeable[index].0, self.readings[index]))
    }

    /// None for a fixed cell, and for one of memory that was never set.
    pub fn value(&self, binding: &Binding, cell: &Cell) -> Option<f64> {
        match binding.changeable.binary_search_by(|(each, _)| each.cmp(cell)) {
            Ok(index) => Some(self.readings[index]),
            Err(_) => self.memory.get(cell).copied(),
        }
    }
}

pub fn facts<'a>(cells: impl Iterator<Item = (&'a Cell, f64)>) -> impl Iterator<Item = &'a Fact> {
    cells.filter_map(|(cell, value)| match cell {
        Cell::Fact(fact) if value != 0.0 => Some(fact),
        _ => None,
    })
}

pub fn numbers<'a>(
    cells: impl Iterator<Item = (&'a Cell, f64)>,
) -> impl Iterator<Item = (&'a GroundFluent, f64)> {
    cells.filter_map(|(cell, value)| match cell {
        Cell::Number(fluent) => Some((fluent, value)),
        Cell::Fact(_) => None,
    })
}

pub fn fill<'a>(mut state: State, cells: impl Iterator<Item = (&'a Cell, f64)> + Clone) -> State {
    facts(cells.clone()).for_each(|fact| state.set_fact(fact.clone(), true));
    numbers(cells).for_each(|(fluent, value)| state.set_number(fluent.clone(), value));
    state
}

/// The cell that a change sets, and its new value.
pub fn outcome(change: Change) -> (Cell, f64) {
    match change {
        Change::Added(fact) => (Cell::Fact(fact), 1.0),
        Change::Deleted(fact) => (Cell::Fact(fact), 0.0),
        Change::Set(fluent, value) => (Cell::Number(fluent), value),
    }
}
