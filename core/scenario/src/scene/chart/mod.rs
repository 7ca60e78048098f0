//! What a scene looks like: its lands, places and bridges, and who has what. All the teams' words and objects
//! are numbered together, the agents first.

mod grammar;
mod survey;

use std::collections::{HashMap, HashSet};

use planarium_base::Diagnostics;
use planarium_pddl::format_number;
use planarium_picture::{Atom, Object, Schema, Tag};

use super::troupe::{Troupe, same};
use super::view::{Layout, Role, Thing};
use super::world::SceneWorld;
use crate::problem::Model;
use crate::problem::view::{Statement, Value};
use grammar::{Grammar, Relation, journey};

#[derive(Default)]
pub struct Chart {
    pub things: Vec<Thing>,
    /// By name, in lower case.
    numbers: HashMap<String, usize>,
    /// Each with its arity.
    words: Vec<(String, usize)>,
    /// The words that actions change.
    changing: Vec<usize>,
    /// Less who is in play.
    initial: Vec<Fact>,
    grammar: Grammar,
}

/// With its value, if it is a number.
pub type Fact = (Atom, Option<String>);

impl Chart {
    pub fn new(troupe: &Troupe, diagnostics: &mut Diagnostics) -> Self {
        let mut chart = Self::default();
        let mut sketches: Vec<_> = troupe.teams.iter().map(|team| team.model.sketch()).collect();
        let mut objects: Vec<&Object> = Vec::new();
        let all = || sketches.iter().flat_map(|sketch| &sketch.objects);
        let agents = troupe.agents.iter().filter_map(|agent| all().find(|it| same(&it.name, &agent.name)));
        for object in agents.chain(all()) {
            if chart.thing(&object.name).is_none() {
                chart.numbers.insert(object.name.to_ascii_lowercase(), objects.len());
                objects.push(object);
            }
        }
        let objects: Vec<Object> = objects.into_iter().cloned().collect();
        let (mut actions, mut mutual) = (Vec::<Schema>::new(), Vec::new());
        for sketch in &mut sketches {
            let words: Vec<_> = sketch.words.iter().map(|(name, arity)| chart.learn(name, *arity)).collect();
            for mut action in sketch.actions.drain(..) {
                action.needs.iter_mut().for_each(|atom| atom.word = words[atom.word]);
                for atom in action.adds.iter_mut().chain(&mut action.deletes) {
                    atom.word = words[atom.word];
                    chart.changing.push(atom.word);
                }
                actions.push(action);
            }
            chart.changing.extend(sketch.gauges.iter().map(|&word| words[word]));
            mutual.extend(sketch.mutual.iter().map(|&word| words[word]));
        }
        let stated = troupe.teams.iter().flat_map(|team| team.model.statements());
        let mut seen = HashSet::new();
        chart.initial = stated.filter_map(|it| chart.fact(troupe, &it)).collect();
        chart.initial.retain(|(atom, _)| seen.insert(atom.clone()));
        if let Some(at) = chart.position_word(troupe, &actions) {
            chart.grammar = Grammar::infer(&actions, at, &mutual);
        }
        chart.survey(troupe, &objects);
        chart.take_positions(troupe, diagnostics);
        chart
    }

    pub fn thing(&self, name: &str) -> Option<usize> {
        self.numbers.get(&name.to_ascii_lowercase()).copied()
    }

    fn word(&self, name: &str, arity: usize) -> Option<usize> {
        self.words.iter().position(|word| word.1 == arity && same(&word.0, name))
    }

    fn learn(&mut self, name: &str, arity: usize) -> usize {
        self.word(name, arity).unwrap_or_else(|| {
            self.words.push((name.into(), arity));
            self.words.len() - 1
        })
    }

    /// That of the settings, or else one in which an agent goes from one value to another.
    fn position_word(&self, troupe: &Troupe, actions: &[Schema]) -> Option<Relation> {
        let of_agents = self.initial.iter().filter(|(atom, value)| {
            value.is_none() && matches!(atom.arguments[..], [who, _] if who < troupe.agents.len())
        });
        let mut relations = of_agents.map(|(atom, _)| Relation { word: atom.word, subject: 0 });
        let named = self.word(&troupe.settings.at, 2).map(|word| Relation { word, subject: 0 });
        named.or_else(|| relations.find(|&at| actions.iter().any(|action| journey(action, at).is_some())))
    }

