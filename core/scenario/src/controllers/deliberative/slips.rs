//! A name that the world does not know is legal, so a misspelt one would pass in silence. These are
//! the signs of one.

use planarium_base::descriptor::WordKind;
use planarium_base::{Descriptor, Diagnostics, nearest};
use planarium_pddl::model::{Domain, Effect, EffectKind};

use super::binding::Binding;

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
            words.filter(|word| (word.kind == WordKind::Fact) == is_fact).map(|word| word.name.as_str());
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
