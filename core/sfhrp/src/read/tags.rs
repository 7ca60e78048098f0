//! Cuts a text into tags and runs of text. quick-xml reads one piece of markup at a time, so that
//! reading can go on after a broken one. Nothing is fetched, and no declared entity is expanded.

use planarium_base::{Diagnostics, SourceId, Span};
use quick_xml::errors::{Error, SyntaxError};
use quick_xml::events::Event;
use quick_xml::events::attributes::{AttrError, Attributes};

use super::element::{Attribute, Element, Text};
use super::grammar::SHAPES;

pub enum Token<'a> {
    Open(Element<'a>),
    Empty(Element<'a>),
    Close(&'a str, Span),
    Text(Text),
    /// Text that has been reported as wrong.
    Garbled,
}

/// None if a comment or the like swallows the rest of the text.
pub fn read<'a>(text: &'a str, source: SourceId, diagnostics: &mut Diagnostics) -> Option<Vec<Token<'a>>> {
    let mut scanner = Scanner { text, source, diagnostics, tokens: Vec::new() };
    let mut rest = text.trim_start_matches('\u{feff}');
    while !rest.is_empty() {
        let length = if rest.starts_with("<!") || rest.starts_with("<?") {
            scanner.declaration(rest)?
        } else if let Some(after) = rest.strip_prefix('<') {
            // No tag holds a `<`, so a missing `>` or quote cannot swallow the next one.
            scanner.tag(&rest[..=after.find('<').unwrap_or(after.len())])
        } else {
            let run = &rest[..rest.find('<').unwrap_or(rest.len())];
            match scanner.unescaped(run) {
                Some(text) => scanner.push_text(text),
                None => scanner.tokens.push(Token::Garbled),
            }
            run.len()
        };
        rest = &rest[length..];
    }
    Some(scanner.tokens)
}

/// The event at the start of a text, and its length.
fn first_event(text: &str) -> Result<(Event<'_>, usize), Error> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().allow_unmatched_ends = true;
    Ok((reader.read_event()?, reader.buffer_position() as usize))
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphanumeric() && !"_-.:".contains(c)).unwrap_or(text.len()))
}

/// Where a tag that lacks its `>` or a quote was meant to end.
fn guess_length(piece: &str) -> usize {
    // In `<prio3`, the text has run into the name.
    let (name, _) = split_name(&piece[1..]);
    let known = SHAPES.iter().filter(|shape| shape.text.is_some()).map(|shape| shape.name);
    let run_on = known.filter(|&known| name.starts_with(known) && name != known).map(|known| 1 + known.len());
    let line = piece.lines().next().unwrap_or(piece);
    piece.find('>').map(|end| end + 1).or(run_on.max()).unwrap_or(line.len())
}

struct Scanner<'a, 'd> {
    text: &'a str,
    source: SourceId,
    diagnostics: &'d mut Diagnostics,
    tokens: Vec<Token<'a>>,
}

