//! Slips that show only when the initial state and the goal are known.

use super::uses::{Role, Update, Uses, contradiction, required};
use crate::model::*;
use crate::textbook::sole_object;
use planarium_base::{Diagnostics, nearest};
use std::collections::HashSet;

pub fn warn_of_problem_slips(domain: &Domain, problem: &Problem, diagnostics: &mut Diagnostics) {
    // Of a problem that is yet to be written, every slip would be true, and none would be news.
    let has_tasks = problem.network.as_ref().is_some_and(|network| !network.subtasks.is_empty());
    if problem.facts.is_empty() && problem.goal.conjuncts().is_empty() && !has_tasks {
        return;
    }
    if let Some(span) = contradiction(&problem.goal) {
        diagnostics.warning(
            span,
            "the goal contradicts itself",
            "it needs this fact to be both true and false",
        );
    }
    // A hierarchy has actions for every case, and a goal is only a test of its plan.
    if domain.is_hierarchical() || problem.network.is_some() {
        return super::hierarchy::review_problem(domain, problem, diagnostics);
    }
    let uses: Vec<Uses> = domain.actions.iter().map(Uses::of).collect();
    never_true(domain, problem, &uses, diagnostics);
    never_valued(domain, problem, &uses, diagnostics);
    empty_types(domain, problem, diagnostics);
    unused_costs(domain, problem, &uses, diagnostics);
    if holds_at_start(domain, problem) {
        let hint = "the empty plan reaches it; check the goal and the initial state";
        diagnostics.warning(problem.goal.span, "the goal already holds at the start", hint);
    }
}

fn never_true(domain: &Domain, problem: &Problem, uses: &[Uses], diagnostics: &mut Diagnostics) {
    let mut can_hold: Vec<bool> =
        (0..domain.predicates.len()).map(|at| is_derived(domain, PredicateId::new(at))).collect();
    // An action that needs a predicate cannot be the first to make it true.
    let added = domain.actions.iter().zip(uses).flat_map(|(action, uses)| {
        let needed = required(&action.precondition, true);
        let added = uses.with(Role::Added).map(|each| each.atom.predicate);
        added.filter(move |&predicate| needed.iter().all(|(atom, _)| atom.predicate != predicate))
    });
    for predicate in problem.facts.iter().map(|fact| fact.predicate).chain(added) {
        can_hold[predicate.index()] = true;
    }
    let (mut is_reported, mut reports) = (can_hold.clone(), 0);
    let mut warn = |atom: &Atom, span, outcome: &dyn Fn() -> String| {
        if std::mem::replace(&mut is_reported[atom.predicate.index()], true)
            || reports > Diagnostics::MOST_KEPT
        {
            return;
        }
        reports += 1;
        let name = &domain.predicates[atom.predicate.index()].name;
        let others = domain.predicates.iter().zip(&can_hold);
        let others = others.filter(|(each, can)| **can && sole_object(domain, each).is_none());
        let hint = match nearest(&name.text, others.map(|(each, _)| each.name.text.as_str())) {
            Some(near) => format!("add it to the initial state or to an effect; or did you mean `{near}`?"),
            None => "add it to the initial state, or to an effect".into(),
        };
        diagnostics.warning(
            span,
            format!("nothing makes `{name}` true in the first place, so {}", outcome()),
            hint,
        );
    };
    for (atom, span) in required(&problem.goal, true) {
        warn(atom, span, &|| "the goal cannot be reached".into());
    }
    for action in &domain.actions {
        for (atom, span) in required(&action.precondition, true) {
            warn(atom, span, &|| format!("`{}` can never be taken", action.name));
        }
    }
    for rule in &domain.rules {
        for (atom, span) in required(&rule.body, true) {
            warn(atom, span, &|| "this rule never applies".into());
        }
    }
    for delete in uses.iter().flat_map(|each| each.with(Role::Deleted)) {
        warn(delete.atom, delete.span, &|| "deleting it does nothing".into());
    }
}

fn never_valued(domain: &Domain, problem: &Problem, uses: &[Uses], diagnostics: &mut Diagnostics) {
    let mut is_settled = vec![false; domain.functions.len()];
    let given = problem.numbers.iter().map(|(fluent, _)| &fluent.function);
    let assignments = uses.iter().flat_map(|each| &each.updates).filter(|each| each.operator.is_none());
    for function in given.chain(assignments.map(|each| &each.fluent.function)) {
        is_settled[function.index()] = true;
    }
    let mut goal = Uses::default();
    goal.condition(&problem.goal);
    for &(function, span) in uses.iter().chain([&goal]).flat_map(|each| &each.read) {
        if !std::mem::replace(&mut is_settled[function.index()], true) {
            let name = &domain.functions[function.index()].name;
            let hint = format!("a number does not start at 0; add `(= ({name} ...) 0)` to `:init`");
            diagnostics.warning(span, format!("nothing gives `{name}` a value"), hint);
        }
    }
}

fn empty_types(domain: &Domain, problem: &Problem, diagnostics: &mut Diagnostics) {
    let mut is_settled = vec![false; domain.types.len()];
    is_settled[TypeId::OBJECT.index()] = !problem.objects.is_empty();
    let mut open: Vec<TypeId> = problem.objects.iter().flat_map(|object| &object.types).copied().collect();
    while let Some(of) = open.pop() {
        if !std::mem::replace(&mut is_settled[of.index()], true) {
            open.extend(&domain.types[of.index()].parents);
        }
    }
    for action in &domain.actions {
        for Variable { name, of } in action.scope.parameters() {
            if !std::mem::replace(&mut is_settled[of.index()], true) {
                let of = &domain.types[of.index()].name;
                let message =
                    format!("no object is of the type `{of}`, so `{}` can never be taken", action.name);
                diagnostics.warning(name.span, message, "give the problem one");
            }
        }
    }
}

fn unused_costs(domain: &Domain, problem: &Problem, uses: &[Uses], diagnostics: &mut Diagnostics) {
    let is_cost = |update: &Update| {
        update.operator.is_some()
            && domain.functions[update.fluent.function.index()].name.text.eq_ignore_ascii_case("total-cost")
    };
    if problem.metric.is_none() && uses.iter().flat_map(|each| &each.updates).any(is_cost) {
        let message = "the actions have costs, but without a metric a plan costs its length";
        diagnostics.warning(problem.name.span, message, "add `(:metric minimize (total-cost))`");
    }
}

/// Only a conjunction of plain facts and their negations is judged.
fn holds_at_start(domain: &Domain, problem: &Problem) -> bool {
    let (needed, forbidden) = (required(&problem.goal, true), required(&problem.goal, false));
    let initial: HashSet<Fact> = problem.facts.iter().cloned().collect();
    let is = |atom: &Atom, truth: bool| {
        let objects =
            atom.terms.iter().filter_map(|term| if let Term::Object(id) = term { Some(*id) } else { None });
        !is_derived(domain, atom.predicate)
            && initial.contains(&Fact { predicate: atom.predicate, arguments: objects.collect() }) == truth
    };
    needed.len() + forbidden.len() == problem.goal.conjuncts().len()
        && needed.iter().all(|(atom, _)| is(atom, true))
        && forbidden.iter().all(|(atom, _)| is(atom, false))
}

fn is_derived(domain: &Domain, predicate: PredicateId) -> bool {
    domain.rules_of(predicate).next().is_some()
}
