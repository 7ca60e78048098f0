//! Incremental evaluation of conditions (thesis, section 2.4, "Conditions").
//!
//! Invariant: every node holds its value under the leaves as last set, and a condition whose root
//! differs from what the agent has noticed is in `stirred`. Changes are noticed together, so a
//! value that exists only half-way through a host's updates is never seen.
//!
//! Cost: setting a leaf visits the nodes that change and the parents at which the change stops.

use super::stack::Stack;
use crate::behaviour::Parent;
use crate::{Behaviour, ConditionId, LeafId, NodeId, NodeKind};

#[derive(Clone, Debug)]
pub(super) struct Conditions {
    leaves: Box<[bool]>,
    nodes: Box<[bool]>,
    roots: Box<[Root]>,
    stirred: Stack<ConditionId>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Root {
    noticed: bool,
    stirred: bool,
}

impl Conditions {
    /// Every leaf starts false.
    pub fn new(behaviour: &Behaviour) -> Self {
        let mut conditions = Self {
            leaves: vec![false; behaviour.leaves.len()].into(),
            nodes: vec![false; behaviour.nodes.len()].into(),
            roots: vec![Root::default(); behaviour.conditions.len()].into(),
            stirred: Stack::with_room(behaviour.conditions.len()),
        };
        for node in (0..behaviour.nodes.len()).map(NodeId::new) {
            conditions.update(behaviour, node);
        }
        conditions
    }

    /// Takes on another behaviour's leaves and what was noticed of its conditions. Self must be new.
    pub fn inherit(
        &mut self,
        behaviour: &Behaviour,
        old: &Self,
        leaf: &dyn Fn(LeafId) -> Option<LeafId>,
        condition: &dyn Fn(ConditionId) -> Option<ConditionId>,
    ) {
        for (index, &value) in old.leaves.iter().enumerate() {
            if let Some(leaf) = leaf(LeafId::new(index)) {
                self.set(behaviour, leaf, value);
            }
        }
        self.stirred.clear();
        self.roots.fill(Root::default());
        for (index, root) in old.roots.iter().enumerate() {
            if let Some(condition) = condition(ConditionId::new(index)) {
                self.roots[condition.index()].noticed = root.noticed;
            }
        }
        old.stirred.iter().filter_map(|&old| condition(old)).for_each(|condition| self.stir(condition));
        for condition in (0..self.roots.len()).map(ConditionId::new) {
            if self.value(behaviour[condition].root) != self.roots[condition.index()].noticed {
                self.stir(condition);
            }
        }
    }

    pub fn set(&mut self, behaviour: &Behaviour, leaf: LeafId, value: bool) {
        if std::mem::replace(&mut self.leaves[leaf.index()], value) == value {
            return;
        }
        for &mention in &behaviour[leaf].mentions {
            let mut next = Some(mention);
            while let Some(node) = next {
                next = self.update(behaviour, node);
            }
        }
    }

    /// Evaluates one node, and returns the next that must be.
    fn update(&mut self, behaviour: &Behaviour, node: NodeId) -> Option<NodeId> {
        let value = match behaviour[node].kind {
            NodeKind::True => true,
            NodeKind::Leaf(leaf) => self.leaves[leaf.index()],
            NodeKind::Not(operand) => !self.value(operand),
            NodeKind::And(left, right) => self.value(left) && self.value(right),
            NodeKind::Or(left, right) => self.value(left) || self.value(right),
        };
        if std::mem::replace(&mut self.nodes[node.index()], value) == value {
            return None;
        }
        match behaviour[node].parent {
            Parent::Node(parent) => Some(parent),
            Parent::Condition(condition) => {
                self.stir(condition);
                None
            }
        }
    }

    fn stir(&mut self, condition: ConditionId) {
        if !std::mem::replace(&mut self.roots[condition.index()].stirred, true) {
            self.stirred.push(condition);
        }
    }

    /// Reports each condition that has changed since the last time, with its new value.
    pub fn notice(&mut self, behaviour: &Behaviour, mut changed: impl FnMut(ConditionId, bool)) {
        for &condition in self.stirred.iter() {
            let value = self.nodes[behaviour[condition].root.index()];
            let fresh = Root { noticed: value, stirred: false };
            if std::mem::replace(&mut self.roots[condition.index()], fresh).noticed != value {
                changed(condition, value);
            }
        }
        self.stirred.clear();
    }

    pub fn is_stirred(&self) -> bool {
        !self.stirred.is_empty()
    }

    pub fn value(&self, node: NodeId) -> bool {
        self.nodes[node.index()]
    }
}
