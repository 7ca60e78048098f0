//! The shape of the two files. No list in them holds another but a section, so a keyword always starts
//! anew, and a missing parenthesis is found where it is missing.

use planarium_base::{Diagnostics, Span, nearest};

use crate::model::Name;
use crate::syntax::Token;

const OPERATOR: &str = "write `(operator NAME (params (<x>) ...) (preconds ...) (effects ...))`";
const FACTS: &str = "list each object as `(name)`, then `(preconds FACT ...)` and `(effects GOAL ...)`";

/// A list of words, such as a fact, a parameter or an object.
#[derive(Clone, Debug)]
pub struct Item {
    pub span: Span,
    pub head: Name,
    pub rest: Vec<Name>,
}

/// An operator. For a facts file: the objects, the initial state and the goal.
#[derive(Clone, Debug)]
pub struct Schema {
    pub name: Name,
    pub span: Span,
    pub declared: Vec<Item>,
    pub preconds: Vec<Item>,
    pub effects: Vec<Item>,
}

#[derive(Clone, Debug)]
pub enum Outline {
    Operators(Vec<Schema>),
    Facts(Schema),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyword {
    Operator,
    Params,
    Preconds,
    Effects,
}

/// `(operator x)` is a fact, and a section holds lists or nothing.
pub fn keyword(tokens: &[Token]) -> Option<Keyword> {
    let [open, head, next, rest @ ..] = tokens else { return None };
    let is_section = next.word().is_empty();
    match head.word() {
        _ if !open.is_open() => None,
        "operator" if next.is_open() || rest.first().is_some_and(Token::is_open) => Some(Keyword::Operator),
        "params" if is_section => Some(Keyword::Params),
        "preconds" if is_section => Some(Keyword::Preconds),
        "effect" | "effects" if is_section => Some(Keyword::Effects),
        _ => None,
    }
}

/// It stops at the first fault in a facts file, and at the first in each operator.
pub fn read(tokens: &[Token], diagnostics: &mut Diagnostics) -> Option<Outline> {
    let is = |at: usize, wanted| keyword(&tokens[at..]) == Some(wanted);
    if !(0..tokens.len()).any(|at| is(at, Keyword::Operator) || is(at, Keyword::Params)) {
        return Parser { rest: tokens, last: tokens.first()?.span, diagnostics }.facts().map(Outline::Facts);
    }
    let mut starts: Vec<usize> =
        (0..tokens.len()).filter(|&at| at == 0 || is(at, Keyword::Operator)).collect();
    starts.push(tokens.len());
    let operator = |ends: &[usize]| {
        Parser { rest: &tokens[ends[0]..ends[1]], last: tokens[ends[0]].span, diagnostics }.operator()
    };
    Some(Outline::Operators(starts.windows(2).filter_map(operator).collect()))
}

struct Parser<'a> {
    rest: &'a [Token],
    /// Of the token taken last.
    last: Span,
    diagnostics: &'a mut Diagnostics,
}

fn name(token: &Token) -> Name {
    Name { text: token.spelling().into(), span: token.span }
}

impl<'a> Parser<'a> {
    fn operator(mut self) -> Option<Schema> {
        let start = self.last;
        if keyword(self.rest) != Some(Keyword::Operator) {
            return self.unexpected("operator", OPERATOR);
        }
        self.take(2);
        if self.rest[0].is_open() {
            return self.fail(self.last, "this operator has no name".into(), OPERATOR);
        }
        let name = name(&self.take(1)[0]);
        let declared = self.section(Keyword::Params, "params", OPERATOR)?;
        let preconds = self.section(Keyword::Preconds, "preconds", OPERATOR)?;
        let effects = self.section(Keyword::Effects, "effects", OPERATOR)?;
        self.close(&format!("the operator `{name}`"))?;
        self.end(OPERATOR)?;
        Some(Schema { name, span: start.to(self.last), declared, preconds, effects })
    }

    fn facts(mut self) -> Option<Schema> {
        let start = self.last;
        let declared = self.items()?;
        let preconds = self.section(Keyword::Preconds, "preconds", FACTS)?;
        let effects = self.section(Keyword::Effects, "effects", FACTS)?;
        self.end(FACTS)?;
        let name = Name { text: "facts".into(), span: start };
        Some(Schema { name, span: start.to(self.last), declared, preconds, effects })
    }

    fn section(&mut self, wanted: Keyword, word: &str, usage: &str) -> Option<Vec<Item>> {
        if keyword(self.rest) != Some(wanted) {
            return self.unexpected(word, usage);
        }
        self.take(2);
        let items = self.items()?;
        self.close(&format!("`({word}`")).map(|()| items)
    }

    /// Up to a keyword, or to what may be a misspelt one.
    fn items(&mut self) -> Option<Vec<Item>> {
        let mut items = Vec::new();
        while self.rest.first().is_some_and(Token::is_open) && keyword(self.rest).is_none() {
            let count = self.rest[1..].iter().take_while(|token| !token.word().is_empty()).count();
            let is_closed = self.rest.get(count + 1).is_some_and(Token::is_close);
            if count == 1 && !is_closed && nearest(self.rest[1].word(), ["preconds", "effects"]).is_some() {
                break;
            }
            let (open, words) = self.take(count + 1).split_first()?;
            let Some((head, rest)) = words.split_first() else {
                return self.fail(open.span, "this list starts with no name".into(), "write `(name ...)`");
            };
            if !is_closed && ["not", "and", "or", "del"].contains(&head.word()) {
                let hint = "list plain facts; an effect deletes one with `(del name ...)`";
                return self.fail(head.span, format!("`{}` cannot hold a list here", head.spelling()), hint);
            }
            self.close(&format!("`({}`", head.spelling()))?;
            items.push(Item {
                span: open.span.to(self.last),
                head: name(head),
                rest: rest.iter().map(name).collect(),
            });
        }
        Some(items)
    }

    fn close(&mut self, what: &str) -> Option<()> {
        match self.rest.first() {
            Some(token) if token.is_close() => {
                self.take(1);
                Some(())
            }
            Some(token) if !token.is_open() => {
                let message = format!("`{}` is outside any fact", token.spelling());
                self.fail(token.span, message, "a `(` may be missing before it")
            }
            _ => self.fail(self.last, format!("{what} is not closed"), "add a `)` after this"),
        }
    }

    fn end(&mut self, usage: &str) -> Option<()> {
        match self.rest.first() {
            None => Some(()),
            Some(token) if token.is_close() => {
                self.fail(token.span, "this `)` closes nothing".into(), "remove it")
            }
            Some(token) => self.fail(token.span, "this comes after the end".into(), usage),
        }
    }

    fn unexpected<T>(&mut self, word: &str, usage: &str) -> Option<T> {
        match self.rest {
            [] => self.fail(self.last, format!("`({word}` should come after this"), usage),
            [close, ..] if close.is_close() && self.rest.len() > 1 => self.fail(
                close.span,
                format!("expected `({word}`, found `)`"),
                "there may be one `)` too many",
            ),
            [open, head, ..] if open.is_open() && !head.word().is_empty() => {
                self.fail(head.span, format!("expected `{word}`, found `{}`", head.spelling()), usage)
            }
            [other, ..] => self.fail(other.span, format!("expected `({word}` here"), usage),
        }
    }

    fn take(&mut self, count: usize) -> &'a [Token] {
        let (taken, rest) = self.rest.split_at(count);
        (self.rest, self.last) = (rest, taken[count - 1].span);
        taken
    }

    fn fail<T>(&mut self, span: Span, message: String, hint: &str) -> Option<T> {
        self.diagnostics.error(span, message, hint);
        None
    }
}
