//! h_max and h_add: what each literal would cost if actions undid nothing.
//!
//! A literal that holds costs 0. Any other costs as much as its cheapest achiever, which costs its own
//! price plus the maximum (h_max) or the sum (h_add) of its preconditions. A negative literal is a
//! fact of its own, achieved by deleting. h_max is admissible; h_add is not. The operators are the
//! relaxed ones, so conditional effects, rules and comparisons need nothing more here.
//!
//! Source: Bonet and Geffner, "Planning as heuristic search" (2001), computed in Dijkstra's way.
//! Invariant: literals leave the queue in order of cost, and their cost is then final.
//! Cost: linear in the size of the task, times the logarithm of the queue.

use super::Query;
use crate::budget::{Budget, Resumable};
use crate::cost::{self, Cost, INFINITE};
use crate::task::{Literal, OperatorId, Task};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Combine {
    Max,
    Sum,
}

/// How far an exploration goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    UntilGoal,
    Everything,
}

#[derive(Clone, Debug)]
pub(crate) struct Exploration {
    combine: Combine,
    extent: Extent,
    /// Deletes are skipped if no precondition or goal is negative.
    needs_deletes: bool,
    /// For each literal.
    pub(super) costs: Vec<Cost>,
    /// For each literal that is reached but does not hold, the first operator to give it its cost.
    pub(super) supporters: Vec<OperatorId>,
    /// For each operator, how many of its preconditions have not been reached.
    unmet: Vec<u32>,
    /// For each reached operator, its costliest precondition.
    costliest: Vec<Literal>,
    queue: BinaryHeap<Reverse<(Cost, Literal)>>,
    facts_to_reset: Range<usize>,
    operators_to_reset: Range<usize>,
    /// The literal last taken from the queue, and its consumers still to visit.
    literal: Literal,
    consumers: Range<usize>,
    /// The goal literals before this one have their final cost.
    settled_goals: usize,
}

impl Exploration {
    pub(super) fn bytes(task: &Task) -> u64 {
        (12 + 16) * task.literal_count() as u64 + 8 * task.operators.relaxed_len() as u64
    }

    pub(super) fn new(Query { task, goal, .. }: Query, combine: Combine, extent: Extent) -> Self {
        Self {
            combine,
            extent,
            needs_deletes: task.operators.have_negative_preconditions
                || goal.literals.iter().any(|literal| !literal.is_positive()),
            costs: vec![0; task.literal_count()],
            supporters: vec![OperatorId(0); task.literal_count()],
            unmet: vec![0; task.operators.relaxed_len()],
            costliest: vec![Literal::ALWAYS; task.operators.relaxed_len()],
            queue: BinaryHeap::new(),
            facts_to_reset: 0..0,
            operators_to_reset: 0..0,
            literal: Literal::ALWAYS,
            consumers: 0..0,
            settled_goals: 0,
        }
    }

    pub(super) fn start(&mut self, task: &Task) {
        self.queue.clear();
        self.facts_to_reset = 0..task.facts.count();
        self.operators_to_reset = 0..task.operators.relaxed_len();
        self.settled_goals = 0;
    }

    /// The cost of the goal, with each operator at the given price.
    pub(super) fn run(&mut self, query: Query, prices: &[Cost], budget: &mut Budget) -> Resumable<Cost> {
        let Query { task, state, goal } = query;
        while let Some(facts) = budget.chunk(&mut self.facts_to_reset)? {
            for literal in facts.map(|fact| state.literal(fact)) {
                self.costs[literal.negated().index()] = INFINITE;
                self.set_cost(task, literal, 0);
            }
        }
        while let Some(operators) = budget.chunk_of_words(&mut self.operators_to_reset)? {
            self.unmet[operators.clone()].copy_from_slice(&task.operators.precondition_counts[operators]);
        }
        loop {
            while let Some(places) = budget.chunk(&mut self.consumers)? {
                for &operator in task.consumers.at(places) {
                    self.unmet[operator.index()] -= 1;
                    if self.unmet[operator.index()] == 0 {
                        self.relax(task, operator, self.literal, prices, budget);
                    }
                }
            }
            if !self.take_cheapest(query, budget)? {
                break;
            }
        }
        budget.charge_words(goal.literals.len());
        let costs = goal.literals.iter().map(|literal| self.costs[literal.index()]);
        Ok(match costs.clone().max().unwrap_or(0) {
            highest if highest == INFINITE || self.combine == Combine::Max => highest,
            _ => costs.fold(0, cost::add),
        })
    }

