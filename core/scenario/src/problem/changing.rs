//! The setting `changing`, with which a problem is grounded as an agent's domain is. Grounding numbers the
//! facts, and heuristics break ties by those numbers, so only then does it solve to the agent's very plan.

use planarium_base::Diagnostics;
use planarium_pddl::model::{Fact, ObjectId, PredicateId};
use toml::Spanned;

use super::pddl::Pddl;
use crate::document::manifest::span;
use crate::source::respell;

const MOST_FACTS: usize = 100_000;

/// Every fact of these predicates, in the order of the objects.
pub fn facts(names: &[Spanned<String>], model: &Pddl, diagnostics: &mut Diagnostics) -> Vec<Fact> {
    let (domain, objects, mut facts) = (&model.domain, &model.problem.objects, Vec::new());
    let basic = || {
        let all = (0..).map(PredicateId).zip(&domain.predicates);
        all.filter(|(id, _)| domain.rules_of(*id).next().is_none())
    };
    for name in names {
        let (place, name) = (span(name.span()), name.get_ref());
        let Some((predicate, signature)) = basic().find(|(_, it)| it.name.text.eq_ignore_ascii_case(name))
        else {
            let hint = respell(name, basic().map(|(_, it)| it.name.text.as_str()));
            diagnostics.error(place, format!("the domain has no predicate `{name}` that could change"), hint);
            continue;
        };
        let mut own = vec![Fact { predicate, arguments: Vec::new() }];
        for parameter in &signature.parameters {
            let fitting = (0..objects.len()).filter(|&object| domain.is_a(&objects[object], parameter.of));
            if own.len().saturating_mul(fitting.clone().count()).saturating_add(facts.len()) > MOST_FACTS {
                diagnostics.error(place, format!("`{name}` stands for too many facts"), "leave it out");
                return facts;
            }
            for Fact { arguments, .. } in std::mem::take(&mut own) {
                let longer = |object| [&arguments[..], &[ObjectId::new(object)]].concat();
                own.extend(fitting.clone().map(|object| Fact { predicate, arguments: longer(object) }));
            }
        }
        facts.append(&mut own);
    }
    facts
}
