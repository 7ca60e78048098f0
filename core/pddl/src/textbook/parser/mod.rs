//! Statements, from tokens. After an error, reading goes on at the next line that starts one.

mod literals;
mod schemas;

use super::lexer::{Kind, Token};
use super::statements::{Literal, Statements};
use planarium_base::{Diagnostics, Span, nearest};

const STATEMENTS: &str =
    "the notation has `Init(...)`, `Goal(...)` and `Action(...)`; comments start with `;`";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyword {
    Init,
    Goal,
    Action,
}

/// The statement that these tokens start, and how many of them lead up to its `(` or `:`.
pub fn keyword(tokens: &[Token]) -> Option<(Keyword, usize)> {
    let keyword = match tokens.first()?.text.to_lowercase().as_str() {
        "init" | "initial" => Keyword::Init,
        "goal" => Keyword::Goal,
        "action" => Keyword::Action,
        _ => return None,
    };
    let length = 1 + usize::from(tokens.get(1)?.text.eq_ignore_ascii_case("state"));
    matches!(tokens.get(length)?.kind, Kind::Open | Kind::Colon).then_some((keyword, length))
}

pub fn parse(tokens: &[Token], diagnostics: &mut Diagnostics) -> Statements {
    let mut parser = Parser { tokens, at: 0, diagnostics };
    let mut read =
        Statements { span: tokens[0].span.to(tokens[tokens.len() - 1].span), ..Statements::default() };
    let mut seen = Vec::new();
    while parser.peek().kind != Kind::End {
        let start = parser.at;
        if parser.statement(&mut read, &mut seen).is_none() {
            read.has_gaps = true;
            parser.at = start + 1;
            while !parser.can_resume() {
                parser.at += 1;
            }
        }
    }
    for (keyword, word) in [(Keyword::Init, "Init"), (Keyword::Goal, "Goal")] {
        if !seen.contains(&keyword) && !read.has_gaps {
            let hint = "one file holds `Init(...)`, `Goal(...)` and every `Action(...)`";
            diagnostics.error(tokens[0].span, format!("this text has no `{word}(...)`"), hint);
        }
    }
    read.has_gaps |= seen.len() < 2;
    read
}

pub fn parse_conjunction(tokens: &[Token], diagnostics: &mut Diagnostics) -> Option<Vec<Literal>> {
    let mut parser = Parser { tokens, at: 0, diagnostics };
    let literals = parser.conjunction()?;
    match parser.peek().kind {
        Kind::End => Some(literals),
        _ => parser.expected("`∧`", "join facts with `∧` or `&`, or write PDDL, which starts with `(`"),
    }
}

/// A method that returns `None` has reported why.
struct Parser<'a> {
    tokens: &'a [Token],
    at: usize,
    diagnostics: &'a mut Diagnostics,
}

impl<'a> Parser<'a> {
    fn statement(&mut self, read: &mut Statements, seen: &mut Vec<Keyword>) -> Option<()> {
        let first = self.peek();
        let Some((keyword, length)) = keyword(&self.tokens[self.at..]) else { return self.stray() };
        let is_enclosed = self.ahead(length).kind == Kind::Open;
        self.at += length + 1;
        if keyword == Keyword::Action {
            read.schemas.push(self.schema(first.span)?);
        } else if seen.contains(&keyword) {
            return self.fail(
                first.span,
                format!("`{}` is given twice", first.text),
                "a file holds one problem",
            );
        } else {
            seen.push(keyword);
            *(if keyword == Keyword::Init { &mut read.init } else { &mut read.goal }) = self.conjunction()?;
        }
        if is_enclosed && !self.take(Kind::Close) {
            if !self.is_at_statement() {
                return self.expected("`∧` or `)`", "join facts with `∧` or `&`");
            }
            let message = format!("this `{}(` is never closed", first.text);
            self.diagnostics.warning(
                first.span,
                message,
                "add `)` after its last fact, where it is taken to end",
            );
        }
        while matches!(self.peek().text.as_str(), "," | ".") {
            self.at += 1;
        }
        Some(())
    }

