//! Enforced hill-climbing searches breadth first for a state with a lower h, commits to it, and starts
//! again from there. It never goes back, so it can walk into a dead end and miss a plan.
//!
//! Source: Hoffmann and Nebel, "The FF planning system" (2001), without pruning by helpful actions.
//! The goal and h are tested when a node is generated.
//! Invariant: h falls with each commitment, and between two of them no state is generated twice.
//! Cost: a breadth-first search of each plateau.

use super::observer::{NodeId, Observer, Remark};
use super::space::{Child, Space};
use crate::budget::{Budget, Resumable};
use crate::cost::INFINITE;
use crate::heuristics::Evaluator;

#[derive(Clone, Debug)]
pub(super) struct HillClimbing {
    evaluator: Evaluator,
    /// The node last committed to. The present breadth-first search has the nodes from this one on.
    current: NodeId,
    /// Its frontier is the nodes from this one on.
    front: usize,
    /// The child whose estimate is being worked out.
    unevaluated: Option<Child>,
    /// Whether the node being expanded has been left behind, with the rest of its successors.
    has_climbed: bool,
}

impl HillClimbing {
    pub fn new(evaluator: Evaluator) -> Self {
        Self { evaluator, current: NodeId(0), front: 0, unevaluated: None, has_climbed: false }
    }

    /// A goal node, or `None` if it is stuck.
    pub fn run(
        &mut self,
        space: &mut Space,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Option<NodeId>> {
        loop {
            if let Some(mut child) = self.unevaluated {
                child.path.h = self.evaluator.run(space.query(), budget)?;
                self.unevaluated = None;
                let node = space.keep(child, budget, observer)?;
                if space.is_goal(budget) {
                    return Ok(Some(node));
                }
                if child.path.h < space.path(self.current).h {
                    (self.current, self.front, self.has_climbed) = (node, node.index(), true);
                    observer.remark(Remark::Climbed(node));
                }
            } else if !self.has_climbed
                && let Some(child) = space.next_child(budget)?
            {
                match child.rival {
                    Some(rival) if rival >= self.current => space.drop_duplicate(child.path, rival, observer),
                    _ => {
                        self.evaluator.start(&space.task, space.lineage(child));
                        self.unevaluated = Some(child);
                    }
                }
            } else if self.front < space.len() {
                budget.begin_piece()?;
                let node = NodeId::new(self.front);
                self.front += 1;
                if space.path(node).h != INFINITE {
                    self.has_climbed = false;
                    space.visit(node, budget);
                    space.expand(node, observer);
                }
            } else {
                return Ok(None);
            }
        }
    }
}
