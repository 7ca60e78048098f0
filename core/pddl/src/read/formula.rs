//! A condition that stands alone, in PDDL or in the textbook's notation.

use super::Reader;
use crate::model::{Condition, Domain, Name, Object, Scope, TypeId};
use crate::syntax::{Node, NodeKind, TokenKind, tokenize};
use crate::{Definition, DefinitionKind, textbook};
use planarium_base::limits::FORMULA_DEPTH;
use planarium_base::{Diagnostics, SourceId, Span};

/// A variable that no quantifier binds stands for some object, of the type that its predicates ask for.
/// None exactly when an error was reported.
pub fn read_formula(
    text: &str,
    source: SourceId,
    domain: &Domain,
    objects: &[Object],
    diagnostics: &mut Diagnostics,
) -> Option<(Scope, Condition)> {
    let errors = diagnostics.error_count();
    let is_textbook = text.trim_start().starts_with(|first: char| !matches!(first, '(' | ';'));
    let mut node = match is_textbook {
        true => textbook::parse_conjunction(text, source, objects, diagnostics)?,
        false => tree(text, source, diagnostics)?,
    };
    let (span, mut free) = (node.span, Vec::new());
    free_variables(&node, domain, &mut Vec::new(), &mut free);
    if !free.is_empty() {
        let list = |items| Node { span, kind: NodeKind::List(items) };
        let typed = |(variable, of): &(&Node, TypeId)| {
            let [dash, of] =
                ["-", &domain.types[of.index()].name.text].map(|it| Node::new_word(it, variable.span));
            [Node::clone(variable), dash, of]
        };
        let variables = list(free.iter().flat_map(typed).collect());
        node = list(vec![Node::new_word("exists", span), variables, node]);
    }
    let name = Name { text: "formula".into(), span };
    let definition = Definition::translated(DefinitionKind::Goals, span, name, Vec::new());
    let mut reader = Reader::new(&definition, diagnostics).within(domain, objects);
    let (condition, scope) = (reader.condition(&node), reader.variables.finish());
    condition.filter(|_| diagnostics.error_count() == errors).map(|condition| (scope, condition))
}

/// The one list in a text. It is short, so nothing is repaired.
fn tree(text: &str, source: SourceId, diagnostics: &mut Diagnostics) -> Option<Node> {
    let (mut open, mut items): (Vec<(Span, Vec<Node>)>, Vec<Node>) = (Vec::new(), Vec::new());
    let tokens = tokenize(text, source, diagnostics);
    let mut fail = |span, message, hint| {
        diagnostics.error(span, message, hint);
        None
    };
    for token in tokens {
        match token.kind {
            TokenKind::Word(word) => items.push(Node { span: token.span, kind: NodeKind::Word(word) }),
            TokenKind::Open if open.len() == FORMULA_DEPTH => {
                return fail(token.span, "this is nested too deeply", "write a simpler formula");
            }
            TokenKind::Open => open.push((token.span, std::mem::take(&mut items))),
            TokenKind::Close => {
                let Some((start, outer)) = open.pop() else {
                    return fail(token.span, "this `)` closes nothing", "remove it");
                };
                let kind = NodeKind::List(std::mem::replace(&mut items, outer));
                items.push(Node { span: start.to(token.span), kind });
            }
        }
    }
    match (open.last(), &items[..]) {
        (Some((start, _)), _) => fail(*start, "this `(` is never closed", "add a `)`"),
        (_, []) => fail(Span::new(source, 0, 0), "there is no formula", "write one as you would a goal"),
        (_, [_, second, ..]) => {
            fail(second.span, "there is more than one formula", "join them with `(and ...)` or `(or ...)`")
        }
        _ => items.pop(),
    }
}

/// Each with the narrowest type that is asked of it.
fn free_variables<'a>(
    node: &'a Node,
    domain: &Domain,
    bound: &mut Vec<&'a str>,
    free: &mut Vec<(&'a Node, TypeId)>,
) {
    let Some(form) = node.form() else { return };
    if let ("exists" | "forall", [declared, body]) = (form.key, form.arguments) {
        let outer = bound.len();
        bound.extend(declared.list().unwrap_or_default().iter().filter_map(Node::word));
        free_variables(body, domain, bound, free);
        return bound.truncate(outer);
    }
    let signature = domain
        .predicates
        .iter()
        .chain(&domain.functions)
        .find(|it| it.name.text.eq_ignore_ascii_case(form.key));
    for (position, argument) in form.arguments.iter().enumerate() {
        if !argument.word().is_some_and(|word| word.starts_with('?') && !bound.contains(&word)) {
            free_variables(argument, domain, bound, free);
            continue;
        }
        // An `either` has no name to declare a variable with.
        let asked = signature.and_then(|it| it.parameters.get(position)).map(|parameter| parameter.of);
        let asked =
            asked.filter(|of| !domain.types[of.index()].name.text.starts_with('(')).unwrap_or(TypeId::OBJECT);
        match free.iter_mut().find(|(known, _)| known.word() == argument.word()) {
            Some((_, of)) if domain.is_subtype(asked, *of) => *of = asked,
            Some(_) => {}
            None => free.push((argument, asked)),
        }
    }
}
