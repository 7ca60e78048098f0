//! Finds the operators that apply in a state, and hands them out in the order of their ids.
//!
//! Each operator is filed under one of its positive preconditions, so only those filed under a true
//! fact are tested.
//! Invariant: every operator is filed once, so none is found twice.
//! Cost: a pass over the packed state, a test for each operator met, and a heap of those that pass.

use crate::budget::{Budget, Resumable};
use crate::task::{Literal, OperatorId, State, Task};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub(super) struct Successors {
    unread_words: Range<usize>,
    true_facts: Vec<Literal>,
    untested: Range<usize>,
    applicable: BinaryHeap<Reverse<OperatorId>>,
}

impl Successors {
    pub fn start(&mut self, state: &State) {
        self.unread_words = 0..state.fact_words();
        self.applicable.clear();
    }

    /// Taking an operator begins a piece of work.
    pub fn next(&mut self, task: &Task, state: &State, budget: &mut Budget) -> Resumable<Option<OperatorId>> {
        loop {
            if let Some(places) = budget.chunk(&mut self.untested)? {
                for &operator in task.watchers.at(places) {
                    if state.satisfies(task.operators.preconditions(operator)) {
                        self.applicable.push(Reverse(operator));
                    }
                }
            } else if let Some(fact) = budget.pop(&mut self.true_facts)? {
                self.untested = task.watchers.places(fact.index());
            } else if let Some(word) = budget.next(&mut self.unread_words)? {
                self.true_facts.extend(state.facts_in_word(word));
            } else {
                break;
            }
        }
        while let Some(&Reverse(operator)) = self.applicable.peek() {
            budget.begin_piece()?;
            self.applicable.pop();
            if !task.findings.as_ref().is_some_and(|findings| findings.forbid(operator, state, task, budget))
            {
                return Ok(Some(operator));
            }
        }
        Ok(None)
    }
}
