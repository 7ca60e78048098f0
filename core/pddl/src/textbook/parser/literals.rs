//! Conjunctions of literals.

use super::Parser;
use crate::model::Name;
use crate::textbook::lexer::Kind;
use crate::textbook::statements::Literal;
use planarium_base::limits::TEXTBOOK_DEPTH;

impl Parser<'_> {
    /// It may be empty, and a comma may end it.
    pub(super) fn conjunction(&mut self) -> Option<Vec<Literal>> {
        let mut literals = Vec::new();
        let is_nothing = matches!(self.peek().text.to_lowercase().as_str(), "none" | "true" | "∅");
        if is_nothing && !matches!(self.ahead(1).kind, Kind::Open | Kind::And) {
            self.at += 1;
        } else if self.peek().kind != Kind::Comma && !self.is_at_end() {
            literals = self.joined(0)?;
        }
        self.take(Kind::Comma);
        Some(literals)
    }

    fn is_at_end(&self) -> bool {
        matches!(self.peek().kind, Kind::Close | Kind::End) || self.is_at_label()
    }

    fn joined(&mut self, depth: usize) -> Option<Vec<Literal>> {
        let mut literals = self.operand(depth)?;
        while self.take(Kind::And) || (self.take(Kind::Comma) && !self.is_at_end()) {
            literals.extend(self.operand(depth)?);
        }
        Some(literals)
    }

    /// A literal, or a conjunction in parentheses.
    fn operand(&mut self, depth: usize) -> Option<Vec<Literal>> {
        let start = self.peek().span;
        if depth > TEXTBOOK_DEPTH {
            return self.fail(start, "this is nested too deeply", "a conjunction needs no parentheses");
        }
        if self.take(Kind::Not) {
            let mut inner = self.operand(depth + 1)?;
            let [only] = &mut inner[..] else {
                return self.fail(start, "`¬` takes a single fact", "give each fact its own `¬`");
            };
            (only.is_positive, only.span) = (!only.is_positive, start.to(self.last_span()));
            return Some(inner);
        }
        if self.take(Kind::Open) {
            let inner = self.joined(depth + 1)?;
            return if self.take(Kind::Close) {
                Some(inner)
            } else {
                self.expected("`∧` or `)`", "close each `(`")
            };
        }
        if self.is_at_end() {
            return self.expected("a fact", "add one, or remove the sign before this");
        }
        let first = self.name("a fact")?;
        let sign = self.peek();
        let (predicate, terms) = if self.take(Kind::Equal) || self.take(Kind::Unequal) {
            (Name { text: "=".into(), span: sign.span }, vec![first, self.name("an object or a variable")?])
        } else {
            (first, self.terms()?)
        };
        let (span, is_positive) = (start.to(self.last_span()), sign.kind != Kind::Unequal);
        Some(vec![Literal { span, is_positive, predicate, terms }])
    }

    /// None are needed, and then neither are the parentheses.
    pub(super) fn terms(&mut self) -> Option<Vec<Name>> {
        let mut terms = Vec::new();
        if !self.take(Kind::Open) || self.take(Kind::Close) {
            return Some(terms);
        }
        loop {
            terms.push(self.name("an object or a variable")?);
            if self.take(Kind::Close) {
                return Some(terms);
            }
            if !self.take(Kind::Comma) {
                let hint = match self.peek().kind {
                    Kind::Open => "an argument is a plain name; look for a missing `)` before this",
                    Kind::Colon => "look for a missing `)`; a type is written as a fact, such as `Plane(p)`",
                    _ => "write a fact as `At(Robot, Hall)`",
                };
                return self.expected("`,` or `)`", hint);
            }
        }
    }

    pub(super) fn name(&mut self, what: &str) -> Option<Name> {
        let token = self.peek();
        if token.kind != Kind::Word || !token.text.trim_start_matches('?').starts_with(char::is_alphabetic) {
            return self.expected(what, "a name starts with a letter, as in `At(Robot, Room1)`");
        }
        self.at += 1;
        Some(Name { text: token.text.clone(), span: token.span })
    }
}
