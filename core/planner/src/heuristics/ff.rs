//! The FF heuristic: the cost of one plan for the task in which actions undo nothing. It is not
//! admissible, but unlike h_add it counts an action that serves several goals only once. An action that is
//! chosen for several of its parts is paid for as often as the most repeated of them needs.
//!
//! Source: Hoffmann and Nebel, "The FF planning system" (2001), with the supporters that h_add
//! chooses, as in Keyder and Geffner, "Heuristics for planning with action costs revisited" (2008).
//! Invariant: every precondition of a chosen operator holds, has its supporter chosen, or is needed.
//! Cost: that of h_add, plus the size of the relaxed plan.

use super::Query;
use super::exploration::Combine;
use super::subgoaling::Subgoaling;
use crate::budget::{Budget, Resumable};
use crate::cost::{self, Cost, INFINITE};
use crate::task::{Literal, OperatorId, Task};

#[derive(Clone, Debug)]
pub(crate) struct Ff {
    additive: Subgoaling,
    is_explored: bool,
    needed: Vec<Literal>,
    /// For each operator, the last evaluation that chose it. Numbering them saves clearing.
    chosen_in: Vec<u32>,
    /// For each operator, the last evaluation that paid for it, and how much. Empty if none has parts.
    paid: Vec<(u32, Cost)>,
    evaluation: u32,
    total: Cost,
}

impl Ff {
    pub(super) fn bytes(task: &Task) -> u64 {
        let each = if task.operators.has_parts() { 4 + 16 } else { 4 };
        Subgoaling::bytes(task) + each * task.operators.relaxed_len() as u64
    }

    pub(super) fn new(query: Query) -> Self {
        let operators = &query.task.operators;
        Self {
            additive: Subgoaling::new(query, Combine::Sum),
            is_explored: false,
            needed: Vec::new(),
            chosen_in: vec![0; operators.relaxed_len()],
            paid: vec![(0, 0); if operators.has_parts() { operators.len() } else { 0 }],
            evaluation: 0,
            total: 0,
        }
    }

    /// With every action at a cost of 1.
    pub fn counting_steps(query: Query, budget: &mut Budget) -> Resumable<Self> {
        budget.reserve(1, Self::bytes(query.task) + 8 * query.task.operators.relaxed_len() as u64)?;
        let mut ff = Self::new(query);
        ff.additive.repetitions.count_steps(query.task);
        Ok(ff)
    }

    /// Whether the last relaxed plan has the operator, or a part of it whose condition holds.
    pub fn prefers(
        &self,
        operator: OperatorId,
        Query { task, state, .. }: Query,
        budget: &mut Budget,
    ) -> bool {
        let (mut parts, is_chosen) =
            (task.operators.parts(operator), |each: usize| self.chosen_in[each] == self.evaluation);
        budget.charge_words(parts.len());
        is_chosen(operator.index())
            || parts.any(|part| {
                is_chosen(part) && state.satisfies(task.operators.preconditions(OperatorId::new(part)))
            })
    }

    /// The relaxed operators of the last plan, and the exploration that chose them.
    pub(super) fn plan(&self) -> (impl Iterator<Item = OperatorId>, &Subgoaling) {
        let chosen = (0..self.chosen_in.len()).filter(|&each| self.chosen_in[each] == self.evaluation);
        (chosen.map(OperatorId::new), &self.additive)
    }

    pub fn start(&mut self, task: &Task) {
        self.additive.start(task);
        self.is_explored = false;
        self.evaluation += 1;
        self.total = 0;
    }

    pub fn run(&mut self, query: Query, budget: &mut Budget) -> Resumable<Cost> {
        let operators = &query.task.operators;
        if !self.is_explored {
            if self.additive.run(query, budget)? == INFINITE {
                return Ok(INFINITE);
            }
            self.is_explored = true;
            self.needed.extend(&query.goal.literals);
        }
        let prices = self.additive.repetitions.run(query, budget)?;
        while let Some(literal) = budget.pop(&mut self.needed)? {
            if query.state.satisfies(&[literal]) {
                continue;
            }
            let supporter = self.additive.exploration.supporters[literal.index()];
            if std::mem::replace(&mut self.chosen_in[supporter.index()], self.evaluation) != self.evaluation {
                let mut price = prices[supporter.index()];
                if let Some(paid) = self.paid.get_mut(operators.owner(supporter).index()) {
                    let before = if paid.0 == self.evaluation { paid.1 } else { 0 };
                    *paid = (self.evaluation, price.max(before));
                    price = price.saturating_sub(before);
                }
                self.total = cost::add(self.total, price);
                self.needed.extend(operators.preconditions(supporter));
            }
        }
        Ok(self.total)
    }
}
