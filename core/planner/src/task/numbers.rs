//! The numeric part of a task. Each comparison is a fact, so conditions stay lists of literals.

use super::arithmetic::{self, Token};
use super::{Literal, OperatorId, State};
use crate::budget::{Budget, Resumable};
use crate::store::Rows;
use planarium_pddl::model::{Comparison, Operator};

#[derive(Clone, Debug, Default)]
pub(crate) struct Numbers {
    /// For each variable of the state.
    pub initial: Vec<f64>,
    pub expressions: Rows<Token>,
    pub tests: Vec<Test>,
    pub pushes: Vec<Push>,
    /// Whether sums may be rounded, as very long ones are and those of thousandths are not.
    pub may_round: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Test {
    pub fact: Literal,
    pub comparison: Comparison,
    /// The left expression. The right one is the next.
    pub left: u32,
    /// Whether some condition wants it true, and whether some wants it false.
    pub is_wanted: [bool; 2],
}

/// A relaxed operator whose one effect is the literal of a test.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Push {
    pub operator: OperatorId,
    pub test: u32,
    /// What each application adds to the left side less the right, if that is always the same.
    pub by: Option<f64>,
}

impl Numbers {
    pub fn add_expression(&mut self, code: &[Token], budget: &mut Budget) -> Resumable<u32> {
        budget.reserve(code.len(), 12)?;
        for token in code {
            match *token {
                Token::Number(number) => self.note(number),
                Token::Apply(Operator::Divide) => self.may_round = true,
                _ => {}
            }
        }
        self.expressions.push(code, budget)?;
        Ok(self.expressions.len() as u32 - 1)
    }

    /// Takes account of a number that sums will be made of.
    pub fn note(&mut self, number: f64) {
        self.may_round |= arithmetic::product(number, 1000.0).fract().abs() > 0.0 || number.abs() > 1e9;
    }

    pub fn code(&self, expression: u32) -> &[Token] {
        self.expressions.row(expression as usize)
    }

    #[inline]
    pub fn value(&self, expression: u32, state: &State, stack: &mut Vec<f64>) -> f64 {
        arithmetic::evaluate(self.code(expression), |variable| state.number(variable), stack)
    }

    #[inline]
    pub fn sides(&self, test: &Test, state: &State, stack: &mut Vec<f64>) -> (f64, f64) {
        (self.value(test.left, state, stack), self.value(test.left + 1, state, stack))
    }

    pub fn bytes(&self) -> u64 {
        let items = self.initial.len() + 2 * self.tests.len() + 3 * self.pushes.len();
        4 * self.expressions.bytes() + 8 * items as u64
    }
}
