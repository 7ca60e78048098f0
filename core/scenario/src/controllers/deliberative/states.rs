//! Turns a belief into the state that the validator or the HTN planner works on. A crowd does this at
//! every decision, and building a state from nothing would cost more than the search.

use std::ops::Range;
use std::sync::Arc;

use planarium_htn as htn;
use planarium_validate::{Layout, State};

use super::belief::{self, Belief};
use super::binding::{Binding, Cell};

/// The validator's states, which read their numbers straight from the belief.
pub struct Checkable {
    fixed: Arc<State>,
    layout: Arc<Layout>,
}

impl Checkable {
    pub fn new(binding: &Binding, fixed: &[(Cell, f64)]) -> Self {
        let places = binding.changeable.iter().enumerate().filter_map(|(place, (cell, _))| match cell {
            Cell::Number(fluent) => Some((fluent.clone(), place)),
            Cell::Fact(_) => None,
        });
        let fixed = belief::fill(State::default(), fixed.iter().map(|(cell, value)| (cell, *value)));
        Self { fixed: Arc::new(fixed), layout: Arc::new(places.collect()) }
    }

    pub fn state(&self, belief: &Belief, binding: &Binding) -> State {
        let mut state = State::with_table(self.fixed.clone(), self.layout.clone(), belief.readings.clone());
        for ((cell, _), &value) in binding.changeable.iter().zip(&*belief.readings) {
            if value != 0.0
                && let Cell::Fact(fact) = cell
            {
                state.set_fact(fact.clone(), true);
            }
        }
        belief::fill(state, belief.memory.iter().map(|(cell, &value)| (cell, value)))
    }
}

/// The planner's state for the last belief that any agent of a mind had, edited to fit the next.
///
/// Invariant: the result does not depend on what came before. The order of a predicate's facts decides
/// which binding is tried first, so if one of them changes, all are put in anew.
pub struct Plannable {
    state: htn::State,
    readings: Vec<f64>,
    /// The runs of [`Binding::changeable`] that change together: a predicate's facts, or all numbers.
    runs: Vec<Range<usize>>,
}

impl Plannable {
    pub fn new(fixed: htn::State, binding: &Binding) -> Self {
        let predicate = |cell: &Cell| if let Cell::Fact(fact) = cell { Some(fact.predicate) } else { None };
        let mut end = 0;
        let runs =
            binding.changeable.chunk_by(|(one, _), (next, _)| predicate(one) == predicate(next)).map(|run| {
                end += run.len();
                end - run.len()..end
            });
        // No reading equals NaN, so the first belief sets them all.
        Self { state: fixed, readings: vec![f64::NAN; binding.changeable.len()], runs: runs.collect() }
    }

    pub fn state(&mut self, belief: &Belief, binding: &Binding) -> htn::State {
        for run in &self.runs {
            let (old, new) = (&self.readings[run.clone()], &belief.readings[run.clone()]);
            if old == new {
                continue;
            }
            let cells = &binding.changeable[run.clone()];
            if let (Cell::Fact(fact), _) = &cells[0] {
                self.state.clear_facts(fact.predicate);
            }
            for ((cell, _), (&old, &new)) in cells.iter().zip(old.iter().zip(new)) {
                match cell {
                    Cell::Fact(fact) if new != 0.0 => self.state.add_fact(fact.predicate, &fact.arguments),
                    Cell::Number(it) if new != old => self.state.set_number(it.function, &it.arguments, new),
                    _ => {}
                }
            }
        }
        self.readings.copy_from_slice(&belief.readings);
        fill(self.state.clone(), belief.memory.iter().map(|(cell, &value)| (cell, value)))
    }
}

pub fn fill<'a>(mut state: htn::State, cells: impl Iterator<Item = (&'a Cell, f64)> + Clone) -> htn::State {
    belief::facts(cells.clone()).for_each(|fact| state.add_fact(fact.predicate, &fact.arguments));
    belief::numbers(cells)
        .for_each(|(fluent, value)| state.set_number(fluent.function, &fluent.arguments, value));
    state
}
