//! What the reader accepts and this planner does not.

use planarium_base::Diagnostics;
use planarium_pddl::model::{Domain, Network};

/// Reports each rule and method that the planner cannot take.
pub fn check_domain(domain: &Domain, diagnostics: &mut Diagnostics) {
    for rule in &domain.rules {
        let hint = "write the formula out wherever the predicate is used";
        diagnostics.error(rule.span, "derived predicates are not supported by the HTN planner", hint);
    }
    for method in &domain.methods {
        check_order(&method.network, &format!("the subtasks of `{}`", method.name), diagnostics);
    }
}

/// Reports a network of top tasks that the planner cannot take.
pub fn check_network(network: &Network, diagnostics: &mut Diagnostics) {
    check_order(network, "these tasks", diagnostics);
}

fn check_order(network: &Network, tasks: &str, diagnostics: &mut Diagnostics) {
    if !network.is_totally_ordered() {
        diagnostics.error(
            network.span,
            format!("{tasks} may run in more than one order, and partial order is not supported"),
            "list them under `:ordered-subtasks`, or add `:ordering` pairs until only one order is left",
        );
    }
}