    /// After h_max has run to the end, notes that a reached operator has become cheaper.
    pub(super) fn lower(&mut self, task: &Task, operator: OperatorId, prices: &[Cost], budget: &mut Budget) {
        self.relax(task, operator, self.costliest[operator.index()], prices, budget);
    }

    /// Passes the lowered costs on, which is much less work than starting again.
    pub(super) fn repair(&mut self, query: Query, prices: &[Cost], budget: &mut Budget) -> Resumable {
        loop {
            while let Some(places) = budget.chunk(&mut self.consumers)? {
                for &operator in query.task.consumers.at(places) {
                    if self.costliest_precondition(operator) == Some(self.literal) {
                        self.relax(query.task, operator, self.literal, prices, budget);
                    }
                }
            }
            if !self.take_cheapest(query, budget)? {
                return Ok(());
            }
        }
    }

    /// `None` if the operator was not reached.
    #[inline]
    pub(super) fn costliest_precondition(&self, operator: OperatorId) -> Option<Literal> {
        (self.unmet[operator.index()] == 0).then(|| self.costliest[operator.index()])
    }

    #[inline]
    pub(super) fn effects<'a>(&self, task: &'a Task, operator: OperatorId) -> &'a [Literal] {
        if self.needs_deletes { task.operators.effects(operator) } else { task.operators.adds(operator) }
    }

    /// Whether there was anything left to do.
    #[inline]
    fn take_cheapest(&mut self, Query { task, goal, .. }: Query, budget: &mut Budget) -> Resumable<bool> {
        let Some(&Reverse((cost, literal))) = self.queue.peek() else { return Ok(false) };
        budget.begin_piece()?;
        if self.extent == Extent::UntilGoal {
            let unsettled = goal.literals[self.settled_goals..].iter();
            self.settled_goals += unsettled.take_while(|goal| self.costs[goal.index()] <= cost).count();
            if self.settled_goals == goal.literals.len() {
                self.queue.clear();
                return Ok(false);
            }
        }
        self.queue.pop();
        // Otherwise a cheaper way was found after this entry was queued.
        if cost == self.costs[literal.index()] {
            (self.literal, self.consumers) = (literal, task.consumers.places(literal.index()));
        }
        Ok(true)
    }

    /// Offers an operator's effects at what it costs now. `latest` wins a tie for costliest.
    #[inline]
    fn relax(
        &mut self,
        task: &Task,
        operator: OperatorId,
        latest: Literal,
        prices: &[Cost],
        budget: &mut Budget,
    ) {
        let cost_of = |literal: Literal| self.costs[literal.index()];
        let preconditions = task.operators.preconditions(operator).iter().copied();
        let before = match self.combine {
            Combine::Sum => preconditions.map(cost_of).fold(0, cost::add),
            Combine::Max => {
                let costliest = preconditions
                    .fold(latest, |best, each| if cost_of(each) > cost_of(best) { each } else { best });
                self.costliest[operator.index()] = costliest;
                cost_of(costliest)
            }
        };
        let cost = cost::add(before, prices[operator.index()]);
        let effects = self.effects(task, operator);
        budget.charge(effects.len());
        for &effect in effects {
            if cost < self.costs[effect.index()] {
                self.supporters[effect.index()] = operator;
                self.set_cost(task, effect, cost);
            }
        }
    }

    #[inline]
    fn set_cost(&mut self, task: &Task, literal: Literal, cost: Cost) {
        self.costs[literal.index()] = cost;
        if !task.consumers.places(literal.index()).is_empty() {
            self.queue.push(Reverse((cost, literal)));
        }
    }
}
