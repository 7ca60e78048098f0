//! Lazy A* with LM-cut: a node is estimated only when it comes first in the frontier, which most never do.
//!
//! Until then it has a bound from its parent. The parent's cuts that do not hold the operator are still
//! landmarks, so f rises by at least what those cuts left of the operator's cost. If the estimate turns out higher
//! than the bound, a new node with that h goes back into the frontier.
//!
//! Source: Tolpin, Beja, Shimony, Felner and Karpas, "Toward rational deployment of multiple heuristics in A*"
//! (2013).
//! Invariant: no node's h overestimates, so the first goal to leave the frontier is a cheapest one.
//! Cost: an estimate for each node that comes first.

use super::frontier::Frontier;
use super::observer::{NodeId, Observer};
use super::space::{Child, Path, Space};
use super::turn::{Terms, Verdict};
use crate::budget::{Budget, Resumable};
use crate::cost::{self, Cost, INFINITE};
use crate::heuristics::{Cuts, IncrementalLmCut, Query};
use crate::store::Arena;

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// With the h of the node being expanded, and what LM-cut made of it, which may be less.
    Generating(Cost, Cost),
    Resting,
    Choosing,
    Estimating(NodeId),
}

#[derive(Clone, Debug)]
pub(super) struct LazyAStar {
    lmcut: IncrementalLmCut,
    /// For each node, its own cuts or else its parent's. Then the same for the nodes to come.
    cuts: Arena<(Cuts, bool)>,
    next_cuts: (Cuts, bool),
    stage: Stage,
    /// By f, then h.
    frontier: Frontier,
}

impl LazyAStar {
    pub fn new(query: Query, budget: &mut Budget) -> Resumable<Self> {
        Ok(Self {
            lmcut: IncrementalLmCut::new(query, budget)?,
            cuts: Arena::new(1),
            next_cuts: (Cuts::default(), true),
            stage: Stage::Generating(0, 0),
            frontier: Frontier::default(),
        })
    }

    pub fn run(
        &mut self,
        space: &mut Space,
        terms: Terms,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Verdict> {
        loop {
            self.stage = match self.stage {
                Stage::Generating(h, estimate) => {
                    while let Some(child) = space.next_child(budget)? {
                        self.offer(child, (h, estimate), space, budget, observer)?;
                    }
                    Stage::Resting
                }
                Stage::Resting if budget.meter.spent() < terms.until => Stage::Choosing,
                Stage::Resting => return Ok(Verdict::Resting),
                Stage::Choosing => match self.frontier.first() {
                    Some(((f, _), node)) if f < terms.bound() => {
                        budget.begin_piece()?;
                        self.frontier.remove_first();
                        if space.is_superseded(node) {
                            continue;
                        }
                        space.visit(node, budget);
                        if space.is_goal(budget) {
                            return Ok(Verdict::Found(node));
                        }
                        let (cuts, are_own) = self.cuts.get(node.index())[0];
                        self.lmcut.start(&space.task, cuts, (!are_own).then(|| space.path(node).operator));
                        Stage::Estimating(node)
                    }
                    _ => return Ok(Verdict::Exhausted),
                },
                Stage::Estimating(node) => {
                    let ((estimate, own), path) = (self.lmcut.run(space.query(), budget)?, space.path(node));
                    self.next_cuts = (own, true);
                    if estimate > path.h {
                        space.generated += 1;
                        let raised =
                            self.add(Child { path, rival: Some(node) }, estimate, space, budget, observer)?;
                        if self.frontier.first().is_none_or(|(_, first)| first != raised) {
                            self.stage = Stage::Resting;
                            continue;
                        }
                        self.frontier.remove_first();
                        space.expand(raised, observer);
                    } else {
                        space.expand(node, observer);
                    }
                    self.next_cuts.1 = false;
                    Stage::Generating(estimate.max(path.h), estimate)
                }
            };
        }
    }

    fn offer(
        &mut self,
        child: Child,
        (h, estimate): (Cost, Cost),
        space: &mut Space,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable {
        let (task, Path { g, operator, .. }) = (&*space.task, child.path);
        let mut bound = 0;
        if h > 0 {
            let (price, left) = (task.operators.costs[operator.index()], self.lmcut.left_of(operator, task));
            bound = h.saturating_sub(price).max(estimate.saturating_sub(price - left));
        }
        match child.rival.map(|rival| (rival, space.path(rival))) {
            Some((rival, known)) if known.g <= g || known.h == INFINITE => {
                space.drop_duplicate(child.path, rival, observer);
            }
            known => {
                _ = self.add(
                    child,
                    known.map_or(0, |(_, known)| known.h).max(bound),
                    space,
                    budget,
                    observer,
                )?
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        mut child: Child,
        h: Cost,
        space: &mut Space,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<NodeId> {
        child.path.h = h;
        let node = space.keep(child, budget, observer)?;
        budget.reserve(1, 8)?;
        self.cuts.push()[0] = self.next_cuts;
        if h != INFINITE {
            self.frontier.push((cost::add(child.path.g, h), h), node, budget)?;
        }
        Ok(node)
    }
}
