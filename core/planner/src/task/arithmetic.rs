//! Ground arithmetic in postfix order. NaN stands for "no value", and spreads as that does.

use planarium_pddl::model::{Expression, Fluent, Operator};

/// The variable that stands for `total-time`.
pub(crate) const TIME: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Token {
    Number(f64),
    Variable(u32),
    Apply(Operator),
}

/// Appends an expression's code. Constants are folded, but nothing is reordered, so it rounds as written.
pub(crate) fn compile(
    expression: &Expression,
    leaf: &mut dyn FnMut(&Fluent) -> Token,
    code: &mut Vec<Token>,
) {
    match expression {
        &Expression::Number(number) => code.push(Token::Number(number)),
        Expression::Fluent(fluent) => code.push(leaf(fluent)),
        Expression::TotalTime => code.push(Token::Variable(TIME)),
        Expression::Arithmetic(operator, operands) => {
            compile(&operands[0], leaf, code);
            for operand in &operands[1..] {
                compile(operand, leaf, code);
                if let [.., Token::Number(left), Token::Number(right)] = code[..] {
                    code.truncate(code.len() - 2);
                    code.push(Token::Number(apply(*operator, left, right)));
                } else {
                    code.push(Token::Apply(*operator));
                }
            }
        }
    }
}

#[inline]
pub(crate) fn apply(operator: Operator, left: f64, right: f64) -> f64 {
    operator.apply(left, right).unwrap_or(f64::NAN)
}

#[inline]
pub(crate) fn sum(left: f64, right: f64) -> f64 {
    apply(Operator::Add, left, right)
}

#[inline]
pub(crate) fn product(left: f64, right: f64) -> f64 {
    apply(Operator::Multiply, left, right)
}

/// `stack` is scratch space.
#[inline]
pub(crate) fn evaluate(code: &[Token], value: impl Fn(u32) -> f64, stack: &mut Vec<f64>) -> f64 {
    let mut top = f64::NAN;
    stack.clear();
    for &token in code {
        match token {
            Token::Number(number) => stack.push(std::mem::replace(&mut top, number)),
            Token::Variable(variable) => stack.push(std::mem::replace(&mut top, value(variable))),
            Token::Apply(operator) => top = apply(operator, stack.pop().unwrap_or(f64::NAN), top),
        }
    }
    top
}

pub(crate) fn constant(code: &[Token]) -> Option<f64> {
    if let [Token::Number(number)] = *code { Some(number) } else { None }
}

pub(crate) fn has_variable_divisor(code: &[Token]) -> bool {
    code.windows(2)
        .any(|pair| matches!(pair[1], Token::Apply(Operator::Divide)) && constant(&pair[..1]).is_none())
}

/// The weight of each occurrence of a variable, if the expression is a constant plus their weighted sum.
pub(crate) fn linear(code: &[Token]) -> Option<Vec<(u32, f64)>> {
    let mut terms = Vec::new();
    // For each operand, its first term, and its value if it is a constant.
    let mut stack: Vec<(usize, Option<f64>)> = Vec::new();
    for &token in code {
        match token {
            Token::Number(number) => stack.push((terms.len(), Some(number))),
            Token::Variable(variable) => {
                stack.push((terms.len(), None));
                terms.push((variable, 1.0));
            }
            Token::Apply(operator) => {
                let ((middle, right), (first, left)) = (stack.pop()?, stack.pop()?);
                let (from, factor) = match operator {
                    Operator::Add => (terms.len(), 1.0),
                    Operator::Subtract => (middle, -1.0),
                    Operator::Multiply => (first, left.or(right)?),
                    Operator::Divide => (first, apply(operator, 1.0, right?)),
                };
                terms[from..].iter_mut().for_each(|term| term.1 = product(term.1, factor));
                stack.push((first, None));
            }
        }
    }
    terms.iter().all(|term| term.1.is_finite()).then_some(terms)
}
