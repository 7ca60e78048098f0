//! What surrounds a place in XML that may be half typed. Only the text before the place is read.

use planarium_base::limits::XML_DEPTH;
use planarium_base::{Diagnostics, SourceId};
use planarium_sfhrp::syntax::{self, DOCUMENT, Element, Token};

use super::lexer::word_at;

/// What a word that starts here would be.
#[derive(Debug)]
pub(super) enum Spot<'a> {
    OpeningName,
    ClosingName,
    Attribute { element: &'a str, tag: &'a str },
    Value { element: &'a str, attribute: &'a str },
    Content,
}

pub(super) struct Context<'a> {
    pub spot: Spot<'a>,
    pub parent: Element<'a>,
    pub grandparent: Option<Element<'a>>,
}

pub(super) fn tokens(text: &str) -> Option<Vec<Token<'_>>> {
    syntax::tags(text, SourceId(0), &mut Diagnostics::default())
}

impl<'a> Context<'a> {
    /// None within a comment or the like.
    pub fn after(before: &'a str) -> Option<Self> {
        let unfinished = before.rfind('<').filter(|&start| !before[start..].contains('>'));
        let spot = unfinished.map_or(Some(Spot::Content), |start| spot(&before[start + 1..]))?;
        let mut open = still_open(tokens(&before[..unfinished.unwrap_or(before.len())])?);
        Some(Self { spot, parent: open.pop()?, grandparent: open.pop() })
    }
}

/// Within a tag, of which this much follows the `<`.
fn spot(tag: &str) -> Option<Spot<'_>> {
    let element = &tag[word_at(tag, 0)];
    match tag {
        "" => Some(Spot::OpeningName),
        "/" => Some(Spot::ClosingName),
        _ if element.is_empty() => None,
        _ if tag.matches(['"', '\'']).count() % 2 == 1 => {
            let name = tag[..tag.rfind(['"', '\''])?].trim_end().strip_suffix('=')?.trim_end();
            Some(Spot::Value { element, attribute: &name[word_at(name, name.len())] })
        }
        _ => tag.ends_with(char::is_whitespace).then_some(Spot::Attribute { element, tag }),
    }
}

/// Outermost first, each with its children so far. Those keep no children of their own.
fn still_open(tokens: Vec<Token<'_>>) -> Vec<Element<'_>> {
    let mut open = vec![Element { name: DOCUMENT, ..Element::default() }];
    for token in tokens {
        let top = open.len() - 1;
        match token {
            Token::Open(element) => {
                // A tag that was never closed ends where something turns up that it cannot hold.
                let parent = open.iter().rposition(|parent| syntax::takes(parent.name, element.name));
                open.truncate(parent.unwrap_or(top).min(XML_DEPTH) + 1);
                open.push(element);
            }
            Token::Close(name, _) => {
                if let Some(depth @ 1..) = open.iter().rposition(|element| element.name == name) {
                    let closed = open.drain(depth..).next();
                    open[depth - 1].children.extend(closed.map(|it| Element { children: Vec::new(), ..it }));
                }
            }
            Token::Empty(element) => open[top].children.push(element),
            Token::Text(text) => open[top].text = Some(text),
            Token::Garbled => {}
        }
    }
    open
}
