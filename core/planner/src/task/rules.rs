//! Works out the facts that follow from the rest of a state: comparisons, then the heads of rules. The
//! rules are those of derived predicates, and those that grounding makes for disjunctions.
//!
//! Source: Thiébaux, Hoffmann and Nebel, "In defense of PDDL axioms" (2005).
//! Invariant: a rule denies only facts of lower strata, and those are final when its own is begun.
//! Cost: a pass over the rules for each stratum, and a test of each rule that reads a fact proved.

use super::{Literal, OperatorId, State, Task};
use crate::budget::{Budget, Resumable};
use planarium_pddl::model::PredicateId;
use std::ops::Range;

/// The rules themselves are relaxed operators, each with its head as its one add.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rules {
    pub predicates: Vec<PredicateId>,
    /// The facts from this one on follow from the rest of a state.
    pub first_fact: usize,
    /// The relaxed operator of the first rule.
    pub first: usize,
    /// For each rule.
    pub strata: Vec<u32>,
    pub stratum_count: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Derivation {
    tests: Range<usize>,
    strata: Range<usize>,
    stratum: u32,
    untried: Range<usize>,
    proved: Vec<Literal>,
    readers: Range<usize>,
    stack: Vec<f64>,
}

impl Derivation {
    #[inline]
    pub fn start(&mut self, task: &Task, state: &mut State) {
        state.clear_facts_from(task.rules.first_fact);
        self.tests = 0..task.numbers.tests.len();
        self.strata = 0..task.rules.stratum_count;
    }

    /// Costs nothing if the task has no tests and no rules.
    #[inline]
    pub fn run(&mut self, task: &Task, state: &mut State, budget: &mut Budget) -> Resumable {
        let Task { numbers, rules, .. } = task;
        while let Some(tests) = budget.chunk(&mut self.tests)? {
            for test in &numbers.tests[tests] {
                let (left, right) = numbers.sides(test, state, &mut self.stack);
                state.make_true(if test.comparison.holds(left, right) {
                    test.fact
                } else {
                    test.fact.negated()
                });
            }
        }
        loop {
            if let Some(chunk) = budget.chunk(&mut self.untried)? {
                chunk.for_each(|rule| self.try_rule(task, OperatorId::new(rules.first + rule), state));
            } else if let Some(places) = budget.chunk(&mut self.readers)? {
                task.consumers.at(places).iter().for_each(|&reader| self.try_rule(task, reader, state));
            } else if let Some(fact) = budget.pop(&mut self.proved)? {
                self.readers = task.consumers.places(fact.index());
            } else if let Some(stratum) = budget.next(&mut self.strata)? {
                (self.stratum, self.untried) = (stratum as u32, 0..rules.strata.len());
            } else {
                return Ok(());
            }
        }
    }

    /// Does nothing unless the operator is a rule of the current stratum.
    #[inline]
    fn try_rule(&mut self, task: &Task, rule: OperatorId, state: &mut State) {
        if task.rules.strata.get(rule.index().wrapping_sub(task.rules.first)) == Some(&self.stratum) {
            let head = task.operators.adds(rule);
            if !state.satisfies(head) && state.satisfies(task.operators.preconditions(rule)) {
                state.make_true(head[0]);
                self.proved.push(head[0]);
            }
        }
    }
}
