//! The world's words: checks those that are typed, and offers those that fit.

use std::ops::Range;

use planarium_base::Descriptor;
use planarium_base::descriptor::{Object, ObjectId, Parameter, TypeId, Word, WordId, WordKind};
use planarium_sfhrp::syntax::{counted, ends_in, instead_of};

use super::formula::Call;
use super::lexer::Token;
use super::{Field, Refusal};
use crate::Suggestion;

/// The one condition that every world has.
pub(super) const ALWAYS: &str = "COND_TRUE";

/// Something wrong in a field.
pub(super) struct Mistake {
    range: Range<usize>,
    message: String,
    pub hint: String,
}

impl Mistake {
    pub fn new(token: &Token, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { range: token.range.clone(), message: message.into(), hint: hint.into() }
    }

    pub fn refusal(self, field: Field, typed: &str) -> Refusal {
        Refusal::new(self.message, self.hint).within(field, typed, self.range)
    }
}

fn noun(kind: WordKind) -> &'static str {
    if kind == WordKind::Action { "action" } else { "condition" }
}

fn usage(world: &Descriptor, word: &Word) -> String {
    Call { name: word.name.clone(), arguments: world.placeholders(word) }.to_string()
}

fn members(world: &Descriptor, class: Option<TypeId>) -> impl Iterator<Item = &Object> {
    let fits = move |at: usize| class.is_none_or(|class| world.is_a(ObjectId::new(at), class));
    world.objects.iter().enumerate().filter(move |&(at, _)| fits(at)).map(|(_, object)| object)
}

/// The call as the world spells it. Without a world, or in an open one, any name will do.
pub(super) fn bind(
    world: Option<&Descriptor>,
    kind: WordKind,
    name: &Token,
    arguments: &[Token],
) -> Result<Call, Mistake> {
    let is_always = kind == WordKind::Fact && name.text.eq_ignore_ascii_case(ALWAYS);
    let miscounted = |count, usage: &str| {
        let takes = counted(count, "argument");
        let message = format!("`{}` takes {takes}, but has {}", name.text, arguments.len());
        Mistake::new(name, message, format!("type it as `{usage}`"))
    };
    if is_always && !arguments.is_empty() {
        return Err(miscounted(0, ALWAYS));
    }
    let Some(world) = world.filter(|world| !world.is_open && !is_always) else {
        let name = if is_always { ALWAYS } else { name.text }.into();
        return Ok(Call { name, arguments: arguments.iter().map(|it| it.text.into()).collect() });
    };
    let word = world.word(find(world, kind, name.text).ok_or_else(|| unknown(world, kind, name))?);
    if word.parameters.len() != arguments.len() {
        return Err(miscounted(word.parameters.len(), &usage(world, word)));
    }
    let bound = word.parameters.iter().zip(arguments).map(|(&parameter, it)| argument(world, parameter, it));
    Ok(Call { name: word.name.clone(), arguments: bound.collect::<Result<_, _>>()? })
}

/// Names have long prefixes, which the inspector leaves out. The end of only one name will do for it.
fn find(world: &Descriptor, kind: WordKind, name: &str) -> Option<WordId> {
    let mut longer = world.words_of(kind).filter(|(_, word)| ends_in(&word.name, name));
    world
        .find_word(kind, name)
        .or_else(|| longer.next().filter(|_| longer.next().is_none()).map(|(id, _)| id))
}

fn unknown(world: &Descriptor, kind: WordKind, name: &Token) -> Mistake {
    let known: Vec<_> = world.words_of(kind).map(|(_, word)| word.name.as_str()).collect();
    let hint = if world.find_word(WordKind::Action, name.text).is_some() {
        "that is an action".into()
    } else if world.find_word(WordKind::Fact, name.text).is_some() {
        "that is a condition".into()
    } else {
        instead_of(name.text, known, &format!("{}s", noun(kind))).text
    };
    Mistake::new(name, format!("this world has no {} `{}`", noun(kind), name.text), hint)
}

fn argument(world: &Descriptor, parameter: Parameter, typed: &Token) -> Result<String, Mistake> {
    let Parameter::Object(class) = parameter else {
        return typed.text.parse().map(|number: i32| number.to_string()).map_err(|_| {
            Mistake::new(typed, format!("`{}` is not a whole number", typed.text), "type digits, such as 3")
        });
    };
    let names = || members(world, Some(class)).map(|object| object.name.as_str());
    names().find(|name| name.eq_ignore_ascii_case(typed.text)).map(Into::into).ok_or_else(|| {
        let message = format!("`{}` is not of the class `{}`", typed.text, world.types[class.index()].name);
        Mistake::new(typed, message, instead_of(typed.text, names(), "objects that fit").text)
    })
}

/// Each with how many parameters it has.
pub(super) fn words(world: Option<&Descriptor>, kind: WordKind) -> Vec<(Suggestion, usize)> {
    let mut words = Vec::new();
    if let Some(world) = world {
        for (_, word) in world.words_of(kind) {
            let plain = Suggestion::new(&word.name, noun(kind), &word.help_with(&world.placeholders(word)));
            words.push((Suggestion { usage: usage(world, word), ..plain }, word.parameters.len()));
        }
    }
    if kind == WordKind::Fact && !words.iter().any(|(word, _)| word.name == ALWAYS) {
        words.push((Suggestion::new(ALWAYS, noun(kind), "always holds"), 0));
    }
    words
}

pub(super) fn objects(world: Option<&Descriptor>, class: Option<TypeId>) -> Vec<Suggestion> {
    let Some(world) = world else { return Vec::new() };
    let suggestion = |object: &Object| {
        let of = format!("of the class {}", world.types[object.of.index()].name);
        Suggestion::new(&object.name, "object", if object.help.is_empty() { &of } else { &object.help })
    };
    members(world, class).map(suggestion).collect()
}

pub(super) fn classes(world: Option<&Descriptor>) -> Vec<Suggestion> {
    world
        .iter()
        .flat_map(|world| &world.types)
        .map(|it| Suggestion::new(&it.name, "class", &it.help))
        .collect()
}

/// The objects that can be a word's argument at this place.
pub(super) fn arguments(
    world: Option<&Descriptor>,
    kind: WordKind,
    name: &str,
    at: usize,
) -> Vec<Suggestion> {
    match world.and_then(|world| world.word(find(world, kind, name)?).parameters.get(at)) {
        Some(&Parameter::Object(class)) => objects(world, Some(class)),
        _ => Vec::new(),
    }
}
