//! The grammar of PDDL and HDDL, as far as it gives each word a role. It takes any tree.

use super::node::Node;
use super::pddl_words::*;
use super::roles::{Kind, Role, Slot};

/// How many lists should be open before a token, if its neighbours tell.
pub fn depth_of(before: &str, token: &str, after: &str) -> Option<usize> {
    let is_in = |slots: &[&Slot], word| slots.iter().flat_map(|slot| slot.keywords()).any(|it| it.0 == word);
    match token {
        "(" if after == "define" => Some(0),
        "(" if after.starts_with(':') && is_in(&[&DOMAIN, &PROBLEM], after) => Some(1),
        _ if before != "(" && token.starts_with(':') && is_in(&[&ACTION, &TASK, &METHOD, &GOAL], token) => {
            Some(2)
        }
        _ => None,
    }
}

pub fn definition(node: Node) {
    // A word outside any list may be the textbook's notation.
    if !node.is_list() && node.parent().children().any(|it| it != node && !it.is_list()) {
        return;
    }
    let mut parts = DEFINITION.enter(node);
    let Some(header) = parts.next().filter(|_| node.head() == "define") else { return };
    let name = HEADER.enter(header).next();
    let slot = match header.head() {
        "problem" => &PROBLEM,
        "goals" => &GOALS,
        _ => {
            name.inspect(|name| name.mark(Role::Declares(Kind::Domain)));
            &DOMAIN
        }
    };
    parts.for_each(|part| section(part, slot, header.head() == "goals"));
}

fn section(node: Node, slot: &'static Slot, is_of_goals: bool) {
    let mut parts = slot.enter(node);
    match node.head() {
        ":domain" => parts.for_each(|name| name.mark(Role::Word(&DOMAIN_NAME))),
        ":requirements" => parts.for_each(|flag| flag.mark(Role::Word(&REQUIREMENT))),
        ":types" => typed_list(parts, Kind::Type),
        ":constants" | ":objects" => typed_list(parts, Kind::Object),
        ":predicates" => parts.for_each(|part| signature(part, Kind::Predicate)),
        ":functions" => parts.for_each(|part| signature(part, Kind::Function)),
        ":derived" => {
            parts.next().inspect(|&head| typed_list(DERIVED.enter(head), Kind::Variable));
            parts.for_each(|body| formula(body, &CONDITION));
        }
        ":action" => named(parts, Kind::Action, &ACTION),
        ":task" => named(parts, Kind::Task, &TASK),
        ":method" => named(parts, Kind::Method, &METHOD),
        ":goal" if is_of_goals => named(parts, Kind::Goal, &GOAL),
        ":goal" => parts.for_each(|part| formula(part, &CONDITION)),
        ":init" => parts.for_each(|part| formula(part, &FACT)),
        ":htn" => properties(parts, &NETWORK),
        ":metric" => {
            parts.next().inspect(|direction| direction.mark(Role::Word(&DIRECTION)));
            parts.for_each(|part| formula(part, &METRIC));
        }
        _ => {}
    }
}

fn signature(node: Node, kind: Kind) {
    node.child(0).inspect(|name| name.mark(Role::Declares(kind)));
    typed_list(node.children().skip(1), Kind::Variable);
}

fn typed_list<'a>(mut items: impl Iterator<Item = Node<'a>>, kind: Kind) {
    let mut names = Vec::new();
    while let Some(item) = items.next() {
        // The reader takes the dashes of slides too.
        if !matches!(item.key(), "-" | "–" | "—" | "−" | "‐") {
            item.mark(Role::Declares(kind));
            names.push(item);
        } else if let Some(of) = items.next() {
            of.words().for_each(|word| word.mark(Role::Word(&TYPE)));
            names.drain(..).for_each(|name| name.set_type(of));
        }
    }
}

fn named<'a>(parts: impl Iterator<Item = Node<'a>>, kind: Kind, slot: &'static Slot) {
    let mut parts = parts.peekable();
    parts.next_if(|name| !name.key().starts_with(':')).inspect(|name| name.mark(Role::Declares(kind)));
    properties(parts, slot);
}

