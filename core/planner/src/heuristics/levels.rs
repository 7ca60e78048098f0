//! The planning graph's heuristics. A literal's *level cost* is the first level that has it. Max level
//! is the highest among the goals, level sum their sum, and set level the first level that has them all
//! with no two mutex. The graph is serial, so that a level is one action, and is priced as the cheapest.
//!
//! Source: Nguyen and Kambhampati (2000); Russell and Norvig, "Artificial Intelligence: A Modern
//! Approach", 3rd edition, section 10.3.1.
//! Invariant: max level is at most set level, which is at most the real cost. Level sum may be more.
//! Cost: a planning graph for each state, as far as the level that settles the estimate.

use super::Query;
use crate::Heuristic;
use crate::budget::{Budget, Resumable};
use crate::cost::{self, Cost, INFINITE};
use crate::graphplan::{ABSENT, Graph};
use crate::task::{Literal, Task};

#[derive(Clone, Debug)]
pub(crate) struct Levels {
    heuristic: Heuristic,
    pub(super) graph: Graph,
}

impl Levels {
    pub(super) fn new(heuristic: Heuristic, task: &Task, budget: &mut Budget) -> Resumable<Self> {
        Ok(Self { heuristic, graph: Graph::new(task, true, budget)? })
    }

    pub(super) fn run(&mut self, query: Query, budget: &mut Budget) -> Resumable<Cost> {
        loop {
            self.graph.grow(query.task, query.state, budget)?;
            let estimate = self.read(&query.goal.literals, query.task, budget);
            if estimate != INFINITE || self.graph.has_levelled_off() {
                return Ok(estimate);
            }
        }
    }

    /// From the graph as far as it has grown.
    pub(super) fn read(&self, goal: &[Literal], task: &Task, budget: &mut Budget) -> Cost {
        let level_costs = goal.iter().map(|&literal| self.graph.level(literal));
        let highest = match self.heuristic {
            Heuristic::SetLevel => self.graph.set_level(goal, budget),
            _ => level_costs.clone().max().unwrap_or(0),
        };
        let levels: Cost = match self.heuristic {
            _ if highest == ABSENT => return INFINITE,
            Heuristic::LevelSum => level_costs.map(Cost::from).sum(),
            _ => highest.into(),
        };
        cost::add(0, levels.saturating_mul(task.operators.lowest_cost.unwrap_or(0)))
    }
}
