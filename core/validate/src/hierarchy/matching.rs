//! Finds, by backtracking, each way in which the children of a line can be the subtasks of its method.
//! A plan does not say which is which, and that matters when several have one name.
//!
//! Invariant: the children so far are matched, in the order of their listing, under one binding.
//! Cost: linear for a total order. At worst factorial, so each try burns fuel.

use super::Rejection;
use super::fault::{Fault, Fuel};
use super::tree::{Schema, Tree};
use crate::interpreter::Bindings;
use planarium_pddl::model::*;
use std::collections::BTreeSet;

/// What a matching must respect. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Respect {
    Arguments,
    /// The children are listed in an order that the network allows.
    Listing,
    /// So are the steps below them.
    Steps,
}

pub struct Matcher<'a, 't> {
    tree: &'t Tree<'a, 't>,
    pub node: Option<usize>,
    pub schema: &'t Schema<'a>,
    pub children: &'t [usize],
    respect: Respect,
    pub bindings: Bindings,
    /// For each child so far, its subtask.
    pub chosen: Vec<usize>,
    /// Each slot that a child has bound, with the child's position.
    trail: Vec<(usize, Slot)>,
    /// For each subtask, how many must be matched before it.
    waiting: Vec<u32>,
    ready: BTreeSet<usize>,
    /// For each matched subtask, the state after its steps and those of all before it.
    ends: Vec<usize>,
    has_started: bool,
    /// The furthest child that fitted nothing, with its position.
    pub dead_end: Option<(usize, Fault<'a>)>,
}

impl<'a, 't> Matcher<'a, 't> {
    pub fn new(tree: &'t Tree<'a, 't>, node: Option<usize>, respect: Respect) -> Result<Self, Rejection<'a>> {
        let (schema, children) = (tree.schema(node), tree.children(node));
        let count = schema.subtasks.len();
        let mut matcher = Self {
            tree,
            node,
            schema,
            children,
            respect,
            bindings: vec![None; schema.scope.variables.len()],
            chosen: Vec::new(),
            trail: Vec::new(),
            waiting: vec![0; count],
            ready: BTreeSet::new(),
            ends: vec![0; count],
            has_started: false,
            dead_end: None,
        };
        if !matcher.unify(schema.task_terms, node.map_or(&[], |node| &tree.plan.nodes[node].arguments)) {
            return Err(Rejection { node, fault: Fault::WrongMethod });
        }
        if children.len() != count {
            return Err(Rejection { node, fault: Fault::WrongCount(matcher.bindings) });
        }
        matcher.trail.clear();
        for subtask in 0..count {
            matcher.followers(subtask).for_each(|follower| matcher.waiting[follower] += 1);
        }
        matcher.ready.extend((0..count).filter(|&subtask| matcher.waiting[subtask] == 0));
        Ok(matcher)
    }

    /// Moves to the next matching, if there is one.
    pub fn advance(&mut self, fuel: &mut Fuel) -> Result<bool, Rejection<'a>> {
        let mut least = if std::mem::replace(&mut self.has_started, true) { self.retreat() } else { Some(0) };
        while let Some(from) = least {
            let position = self.chosen.len();
            let Some(&child) = self.children.get(position) else { return Ok(true) };
            least = match self.ready.range(from..).next().copied() {
                Some(subtask) => {
                    fuel.burn(2 + self.schema.predecessors[subtask].len(), self.node)?;
                    Some(if self.assign(child, subtask) { 0 } else { subtask + 1 })
                }
                None => {
                    if self.dead_end.as_ref().is_none_or(|&(furthest, _)| furthest < position) {
                        let (expected, bindings) =
                            (self.ready.iter().copied().collect(), self.bindings.clone());
                        self.dead_end = Some((position, Fault::WrongSubtask { child, expected, bindings }));
                    }
                    self.retreat()
                }
            };
        }
        Ok(false)
    }

    /// For each subtask, its child.
    pub fn by_subtask(&self) -> Vec<usize> {
        let mut children = vec![0; self.chosen.len()];
        self.chosen.iter().zip(self.children).for_each(|(&subtask, &child)| children[subtask] = child);
        children
    }

    fn assign(&mut self, child: usize, subtask: usize) -> bool {
        let (node, call) = (&self.tree.plan.nodes[child], &self.schema.subtasks[subtask]);
        let start =
            self.schema.predecessors[subtask].iter().map(|&before| self.ends[before]).max().unwrap_or(0);
        let extent = self.tree.extents[child];
        let is_early = self.respect == Respect::Steps && extent.is_some_and(|(first, _)| first < start);
        if is_early || call.callee != node.callee || !self.unify(&call.terms, &node.arguments) {
            self.unbind();
            return false;
        }
        self.ends[subtask] = extent.map_or(start, |(_, last)| last + 1);
        self.chosen.push(subtask);
        self.ready.remove(&subtask);
        for follower in self.followers(subtask) {
            self.waiting[follower] -= 1;
            if self.waiting[follower] == 0 {
                self.ready.insert(follower);
            }
        }
        true
    }

    /// Takes back the last choice, and returns the subtask to try next.
    fn retreat(&mut self) -> Option<usize> {
        let subtask = self.chosen.pop()?;
        self.unbind();
        for follower in self.followers(subtask) {
            self.waiting[follower] += 1;
            self.ready.remove(&follower);
        }
        self.ready.insert(subtask);
        Some(subtask + 1)
    }

    /// Twins are taken in one order only, as swapping them changes nothing.
    fn followers(&self, subtask: usize) -> impl Iterator<Item = usize> + use<'t> {
        let successors =
            if self.respect >= Respect::Listing { &self.schema.successors[subtask][..] } else { &[] };
        successors.iter().copied().chain(self.schema.twins[subtask])
    }

    fn unify(&mut self, terms: &[Term], objects: &[ObjectId]) -> bool {
        terms.iter().zip(objects).all(|(&term, &object)| match term {
            Term::Object(constant) => constant == object,
            Term::Variable(slot) => match self.bindings[slot.index()] {
                Some(bound) => bound == object,
                None => {
                    self.bindings[slot.index()] = Some(object);
                    self.trail.push((self.chosen.len(), slot));
                    self.tree.interpreter.is_a(object, self.schema.scope.variables[slot.index()].of)
                }
            },
        })
    }

    fn unbind(&mut self) {
        while let Some((_, slot)) = self.trail.pop_if(|(position, _)| *position == self.chosen.len()) {
            self.bindings[slot.index()] = None;
        }
    }
}