impl<'a> Scanner<'a, '_> {
    /// Of a slice of the text.
    fn span(&self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        Span::new(self.source, start, start + part.len())
    }

    fn error(&mut self, part: &str, message: impl Into<String>, hint: impl Into<String>) {
        self.diagnostics.error(self.span(part), message, hint);
    }

    fn push_text(&mut self, text: Text) {
        if !text.value.is_empty() {
            self.tokens.push(Token::Text(text));
        }
    }

    /// A comment, CDATA, the DOCTYPE or a processing instruction. Returns its length.
    fn declaration(&mut self, rest: &'a str) -> Option<usize> {
        let (message, hint) = match first_event(rest) {
            // Otherwise all up to the next comment's end would vanish without a word.
            Ok((Event::Comment(_), length)) if rest[2..length].contains("<!--") => {
                return self.unended_comment(&rest[..length], "this comment runs into the next one");
            }
            Ok((event, length)) => {
                if let Event::CData(data) = event {
                    self.push_text(Text { value: data.trim().into(), span: self.span(&rest[..length]) });
                }
                return Some(length);
            }
            _ if rest.starts_with("<!--") => return self.unended_comment(rest, "this comment never ends"),
            _ if rest.starts_with("<?") => ("this declaration never ends", "end it with ?>"),
            _ if rest.starts_with("<![CDATA[") => ("this CDATA section never ends", "end it with ]]>"),
            _ if rest.starts_with("<!DOCTYPE") => (
                "this DOCTYPE is incomplete",
                r#"write <!DOCTYPE agent SYSTEM "sfhrp.dtd">, or leave it out"#,
            ),
            _ => ("`<!` starts neither a comment nor a DOCTYPE here", "a comment looks like <!-- this -->"),
        };
        self.error(&rest[..2], message, hint);
        None
    }

    /// Marks what a word processor has made of its `-->`, or else its start.
    fn unended_comment(&mut self, comment: &'a str, message: &str) -> Option<usize> {
        let mangled = |line: &'a str| {
            let line = line.trim_end();
            ["→", "–>", "—>"].iter().find_map(|end| line.strip_suffix(end)).map(|it| &line[it.len()..])
        };
        let marked = comment.lines().find_map(mangled).unwrap_or(&comment[..2]);
        self.error(marked, message, "end it with -->; a comment cannot hold another");
        None
    }

    /// Reads the tag at the start of `piece`, or makes the best of it. Returns its length.
    fn tag(&mut self, piece: &'a str) -> usize {
        let read = first_event(piece).map(|(_, length)| length);
        let tag = &piece[..read.as_ref().map_or_else(|_| guess_length(piece), |&length| length)];
        let inside = tag[1..].strip_suffix('>').unwrap_or(&tag[1..]);
        let (closes, empty) = (inside.trim_start().starts_with('/'), inside.trim_end().ends_with('/'));
        let (name, attributes) = split_name(inside.trim_matches(|c: char| c == '/' || c.is_whitespace()));
        if name.is_empty() {
            self.error(
                tag,
                "this `<` does not start a tag",
                "put a name after it, or write &lt; for the sign itself",
            );
            self.tokens.push(Token::Garbled);
            return tag.len();
        }

        let errors = self.diagnostics.error_count();
        let start = format!("<{}{name}", if closes { "/" } else { "" });
        match read {
            Err(Error::Syntax(SyntaxError::UnclosedTag)) => {
                self.error(tag, format!("the tag `{start}` has no `>`"), "end the tag with >");
            }
            Err(_) => self.error(
                tag,
                "a quote in this tag is never closed",
                r#"a value has a quote on each side: id="main""#,
            ),
            Ok(_) if !tag.starts_with(&start) || (empty && !tag.ends_with("/>")) => {
                let dots = if attributes.is_empty() { "" } else { " ..." };
                let hint = format!("write {start}{dots}{}>", if empty { "/" } else { "" });
                self.error(tag, "a tag cannot have a space after its `<` or its `/`", hint);
            }
            Ok(_) if closes && (empty || !attributes.is_empty()) => {
                self.error(tag, "a closing tag holds only its name", format!("write {start}>"));
            }
            Ok(_) => {}
        }

        // The thesis's prose and its DTD spell the timeout differently.
        let name = if name == "sttou" { "sttout" } else { name };
        let span = self.span(tag);
        if closes {
            self.tokens.push(Token::Close(name, span));
        } else {
            let sound = self.diagnostics.error_count() == errors;
            let attributes = if sound { self.attributes(attributes, tag) } else { Vec::new() };
            let damaged = self.diagnostics.error_count() > errors;
            let element = Element { name, span, extent: span, attributes, damaged, ..Element::default() };
            self.tokens.push(if empty { Token::Empty(element) } else { Token::Open(element) });
        }
        tag.len()
    }

    /// Those before the first mistake.
    fn attributes(&mut self, text: &'a str, tag: &str) -> Vec<Attribute<'a>> {
        let mut attributes = Vec::new();
        for attribute in Attributes::new(text, 0) {
            let form = r#"an attribute looks like id="main""#;
            let (message, hint) = match attribute {
                Ok(attribute) => {
                    let value = self.unescaped(&attribute.value);
                    attributes.extend(value.map(|value| Attribute { name: attribute.key.0, value }));
                    continue;
                }
                Err(AttrError::Duplicated(..)) => ("this tag has the same attribute twice", "remove one"),
                Err(AttrError::UnquotedValue(_)) => ("an attribute's value needs straight quotes", form),
                Err(_) => ("this tag has something in it that is not an attribute", form),
            };
            self.error(tag, message, hint);
            break;
        }
        attributes
    }

    fn unescaped(&mut self, raw: &str) -> Option<Text> {
        let (raw, errors) = (raw.trim(), self.diagnostics.error_count());
        let (mut value, mut rest) = (String::new(), raw);
        while let Some(at) = rest.find('&') {
            let (name, after) = split_name(rest[at + 1..].trim_start_matches('#'));
            let end = rest.len() - after.strip_prefix(';').unwrap_or(after).len();
            let entity = &rest[at..end];
            value += &rest[..at];
            match quick_xml::escape::unescape(entity) {
                Ok(replacement) => value += &replacement,
                Err(_) if name.is_empty() || !entity.ends_with(';') => {
                    self.error(entity, "a bare `&` is not allowed in XML", "write &amp; for the sign itself");
                }
                Err(_) => {
                    let hint = "write the text out; only &lt; &gt; &amp; &apos; &quot; and character numbers such as &#65; are replaced";
                    self.error(entity, format!("`{entity}` is not one of XML's own entities"), hint);
                }
            }
            rest = &rest[end..];
        }
        let text = Text { value: (value + rest).trim().into(), span: self.span(raw) };
        (self.diagnostics.error_count() == errors).then_some(text)
    }
}
