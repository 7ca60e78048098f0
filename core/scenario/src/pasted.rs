//! Names what a slide, a PDF or a chat has left on a line that has an error. The readers of PDDL, JSHOP2 and the
//! textbook's notation read through such characters themselves. XML and TOML forbid them, but do not say so.

use std::ops::Range;

use planarium_pddl::sexpr::{lookalike, show};

use crate::source::{Language, Source};

/// The start of a hint for the error at these bytes.
pub fn cause(source: &Source, bytes: Range<usize>) -> Option<String> {
    let (before, after) = source.text.split_at_checked(bytes.start)?;
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = source.text[start..].lines().next()?;
    if line.starts_with("```") {
        return Some("remove this Markdown fence".into());
    }
    let marked = after.get(..bytes.len())?.lines().next().unwrap_or_default();
    let mut odd = marked.chars().chain(code(line)).filter_map(|each| Some((each, name(each)?))).peekable();
    let language = odd.peek().map(|_| source.language())?;
    // Scripts and hierarchical plans number their lines. Like scenes, they take any kind of space.
    let is_numbered = line.trim_start().starts_with(|first: char| first.is_ascii_digit() || first == '=');
    let (character, name) = match language {
        Language::Sfhrp | Language::Manifest => odd.next()?,
        Language::Pddl | Language::Jshop2 if !is_numbered => return None,
        _ => odd.find(|(each, _)| !each.is_whitespace())?,
    };
    Some(retype(character, name))
}

/// A line without its comment and its quoted texts, which may hold anything.
fn code(line: &str) -> impl Iterator<Item = char> {
    let mut quote = None;
    let is_outside = move |&each: &char| {
        match quote {
            None if matches!(each, '"' | '\'') => quote = Some(each),
            Some(opening) if opening == each => quote = None,
            _ => {}
        }
        quote.is_none()
    };
    let markup = line.split("<!--").next().unwrap_or_default();
    markup.chars().filter(is_outside).take_while(|each| !matches!(each, ';' | '#'))
}

/// The same for JSON, whose reader tells only the line and the column, from 1, of the first byte that it refuses.
pub fn cause_in_json(text: &str, line: usize, column: usize) -> Option<String> {
    let line = text.lines().nth(line.checked_sub(1)?)?;
    let character = line.get(column.checked_sub(1)?..)?.chars().next()?;
    Some(retype(character, name(character)?))
}

/// What a Markdown fence holds, on the lines where it stands. Any other text is whole.
pub fn unfenced(text: &str) -> &str {
    let inner = || text.trim().strip_prefix("```")?.strip_suffix("```");
    inner().and_then(|inner| inner.get(inner.find('\n')?..)).unwrap_or(text)
}

fn retype(character: char, name: &str) -> String {
    format!("retype this line, which has {name} ({})", show(character))
}

fn name(character: char) -> Option<&'static str> {
    match character {
        '\u{1b}' => Some("a terminal's colour code"),
        '→' => Some("a typographic arrow"),
        '‘' | '’' | '“' | '”' | '„' => Some("a curly quotation mark"),
        _ if character.is_ascii() => None,
        _ => lookalike(character).map(|(_, name)| name),
    }
}
