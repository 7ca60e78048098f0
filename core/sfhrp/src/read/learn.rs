//! Makes a descriptor from the names that a text uses, for a world that has none of its own.

use planarium_base::descriptor::{Parameter, TypeId, WordKind};
use planarium_base::{Descriptor, Diagnostics, SourceId};

use super::element::{Element, Text};
use super::{names, nesting, tags};

/// Names are looked up one by one, and a person must be able to find each.
pub(super) const MOST_NAMES: usize = 500;
/// With the objects that earlier texts left behind.
const MOST_EVER: usize = 20 * MOST_NAMES;
/// Of every object that is not known by its class.
const THING: TypeId = TypeId(0);

/// Adds the names in a text that the descriptor lacks. A word takes the parameters of its first
/// mention, and a class gets one object of its own name. Mistakes are left for the reader to report.
pub fn learn(text: &str, world: &mut Descriptor) {
    if world.types.is_empty() {
        world.add_type("thing", None, "");
    }
    let (source, ignored) = (SourceId(0), &mut Diagnostics::default());
    let document =
        tags::read(text, source, ignored).and_then(|tokens| nesting::nest(tokens, source, ignored));
    let most = MOST_EVER.min(world.words.len() + world.objects.len() + MOST_NAMES);
    document.iter().for_each(|document| visit(document, most, world));
}

fn visit(element: &Element, most: usize, world: &mut Descriptor) {
    if world.words.len() + world.objects.len() >= most {
        return;
    }
    let runs_actions = element.attribute("type").is_none_or(|kind| kind.value == "action");
    match (element.name, &element.text) {
        ("elem" | "action", _) => {
            let kind = if element.name == "elem" { WordKind::Fact } else { WordKind::Action };
            names::parts(element).inspect(|(name, parameters)| word(kind, name, parameters, world));
        }
        ("exec" | "succ" | "fail" | "switchout" | "switchin", Some(name)) if runs_actions => {
            word(WordKind::Action, name, &[], world);
        }
        ("object", Some(name)) => object(name, world),
        ("param", Some(name)) if !is_number(name) => object(name, world),
        ("class", Some(name)) if world.find_type(&name.value) == Some(THING) => object(name, world),
        ("class", Some(name)) if world.find_type(&name.value).is_none() => {
            object(name, world);
            let class = world.add_type(&name.value, Some(THING), "");
            let member = world.find_object(&name.value).unwrap_or_default();
            world.objects[member.index()].of = class;
        }
        _ => {}
    }
    element.children.iter().for_each(|child| visit(child, most, world));
}

fn word(kind: WordKind, name: &Text, arguments: &[&Text], world: &mut Descriptor) {
    if world.find_word(kind, &name.value).is_none() && !name.value.eq_ignore_ascii_case(names::ALWAYS) {
        let parameter =
            |text: &&Text| if is_number(text) { Parameter::Integer } else { Parameter::Object(THING) };
        world.add_word(kind, &name.value, &arguments.iter().map(parameter).collect::<Vec<_>>(), "");
    }
}

fn object(name: &Text, world: &mut Descriptor) {
    if world.find_object(&name.value).is_none() {
        world.add_object(&name.value, THING, "");
    }
}

fn is_number(text: &Text) -> bool {
    text.value.parse::<i32>().is_ok()
}
