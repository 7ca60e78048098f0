//! Whether a condition holds for some choice of objects, found by backtracking. That is the meaning of
//! `exists`, and of a method's precondition: a plan does not say what all its parameters are.

use crate::hierarchy::score;
use crate::interpreter::Bindings;
use crate::{Interpreter, State};
use planarium_pddl::model::*;
use std::collections::BTreeSet;

/// The objects are chosen for those of `slots` that are not bound.
pub fn can_hold(
    interpreter: Interpreter,
    condition: &Condition,
    scope: &Scope,
    slots: &[Slot],
    bindings: Bindings,
    state: &State,
) -> bool {
    can_hold_while(interpreter, (condition, None), scope, slots, bindings, state, &mut || true)
}

/// Asks `may_try` before each object that it tries, and answers false once that does. A method's score must
/// have a value under the same choice.
pub fn can_hold_while(
    interpreter: Interpreter,
    (condition, score): (&Condition, Option<&Score>),
    scope: &Scope,
    slots: &[Slot],
    mut bindings: Bindings,
    state: &State,
    may_try: &mut dyn FnMut() -> bool,
) -> bool {
    // Each conjunct is tested as soon as the last of its open parameters has an object.
    let mut open: Vec<Slot> = Vec::new();
    let mut tests: Vec<Vec<&Condition>> = vec![Vec::new(); slots.len() + 1];
    let is_open = |slot: &Slot| slots.contains(slot) && bindings[slot.index()].is_none();
    let mut depth_of = |slot: Slot| {
        open.iter().position(|&each| each == slot).unwrap_or_else(|| {
            open.push(slot);
            open.len() - 1
        }) + 1
    };
    for part in condition.conjuncts() {
        let mut slots = Vec::new();
        mentioned(part, &mut slots);
        tests[slots.into_iter().filter(is_open).map(&mut depth_of).max().unwrap_or(0)].push(part);
    }
    let mut scored = Vec::new();
    score.inspect(|score| score::variables(score, &mut scored));
    let score_depth = scored.into_iter().filter(is_open).map(&mut depth_of).max().unwrap_or(0);
    // Even a parameter that nothing mentions needs an object of its type.
    if slots.iter().any(|slot| interpreter.objects_of(scope.variables[slot.index()].of).next().is_none()) {
        return false;
    }

    let passes = |depth: usize, bindings: &Bindings| {
        tests[depth].iter().all(|part| interpreter.holds_with(part, scope, bindings, state))
            && (score.filter(|_| depth == score_depth))
                .is_none_or(|score| score::value(interpreter, score, scope, bindings, state).is_some())
    };
    if !passes(0, &bindings) {
        return false;
    }
    let mut stack = Vec::new();
    while stack.len() < open.len() {
        let slot = open[stack.len()];
        let suggested = suggested_by_facts(interpreter.domain, condition, slot, &bindings, state);
        let objects = interpreter.objects_of(scope.variables[slot.index()].of);
        stack.push(objects.filter(move |object| suggested.as_ref().is_none_or(|some| some.contains(object))));
        loop {
            let depth = stack.len();
            let Some(remaining) = stack.last_mut().filter(|_| may_try()) else { return false };
            let object = remaining.next();
            bindings[open[depth - 1].index()] = object;
            if object.is_none() {
                stack.pop();
            } else if passes(depth, &bindings) {
                break;
            }
        }
    }
    true
}

/// An atom with several open parameters cannot be tested yet, but the facts that agree with it so far
/// say what `slot` can be. Without this, k such parameters would cost objectsᵏ.
fn suggested_by_facts(
    domain: &Domain,
    condition: &Condition,
    slot: Slot,
    bindings: &Bindings,
    state: &State,
) -> Option<BTreeSet<ObjectId>> {
    let value = |term: Term| match term {
        Term::Object(object) => Some(object),
        Term::Variable(slot) => bindings[slot.index()],
    };
    condition.conjuncts().into_iter().find_map(|part| {
        let ConditionKind::Atom(atom) = &part.kind else { return None };
        let column = atom.terms.iter().position(|&term| term == Term::Variable(slot))?;
        let agrees = |fact: &&Fact| {
            let mut columns = atom.terms.iter().zip(&fact.arguments);
            columns.all(|(&term, &object)| value(term).is_none_or(|bound| bound == object))
        };
        let open = atom.terms.iter().filter(|&&term| value(term).is_none()).count();
        (open > 1 && domain.rules_of(atom.predicate).next().is_none()).then(|| {
            state.facts_of(atom.predicate).filter(agrees).map(|fact| fact.arguments[column]).collect()
        })
    })
}

pub fn mentioned(condition: &Condition, slots: &mut Vec<Slot>) {
    match &condition.kind {
        ConditionKind::Atom(atom) => in_terms(&atom.terms, slots),
        ConditionKind::Equal(left, right) => in_terms(&[*left, *right], slots),
        ConditionKind::IsA(term, _) => in_terms(&[*term], slots),
        ConditionKind::Compare(_, left, right) => {
            [left, right].into_iter().for_each(|side| in_expression(side, slots))
        }
        ConditionKind::Not(inner) | ConditionKind::Exists(_, inner) | ConditionKind::Forall(_, inner) => {
            mentioned(inner, slots);
        }
        ConditionKind::And(parts) | ConditionKind::Or(parts) => {
            parts.iter().for_each(|part| mentioned(part, slots))
        }
        ConditionKind::Imply(premise, conclusion) => {
            mentioned(premise, slots);
            mentioned(conclusion, slots);
        }
    }
}

pub fn in_expression(expression: &Expression, slots: &mut Vec<Slot>) {
    match expression {
        Expression::Number(_) | Expression::TotalTime => {}
        Expression::Fluent(fluent) => in_terms(&fluent.terms, slots),
        Expression::Arithmetic(_, operands) => {
            operands.iter().for_each(|operand| in_expression(operand, slots))
        }
    }
}

fn in_terms(terms: &[Term], slots: &mut Vec<Slot>) {
    slots.extend(
        terms.iter().filter_map(|term| if let Term::Variable(slot) = term { Some(slot) } else { None }),
    );
}
