use crate::Gauge;
use crate::derived::Memo;
use planarium_pddl::model::{Fact, GroundFluent, PredicateId, Problem};
use std::sync::Arc;

pub(crate) type Map<K, V> = hashbrown::HashMap<K, V, rustc_hash::FxBuildHasher>;

/// Which facts hold, and what the numbers are.
#[derive(Clone, Debug, Default)]
pub struct State {
    /// Answers for whatever has not been set here, so that copies can share what never changes.
    below: Option<Arc<State>>,
    facts: Map<Fact, bool>,
    numbers: Map<GroundFluent, f64>,
    /// Answers for the numbers that have not been set here, before `below` does.
    table: Option<(Arc<Layout>, Arc<[f64]>)>,
    pub(crate) derived: Memo,
    /// Copies share it.
    gauge: Option<Arc<Gauge>>,
}

/// Where each of some numbers stands in a row of values.
#[derive(Debug)]
pub struct Layout(Map<GroundFluent, usize>);

impl FromIterator<(GroundFluent, usize)> for Layout {
    fn from_iter<I: IntoIterator<Item = (GroundFluent, usize)>>(places: I) -> Self {
        Self(places.into_iter().collect())
    }
}

impl State {
    pub fn initial(problem: &Problem) -> Self {
        Self {
            below: None,
            table: None,
            facts: problem.facts.iter().map(|fact| (fact.clone(), true)).collect(),
            numbers: problem.numbers.iter().cloned().collect(),
            derived: Memo::default(),
            gauge: None,
        }
    }

    /// A state that starts out equal to `below`.
    pub fn over(below: Arc<State>) -> Self {
        Self { below: Some(below), ..Self::default() }
    }

    /// The same, but with many numbers changed at no cost. `values` must have every place of `layout`.
    pub fn with_table(below: Arc<State>, layout: Arc<Layout>, values: Arc<[f64]>) -> Self {
        Self { table: Some((layout, values)), ..Self::over(below) }
    }

    /// Formulas are worked out in this state only until the gauge is empty.
    #[must_use]
    pub fn gauged(self, gauge: Arc<Gauge>) -> Self {
        Self { gauge: Some(gauge), ..self }
    }

    /// If so, the interpreter's latest answer means nothing.
    pub fn has_run_out(&self) -> bool {
        self.gauge.as_ref().is_some_and(|gauge| gauge.is_empty())
    }

    pub(crate) fn spend(&self, steps: usize) -> bool {
        self.gauge.as_ref().is_none_or(|gauge| gauge.spend(steps))
    }

    pub fn holds(&self, fact: &Fact) -> bool {
        let inherited = || self.below.as_ref().is_some_and(|below| below.holds(fact));
        self.facts.get(fact).copied().unwrap_or_else(inherited)
    }

    pub fn number(&self, fluent: &GroundFluent) -> Option<f64> {
        let tabled = || self.table.as_ref().and_then(|(layout, values)| Some(values[*layout.0.get(fluent)?]));
        self.numbers.get(fluent).copied().or_else(tabled).or_else(|| self.below.as_ref()?.number(fluent))
    }

    pub fn set_fact(&mut self, fact: Fact, holds: bool) {
        self.derived = Memo::default();
        self.facts.insert(fact, holds);
    }

    pub fn set_number(&mut self, fluent: GroundFluent, value: f64) {
        self.derived = Memo::default();
        self.numbers.insert(fluent, value);
    }

    /// For a state with none below it.
    pub(crate) fn forget_number(&mut self, fluent: &GroundFluent) {
        self.derived = Memo::default();
        self.numbers.remove(fluent);
    }

    /// Those that hold, in no fixed order and perhaps more than once.
    pub(crate) fn facts_of(&self, predicate: PredicateId) -> impl Iterator<Item = &Fact> {
        self.spend(self.layers().map(|layer| layer.facts.len()).sum::<usize>() / 32);
        let known = self.layers().flat_map(|layer| layer.facts.keys());
        known.filter(move |fact| fact.predicate == predicate && self.holds(fact))
    }

    fn layers(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |layer| layer.below.as_deref())
    }
}

/// States are equal if they give the same answers, however they came by them.
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.layers().chain(other.layers()).all(|layer| {
            let tabled = layer.table.iter().flat_map(|(layout, _)| layout.0.keys());
            layer.facts.keys().all(|fact| self.holds(fact) == other.holds(fact))
                && layer
                    .numbers
                    .keys()
                    .chain(tabled)
                    .all(|fluent| self.number(fluent) == other.number(fluent))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use planarium_pddl::model::FunctionId;

    #[test]
    fn a_table_lies_between_what_is_set_and_what_is_below() {
        let fluents =
            [0, 1, 2].map(|id| GroundFluent { function: FunctionId::new(id), arguments: Vec::new() });
        let mut below = State::default();
        fluents.iter().for_each(|fluent| below.set_number(fluent.clone(), 1.0));
        let layout = fluents[1..].iter().cloned().zip(0..).collect();
        let mut state = State::with_table(Arc::new(below.clone()), Arc::new(layout), [2.0, 2.0].into());
        assert_ne!(state, below);
        state.set_number(fluents[2].clone(), 3.0);
        assert_eq!(fluents.map(|fluent| state.number(&fluent)), [1.0, 2.0, 3.0].map(Some));
    }
}
