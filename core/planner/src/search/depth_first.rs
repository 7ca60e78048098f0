//! Depth-first search expands the deepest node, and among siblings the first. With a depth limit it is
//! depth-limited search.
//!
//! Source: Russell and Norvig, "Artificial Intelligence: A Modern Approach", 4th edition, sections
//! 3.4.3 and 3.4.4, as a graph search. The goal is tested when a node leaves the frontier. A state seen
//! before is dropped, unless there is a limit and it is now met at a lesser depth.
//! Invariant: no state is expanded twice at one depth, so the search ends. Under a limit it reaches
//! every state that is within that many steps.
//! Cost: time and memory for every state that it meets.

use super::observer::{NodeId, Observer, Remark};
use super::space::Space;
use crate::budget::{Budget, Resumable};
use crate::store::Arena;
use std::ops::Range;

#[derive(Clone, Debug)]
pub(super) struct DepthFirst {
    pub limit: Option<u32>,
    /// Last in, first out: for each node on the path, its children that are still to visit. Siblings
    /// are numbered in a row.
    frontier: Vec<Range<usize>>,
    /// For each node.
    depths: Arena<u32>,
    pub states: usize,
    pub was_cut_off: bool,
}

impl DepthFirst {
    pub fn new(limit: Option<u32>) -> Self {
        let frontier = vec![Range::default()];
        Self { limit, frontier, depths: Arena::new(1), states: 0, was_cut_off: false }
    }

    /// A goal node, or `None` if there is none within the limit.
    pub fn run(
        &mut self,
        space: &mut Space,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Option<NodeId>> {
        while let Some(top) = self.frontier.len().checked_sub(1) {
            let depth = top as u32;
            while let Some(child) = space.next_child(budget)? {
                match child.rival {
                    Some(rival) if self.limit.is_none() || self.depths.get(rival.index())[0] <= depth => {
                        space.drop_duplicate(child.path, rival, observer);
                    }
                    rival => {
                        budget.reserve(1, 4 + 16)?;
                        self.states += usize::from(rival.is_none());
                        self.depths.push()[0] = depth;
                        self.frontier[top].end = space.keep(child, budget, observer)?.index() + 1;
                    }
                }
            }
            let Some(node) = budget.next(&mut self.frontier[top])?.map(NodeId::new) else {
                self.frontier.pop();
                continue;
            };
            space.visit(node, budget);
            if space.is_goal(budget) {
                return Ok(Some(node));
            } else if self.limit == Some(depth) {
                self.was_cut_off = true;
                observer.remark(Remark::CutOff(node));
            } else {
                space.expand(node, observer);
                self.frontier.push(space.len()..space.len());
            }
        }
        Ok(None)
    }
}
