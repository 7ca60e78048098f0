//! Completion and hover in the XML. Hover looks a word up among those that could stand in its place.

use planarium_base::Descriptor;
use planarium_base::descriptor::WordKind;
use planarium_sfhrp::syntax::{self, Element, Shape, Token};

use super::context::{self, Context, Spot};
use super::document::{exec_type, id};
use super::formula::escaped;
use super::lexer::word_at;
use super::{glossary, words};
use crate::offsets::{Offsets, byte_at};
use crate::{Completion, Hover, Suggestion};

/// All that fits the place, whatever has been typed of the word. None if nothing does.
pub fn complete(text: &str, at: u32, world: Option<&Descriptor>) -> Option<Completion> {
    let word = word_at(text, byte_at(text, at));
    let Context { spot, parent, grandparent } = Context::after(&text[..word.start])?;
    let rest = &text[word.end..];
    let is_tag_whole = rest.find(['<', '>']).is_some_and(|end| rest[end..].starts_with('>'));
    let suggestions = match spot {
        Spot::OpeningName => children(&parent).map(|shape| opening(shape, is_tag_whole)).collect(),
        Spot::ClosingName => {
            let shape = syntax::shape(parent.name).filter(|shape| shape.name != syntax::DOCUMENT)?;
            vec![element(shape).writing([shape.name, if is_tag_whole { "" } else { ">" }].concat(), "")]
        }
        Spot::Attribute { element, tag } => attributes(syntax::shape(element)?, tag, rest),
        Spot::Value { element, attribute } => values(text, element, attribute),
        Spot::Content => content(text, &parent, grandparent.as_ref(), world),
    };
    Completion::new(Offsets::new(text).extent(word), suggestions, world)
}

pub fn hover(text: &str, at: u32, world: Option<&Descriptor>) -> Option<Hover> {
    let word = &text[word_at(text, byte_at(text, at))];
    let Completion { extent, suggestions, .. } = complete(text, at, world)?;
    Some(Hover { extent, about: suggestions.into_iter().find(|it| it.name.eq_ignore_ascii_case(word))? })
}

/// Those that the parent can still take.
fn children(parent: &Element) -> impl Iterator<Item = &'static Shape> {
    let allowed = syntax::shape(parent.name).map_or(&[][..], |shape| shape.children);
    let wanted = allowed.iter().filter(|(name, count)| count.may_repeat() || parent.child(name).is_none());
    wanted.filter_map(|(name, _)| syntax::shape(name))
}

fn element(shape: &Shape) -> Suggestion {
    Suggestion {
        usage: shape.example.into(),
        ..Suggestion::new(shape.name, "element", glossary::element(shape.name))
    }
}

fn opening(shape: &Shape, is_tag_whole: bool) -> Suggestion {
    let (name, plain) = (shape.name, element(shape));
    let end = if shape.is_empty() { "/>".into() } else { format!("></{name}>") };
    match shape.attributes.iter().find(|(_, count)| count.is_required()) {
        _ if is_tag_whole => plain,
        Some((attribute, _)) => plain.writing(format!("{name} {attribute}=\""), format!("\"{end}")),
        None if shape.is_empty() => plain.writing(format!("{name}/>"), ""),
        None => plain.writing(format!("{name}>"), &end[1..]),
    }
}

fn attributes(shape: &Shape, tag: &str, rest: &str) -> Vec<Suggestion> {
    let unused = shape.attributes.iter().filter(|(name, _)| !tag.contains(&format!(" {name}=")));
    let suggestion = |&(name, _): &(&str, _)| {
        let plain = Suggestion::new(name, "attribute", glossary::attribute(name));
        if rest.starts_with('=') { plain } else { plain.writing(format!("{name}=\""), "\"") }
    };
    unused.map(suggestion).collect()
}

fn values(text: &str, element: &str, attribute: &str) -> Vec<Suggestion> {
    match (element, attribute) {
        ("hrplan", "entry") => plans(text),
        ("exec", "type") => glossary::EXECS.map(|(name, help)| Suggestion::new(name, "value", help)).into(),
        ("init", "reacquire") | ("cleanup", "enabled") => ["true", "false"]
            .map(|name| Suggestion::new(name, "value", glossary::attribute(attribute)))
            .into(),
        _ => Vec::new(),
    }
}

fn plans(text: &str) -> Vec<Suggestion> {
    let plan = |token: &Token| match token {
        Token::Open(element) if element.name == "plan" => {
            id(element).map(|id| Suggestion::new(id, "plan", glossary::PLAN).writing(escaped(id), ""))
        }
        _ => None,
    };
    context::tokens(text).iter().flatten().filter_map(plan).collect()
}

fn content(
    text: &str,
    parent: &Element,
    outer: Option<&Element>,
    world: Option<&Descriptor>,
) -> Vec<Suggestion> {
    let kind = if outer.is_some_and(|it| it.name == "elem") { WordKind::Fact } else { WordKind::Action };
    match (parent.name, outer) {
        ("type", _) => words::words(world, kind).into_iter().map(|(word, _)| word).collect(),
        ("param", Some(call)) => {
            let name = call.child_text("type").map_or("", |name| &name.value);
            words::arguments(world, kind, name, call.all("param").count())
        }
        ("object", _) => words::objects(world, None),
        ("class", _) => words::classes(world),
        ("cond", _) => calls(world, WordKind::Fact, "elem", false),
        ("exec", _) if exec_type(parent) == "plan" => plans(text),
        ("exec", _) if exec_type(parent) != "action" => Vec::new(),
        ("exec" | "succ" | "fail" | "switchout" | "switchin", _) => {
            calls(world, WordKind::Action, "action", parent.children.is_empty())
        }
        _ => Vec::new(),
    }
}

/// Names that bring their tags with them, unless they may stand bare.
fn calls(world: Option<&Descriptor>, kind: WordKind, tag: &str, bare: bool) -> Vec<Suggestion> {
    let call = |(word, parameters): (Suggestion, usize)| {
        let (start, end) = (format!("<{tag}><type>{}</type>", escaped(&word.name)), format!("</{tag}>"));
        match parameters {
            0 if bare => word,
            0 => word.writing(start + &end, ""),
            _ => word.writing(
                start + "<param>",
                format!("</param>{}{end}", "<param></param>".repeat(parameters - 1)),
            ),
        }
    };
    words::words(world, kind).into_iter().map(call).collect()
}
