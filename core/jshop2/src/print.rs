//! Views that print terms in the source's names. Making one costs nothing until it is printed.

use std::fmt::{Display, Formatter, Result};

use planarium_pddl::sexpr::{Node, NodeKind};

use crate::term::{Cell, Term, Terms};

/// A term. What it prints reads back as the same term.
#[derive(Clone, Copy)]
pub struct Printed<'a>(pub(crate) &'a Terms, pub(crate) Term);

impl Printed<'_> {
    /// Short enough for a message.
    pub(crate) fn brief(self) -> String {
        let text = self.to_string();
        if text.chars().nth(60).is_some() { format!("{text:.57}...") } else { text }
    }
}

impl Display for Printed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        // Each term comes with whether it is the rest of a list that is already open.
        let (mut next, mut later) = (Some((self.1, false)), Vec::new());
        while let Some((term, is_rest)) = next.take().or_else(|| later.pop()) {
            match (self.0.cell(term), is_rest) {
                (&Cell::Pair(first, rest), _) => {
                    f.write_str(if is_rest { " " } else { "(" })?;
                    next = Some((first, false));
                    later.push((rest, true));
                }
                (Cell::Nil, true) => f.write_str(")")?,
                (_, true) => {
                    f.write_str(" . ")?;
                    next = Some((term, false));
                    later.push((Term::NIL, true));
                }
                (Cell::Nil, false) => f.write_str("nil")?,
                (Cell::Name(name), false) => f.write_str(name)?,
                (&Cell::Number(bits), false) => match f64::from_bits(bits) {
                    f64::INFINITY => f.write_str("1e999")?,
                    f64::NEG_INFINITY => f.write_str("-1e999")?,
                    value => write!(f, "{value}")?,
                },
            }
        }
        Ok(())
    }
}

/// A fact, a task or a step of a plan. It prints as `(name argument ...)`.
#[derive(Clone, Copy)]
pub struct Atom<'a> {
    pub(crate) terms: &'a Terms,
    pub(crate) name: Term,
    pub(crate) arguments: &'a [Term],
}

impl<'a> Atom<'a> {
    pub fn name(self) -> &'a str {
        self.terms.text(self.name)
    }

    pub fn arguments(self) -> impl ExactSizeIterator<Item = Printed<'a>> {
        self.arguments.iter().map(move |&term| Printed(self.terms, term))
    }
}

impl Display for Atom<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "({}", self.name())?;
        self.arguments().try_for_each(|argument| write!(f, " {argument}"))?;
        f.write_str(")")
    }
}

/// The variables of a method or an operator that have values. It prints as `?x = a, ?y = 2`.
#[derive(Clone, Copy)]
pub struct Bindings<'a> {
    pub(crate) terms: &'a Terms,
    pub(crate) names: &'a [Term],
    pub(crate) values: &'a [Term],
}

impl<'a> Bindings<'a> {
    pub fn iter(self) -> impl Iterator<Item = (&'a str, Printed<'a>)> {
        let slots = self.names.iter().zip(self.values);
        slots
            .filter(|(name, value)| name.is_variable() && !value.is_variable())
            .map(move |(&name, &value)| (self.terms.text(name), Printed(self.terms, value)))
    }
}

impl Display for Bindings<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        self.iter().enumerate().try_for_each(|(at, (name, value))| {
            write!(f, "{}{name} = {value}", if at > 0 { ", " } else { "" })
        })
    }
}

/// A part of a precondition as it was written, with values in place of its bound variables.
#[derive(Clone, Copy)]
pub struct Literal<'a> {
    pub(crate) node: &'a Node,
    pub bindings: Bindings<'a>,
}

impl Display for Literal<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match &self.node.kind {
            NodeKind::Word(word) => match self.bindings.iter().find(|(name, _)| *name == word.lower()) {
                Some((_, value)) => value.fmt(f),
                None => f.write_str(word.spelling()),
            },
            NodeKind::List(items) => {
                f.write_str("(")?;
                for (at, node) in items.iter().enumerate() {
                    write!(f, "{}{}", if at > 0 { " " } else { "" }, Literal { node, ..*self })?;
                }
                f.write_str(")")
            }
        }
    }
}
