//! Bounds on what an action adds to a total, by interval arithmetic (Moore 1966) over the problem's numbers.
//!
//! Invariant: wherever the precondition holds and the amount has a value, that lies in its range. A range may be
//! wider than it need be. The cost is the size of the amount times that of the precondition.

use planarium_pddl::model::{
    Comparison, Condition, ConditionKind, Expression, FunctionId, Operator, Problem,
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Range {
    pub least: f64,
    most: f64,
}

impl Range {
    const EMPTY: Self = Self { least: f64::INFINITY, most: f64::NEG_INFINITY };

    fn with(self, value: f64) -> Self {
        Self { least: self.least.min(value), most: self.most.max(value) }
    }

    pub fn size(self) -> f64 {
        self.least.abs().max(self.most.abs())
    }

    fn combine(self, operator: Operator, right: Self) -> Self {
        if operator == Operator::Divide && right.least <= 0.0 && right.most >= 0.0 {
            let least = if self.least >= 0.0 && right.least >= 0.0 { 0.0 } else { f64::NEG_INFINITY };
            return Self { least, most: f64::INFINITY };
        }
        let mut range = Self::EMPTY;
        for left in [self.least, self.most] {
            for right in [right.least, right.most] {
                let unbounded = match operator {
                    Operator::Add => left + right,
                    Operator::Subtract => left - right,
                    Operator::Multiply => left * right,
                    Operator::Divide => left / right,
                };
                range = range.with(operator.apply(left, right).unwrap_or(if unbounded.is_nan() {
                    0.0
                } else {
                    unbounded
                }));
            }
        }
        range
    }
}

pub struct Amounts {
    /// By function: the range of its values, and the smallest in size that is not 0.
    functions: Vec<(Range, f64)>,
    /// The smallest such number that has been met so far, or 1.
    pub finest: f64,
}

impl Amounts {
    pub fn new(functions: usize, problem: &Problem) -> Self {
        let mut functions = vec![(Range::EMPTY, 1.0); functions];
        for (fluent, value) in &problem.numbers {
            let (range, finest) = &mut functions[fluent.function.index()];
            (*range, *finest) = (range.with(*value), finer(*finest, *value));
        }
        Self { functions, finest: 1.0 }
    }

    /// Any range will do for a function without values.
    pub fn of_function(&mut self, function: FunctionId) -> Range {
        let (range, finest) = self.functions[function.index()];
        self.finest = self.finest.min(finest);
        if range.least <= range.most { range } else { Range::default() }
    }

    /// `guards` are the conjuncts of the precondition.
    pub fn range(&mut self, amount: &Expression, guards: &[&Condition]) -> Range {
        let range = match amount {
            Expression::Number(number) => Range::EMPTY.with(*number),
            Expression::Fluent(fluent) => self.of_function(fluent.function),
            Expression::TotalTime => Range::default(),
            Expression::Arithmetic(operator, operands) => {
                let ranges = operands.iter().map(|each| self.range(each, guards));
                ranges.reduce(|left, right| left.combine(*operator, right)).unwrap_or_default()
            }
        };
        self.finest = finer(self.finest, range.least);
        match guards.iter().any(|guard| rules_out_negative(guard, amount)) {
            true => Range { least: range.least.max(0.0), most: range.most.max(0.0) },
            false => range,
        }
    }
}

fn finer(finest: f64, value: f64) -> f64 {
    if value == 0.0 { finest } else { finest.min(value.abs()) }
}

/// As `(>= x 0)` does for `x`, and `(> a b)` for `(- a b)`.
fn rules_out_negative(guard: &Condition, amount: &Expression) -> bool {
    let (greater, lesser) = match &guard.kind {
        ConditionKind::Compare(Comparison::Greater | Comparison::AtLeast, left, right) => (left, right),
        ConditionKind::Compare(Comparison::Less | Comparison::AtMost, left, right) => (right, left),
        _ => return false,
    };
    match (amount, lesser) {
        (_, Expression::Number(floor)) if *floor >= 0.0 && is_same(amount, greater) => true,
        (Expression::Arithmetic(Operator::Subtract, operands), _) => {
            matches!(&operands[..], [left, right] if is_same(left, greater) && is_same(right, lesser))
        }
        _ => false,
    }
}

fn is_same(one: &Expression, other: &Expression) -> bool {
    match (one, other) {
        (Expression::Number(one), Expression::Number(other)) => one == other,
        (Expression::Fluent(one), Expression::Fluent(other)) => {
            one.function == other.function && one.terms == other.terms
        }
        (Expression::Arithmetic(operator, ones), Expression::Arithmetic(same, others)) => {
            operator == same
                && ones.len() == others.len()
                && ones.iter().zip(others).all(|(one, other)| is_same(one, other))
        }
        _ => false,
    }
}
