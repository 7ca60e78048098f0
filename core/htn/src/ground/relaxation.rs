//! The delete relaxation of conditions and effects: what holds in some state that can be reached still holds
//! once all such states are merged.

use crate::matching::Mentions;
use crate::usage::Usage;
use planarium_pddl::model::{Condition, ConditionKind, Effect, EffectKind, Slot};

/// Takes every comparison and denial that an action could change to turn out as wanted. `is_exact` is cleared
/// if the condition reads anything that changes.
pub fn condition(whole: &Condition, wanted: bool, usage: &Usage, is_exact: &mut bool) -> Condition {
    use ConditionKind::*;
    let mut relax = |part: &Condition, wanted| condition(part, wanted, usage, is_exact);
    let kind = match &whole.kind {
        Not(inner) => Not(relax(inner, !wanted).into()),
        And(parts) => And(parts.iter().map(|part| relax(part, wanted)).collect()),
        Or(parts) => Or(parts.iter().map(|part| relax(part, wanted)).collect()),
        Imply(premise, conclusion) => Imply(relax(premise, !wanted).into(), relax(conclusion, wanted).into()),
        Exists(slots, body) => Exists(slots.clone(), relax(body, wanted).into()),
        Forall(slots, body) => Forall(slots.clone(), relax(body, wanted).into()),
        Atom(atom) if usage.is_changed[atom.predicate.index()] => {
            *is_exact = false;
            if wanted { whole.kind.clone() } else { Or(Vec::new()) }
        }
        Compare(_, left, right) if !(usage.is_constant(left) && usage.is_constant(right)) => {
            *is_exact = false;
            if wanted { And(Vec::new()) } else { Or(Vec::new()) }
        }
        Atom(_) | Compare(..) | Equal(..) | IsA(..) => whole.kind.clone(),
    };
    Condition { kind, span: whole.span }
}

/// Keeps only what is added.
pub fn effect(whole: &Effect, usage: &Usage) -> Effect {
    use EffectKind::*;
    let kind = match &whole.kind {
        Add(_) => whole.kind.clone(),
        Delete(_) | Assign(..) | Update(..) => And(Vec::new()),
        And(parts) => And(parts.iter().map(|part| effect(part, usage)).collect()),
        When(test, body) => When(condition(test, true, usage, &mut true), effect(body, usage).into()),
        Forall(slots, body) => Forall(slots.clone(), effect(body, usage).into()),
    };
    Effect { kind, span: whole.span }
}

/// Lets each part of an effect range over the parameters in it that the precondition leaves unbound.
pub fn spread(whole: &Effect) -> Effect {
    let kind = match &whole.kind {
        EffectKind::And(parts) => EffectKind::And(parts.iter().map(spread).collect()),
        _ => EffectKind::Forall(Mentions::default().effect(whole).0, whole.clone().into()),
    };
    Effect { kind, span: whole.span }
}

/// Orders conjuncts for a cheap join: next comes the fact with the fewest variables unbound, and one that shares
/// a variable with those before it if there is any. Tests go first, since each waits for its own variables.
pub fn join_order(conjuncts: Vec<Condition>, mut bound: Vec<Slot>) -> Vec<Condition> {
    let (mut facts, mut ordered): (Vec<_>, Vec<_>) =
        conjuncts.into_iter().partition(|each| matches!(each.kind, ConditionKind::Atom(_)));
    loop {
        let rank = |&index: &usize| {
            let slots = Mentions::default().condition(&facts[index]).0;
            let unbound = slots.iter().filter(|slot| !bound.contains(slot)).count();
            (unbound > 0 && unbound == slots.len(), unbound)
        };
        let Some(next) = (0..facts.len()).min_by_key(rank) else { return ordered };
        bound = Mentions(bound).condition(&facts[next]).0;
        ordered.push(facts.remove(next));
    }
}
