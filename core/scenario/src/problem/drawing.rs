//! Between a problem's statements, which are made of names, and its picture.

use std::collections::{HashMap, HashSet};

use planarium_base::Diagnostics;
use planarium_pddl::format_number;
use planarium_picture::{Atom, Picture, Role, Scene, Sketch, Tag, Thing};
use toml::Spanned;

use super::settings::Settings;
use super::view::{Phrase, ProblemScenery, Statement, Value};
use crate::document::manifest::span;
use crate::source::respell;

pub struct Drawing {
    picture: Picture,
    things: HashMap<String, usize>,
    /// With the value of each that is a number.
    initial: Vec<(Atom, Option<String>)>,
    pub statements: Vec<Statement>,
}

impl Drawing {
    /// `statements` are those of the initial state.
    pub fn new(sketch: Sketch, statements: Vec<Statement>) -> Self {
        let picture = Picture::new(sketch);
        let things = picture.cast.things.iter().enumerate().rev().map(|(index, it)| (it.name.clone(), index));
        let mut drawing = Self { things: things.collect(), picture, initial: Vec::new(), statements };
        drawing.initial = drawing.statements.iter().filter_map(|each| drawing.entry(each)).collect();
        drawing
    }

    pub fn take_hints(&mut self, settings: &Settings, diagnostics: &mut Diagnostics) {
        let things = &mut self.picture.cast.things;
        for (name, &sprite) in &settings.sprites {
            named(things, name, false, diagnostics).into_iter().for_each(|thing| thing.sprite = Some(sprite));
        }
        for (name, &cell) in &settings.positions {
            named(things, name, true, diagnostics).into_iter().for_each(|thing| thing.cell = Some(cell));
        }
    }

    pub fn scenery(&self) -> ProblemScenery {
        let (cast, sketch) = (&self.picture.cast, self.picture.sketch());
        ProblemScenery {
            layout: cast.layout,
            things: cast.things.clone(),
            words: sketch.words.iter().map(|(name, _)| name.clone()).collect(),
            phrases: self.phrases(),
            start: self.scene(&[], &Scene::default()),
            goal: self.picture.goal(),
            openings: self.picture.openings(),
        }
    }

    /// Of the words that the initial state has, or an action can add.
    fn phrases(&self) -> Vec<Phrase> {
        let sketch = self.picture.sketch();
        let phrase = |(index, (word, _)): (usize, &(String, usize))| {
            let stated = self.initial.iter().find(|(atom, _)| atom.word == index);
            let mut adds = sketch.actions.iter().flat_map(|action| &action.adds);
            let arguments = self.picture.arguments(index);
            let is_used = stated.is_some() || adds.any(|atom| atom.word == index);
            let is_number = stated.is_some_and(|(_, value)| value.is_some());
            (is_used && arguments.iter().all(|objects| !objects.is_empty())).then(|| Phrase {
                word: word.clone(),
                arguments,
                is_number,
            })
        };
        sketch.words.iter().enumerate().filter_map(phrase).collect()
    }

    pub fn scene(&self, differences: &[Statement], before: &Scene) -> Scene {
        let state = self.state(differences);
        let mut scene =
            self.picture.scene(state.iter().map(|(atom, value)| (atom, value.as_deref())), before);
        // JSHOP2 can speak of numbers and lists that no file names.
        let strange =
            differences.iter().filter(|it| it.value != Value::Holds(false) && self.entry(it).is_none());
        scene.tags.extend(strange.map(|it| Tag {
            thing: None,
            value: None,
            text: format!("{} {}", it.word, it.arguments.join(" ")),
        }));
        scene
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// The thing of this name, unless it appears only as a word.
    pub fn drawn(&self, name: &str) -> Option<usize> {
        self.things.get(name).copied().filter(|&thing| self.picture.cast.things[thing].role != Role::Value)
    }

    pub fn things<'a>(&'a self, names: &'a [String]) -> impl Iterator<Item = usize> {
        names.iter().filter_map(|name| self.things.get(name).copied())
    }

    /// What makes a thing be at, in or on the first of some others that can take it.
    pub fn drag(&self, thing: &str, onto: &[String], differences: &[Statement]) -> Vec<Statement> {
        let Some(&thing) = self.things.get(thing) else { return Vec::new() };
        let facts: Vec<_> = self.state(differences).into_iter().map(|(atom, _)| atom).collect();
        let sketch = self.picture.sketch();
        let statement = |(Atom { word, arguments }, holds): (Atom, bool)| Statement {
            word: sketch.words[word].0.clone(),
            arguments: arguments.into_iter().map(|object| sketch.objects[object].name.clone()).collect(),
            value: Value::Holds(holds),
        };
        let rearranged = self.things(onto).find_map(|target| self.picture.rearrange(thing, target, &facts));
        let changes = rearranged.unwrap_or_default();
        let is_last =
            |&(at, (fact, _)): &(usize, &(Atom, bool))| changes[at + 1..].iter().all(|it| it.0 != *fact);
        changes.iter().enumerate().filter(is_last).map(|(_, change)| statement(change.clone())).collect()
    }

    fn state(&self, differences: &[Statement]) -> Vec<(Atom, Option<String>)> {
        let changed: HashSet<Atom> =
            differences.iter().filter_map(|each| Some(self.entry(each)?.0)).collect();
        let kept = self.initial.iter().filter(|(atom, _)| !changed.contains(atom)).cloned();
        let new = differences.iter().filter(|each| each.value != Value::Holds(false));
        kept.chain(new.filter_map(|each| self.entry(each))).collect()
    }

    fn entry(&self, Statement { word, arguments, value }: &Statement) -> Option<(Atom, Option<String>)> {
        let mut words = self.picture.sketch().words.iter();
        let is_it = |(name, arity): &(String, usize)| name == word && *arity == arguments.len();
        // A function may have a predicate's name, and comes after it.
        let (word, value) = match *value {
            Value::Holds(_) => (words.position(is_it)?, None),
            Value::Number(value) => (words.rposition(is_it)?, Some(format_number(value))),
        };
        let arguments = arguments.iter().map(|name| self.things.get(name).copied()).collect::<Option<_>>()?;
        Some((Atom { word, arguments }, value))
    }
}

/// The things of this name or kind that a hint can be about.
fn named<'a>(
    things: &'a mut [Thing],
    name: &Spanned<String>,
    is_position: bool,
    diagnostics: &mut Diagnostics,
) -> Vec<&'a mut Thing> {
    let is_taken = |thing: &Thing| match thing.role {
        Role::Place | Role::Card => true,
        Role::Mover | Role::Piece => !is_position,
        Role::Value => false,
    };
    fn names(thing: &Thing, is_position: bool) -> impl Iterator<Item = &str> {
        let kinds = thing.kinds.iter().filter(move |_| !is_position);
        std::iter::once(&thing.name).chain(kinds).map(String::as_str)
    }
    let is_it = |thing: &Thing| {
        is_taken(thing) && names(thing, is_position).any(|it| it.eq_ignore_ascii_case(name.get_ref()))
    };
    if !things.iter().any(is_it) {
        let what = if is_position { "place" } else { "object or type" };
        let hint = respell(
            name.get_ref(),
            things.iter().filter(|it| is_taken(it)).flat_map(|it| names(it, is_position)),
        );
        diagnostics.warning(
            span(name.span()),
            format!("the picture has no {what} `{}`", name.get_ref()),
            hint,
        );
    }
    things.iter_mut().filter(|thing| is_it(thing)).collect()
}
