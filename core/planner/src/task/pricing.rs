//! How a task prices its plans.

use super::arithmetic::{self, TIME};
use super::{OperatorId, State, Task, Transition};
use crate::budget::Budget;
use crate::cost::{self, Cost, Scale};
use planarium_base::Span;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pricing {
    pub scale: Scale,
    /// The metric of the empty plan.
    pub initial: f64,
    /// -1 if the metric is to be maximised, so that an operator costs what it takes off.
    pub sign: f64,
}

impl Pricing {
    /// The metric of a plan whose operators cost this much. Not for an irregular metric.
    pub fn total(self, cost: Cost) -> f64 {
        arithmetic::sum(self.initial, self.sign * self.scale.value(cost))
    }
}

/// A metric that fixed costs of zero or more cannot express exactly.
#[derive(Clone, Debug)]
pub(crate) struct Irregular {
    /// A plural, and its place.
    pub reason: (&'static str, Span),
    /// Whether searches count steps instead. If not, they round the costs.
    pub counts_steps: bool,
    /// The expression to read at the end, if the metric is not a sum over the steps.
    pub expression: Option<u32>,
    /// The initial values of the fluents that it reads and the state does not hold.
    pub tallies: Vec<f64>,
    /// Otherwise, the fixed part of what each operator adds.
    pub gains: Vec<f64>,
}

impl Task {
    /// What keeps every search from promising a plan with the best metric: a plural, and its place.
    pub fn bar_to_optimality(&self) -> Option<(&'static str, Span)> {
        self.irregular.as_ref().map(|irregular| irregular.reason)
    }

    /// Whether searches ignore the metric, and price every action at 1.
    pub fn counts_steps(&self) -> bool {
        self.irregular.as_ref().is_some_and(|irregular| irregular.counts_steps)
    }

    /// The metric of a plan for a task without [features](Self::features), where no step's state matters.
    pub(crate) fn metric_of_strips(&self, operators: &[OperatorId]) -> f64 {
        let Some(irregular) = &self.irregular else {
            let costs = operators.iter().map(|operator| self.operators.costs[operator.index()]);
            return self.pricing.total(costs.fold(0, cost::add));
        };
        let state = State::new(self.facts.count(), &self.numbers.initial);
        let steps: Vec<_> = operators.iter().map(|&operator| (operator, state.words())).collect();
        irregular.value(self, &steps, &state, &mut Budget::unlimited())
    }
}

impl Irregular {
    /// The metric of a plan, from its last state and each of its steps with the words of the state before it.
    pub fn value(
        &self,
        task: &Task,
        steps: &[(OperatorId, &[u32])],
        end: &State,
        budget: &mut Budget,
    ) -> f64 {
        let (mut before, mut after, mut transition) = (end.clone(), end.clone(), Transition::default());
        transition.tallies.clone_from(&self.tallies);
        let mut sum = task.pricing.initial;
        for &(operator, words) in steps {
            before.unpack(words);
            let varying = transition.apply(task, operator, &before, &mut after, budget).unwrap_or(f64::NAN);
            sum = arithmetic::sum(sum, arithmetic::sum(self.gains[operator.index()], varying));
        }
        let value = |variable: u32| match (variable as usize).checked_sub(task.numbers.initial.len()) {
            None => end.number(variable),
            Some(_) if variable == TIME => steps.len() as f64,
            Some(tally) => transition.tallies[tally],
        };
        self.expression
            .map_or(sum, |each| arithmetic::evaluate(task.numbers.code(each), value, &mut Vec::new()))
    }
}
