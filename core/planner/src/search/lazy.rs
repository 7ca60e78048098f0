//! Lazy greedy search with two heuristics, FF and the landmark count, and with novelty.
//!
//! A successor is made and estimated only when its turn comes, and until then it waits with its parent's
//! estimates. An operator is *preferred* if it is in the relaxed plan or achieves a landmark that is counted.
//! Those also wait in queues of their own, which get extra turns whenever an estimate reaches a new low. Both
//! heuristics count steps, since cheap actions make wide plateaus.
//!
//! Source: Richter and Westphal, "The LAMA planner" (2010); for the novelty queue, Corrêa and Seipp,
//! "Alternation-based novelty search" (2025).
//! Invariant: every state met has one node, which is expanded at once unless it is a dead end.
//! Cost: one estimate of each kind for an expansion, however many successors it has.

use super::alternation::{Alternation, QUEUES};
use super::novelty::Novelty;
use super::observer::{NodeId, Observer, Queueing, Remark, tell};
use super::space::{Child, Space};
use crate::budget::{Budget, Resumable};
use crate::cost::{Cost, INFINITE};
use crate::heuristics::{Ff, LandmarkCount, Query};
use crate::task::OperatorId;

#[derive(Clone, Copy, Debug)]
enum Stage {
    Generating,
    Relaxing(Child),
    Counting(NodeId),
    Comparing(NodeId),
    Listing(NodeId),
    Choosing,
}

#[derive(Clone, Copy, Debug)]
struct Estimates {
    ff: Cost,
    landmarks: Cost,
    novelty: Cost,
}

impl Estimates {
    const WORST: Self = Self { ff: INFINITE, landmarks: INFINITE, novelty: INFINITE };

    fn priorities(self) -> [(Cost, Cost); QUEUES] {
        let (by_ff, by_landmarks) = ((self.ff, 0), (self.landmarks, self.ff));
        [by_ff, by_landmarks, by_ff, by_landmarks, (self.novelty << 32 | self.landmarks, self.ff)]
    }
}

#[derive(Clone, Debug)]
pub(super) struct Lazy {
    ff: Ff,
    landmarks: LandmarkCount,
    novelty: Novelty,
    frontier: Alternation,
    stage: Stage,
    /// Of the newest state, and the lowest of each so far.
    latest: Estimates,
    lowest: Estimates,
}

impl Lazy {
    pub fn new(query: Query, budget: &mut Budget) -> Resumable<Self> {
        Ok(Self {
            ff: Ff::counting_steps(query, budget)?,
            landmarks: LandmarkCount::new(query, budget)?,
            novelty: Novelty::new(query.state),
            frontier: Alternation::new(),
            stage: Stage::Generating,
            latest: Estimates::WORST,
            lowest: Estimates::WORST,
        })
    }

    /// A goal node, or `None` if there is none.
    pub fn run(
        &mut self,
        space: &mut Space,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Option<NodeId>> {
        loop {
            self.stage = match self.stage {
                Stage::Generating => match space.next_child(budget)? {
                    None => Stage::Choosing,
                    Some(Child { path, rival: Some(rival) }) => {
                        space.drop_duplicate(path, rival, observer);
                        Stage::Choosing
                    }
                    Some(child) if space.is_goal(budget) => {
                        return space.keep(child, budget, observer).map(Some);
                    }
                    Some(child) => {
                        self.ff.start(&space.task);
                        self.landmarks.start(space.lineage(child));
                        Stage::Relaxing(child)
                    }
                },
                Stage::Relaxing(mut child) => {
                    self.latest.ff = self.ff.run(space.query(), budget)?;
                    child.path.h = space.task.pricing.scale.count(self.latest.ff);
                    let node = space.keep(child, budget, observer)?;
                    if self.latest.ff == INFINITE {
                        self.frontier.add_node(Default::default(), budget)?;
                        Stage::Choosing
                    } else {
                        Stage::Counting(node)
                    }
                }
                Stage::Counting(node) => {
                    self.latest.landmarks = self.landmarks.run(space.query(), budget)?;
                    self.novelty.start(space.query().state, self.latest.landmarks as u32);
                    Stage::Comparing(node)
                }
                Stage::Comparing(node) => {
                    self.latest.novelty = self.novelty.run(space.query().state, budget)?.into();
                    self.reward_progress(node, observer);
                    space.expand(node, observer);
                    Stage::Listing(node)
                }
                Stage::Listing(node) => {
                    while let Some(operator) = space.next_operator(budget)? {
                        let is_preferred = self.ff.prefers(operator, space.query(), budget)
                            || self.landmarks.prefers(operator, &space.task, budget);
                        self.frontier.add_operator(operator, is_preferred, budget)?;
                        observer.queue(Queueing::Waits(operator, is_preferred));
                        if is_preferred && follows_on(operator, node, space) {
                            self.frontier.promote();
                        }
                    }
                    self.frontier.add_node(self.latest.priorities(), budget)?;
                    observer.queue(Queueing::Listed);
                    Stage::Choosing
                }
                Stage::Choosing => {
                    let Some((parent, operator, queue)) = self.frontier.take(budget)? else {
                        return Ok(None);
                    };
                    observer.queue(Queueing::Taken(parent, operator, queue));
                    space.follow(parent, operator, budget);
                    Stage::Generating
                }
            };
        }
    }

    fn reward_progress(&mut self, node: NodeId, observer: &mut dyn Observer) {
        let (latest, lowest) = (self.latest, &mut self.lowest);
        let is_start = lowest.ff == INFINITE;
        if !is_start && (latest.ff < lowest.ff || latest.landmarks < lowest.landmarks) {
            self.frontier.boost();
            tell(observer, || Remark::Boosted(node));
        }
        (lowest.ff, lowest.landmarks) = (lowest.ff.min(latest.ff), lowest.landmarks.min(latest.landmarks));
    }
}

/// Whether the operator needs something that the step to the node added. Finishing one job before starting
/// the next brings a dead end to light before other work has buried it.
fn follows_on(operator: OperatorId, node: NodeId, space: &Space) -> bool {
    let operators = &space.task.operators;
    let added = space.origin(node).map_or(&[][..], |(_, last)| operators.adds(last));
    operators.preconditions(operator).iter().any(|each| added.binary_search(each).is_ok())
}
