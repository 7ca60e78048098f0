use super::{Relations, Schema, refuse};
use crate::cost::{HIGHEST_STATED, Scale};
use planarium_base::{Diagnostics, Span};
use planarium_pddl::model::{Domain, Expression, FunctionId, GroundFluent, Problem};

/// How a problem prices its plans.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pricing {
    /// Without a metric every action costs 1.
    pub has_metric: bool,
    pub scale: Scale,
    /// What the empty plan costs: the initial value of `total-cost`.
    pub initial: f64,
}

impl Pricing {
    pub fn new(
        domain: &Domain,
        problem: &Problem,
        schemas: &[Schema],
        diagnostics: &mut Diagnostics,
    ) -> Self {
        let Some(metric) = &problem.metric else {
            return Self { has_metric: false, scale: Scale::fitting(&[]), initial: 0.0 };
        };
        let is_total = matches!(&metric.expression, Expression::Fluent(fluent) if is_total_cost(domain, fluent.function));
        if !(metric.minimize && is_total) {
            let hint = "write `(:metric minimize (total-cost))`, or remove the metric to count steps";
            refuse(metric.span, "metrics other than `minimize (total-cost)`", hint, diagnostics);
        }
        let mut first_uses = vec![None; Relations(domain).arities().count()];
        for (pattern, span) in schemas.iter().flat_map(|schema| &schema.cost_fluents) {
            first_uses[pattern.relation].get_or_insert(*span);
        }
        let mut amounts: Vec<f64> = schemas.iter().flat_map(|schema| &schema.cost_numbers).copied().collect();
        let mut initial = 0.0;
        for (fluent, value) in &problem.numbers {
            if is_total_cost(domain, fluent.function) {
                initial = *value;
            } else if let Some(span) = first_uses[Relations(domain).of_function(fluent.function)] {
                check_amount(*value, span, &|| quote(domain, problem, fluent), diagnostics);
                amounts.push(*value);
            }
        }
        Self { has_metric: true, scale: Scale::fitting(&amounts), initial }
    }
}

pub(super) fn is_total_cost(domain: &Domain, function: FunctionId) -> bool {
    let signature = &domain.functions[function.index()];
    signature.parameters.is_empty() && signature.name.text.eq_ignore_ascii_case("total-cost")
}

pub(super) fn check_amount(
    amount: f64,
    span: Span,
    name: &dyn Fn() -> String,
    diagnostics: &mut Diagnostics,
) {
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
