//! h_max or h_add as a whole: the prices for a state, then the exploration.

use super::Query;
use super::exploration::{Combine, Exploration, Extent};
use super::repetitions::Repetitions;
use crate::budget::{Budget, Resumable};
use crate::cost::Cost;
use crate::task::Task;

#[derive(Clone, Debug)]
pub(crate) struct Subgoaling {
    combine: Combine,
    pub(super) repetitions: Repetitions,
    pub(super) exploration: Exploration,
}

impl Subgoaling {
    pub(super) fn bytes(task: &Task) -> u64 {
        Exploration::bytes(task) + Repetitions::bytes(task)
    }

    pub(super) fn new(query: Query, combine: Combine) -> Self {
        let exploration = Exploration::new(query, combine, Extent::UntilGoal);
        Self { combine, repetitions: Repetitions::new(query.task), exploration }
    }

    pub(super) fn start(&mut self, task: &Task) {
        self.repetitions.start(task, self.combine);
        self.exploration.start(task);
    }

    pub(super) fn run(&mut self, query: Query, budget: &mut Budget) -> Resumable<Cost> {
        let prices = self.repetitions.run(query, budget)?;
        self.exploration.run(query, prices, budget)
    }
}
