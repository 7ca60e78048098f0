//! Outlines as the definitions of a PDDL domain and problem.

use planarium_base::{Diagnostics, Span};

use super::outline::{Item, Outline, Schema};
use super::words::{Words, key, literal, variable};
use crate::model::Name;
use crate::syntax::Node;
use crate::{Definition, DefinitionKind};

const DOMAIN: &str = "operators";

/// Gives operator and facts files the predicates, types and constants that any of them uses, in one order.
/// After an error they are all taken away, since PDDL's reader would only repeat it. Other definitions stay
/// as they are.
pub fn declare_together(definitions: &mut Vec<Definition>, diagnostics: &mut Diagnostics) {
    let outlines: Vec<_> = definitions.iter().filter_map(|each| each.outline.clone()).collect();
    let words = Words::of(&outlines);
    let errors = diagnostics.error_count();
    outlines.iter().for_each(|outline| words.check(outline, diagnostics));
    definitions.retain(|each| each.outline.is_none() || diagnostics.error_count() == errors);
    for definition in definitions {
        if let Some(outline) = definition.outline.take() {
            *definition = words.translate(outline);
        }
    }
}

pub fn alone(outline: Outline) -> Definition {
    Words::of(std::slice::from_ref(&outline)).translate(outline)
}

fn term(name: &Name) -> Node {
    Node::new_word(&variable(name).map_or(name.text.clone(), |inner| format!("?{inner}")), name.span)
}

fn literals(items: &[Item]) -> Vec<Node> {
    let node = |item: &Item| {
        let (deletes, predicate, terms) = literal(item);
        let atom = Node::new_list(item.span, [predicate].into_iter().chain(terms).map(term).collect());
        if deletes { Node::new_form("not", item.span, vec![atom]) } else { atom }
    };
    items.iter().map(node).collect()
}

/// Each name with its type, which is `object` if it has none.
fn typed<'a>(items: impl Iterator<Item = &'a Item>) -> Vec<Node> {
    let nodes = |item: &Item| {
        let of = item.rest.first().map_or(Node::new_word("object", item.span), term);
        [term(&item.head), Node::new_word("-", item.span), of]
    };
    items.flat_map(nodes).collect()
}

impl Words {
    fn translate(&self, outline: Outline) -> Definition {
        let (kind, name, span, mut sections) = match &outline {
            Outline::Operators(operators) => {
                let span = operators[0].span.to(operators[operators.len() - 1].span);
                let mut sections = self.declarations(Span { end: span.start, ..span });
                sections.extend(operators.iter().map(action));
                (DefinitionKind::Domain, DOMAIN, span, sections)
            }
            Outline::Facts(facts) => (DefinitionKind::Problem, "facts", facts.span, self.problem(facts)),
        };
        sections.retain(|section| section.list().is_some_and(|items| items.len() > 1));
        let name = Name { text: name.into(), span: Span { end: span.start, ..span } };
        let mut definition = Definition::translated(kind, span, name, sections);
        definition.outline = Some(outline);
        definition
    }

    fn declarations(&self, at: Span) -> Vec<Node> {
        let constant = |name: &Name| {
            let rest = self.objects.find(&key(name)).map(|object| self.declarations[object].rest.clone());
            Item { span: name.span, head: name.clone(), rest: rest.unwrap_or_default() }
        };
        let constants: Vec<Item> = self.constants.items.iter().map(constant).collect();
        let predicates = self.predicates.items.iter().zip(&self.arities);
        vec![
            Node::new_form(
                ":requirements",
                at,
                [":strips", ":typing"].map(|flag| Node::new_word(flag, at)).into(),
            ),
            Node::new_form(":types", at, self.types.items.iter().map(term).collect()),
            Node::new_form(":constants", at, typed(constants.iter())),
            Node::new_form(
                ":predicates",
                at,
                predicates.map(|(name, &arity)| Node::new_signature(name, arity)).collect(),
            ),
        ]
    }

    fn problem(&self, facts: &Schema) -> Vec<Node> {
        let at = facts.name.span;
        let objects = facts.declared.iter().filter(|item| !self.constants.has(&key(&item.head)));
        vec![
            Node::new_form(":domain", at, vec![Node::new_word(DOMAIN, at)]),
            Node::new_form(":objects", at, typed(objects)),
            Node::new_form(":init", at, literals(&facts.preconds)),
            Node::new_form(":goal", at, vec![Node::new_and(literals(&facts.effects), at)]),
        ]
    }
}

fn action(operator: &Schema) -> Node {
    let at = operator.name.span;
    let properties = [
        Node::new_list(at, typed(operator.declared.iter())),
        Node::new_and(literals(&operator.preconds), at),
        Node::new_and(literals(&operator.effects), at),
    ];
    Node::new_action(&operator.name, operator.span, properties)
}
