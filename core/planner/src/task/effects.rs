//! What an operator does besides its plain adds and deletes. A STRIPS task stores nothing here.

use super::arithmetic;
use super::{Literal, OperatorId, State, Task};
use crate::budget::Budget;
use crate::store::Rows;
use planarium_pddl::model::Operator;

#[derive(Clone, Debug, Default)]
pub(crate) struct Effects {
    /// For each operator, in the order written. Those after the last that has any are left out.
    pub of: Rows<Effect>,
    pub literals: Rows<Literal>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Effect {
    /// A row of literals, tested in the state before the operator.
    pub condition: u32,
    pub change: Change,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Change {
    /// A row of literals.
    Facts(u32),
    Number(Update),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Update {
    /// `None` for a fluent that the state does not hold.
    pub variable: Option<u32>,
    /// Its place among the tallies of an irregular metric, if it is one.
    pub tally: Option<u32>,
    /// `None` for an assignment.
    pub operator: Option<Operator>,
    pub amount: u32,
    /// What the metric gains for each 1 of the amount, unless that is part of the operator's cost.
    pub weight: f64,
}

impl Effects {
    #[inline]
    pub fn of(&self, operator: OperatorId) -> &[Effect] {
        if operator.index() < self.of.len() { self.of.row(operator.index()) } else { &[] }
    }

    #[inline]
    pub fn row(&self, row: u32) -> &[Literal] {
        self.literals.row(row as usize)
    }

    pub fn bytes(&self) -> u64 {
        10 * (self.of.bytes() - 4) + self.literals.bytes() - 4
    }
}

/// Scratch space for applying operators.
#[derive(Clone, Debug, Default)]
pub(crate) struct Transition {
    adds: Vec<Literal>,
    stack: Vec<f64>,
    /// Empty in a search. They are kept only while a plan is gone over for its metric.
    pub tallies: Vec<f64>,
}

impl Transition {
    /// Makes `after` the result of an operator whose preconditions hold, short of its derived facts.
    /// Returns what its updates add to the metric, or `None` if one has no value, which rules it out.
    #[inline]
    pub fn apply(
        &mut self,
        task: &Task,
        operator: OperatorId,
        before: &State,
        after: &mut State,
        budget: &mut Budget,
    ) -> Option<f64> {
        let plain = task.operators.effects(operator);
        budget.charge(plain.len());
        after.unpack(before.words());
        plain.iter().for_each(|&effect| after.make_true(effect));
        let (effects, mut gain) = (task.effects.of(operator), 0.0);
        if effects.is_empty() {
            return Some(gain);
        }
        budget.charge(effects.len());
        // An add wins over a delete, so the adds come last.
        self.adds.clear();
        self.adds.extend(task.operators.adds(operator));
        for effect in effects.iter().filter(|effect| before.satisfies(task.effects.row(effect.condition))) {
            match effect.change {
                Change::Facts(row) => {
                    for &literal in task.effects.row(row) {
                        if literal.is_positive() { self.adds.push(literal) } else { after.make_true(literal) }
                    }
                }
                Change::Number(Update { variable, tally, operator, amount, weight }) => {
                    let mut value = task.numbers.value(amount, before, &mut self.stack);
                    if weight != 0.0 {
                        gain = arithmetic::sum(gain, arithmetic::product(weight, value));
                    }
                    if let Some(tally) = tally.and_then(|tally| self.tallies.get_mut(tally as usize)) {
                        *tally = operator.map_or(value, |by| arithmetic::apply(by, *tally, value));
                    }
                    if let Some(variable) = variable {
                        // Two increases of one fluent add up.
                        value =
                            operator.map_or(value, |by| arithmetic::apply(by, after.number(variable), value));
                        after.set_number(variable, value);
                    }
                    if value.is_nan() {
                        return None;
                    }
                }
            }
        }
        self.adds.iter().for_each(|&add| after.make_true(add));
        Some(gain)
    }
}
