//! The grammar of JSHOP2, as far as it gives each word a role. It takes any tree.

use super::jshop2_words::*;
use super::node::Node;
use super::roles::{Kind, Role, Slot};

/// How many lists should be open before a token, if the next one tells.
pub fn depth_of(token: &str, after: &str) -> Option<usize> {
    match (token, after) {
        ("(", "defdomain" | "defproblem") => Some(0),
        ("(", ":operator" | ":method" | ":-") => Some(2),
        _ => None,
    }
}

pub fn definition(node: Node) {
    let mut parts = DEFINITION.enter(node);
    let name = parts.next();
    if node.head() == "defdomain" {
        name.inspect(|name| name.mark(Role::Declares(Kind::Domain)));
        parts.flat_map(Node::children).for_each(rule);
    } else if node.head() == "defproblem" {
        parts.next().inspect(|domain| domain.mark(Role::Word(&DOMAIN_NAME)));
        for (at, list) in parts.enumerate() {
            if at % 2 == 0 { effects(list, &FACT) } else { tasks(list) }
        }
    }
}

fn rule(node: Node) {
    let mut parts = RULE.enter(node);
    let kind = match node.head() {
        ":operator" => Kind::Action,
        ":method" => Kind::Task,
        ":-" => Kind::Predicate,
        _ => return,
    };
    let Some(head) = parts.next() else { return };
    head.child(0).inspect(|name| name.mark(Role::Declares(kind)));
    head.children().skip(1).for_each(term);
    for branch in branches(node) {
        let label = branch.first().filter(|first| first.is_name());
        label.inspect(|label| label.mark(Role::Declares(Kind::Label)));
        for (at, &part) in branch[usize::from(label.is_some())..].iter().enumerate() {
            match (kind, at) {
                (_, 0) => condition(part),
                (Kind::Action, 1) => effects(part, &DELETED),
                (Kind::Action, 2) => effects(part, &ADDED),
                (Kind::Action, _) => term(part),
                _ => tasks(part),
            }
        }
    }
}

/// What follows a rule's head, in the groups that share their variables. An operator has one.
pub fn branches(rule: Node<'_>) -> Vec<Vec<Node<'_>>> {
    let length = match rule.head() {
        ":method" => 2,
        ":-" => 1,
        _ => usize::MAX,
    };
    let (mut branches, mut left) = (Vec::<Vec<Node>>::new(), 0);
    for part in rule.children().skip(2) {
        if left == 0 {
            branches.push(Vec::new());
            left = length;
        }
        left -= usize::from(!part.is_name());
        branches.last_mut().into_iter().for_each(|branch| branch.push(part));
    }
    branches
}

/// Whether it is a list of lists, perhaps with a word being typed before them.
fn is_plain_list(node: Node) -> bool {
    let is_typed_before = |first: Node| first.key().is_empty() && first.next().is_some_and(Node::is_list);
    node.child(0).is_some_and(|first| first.is_list() || is_typed_before(first))
}

fn condition(node: Node) {
    if is_plain_list(node) || node.head() == "nil" || node.head().starts_with('?') {
        return node.children().for_each(condition);
    }
    let parts = CONDITION.enter(node);
    match node.head() {
        "and" | "or" | "not" | "imply" | ":first" => parts.for_each(condition),
        "forall" => quantified(parts, condition),
        ":sort-by" => parts.for_each(|part| match part.is_list() {
            true => condition(part),
            false if part.position() == 1 => term(part),
            false => {}
        }),
        "call" => call(node),
        _ => parts.for_each(term),
    }
}

fn quantified<'a>(mut parts: impl Iterator<Item = Node<'a>>, body: impl Fn(Node)) {
    parts.next().inspect(|variables| variables.words().for_each(term));
    parts.next().inspect(|&premise| condition(premise));
    parts.for_each(body);
}

fn effects(list: Node, slot: &'static Slot) {
    list.children().for_each(|item| effect(item, slot));
}

fn effect(node: Node, slot: &'static Slot) {
    let parts = slot.enter(node);
    match node.head() {
        "forall" => quantified(parts, |list| effects(list, slot)),
        ":protection" => parts.for_each(|atom| effect(atom, &FACT)),
        _ => parts.for_each(term),
    }
}

/// Even one task needs a list around it.
fn tasks(node: Node) {
    if node.head().starts_with(':') { task(node) } else { node.children().for_each(task) }
}

fn task(node: Node) {
    if is_plain_list(node) {
        return node.children().for_each(task);
    }
    let mut parts = SUBTASK.enter(node);
    match node.head() {
        ":unordered" => return parts.for_each(task),
        ":immediate" => parts.next().into_iter().for_each(|name| name.mark(Role::Word(&SUBTASK))),
        _ => {}
    }
    parts.for_each(term);
}

fn call(node: Node) {
    node.child(1).inspect(|function| function.mark(Role::Word(&FUNCTION)));
    node.children().skip(2).for_each(term);
}

fn term(node: Node) {
    match node.child(0) {
        None => node.mark(Role::Term),
        Some(head) if head.key() == "call" => {
            head.mark(Role::Head(&CALLED));
            call(node);
        }
        Some(head) => {
            node.children().for_each(term);
            head.mark(Role::Datum);
        }
    }
}
