//! The method traversal record (Humphreys 2013): for each task of a plan, in pre-order, the rank of the
//! method that was chosen. Two plans for the same tasks compare as words do in a dictionary.
//!
//! Invariant: only tasks in the same place of both trees are compared, so what one plan has not planned
//! yet, and what lies under two choices of equal rank, decides nothing. Cost: linear in the trees.

use crate::{Decomposition, NodeId, Plan};
use planarium_pddl::model::{Domain, Selector};
use std::cmp::Ordering;

/// The first choice in which one plan ranks above or below another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub own: NodeId,
    pub other: NodeId,
    pub is_higher: bool,
}

impl Decomposition {
    /// Its entry in the record: the rank, and the number of methods. None unless the task had a choice,
    /// and made it by priority.
    pub fn choice(&self, domain: &Domain) -> Option<(usize, usize)> {
        let task = &domain.tasks[domain.methods[self.method.index()].task.index()];
        let is_ranked = task.selector == Selector::Priority && task.methods.len() > 1;
        is_ranked.then(|| (self.rank(domain), task.methods.len()))
    }

    /// The method's place among those of its task, from 1.
    fn rank(&self, domain: &Domain) -> usize {
        let task = &domain.tasks[domain.methods[self.method.index()].task.index()];
        task.methods.iter().take_while(|&&each| each != self.method).count() + 1
    }

    fn score(&self) -> f64 {
        self.chosen.map_or(0.0, |chosen| self.options[chosen as usize].score)
    }

    /// An older choice is scored as of now if it is still an option, and else as it was.
    fn compare_utility(&self, older: &Self) -> Ordering {
        let then = older.chosen.map(|chosen| &older.options[chosen as usize]);
        let now = self.options.iter().find(|now| {
            then.is_some_and(|then| (now.method, &now.bindings) == (then.method, &then.bindings))
        });
        self.score().total_cmp(&now.map_or(older.score(), |option| option.score))
    }
}

impl Plan {
    /// None if neither plan ranks higher.
    pub fn compare(&self, older: &Self, domain: &Domain) -> Option<Difference> {
        let pairs = |own: &[NodeId], other: &[NodeId]| {
            own.iter().copied().zip(other.iter().copied()).rev().collect::<Vec<_>>()
        };
        let mut open = pairs(&self.roots, &older.roots);
        while let Some((own, other)) = open.pop() {
            let (Some(new), Some(old)) =
                (self.nodes[own.index()].decomposition(), older.nodes[other.index()].decomposition())
            else {
                continue;
            };
            let order = match domain.tasks[domain.methods[new.method.index()].task.index()].selector {
                Selector::Priority => old.rank(domain).cmp(&new.rank(domain)),
                Selector::Utility => new.compare_utility(old),
                Selector::Random => Ordering::Equal,
            };
            if order.is_ne() {
                return Some(Difference { own, other, is_higher: order.is_gt() });
            }
            if new.method == old.method {
                open.extend(pairs(&new.children, &old.children));
            }
        }
        None
    }
}
