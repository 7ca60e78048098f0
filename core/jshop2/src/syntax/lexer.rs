//! Splits a text into parentheses and words, keeping the layout that helps to blame a parenthesis.

use planarium_base::{Diagnostics, SourceId, Span};
use planarium_pddl::sexpr::{lookalike, show};

#[derive(Clone, Debug)]
pub struct Token {
    /// A parenthesis, or a word as it is spelt.
    pub text: String,
    pub span: Span,
    pub line: u32,
    pub column: u32,
    /// The column of the first token on the line.
    pub indent: u32,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    pub fn starts_line(&self) -> bool {
        self.column == self.indent
    }

    /// What it adds to the depth.
    pub fn slope(&self) -> isize {
        isize::from(self.text == "(") - isize::from(self.text == ")")
    }
}

/// The range is that of accents which are saved apart from their letters.
fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '-' | '_' | '?' | '!' | '\u{300}'..='\u{36f}')
}

fn is_in_word(character: char) -> bool {
    is_in_name(character) || ":+*/^<>=.".contains(character)
}

/// Whether a word names a constant, a predicate or a compound task.
pub fn is_symbol(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && word.chars().all(is_in_name)
        && !word.eq_ignore_ascii_case("nil")
}

pub fn tokenize(text: &str, source: SourceId, diagnostics: &mut Diagnostics) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut line, mut column, mut indent, mut in_comment, mut in_word) = (1, 0u32, None, false, false);
    // A pasted text has the same odd character on every line; once is enough to say so.
    let mut reported = String::new();
    for (at, written) in text.char_indices() {
        let (span, mut buffer) = (Span::new(source, at, at + written.len_utf8()), [0; 4]);
        let rest = &text[span.end as usize..];
        if written == '\n' || (written == '\r' && !rest.starts_with('\n')) {
            (line, column, indent, in_comment, in_word) = (line + 1, 0, None, false, false);
            continue;
        }
        if in_comment || written == '\u{feff}' {
            continue;
        }
        let mut is_news = || {
            !reported.contains(written) && reported.len() < 400 && {
                reported.push(written);
                true
            }
        };
        let plain = match lookalike(written) {
            Some((plain, name)) => {
                if is_news() {
                    let reading = if plain.trim().is_empty() {
                        "is skipped".into()
                    } else {
                        format!("is read as `{plain}`")
                    };
                    let hint = "text pasted from slides has these; JSHOP2 refuses them, so replace each one";
                    diagnostics.warning(span, format!("{name} ({}) {reading}", show(written)), hint);
                }
                plain
            }
            None if !in_word
                && (matches!(written, '#' | '%') || (written == '/' && rest.starts_with(['/', '*']))) =>
            {
                if is_news() {
                    diagnostics.error(
                        span,
                        "this is not how JSHOP2 writes a comment",
                        "start comments with `;`",
                    );
                }
                ";"
            }
            None if is_in_word(written) || written.is_whitespace() || "();".contains(written) => {
                written.encode_utf8(&mut buffer)
            }
            None => {
                if is_news() {
                    let hint = match written.is_control() {
                        true => "save the file as plain text",
                        false => "group with round parentheses, and separate names with spaces",
                    };
                    diagnostics.error(span, format!("{} has no meaning in JSHOP2", show(written)), hint);
                }
                match written {
                    '[' | '{' => "(",
                    ']' | '}' => ")",
                    _ => " ",
                }
            }
        };
        for character in plain.chars() {
            // A dot is a word of its own, as in `(?a.?b)`, unless it is beside a digit of a number.
            let in_number = || in_word && tokens.last().is_some_and(|last| last.text.parse::<i128>().is_ok());
            let is_dot =
                character == '.' && !in_number() && !rest.starts_with(|next: char| next.is_ascii_digit());
            let is_letter = is_in_word(character) && !is_dot;
            match tokens.last_mut() {
                Some(word) if in_word && is_letter => {
                    word.text.push(character);
                    word.span = word.span.to(span);
                }
                _ if character == ';' => in_comment = true,
                _ if character.is_whitespace() => {}
                _ => {
                    let indent = *indent.get_or_insert(column);
                    tokens.push(Token { text: character.into(), span, line, column, indent });
                }
            }
            in_word = is_letter;
            column = column.saturating_add(if character == '\t' { 4 - column % 4 } else { 1 });
        }
    }
    tokens
}
