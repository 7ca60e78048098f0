//! Every state that can be reached, found with the validator's interpreter and nothing of the planner's.

use crate::reference::tuples;
use planarium_pddl::model::*;
use planarium_validate::{Interpreter, State};
use std::collections::BTreeMap;

const MOST_STATES: usize = 150;

/// State 0 is the start.
pub struct StateGraph {
    /// For each state: a step, the state that it leads to, and how much worse it makes the metric.
    pub edges: Vec<Vec<(Step, usize, f64)>>,
    pub states: Vec<State>,
    is_goal: Vec<bool>,
}

impl StateGraph {
    /// `None` if there are too many states.
    pub fn new(domain: &Domain, problem: &Problem) -> Option<Self> {
        let interpreter = Interpreter { domain, objects: &problem.objects };
        let all = |arity: usize| tuples(problem.objects.len(), arity).into_iter();
        let (mut facts, mut fluents, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        for (index, each) in domain.predicates.iter().enumerate() {
            facts.extend(
                all(each.parameters.len())
                    .map(|arguments| Fact { predicate: PredicateId::new(index), arguments }),
            );
        }
        for (index, each) in
            domain.functions.iter().enumerate().filter(|(_, each)| each.name.text != "total-cost")
        {
            let function = FunctionId::new(index);
            fluents.extend(all(each.parameters.len()).map(|arguments| GroundFluent { function, arguments }));
        }
        for (index, each) in domain.actions.iter().enumerate() {
            steps.extend(
                all(each.scope.arity).map(|arguments| Step { action: ActionId::new(index), arguments }),
            );
        }
        let key = |state: &State| -> Vec<Option<u64>> {
            let numbers =
                fluents.iter().map(|fluent| state.number(fluent).map(|value| (value + 0.0).to_bits()));
            facts.iter().map(|fact| Some(state.holds(fact).into())).chain(numbers).collect()
        };
        let badness = |state: &State, time: usize| {
            problem.metric.as_ref().map_or(time as f64, |metric| {
                interpreter.value(&metric.after(time), state).unwrap()
                    * if metric.minimize { 1.0 } else { -1.0 }
            })
        };
        let mut states = vec![State::initial(problem)];
        let mut numbered = BTreeMap::from([(key(&states[0]), 0)]);
        let mut graph = Self { edges: Vec::new(), states: Vec::new(), is_goal: Vec::new() };
        while let Some(state) = states.get(graph.edges.len()).cloned() {
            let mut edges = Vec::new();
            for step in &steps {
                let mut next = state.clone();
                if interpreter.apply(step, &mut next).is_ok() {
                    let to = *numbered.entry(key(&next)).or_insert(states.len());
                    edges.push((step.clone(), to, badness(&next, 1) - badness(&state, 0)));
                    states.extend((to == states.len()).then_some(next));
                }
            }
            graph.edges.push(edges);
            graph.is_goal.push(interpreter.first_false(&problem.goal, &problem.scope, &[], &state).is_none());
            if states.len() > MOST_STATES {
                return None;
            }
        }
        Some(Self { states, ..graph })
    }

    /// Where a step leads, and what it costs.
    pub fn follow(&self, state: usize, step: &Step) -> (usize, f64) {
        let edge = self.edges[state].iter().find(|edge| edge.0 == *step).expect("the step can be taken");
        (edge.1, edge.2)
    }

    /// From each state to the goal. No price may be negative.
    pub fn distances(&self, price: fn(f64) -> f64) -> Vec<f64> {
        let mut distances: Vec<f64> =
            self.is_goal.iter().map(|&is| if is { 0.0 } else { f64::INFINITY }).collect();
        loop {
            let before = distances.clone();
            for (from, edges) in self.edges.iter().enumerate() {
                for &(_, to, cost) in edges {
                    assert!(price(cost) >= 0.0);
                    distances[from] = distances[from].min(price(cost) + distances[to]);
                }
            }
            if distances == before {
                return distances;
            }
        }
    }
}
