//! Reads a domain and a problem from two texts, in either order, or from one that holds both.

use planarium_base::limits::STAGED_OBJECTS;
use planarium_base::{Diagnostics, SourceId, Span};
use planarium_pddl::model::{Domain, Problem};
use planarium_pddl::{Definition, DefinitionKind};

use crate::source::{Language, Sources};

pub const FIRST_TWO: [SourceId; 2] = [SourceId(0), SourceId(1)];

/// A problem may list actions as its tasks, in a domain that has no others.
pub fn is_hierarchical(domain: &Domain, problem: &Problem) -> bool {
    domain.is_hierarchical() || problem.network.is_some()
}

/// None after reporting that it has too many objects to draw.
pub fn refuse_crowd(problem: &Problem, diagnostics: &mut Diagnostics) -> Option<()> {
    let Some(extra) = problem.objects.get(STAGED_OBJECTS) else { return Some(()) };
    let message = format!("the stage can show at most {STAGED_OBJECTS} objects");
    diagnostics.error(extra.name.span, message, "keep fewer, or plan with `planarium solve`");
    None
}

/// The same as [`read_model`], from any two sources and with warnings of likely slips.
pub fn read_task(
    sources: &Sources,
    ids: [SourceId; 2],
    diagnostics: &mut Diagnostics,
) -> Option<(Domain, Problem)> {
    let (domain, problem) = read_from(sources, ids, diagnostics)?;
    planarium_pddl::warn_of_domain_slips(&domain, diagnostics);
    planarium_pddl::warn_of_problem_slips(&domain, &problem, diagnostics);
    Some((domain, problem))
}

/// From sources 0 and 1. None exactly when an error was reported.
pub fn read_model(sources: &Sources, diagnostics: &mut Diagnostics) -> Option<(Domain, Problem)> {
    read_from(sources, FIRST_TWO, diagnostics)
}

pub fn read_from(
    sources: &Sources,
    ids: [SourceId; 2],
    diagnostics: &mut Diagnostics,
) -> Option<(Domain, Problem)> {
    let distinct = if sources.get(ids[0]) == sources.get(ids[1]) { &ids[..1] } else { &ids };
    let mut definitions: Vec<Definition> = Vec::new();
    for &id in distinct {
        let source = sources.get(id);
        if source.language() == Language::Pddl {
            definitions.extend(planarium_pddl::parse(&source.text, id, diagnostics));
        } else {
            let hint = "agent files and manifests belong to a scenario, which `run` plays";
            diagnostics.error(Span::new(id, 0, 0), "this is neither PDDL nor HDDL", hint);
        }
    }
    planarium_pddl::declare_together(&mut definitions, diagnostics);
    let is_whole = diagnostics.error_count() == 0;
    // A definition in its own place is preferred to one in the other file.
    let mut find = |kind: DefinitionKind, place: SourceId| {
        let all = definitions.iter().filter(|each| each.kind() == kind);
        let found = all.min_by_key(|each| each.span().source != place);
        if found.is_none() && is_whole {
            let start = format!("should start with `(define ({kind} NAME)`");
            let (place, message, hint) = match distinct {
                [only] => {
                    (*only, format!("this file defines no {kind}"), format!("name its file too; it {start}"))
                }
                _ => (place, format!("neither file defines a {kind}"), format!("it {start}")),
            };
            diagnostics.error(Span::new(place, 0, 0), message, hint);
        }
        found
    };
    let (domain, problem) = (find(DefinitionKind::Domain, ids[0]), find(DefinitionKind::Problem, ids[1]));
    let Some(domain) = domain.and_then(|domain| planarium_pddl::read_domain(domain, diagnostics)) else {
        planarium_pddl::check_alone(problem?, diagnostics);
        return None;
    };
    let problem = planarium_pddl::read_problem(problem?, &domain, diagnostics)?;
    (diagnostics.error_count() == 0).then_some((domain, problem))
}
