//! A method whose score or weight has no value does not apply. Which value it has is no matter for a verdict.

use crate::interpreter::Bindings;
use crate::witness::{in_expression, mentioned};
use crate::{Interpreter, State};
use planarium_pddl::model::{Scope, Score, ScoreKind, Slot};

pub fn value(
    interpreter: Interpreter,
    score: &Score,
    scope: &Scope,
    bindings: &Bindings,
    state: &State,
) -> Option<f64> {
    let of = |part: &Score| value(interpreter, part, scope, bindings, state);
    let fold = |parts: &[Score], combine: &dyn Fn(f64, f64) -> Option<f64>| {
        let (first, rest) = parts.split_first()?;
        rest.iter().try_fold(of(first)?, |left, right| combine(left, of(right)?))
    };
    match &score.kind {
        ScoreKind::Value(expression) => interpreter.value_with(expression, scope, bindings, state),
        ScoreKind::Test(test) => Some(u8::from(interpreter.holds_with(test, scope, bindings, state)).into()),
        ScoreKind::And(parts) => fold(parts, &|left, right| Some(left.min(right))),
        ScoreKind::Or(parts) => fold(parts, &|left, right| Some(left.max(right))),
        ScoreKind::Not(inner) => Some(1.0 - of(inner)?),
        ScoreKind::Arithmetic(operator, parts) => fold(parts, &|left, right| operator.apply(left, right)),
    }
}

pub fn variables(score: &Score, slots: &mut Vec<Slot>) {
    match &score.kind {
        ScoreKind::Value(expression) => in_expression(expression, slots),
        ScoreKind::Test(test) => mentioned(test, slots),
        ScoreKind::Not(inner) => variables(inner, slots),
        ScoreKind::And(parts) | ScoreKind::Or(parts) | ScoreKind::Arithmetic(_, parts) => {
            parts.iter().for_each(|part| variables(part, slots))
        }
    }
}
