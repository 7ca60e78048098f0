//! Nests tags into elements, and finds the tag to blame when they do not match.
//!
//! A missing `</cond>` shows as soon as a tag turns up that cannot be inside a `cond`. That tag might
//! instead be misplaced, so the two cases are told apart by counting the text's `<cond>`s and `</cond>`s.
//!
//! Cost: the depth for each tag, and the depth is capped.

use std::collections::BTreeMap;

use planarium_base::limits::XML_DEPTH;
use planarium_base::{Diagnostics, SourceId, Span};

use super::element::Element;
use super::grammar::{self, DOCUMENT, Shape};
use super::tags::Token;

pub fn nest<'a>(
    tokens: Vec<Token<'a>>,
    source: SourceId,
    diagnostics: &mut Diagnostics,
) -> Option<Element<'a>> {
    let mut surplus = BTreeMap::new();
    for token in &tokens {
        match token {
            Token::Open(element) => *surplus.entry(element.name).or_default() += 1,
            Token::Close(name, _) => *surplus.entry(*name).or_default() -= 1,
            Token::Empty(_) | Token::Text(_) | Token::Garbled => {}
        }
    }
    let document = Element { name: DOCUMENT, span: Span::new(source, 0, 0), ..Element::default() };
    let mut nest = Nest { open: vec![document], surplus, diagnostics };
    for token in tokens {
        match token {
            Token::Open(element) if nest.open.len() > XML_DEPTH => {
                let message = format!("elements are nested more than {XML_DEPTH} deep");
                let hint = r#"plans are not written inside each other: call one with <exec type="plan">"#;
                nest.diagnostics.error(element.span, message, hint);
                return None;
            }
            Token::Open(element) => nest.open(element),
            Token::Empty(element) => {
                nest.make_room_for(&element);
                nest.top().children.push(element);
            }
            Token::Close(name, span) => nest.close(name, span),
            Token::Garbled => nest.top().damaged = true,
            Token::Text(text) => match &mut nest.top().text {
                Some(before) => {
                    before.value += &text.value;
                    before.span = before.span.to(text.span);
                }
                none => *none = Some(text),
            },
        }
    }
    nest.abandon_above(0, "at the end of the file");
    nest.open.pop()
}

struct Nest<'a, 'd> {
    /// Outermost first. The document stays at the bottom.
    open: Vec<Element<'a>>,
    /// For each name, opening tags less closing ones, not counting the mismatches already reported.
    surplus: BTreeMap<&'a str, isize>,
    diagnostics: &'d mut Diagnostics,
}

impl<'a> Nest<'a, '_> {
    fn top(&mut self) -> &mut Element<'a> {
        self.open.last_mut().expect("the document is never closed")
    }

    fn surplus(&self, name: &str) -> isize {
        self.surplus.get(name).copied().unwrap_or(0)
    }

    fn settle(&mut self, name: &'a str, change: isize) {
        *self.surplus.entry(name).or_default() += change;
    }

    fn open(&mut self, element: Element<'a>) {
        let name = element.name;
        if self.top().name == name && self.top().text.is_some() && self.surplus(name) >= 2 {
            let message = format!("this <{name}> opens a second element instead of closing the first");
            self.diagnostics.error(element.span, message, format!("write </{name}>, with a slash"));
            self.settle(name, -2);
            return self.pop(element.span);
        }
        self.make_room_for(&element);
        self.open.push(element);
    }

    /// Supplies the closing or opening tags whose absence would put an element in the wrong place.
    fn make_room_for(&mut self, element: &Element) {
        for depth in (0..self.open.len()).rev() {
            if grammar::takes(self.open[depth].name, element.name) {
                return self.abandon_above(depth, &format!("before the next <{}>", element.name));
            }
            // A misspelt opening tag also has a surplus, but its closing tag is still to come.
            if self.surplus(self.open[depth].name) <= 0 || grammar::shape(self.open[depth].name).is_none() {
                break;
            }
        }
        let Some(shape) = grammar::shape(self.top().name) else { return };
        let mut parents = shape.children.iter().map(|&(name, _)| name);
        if let Some(name) = parents.find(|name| self.surplus(name) < 0 && grammar::takes(name, element.name))
        {
            let message = format!("the opening tag <{name}> is missing");
            self.diagnostics.error(
                element.span,
                message,
                format!("add <{name}> before this <{}>", element.name),
            );
            self.settle(name, 1);
            let span = element.span;
            self.open.push(Element { name, span, extent: span, damaged: true, ..Element::default() });
        }
    }

    fn close(&mut self, name: &'a str, span: Span) {
        let top = self.top().name;
        let is_spare = name != top && self.surplus(name) < 0;
        if let Some(depth) = self.open.iter().rposition(|element| element.name == name).filter(|_| !is_spare)
        {
            self.abandon_above(depth, &format!("before </{name}>"));
            return self.pop(span);
        }
        if is_spare && self.surplus(top) > 0 {
            // If only the opening tag has an unknown name, the check of shapes will say so.
            if grammar::shape(top).is_some() || grammar::shape(name).is_none() {
                let message = format!("</{name}> does not match the open <{top}>");
                self.diagnostics.error(span, message, format!("write </{top}>"));
            }
            self.settle(top, -1);
            self.pop(span);
        } else if let Some(text) = self.top().text.take_if(|_| grammar::takes(top, name)) {
            let message = format!("the opening tag <{name}> is missing");
            self.diagnostics.error(text.span, message, format!("add <{name}> before this text"));
            let extent = text.span.to(span);
            self.top().children.push(Element { name, span, extent, damaged: true, ..Element::default() });
        } else {
            let hint = format!("remove it, or add the <{name}> that it should close");
            self.diagnostics.error(span, format!("</{name}> has nothing to close"), hint);
            self.top().damaged = true;
        }
        self.settle(name, 1);
    }

    /// Reports and closes whatever is open inside the element at this depth.
    fn abandon_above(&mut self, depth: usize, place: &str) {
        while self.open.len() > depth + 1 {
            let top = self.top();
            let (name, span) = (top.name, top.span);
            let end = top.children.last().map_or(span, |child| child.extent);
            let hint = match grammar::shape(name).is_some_and(Shape::is_empty) {
                true => format!("it holds nothing, so end its tag with a slash: <{name}/>"),
                false => format!("add </{name}> {place}"),
            };
            self.diagnostics.error(span, format!("this <{name}> is never closed"), hint);
            self.settle(name, -1);
            self.pop(end);
        }
    }

    fn pop(&mut self, end: Span) {
        if let Some(mut element) = self.open.pop() {
            element.extent = element.span.to(end);
            self.top().children.push(element);
        }
    }
}
