//! What a check can say about one tick of a run, in any world.

use std::iter::Peekable;
use std::str::SplitWhitespace;

use planarium_base::descriptor::{Argument, Call, WordKind};
use planarium_worlds::AgentId;

use crate::problem::pddl::Pddl;
use crate::run::breakpoints::events::kinds;
use crate::run::breakpoints::facts::{Gauge, Pattern};
use crate::run::breakpoints::sites::problem;
use crate::run::log::Log;
use crate::run::simulation::Simulation;
use crate::source::suggest;

const DEEPEST: usize = 20;

pub struct Formula {
    pub text: String,
    root: Tree,
}

enum Tree {
    Word(String),
    List(Vec<Tree>),
}

/// One tick, as one agent lived it.
pub struct Scene<'a> {
    pub simulation: &'a Simulation,
    pub agent: AgentId,
    pub log: &'a Log,
    /// The action under way, as a source writes it.
    pub doing: Option<&'a Pattern>,
}

pub type Test = Box<dyn Fn(&Scene) -> bool>;
/// Gives a value for each fact or number that fits. What is false or 0 may be left out.
type Reader = Box<dyn Fn(&Scene) -> Vec<f64>>;

impl Formula {
    /// Fails with a hint.
    pub fn read(text: &str) -> Result<Self, String> {
        let spaced = text.replace('(', " ( ").replace(')', " ) ");
        let mut words = spaced.split_whitespace().peekable();
        let root = Tree::read(&mut words, 0).filter(|_| words.next().is_none());
        let root =
            root.ok_or("write one formula with matching parentheses, such as `(not (at john cave))`")?;
        Ok(Self { text: text.split_whitespace().collect::<Vec<_>>().join(" "), root })
    }

    /// Fails with a clause if it has a name that this run lacks, so that no check passes for a slip of the pen.
    pub fn bind(&self, simulation: &Simulation) -> Result<Test, String> {
        Binder { simulation }.test(&self.root)
    }
}

impl Tree {
    fn read(words: &mut Peekable<SplitWhitespace>, depth: usize) -> Option<Self> {
        match words.next().filter(|word| *word != ")" && depth < DEEPEST)? {
            "(" => {
                let mut items = Vec::new();
                while words.next_if_eq(&")").is_none() {
                    items.push(Self::read(words, depth + 1)?);
                }
                matches!(items.first(), Some(Self::Word(_))).then_some(Self::List(items))
            }
            word => Some(Self::Word(word.into())),
        }
    }

    fn parts(&self) -> (&str, &[Self]) {
        match self {
            Self::Word(word) => (word, &[]),
            Self::List(items) => (items[0].parts().0, &items[1..]),
        }
    }

    fn flat(&self) -> String {
        match self {
            Self::Word(word) => word.clone(),
            Self::List(items) => items.iter().map(Self::flat).collect::<Vec<_>>().join(" "),
        }
    }
}

struct Binder<'a> {
    simulation: &'a Simulation,
}

