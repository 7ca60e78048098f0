//! Statements as the definitions of a PDDL domain and problem.

use super::names::{Names, key};
use super::statements::{Literal, Schema, Statements, looks_variable};
use crate::model::Name;
use crate::syntax::{Node, NodeKind};
use crate::{Definition, DefinitionKind};
use planarium_base::Span;

const DOMAIN: &str = "textbook";

fn list(span: Span, items: Vec<Node>) -> Node {
    Node { span, kind: NodeKind::List(items) }
}

fn form(head: &str, span: Span, mut arguments: Vec<Node>) -> Node {
    arguments.insert(0, Node::new_word(head, span));
    list(span, arguments)
}

fn word(name: &Name) -> Node {
    Node::new_word(&name.text, name.span)
}

fn variable(name: &Name) -> Node {
    Node::new_word(&format!("?{}", name.text.trim_start_matches('?')), name.span)
}

fn literals(literals: &[Literal], is_variable: &dyn Fn(&Name) -> bool) -> Vec<Node> {
    let node = |literal: &Literal| {
        let mut items = vec![word(&literal.predicate)];
        items.extend(
            literal.terms.iter().map(|term| if is_variable(term) { variable(term) } else { word(term) }),
        );
        let atom = list(literal.span, items);
        if literal.is_positive { atom } else { form("not", literal.span, vec![atom]) }
    };
    literals.iter().map(node).collect()
}

fn and(parts: Vec<Node>, otherwise: Span) -> Node {
    let span = parts.first().zip(parts.last()).map_or(otherwise, |(first, last)| first.span.to(last.span));
    form("and", span, parts)
}

pub fn definitions(read: &Statements, names: &Names) -> Vec<Definition> {
    let at = Span { end: read.span.start, ..read.span };
    let predicates = names.predicates.items.iter().zip(&names.arities).map(|(name, &arity)| {
        form(
            &name.text,
            name.span,
            (1..=arity).map(|each| Node::new_word(&format!("?x{each}"), at)).collect(),
        )
    });
    let mut domain = vec![
        form(":requirements", at, requirements(read, names).map(|flag| Node::new_word(flag, at)).collect()),
        form(":constants", at, names.constants.items.iter().map(word).collect()),
        form(":predicates", at, predicates.collect()),
    ];
    domain.retain(|section| section.list().is_some_and(|items| items.len() > 1));
    domain.extend(read.schemas.iter().map(action));

    let mut goal =
        and(literals(&read.goal, &|name| looks_variable(name) && names.goal_variables.has(&key(name))), at);
    if !names.goal_variables.items.is_empty() {
        let variables = list(at, names.goal_variables.items.iter().map(variable).collect());
        goal = form("exists", goal.span, vec![variables, goal]);
    }
    let objects = names.objects.items.iter().filter(|name| !names.constants.has(&key(name)));
    let problem = vec![
        form(":domain", at, vec![Node::new_word(DOMAIN, at)]),
        form(":objects", at, objects.map(word).collect()),
        form(":init", at, literals(&read.init, &|_| false)),
        form(":goal", at, vec![goal]),
    ];
    let definition = |kind, name: &str, span, sections| {
        Definition::translated(kind, span, Name { text: name.into(), span: at }, sections)
    };
    // The problem's span is the later, so that it is checked against this domain.
    vec![
        definition(DefinitionKind::Domain, DOMAIN, at, domain),
        definition(DefinitionKind::Problem, "textbook-problem", read.span, problem),
    ]
}

fn requirements(read: &Statements, names: &Names) -> impl Iterator<Item = &'static str> {
    let conditions = || read.schemas.iter().flat_map(|schema| &schema.precondition).chain(&read.goal);
    let fixes_parameter = read.schemas.iter().any(|schema| !schema.parameters.iter().all(looks_variable));
    let flags = [
        (":strips", true),
        (":negative-preconditions", conditions().any(|literal| !literal.is_positive)),
        (":equality", fixes_parameter || conditions().any(Literal::is_equality)),
        (":existential-preconditions", !names.goal_variables.items.is_empty()),
    ];
    flags.into_iter().filter_map(|(flag, is_needed)| is_needed.then_some(flag))
}

/// An object among the parameters becomes a variable that must equal it, so steps keep their arguments.
fn action(schema: &Schema) -> Node {
    let (at, mut parameters, mut precondition) = (schema.name.span, Vec::new(), Vec::new());
    for (index, name) in schema.parameters.iter().enumerate() {
        if looks_variable(name) {
            parameters.push(variable(name));
        } else {
            let fixed = Node::new_word(&format!("?{}-{}", key(name), index + 1), name.span);
            precondition.push(form("=", name.span, vec![fixed.clone(), word(name)]));
            parameters.push(fixed);
        }
    }
    let is_variable = |name: &Name| schema.has_variable(name);
    precondition.extend(literals(&schema.precondition, &is_variable));
    let properties = [
        (":parameters", list(at, parameters)),
        (":precondition", and(precondition, at)),
        (":effect", and(literals(&schema.effect, &is_variable), at)),
    ];
    let mut items = vec![word(&schema.name)];
    for (key, value) in properties {
        items.extend([Node::new_word(key, at), value]);
    }
    form(":action", schema.span, items)
}
