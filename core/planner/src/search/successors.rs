//! Finds the operators that apply in a state, and hands them out in the order of their ids.
//!
//! Each operator is filed under one of its positive preconditions, so only those filed under a true
//! fact are tested.
//! Invariant: every operator is filed once, so none is found twice.
//! Cost: a pass over the packed state, and a test for each operator met.

use crate::budget::{Budget, Resumable};
use crate::store::IdQueue;
use crate::task::{Literal, OperatorId, State, Task};
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub(super) struct Successors {
    unread_words: Range<usize>,
    true_facts: Vec<Literal>,
    untested: Range<usize>,
    applicable: IdQueue,
}

impl Successors {
    pub fn start(&mut self, state: &State) {
        self.unread_words = 0..state.fact_words();
        while self.applicable.pop().is_some() {}
    }

    /// Taking an operator begins a piece of work.
    pub fn next(&mut self, task: &Task, state: &State, budget: &mut Budget) -> Resumable<Option<OperatorId>> {
        loop {
            if let Some(places) = budget.chunk(&mut self.untested)? {
                for &operator in task.watchers.at(places) {
                    if state.satisfies(task.operators.preconditions(operator)) {
                        self.applicable.push(operator.index());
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
        while !self.applicable.is_empty() {
            budget.begin_piece()?;
            let Some(operator) = self.applicable.pop().map(OperatorId::new) else { break };
            if !task.findings.as_ref().is_some_and(|findings| findings.forbid(operator, state, task, budget))
            {
                return Ok(Some(operator));
            }
        }
        Ok(None)
    }
}
