//! Splits a text into parentheses and words, keeping the layout that the repair of parentheses needs.

use super::characters::{lookalike, misfit, show};
use super::node::Word;
use planarium_base::{Diagnostics, Edit, Hint, SourceId, Span};

const TAB_WIDTH: u32 = 4;

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub enum TokenKind {
    Open,
    Close,
    Word(Word),
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub line: u32,
    pub column: u32,
    /// The column of the first token on the line.
    pub indent: u32,
}

impl Place {
    pub fn starts_line(self) -> bool {
        self.column == self.indent
    }
}

impl Token {
    pub fn is_open(&self) -> bool {
        matches!(self.kind, TokenKind::Open)
    }

    pub fn is_close(&self) -> bool {
        matches!(self.kind, TokenKind::Close)
    }

    /// In lower case; empty for a parenthesis.
    pub fn word(&self) -> &str {
        match &self.kind {
            TokenKind::Word(word) => word.lower(),
            _ => "",
        }
    }

    /// Empty for a parenthesis.
    pub fn spelling(&self) -> &str {
        match &self.kind {
            TokenKind::Word(word) => word.spelling(),
            _ => "",
        }
    }
}

pub fn tokenize(text: &str, source: SourceId, diagnostics: &mut Diagnostics) -> Vec<Token> {
    let mut lexer = Lexer {
        diagnostics,
        tokens: Vec::new(),
        word: String::new(),
        start: None,
        line: 1,
        column: 0,
        indent: None,
        in_comment: false,
        has_texts: false,
        text_end: 0,
        reported: Vec::new(),
    };
    for (at, character) in text.char_indices() {
        let span = Span::new(source, at, at + character.len_utf8());
        lexer.read(character, &text[span.end as usize..], span);
    }
    lexer.end_word();
    lexer.tokens
}

struct Lexer<'a> {
    diagnostics: &'a mut Diagnostics,
    tokens: Vec<Token>,
    /// The word being read, and where it lies.
    word: String,
    start: Option<(Span, Place)>,
    line: u32,
    column: u32,
    indent: Option<u32>,
    in_comment: bool,
    /// Only quests have texts in quotes.
    has_texts: bool,
    text_end: u32,
    /// A pasted text has the same odd character on every line; once is enough to say so.
    reported: Vec<(char, Span)>,
}

