//! The FF heuristic: the cost of one plan for the task in which actions undo nothing. It is not
//! admissible, but unlike h_add it counts an action that serves several goals only once.
//!
//! Source: Hoffmann and Nebel, "The FF planning system" (2001), with the supporters that h_add
//! chooses, as in Keyder and Geffner, "Heuristics for planning with action costs revisited" (2008).
//! Invariant: every precondition of a chosen operator holds, has its supporter chosen, or is needed.
//! Cost: that of h_add, plus the size of the relaxed plan.

use super::Query;
use super::exploration::{Combine, Exploration, Extent};
use crate::budget::{Budget, Resumable};
use crate::cost::{self, Cost, INFINITE};
use crate::task::{Literal, Task};

#[derive(Clone, Debug)]
pub(crate) struct Ff {
    exploration: Exploration,
    is_explored: bool,
    needed: Vec<Literal>,
    /// For each operator, the last evaluation that chose it. Numbering them saves clearing.
    chosen_in: Vec<u32>,
    evaluation: u32,
    total: Cost,
}

impl Ff {
    pub(super) fn bytes(task: &Task) -> u64 {
        Exploration::bytes(task) + 4 * task.operators.len() as u64
    }

    pub(super) fn new(query: Query) -> Self {
        Self {
            exploration: Exploration::new(query, Combine::Sum, Extent::UntilGoal),
            is_explored: false,
            needed: Vec::new(),
            chosen_in: vec![0; query.task.operators.len()],
            evaluation: 0,
            total: 0,
        }
    }

    pub(super) fn start(&mut self, task: &Task) {
        self.exploration.start(task);
        self.is_explored = false;
        self.evaluation += 1;
        self.total = 0;
    }

    pub(super) fn run(&mut self, query: Query, budget: &mut Budget) -> Resumable<Cost> {
        let operators = &query.task.operators;
        if !self.is_explored {
            if self.exploration.run(query, &operators.costs, budget)? == INFINITE {
                return Ok(INFINITE);
            }
            self.is_explored = true;
            self.needed.extend(&query.goal.literals);
        }
        while let Some(literal) = budget.pop(&mut self.needed)? {
            if query.state.satisfies(&[literal]) {
                continue;
            }
            let supporter = self.exploration.supporters[literal.index()];
            if std::mem::replace(&mut self.chosen_in[supporter.index()], self.evaluation) != self.evaluation {
                self.total = cost::add(self.total, operators.costs[supporter.index()]);
                self.needed.extend(operators.preconditions(supporter));
            }
        }
        Ok(self.total)
    }
}
