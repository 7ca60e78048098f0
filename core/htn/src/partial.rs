//! A plan that ends at a pause, and how its continuation is joined to it.
//!
//! Invariant: the remainder comes after every node in pre-order, so a continuation is simply appended.
//! Cost: linear in the size of the tree, for each round of a loop that is forgotten.

use crate::{Node, NodeId, Plan, Resolution};
use planarium_base::Span;
use planarium_pddl::model::{Callee, Domain, ObjectId, Term};

/// The tasks that are not planned yet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remainder {
    /// In order. The first has a pause.
    pub tasks: Vec<Deferred>,
    /// For each variable among their terms, the objects that it may yet take.
    pub open: Vec<Vec<ObjectId>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Deferred {
    pub callee: Callee,
    pub terms: Vec<Term>,
    pub span: Span,
    /// Of the pause before it.
    pub pause: Option<Span>,
    pub parent: Option<NodeId>,
}

impl Plan {
    pub fn is_partial(&self) -> bool {
        !self.remainder.tasks.is_empty()
    }

    /// This plan, all of whose steps have been taken, and then the plan for its remainder. The steps of
    /// `next` are the last of the result.
    #[must_use]
    pub fn join(&self, next: &Self, domain: &Domain) -> Self {
        let mut whole = self.clone();
        let moved = |id: NodeId| NodeId::new(self.nodes.len() + id.index());
        // The top tasks of `next`, planned or deferred again, are this remainder's, one for one.
        let mut parents = self.remainder.tasks.iter().map(|task| task.parent);
        let mut parent = |own: Option<NodeId>| own.map(moved).or_else(|| parents.next().flatten());
        for node in &next.nodes {
            let mut node = Node { parent: parent(node.parent), ..node.clone() };
            if let Resolution::Step(step) = &mut node.resolution {
                *step += self.steps.len() as u32;
            }
            whole.nodes.push(node);
        }
        whole.steps.extend_from_slice(&next.steps);
        whole.remainder = next.remainder.clone();
        whole.remainder.tasks.iter_mut().for_each(|task| task.parent = parent(task.parent));
        whole.relink();
        while let Some((old, new)) = whole.finished_round(next.steps.len(), domain) {
            whole.replace(old, new);
        }
        whole
    }

    /// A task that ends by calling itself is a loop, which pauses let go on for ever. This finds a round
    /// that has nothing left but to be the next round, and no `:while` that the next does not repeat.
    fn finished_round(&self, steps_ahead: usize, domain: &Domain) -> Option<(NodeId, NodeId)> {
        let current = Resolution::Step((self.steps.len() - steps_ahead) as u32);
        let leaf = self.nodes.iter().find(|node| node.resolution == current)?;
        let mut path = std::iter::successors(leaf.parent, |id| self.nodes[id.index()].parent);
        path.find_map(|new| {
            let (round, mut below) = (&self.nodes[new.index()], new);
            loop {
                let above = self.nodes[below.index()].parent?;
                let how = self.nodes[above.index()].decomposition()?;
                let method = &domain.methods[how.method.index()];
                let is_last = how.children.len() == method.network.subtasks.len()
                    && how.children.last() == Some(&below);
                if !is_last || (method.invariant.is_some() && how.method != round.decomposition()?.method) {
                    return None;
                }
                if self.nodes[above.index()].callee == round.callee {
                    return Some((above, new));
                }
                below = above;
            }
        })
    }

    /// Puts a node in the place of an ancestor, and forgets all that lay between the two.
    fn replace(&mut self, old: NodeId, new: NodeId) {
        let steps = |nodes: &[Node]| nodes.iter().filter(|node| node.decomposition().is_none()).count();
        let (first, lost) = (steps(&self.nodes[..old.index()]), steps(&self.nodes[old.index()..new.index()]));
        self.nodes[new.index()].parent = self.nodes[old.index()].parent;
        self.nodes.drain(old.index()..new.index());
        self.steps.drain(first..first + lost);
        let moved = |id: NodeId| if id >= new { NodeId(id.0 - (new.0 - old.0)) } else { id };
        for node in &mut self.nodes[old.index()..] {
            node.parent = node.parent.map(moved);
            if let Resolution::Step(step) = &mut node.resolution {
                *step -= lost as u32;
            }
        }
        self.remainder.tasks.iter_mut().for_each(|task| task.parent = task.parent.map(moved));
        self.relink();
    }

    /// Makes the roots, children and depths agree with the parents.
    fn relink(&mut self) {
        self.roots.clear();
        for index in 0..self.nodes.len() {
            let (before, [node, ..]) = self.nodes.split_at_mut(index) else { break };
            if let Resolution::Method(how) = &mut node.resolution {
                how.children.clear();
            }
            let parent = node.parent.map(|parent| &mut before[parent.index()]);
            node.depth = parent.as_ref().map_or(0, |parent| parent.depth + 1);
            match parent.map(|parent| &mut parent.resolution) {
                Some(Resolution::Method(how)) => how.children.push(NodeId::new(index)),
                _ => self.roots.push(NodeId::new(index)),
            }
        }
    }
}