    /// A title is passed over. Anything with logic in it may have been meant, so it is an error.
    fn stray(&mut self) -> Option<()> {
        let first = self.peek();
        if matches!(first.text.as_str(), "Jobs" | "Resources" | "Refinement")
            && self.ahead(1).kind == Kind::Open
        {
            let message = format!("`{}` is not supported", first.text);
            return self.fail(first.span, message, "schedules are not planned; write hierarchies in HDDL");
        }
        let rest =
            self.tokens[self.at + 1..].iter().take_while(|each| !each.starts_line && each.kind != Kind::End);
        let line = &self.tokens[self.at..=self.at + rest.count()];
        let is_logic = |each: &Token| match each.kind {
            Kind::Open | Kind::Close | Kind::Equal | Kind::Unequal => true,
            Kind::And | Kind::Not => !matches!(each.text.as_str(), "and" | "not" | "-"),
            _ => matches!(each.text.as_str(), "PRECOND" | "EFFECT"),
        };
        if first.starts_line && !matches!(first.kind, Kind::And | Kind::Comma) && !line.iter().any(is_logic) {
            let span = first.span.to(line[line.len() - 1].span);
            self.diagnostics.warning(span, "this line is ignored", STATEMENTS);
            self.at += line.len();
            return Some(());
        }
        let hint = match nearest(&first.text, ["Init", "Goal", "Action"]) {
            Some(near) if near.eq_ignore_ascii_case(&first.text) => {
                return self.fail(
                    first.span,
                    format!("a `(` must follow `{near}`"),
                    format!("write `{near}(...)`"),
                );
            }
            Some(near) => format!("write `{near}(...)`"),
            None if first.kind != Kind::Word || self.is_at_label() => {
                "look for a `)` too many before this".into()
            }
            None => STATEMENTS.into(),
        };
        self.expected("`Init`, `Goal` or `Action`", &hint)
    }

    fn can_resume(&self) -> bool {
        let next = self.peek();
        let is_misspelt = || nearest(&next.text, ["Action"]).is_some();
        next.kind == Kind::End || (next.starts_line && (self.is_at_statement() || is_misspelt()))
    }

    fn is_at_statement(&self) -> bool {
        self.peek().kind == Kind::End || keyword(&self.tokens[self.at..]).is_some()
    }

    fn is_at_label(&self) -> bool {
        let word = self.peek();
        word.kind == Kind::Word
            && (self.ahead(1).kind == Kind::Colon || matches!(word.text.as_str(), "PRECOND" | "EFFECT"))
    }

    fn peek(&self) -> &'a Token {
        self.ahead(0)
    }

    fn ahead(&self, by: usize) -> &'a Token {
        &self.tokens[(self.at + by).min(self.tokens.len() - 1)]
    }

    fn last_span(&self) -> Span {
        self.tokens[self.at - 1].span
    }

    fn take(&mut self, kind: Kind) -> bool {
        let is_there = self.peek().kind == kind;
        self.at += usize::from(is_there);
        is_there
    }

    fn fail<T>(&mut self, span: Span, message: impl Into<String>, hint: impl Into<String>) -> Option<T> {
        self.diagnostics.error(span, message, hint);
        None
    }

    fn expected<T>(&mut self, what: &str, hint: &str) -> Option<T> {
        let Token { kind, text, span, .. } = self.peek();
        match kind {
            Kind::Beyond => {
                let hint = "it has only `∧`, `¬`, `=` and `≠`; convert the rest to PDDL, and add this there";
                self.fail(*span, format!("`{text}` is not supported in the textbook's notation"), hint)
            }
            Kind::End => self.fail(*span, format!("expected {what}, but the text ends"), hint),
            _ => self.fail(
                *span,
                format!("expected {what}, found `{:.80}`", text.escape_debug().to_string()),
                hint,
            ),
        }
    }
}
