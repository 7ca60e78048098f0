//! Validation of a sequence of actions: take each step in turn, then test the goal.

use crate::{Interpreter, Obstacle, State};
use planarium_pddl::model::{Condition, Domain, Problem, Step};

/// The first thing wrong with a plan.
#[derive(Clone, Debug)]
pub enum Flaw<'a> {
    /// The step at this index cannot be taken.
    Step(usize, Obstacle<'a>),
    /// This part of the goal is false at the end.
    Goal(&'a Condition),
    /// The metric reads a number that has no value at the end.
    UndefinedMetric,
}

/// The cost of a valid plan: its metric, or its length if the problem has none.
pub fn validate<'a>(domain: &'a Domain, problem: &'a Problem, plan: &[Step]) -> Result<f64, Flaw<'a>> {
    let interpreter = Interpreter { domain, objects: &problem.objects };
    let mut state = State::initial(problem);
    for (index, step) in plan.iter().enumerate() {
        interpreter.apply(step, &mut state).map_err(|obstacle| Flaw::Step(index, obstacle))?;
    }
    if let Some(part) = interpreter.first_false(&problem.goal, &problem.scope, &[], &state) {
        return Err(Flaw::Goal(part));
    }
    match &problem.metric {
        Some(metric) => interpreter.value(&metric.after(plan.len()), &state).ok_or(Flaw::UndefinedMetric),
        None => Ok(plan.len() as f64),
    }
}
