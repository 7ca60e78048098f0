//! Warns of what is legal but is probably not meant.

use hashbrown::HashSet;
use planarium_base::{Diagnostics, Hint, nearest};
use rustc_hash::FxBuildHasher;

use super::{Reader, suggest, variables::Role};
use crate::code::Head;
use crate::model::{Domain, Problem, RuleKind};
use crate::term::{Term, Terms};

type Set<T> = HashSet<T, FxBuildHasher>;

fn arguments(count: usize) -> String {
    format!("{count} argument{}", if count == 1 { "" } else { "s" })
}

fn signature(head: &Head) -> (Term, usize) {
    (head.name, head.arguments.len())
}

/// A message and a hint, if no operator or method has this task's name and arity.
pub fn unachievable(task: &Head, domain: &Domain, terms: &Terms) -> Option<(String, Hint)> {
    let mut heads = domain.achievers_of(task.name).iter().map(|&rule| &domain.rule(rule).head);
    if !domain.notes.is_whole || heads.clone().any(|head| signature(head) == signature(task)) {
        return None;
    }
    let name = terms.text(task.name);
    if let Some(head) = heads.next() {
        let message =
            format!("`{name}` takes {}, not {}", arguments(head.arguments.len()), task.arguments.len());
        return Some((message, "give it as many as its head has".into()));
    }
    let rules = domain.rules.iter().filter(|rule| rule.kind != RuleKind::Axiom);
    let (kind, key) =
        if name.starts_with('!') { ("operator", ":operator") } else { ("method for", ":method") };
    let hint = suggest(
        name,
        rules.map(|rule| terms.text(rule.head.name)),
        &format!("define it with `({key} ({name} ...) ...)`"),
    );
    Some((format!("there is no {kind} `{name}`"), hint))
}

/// Warns of each task that can never end in operators.
pub fn warn_of_domain_slips(domain: &Domain, diagnostics: &mut Diagnostics) {
    let methods = || domain.rules.iter().filter(|rule| rule.kind == RuleKind::Method);
    let mut endless: Set<_> = methods().map(|method| signature(&method.head)).collect();
    let mut count = usize::MAX;
    while endless.len() < count {
        count = endless.len();
        // Subtasks are mostly defined either all before or all after their users.
        for method in methods().chain(methods().rev()) {
            if method
                .networks()
                .any(|network| network.tasks().all(|task| !endless.contains(&signature(task))))
            {
                endless.remove(&signature(&method.head));
            }
        }
    }
    for method in methods().filter(|method| endless.remove(&signature(&method.head))) {
        let message = format!("`{}` can never end in operators", domain.terms.text(method.head.name));
        diagnostics.warning(
            method.head.span,
            message,
            "every branch leads to endless recursion; add one that stops",
        );
    }
}

/// Warns of each predicate that a condition asks for and nothing makes true.
pub fn warn_of_problem_slips(problem: &Problem, diagnostics: &mut Diagnostics) {
    let (domain, mut terms, mut quiet) =
        (&problem.state.domain, problem.state.terms.clone(), Diagnostics::default());
    // A problem that is yet to be written makes nothing true, which is no news.
    if problem.state.facts().next().is_none() && problem.tasks.0.is_empty_list() {
        return;
    }
    let notes = &domain.notes;
    let facts = problem.state.facts().map(|fact| (fact.name, fact.arguments.len()));
    let made: Vec<(Term, usize)> =
        notes.made.iter().map(|made| (made.name, made.arity)).chain(facts).collect();
    let mut settled: Set<_> = made.iter().copied().collect();
    // Any list may become a fact if an operator adds what a variable holds.
    let mut listed = Set::default();
    if notes.adds_anything {
        Reader::new(&mut terms, &domain.functions, &mut quiet).network(&problem.tasks.0, Role::Free);
        let firsts = (0..terms.count() as u32).filter_map(|index| Some(terms.as_pair(Term(index))?.0));
        listed.extend(firsts.chain(notes.listed.iter().copied()));
    }
    for &(asked, is_negated) in &notes.asked {
        if listed.contains(&asked.name) || settled.contains(&(asked.name, asked.arity)) {
            continue;
        }
        let name = terms.text(asked.name);
        let hint = match made.iter().find(|made| made.0 == asked.name) {
            Some(&(_, arity)) => {
                format!("it has {} here, but {arity} elsewhere", arguments(asked.arity)).into()
            }
            None => {
                match nearest(name, made.iter().map(|made| terms.text(made.0))).filter(|_| name.len() > 2) {
                    Some(near) => Hint::did_you_mean(name, near),
                    // A problem may well have no obstacles.
                    None if is_negated => continue,
                    None if name == "eval" => "JSHOP2 has no `eval`; write `(call < ?x 3)`".into(),
                    None => "no fact of the problem, add list or axiom has this predicate".into(),
                }
            }
        };
        settled.insert((asked.name, asked.arity));
        diagnostics.warning(asked.span, format!("nothing makes `{name}` true"), hint);
    }
}
