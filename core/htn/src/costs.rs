//! What branch and bound minimises, and the least that each task can cost whatever its arguments.
//!
//! Invariant: no action makes a plan cheaper, so the cost so far plus the least cost of each remaining task
//! never overestimates. Tasks get their least costs by relaxing every method until nothing changes, as in
//! the algorithm of Bellman and Ford.

use crate::matching::{Edit, Evaluator};
use crate::usage::Usage;
use crate::{Model, State};
use planarium_base::Span;
use planarium_pddl::model::{
    ActionId, Callee, Effect, EffectKind, Expression, FunctionId, Network, Operator, Problem,
};

#[derive(Debug)]
pub struct Costs {
    /// `None` if a plan costs its length.
    pub total: Option<FunctionId>,
    /// By action: what it always adds to the total.
    amounts: Vec<Vec<Expression>>,
    actions: Vec<f64>,
    /// Infinite for a task that never ends in actions.
    tasks: Vec<f64>,
}

/// Whether a cost is below a bound by more than rounding could explain.
pub fn beats(cost: f64, bound: f64) -> bool {
    cost + 1e-12 * cost.abs() < bound
}

impl Costs {
    /// The error is the place of a metric or an effect that might make a longer plan cheaper.
    pub fn new(model: &Model, usage: &Usage, problem: Option<&Problem>) -> Result<Self, Span> {
        let domain = &model.domain;
        let mut costs = Self {
            total: None,
            amounts: vec![Vec::new(); domain.actions.len()],
            actions: vec![1.0; domain.actions.len()],
            tasks: vec![f64::INFINITY; domain.tasks.len()],
        };
        if let Some((problem, metric)) = problem.and_then(|problem| Some((problem, problem.metric.as_ref()?)))
        {
            match &metric.expression {
                Expression::TotalTime if metric.minimize => {}
                Expression::Fluent(total) if metric.minimize && total.terms.is_empty() => {
                    costs.count(total.function, model, usage, problem)?;
                }
                _ => return Err(metric.span),
            }
        }
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for method in &domain.methods {
                let least = costs.least_of_network(&method.network);
                if least < costs.tasks[method.task.index()] {
                    (costs.tasks[method.task.index()], has_changed) = (least, true);
                }
            }
        }
        Ok(costs)
    }

    fn count(
        &mut self,
        total: FunctionId,
        model: &Model,
        usage: &Usage,
        problem: &Problem,
    ) -> Result<(), Span> {
        self.total = Some(total);
        let mut smallest = vec![f64::INFINITY; model.domain.functions.len()];
        for (fluent, value) in &problem.numbers {
            smallest[fluent.function.index()] = value.min(smallest[fluent.function.index()]);
        }
        let least =
            |amount: &Expression| least_value(amount, &smallest).filter(|_| usage.is_constant(amount));
        for (index, action) in model.domain.actions.iter().enumerate() {
            for effect in model.actions[index].for_call(true).effects() {
                match (effect.edit, effect.operand.as_ref().and_then(least)) {
                    (Edit::Update(Operator::Add, _), Some(_)) => {}
                    (Edit::Update(_, id) | Edit::Assign(id), _) if id == total => return Err(effect.span),
                    _ => {}
                }
            }
            sure_amounts(&action.effect, total, &mut self.amounts[index]);
            self.actions[index] =
                self.amounts[index].iter().filter_map(least).fold(0.0, |sum, each| sum + each);
        }
        Ok(())
    }

    /// The cost of a path of this many actions that ends in this state.
    pub fn spent(&self, state: &State, steps: u32) -> f64 {
        self.total.map_or(steps.into(), |total| state.number(total, &[]).unwrap_or_default())
    }

    pub fn least(&self, callee: Callee) -> f64 {
        match callee {
            Callee::Action(action) => self.actions[action.index()],
            Callee::Task(task) => self.tasks[task.index()],
        }
    }

    pub fn least_of_network(&self, network: &Network) -> f64 {
        network.subtasks.iter().fold(0.0, |sum, subtask| sum + self.least(subtask.callee))
    }

    /// The least that an action costs with the arguments that the evaluator binds.
    pub fn least_of_step(&self, action: ActionId, evaluator: &mut Evaluator) -> f64 {
        let amounts = self.amounts[action.index()].iter().filter_map(|amount| evaluator.expression(amount));
        amounts.fold(if self.total.is_some() { 0.0 } else { 1.0 }, |sum, amount| sum + amount)
    }
}

/// Leaves out those that depend on a condition.
fn sure_amounts(effect: &Effect, total: FunctionId, amounts: &mut Vec<Expression>) {
    match &effect.kind {
        EffectKind::Update(_, fluent, amount) if fluent.function == total => amounts.push(amount.clone()),
        EffectKind::And(parts) => parts.iter().for_each(|part| sure_amounts(part, total, amounts)),
        _ => {}
    }
}

/// `None` if it might be negative. `smallest` has the least value of each function.
fn least_value(expression: &Expression, smallest: &[f64]) -> Option<f64> {
    let value = match expression {
        Expression::Number(number) => *number,
        Expression::Fluent(fluent) => smallest[fluent.function.index()],
        Expression::TotalTime | Expression::Arithmetic(Operator::Subtract, _) => return None,
        Expression::Arithmetic(operator, operands) => {
            let least =
                operands.iter().map(|each| least_value(each, smallest)).collect::<Option<Vec<_>>>()?;
            least.into_iter().reduce(|left, right| match operator {
                Operator::Divide => 0.0,
                _ => operator.apply(left, right).unwrap_or_default(),
            })?
        }
    };
    (value >= 0.0).then_some(value)
}
