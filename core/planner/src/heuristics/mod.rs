//! Estimates of the cost from a state to the goal. Each keeps its arrays from one state to the next,
//! and can pause in the middle of a state. An infinite estimate proves that no plan starts there.

mod distances;
mod exploration;
mod factored_ff;
mod ff;
mod goal_count;
mod hasty_goals;
mod incremental_lmcut;
mod labels;
mod landmark_count;
mod landmarks;
mod levels;
mod lmcut;
mod prices;
mod reasons;
mod repetitions;
mod steps;
mod subgoaling;

pub(crate) use distances::Distances;
pub(crate) use factored_ff::FactoredFf;
pub(crate) use ff::Ff;
pub(crate) use hasty_goals::HastyGoals;
pub(crate) use incremental_lmcut::{Cuts, IncrementalLmCut};
pub(crate) use landmark_count::{LandmarkCount, Lineage};
pub(crate) use reasons::{goal_costs, relaxed_plan};
pub(crate) use steps::Steps;

use crate::Heuristic;
use crate::budget::{Budget, Resumable};
use crate::cost::{Cost, INFINITE};
use crate::task::{Goal, Literal, State, Task};
use exploration::{Combine, Exploration, Extent};
use levels::Levels;
use lmcut::LmCut;
use subgoaling::Subgoaling;

/// What is to be estimated. An evaluator serves one task and one goal.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub task: &'a Task,
    pub state: &'a State,
    pub goal: &'a Goal,
}

#[derive(Clone, Debug)]
pub(crate) enum Evaluator {
    /// 0 in a goal state, and elsewhere the cost of the cheapest operator.
    Blind,
    MaxOrAdd(Subgoaling),
    Ff(Ff),
    LmCut(LmCut),
    GoalCount,
    LandmarkCount(Box<LandmarkCount>),
    Levels(Levels),
    /// For a search that has no heuristic.
    Zero,
}

impl Evaluator {
    pub fn new(heuristic: Heuristic, query: Query, budget: &mut Budget) -> Resumable<Self> {
        let bytes = match heuristic {
            Heuristic::Blind | Heuristic::GoalCount => 0,
            // These count their own.
            Heuristic::LandmarkCount | Heuristic::LevelSum | Heuristic::MaxLevel | Heuristic::SetLevel => 0,
            Heuristic::Max | Heuristic::Add => Subgoaling::bytes(query.task),
            Heuristic::Ff => Ff::bytes(query.task),
            Heuristic::LmCut => LmCut::bytes(query.task),
        };
        budget.reserve(1, bytes)?;
        Ok(match heuristic {
            Heuristic::Blind => Self::Blind,
            Heuristic::Max => Self::MaxOrAdd(Subgoaling::new(query, Combine::Max)),
            Heuristic::Add => Self::MaxOrAdd(Subgoaling::new(query, Combine::Sum)),
            Heuristic::Ff => Self::Ff(Ff::new(query)),
            Heuristic::LmCut => Self::LmCut(LmCut::new(query)),
            Heuristic::GoalCount => Self::GoalCount,
            Heuristic::LandmarkCount => Self::LandmarkCount(Box::new(LandmarkCount::new(query, budget)?)),
            Heuristic::LevelSum | Heuristic::MaxLevel | Heuristic::SetLevel => {
                Self::Levels(Levels::new(heuristic, query.task, budget)?)
            }
        })
    }

    /// Turns to a new state.
    pub fn start(&mut self, task: &Task, lineage: Lineage) {
        match self {
            Self::Blind | Self::GoalCount | Self::Zero => {}
            Self::LandmarkCount(count) => count.start(lineage),
            Self::Levels(levels) => levels.graph.clear(),
            Self::MaxOrAdd(exploration) => exploration.start(task),
            Self::Ff(ff) => ff.start(task),
            Self::LmCut(lmcut) => lmcut.start(task),
        }
    }

    /// Call it with the same query until it answers.
    pub fn run(&mut self, query: Query, budget: &mut Budget) -> Resumable<Cost> {
        match self {
            Self::Blind => {
                budget.charge_words(query.goal.literals.len());
                let elsewhere = query.task.operators.lowest_cost.unwrap_or(INFINITE);
                Ok(if query.goal.holds_in(query.state) { 0 } else { elsewhere })
            }
            Self::MaxOrAdd(exploration) => exploration.run(query, budget),
            Self::Ff(ff) => ff.run(query, budget),
            Self::LmCut(lmcut) => lmcut.run(query, budget),
            Self::GoalCount => Ok(goal_count::estimate(&query.goal.literals, query, budget)),
            Self::LandmarkCount(count) => Ok(query.task.pricing.scale.count(count.run(query, budget)?)),
            Self::Levels(levels) => levels.run(query, budget),
            Self::Zero => Ok(0),
        }
    }
}

/// For each literal, whether its h_max is finite. Those of comparisons and rules may be missed unless wanted.
pub(crate) fn ever_reached(task: &Task, state: &State) -> Vec<bool> {
    // A negative goal has deletes explored too.
    let query = Query { task, state, goal: &Goal { literals: vec![Literal::NEVER] } };
    let mut exploration = Exploration::new(query, Combine::Max, Extent::Everything);
    exploration.start(task);
    exploration.run(query, &task.operators.costs, &mut Budget::unlimited()).expect("nothing can run out");
    exploration.costs.iter().map(|&cost| cost < INFINITE).collect()
}
