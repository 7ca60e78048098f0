//! Binds names to the world's descriptor. Without a world, nothing binds and nothing is reported.

use planarium_base::Descriptor;
use planarium_base::descriptor::{Argument, Call, ObjectId, Parameter, TypeId, WordKind};

use super::element::{Element, Text};
use super::{Builder, hints, learn};
use crate::Wanted;

/// The one condition that every world has.
pub(super) const ALWAYS: &str = "COND_TRUE";

/// The name and parameters of an `elem` or an `action`, unless an error has left them incomplete.
pub(super) fn parts<'e>(element: &'e Element) -> Option<(&'e Text, Vec<&'e Text>)> {
    let parameters = element.all("param").map(|param| param.text.as_ref()).collect::<Option<_>>()?;
    Some((element.child_text("type").filter(|_| !element.damaged)?, parameters))
}

pub(super) fn spelling(name: &Text, parameters: &[&Text]) -> String {
    let values: Vec<_> = parameters.iter().map(|parameter| parameter.value.as_str()).collect();
    if values.is_empty() { name.value.clone() } else { format!("{}({})", name.value, values.join(", ")) }
}

fn element_of(kind: WordKind) -> &'static str {
    if kind == WordKind::Action { "action" } else { "elem" }
}

fn objects(world: &Descriptor) -> impl Iterator<Item = ObjectId> {
    (0..world.objects.len()).map(ObjectId::new)
}

impl Builder<'_> {
    pub(super) fn call(&mut self, kind: WordKind, name: &Text, parameters: &[&Text]) -> Option<Call> {
        let world = self.world?;
        let Some(word) = world.find_word(kind, &name.value) else {
            self.report_unknown_word(world, kind, name);
            return None;
        };
        let expected = &world.word(word).parameters;
        let described = expected.iter().map(|parameter| match parameter {
            Parameter::Object(class) => {
                format!("an object of the class `{}`", world.types[class.index()].name)
            }
            Parameter::Integer => "a whole number".into(),
        });
        if !self.check_count(kind, name, parameters.len(), &described.collect::<Vec<_>>()) {
            return None;
        }
        let arguments = expected.iter().zip(parameters).map(|(parameter, text)| match *parameter {
            Parameter::Object(class) => self.object(text, Some(class)).map(Argument::Object),
            Parameter::Integer => text.integer(i32::MIN..=i32::MAX, self.diagnostics).map(Argument::Integer),
        });
        // Gathered first, so that one wrong argument does not hide the next.
        let arguments: Vec<_> = arguments.collect();
        Some(Call { word, arguments: arguments.into_iter().collect::<Option<_>>()? })
    }

    fn report_unknown_word(&mut self, world: &Descriptor, kind: WordKind, name: &Text) {
        let (noun, other_kind, mix_up) = match kind {
            WordKind::Action => ("action", WordKind::Fact, "that is a condition: it belongs in a <cond>"),
            _ => ("condition", WordKind::Action, "that is an action: it belongs in an <exec>"),
        };
        let hint = if world.is_open && world.words.len() + world.objects.len() >= learn::MOST_NAMES {
            format!("it takes your own names, but no more than {}", learn::MOST_NAMES).into()
        } else if world.find_word(other_kind, &name.value).is_some() {
            mix_up.into()
        } else if let Some((word, arguments)) = name.value.strip_suffix(')').and_then(|it| it.split_once('('))
        {
            let arguments = arguments.split(',').map(str::trim).filter(|each| !each.is_empty());
            format!("write {}", hints::written_out(element_of(kind), word.trim(), arguments)).into()
        } else {
            let known = world.words_of(kind).map(|(_, word)| word.name.as_str());
            let built_in = (kind == WordKind::Fact).then_some(ALWAYS);
            hints::instead_of(&name.value, known.chain(built_in), &format!("{noun}s"))
        };
        self.diagnostics.error(name.span, format!("this world has no {noun} `{}`", name.value), hint);
    }

    /// Returns whether there are as many parameters as are expected.
    pub(super) fn check_count(
        &mut self,
        kind: WordKind,
        name: &Text,
        given: usize,
        expected: &[String],
    ) -> bool {
        if given != expected.len() {
            let takes = hints::counted(expected.len(), "parameter");
            let hint = match expected {
                [] => "remove every <param>".into(),
                _ => format!(
                    "give it one <param> for {}: {}",
                    hints::series(expected, "and one for"),
                    hints::written_out(element_of(kind), &name.value, expected.iter().map(|_| "...")),
                ),
            };
            self.diagnostics.error(
                name.span,
                format!("`{}` takes {takes}, but has {given}", name.value),
                hint,
            );
        }
        given == expected.len()
    }

    fn object(&mut self, name: &Text, class: Option<TypeId>) -> Option<ObjectId> {
        let world = self.world?;
        let fits = |&object: &ObjectId| class.is_none_or(|class| world.is_a(object, class));
        let message = match (world.find_object(&name.value), class) {
            (Some(object), Some(class)) if !fits(&object) => {
                format!("`{}` is not of the class `{}`", name.value, world.types[class.index()].name)
            }
            (Some(object), _) => return Some(object),
            (None, _) => format!("this world has no object `{}`", name.value),
        };
        let hint = if class.is_none() && world.find_type(&name.value).is_some() {
            format!("that is a class: write <class>{}</class>", name.value).into()
        } else {
            let known = objects(world).filter(fits).map(|object| world.objects[object.index()].name.as_str());
            hints::instead_of(&name.value, known, "objects that fit")
        };
        self.diagnostics.error(name.span, message, hint);
        None
    }

    /// What an `object` or a `class` element asks for.
    pub(super) fn wanted(&mut self, element: &str, name: &Text) -> Option<Wanted> {
        if element == "object" {
            return self.object(name, None).map(Wanted::Object);
        }
        let world = self.world?;
        let class = world.find_type(&name.value);
        if class.is_none() {
            let hint = match world.find_object(&name.value) {
                Some(_) => format!("that is an object: write <object>{}</object>", name.value).into(),
                None => {
                    hints::instead_of(&name.value, world.types.iter().map(|it| it.name.as_str()), "classes")
                }
            };
            self.diagnostics.error(name.span, format!("this world has no class `{}`", name.value), hint);
        }
        class.map(Wanted::Class)
    }

    pub(super) fn count_gatherable(&self) -> usize {
        let Some(world) = self.world else { return 0 };
        let is_wanted = |&object: &ObjectId| {
            self.behaviour.needs.iter().any(|need| match need.wanted {
                Wanted::Object(wanted) => wanted == object,
                Wanted::Class(class) => world.is_a(object, class),
            })
        };
        objects(world).filter(is_wanted).count()
    }
}
