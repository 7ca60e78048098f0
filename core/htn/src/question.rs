//! What the searches of one planner are all asked.

use crate::bindings::{Bindings, Environment};
use crate::costs::Costs;
use crate::matching::{Evaluator, Program};
use crate::sorts::Sorts;
use crate::usage::Usage;
use crate::{Model, Plan, State};
use planarium_pddl::model::{Condition, Metric, Network, Problem, Scope};
use std::sync::Arc;

#[derive(Debug)]
pub struct Question {
    pub model: Arc<Model>,
    pub state: State,
    pub network: Network,
    pub scope: Scope,
    pub constraints: Condition,
    pub goal: Condition,
    pub usage: Usage,
    /// Only under branch and bound.
    pub costs: Option<Arc<Costs>>,
    metric: Option<Metric>,
}

impl Question {
    pub fn new(model: Arc<Model>, mut state: State, network: &Network, problem: Option<&Problem>) -> Self {
        let always = || Condition::always(network.span);
        let (scope, constraints, goal) = match problem {
            Some(problem) => (problem.scope.clone(), problem.constraints.clone(), problem.goal.clone()),
            None => (Scope::default(), always(), always()),
        };
        let usage = Usage::new(&model, &[&Program::of_condition(&scope, &goal)]);
        usage.tallies().for_each(|function| state.make_tally(function));
        let (network, metric) = (network.clone(), problem.and_then(|problem| problem.metric.clone()));
        Self { model, state, network, scope, constraints, goal, usage, costs: None, metric }
    }

    pub fn is_totally_ordered(&self) -> bool {
        self.model.is_totally_ordered && self.network.is_totally_ordered()
    }

    pub fn no_bindings(&self) -> Bindings {
        Bindings::new(Sorts::new(Arc::clone(&self.model.types)))
    }

    /// The metric in the state at the end of the plan, or else its length. `None` if the metric is undefined.
    pub fn cost(&self, plan: &Plan, state: &State) -> Option<f64> {
        let Some(metric) = &self.metric else { return Some(plan.steps.len() as f64) };
        let (bindings, environment) = (&self.no_bindings(), Environment::default());
        Evaluator { state, bindings, environment, objects: &mut Vec::new() }
            .expression(&metric.after(plan.steps.len()))
    }
}
