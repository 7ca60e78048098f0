//! Cuts what is typed in a field into tokens. A name that is not plain goes between double quotes.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Name,
    Not,
    And,
    Or,
    Always,
    Plan,
    Success,
    Fail,
    Open,
    Close,
    Comma,
    Stray,
    End,
}

/// Longer signs come before those that they start with.
const SPELLINGS: &[(&str, Kind)] = &[
    ("not", Kind::Not),
    ("!", Kind::Not),
    ("and", Kind::And),
    ("&&", Kind::And),
    ("&", Kind::And),
    ("or", Kind::Or),
    ("||", Kind::Or),
    ("|", Kind::Or),
    ("always", Kind::Always),
    ("plan", Kind::Plan),
    ("success", Kind::Success),
    ("fail", Kind::Fail),
    ("(", Kind::Open),
    (")", Kind::Close),
    (",", Kind::Comma),
    (";", Kind::Comma),
    ("then", Kind::Comma),
];

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    /// Without its quotes.
    pub text: &'a str,
    pub range: Range<usize>,
}

impl Token<'_> {
    /// Where only a name can come, a keyword is one too.
    pub fn is_word(&self) -> bool {
        self.kind == Kind::Name || self.text.starts_with(char::is_alphabetic)
    }
}

pub(super) fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || "_-.:".contains(character)
}

/// The name that touches an offset. It may be empty.
pub(super) fn word_at(text: &str, at: usize) -> Range<usize> {
    text[..at].trim_end_matches(is_in_name).len()
        ..text.len() - text[at..].trim_start_matches(is_in_name).len()
}

fn kind_of(word: &str) -> Kind {
    SPELLINGS.iter().find(|(spelling, _)| spelling.eq_ignore_ascii_case(word)).map_or(Kind::Name, |it| it.1)
}

/// A name as it must be typed.
pub(super) fn quoted(name: &str) -> String {
    let is_plain = !name.is_empty() && name.chars().all(is_in_name) && kind_of(name) == Kind::Name;
    if is_plain { name.into() } else { format!("\"{name}\"") }
}

/// The last is always `End`.
pub(super) fn tokens(typed: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), typed.trim_start());
    while let Some(first) = rest.chars().next() {
        let inside = rest.strip_prefix('"').and_then(|after| after.split_once('"')).map(|(inside, _)| inside);
        let (kind, text, length) = if is_in_name(first) {
            let word = &rest[word_at(rest, 0)];
            (kind_of(word), word, word.len())
        } else if let Some(name) = inside.filter(|it| !it.trim().is_empty() && !it.contains(char::is_control))
        {
            (Kind::Name, name.trim(), name.len() + 2)
        } else {
            let sign = SPELLINGS.iter().find(|(spelling, _)| rest.starts_with(spelling)).copied();
            let (text, kind) = sign.unwrap_or((&rest[..first.len_utf8()], Kind::Stray));
            (kind, text, text.len())
        };
        let start = typed.len() - rest.len();
        tokens.push(Token { kind, text, range: start..start + length });
        rest = rest[length..].trim_start();
    }
    tokens.push(Token { kind: Kind::End, text: "", range: typed.len()..typed.len() });
    tokens
}
