//! Breadth-first search finds a plan with the fewest steps, whatever they cost.
//!
//! Source: Russell and Norvig, "Artificial Intelligence: A Modern Approach", 4th edition, section
//! 3.4.1. The goal is tested when a node is generated, and no state is generated twice.
//! Invariant: nodes are generated, and expanded, in order of depth.
//! Cost: time and memory for every state nearer than the goal.

use super::observer::{NodeId, Observer};
use super::space::Space;
use crate::budget::{Budget, Resumable};

/// Nodes are numbered as they are generated, so the first-in, first-out frontier is just the nodes
/// from `front` on.
#[derive(Clone, Debug, Default)]
pub(super) struct BreadthFirst {
    front: usize,
}

impl BreadthFirst {
    /// A goal node, or `None` if there is none.
    pub fn run(
        &mut self,
        space: &mut Space,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Option<NodeId>> {
        loop {
            while let Some(child) = space.next_child(budget)? {
                if let Some(rival) = child.rival {
                    space.drop_duplicate(child.path, rival, observer);
                    continue;
                }
                let node = space.keep(child, budget, observer)?;
                if space.is_goal(budget) {
                    return Ok(Some(node));
                }
            }
            if self.front == space.len() {
                return Ok(None);
            }
            budget.begin_piece()?;
            let node = NodeId::new(self.front);
            self.front += 1;
            space.visit(node, budget);
            space.expand(node, observer);
        }
    }
}
