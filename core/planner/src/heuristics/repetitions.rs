//! What the relaxed operators cost in one state, when some must be repeated to satisfy a comparison.
//!
//! For h_add, a part that moves a comparison by a fixed amount is paid for as often as it takes to close the
//! gap. That could overestimate, since a plan may mix operators. So for h_max the count is not rounded up,
//! and every achiever of a literal gets the price of the cheapest: the literal then costs the cheapest
//! precondition plus the cheapest way to close the gap.
//!
//! Source: Scala, Haslum and Thiébaux, "Heuristics for numeric planning via subgoaling" (2016).
//! Cost: a pass over the comparisons, and one or two over the parts that achieve them.

use super::Query;
use super::exploration::Combine;
use crate::budget::{Budget, Resumable};
use crate::cost::{Cost, INFINITE};
use crate::task::{OperatorId, Push, Task, arithmetic};
use planarium_pddl::model::Comparison;
use std::ops::Range;

/// Taken off a count, so that rounding never adds a repetition.
const SLACK: f64 = 1e-6;
/// What rounding may add to a step, as a share of the number that it changes.
const ROUNDING: f64 = 1e-14;

/// How far a test is from turning over.
#[derive(Clone, Copy, Debug, Default)]
struct Gap {
    /// Its right side less its left.
    width: f64,
    /// The larger of its sides.
    size: f64,
    cheapest: Cost,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Repetitions {
    /// For each relaxed operator. Empty if no part achieves a comparison and costs are the task's.
    prices: Vec<Cost>,
    counts_steps: bool,
    /// For each test.
    gaps: Vec<Gap>,
    unmeasured: Range<usize>,
    unpriced: Range<usize>,
    unshared: Range<usize>,
    stack: Vec<f64>,
}

impl Repetitions {
    pub(super) fn bytes(task: &Task) -> u64 {
        let words = task.operators.relaxed_len() + 3 * task.numbers.tests.len();
        if task.numbers.pushes.is_empty() { 0 } else { 8 * words as u64 }
    }

    pub(super) fn new(task: &Task) -> Self {
        if task.numbers.pushes.is_empty() {
            return Self::default();
        }
        let gaps = vec![Gap::default(); task.numbers.tests.len()];
        Self { prices: task.operators.costs.clone(), gaps, ..Self::default() }
    }

    /// Prices every action at 1 from now on. Rules stay free.
    pub(super) fn count_steps(&mut self, task: &Task) {
        let operators = &task.operators;
        let is_step = |relaxed| operators.owner(OperatorId::new(relaxed)).index() < operators.len();
        self.prices = (0..operators.relaxed_len()).map(|relaxed| Cost::from(is_step(relaxed))).collect();
        self.counts_steps = true;
    }

    pub(super) fn start(&mut self, task: &Task, combine: Combine) {
        self.unmeasured = 0..self.gaps.len();
        self.unpriced = 0..task.numbers.pushes.len();
        self.unshared = if combine == Combine::Max { self.unpriced.clone() } else { 0..0 };
    }

    /// The price of each relaxed operator.
    #[inline]
    pub(super) fn run<'a>(&'a mut self, query: Query<'a>, budget: &mut Budget) -> Resumable<&'a [Cost]> {
        let Query { task, state, .. } = query;
        let numbers = &task.numbers;
        if self.prices.is_empty() {
            return Ok(&task.operators.costs);
        }
        while let Some(tests) = budget.chunk(&mut self.unmeasured)? {
            for test in tests {
                let (left, right) = numbers.sides(&numbers.tests[test], state, &mut self.stack);
                let (width, size) = (arithmetic::sum(right, -left), left.abs().max(right.abs()));
                self.gaps[test] = Gap { width, size, cheapest: INFINITE };
            }
        }
        while let Some(pushes) = budget.chunk(&mut self.unpriced)? {
            for push in &numbers.pushes[pushes] {
                let gap = &mut self.gaps[push.test as usize];
                let cost = if self.counts_steps { 1 } else { task.operators.costs[push.operator.index()] };
                let price = price(count(task, push, *gap), cost, self.unshared.is_empty());
                self.prices[push.operator.index()] = price;
                if !state.satisfies(task.operators.effects(push.operator)) {
                    gap.cheapest = price.min(gap.cheapest);
                }
            }
        }
        while let Some(pushes) = budget.chunk(&mut self.unshared)? {
            for push in &numbers.pushes[pushes] {
                self.prices[push.operator.index()] = self.gaps[push.test as usize].cheapest;
            }
        }
        Ok(&self.prices)
    }

    /// After a run, how often a part alone would have to be repeated. It is never too high, and need not be whole.
    #[inline]
    pub(super) fn count(&self, task: &Task, push: &Push) -> f64 {
        count(task, push, self.gaps[push.test as usize])
    }
}

#[inline]
fn count(task: &Task, push: &Push, gap: Gap) -> f64 {
    let steps = |by: f64| gap.width / (by + (gap.size * ROUNDING).copysign(by));
    let Some(count) = push.by.map(steps).filter(|count| !count.is_nan()) else { return 1.0 };
    if count < 0.0 && task.numbers.tests[push.test as usize].comparison == Comparison::Equal {
        // It moves away. Any plan that overshoots and comes back has used another operator first.
        return f64::INFINITY;
    }
    (count * (1.0 - SLACK * SLACK) - SLACK).clamp(1.0, f64::MAX)
}

#[inline]
fn price(count: f64, cost: Cost, is_rounded_up: bool) -> Cost {
    if count == f64::INFINITY {
        return INFINITE;
    }
    // Costs are whole, so a bound on their sum can be rounded up.
    (if is_rounded_up { count.ceil() } else { count } * cost as f64).ceil() as Cost
}
