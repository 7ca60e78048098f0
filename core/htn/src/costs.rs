//! What branch and bound minimises, and the least that each task can cost whatever its arguments.
//!
//! Invariant: no action makes a plan cheaper, so the cost so far plus the least cost of each remaining task
//! never overestimates. Tasks get their least costs by relaxing every method until nothing changes, as in
//! the algorithm of Bellman and Ford.

use crate::amounts::Amounts;
use crate::matching::{Edit, Evaluator};
use crate::usage::Usage;
use crate::{Model, State};
use planarium_base::Span;
use planarium_pddl::model::{
    ActionId, Callee, Effect, EffectKind, Expression, FunctionId, Network, Operator, Problem,
};

/// The dearest step may cost this many of the smallest unit, which leaves room for exact sums.
const WIDEST_SPAN: f64 = 1e13;

/// Why branch and bound could not promise a cheapest plan.
#[derive(Clone, Copy, Debug)]
pub enum Bar {
    Metric,
    /// The effect does not add to the total, or its amount depends on the state.
    NotFixed,
    MayBeNegative,
    TooManyDigits,
}

impl Bar {
    /// What is not supported, and what to do about it.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Metric => ("this metric", "minimise `(total-time)`, or a function without arguments"),
            Self::NotFixed => {
                ("this kind of cost", "only `increase` the total, by amounts that no action changes")
            }
            Self::MayBeNegative => (
                "a cost that is not known to be zero or more",
                "add `(>= AMOUNT 0)` to the precondition, with this amount",
            ),
            Self::TooManyDigits => {
                ("a range of costs of more than 13 digits", "bring the costs closer together")
            }
        }
    }
}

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

/// A sum as effects work it out, so that a bound and the cost of a plan compare exactly.
#[inline]
pub fn plus(left: f64, right: f64) -> f64 {
    Operator::Add.apply(left, right).unwrap_or(left + right)
}

impl Costs {
    pub fn new(model: &Model, usage: &Usage, problem: Option<&Problem>) -> Result<Self, (Bar, Span)> {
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
                _ => return Err((Bar::Metric, metric.span)),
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
    ) -> Result<(), (Bar, Span)> {
        self.total = Some(total);
        let mut known = Amounts::new(model.domain.functions.len(), problem);
        // The total starts as a cost like any other.
        let span = problem.metric.as_ref().map_or(problem.name.span, |metric| metric.span);
        let mut dearest = (known.of_function(total).size(), span);
        for (index, action) in model.domain.actions.iter().enumerate() {
            let guards = action.precondition.conjuncts();
            for effect in model.actions[index].for_call(true).effects() {
                match (effect.edit, &effect.operand) {
                    (Edit::Update(Operator::Add, id), Some(amount))
                        if id == total && usage.is_constant(amount) =>
                    {
                        let range = known.range(amount, &guards);
                        if range.least < 0.0 {
                            return Err((Bar::MayBeNegative, effect.span));
                        }
                        if range.size().is_finite() && range.size() > dearest.0 {
                            dearest = (range.size(), effect.span);
                        }
                    }
                    (Edit::Update(_, id) | Edit::Assign(id), _) if id == total => {
                        return Err((Bar::NotFixed, effect.span));
                    }
                    _ => {}
                }
            }
            sure_amounts(&action.effect, total, &mut self.amounts[index]);
            let least = self.amounts[index].iter().map(|amount| known.range(amount, &guards).least);
            self.actions[index] = least.fold(0.0, plus);
        }
        if dearest.0 > WIDEST_SPAN * known.finest { Err((Bar::TooManyDigits, dearest.1)) } else { Ok(()) }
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
        network.subtasks.iter().fold(0.0, |sum, subtask| plus(sum, self.least(subtask.callee)))
    }

    /// The least that an action costs with the arguments that the evaluator binds.
    pub fn least_of_step(&self, action: ActionId, evaluator: &mut Evaluator) -> f64 {
        let amounts = self.amounts[action.index()].iter().filter_map(|amount| evaluator.expression(amount));
        // An instance whose amount is negative fails its precondition.
        amounts.fold(if self.total.is_some() { 0.0 } else { 1.0 }, |sum, amount| plus(sum, amount.max(0.0)))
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
