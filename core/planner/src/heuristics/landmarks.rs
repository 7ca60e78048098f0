//! The landmarks of a task: literals that hold at some point of every plan from the start. They are those in
//! the labels of the goal. Each has its *needs*: what must hold just before it first becomes true.
//!
//! Source: Hoffmann, Porteous and Sebastia, "Ordered landmarks in planning" (2004), where the needs are the
//! greedy-necessary orderings.
//! Cost: that of the labels, and a pass over the achievers of each landmark.

use super::Query;
use super::labels::Labels;
use crate::budget::{Budget, Resumable};
use crate::store::Rows;
use crate::task::{Literal, OperatorId, Task};
use std::ops::Range;

#[derive(Clone, Debug)]
pub(super) struct Landmarks {
    /// The goal's literals come first.
    pub literals: Vec<Literal>,
    /// For each landmark.
    pub needs: Rows<Literal>,
    labels: Labels,
    is_landmark: Vec<bool>,
    unlisted_goals: Range<usize>,
    unread_goals: Range<usize>,
    unordered: Range<usize>,
    /// The achievers left of the landmark being ordered, and the preconditions that those so far share.
    achievers: Range<usize>,
    shared: Vec<Literal>,
    has_achiever: bool,
}

impl Landmarks {
    pub fn bytes(task: &Task) -> u64 {
        Labels::bytes(task) + (1 + 4) * task.literal_count() as u64
    }

    pub fn new(query: Query) -> Self {
        Self {
            literals: Vec::new(),
            needs: Rows::default(),
            labels: Labels::new(query),
            is_landmark: vec![false; query.task.literal_count()],
            unlisted_goals: 0..query.goal.literals.len(),
            unread_goals: 0..query.goal.literals.len(),
            unordered: 0..0,
            achievers: 0..0,
            shared: Vec::new(),
            has_achiever: false,
        }
    }

    /// The query's state is the start.
    pub fn find(&mut self, query: Query, budget: &mut Budget) -> Resumable {
        let Query { task, state, goal } = query;
        self.labels.run(query, budget)?;
        while let Some(goals) = budget.chunk(&mut self.unlisted_goals)? {
            goal.literals[goals.clone()].iter().for_each(|literal| self.is_landmark[literal.index()] = true);
            self.literals.extend(&goal.literals[goals]);
        }
        while let Some(index) = budget.next(&mut self.unread_goals)? {
            let label = self.labels.of(goal.literals[index]);
            budget.charge_words(label.len());
            for &literal in label {
                if !std::mem::replace(&mut self.is_landmark[literal.index()], true) {
                    self.literals.push(literal);
                }
            }
            self.unordered = 0..self.literals.len();
        }
        loop {
            if self.needs.len() < self.unordered.start {
                while let Some(place) = budget.next(&mut self.achievers)? {
                    self.share(task, task.achievers.at(place..place + 1)[0], budget);
                }
                self.shared.retain(|literal| self.is_landmark[literal.index()]);
                self.needs.push(&self.shared, budget)?;
            }
            let Some(index) = budget.next(&mut self.unordered)? else { return Ok(()) };
            self.shared.clear();
            self.has_achiever = false;
            if !state.satisfies(&[self.literals[index]]) {
                self.achievers = task.achievers.places(self.literals[index].index());
            }
        }
    }

    pub fn forget_labels(&mut self) {
        self.labels = Labels::default();
    }

    /// Keeps only the operator's preconditions, if it can be the first to achieve the landmark.
    fn share(&mut self, task: &Task, operator: OperatorId, budget: &mut Budget) {
        let (landmark, preconditions) =
            (self.literals[self.needs.len()], task.operators.preconditions(operator));
        for &precondition in preconditions {
            let label = self.labels.of(precondition);
            budget.charge(1 + label.len() / 16);
            if label.is_empty() || label.contains(&landmark) {
                return;
            }
        }
        if std::mem::replace(&mut self.has_achiever, true) {
            self.shared.retain(|literal| preconditions.binary_search(literal).is_ok());
        } else {
            self.shared.extend(preconditions);
        }
    }
}
