//! What the reader accepts and this planner does not.

use planarium_base::Diagnostics;
use planarium_pddl::model::Domain;

/// Reports each rule that the planner cannot take.
pub fn check_domain(domain: &Domain, diagnostics: &mut Diagnostics) {
    for rule in &domain.rules {
        let hint = "write the formula out wherever the predicate is used";
        diagnostics.error(rule.span, "derived predicates are not supported by the HTN planner", hint);
    }
}
