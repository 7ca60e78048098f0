//! Statements as the definitions of a PDDL domain and problem.

use super::names::{Names, key};
use super::statements::{Literal, Schema, Statements, looks_variable};
use crate::model::{Domain, Name, Signature};
use crate::read::Table;
use crate::syntax::Node;
use crate::{Definition, DefinitionKind};
use planarium_base::Span;

const DOMAIN: &str = "textbook";

fn word(name: &Name) -> Node {
    Node::new_word(&name.text, name.span)
}

fn variable(name: &Name) -> Node {
    Node::new_word(&format!("?{}", name.text.trim_start_matches('?')), name.span)
}

pub fn literals(literals: &[Literal], is_variable: &dyn Fn(&Name) -> bool) -> Vec<Node> {
    let node = |literal: &Literal| {
        let mut items = vec![word(&literal.predicate)];
        items.extend(
            literal.terms.iter().map(|term| if is_variable(term) { variable(term) } else { word(term) }),
        );
        let atom = Node::new_list(literal.span, items);
        if literal.is_positive { atom } else { Node::new_form("not", literal.span, vec![atom]) }
    };
    literals.iter().map(node).collect()
}

pub fn definitions(read: &Statements, names: &Names) -> Vec<Definition> {
    let at = Span { end: read.span.start, ..read.span };
    let mut predicates: Vec<_> = names
        .predicates
        .items
        .iter()
        .zip(&names.arities)
        .map(|(name, &arity)| Node::new_signature(name, arity))
        .collect();
    let (mut init, mut fixed) = (literals(&read.init, &|_| false), Table::default());
    for object in read.schemas.iter().flat_map(|schema| &schema.parameters) {
        if !looks_variable(object) && !fixed.has(&key(object)) {
            fixed.push(object.clone());
            predicates.push(Node::new_signature(&identity(object, names), 1));
            init.push(Node::new_list(object.span, vec![word(&identity(object, names)), word(object)]));
        }
    }
    let mut domain = vec![
        Node::new_form(
            ":requirements",
            at,
            requirements(read, names).map(|flag| Node::new_word(flag, at)).collect(),
        ),
        Node::new_form(":constants", at, names.constants.items.iter().map(word).collect()),
        Node::new_form(":predicates", at, predicates),
    ];
    domain.retain(|section| section.list().is_some_and(|items| items.len() > 1));
    domain.extend(read.schemas.iter().map(|schema| action(schema, names)));

    let mut goal = Node::new_and(
        literals(&read.goal, &|name| looks_variable(name) && names.goal_variables.has(&key(name))),
        at,
    );
    if !names.goal_variables.items.is_empty() {
        let variables = Node::new_list(at, names.goal_variables.items.iter().map(variable).collect());
        goal = Node::new_form("exists", goal.span, vec![variables, goal]);
    }
    let objects = names.objects.items.iter().filter(|name| !names.constants.has(&key(name)));
    let problem = vec![
        Node::new_form(":domain", at, vec![Node::new_word(DOMAIN, at)]),
        Node::new_form(":objects", at, objects.map(word).collect()),
        Node::new_form(":init", at, init),
        Node::new_form(":goal", at, vec![goal]),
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
    let flags = [
        (":strips", true),
        (":negative-preconditions", conditions().any(|literal| !literal.is_positive)),
        (":equality", conditions().any(Literal::is_equality)),
        (":existential-preconditions", !names.goal_variables.items.is_empty()),
    ];
    flags.into_iter().filter_map(|(flag, is_needed)| is_needed.then_some(flag))
}

/// A new predicate that holds of this object alone. `=` would do, but LPG plans wrongly with it.
fn identity(object: &Name, names: &Names) -> Name {
    let mut name = Name { text: format!("Is-{object}"), span: object.span };
    while names.predicates.has(&key(&name)) {
        name.text.insert_str(0, "Really-");
    }
    name
}

/// The object of a predicate that [`identity`] made up. The user never wrote it, so no message should name it.
/// Only such a predicate is declared at the very place of an action's parameter.
pub fn sole_object<'a>(domain: &Domain, predicate: &'a Signature) -> Option<&'a str> {
    let object = predicate.name.text.trim_start_matches("Really-").strip_prefix("Is-")?;
    let mut parameters = domain.actions.iter().flat_map(|action| action.scope.parameters());
    parameters.any(|parameter| parameter.name.span == predicate.name.span).then_some(object)
}

/// An object among the parameters becomes a variable that must be it, so steps keep their arguments.
fn action(schema: &Schema, names: &Names) -> Node {
    let (at, mut parameters, mut precondition) = (schema.name.span, Vec::new(), Vec::new());
    for (index, name) in schema.parameters.iter().enumerate() {
        if looks_variable(name) {
            parameters.push(variable(name));
        } else {
            let fixed = Node::new_word(&format!("?{}-{}", key(name), index + 1), name.span);
            precondition.push(Node::new_list(name.span, vec![word(&identity(name, names)), fixed.clone()]));
            parameters.push(fixed);
        }
    }
    let is_variable = |name: &Name| schema.has_variable(name);
    precondition.extend(literals(&schema.precondition, &is_variable));
    let effect = Node::new_and(literals(&schema.effect, &is_variable), at);
    Node::new_action(
        &schema.name,
        schema.span,
        [Node::new_list(at, parameters), Node::new_and(precondition, at), effect],
    )
}
