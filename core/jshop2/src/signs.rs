//! Decides whether a cost may be negative, since a bound may cut a branch only if none can be.
//!
//! Suspicion starts at negative numbers, at `-` and at host functions. It spreads through variables to
//! the arguments of facts, axioms and tasks, until nothing changes. It may be too wide, but never too
//! narrow. A test such as `(call >= ?x 0)` in an operator's precondition clears its variable.

use hashbrown::HashSet;
use planarium_base::Span;
use rustc_hash::FxBuildHasher;

use crate::code::{Effect, Function, Goal, Head, Op, Pattern};
use crate::model::{Rule, RuleKind};
use crate::print::Atom;
use crate::standard::Standard;
use crate::state::State;
use crate::term::{Term, Terms};

/// Which way an argument flows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Flow {
    /// From a fact, or out of an axiom.
    Answer,
    /// Into an axiom.
    Question,
    Task,
}

#[derive(Default)]
struct Suspects {
    /// By name and position. Nil stands for every name, since a variable can hold any atom.
    places: HashSet<(Flow, Term, usize), FxBuildHasher>,
    /// The slots of the rule at hand.
    slots: Vec<bool>,
}

const ANYWHERE: usize = usize::MAX;

/// The first cost that may be negative in a search of these tasks from this state.
pub fn negative_cost<'a>(state: &'a State, tasks: impl Iterator<Item = Atom<'a>>) -> Option<Span> {
    let mut suspects = Suspects::default();
    for (flow, atom) in
        state.facts().map(|fact| (Flow::Answer, fact)).chain(tasks.map(|task| (Flow::Task, task)))
    {
        let negatives = atom.arguments.iter().enumerate().filter(|(_, term)| term.has_negative());
        suspects.places.extend(negatives.map(|(at, _)| (flow, atom.name, at)));
    }
    loop {
        let count = suspects.places.len();
        let found = state.domain.rules.iter().find_map(|rule| suspects.spread(rule, &state.terms));
        if found.is_some() || suspects.places.len() == count {
            return found;
        }
    }
}

impl Suspects {
    /// Returns the rule's cost if that is suspect. A slot is set before it is used, so one pass will do.
    fn spread(&mut self, rule: &Rule, terms: &Terms) -> Option<Span> {
        self.slots = vec![false; rule.blank.len()];
        self.take(if rule.kind == RuleKind::Axiom { Flow::Question } else { Flow::Task }, &rule.head);
        for instruction in &rule.code {
            match &instruction.op {
                Op::Prove(goal) => {
                    self.give_goal(Flow::Question, goal);
                    match goal {
                        Goal::Written(head) => self.take(Flow::Answer, head),
                        Goal::Held(slot, _) => self.slots[*slot as usize] = true,
                    }
                }
                Op::Test(test) if rule.kind == RuleKind::Operator && instruction.conjunct.is_some() => {
                    self.clear(test, terms);
                }
                Op::Assign { slot, value, .. } => self.slots[*slot as usize] |= self.is_suspect(value),
                Op::Return => self.give(Flow::Answer, &rule.head),
                Op::Decompose { network, .. } => network.tasks().for_each(|task| self.give(Flow::Task, task)),
                Op::Change { adds: true, effect } => match effect {
                    Effect::Fact(goal) => self.give_goal(Flow::Answer, goal),
                    Effect::List(slot, span) => self.give_goal(Flow::Answer, &Goal::Held(*slot, *span)),
                    Effect::Each(_, goals) => {
                        goals.iter().for_each(|goal| self.give_goal(Flow::Answer, goal))
                    }
                    Effect::Protection(_) => {}
                },
                Op::Pay { cost, span } if self.is_suspect(cost) => return Some(*span),
                _ => {}
            }
        }
        None
    }

    /// Past this test, a variable is no less than some number that is not negative.
    fn clear(&mut self, test: &Pattern, terms: &Terms) {
        let Pattern::Call(call) = test else { return };
        let (greater, lesser) = match (call.function, &call.arguments[..]) {
            (Function::Standard(Standard::More | Standard::AtLeast), [one, other]) => (&one.0, &other.0),
            (Function::Standard(Standard::Less | Standard::AtMost), [one, other]) => (&other.0, &one.0),
            _ => return,
        };
        if let (Pattern::Slot(slot), Pattern::Constant(least)) = (greater, lesser)
            && terms.as_number(*least).is_some_and(|least| least >= 0.0)
        {
            self.slots[*slot as usize] = false;
        }
    }

    fn is_suspect(&self, pattern: &Pattern) -> bool {
        match pattern {
            Pattern::Constant(term) => term.has_negative(),
            Pattern::Slot(slot) => self.slots[*slot as usize],
            Pattern::List(items, tail) => {
                items.iter().any(|item| self.is_suspect(item)) || self.is_suspect(tail)
            }
            Pattern::Call(call) => {
                matches!(call.function, Function::Host(_) | Function::Standard(Standard::Subtract))
                    || call.arguments.iter().any(|(argument, _)| self.is_suspect(argument))
            }
        }
    }

    fn suspect(&mut self, pattern: &Pattern) {
        match pattern {
            Pattern::Slot(slot) => self.slots[*slot as usize] = true,
            Pattern::List(items, tail) => items.iter().chain([&**tail]).for_each(|item| self.suspect(item)),
            Pattern::Constant(_) | Pattern::Call(_) => {}
        }
    }

    fn take(&mut self, flow: Flow, head: &Head) {
        for (at, pattern) in head.arguments.iter().enumerate() {
            if self.places.contains(&(flow, head.name, at))
                || self.places.contains(&(flow, Term::NIL, ANYWHERE))
            {
                self.suspect(pattern);
            }
        }
    }

    fn give(&mut self, flow: Flow, head: &Head) {
        for (at, pattern) in head.arguments.iter().enumerate() {
            if self.is_suspect(pattern) {
                self.places.insert((flow, head.name, at));
            }
        }
    }

    fn give_goal(&mut self, flow: Flow, goal: &Goal) {
        match goal {
            Goal::Written(head) => self.give(flow, head),
            Goal::Held(slot, _) if self.slots[*slot as usize] => {
                self.places.insert((flow, Term::NIL, ANYWHERE));
            }
            Goal::Held(..) => {}
        }
    }
}