    fn fact(&self, troupe: &Troupe, statement: &Statement) -> Option<Fact> {
        let word = self.word(&statement.word, statement.arguments.len());
        let word = word.filter(|_| troupe.presence(statement).is_none())?;
        let arguments = statement.arguments.iter().map(|name| self.thing(name)).collect::<Option<_>>()?;
        let value =
            if let Value::Number(value) = statement.value { Some(format_number(value)) } else { None };
        Some((Atom { word, arguments }, value))
    }

    pub fn statement(&self, atom: &Atom, holds: bool) -> Statement {
        let arguments = atom.arguments.iter().map(|&thing| self.things[thing].name.clone()).collect();
        Statement { word: self.words[atom.word].0.clone(), arguments, value: Value::Holds(holds) }
    }

    /// All that holds in any view, the newest last.
    pub fn state(&self, world: &SceneWorld) -> Vec<Fact> {
        let (mut changed, mut news) = (HashSet::new(), Vec::new());
        for (team, view) in world.troupe.teams.iter().zip(&world.views) {
            for statement in team.model.differences(view) {
                let fact = self.fact(&world.troupe, &statement).filter(|it| changed.insert(it.0.clone()));
                news.extend(fact.filter(|_| statement.value != Value::Holds(false)));
            }
        }
        self.initial.iter().filter(|(atom, _)| !changed.contains(atom)).cloned().chain(news).collect()
    }

    /// The thing and its holder, if that is what a fact says.
    pub fn placing(&self, atom: &Atom) -> Option<[usize; 2]> {
        self.grammar.placing(atom).filter(|&[thing, holder]| {
            matches!(self.things[thing].role, Role::Agent | Role::Piece)
                && self.things[holder].role != Role::Land
        })
    }

    /// The same of a statement, whether it makes that true or false.
    pub fn placing_in(&self, troupe: &Troupe, statement: &Statement) -> Option<[usize; 2]> {
        self.placing(&self.fact(troupe, statement)?.0)
    }

    /// The ways of saying that a thing is at a place, the likeliest first.
    pub fn positions(&self, thing: usize, place: usize) -> impl Iterator<Item = Statement> {
        let relations = &self.grammar.positions;
        let usual = relations.get(usize::from(self.things[thing].role != Role::Agent));
        let is_own =
            |it: &&Relation| self.initial.iter().any(|(at, _)| it.read(at).is_some_and(|it| it[0] == thing));
        let own = relations.iter().find(is_own);
        own.into_iter()
            .chain(usual)
            .chain(relations)
            .map(move |it| self.statement(&it.say(thing, place), true))
    }

    pub fn start(&self) -> Layout {
        self.layout(&self.initial)
    }

    /// A thing with two holders is shown with the newer. What the picture cannot show, it says in tags.
    pub fn layout(&self, state: &[Fact]) -> Layout {
        let mut layout =
            Layout { holders: vec![None; self.things.len()], bridges: Vec::new(), tags: Vec::new() };
        for (atom, value) in state {
            let ways = self.grammar.ways.iter().filter(|way| way[0] == atom.word);
            let known = layout.bridges.len();
            layout.bridges.extend(ways.map(|&[_, from, to]| [atom.arguments[from], atom.arguments[to]]));
            let is_outside = |&[thing, holder]: &[usize; 2]| !layout.is_within(holder, thing);
            if let Some([thing, holder]) = self.placing(atom).filter(is_outside) {
                let older = layout.holders[thing].replace(holder).filter(|&older| older != holder);
                let text = older.map(|older| format!("also at {}", self.things[older].name));
                layout.tags.extend(text.map(|text| Tag { thing: Some(thing), text, value: None }));
            } else if known == layout.bridges.len() && self.is_worth_a_tag(atom) {
                let others = atom.arguments.iter().skip(1).map(|&thing| &self.things[thing].name);
                let text = others.fold(self.words[atom.word].0.clone(), |text, name| text + " " + name);
                layout.tags.push(Tag { thing: atom.arguments.first().copied(), text, value: value.clone() });
            }
        }
        layout
    }

    fn is_worth_a_tag(&self, atom: &Atom) -> bool {
        let mut lands = self.grammar.lands.iter().filter_map(|land| land.read(atom));
        self.changing.contains(&atom.word) && !lands.any(|[place, _]| self.things[place].role == Role::Place)
    }
}

impl Layout {
    /// Whether `inner` is `outer`, or is held by it however deeply.
    fn is_within(&self, inner: usize, outer: usize) -> bool {
        std::iter::successors(Some(inner), |&thing| self.holders[thing]).any(|thing| thing == outer)
    }
}
