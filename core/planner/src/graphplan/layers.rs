//! A planning graph to be read by people: what each level has, and why two of its members are mutex.
//!
//! Source: Russell and Norvig, "Artificial Intelligence: A Modern Approach", 3rd edition, section 10.3, for
//! the names of the reasons.
//! Invariant: growing the graph changes no answer about an earlier level.
//! Cost: that of the graph, unsliced.

use super::graph::Graph;
use crate::budget::Budget;
use crate::search::Insight;
use crate::task::{Literal, OperatorId, State, Task};
use std::sync::Arc;

/// A member of a level of actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Operator(OperatorId),
    NoOp(Literal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mutex {
    /// The first action has this effect, and the second its negation.
    InconsistentEffects(Literal),
    /// This action undoes this precondition of the other.
    Interference(Deed, Literal),
    /// A precondition of each, which are mutex.
    CompetingNeeds(Literal, Literal),
}

#[derive(Clone, Debug)]
pub struct Layers {
    task: Arc<Task>,
    start: State,
    /// Made with the first level.
    graph: Graph,
    levels: u32,
}

impl Layers {
    pub fn new(insight: &Insight) -> Self {
        Self { task: insight.task.clone(), start: insight.start.clone(), graph: Graph::default(), levels: 0 }
    }

    /// Adds a level. Call it only once a search has had the memory for that level.
    pub fn grow(&mut self) {
        let budget = &mut Budget::unlimited();
        if self.levels == 0 {
            self.graph = Graph::new(&self.task, false, budget).expect("the search has made one");
        }
        self.levels = 1 + self.graph.grow(&self.task, &self.start, budget).expect("nothing can run out");
    }

    pub fn bytes(&self) -> u64 {
        if self.levels == 0 { 0 } else { 4 * (self.task.literal_count() as u64).pow(2) }
    }

    /// In the order that they came, which is the same at every level.
    pub fn literals(&self, level: u32) -> impl Iterator<Item = Literal> {
        let has = move |&each: &Literal| each != Literal::ALWAYS && self.graph.level(each) <= level;
        self.graph.literals.iter().copied().filter(has)
    }

    /// Those that follow this level of literals: the operators, and then the no-ops.
    pub fn deeds(&self, level: u32) -> impl Iterator<Item = Deed> {
        let operators = self.graph.operators.iter().filter(move |&&each| self.graph.allows(each, level));
        operators.copied().map(Deed::Operator).chain(self.literals(level).map(Deed::NoOp))
    }

    pub fn needs<'a>(&'a self, deed: &'a Deed) -> &'a [Literal] {
        match deed {
            Deed::Operator(operator) => self.task.operators.preconditions(*operator),
            Deed::NoOp(literal) => std::slice::from_ref(literal),
        }
    }

    pub fn effects<'a>(&'a self, deed: &'a Deed) -> &'a [Literal] {
        match deed {
            Deed::Operator(operator) => self.task.operators.effects(*operator),
            Deed::NoOp(literal) => std::slice::from_ref(literal),
        }
    }

    /// Whether any operator has it as a precondition.
    pub fn is_needed(&self, literal: Literal) -> bool {
        !self.task.consumers.places(literal.index()).is_empty()
    }

    /// Whether two literals of a level are mutex: they have inconsistent support.
    pub fn are_apart(&self, one: Literal, other: Literal, level: u32) -> bool {
        self.graph.set_level(&[one, other], &mut Budget::unlimited()) > level
    }

    /// The first reason that holds for two actions that follow this level.
    pub fn mutex(&self, one: Deed, other: Deed, level: u32) -> Option<Mutex> {
        if one == other {
            return None;
        }
        let undone = |by: &Deed, literals: &[Literal]| {
            literals.iter().copied().find(|each| self.effects(by).contains(&each.negated()))
        };
        let interference = |by, victim| Some(Mutex::Interference(by, undone(&by, self.needs(&victim))?));
        let competition = |&need: &Literal| {
            let rival = self.needs(&other).iter().find(|&&each| self.are_apart(need, each, level))?;
            Some(Mutex::CompetingNeeds(need, *rival))
        };
        undone(&other, self.effects(&one))
            .map(Mutex::InconsistentEffects)
            .or_else(|| interference(one, other))
            .or_else(|| interference(other, one))
            .or_else(|| self.needs(&one).iter().find_map(competition))
    }
}
