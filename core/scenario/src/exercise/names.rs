//! Whether a student's domain has the names that the checks rely on.

use planarium_base::{Diagnostics, SourceId, nearest};
use planarium_pddl::DefinitionKind;
use planarium_pddl::model::Domain;

use super::Exercise;
use crate::document::Scenario;
use crate::inspection::count;
use crate::run::breakpoints::facts::Pattern;

impl Exercise {
    /// A sentence for each of the sheet's `names` that the answer lacks. None while its domain cannot be read.
    pub fn mismatches(&self, answer: &Scenario) -> Vec<String> {
        let Some(domain) = domain_of(answer) else { return Vec::new() };
        self.sheet.names.iter().filter_map(|written| mismatch(&domain, written)).collect()
    }
}

/// That of the first mind.
pub fn domain_of(scenario: &Scenario) -> Option<Domain> {
    let (written, diagnostics) = (scenario.written().ok()?, &mut Diagnostics::default());
    let files =
        written.sources().into_iter().filter_map(|name| scenario.files.iter().find(|file| file.name == name));
    let definitions: Vec<_> =
        files.flat_map(|file| planarium_pddl::parse(&file.text, SourceId(0), diagnostics)).collect();
    let domain = definitions.iter().find(|each| each.kind() == DefinitionKind::Domain)?;
    planarium_pddl::read_domain(domain, diagnostics).filter(|_| diagnostics.error_count() == 0)
}

/// `written` is an action, a task, a predicate or a function with its arguments, as in `(walk ?who ?to)`.
pub fn mismatch(domain: &Domain, written: &str) -> Option<String> {
    let wanted = Pattern::read(written);
    let signatures =
        domain.predicates.iter().chain(&domain.functions).map(|it| (&it.name, it.parameters.len()));
    let actions = domain.actions.iter().map(|it| (&it.name, it.scope.arity));
    let tasks = domain.tasks.iter().map(|it| (&it.name, it.parameters.len()));
    let declared: Vec<_> =
        signatures.chain(actions).chain(tasks).map(|(name, arity)| (name.text.as_str(), arity)).collect();
    let namesakes = declared.iter().filter(|(name, _)| wanted.has_word(name));
    let but = match namesakes.min_by_key(|(_, arity)| *arity != wanted.arguments.len()) {
        Some((_, arity)) if *arity == wanted.arguments.len() => return None,
        Some((name, arity)) => format!("your {name} takes {}", count(*arity as u64, "argument")),
        None => match nearest(&wanted.word, declared.iter().map(|(name, _)| *name)) {
            Some(near) => format!("your domain has {near}, and no {}", wanted.word),
            None => format!("your domain has no {}", wanted.word),
        },
    };
    Some(format!("The checks use {written}, but {but}."))
}
