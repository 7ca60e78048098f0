//! What a domain's effects can touch.

use planarium_pddl::model::{Action, Domain, Effect, EffectKind, FunctionId, PredicateId};

/// The adds, deletes and changes of numbers in an effect, under whatever conditions.
fn leaves(effect: &Effect) -> Vec<&EffectKind> {
    match &effect.kind {
        EffectKind::And(parts) => parts.iter().flat_map(leaves).collect(),
        EffectKind::When(_, inner) | EffectKind::Forall(_, inner) => leaves(inner),
        leaf => vec![leaf],
    }
}

/// The actions that add a fact of this predicate, or else those that delete one.
pub fn making(domain: &Domain, predicate: PredicateId, holds: bool) -> impl Iterator<Item = &Action> {
    let does = move |leaf: &&EffectKind| match leaf {
        EffectKind::Add(atom) => holds && atom.predicate == predicate,
        EffectKind::Delete(atom) => !holds && atom.predicate == predicate,
        _ => false,
    };
    domain.actions.iter().filter(move |action| leaves(&action.effect).iter().any(does))
}

/// Whether any action changes each predicate, and each function.
pub struct Changeable {
    predicates: Vec<bool>,
    functions: Vec<bool>,
}

impl Changeable {
    pub fn of(domain: &Domain) -> Self {
        let (mut predicates, mut functions) =
            (vec![false; domain.predicates.len()], vec![false; domain.functions.len()]);
        for leaf in domain.actions.iter().flat_map(|action| leaves(&action.effect)) {
            match leaf {
                EffectKind::Add(atom) | EffectKind::Delete(atom) => predicates[atom.predicate.index()] = true,
                EffectKind::Assign(fluent, _) | EffectKind::Update(_, fluent, _) => {
                    functions[fluent.function.index()] = true
                }
                _ => {}
            }
        }
        Self { predicates, functions }
    }

    pub fn has_predicate(&self, predicate: PredicateId) -> bool {
        self.predicates[predicate.index()]
    }

    pub fn has_function(&self, function: FunctionId) -> bool {
        self.functions[function.index()]
    }
}
