//! Slips in the shape of a hierarchy. They are found from the names of subtasks, whatever the state.

use super::uses::{MOST_COMPARED, Role, Uses, contradiction, required};
use crate::model::*;
use planarium_base::Diagnostics;

/// A forgotten order is sought only in methods as short as those written by hand.
const MOST_SUBTASKS: usize = 12;
/// Of the tasks in a loop.
const MOST_NAMED: usize = 12;

pub fn review_domain(domain: &Domain, diagnostics: &mut Diagnostics) {
    endless_tasks(domain, diagnostics);
    for method in &domain.methods {
        if let Some(span) = contradiction(&method.precondition) {
            let message = format!("the method `{}` can never be used", method.name);
            diagnostics.warning(span, message, "it needs this fact to be both true and false");
        }
        forgotten_order(domain, method, diagnostics);
    }
}

pub fn review_problem(domain: &Domain, problem: &Problem, diagnostics: &mut Diagnostics) {
    match &problem.network {
        Some(network) => unused_actions(domain, network, diagnostics),
        None => diagnostics.warning(
            problem.name.span,
            "the domain has tasks, but this problem sets none",
            "add `(:htn :ordered-subtasks (and ...))`; a plan has only the actions that its tasks lead to",
        ),
    }
}

fn compound(network: &Network) -> impl Iterator<Item = usize> {
    network.subtasks.iter().filter_map(|subtask| match subtask.callee {
        Callee::Task(task) => Some(task.index()),
        Callee::Action(_) => None,
    })
}

/// As for the productive symbols of a grammar. A task without methods has its own warning, so it passes here.
fn can_end(domain: &Domain) -> Vec<bool> {
    let mut callers = vec![Vec::new(); domain.tasks.len()];
    let mut waiting = vec![0; domain.methods.len()];
    let mut open: Vec<usize> =
        (0..domain.tasks.len()).filter(|&task| domain.tasks[task].methods.is_empty()).collect();
    for (index, method) in domain.methods.iter().enumerate() {
        for task in compound(&method.network) {
            callers[task].push(index);
            waiting[index] += 1;
        }
        open.extend((waiting[index] == 0).then_some(method.task.index()));
    }
    let mut can_end = vec![false; domain.tasks.len()];
    while let Some(task) = open.pop() {
        if !std::mem::replace(&mut can_end[task], true) {
            for &caller in &callers[task] {
                waiting[caller] -= 1;
                open.extend((waiting[caller] == 0).then_some(domain.methods[caller].task.index()));
            }
        }
    }
    can_end
}

/// Each method of such a task calls another such task, so following them leads into a loop. Only that is blamed.
fn endless_tasks(domain: &Domain, diagnostics: &mut Diagnostics) {
    let can_end = can_end(domain);
    let mut is_seen = can_end.clone();
    for top in 0..domain.tasks.len() {
        let (mut task, mut path) = (top, Vec::new());
        while !std::mem::replace(&mut is_seen[task], true) {
            path.push(task);
            let first = &domain.methods[domain.tasks[task].methods[0].index()];
            task = compound(&first.network).find(|&next| !can_end[next]).unwrap_or(task);
        }
        let Some(start) = path.iter().position(|&each| each == task) else { continue };
        let name = &domain.tasks[task].name;
        let mut calls = String::new();
        for &between in path[start + 1..].iter().take(MOST_NAMED) {
            calls += &format!("`{}`, which calls ", domain.tasks[between].name);
        }
        if path.len() > start + 1 + MOST_NAMED {
            calls += "others, and at last ";
        }
        diagnostics.warning(
            name.span,
            format!("the task `{name}` can never end in actions: it calls {calls}`{name}` again"),
            "add a method that stops, such as one with `:subtasks ()` for when the work is done",
        );
    }
}

/// No ordering at all, although an action needs what one written before it adds.
fn forgotten_order(domain: &Domain, method: &Method, diagnostics: &mut Diagnostics) {
    let Network { subtasks, ordering, span } = &method.network;
    if !ordering.is_empty() || !(2..=MOST_SUBTASKS).contains(&subtasks.len()) {
        return;
    }
    let mut added: Vec<(&Action, PredicateId, Vec<Option<Term>>)> = Vec::new();
    for subtask in subtasks {
        let Callee::Action(action) = subtask.callee else { continue };
        let action = &domain.actions[action.index()];
        let in_method = |&term: &Term| match term {
            Term::Variable(slot) => subtask.terms.get(slot.index()).copied(),
            object => Some(object),
        };
        let terms = |atom: &Atom| atom.terms.iter().map(in_method).collect::<Vec<_>>();
        let giver =
            required(&action.precondition, true).into_iter().take(MOST_COMPARED).find_map(|(atom, _)| {
                let needed = terms(atom);
                added.iter().find(|(_, predicate, terms)| *predicate == atom.predicate && *terms == needed)
            });
        if let Some((giver, ..)) = giver {
            return diagnostics.warning(
                *span,
                format!(
                    "these subtasks may be done in any order, though `{}` needs what `{}` does",
                    action.name, giver.name
                ),
                "write `:ordered-subtasks` to do them as they are written",
            );
        }
        let uses = Uses::of(action);
        let adds = uses.with(Role::Added).filter(|each| each.is_certain);
        added.extend(adds.map(|each| (action, each.atom.predicate, terms(each.atom))));
    }
}

/// An action without effects is often kept as a spare placeholder, and no plan is the worse for lacking it.
fn unused_actions(domain: &Domain, network: &Network, diagnostics: &mut Diagnostics) {
    let is_idle = |action: &Action| matches!(&action.effect.kind, EffectKind::And(parts) if parts.is_empty());
    let mut is_used: Vec<bool> = domain.actions.iter().map(is_idle).collect();
    for subtask in
        domain.methods.iter().map(|method| &method.network).chain([network]).flat_map(|each| &each.subtasks)
    {
        if let Callee::Action(action) = subtask.callee {
            is_used[action.index()] = true;
        }
    }
    for (Action { name, .. }, _) in domain.actions.iter().zip(is_used).filter(|(_, is_used)| !is_used) {
        diagnostics.warning(
            name.span,
            format!("no method has `{name}` as a subtask, so no plan can take it"),
            "a hierarchical planner takes only the actions that its tasks lead to; add it to a method, or remove it",
        );
    }
}
