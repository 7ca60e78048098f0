//! Facts and numbers, known by their words in every world and engine.

use planarium_base::descriptor::{Call, Parameter, WordId, WordKind};
use planarium_worlds::AgentId;
use rustc_hash::FxHashMap;

use super::sites::{problem, scene};
use crate::controllers::Controller;
use crate::controllers::deliberative::binding::Cell;
use crate::inspection::debugger::Reading;
use crate::problem::Model;
use crate::problem::jshop2::Jshop2;
use crate::problem::pddl::Pddl;
use crate::problem::view::{Statement, Value};
use crate::problem::world::ProblemWorld;
use crate::run::simulation::Simulation;

/// A word and some of its arguments, as in `(at ?who hall)` or `COND_NEAR(gate)`. Case does not matter.
pub struct Pattern {
    pub word: String,
    /// None stands for any, as those that are left out do.
    pub arguments: Vec<Option<String>>,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || "(),".contains(letter))
        .filter(|word| !word.is_empty())
}

impl Pattern {
    pub fn read(text: &str) -> Self {
        let mut words = words(text);
        let word = words.next().unwrap_or_default().into();
        Self { word, arguments: words.map(|each| (!each.starts_with('?')).then(|| each.into())).collect() }
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.word.eq_ignore_ascii_case(word)
    }

    pub fn matches(&self, word: &str, arguments: &str) -> bool {
        let mut given = words(arguments);
        let fits = |wanted: &Option<String>| {
            given.next().is_some_and(|each| wanted.as_ref().is_none_or(|it| it.eq_ignore_ascii_case(each)))
        };
        self.has_word(word) && self.arguments.iter().all(fits)
    }
}

/// Reads all that has the word of some pattern.
pub struct Gauge {
    /// Those that the world answers, each with a reading to fill in.
    calls: Vec<(Call, Reading)>,
    words: Vec<String>,
}

impl Gauge {
    pub fn new<'a>(patterns: impl Iterator<Item = &'a Pattern>, simulation: &Simulation) -> Self {
        let mut gauge = Self { calls: Vec::new(), words: patterns.map(|each| each.word.clone()).collect() };
        let vocabulary = simulation.environment.vocabulary();
        for (id, word) in (0..).map(WordId).zip(&vocabulary.descriptor.words) {
            let names: Vec<_> = word.names().filter(|name| gauge.reads(name)).collect();
            if word.kind == WordKind::Action || names.is_empty() {
                continue;
            }
            let is_endless = word.parameters.contains(&Parameter::Integer);
            for call in if is_endless { asked(simulation, id) } else { vocabulary.calls(id) } {
                let arguments: Vec<_> = call.arguments.iter().map(|&each| vocabulary.name(each)).collect();
                let blank = |name| reading(name, &arguments, word.kind != WordKind::Fact, 0.0);
                gauge.calls.extend(names.iter().map(|name| (call.clone(), blank(name))));
            }
        }
        gauge
    }

    /// What is false or 0 may be left out. Of two readings of one thing, the later counts.
    pub fn read(&self, simulation: &Simulation, agent: AgentId) -> Vec<Reading> {
        if self.words.is_empty() {
            return Vec::new();
        }
        let of_world = self.calls.iter().filter_map(|(call, blank)| {
            let value = simulation.environment.read(agent, call);
            (value != 0.0).then(|| Reading { value, ..blank.clone() })
        });
        let mut all: Vec<_> = of_world.collect();
        if let Controller::Deliberative(it) = &simulation.controllers[agent.index()] {
            let (domain, objects) = (&it.mind.domain, &it.mind.binding.objects);
            for (cell, &value) in &it.memory {
                let (signature, arguments) = match cell {
                    Cell::Fact(fact) => (&domain.predicates[fact.predicate.index()], &fact.arguments),
                    Cell::Number(fluent) => (&domain.functions[fluent.function.index()], &fluent.arguments),
                };
                if self.reads(&signature.name.text) {
                    let names: Vec<_> =
                        arguments.iter().map(|id| objects[id.index()].name.text.clone()).collect();
                    all.push(reading(&signature.name.text, &names, matches!(cell, Cell::Number(_)), value));
                }
            }
        }
        problem::<Pddl>(simulation).inspect(|world| self.read_problem(world, &mut all));
        problem::<Jshop2>(simulation).inspect(|world| self.read_problem(world, &mut all));
        if let Some(world) = scene(simulation).map(|it| &it.world) {
            let team = world.troupe.agents[agent.index()].team;
            let model = &world.troupe.teams[team].model;
            self.read_statements(&model.statements(), &model.differences(&world.views[team]), &mut all);
        }
        all
    }

    fn reads(&self, word: &str) -> bool {
        self.words.iter().any(|each| each.eq_ignore_ascii_case(word))
    }

    fn read_problem<M: Model>(&self, world: &ProblemWorld<M>, all: &mut Vec<Reading>) {
        self.read_statements(world.statements(), &world.model.differences(&world.state), all);
    }

    fn read_statements(&self, initial: &[Statement], differences: &[Statement], all: &mut Vec<Reading>) {
        let wanted = initial.iter().chain(differences).filter(|each| self.reads(&each.word));
        all.extend(wanted.map(|Statement { word, arguments, value }| match *value {
            Value::Holds(holds) => reading(word, arguments, false, f64::from(holds)),
            Value::Number(value) => reading(word, arguments, true, value),
        }));
    }
}

fn reading(word: &str, arguments: &[String], is_number: bool, value: f64) -> Reading {
    Reading { word: word.into(), arguments: arguments.join(" "), is_number, value }
}

/// A word that takes any number is read only with those that a behaviour asks about.
fn asked(simulation: &Simulation, word: WordId) -> Vec<Call> {
    let mut calls = Vec::new();
    for controller in &simulation.controllers {
        let Controller::Reactive(it) = controller else { continue };
        for (_, call) in it.agent.behaviour().leaves() {
            calls.extend((call.word == word && !calls.contains(call)).then(|| call.clone()));
        }
    }
    calls
}

/// The new value of each thing that differs.
pub fn changes(before: &[Reading], after: &[Reading]) -> Vec<Reading> {
    fn key(reading: &Reading) -> (&str, &str) {
        (&reading.word, &reading.arguments)
    }
    if before == after {
        return Vec::new();
    }
    let [old, new]: [FxHashMap<_, _>; 2] =
        [before, after].map(|all| all.iter().map(|each| (key(each), each.value)).collect());
    let change = |each: &Reading| {
        let [was, value] = [&old, &new].map(|values| values.get(&key(each)).copied().unwrap_or(0.0));
        (was != value).then(|| Reading { value, ..each.clone() })
    };
    after.iter().chain(before).filter_map(change).collect()
}
