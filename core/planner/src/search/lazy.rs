//! Lazy greedy search with two heuristics, FF and the landmark count, and with novelty.
//!
//! A successor is made and estimated only when its turn comes, and until then it waits with its parent's
//! estimates. An operator is *preferred* if it is in the relaxed plan or achieves a landmark that is counted.
//! Those also wait in queues of their own, which get extra turns whenever an estimate reaches a new low. Both
//! heuristics count steps, since cheap actions make wide plateaus.
//!
//! In a portfolio it has two variants. One [looks ahead](super::lookahead) after an expansion, and explores.
//! The other is weighted A*: it adds g to the estimates, and takes up a cheaper path to a known state.
//!
//! Source: Richter and Westphal, "The LAMA planner" (2010); for the novelty queue, Corrêa and Seipp,
//! "Alternation-based novelty search" (2025).
//! Invariant: a node that is estimated is expanded at once, unless it is a dead end.
//! Cost: one estimate of each kind for an expansion, however many successors it has.

use super::alternation::Alternation;
use super::lookahead::Lookahead;
use super::novelty::Novelty;
use super::observer::{NodeId, Observer, Queueing, Remark, Role, tell};
use super::portfolio::Prepared;
use super::priorities::{Estimates, Types};
use super::space::{Child, Space, UNESTIMATED};
use super::turn::{Terms, Verdict};
use crate::budget::{Budget, Resumable};
use crate::cost::{self, Cost, INFINITE};
use crate::heuristics::{HastyGoals, LandmarkCount, Query, Steps};
use crate::task::OperatorId;

#[derive(Clone, Copy, Debug)]
enum Stage {
    Generating,
    Relaxing(Child),
    Counting(NodeId),
    Comparing(NodeId),
    Listing(NodeId),
    /// Looking for the next step of a walk, from a node or from what is not one yet.
    Walking(Result<NodeId, Child>),
    Stepping,
    Resting,
    Choosing,
}

#[derive(Clone, Debug)]
pub(super) struct Lazy {
    ff: Steps,
    landmarks: LandmarkCount,
    hasty_goals: HastyGoals,
    novelty: Novelty,
    frontier: Alternation,
    lookahead: Option<Box<Lookahead>>,
    types: Option<Types>,
    /// In hundredths, for weighted A*.
    weight: Option<u32>,
    stage: Stage,
    /// Of the newest state, and the lowest of each so far.
    latest: Estimates,
    lowest: Estimates,
    /// The FF estimate of the state from which a walk led to the newest, if one did.
    walked_from: Cost,
}

impl Lazy {
    pub fn new(query: Query, budget: &mut Budget) -> Resumable<Self> {
        let ff = Steps::new(None, query, budget)?;
        Ok(Self::with(ff, LandmarkCount::new(query, budget)?, query))
    }

    pub fn in_role(role: Role, prepared: &Prepared, budget: &mut Budget) -> Resumable<Self> {
        let (query, landmarks) = (prepared.start.query(), prepared.landmarks.clone());
        budget.reserve(query.task.literal_count(), 12)?;
        let ff = Steps::new(prepared.graph.clone(), query, budget)?;
        let mut search = Self::with(ff, landmarks.expect("they are found for any plan"), query);
        match role {
            Role::Lookahead => {
                (search.lookahead, search.types) =
                    (Some(Lookahead::new(query, budget)?.into()), Some(Types::new()));
            }
            Role::Weighted(weight) => search.weight = Some(weight),
            Role::Greedy | Role::Width | Role::Cheapest => {}
        }
        Ok(search)
    }

