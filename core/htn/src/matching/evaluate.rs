//! Arithmetic, and scores by possibilistic logic (Warnick 2022): `and` is the least of its parts, `or`
//! the greatest, and `not` is 1 − x. The cost is the size of the formula.

use crate::State;
use crate::bindings::{Bindings, Environment};
use planarium_base::Span;
use planarium_pddl::model::{Expression, ObjectId, Score, ScoreKind, Term};

pub struct Evaluator<'a> {
    pub state: &'a State,
    pub bindings: &'a Bindings,
    pub environment: Environment,
    /// Holds the objects of the terms that were grounded last.
    pub objects: &'a mut Vec<ObjectId>,
}

impl Evaluator<'_> {
    /// Whether every term is bound.
    pub fn ground(&mut self, terms: &[Term]) -> bool {
        self.objects.clear();
        self.objects
            .extend(terms.iter().map_while(|&term| self.bindings.object(self.environment.term(term))));
        self.objects.len() == terms.len()
    }

    pub fn expression(&mut self, expression: &Expression) -> Option<f64> {
        match expression {
            Expression::Number(number) => Some(*number),
            Expression::TotalTime => None,
            Expression::Fluent(fluent) => {
                self.ground(&fluent.terms);
                self.state.number(fluent.function, self.objects).filter(|value| value.is_finite())
            }
            Expression::Arithmetic(operator, operands) => {
                let (first, rest) = operands.split_first()?;
                let first = self.expression(first)?;
                rest.iter().try_fold(first, |left, right| operator.apply(left, self.expression(right)?))
            }
        }
    }

    /// Appends the value of every sub-formula to `terms`, in pre-order. `truths` are the results of the
    /// tests, in the same order. The error is the place of an undefined part.
    pub fn score(
        &mut self,
        score: &Score,
        truths: &mut std::slice::Iter<bool>,
        terms: &mut Vec<f64>,
    ) -> Result<f64, Span> {
        let own = terms.len();
        terms.push(0.0);
        let mut fold = |parts: &[Score], combine: &dyn Fn(f64, f64) -> Option<f64>| {
            let mut value = None;
            for part in parts {
                let next = self.score(part, truths, terms)?;
                value = Some(value.map_or(Some(next), |value| combine(value, next)).ok_or(score.span)?);
            }
            Ok::<_, Span>(value)
        };
        let value = match &score.kind {
            ScoreKind::And(parts) => fold(parts, &|left, right| Some(left.min(right)))?,
            ScoreKind::Or(parts) => fold(parts, &|left, right| Some(left.max(right)))?,
            ScoreKind::Arithmetic(operator, parts) => {
                fold(parts, &|left, right| operator.apply(left, right))?
            }
            ScoreKind::Not(inner) => Some(1.0 - self.score(inner, truths, terms)?),
            ScoreKind::Value(expression) => self.expression(expression),
            ScoreKind::Test(_) => truths.next().map(|&holds| f64::from(u8::from(holds))),
        };
        // Adding zero turns -0 into 0, so that they tie.
        terms[own] = value.ok_or(score.span)? + 0.0;
        Ok(terms[own])
    }
}
