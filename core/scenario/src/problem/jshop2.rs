//! A JSHOP2 problem, played by its own engine.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use planarium_base::Span;
use planarium_jshop2::{Atom, Outline, PlanNode, Problem, RefusalKind, Sketched, State};
use planarium_picture::{self as picture, Object, Schema, Sketch};

use super::Model;
use super::view::{Deed, Goal, Statement, Value};

pub struct Jshop2 {
    pub problem: Problem,
    operators: Vec<Outline>,
    initial: Vec<Sketched>,
}

#[derive(Clone)]
pub struct Step {
    deed: Deed,
    /// The signature of the changes that the plan counts on.
    changes: String,
}

impl Jshop2 {
    pub fn new(problem: Problem) -> Self {
        let initial = problem.state.facts().map(parts).collect();
        Self { operators: problem.state.domain().operators(), initial, problem }
    }

    pub fn step(&self, planned: PlanNode) -> Step {
        let (name, arguments) = parts(planned.node.task);
        let kind = self.operators.iter().position(|operator| operator.name == name).unwrap_or_default();
        let deed = Deed { kind: kind as u32, is_instant: name.starts_with("!!"), name, arguments };
        Step { deed, changes: planned.changes.signature() }
    }

    /// A step that is written down, but that no plan has reached.
    pub fn unplanned(&self, (name, arguments): Sketched) -> Result<Step, String> {
        let kind = self.operators.iter().position(|operator| operator.name.eq_ignore_ascii_case(&name));
        let kind = kind.ok_or_else(|| format!("the domain has no operator `{name}`"))? as u32;
        let deed = Deed { kind, is_instant: name.starts_with("!!"), name, arguments };
        Ok(Step { deed, changes: String::new() })
    }
}

fn parts(atom: Atom) -> Sketched {
    (atom.name().into(), atom.arguments().map(|argument| argument.to_string()).collect())
}

fn statement((word, arguments): &Sketched, holds: bool) -> Statement {
    Statement { word: word.clone(), arguments: arguments.clone(), value: Value::Holds(holds) }
}

/// The position of an item in a list, to which it is added if it is new.
fn intern<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|each| *each == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

/// Names, numbered in the order in which they come.
#[derive(Default)]
struct Names {
    all: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Names {
    fn number(&mut self, name: &str) -> usize {
        self.numbers.get(name).copied().unwrap_or_else(|| {
            self.numbers.insert(name.into(), self.all.len());
            self.all.push(name.into());
            self.all.len() - 1
        })
    }
}

impl Model for Jshop2 {
    type State = Rc<State>;
    type Step = Step;

    fn sketch(&self) -> Sketch {
        let (mut words, mut names) = (Vec::new(), Names::default());
        let mut atoms = |atoms: &[Sketched], names: &mut Names| -> Vec<_> {
            let atom = |(word, arguments): &Sketched| picture::Atom {
                word: intern(&mut words, (word.clone(), arguments.len())),
                arguments: arguments.iter().map(|name| names.number(name)).collect(),
            };
            atoms.iter().map(atom).collect()
        };
        let initial = atoms(&self.initial, &mut names);
        let schema = |operator: &Outline| {
            let mut terms = Names::default();
            let [mut needs, adds, deletes] =
                [&operator.needs, &operator.adds, &operator.deletes].map(|each| atoms(each, &mut terms));
            // Methods often do the testing, and then only an operator's deletes tell what it works on.
            if needs.is_empty() {
                needs.clone_from(&deletes);
            }
            let range =
                |term: &String| names.all.iter().map(|name| term.starts_with('?') || name == term).collect();
            Schema { ranges: terms.all.iter().map(range).collect(), needs, adds, deletes }
        };
        let actions = self.operators.iter().map(schema).collect();
        let objects = names.all.into_iter().map(|name| Object { name, kinds: Vec::new() }).collect();
        Sketch { objects, words, actions, initial, ..Sketch::default() }
    }

    fn statements(&self) -> Vec<Statement> {
        self.initial.iter().map(|fact| statement(fact, true)).collect()
    }

    fn initial(&self) -> Rc<State> {
        Rc::new(self.problem.state.clone())
    }

    fn differences(&self, state: &Rc<State>) -> Vec<Statement> {
        let now: Vec<_> = state.facts().map(parts).collect();
        let only = |own: &[Sketched], other: &[Sketched], holds| -> Vec<_> {
            let other: HashSet<_> = other.iter().collect();
            own.iter().filter(|fact| !other.contains(fact)).map(|fact| statement(fact, holds)).collect()
        };
        [only(&now, &self.initial, true), only(&self.initial, &now, false)].concat()
    }

    fn goals(&self, _: &Rc<State>) -> Vec<Goal> {
        Vec::new()
    }

    fn signatures(&self) -> Vec<super::binding::Signature> {
        self.operators.iter().map(|operator| (operator.name.clone(), operator.parameters.clone())).collect()
    }

    fn deed(&self, Step { deed, .. }: &Step) -> (Deed, Span) {
        (deed.clone(), self.operators[deed.kind as usize].span)
    }

    fn apply(&self, step: &Step, state: &mut Rc<State>) -> Result<(), String> {
        Rc::make_mut(state).apply_as(&step.deed.to_string(), &step.changes).map_err(|refusal| {
            match refusal.kind {
                RefusalKind::Literal(literal, _) => literal,
                RefusalKind::Protected(fact, _) => format!("{fact} to be unprotected"),
                _ => "its precondition".into(),
            }
        })
    }

    fn impose(&self, Statement { word, arguments, value }: &Statement, state: &mut Rc<State>) -> bool {
        let fact = format!("({word} {})", arguments.join(" "));
        match value {
            Value::Holds(true) => Rc::make_mut(state).add(&fact).unwrap_or(false),
            Value::Holds(false) => Rc::make_mut(state).remove(&fact).unwrap_or(false),
            Value::Number(_) => false,
        }
    }
}
