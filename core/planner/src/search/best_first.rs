//! Best-first search always expands the node of the frontier with the lowest priority, and among
//! equals the oldest. The priority makes it uniform-cost search, greedy search, A* or
//! weighted A*.
//!
//! Source: Russell and Norvig, "Artificial Intelligence: A Modern Approach", 4th edition, section
//! 3.3.1. The goal is tested when a node leaves the frontier. A child is kept if its state is new or
//! its path is cheaper than the best known; the node it replaces is then never expanded.
//! Invariant: the cheapest known path to each state is in the frontier, expanded, or a dead end.
//! Cost: one estimate a state, and a logarithm of the frontier a node.

use super::frontier::Frontier;
use super::observer::{NodeId, Observer};
use super::space::{Child, Space};
use crate::budget::{Budget, Resumable};
use crate::cost::{Cost, INFINITE};
use crate::heuristics::Evaluator;

/// From g, h and the weight, the value to minimise and the value that breaks its ties.
pub(super) type Priority = fn(Cost, Cost, u32) -> (Cost, Cost);

#[derive(Clone, Debug)]
pub(super) struct BestFirst {
    priority: Priority,
    weight: u32,
    evaluator: Evaluator,
    frontier: Frontier,
    /// The child whose estimate is being worked out.
    unevaluated: Option<Child>,
}

impl BestFirst {
    pub fn new(priority: Priority, weight: u32, evaluator: Evaluator) -> Self {
        Self { priority, weight, evaluator, frontier: Frontier::default(), unevaluated: None }
    }

    /// A goal node, or `None` if there is none.
    pub fn run(
        &mut self,
        space: &mut Space,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Option<NodeId>> {
        loop {
            if let Some(child) = self.unevaluated {
                let h = self.evaluator.run(space.query(), budget)?;
                self.unevaluated = None;
                self.add(child, h, space, budget, observer)?;
            } else if let Some(child) = space.next_child(budget)? {
                match child.rival {
                    None => {
                        self.evaluator.start(&space.task, space.lineage(child));
                        self.unevaluated = Some(child);
                    }
                    Some(rival) if child.path.g < space.path(rival).g => {
                        self.add(child, space.path(rival).h, space, budget, observer)?;
                    }
                    Some(rival) => space.drop_duplicate(child.path, rival, observer),
                }
            } else if let Some((_, node)) = self.frontier.first() {
                budget.begin_piece()?;
                self.frontier.remove_first();
                if space.is_superseded(node) {
                    continue;
                }
                space.visit(node, budget);
                if space.is_goal(budget) {
                    return Ok(Some(node));
                }
                space.expand(node, observer);
            } else {
                return Ok(None);
            }
        }
    }

    fn add(
        &mut self,
        mut child: Child,
        h: Cost,
        space: &mut Space,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable {
        child.path.h = h;
        let node = space.keep(child, budget, observer)?;
        if h != INFINITE {
            self.frontier.push((self.priority)(child.path.g, h, self.weight), node, budget)?;
        }
        Ok(())
    }
}
