//! Forward search from a state to a goal, in slices.

mod astar;
mod best_first;
mod breadth_first;
mod greedy;
mod observer;
mod space;
mod strategy;
mod successors;

pub use observer::{Event, Node, NodeId, Observer};
pub use strategy::{Algorithm, Heuristic, Strategy};

use crate::budget::{Budget, Resumable, Stop};
use crate::heuristics::Evaluator;
use crate::task::{Goal, State, Task};
use best_first::{BestFirst, Priority};
use breadth_first::BreadthFirst;
use planarium_base::{Limit, Outcome, Progress};
use planarium_pddl::model::Step;
use space::Space;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub steps: Vec<Step>,
    /// The final value of the metric, or without one the number of steps.
    pub cost: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub expanded: u64,
    /// The start and every successor, duplicates included.
    pub generated: u64,
    /// Work units.
    pub spent: u64,
}

#[derive(Clone, Debug)]
enum Phase {
    Starting,
    BreadthFirst(BreadthFirst),
    BestFirst(Box<BestFirst>),
    /// Walking back from the goal: the node reached, and the steps after it, last first.
    Tracing(NodeId, Plan),
    Done(Outcome<Plan>),
}

#[derive(Clone, Debug)]
pub struct Search {
    strategy: Strategy,
    space: Space,
    phase: Phase,
    budget: Budget,
}

impl Search {
    /// The state and the goal must have been made by this task.
    pub fn new(task: Arc<Task>, start: State, goal: Goal, strategy: Strategy) -> Self {
        let space = Space::new(task, start, goal, strategy.algorithm.uses_heuristic());
        Self { strategy, space, phase: Phase::Starting, budget: Budget::new(strategy.memory_limit) }
    }

    /// Works for about this many units. Once done, it gives the same answer again.
    pub fn step(&mut self, units: u64, observer: &mut impl Observer) -> Progress<Outcome<Plan>> {
        self.budget.meter.grant(units);
        loop {
            if let Phase::Done(outcome) = &self.phase {
                return Progress::Done(outcome.clone());
            }
            self.phase = match self.finish_phase(observer) {
                Ok(next) => next,
                Err(Stop::Paused) => return Progress::Working,
                Err(Stop::OutOfMemory) => Phase::Done(Outcome::GaveUp(Limit::Memory)),
            };
        }
    }

    pub fn statistics(&self) -> Statistics {
        let Space { expanded, generated, .. } = self.space;
        Statistics { expanded, generated, spent: self.budget.meter.spent() }
    }

    fn finish_phase(&mut self, observer: &mut impl Observer) -> Resumable<Phase> {
        let Self { space, budget, phase, .. } = self;
        let found = match phase {
            Phase::Starting => return self.start(),
            Phase::BreadthFirst(search) => search.run(space, budget, observer)?,
            Phase::BestFirst(search) => search.run(space, budget, observer)?,
            Phase::Tracing(node, plan) => {
                while let Some((parent, operator)) = space.origin(*node) {
                    budget.begin_piece()?;
                    plan.steps.push(space.task.step(operator));
                    *node = parent;
                }
                let steps = plan.steps.drain(..).rev().collect();
                return Ok(Phase::Done(Outcome::Solved(Plan { steps, cost: plan.cost })));
            }
            Phase::Done(outcome) => return Ok(Phase::Done(outcome.clone())),
        };
        let Some(node) = found else { return Ok(Phase::Done(Outcome::Unsolvable)) };
        space.report(Event::GoalReached, node, observer);
        let cost = space.metric(node, budget);
        Ok(Phase::Tracing(node, Plan { steps: Vec::new(), cost }))
    }

    fn start(&mut self) -> Resumable<Phase> {
        let (query, budget) = (self.space.query(), &mut self.budget);
        budget.begin_piece()?;
        if query.goal.is_impossible() {
            return Ok(Phase::Done(Outcome::Unsolvable));
        }
        budget.reserve(1, query.task.bytes())?;
        let priority: Priority = match self.strategy.algorithm {
            Algorithm::BreadthFirst => return Ok(Phase::BreadthFirst(BreadthFirst::default())),
            Algorithm::Greedy => greedy::priority,
            Algorithm::AStar => astar::priority,
        };
        let evaluator = Evaluator::new(self.strategy.heuristic, query, budget)?;
        Ok(Phase::BestFirst(Box::new(BestFirst::new(priority, evaluator))))
    }
}
