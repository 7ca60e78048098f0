//! Makes the trees of PDDL, for the notations that are translated into it.

use planarium_base::Span;

use super::{Node, NodeKind};
use crate::model::Name;

impl Node {
    pub(crate) fn new_list(span: Span, items: Vec<Self>) -> Self {
        Self { span, kind: NodeKind::List(items) }
    }

    pub(crate) fn new_form(head: &str, span: Span, mut arguments: Vec<Self>) -> Self {
        arguments.insert(0, Self::new_word(head, span));
        Self::new_list(span, arguments)
    }

    pub(crate) fn new_and(parts: Vec<Self>, otherwise: Span) -> Self {
        let span =
            parts.first().zip(parts.last()).map_or(otherwise, |(first, last)| first.span.to(last.span));
        Self::new_form("and", span, parts)
    }

    pub(crate) fn new_signature(predicate: &Name, arity: usize) -> Self {
        let parameters = (1..=arity).map(|each| Self::new_word(&format!("?x{each}"), predicate.span));
        Self::new_form(&predicate.text, predicate.span, parameters.collect())
    }

    /// From its parameters, precondition and effect.
    pub(crate) fn new_action(name: &Name, span: Span, properties: [Self; 3]) -> Self {
        let mut items = vec![Self::new_word(&name.text, name.span)];
        for (key, value) in [":parameters", ":precondition", ":effect"].into_iter().zip(properties) {
            items.extend([Self::new_word(key, name.span), value]);
        }
        Self::new_form(":action", span, items)
    }
}
