//! Validation of a sequence of actions: take each step in turn, then test the goal.

use crate::{Interpreter, Obstacle, State};
use planarium_base::Span;
use planarium_pddl::model::{ActionId, Condition, Domain, GroundFluent, Problem, Step};

/// The first thing wrong with a plan.
#[derive(Clone, Debug)]
pub enum Flaw<'a> {
    /// The step at this index cannot be taken.
    Step(usize, Obstacle<'a>),
    /// This part of the goal is false at the end.
    Goal(&'a Condition),
    /// The metric reads this number, which has no value at the end. Without one, it divides by zero or overflows.
    UndefinedMetric(Option<GroundFluent>),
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
        Some(metric) => interpreter.value(&metric.after(plan.len()), &state).ok_or_else(|| {
            Flaw::UndefinedMetric(interpreter.unvalued(
                &metric.expression,
                &problem.scope,
                &Vec::new(),
                &state,
            ))
        }),
        None => Ok(plan.len() as f64),
    }
}

/// The first step whose result depends on the order of its effects on one number: its index, the number and
/// the later effect.
pub fn first_conflict(
    domain: &Domain,
    problem: &Problem,
    plan: &[Step],
) -> Option<(usize, GroundFluent, Span)> {
    let interpreter = Interpreter { domain, objects: &problem.objects };
    let mut state = State::initial(problem);
    for (index, step) in plan.iter().enumerate() {
        let pending = interpreter.effects(step, &state).ok()?;
        if let Some((fluent, span)) = pending.conflict {
            return Some((index, fluent, span));
        }
        pending.commit(&mut state);
    }
    None
}

/// Operators may share a name, so a written step may mean any of them. Each becomes the first that can be taken.
pub fn settle_namesakes(domain: &Domain, problem: &Problem, plan: &mut [Step]) {
    let interpreter = Interpreter { domain, objects: &problem.objects };
    let mut state = State::initial(problem);
    for step in plan {
        let name = &domain.actions[step.action.index()].name.text;
        let namesakes =
            (0..domain.actions.len()).filter(|&at| domain.actions[at].name.text.eq_ignore_ascii_case(name));
        let mut readings = namesakes.map(|at| Step { action: ActionId::new(at), ..step.clone() });
        match readings.find(|reading| interpreter.apply(reading, &mut state).is_ok()) {
            Some(reading) => *step = reading,
            None => return,
        }
    }
}
