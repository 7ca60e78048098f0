//! Splits a text into parentheses, words and comments. Only white space is left out.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// And HDDL.
    Pddl,
    Jshop2,
}

impl Dialect {
    /// By the first word that starts a definition.
    pub fn of(text: &str) -> Self {
        let is = |word: &str, keyword| word.eq_ignore_ascii_case(keyword);
        let mut words = tokens(text, None).map(|token| &text[token]);
        match words.find(|word| is(word, "define") || is(word, "defdomain") || is(word, "defproblem")) {
            Some(word) if !is(word, "define") => Self::Jshop2,
            _ => Self::Pddl,
        }
    }
}

/// A dialect also parts the words that its reader does, as in `(at?x)`, `-type` and `(?first.?rest)`.
pub fn tokens(text: &str, dialect: Option<Dialect>) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = text[at..].trim_start();
        let length = match rest.chars().next()? {
            '(' | ')' => 1,
            ';' => rest.find(['\n', '\r']).unwrap_or(rest.len()),
            _ => word_length(rest, dialect),
        };
        at = text.len() - rest.len() + length;
        Some(at - length..at)
    })
}

fn word_length(text: &str, dialect: Option<Dialect>) -> usize {
    let is_number = || text.trim_start_matches(['+', '-', '.']).starts_with(|it: char| it.is_ascii_digit());
    let ends = |&(at, character): &(usize, char)| match (character, dialect) {
        ('(' | ')' | ';', _) => true,
        (_, Some(Dialect::Pddl)) if at == 1 && text.starts_with('-') && character.is_alphabetic() => true,
        ('-', Some(Dialect::Pddl)) if text.starts_with('?') => text[at + 1..].starts_with(' '),
        ('?', Some(Dialect::Pddl)) => text[at + 1..].starts_with(char::is_alphabetic),
        (_, Some(Dialect::Jshop2)) if character == '.' || text.starts_with('.') => {
            character.is_whitespace() || !is_number()
        }
        _ => character.is_whitespace(),
    };
    text.char_indices().skip(1).find(ends).map_or(text.len(), |(at, _)| at)
}