impl Lexer<'_> {
    fn read(&mut self, character: char, rest: &str, span: Span) {
        if character == '\n' || (character == '\r' && !rest.starts_with('\n')) {
            self.end_word();
            (self.line, self.column, self.indent, self.in_comment) = (self.line + 1, 0, None, false);
        } else if self.in_comment || character == '\u{feff}' || span.start < self.text_end {
        } else if character == '"' && self.has_texts {
            self.read_text(rest, span);
        } else if self.starts_foreign_comment(character, rest) {
            let is_double = character == '/' && rest.starts_with('/');
            let span = Span { end: span.end + u32::from(is_double), ..span };
            if self.is_news(character, span) {
                let hint = Hint::from("start comments with `;`").replacing(span, ";");
                self.diagnostics.error(span, "this is not how PDDL writes a comment", hint);
            }
            self.in_comment = true;
        } else if let Some(plain) = self.substitute(character, span) {
            plain.chars().for_each(|each| self.read_plain(each, rest, span));
        } else {
            self.read_plain(character, rest, span);
        }
    }

    /// Makes one word of a text and its opening quote. It may run over lines, but not into the next keyword.
    fn read_text(&mut self, rest: &str, quote: Span) {
        self.end_word();
        let is_prose =
            |text: &&str| !text.lines().skip(1).any(|line| line.trim_start().starts_with([':', '(']));
        let closed = rest.split_once('"').map(|(text, _)| text).filter(is_prose);
        let text = closed.unwrap_or_else(|| {
            self.diagnostics.error(quote, "this text has no end", "close it with `\"`");
            rest.lines().next().unwrap_or_default().trim_end_matches([')', ' '])
        });
        self.text_end = quote.end + text.len() as u32 + u32::from(closed.is_some());
        let word = Word::new(&format!("\"{}", text.split_whitespace().collect::<Vec<_>>().join(" ")));
        let (span, place) = (Span { end: self.text_end, ..quote }, self.place());
        self.tokens.push(Token { kind: TokenKind::Word(word), span, place });
    }

    fn is_news(&mut self, character: char, span: Span) -> bool {
        let first = self.reported.iter().find(|(each, _)| *each == character).map(|&(_, first)| first);
        match first {
            Some(first) => self.diagnostics.repeat(first, span),
            None => self.reported.push((character, span)),
        }
        first.is_none()
    }

    fn starts_foreign_comment(&self, character: char, rest: &str) -> bool {
        self.word.is_empty()
            && match character {
                '/' => rest.starts_with(['/', '*']),
                // `#t` belongs to durative actions, which are refused by name.
                '#' | '%' => self.indent.is_none() || !rest.starts_with('t'),
                _ => false,
            }
    }

    fn substitute(&mut self, character: char, span: Span) -> Option<&'static str> {
        if let Some((plain, name)) = lookalike(character) {
            if self.is_news(character, span) {
                let reading = match plain {
                    "" => "is ignored".into(),
                    " " => "is read as a space".into(),
                    _ => format!("is read as `{plain}`"),
                };
                let hint =
                    "text pasted from slides has these; other planners refuse them, so replace each one";
                let hint =
                    Hint::from(hint).with("Replace each one".into(), vec![Edit::Replace(span, plain.into())]);
                self.diagnostics.warning(span, format!("{name} ({}) {reading}", show(character)), hint);
            }
            return Some(plain);
        }
        let (plain, hint) = misfit(character)?;
        let is_echo = plain == ")" && self.reported.iter().any(|&(each, _)| each == '[');
        if self.is_news(character, span) && !is_echo {
            let edits = (character == ',').then(|| Edit::Replace(span, " ".into()));
            let hint = Hint::from(hint).with("Replace each one".into(), edits.into_iter().collect());
            self.diagnostics.error(span, format!("{} has no meaning in PDDL", show(character)), hint);
        }
        Some(plain)
    }

    fn read_plain(&mut self, character: char, rest: &str, span: Span) {
        match character {
            '(' | ')' => {
                self.end_word();
                let kind = if character == '(' { TokenKind::Open } else { TokenKind::Close };
                let place = self.place();
                self.tokens.push(Token { kind, span, place });
            }
            ';' => self.in_comment = true,
            _ if character.is_whitespace() => self.end_word(),
            _ => {
                // Competition files have `(at?x)`.
                if character == '?' && rest.starts_with(char::is_alphabetic) {
                    self.end_word();
                }
                let (start, place) = self.start.unwrap_or_else(|| (span, self.place()));
                self.start = Some((start.to(span), place));
                self.word.push(character);
            }
        }
        let width = if character == '\t' { TAB_WIDTH - self.column % TAB_WIDTH } else { 1 };
        self.column = self.column.saturating_add(width);
    }

    fn place(&mut self) -> Place {
        Place { line: self.line, column: self.column, indent: *self.indent.get_or_insert(self.column) }
    }

    fn end_word(&mut self) {
        let Some((mut span, mut place)) = self.start.take() else { return };
        let is_name = self.word.starts_with(char::is_alphabetic);
        let is_sigil =
            |last: &mut Token| is_name && matches!(last.word(), ":" | "?") && last.place.line == place.line;
        if let Some(sigil) = self.tokens.pop_if(is_sigil) {
            (span, place) = (sigil.span.to(span), sigil.place);
            self.word.insert_str(0, sigil.word());
            let message = format!("there must be no space after `{}`", sigil.word());
            self.diagnostics.error(span, message, Hint::write(span, &self.word));
        }
        self.has_texts |= self.word.eq_ignore_ascii_case("quests")
            && matches!(&self.tokens[..], [.., define, _] if define.word() == "define");
        self.tokens.push(Token { kind: TokenKind::Word(Word::new(&self.word)), span, place });
        self.word.clear();
    }
}
