//! Reads JSHOP2 sources for `solve`, `check` and `validate`. No host functions are defined here.

use planarium_base::{Diagnostics, SourceId, Span};
use planarium_jshop2::{
    Definition, DefinitionKind, Functions, Problem, RefusalKind, parse, read_domain, read_problems,
    warn_of_domain_slips, warn_of_problem_slips,
};

use super::input::FIRST_TWO;
use super::validate::{Validation, Verdict};
use crate::source::{Language, Sources};

/// Whether either source is JSHOP2.
pub fn is_task(sources: &Sources, ids: [SourceId; 2]) -> bool {
    ids.iter().any(|&id| sources.get(id).language() == Language::Jshop2)
}

/// With warnings of likely slips. None exactly when an error was reported.
pub fn read_task(sources: &Sources, ids: [SourceId; 2], diagnostics: &mut Diagnostics) -> Option<Problem> {
    let problem = read_model(sources, ids, diagnostics)?;
    warn_of_domain_slips(problem.state.domain(), diagnostics);
    warn_of_problem_slips(&problem, diagnostics);
    Some(problem)
}

/// From two sources, in either order, or from one that holds both.
fn read_model(sources: &Sources, ids: [SourceId; 2], diagnostics: &mut Diagnostics) -> Option<Problem> {
    let distinct = if sources.get(ids[0]) == sources.get(ids[1]) { &ids[..1] } else { &ids };
    let mut definitions = Vec::new();
    for &id in distinct {
        if sources.get(id).language() == Language::Jshop2 {
            definitions.extend(parse(&sources.get(id).text, id, diagnostics));
        } else {
            let hint = "it should start with `(defdomain` or `(defproblem`";
            diagnostics.error(Span::new(id, 0, 0), "this file is not JSHOP2, but the other is", hint);
        }
    }
    let is_whole = diagnostics.error_count() == 0;
    // A definition in its own place is preferred to one in the other file.
    let mut find = |kind: DefinitionKind, place: SourceId| {
        let all = definitions.iter().filter(|each| each.kind() == kind);
        let found = all.min_by_key(|each| each.span().source != place);
        if found.is_none() && is_whole {
            let (place, message, hint) = match distinct {
                [only] => (*only, format!("this file defines no {kind}"), "name its file too"),
                _ => (place, format!("neither file defines a {kind}"), kind.hint()),
            };
            diagnostics.error(Span::new(place, 0, 0), message, hint);
        }
        found
    };
    let (domain, problem) = (find(DefinitionKind::Domain, ids[0]), find(DefinitionKind::Problem, ids[1]));
    let domain = domain.map(|domain| read_domain(domain, &Functions::default(), diagnostics));
    let mut problems = read_problems(problem?, domain.as_ref(), diagnostics).into_iter();
    let first = problems.next();
    let is_further = |each: &&Definition| {
        each.kind() == DefinitionKind::Problem
            && problem
                .is_some_and(|first| each.span().source == first.span().source && each.span() != first.span())
    };
    let further = definitions.iter().find(is_further).map(Definition::span);
    if let Some(span) = problems.next().map(|second| second.tasks.span()).or(further) {
        diagnostics.warning(
            span,
            "only the first problem is used, and this is a second",
            "give it a file of its own",
        );
    }
    first.filter(|_| diagnostics.error_count() == 0)
}

/// A problem is checked against the nearest domain of the name that it gives, or else against the first.
pub fn check(definitions: &[Definition], diagnostics: &mut Diagnostics) {
    let (domains, problems): (Vec<_>, Vec<_>) =
        definitions.iter().partition(|each| each.kind() == DefinitionKind::Domain);
    let domains: Vec<_> = domains
        .iter()
        .map(|each| (each.span(), read_domain(each, &Functions::default(), diagnostics)))
        .collect();
    // With parts left out after an error, the rest would seem full of slips.
    let are_sound = diagnostics.error_count() == 0;
    for (_, domain) in domains.iter().filter(|_| are_sound) {
        warn_of_domain_slips(domain, diagnostics);
    }
    for definition in problems {
        let mut named = domains.iter().filter(|(_, domain)| definition.domain_name() == Some(&domain.name));
        let domain =
            named.clone().rfind(|(span, _)| *span < definition.span()).or(named.next()).or(domains.first());
        let errors = diagnostics.error_count();
        let problems = read_problems(definition, domain.map(|(_, domain)| domain), diagnostics);
        if are_sound && diagnostics.error_count() == errors {
            problems.iter().for_each(|problem| warn_of_problem_slips(problem, diagnostics));
        }
    }
}

/// Source 2 is the plan.
pub fn validate(sources: &Sources) -> Validation {
    let (plan, mut diagnostics) = (SourceId(2), Diagnostics::default());
    let problem = read_model(sources, FIRST_TWO, &mut diagnostics);
    let replayed = problem
        .as_ref()
        .and_then(|problem| problem.state.replay(&sources.get(plan).text, plan, &mut diagnostics));
    let (status, cost) = match problem.zip(replayed) {
        Some((problem, Ok(cost))) => {
            let message = "the steps apply in order, but it is not checked that they achieve these tasks";
            diagnostics.warning(
                problem.tasks.span(),
                message,
                "a JSHOP2 plan does not show its decomposition",
            );
            (Verdict::Valid, Some(cost))
        }
        Some((_, Err(refusal))) => {
            diagnostics.push(refusal.diagnostic);
            let verdict = match refusal.kind {
                RefusalKind::Error => Verdict::Error,
                RefusalKind::GaveUp => Verdict::GaveUp,
                _ => Verdict::Invalid,
            };
            (verdict, None)
        }
        None => (Verdict::Error, None),
    };
    Validation { status, cost, diagnostics: sources.locate(diagnostics) }
}
