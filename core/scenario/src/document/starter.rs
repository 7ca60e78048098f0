//! The problem that a domain gets when it comes without one: sound, empty, and saying what to fill in.

use planarium_base::{Diagnostics, SourceId};
use planarium_pddl::DefinitionKind;
use planarium_pddl::model::Signature;

use super::role::Reading;
use crate::source::Language;

const MOST_LISTED: usize = 20;

pub fn problem_for(domain: &Reading) -> String {
    let name = domain.domain.as_deref().unwrap_or("domain");
    let opening = "; Fill this problem in, or drop one of your\n; own on the page.\n";
    if domain.source.language() == Language::Jshop2 {
        return format!(
            "{opening}(defproblem mine {name}\n  ; What holds at first.\n  ()\n  ; The tasks to do.\n  ())\n"
        );
    }
    if domain.is_graphplans {
        return format!(
            "{opening}; What there is, as in: (a) (b)\n\n; What holds at first.\n(preconds)\n\n\
             ; What should hold in the end.\n(effects)\n"
        );
    }
    let unheard = &mut Diagnostics::default();
    let definitions = planarium_pddl::parse(&domain.source.text, SourceId(0), unheard);
    let model = definitions.iter().find(|each| each.kind() == DefinitionKind::Domain);
    let model = model.and_then(|definition| planarium_pddl::read_domain(definition, unheard));
    let name = model.as_ref().map_or(name, |model| &model.name.text);
    let form = |predicate: &Signature| {
        format!("    ; ({}{})\n", predicate.name, " _".repeat(predicate.parameters.len()))
    };
    let forms: String =
        model.iter().flat_map(|model| &model.predicates).take(MOST_LISTED).map(form).collect();
    let example = match model.as_ref().and_then(|model| model.types.get(1)) {
        Some(kind) => format!("a b - {}", kind.name),
        None => "a b".into(),
    };
    let (tasks, goal) = if model.as_ref().is_some_and(|model| model.is_hierarchical()) {
        ("  ; The tasks to do.\n  (:htn :ordered-subtasks (and))\n", "")
    } else {
        ("", "\n  ; What should hold in the end.\n  (:goal (and))")
    };
    let is_cost =
        |it: &Signature| it.parameters.is_empty() && it.name.text.eq_ignore_ascii_case("total-cost");
    let (cost, metric) = match model.iter().flat_map(|model| &model.functions).any(is_cost) {
        true => ("    (= (total-cost) 0)\n", "\n  (:metric minimize (total-cost))"),
        false => ("", ""),
    };
    format!(
        "{opening}(define (problem mine)\n  (:domain {name})\n  ; What there is, as in: {example}\n  (:objects)\n\
         {tasks}  (:init\n{cost}    ; What holds at first:\n{forms}  ){goal}{metric})\n"
    )
}