fn properties<'a>(parts: impl Iterator<Item = Node<'a>>, slot: &'static Slot) {
    let mut key = "";
    for part in parts {
        if part.key().starts_with(':') || (key.is_empty() && !part.is_list()) {
            part.mark(Role::Word(slot));
            key = part.key();
            continue;
        }
        match std::mem::take(&mut key) {
            ":parameters" => typed_list(part.children(), Kind::Variable),
            ":precondition" | ":while" | ":when" | ":achieve" | ":constraints" => formula(part, &CONDITION),
            ":effect" | ":planning-effect" | ":expected-effect" => formula(part, &EFFECT),
            ":score" | ":weight" => formula(part, &SCORE),
            ":task" => formula(part, &DECOMPOSED),
            ":subtasks" | ":tasks" | ":ordered-subtasks" | ":ordered-tasks" | ":perform" => subtasks(part),
            ":ordering" | ":order" => ordering(part),
            ":select" => part.mark(Role::Word(&SELECTOR)),
            _ => {}
        }
    }
}

fn formula(node: Node, slot: &'static Slot) {
    let mut parts = slot.enter(node);
    let holds_lists = parts.clone().any(Node::is_list);
    let keyword = node.child(0).and_then(|head| slot.keyword(head));
    match keyword.map_or("", |keyword| keyword.0) {
        "not" if std::ptr::eq(slot, &EFFECT) => parts.for_each(|part| formula(part, &DELETED)),
        "and" | "or" | "not" | "imply" | "+" | "-" | "*" | "/" => parts.for_each(|part| formula(part, slot)),
        "forall" | "exists" => {
            parts.next().inspect(|list| typed_list(list.children(), Kind::Variable));
            parts.for_each(|part| formula(part, slot));
        }
        "when" => {
            parts.next().inspect(|&condition| formula(condition, &CONDITION));
            parts.for_each(|part| formula(part, slot));
        }
        // `assign` is also a natural name for a predicate.
        "assign" if !holds_lists && parts.clone().all(Node::is_variable) => {
            parts.for_each(|part| part.mark(Role::Term));
        }
        "assign" | "increase" | "decrease" | "scale-up" | "scale-down" => {
            parts.next().inspect(|&target| formula(target, &CHANGED));
            parts.for_each(|part| formula(part, &NUMBER));
        }
        "<" | "<=" | ">" | ">=" => parts.for_each(|part| formula(part, &NUMBER)),
        "=" => {
            parts.for_each(|part| if part.is_list() { formula(part, &NUMBER) } else { part.mark(Role::Term) })
        }
        "sortof" => {
            parts.next().inspect(|term| term.mark(Role::Term));
            parts.skip(1).flat_map(Node::words).for_each(|of| of.mark(Role::Word(&TYPE)));
        }
        // A list among arguments is most likely the next part, after a missing `)`.
        _ => parts.for_each(|part| if part.is_list() { formula(part, slot) } else { part.mark(Role::Term) }),
    }
}

fn subtasks(node: Node) {
    match (node.child(0), node.child(1)) {
        _ if node.head() == "and" => SUBTASK.enter(node).for_each(subtasks),
        (Some(label), Some(task)) if task.is_list() => {
            label.mark(Role::Declares(Kind::Label));
            formula(task, &SUBTASK);
        }
        _ => formula(node, &SUBTASK),
    }
}

fn ordering(node: Node) {
    if node.head() == "and" {
        return ORDERING.enter(node).for_each(ordering);
    }
    ORDERING.enter(node).for_each(|label| label.mark(Role::Word(&LABEL)));
    // The sign may also stand between the labels.
    if let Some(label) = node.child(0).filter(|_| node.child(1).is_some_and(|sign| sign.key() == "<")) {
        label.mark(Role::Word(&LABEL));
    }
}
