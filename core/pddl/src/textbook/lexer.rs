//! Words and signs, however a book, a slide, LaTeX or a keyboard spells them.

use crate::syntax::lookalike;
use planarium_base::{SourceId, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Open,
    Close,
    Comma,
    Colon,
    And,
    Not,
    Equal,
    Unequal,
    /// Logic that the notation lacks.
    Beyond,
    Other,
    End,
}

pub struct Token {
    pub kind: Kind,
    pub text: String,
    pub span: Span,
    pub starts_line: bool,
}

/// A spelling comes before any that it starts with.
const SIGNS: &[(Kind, &[&str])] = &[
    (Kind::Beyond, &["∨", "\\/", "\\vee", "\\lor", "||", "|", "⇒", "→", "=>", "->", "∀", "∃"]),
    (
        Kind::And,
        &["∧", "⋀", "˄", "Λ", "ʌ", "^", "&&", "&", "/\\", "\\wedge", "\\land", "\\Lambda", "\u{f0d9}"],
    ),
    (Kind::Not, &["\\neg", "\\lnot"]),
    (Kind::Unequal, &["≠", "!=", "/=", "=/=", "<>", "~=", "=\u{338}", "\u{338}=", "\u{f0b9}"]),
    (Kind::Unequal, &["\\neq", "\\ne", "\\not="]),
    (Kind::Not, &["¬", "￢", "⌐", "~", "∼", "!", "-", "−", "\u{f0d8}"]),
    (Kind::Equal, &["==", "="]),
    (Kind::Open, &["(", "（"]),
    (Kind::Close, &[")", "）"]),
    (Kind::Comma, &[",", "，"]),
    (Kind::Colon, &[":", "："]),
];

/// The last token is `End`.
pub fn tokenize(text: &str, source: SourceId) -> Vec<Token> {
    let (mut tokens, mut at, mut starts_line) = (Vec::<Token>::new(), 0, true);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        if rest.starts_with([';', '#', '%']) || rest.starts_with("//") {
            at += rest.find(['\n', '\r']).unwrap_or(rest.len());
            continue;
        }
        let is_blank = first.is_whitespace() || matches!(first, '$' | '\u{feff}');
        if is_blank || lookalike(first).is_some_and(|(plain, _)| plain.trim().is_empty()) {
            starts_line |= matches!(first, '\n' | '\r');
            at += first.len_utf8();
            continue;
        }
        let (kind, spelling, length) = next(rest, first);
        let mut token = Token { kind, text: spelling, span: Span::new(source, at, at + length), starts_line };
        // Small capitals come out of a PDF as `P RECOND` and `E FFECT`.
        let is_split = |last: &mut Token| {
            matches!((last.text.as_str(), token.text.as_str()), ("P", "RECOND") | ("E", "FFECT"))
        };
        if let Some(last) = tokens.pop_if(is_split) {
            token = Token { text: last.text + &token.text, span: last.span.to(token.span), ..last };
        }
        tokens.push(token);
        (at, starts_line) = (at + length, false);
    }
    let end = tokens.last().map_or(0, |last| last.span.end as usize);
    tokens.push(Token {
        kind: Kind::End,
        text: String::new(),
        span: Span::new(source, end, end),
        starts_line,
    });
    tokens
}

/// A token's kind, its plain spelling and its length in bytes.
fn next(rest: &str, first: char) -> (Kind, String, usize) {
    for &(kind, spellings) in SIGNS {
        if let Some(&sign) = spellings.iter().find(|sign| rest.starts_with(**sign)) {
            return (kind, sign.into(), sign.len());
        }
    }
    if !first.is_alphanumeric() && first != '?' {
        return (Kind::Other, first.into(), first.len_utf8());
    }
    let (mut word, mut length) = (String::new(), 0);
    for (at, character) in rest.char_indices() {
        match character {
            'Λ' | 'ʌ' => break,
            '\'' | '′' if rest[..at].ends_with(char::is_alphanumeric) && word.chars().count() <= 2 => {
                word.push_str("-prime");
            }
            '-' if rest[at + 1..].starts_with(char::is_alphanumeric) => word.push('-'),
            _ if character.is_alphanumeric() || character == '_' || at == 0 => match lookalike(character) {
                Some((plain, _)) => word.push_str(plain),
                None => word.push(character),
            },
            _ => break,
        }
        length = at + character.len_utf8();
    }
    let kind = match word.to_lowercase().as_str() {
        "and" => Kind::And,
        "not" => Kind::Not,
        "or" | "forall" | "exists" | "when" | "imply" => Kind::Beyond,
        _ => Kind::Word,
    };
    (kind, word, length)
}
