//! Best-first width search, which needs an estimate for only a few of its states.
//!
//! A state is judged by the goals that it has left, and by how many purposes of a relaxed plan its path has
//! achieved. That plan is made anew only where a goal has been gained. A successor is kept only if it is
//! [novel](super::novelty) among the states with the same two counts. So the search is fast, but may miss every plan.
//!
//! Source: Lipovetzky and Geffner, "A polynomial planning algorithm that beats LAMA and FF" (2017).
//! Cost: at most a node for each pair of facts and pair of counts.

use super::novelty::Novelty;
use super::observer::{NodeId, Observer};
use super::space::{Path, Space};
use super::turn::{Terms, Verdict};
use crate::budget::{Budget, Resumable};
use crate::cost::INFINITE;
use crate::factoring::RelaxedGraph;
use crate::heuristics::{FactoredFf, HastyGoals, Query};
use crate::store::{Arena, Rows};
use crate::task::{Literal, OperatorId};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

const MOST_WORDS_FOR_PAIRS: usize = 256;

/// Purposes beyond this many share bits.
const BITS: usize = 256;

/// What the path to a node has done.
#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    goals_left: u32,
    /// The row of its relaxed plan. `None` until it has one of its own.
    plan: Option<u32>,
    achieved: [u64; BITS / 64],
}

impl Progress {
    fn counts(self) -> u32 {
        self.goals_left << 9 | self.achieved_count()
    }

    fn achieved_count(self) -> u32 {
        self.achieved.iter().map(|word| word.count_ones()).sum()
    }
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Generating,
    Comparing(Path, Progress),
    Resting,
    Choosing,
    Relaxing(NodeId),
}

#[derive(Clone, Debug)]
pub(super) struct Width {
    ff: FactoredFf,
    hasty_goals: HastyGoals,
    novelty: Novelty,
    /// The purposes of each relaxed plan.
    plans: Rows<Literal>,
    /// For each literal, the last plan to be marked that has it, and its bit there.
    marks: Vec<(u32, u8)>,
    /// For each node, and for the one being expanded.
    progress: Arena<Progress>,
    parent: Progress,
    /// By novelty, then goals left, then the most purposes achieved.
    frontier: BinaryHeap<Reverse<([u32; 3], NodeId)>>,
    stage: Stage,
}

impl Width {
    pub fn new(graph: Arc<RelaxedGraph>, query: Query, budget: &mut Budget) -> Resumable<Self> {
        budget.reserve(query.task.literal_count(), 8)?;
        Ok(Self {
            ff: FactoredFf::new(graph, query, budget)?,
            hasty_goals: HastyGoals::default(),
            novelty: Novelty::with_pairs_up_to(MOST_WORDS_FOR_PAIRS, query.state),
            plans: Rows::default(),
            marks: vec![(u32::MAX, 0); query.task.literal_count()],
            progress: Arena::new(1),
            parent: Progress { goals_left: u32::MAX, ..Progress::default() },
            frontier: BinaryHeap::new(),
            stage: Stage::Generating,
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
                Stage::Generating => match space.next_result(budget)? {
                    Some(path) => Stage::Comparing(path, self.judge(path, space, budget)),
                    None => Stage::Resting,
                },
                Stage::Comparing(path, progress) => {
                    let novelty = self.novelty.run(space.query().state, budget)?;
                    if novelty < 3 || progress.goals_left == 0 {
                        match self.add(path, progress, novelty, space, budget, observer)? {
                            Some(goal) if progress.goals_left == 0 => {
                                space.abandon_expansion();
                                return Ok(Verdict::Found(goal));
                            }
                            _ => {}
                        }
                    }
                    Stage::Generating
                }
                Stage::Resting if budget.meter.spent() < terms.until => Stage::Choosing,
                Stage::Resting => return Ok(Verdict::Resting),
                Stage::Choosing => {
                    budget.begin_piece()?;
                    let Some(Reverse((_, node))) = self.frontier.pop() else { return Ok(Verdict::Stuck) };
                    space.visit(node, budget);
                    self.parent = self.progress.get(node.index())[0];
                    if self.parent.plan.is_some() {
                        self.expand(node, space, budget, observer)
                    } else {
                        self.ff.start(space.query());
                        Stage::Relaxing(node)
                    }
                }
                Stage::Relaxing(_) if self.ff.run(space.query(), budget)? == INFINITE => Stage::Resting,
                Stage::Relaxing(node) => {
                    self.parent.plan = Some(self.plans.len() as u32);
                    self.plans.push(self.ff.purposes(), budget)?;
                    self.expand(node, space, budget, observer)
                }
            };
        }
    }

    fn expand(
        &mut self,
        node: NodeId,
        space: &mut Space,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Stage {
        let plan = self.parent.plan.unwrap_or_default();
        let purposes = self.plans.row(plan as usize);
        budget.charge(purposes.len() / 4);
        purposes
            .iter()
            .enumerate()
            .for_each(|(place, each)| self.marks[each.index()] = (plan, (place % BITS) as u8));
        space.expand(node, observer);
        Stage::Generating
    }

    /// Of the newest successor, whose novelty it starts on.
    fn judge(&mut self, path: Path, space: &Space, budget: &mut Budget) -> Progress {
        let Query { task, state, goal } = space.query();
        budget.charge(goal.literals.len() / 4 + state.fact_words() / 4);
        let false_goals =
            goal.literals.iter().filter(|&&literal| !state.satisfies(&[literal])).count() as u32;
        let goals_left = false_goals + self.hasty_goals.steps(space.query(), budget) as u32;
        let mut progress = Progress { goals_left, ..self.parent };
        if goals_left < self.parent.goals_left {
            (progress.plan, progress.achieved) = Default::default();
        } else {
            let parts = task.operators.parts(path.operator).map(OperatorId::new);
            for &effect in parts.chain([path.operator]).flat_map(|each| task.operators.effects(each)) {
                let (plan, bit) = self.marks[effect.index()];
                if Some(plan) == progress.plan && state.satisfies(&[effect]) {
                    progress.achieved[usize::from(bit) / 64] |= 1 << (bit % 64);
                }
            }
        }
        if progress.counts() == self.parent.counts() {
            self.novelty.start_after(space.parent_state(), state, progress.counts());
        } else {
            self.novelty.start(state, progress.counts());
        }
        progress
    }

    /// `None` if the state has a node already.
    fn add(
        &mut self,
        path: Path,
        progress: Progress,
        novelty: u32,
        space: &mut Space,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Option<NodeId>> {
        let mut child = space.admit(path, budget)?;
        if let Some(rival) = child.rival {
            space.drop_duplicate(child.path, rival, observer);
            return Ok(None);
        }
        budget.reserve(1, 48 + 16)?;
        budget.charge(8);
        child.path.h = space.task.pricing.scale.count(progress.goals_left.into());
        let node = space.keep(child, budget, observer)?;
        self.progress.push()[0] = progress;
        let key = [novelty, progress.goals_left, !progress.achieved_count()];
        self.frontier.push(Reverse((key, node)));
        Ok(Some(node))
    }
}
