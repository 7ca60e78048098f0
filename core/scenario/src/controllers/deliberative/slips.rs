//! What is legal in a mind, but probably not what was meant.

use planarium_base::descriptor::WordKind;
use planarium_base::{Descriptor, Diagnostics, nearest};
use planarium_pddl::model::{Domain, Effect, EffectKind};

use super::binding::Binding;
use super::reads::Reads;

/// A name that the world does not know is legal, so a misspelt one would pass in silence. These are
/// the signs of one.
pub fn warn(domain: &Domain, binding: &Binding, world: &Descriptor, diagnostics: &mut Diagnostics) {
    let (mut predicates, mut functions) =
        (binding.supplied_predicates.clone(), binding.supplied_functions.clone());
    domain.rules.iter().for_each(|rule| predicates[rule.predicate.index()] = true);
    for action in &domain.actions {
        mark_changed(&action.effect, &mut predicates, &mut functions);
    }
    for (declared, has_source, is_fact, fate) in [
        (&domain.predicates, predicates, true, "can never hold"),
        (&domain.functions, functions, false, "is always 0"),
    ] {
        let words = world.words.iter().filter(|word| word.kind != WordKind::Action);
        let names =
            words.filter(|word| (word.kind == WordKind::Fact) == is_fact).map(|word| word.pddl_name());
        for (own, _) in declared.iter().zip(has_source).filter(|(_, has_source)| !has_source) {
            let hint = match nearest(&own.name.text, names.clone()) {
                Some(name) => format!("did you mean `{name}`?"),
                None => {
                    "what the world does not know is memory, which only the agent's actions change".into()
                }
            };
            let message = format!("`{}` {fate}: the world does not know it, and no action sets it", own.name);
            diagnostics.warning(own.name.span, message, hint);
        }
    }
    for constant in
        domain.constants.iter().filter(|constant| world.find_object(&constant.name.text).is_none())
    {
        if let Some(name) =
            nearest(&constant.name.text, world.objects.iter().map(|object| object.name.as_str()))
        {
            let message = format!("this world has no object `{}`", constant.name);
            diagnostics.warning(constant.name.span, message, format!("did you mean `{name}`?"));
        }
    }
}

/// For a domain that is read and bound without an error.
pub fn review(domain: &Domain, binding: &Binding, diagnostics: &mut Diagnostics) {
    let mut slips = Diagnostics::default();
    planarium_pddl::warn_of_domain_slips(domain, &mut slips);
    // The world uses its own parameters, even if the model does not.
    let is_the_worlds = |span| {
        let mut actions = domain.actions.iter().enumerate();
        actions
            .any(|(id, it)| it.scope.variables[..binding.arity(id)].iter().any(|each| each.name.span == span))
    };
    for slip in slips.into_sorted().into_iter().filter(|slip| !is_the_worlds(slip.span)) {
        diagnostics.warning(slip.span, slip.message, slip.hint);
    }
    for action in &domain.actions {
        if let Some(invariant) = &action.acting.invariant
            && Reads::nothing(domain).condition(invariant).cells(binding).is_empty()
        {
            let message = format!("nothing can change this while `{}` runs", action.name);
            diagnostics.warning(
                invariant.span,
                message,
                "test one of the world's changing words, or write `:precondition`",
            );
        }
        action
            .acting
            .effects
            .iter()
            .for_each(|kinds| refuse_expectation(&kinds.expected, binding, diagnostics));
    }
}

/// Only the world can live up to an expectation.
fn refuse_expectation(effect: &Effect, binding: &Binding, diagnostics: &mut Diagnostics) {
    let is_supplied = match &effect.kind {
        EffectKind::Add(atom) | EffectKind::Delete(atom) => {
            binding.supplied_predicates[atom.predicate.index()]
        }
        EffectKind::Assign(fluent, _) | EffectKind::Update(_, fluent, _) => {
            binding.supplied_functions[fluent.function.index()]
        }
        EffectKind::And(parts) => {
            return parts.iter().for_each(|part| refuse_expectation(part, binding, diagnostics));
        }
        EffectKind::When(_, inner) | EffectKind::Forall(_, inner) => {
            return refuse_expectation(inner, binding, diagnostics);
        }
    };
    if !is_supplied {
        let hint =
            "to remember it, put it under `:effect`; to assume it for one plan, under `:planning-effect`";
        diagnostics.error(effect.span, "the world does not know this, so it cannot be expected", hint);
    }
}

fn mark_changed(effect: &Effect, predicates: &mut [bool], functions: &mut [bool]) {
    match &effect.kind {
        EffectKind::Add(atom) => predicates[atom.predicate.index()] = true,
        EffectKind::Assign(fluent, _) | EffectKind::Update(_, fluent, _) => {
            functions[fluent.function.index()] = true
        }
        EffectKind::And(parts) => parts.iter().for_each(|part| mark_changed(part, predicates, functions)),
        EffectKind::When(_, inner) | EffectKind::Forall(_, inner) => {
            mark_changed(inner, predicates, functions)
        }
        EffectKind::Delete(_) => {}
    }
}