    fn with(ff: Steps, landmarks: LandmarkCount, query: Query) -> Self {
        Self {
            ff,
            landmarks,
            hasty_goals: HastyGoals::default(),
            types: None,
            novelty: Novelty::new(query.state),
            frontier: Alternation::new(),
            lookahead: None,
            weight: None,
            stage: Stage::Generating,
            latest: Estimates::WORST,
            lowest: Estimates::WORST,
            walked_from: INFINITE,
        }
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
                Stage::Generating | Stage::Stepping => match space.next_child(budget)? {
                    None => Stage::Resting,
                    Some(child @ Child { path, rival: Some(rival) })
                        if !self.takes_over(child, rival, space) =>
                    {
                        space.drop_duplicate(path, rival, observer);
                        let walks_on =
                            matches!(self.stage, Stage::Stepping) && space.path(rival).h != INFINITE;
                        if walks_on { self.walk(Ok(rival), space) } else { Stage::Resting }
                    }
                    Some(child) if space.is_goal(budget) => {
                        return space.keep(child, budget, observer).map(Verdict::Found);
                    }
                    Some(child) if matches!(self.stage, Stage::Stepping) => self.walk(Err(child), space),
                    Some(child) => self.estimate(child, space),
                },
                Stage::Relaxing(mut child) => {
                    self.latest.ff = self.ff.run(space.query(), budget)?;
                    child.path.h = space.task.pricing.scale.count(self.latest.ff);
                    let node = space.keep(child, budget, observer)?;
                    if self.latest.ff == INFINITE {
                        self.frontier.add_node(Default::default(), budget)?;
                        Stage::Resting
                    } else {
                        Stage::Counting(node)
                    }
                }
                Stage::Counting(node) => {
                    self.latest.landmarks = self.landmarks.run(space.query(), budget)?;
                    self.latest.landmarks += self.hasty_goals.steps(space.query(), budget);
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
                    self.list(node, space, terms, budget, observer)?;
                    match &mut self.lookahead {
                        // A walk that has led uphill is not taken further.
                        Some(lookahead) if self.latest.ff < self.walked_from => {
                            lookahead.begin();
                            self.walked_from = self.latest.ff;
                            self.walk(Ok(node), space)
                        }
                        _ => Stage::Resting,
                    }
                }
                Stage::Walking(from) => self.step(from, space, budget, observer)?,
                Stage::Resting if budget.meter.spent() < terms.until => Stage::Choosing,
                Stage::Resting => return Ok(Verdict::Resting),
                Stage::Choosing => {
                    let Some((parent, operator, queue)) = self.frontier.take(budget)? else {
                        return Ok(Verdict::Exhausted);
                    };
                    observer.queue(Queueing::Taken(parent, operator, queue));
                    space.follow(parent, operator, budget);
                    self.walked_from = INFINITE;
                    Stage::Generating
                }
            };
        }
    }

    /// Whether a child is kept although its state is known.
    #[inline]
    fn takes_over(&self, child: Child, rival: NodeId, space: &Space) -> bool {
        let known = space.path(rival);
        known.h == UNESTIMATED || (self.weight.is_some() && child.path.g < known.g && known.h != INFINITE)
    }

    fn estimate(&mut self, child: Child, space: &Space) -> Stage {
        self.ff.start(space.query());
        self.landmarks.start(space.lineage(child));
        Stage::Relaxing(child)
    }

    fn list(
        &mut self,
        node: NodeId,
        space: &mut Space,
        terms: Terms,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable {
        let g = space.path(node).g;
        while let Some(operator) = space.next_operator(budget)? {
            if cost::add(g, space.task.operators.costs[operator.index()]) >= terms.bound() {
                continue;
            }
            let is_preferred = self.ff.prefers(operator, space.query(), budget)
                || self.landmarks.prefers(operator, &space.task, budget);
            self.frontier.add_operator(operator, is_preferred, budget)?;
            observer.queue(Queueing::Waits(operator, is_preferred));
            if is_preferred && follows_on(operator, node, space) {
                self.frontier.promote();
            }
        }
        let mut priorities = match self.weight.zip(terms.incumbent) {
            Some((weight, incumbent)) => self.latest.weighted(g, self.ff.price(), weight, incumbent),
            None => self.latest.greedy(),
        };
        if let Some(types) = &mut self.types {
            types.rank(node, [g, self.latest.ff], &mut priorities, budget)?;
        }
        self.frontier.add_node(priorities, budget)?;
        observer.queue(Queueing::Listed);
        Ok(())
    }

    fn walk(&mut self, from: Result<NodeId, Child>, space: &Space) -> Stage {
        self.lookahead.iter_mut().for_each(|lookahead| lookahead.start(space.query()));
        Stage::Walking(from)
    }

    /// Only the last state of a walk is estimated.
    #[inline(never)]
    fn step(
        &mut self,
        from: Result<NodeId, Child>,
        space: &mut Space,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Stage> {
        let (Some(lookahead), Steps::Factored(ff)) = (&mut self.lookahead, &self.ff) else {
            return Ok(Stage::Resting);
        };
        let (node, operator) = match (from, lookahead.run(ff, space.query(), budget)?) {
            (Ok(_), None) => return Ok(Stage::Resting),
            (Err(child), None) => return Ok(self.estimate(child, space)),
            (Ok(node), Some(operator)) => (node, operator),
            (Err(Child { path, rival: Some(rival) }), Some(operator)) => {
                space.drop_duplicate(path, rival, observer);
                (rival, operator)
            }
            (Err(mut child), Some(operator)) => {
                let effects = space.task.operators.effects(child.path.operator);
                self.landmarks.pass(space.lineage(child), effects, budget)?;
                self.frontier.add_node(Default::default(), budget)?;
                child.path.h = UNESTIMATED;
                (space.keep(child, budget, observer)?, operator)
            }
        };
        space.follow(node, operator, budget);
        Ok(Stage::Stepping)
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
