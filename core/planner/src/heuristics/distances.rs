//! Estimates for backward search: the cost from the start to a subgoal. The start never changes, so the
//! cost of each literal and the mutex pairs are worked out once.
//!
//! Source: Bonet and Geffner, "Planning as heuristic search" (2001), section 6, on HSPr. The mutexes
//! are those of a serial planning graph that has levelled off.
//! Invariant: no reachable state satisfies a subgoal whose estimate is infinite.
//! Cost: that graph and one h_add, then the square of its size for each subgoal.

use super::exploration::{Combine, Exploration, Extent};
use super::levels::Levels;
use super::{Query, goal_count};
use crate::Heuristic;
use crate::budget::{Budget, Resumable};
use crate::cost::{self, Cost, INFINITE};
use crate::graphplan::ABSENT;
use crate::task::Literal;

#[derive(Clone, Debug)]
pub(crate) struct Distances {
    heuristic: Heuristic,
    levels: Levels,
    exploration: Exploration,
}

impl Distances {
    pub fn new(heuristic: Heuristic, query: Query, budget: &mut Budget) -> Resumable<Self> {
        budget.reserve(1, Exploration::bytes(query.task))?;
        let combine = if heuristic == Heuristic::Add { Combine::Sum } else { Combine::Max };
        let mut exploration = Exploration::new(query, combine, Extent::Everything);
        exploration.start(query.task);
        Ok(Self { heuristic, levels: Levels::new(heuristic, query.task, budget)?, exploration })
    }

    /// Makes the tables. Call it until it answers, before any estimate.
    pub fn measure(&mut self, query: Query, budget: &mut Budget) -> Resumable {
        while !self.levels.graph.has_levelled_off() {
            self.levels.graph.grow(query.task, query.state, budget)?;
        }
        self.exploration.run(query, &query.task.operators.costs, budget).map(drop)
    }

    pub fn estimate(&self, subgoal: &[Literal], query: Query, budget: &mut Budget) -> Cost {
        if self.levels.graph.set_level(subgoal, budget) == ABSENT {
            return INFINITE;
        }
        let costs = subgoal.iter().map(|literal| self.exploration.costs[literal.index()]);
        match self.heuristic {
            Heuristic::Blind => 0,
            Heuristic::GoalCount => goal_count::estimate(subgoal, query, budget),
            Heuristic::Add => costs.fold(0, cost::add),
            Heuristic::LevelSum | Heuristic::MaxLevel | Heuristic::SetLevel => {
                self.levels.read(subgoal, query.task, budget)
            }
            Heuristic::Max | Heuristic::Ff | Heuristic::LmCut | Heuristic::LandmarkCount => {
                costs.max().unwrap_or(0)
            }
        }
    }
}
