//! What the metric makes of each step.

use super::numbers::Usage;
use super::{Formula, Formulas, refuse};
use crate::cost::HIGHEST_STATED;
use crate::task::arithmetic::{self, TIME, Token};
use planarium_base::{Diagnostics, Span};
use planarium_pddl::model::*;

/// A metric as its initial value plus what each step adds.
#[derive(Clone, Debug)]
pub(crate) struct Objective {
    pub initial: f64,
    /// False if it multiplies what changes, or reads what is overwritten. Then it has no weights.
    pub is_sum: bool,
    pub per_step: f64,
    /// What the metric gains when a fluent gains 1.
    weights: Vec<(GroundFluent, f64)>,
    /// If it is not a sum, the tallies that it reads, each with its initial value.
    pub tallies: Vec<(GroundFluent, f64)>,
}

impl Objective {
    pub(super) fn new(
        domain: &Domain,
        problem: &Problem,
        usages: &[Usage],
        diagnostics: &mut Diagnostics,
    ) -> Self {
        let mut objective =
            Self { initial: 0.0, is_sum: true, per_step: 1.0, weights: Vec::new(), tallies: Vec::new() };
        let Some(metric) = &problem.metric else { return objective };
        let (mut code, mut changing) = (Vec::new(), Vec::new());
        let errors_before = diagnostics.error_count();
        let mut leaf = |fluent: &Fluent| {
            let arguments = fluent.terms.iter().map(|&term| ObjectId(super::object(term, &[]))).collect();
            let fluent = GroundFluent { function: fluent.function, arguments };
            let Some(given) = problem.numbers.iter().find(|(each, _)| *each == fluent) else {
                let name = quote(domain, problem, &fluent);
                let message = format!("the metric reads {name}, which has no value at the start");
                diagnostics.error(
                    metric.span,
                    message,
                    format!("add `(= {} 0)` to `:init`", name.trim_matches('`')),
                );
                return Token::Number(f64::NAN);
            };
            if usages[fluent.function.index()].changed_at.is_none() {
                return Token::Number(given.1);
            }
            changing.push(given);
            Token::Variable(changing.len() as u32 - 1)
        };
        arithmetic::compile(&metric.expression, &mut leaf, &mut code);
        let at_start = |variable: u32| changing.get(variable as usize).map_or(0.0, |given| given.1);
        objective.initial = arithmetic::evaluate(&code, at_start, &mut Vec::new());
        if arithmetic::has_variable_divisor(&code) {
            let hint = "a plan could end by dividing by zero; use a weighted sum instead";
            refuse(metric.span, "metrics that divide by something that changes", hint, diagnostics);
        } else if objective.initial.is_nan() && diagnostics.error_count() == errors_before {
            diagnostics.error(
                metric.span,
                "the metric has no value at the start",
                "check for a division by zero",
            );
        }
        let is_overwritten = changing.iter().any(|given| usages[given.0.function.index()].is_overwritten);
        objective.per_step = 0.0;
        match arithmetic::linear(&code).filter(|_| !is_overwritten) {
            Some(terms) => {
                for (variable, weight) in terms {
                    match variable {
                        TIME => objective.per_step = arithmetic::sum(objective.per_step, weight),
                        _ => objective.weights.push((changing[variable as usize].0.clone(), weight)),
                    }
                }
            }
            None => {
                objective.is_sum = false;
                changing.retain(|given| !usages[given.0.function.index()].is_in_state());
                objective.tallies = changing.into_iter().cloned().collect();
            }
        }
        objective
    }

    pub fn weight(&self, function: FunctionId, arguments: &[u32]) -> f64 {
        let own = self.weights.iter().filter(|(fluent, _)| is_same(fluent, function, arguments));
        own.fold(0.0, |sum, &(_, weight)| arithmetic::sum(sum, weight))
    }

    pub fn tally(&self, function: FunctionId, arguments: &[u32]) -> Option<u32> {
        self.tallies.iter().position(|(fluent, _)| is_same(fluent, function, arguments)).map(|at| at as u32)
    }
}

fn is_same(fluent: &GroundFluent, function: FunctionId, arguments: &[u32]) -> bool {
    fluent.function == function && fluent.arguments.iter().map(|each| each.0).eq(arguments.iter().copied())
}

/// `total-cost` is for action costs, so an amount out of their range is taken for a slip.
pub(super) fn check_costs(
    domain: &Domain,
    problem: &Problem,
    formulas: &Formulas,
    diagnostics: &mut Diagnostics,
) {
    let mut first_uses = vec![None; domain.functions.len()];
    for (formula, span) in formulas.iter() {
        match formula {
            Formula::Update(Some(Operator::Add), target, amount)
                if is_total_cost(domain, target.function) =>
            {
                match amount {
                    &Expression::Number(number) => {
                        check_amount(number, *span, &|| "this cost".into(), diagnostics)
                    }
                    Expression::Fluent(fluent) if problem.metric.is_some() => {
                        first_uses[fluent.function.index()].get_or_insert(*span);
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
    for (fluent, value) in &problem.numbers {
        if let Some(span) = first_uses[fluent.function.index()] {
            check_amount(*value, span, &|| quote(domain, problem, fluent), diagnostics);
        }
    }
}

fn is_total_cost(domain: &Domain, function: FunctionId) -> bool {
    let signature = &domain.functions[function.index()];
    signature.parameters.is_empty() && signature.name.text.eq_ignore_ascii_case("total-cost")
}

fn check_amount(amount: f64, span: Span, name: &dyn Fn() -> String, diagnostics: &mut Diagnostics) {
    if amount < 0.0 {
        let hint = format!("make {} zero or more", name());
        refuse(span, "negative action costs", &hint, diagnostics);
    } else if amount > HIGHEST_STATED {
        let hint = format!("make {} smaller, by dividing every cost by the same number", name());
        refuse(span, "action costs above 10^12", &hint, diagnostics);
    }
}

fn quote(domain: &Domain, problem: &Problem, fluent: &GroundFluent) -> String {
    let mut text = format!("`({}", domain.functions[fluent.function.index()].name);
    for object in &fluent.arguments {
        text += &format!(" {}", problem.objects[object.index()].name);
    }
    text + ")`"
}
