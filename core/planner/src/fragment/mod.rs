//! The part of PDDL that the planner takes. Whatever lies outside it is refused here, by name and
//! at its place, so that grounding and search meet no surprises.

mod conditions;
mod costs;
mod schema;

pub(crate) use conditions::{Test, ground_literals};
pub(crate) use costs::Pricing;
pub(crate) use schema::{Pattern, Relations, Schema};

use planarium_base::{Diagnostics, Span};
use planarium_pddl::model::{Condition, Domain};

/// Reports every feature of the domain that the planner does not take.
pub fn check_domain(domain: &Domain, diagnostics: &mut Diagnostics) {
    schemas(domain, diagnostics);
}

/// Reports whatever keeps a goal from being a conjunction of literals without variables.
pub fn check_goal(goal: &Condition, diagnostics: &mut Diagnostics) {
    ground_literals(goal, diagnostics);
}

/// One for each action, with the refused parts left out.
pub(crate) fn schemas(domain: &Domain, diagnostics: &mut Diagnostics) -> Vec<Schema> {
    if domain.is_hierarchical() {
        refuse_hierarchy(domain.tasks[0].name.span, diagnostics);
    }
    domain.actions.iter().map(|action| Schema::new(domain, action, diagnostics)).collect()
}

pub(crate) fn refuse_hierarchy(span: Span, diagnostics: &mut Diagnostics) {
    let hint = "give this to the HTN planner, or keep only the actions and a `:goal`";
    refuse(span, "hierarchical tasks", hint, diagnostics);
}

/// `features` is a plural.
fn refuse(span: Span, features: &str, hint: &str, diagnostics: &mut Diagnostics) {
    diagnostics.error(span, format!("{features} are not supported by the classical planner"), hint);
}
