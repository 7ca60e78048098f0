use planarium_base::Diagnostics;
use planarium_pddl::DefinitionKind;

use crate::document::Scenario;
use crate::run::check_scenario;
use crate::source::{Diagnostic, Language, Source, Sources};

/// Everything wrong with some sources. A problem is checked against the domain before it, or else
/// the first. With a manifest among them, they are checked as its scenario, against its world.
pub fn check(sources: &[Source]) -> Vec<Diagnostic> {
    if let Some(manifest) = sources.iter().find(|source| source.language() == Language::Manifest) {
        let named = |name: &str| sources.iter().find(|source| source.name == name).cloned();
        let scenario = Scenario::from_manifest(manifest.clone(), named);
        let mut found = check_scenario(&scenario);
        // A sheet cannot be read without its manifest, whose errors are there already.
        if scenario.written().is_ok() {
            found.extend(crate::exercise::sheet_errors(&scenario));
        }
        return found;
    }
    if let Some(scene) = sources.iter().find(|source| source.language() == Language::Scene) {
        let named = |name: &str| sources.iter().find(|source| source.name == name).cloned();
        return check_scenario(&Scenario::from_scene(scene.clone(), named));
    }
    let (sources, mut diagnostics) = (Sources::new(sources), Diagnostics::default());
    let (mut definitions, mut jshop2) = (Vec::new(), Vec::new());
    for (id, source) in sources.iter() {
        match source.language() {
            Language::Sfhrp => planarium_sfhrp::check(&source.text, id, &mut diagnostics),
            Language::Jshop2 => jshop2.extend(planarium_jshop2::parse(&source.text, id, &mut diagnostics)),
            _ => definitions.extend(planarium_pddl::parse(&source.text, id, &mut diagnostics)),
        }
    }
    planarium_pddl::declare_together(&mut definitions, &mut diagnostics);
    let (domains, others): (Vec<_>, Vec<_>) =
        definitions.iter().partition(|definition| definition.kind() == DefinitionKind::Domain);
    let domains: Vec<_> = domains
        .iter()
        .map(|each| (each.span(), planarium_pddl::read_domain(each, &mut diagnostics)))
        .collect();
    // With parts left out after an error, the rest would seem full of slips.
    let are_sound = diagnostics.error_count() == 0;
    for domain in domains.iter().filter(|_| are_sound).filter_map(|(_, domain)| domain.as_ref()) {
        planarium_pddl::warn_of_domain_slips(domain, &mut diagnostics);
    }
    for other in others {
        let before = domains.iter().rfind(|(span, _)| *span < other.span());
        match (other.kind(), before.or(domains.first())) {
            (DefinitionKind::Problem, Some((_, Some(domain)))) => {
                let errors = diagnostics.error_count();
                let problem = planarium_pddl::read_problem(other, domain, &mut diagnostics);
                if let Some(problem) = problem.filter(|_| are_sound && diagnostics.error_count() == errors) {
                    planarium_pddl::warn_of_problem_slips(domain, &problem, &mut diagnostics);
                }
            }
            // Goals may name objects that only a world has.
            _ => planarium_pddl::check_alone(other, &mut diagnostics),
        }
    }
    super::jshop2::check(&jshop2, &mut diagnostics);
    sources.locate(diagnostics)
}
