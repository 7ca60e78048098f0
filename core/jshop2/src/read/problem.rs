//! Reads problems, and the facts, tasks and steps that a host hands in.

use std::sync::Arc;

use planarium_base::{Diagnostics, Hint};
use planarium_pddl::sexpr::Node;

use super::variables::Role;
use super::{Reader, slips};
use crate::code::Network;
use crate::model::{Domain, Problem, Tasks};
use crate::scope::{Scope, Slots};
use crate::state::State;
use crate::syntax::{Definition, DefinitionKind, is_symbol};
use crate::term::{Term, Terms};

/// One `defproblem` may hold several problems, each a list of facts and a list of tasks. Without a domain
/// only their form is checked, and none is returned.
pub fn read_problems(
    definition: &Definition,
    domain: Option<&Arc<Domain>>,
    diagnostics: &mut Diagnostics,
) -> Vec<Problem> {
    let is_name = |node: &Node| node.word().is_some_and(is_symbol);
    let (name, of, lists) = match &definition.parts[..] {
        [name, of, lists @ ..]
            if is_name(name) && is_name(of) && !lists.is_empty() && lists.len() % 2 == 0 =>
        {
            (name, of, lists)
        }
        _ => {
            if definition.is_whole {
                let message =
                    "a problem needs its name, its domain's name, a list of facts and a list of tasks";
                diagnostics.error(definition.span(), message, DefinitionKind::Problem.hint());
            }
            return Vec::new();
        }
    };
    let is_foreign = |domain: &&Arc<Domain>| !domain.name.is_empty() && of.word() != Some(&domain.name);
    if let Some(other) = domain.filter(is_foreign) {
        let message = format!("this problem is for the domain `{of}`, not `{}`", other.name);
        diagnostics.error(
            of.span,
            message,
            Hint::from(format!("use that domain's file, or write `{}` here", other.name))
                .replacing(of.span, &other.name),
        );
    }
    let own = domain.filter(|domain| !is_foreign(domain)).cloned();
    let domain = own.clone().unwrap_or_else(|| {
        let functions = domain.map(|domain| domain.functions.clone()).unwrap_or_default();
        let (name, terms, rules, achievers, axioms, notes) = <_>::default();
        Arc::new(Domain { name, terms, functions, rules, achievers, axioms, notes })
    });
    let problem = |lists: &[Node]| {
        let mut state = State::new(domain.clone());
        for node in Reader::new(&mut state.terms, &domain.functions, diagnostics).atom_list(&lists[0]) {
            if let Some((name, arguments)) = read_fact(node, &mut state, diagnostics) {
                state.facts.add(&state.terms, name, &arguments);
            }
        }
        state.facts.settle(&state.terms);
        let tasks = check_tasks(lists[1].clone(), &state, diagnostics);
        own.is_some().then(|| Problem { name: name.name().text, state, tasks })
    };
    lists.chunks(2).filter_map(problem).collect()
}

pub fn read_fact(node: &Node, state: &mut State, diagnostics: &mut Diagnostics) -> Option<(Term, Vec<Term>)> {
    let (errors, functions) = (diagnostics.error_count(), &state.domain.functions);
    let head = Reader::new(&mut state.terms, functions, diagnostics).atom(node, Role::Fact);
    let (head, mut arguments) = (head.filter(|_| diagnostics.error_count() == errors)?, Vec::new());
    let mut scope = Scope { terms: &mut state.terms, functions, slots: &mut Slots::default(), base: 0 };
    scope.build_all(&head.arguments, &mut arguments).map_err(|fault| diagnostics.push(*fault)).ok()?;
    Some((head.name, arguments))
}

/// Returns the slots that the network needs too.
pub fn compile_tasks(
    node: &Node,
    domain: &Domain,
    terms: &mut Terms,
    diagnostics: &mut Diagnostics,
) -> (Network, Vec<Term>) {
    let mut reader = Reader::new(terms, &domain.functions, diagnostics);
    (reader.network(node, Role::Free), reader.blank)
}

pub fn check_tasks(node: Node, state: &State, diagnostics: &mut Diagnostics) -> Tasks {
    let mut terms = state.domain.terms.clone();
    for task in compile_tasks(&node, &state.domain, &mut terms, diagnostics).0.tasks() {
        if let Some((message, hint)) = slips::unachievable(task, &state.domain, &terms) {
            diagnostics.error(task.span, message, hint);
        }
    }
    Tasks(node)
}

/// Checks only that each has the form of a step.
pub fn check_steps(steps: &[Node], state: &State, diagnostics: &mut Diagnostics) {
    let mut terms = Terms::default();
    let mut reader = Reader::new(&mut terms, &state.domain.functions, diagnostics);
    for step in steps {
        match step.form().filter(|form| form.key.starts_with('!') && form.key != "!=") {
            Some(form) => drop(reader.head(form, Role::Free)),
            None => reader.expected("a step", step, "a step names an operator, as in `(!drop kiwi)`"),
        }
    }
}
