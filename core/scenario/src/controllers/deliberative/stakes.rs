//! The facts on which a search stakes its result: those that the agent's own actions both need and change,
//! such as where it is and what lies where. If the world takes one away, the search plans from a false start.
//!
//! A fact that the agent cannot change, such as where its rival is, would end every search. It is tested only
//! against the plan, once there is one.

use planarium_pddl::model::*;

use super::binding::{Binding, Cell};

/// Indexes into [`Binding::changeable`], each with a value that some precondition needs it to have.
pub fn stakes(domain: &Domain, binding: &Binding) -> Vec<(usize, bool)> {
    let (needed, changed) = (needed(domain), changed(domain));
    let mut stakes = Vec::new();
    for (index, (cell, _)) in binding.changeable.iter().enumerate() {
        if let Cell::Fact(Fact { predicate, .. }) = cell
            && changed[predicate.index()]
        {
            let values = [false, true].into_iter().filter(|&it| needed[predicate.index()][usize::from(it)]);
            stakes.extend(values.map(|value| (index, value)));
        }
    }
    stakes
}

/// By predicate: whether a precondition needs it false, and whether one needs it true.
fn needed(domain: &Domain) -> Vec<[bool; 2]> {
    let mut needed = vec![[false; 2]; domain.predicates.len()];
    let of_actions = domain.actions.iter().map(|action| (&action.precondition, true));
    let mut open: Vec<_> =
        of_actions.chain(domain.methods.iter().map(|it| (&it.precondition, true))).collect();
    while let Some((condition, value)) = open.pop() {
        match &condition.kind {
            ConditionKind::Atom(Atom { predicate, .. }) => {
                if !std::mem::replace(&mut needed[predicate.index()][usize::from(value)], true) {
                    open.extend(domain.rules_of(*predicate).map(|rule| (&rule.body, value)));
                }
            }
            ConditionKind::Not(inner) => open.push((inner, !value)),
            ConditionKind::Exists(_, inner) | ConditionKind::Forall(_, inner) => open.push((inner, value)),
            ConditionKind::And(parts) | ConditionKind::Or(parts) => {
                open.extend(parts.iter().map(|part| (part, value)))
            }
            ConditionKind::Imply(premise, conclusion) => {
                open.extend([(&**premise, !value), (conclusion, value)])
            }
            ConditionKind::Compare(..) | ConditionKind::Equal(..) | ConditionKind::IsA(..) => {}
        }
    }
    needed
}

/// By predicate.
fn changed(domain: &Domain) -> Vec<bool> {
    let mut changed = vec![false; domain.predicates.len()];
    let mut open: Vec<_> = domain.actions.iter().map(|action| &action.effect).collect();
    while let Some(effect) = open.pop() {
        match &effect.kind {
            EffectKind::Add(atom) | EffectKind::Delete(atom) => changed[atom.predicate.index()] = true,
            EffectKind::And(parts) => open.extend(parts),
            EffectKind::When(_, inner) | EffectKind::Forall(_, inner) => open.push(inner),
            EffectKind::Assign(..) | EffectKind::Update(..) => {}
        }
    }
    changed
}