impl Binder<'_> {
    fn test(&self, tree: &Tree) -> Result<Test, String> {
        let (head, rest) = tree.parts();
        Ok(match (head.to_lowercase().as_str(), rest) {
            (joint @ ("and" | "or"), _) => {
                let (parts, decisive) =
                    (rest.iter().map(|it| self.test(it)).collect::<Result<Vec<_>, _>>()?, joint == "or");
                Box::new(move |scene| parts.iter().any(|part| part(scene) == decisive) == decisive)
            }
            ("not", [inner]) => {
                let inner = self.test(inner)?;
                Box::new(move |scene| !inner(scene))
            }
            ("event", [Tree::Word(kind)]) => self.event(kind)?,
            ("doing", [_, ..]) => self.doing(&rest.iter().map(Tree::flat).collect::<Vec<_>>().join(" "))?,
            (sign @ ("<" | "<=" | "=" | ">=" | ">"), [number, Tree::Word(bound)]) => {
                let bound: f64 = bound.parse().map_err(|_| format!("{bound} is no number"))?;
                let (read, sign) = (self.reader(&number.flat())?, sign.to_owned());
                let order = move |value: f64| {
                    if value < bound {
                        '<'
                    } else if value > bound {
                        '>'
                    } else {
                        '='
                    }
                };
                Box::new(move |scene| sign.contains(order(read(scene).first().copied().unwrap_or(0.0))))
            }
            _ => {
                let read = self.reader(&tree.flat())?;
                Box::new(move |scene| read(scene).iter().any(|&value| value != 0.0))
            }
        })
    }

    fn event(&self, name: &str) -> Result<Test, String> {
        let kinds = kinds(self.simulation);
        let found = kinds.iter().copied().find(|kind| kind.eq_ignore_ascii_case(name));
        let kind = found.ok_or_else(|| format!("there is no event {name}; {}", suggest(name, kinds)))?;
        Ok(Box::new(move |Scene { log, agent, .. }| {
            log.happenings.iter().any(|it| it.kind == kind && it.agent.is_none_or(|who| who == *agent))
                || log.reports.iter().flatten().any(|(who, it)| it.kind == kind && who == agent)
        }))
    }

    fn doing(&self, written: &str) -> Result<Test, String> {
        let mut wanted = Pattern::read(written);
        let descriptor = &self.simulation.environment.vocabulary().descriptor;
        let is_named = |world: &crate::problem::world::ProblemWorld<Pddl>| {
            world.model.domain.actions.iter().any(|action| wanted.has_word(&action.name.text))
        };
        if let Some(word) = descriptor.find_word(WordKind::Action, &wanted.word) {
            wanted.word.clone_from(&descriptor.word(word).name);
        } else if !problem(self.simulation).is_some_and(is_named)
            && !["GATHER", "PUT_AWAY"].iter().any(|it| wanted.has_word(it))
        {
            return Err(format!("there is no action {}", wanted.word));
        }
        Ok(Box::new(move |scene| {
            scene.doing.is_some_and(|it| {
                wanted
                    .matches(&it.word, &it.arguments.iter().flatten().cloned().collect::<Vec<_>>().join(" "))
            })
        }))
    }

    fn reader(&self, written: &str) -> Result<Reader, String> {
        let wanted = Pattern::read(written);
        let Some(world) = problem::<Pddl>(self.simulation) else {
            let calls = self.calls(&wanted).ok_or_else(|| format!("this world has no ({written})"))?;
            let read = move |it: &Scene| {
                calls.iter().map(|call| it.simulation.environment.read(it.agent, call)).collect()
            };
            return Ok(Box::new(read));
        };
        let (domain, objects) = (&world.model.domain, &world.model.problem.objects);
        let is_declared = domain
            .predicates
            .iter()
            .chain(&domain.functions)
            .any(|it| wanted.has_word(&it.name.text) && it.parameters.len() >= wanted.arguments.len());
        let is_object = |name: &String| objects.iter().any(|it| it.name.text.eq_ignore_ascii_case(name));
        if !is_declared || !wanted.arguments.iter().flatten().all(is_object) {
            return Err(format!("this problem has no ({written})"));
        }
        let gauge = Gauge::new([&wanted].into_iter(), self.simulation);
        Ok(Box::new(move |scene| {
            let readings = gauge.read(scene.simulation, scene.agent);
            // Of two readings of one thing, the later counts.
            let fitting = readings.iter().filter(|it| wanted.matches(&it.word, &it.arguments));
            let latest: std::collections::BTreeMap<_, _> =
                fitting.map(|it| (&it.arguments, it.value)).collect();
            latest.into_values().collect()
        }))
    }

    /// None unless the world has at least one that fits.
    fn calls(&self, wanted: &Pattern) -> Option<Vec<Call>> {
        let vocabulary = self.simulation.environment.vocabulary();
        let (descriptor, kinds) =
            (&vocabulary.descriptor, [WordKind::Fact, WordKind::Number, WordKind::Degree]);
        let word = kinds.into_iter().find_map(|kind| descriptor.find_word(kind, &wanted.word))?;
        let argument = |name: &Option<String>| {
            let name = name.as_deref()?;
            name.parse()
                .map(Argument::Integer)
                .ok()
                .or_else(|| descriptor.find_object(name).map(Argument::Object))
        };
        let whole = wanted
            .arguments
            .iter()
            .map(argument)
            .collect::<Option<_>>()
            .map(|arguments| Call { word, arguments });
        if let Some(call) = whole.filter(|call| vocabulary.fits(call)) {
            return Some(vec![call]);
        }
        let mut calls = vocabulary.calls(word);
        let names =
            |call: &Call| call.arguments.iter().map(|&it| vocabulary.name(it)).collect::<Vec<_>>().join(" ");
        calls.retain(|call| wanted.matches(&wanted.word, &names(call)));
        Some(calls).filter(|calls| !calls.is_empty())
    }
}
