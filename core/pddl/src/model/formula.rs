//! Conditions, effects and arithmetic. The reader caps their nesting, so recursion over them is safe.

use super::decimal::tidy;
use super::{FunctionId, Name, ObjectId, PredicateId, Slot, TypeId};
use planarium_base::Span;

/// The variables of one action, method or goal: its parameters, then one for each quantified variable.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    pub variables: Vec<Variable>,
    pub arity: usize,
}

impl Scope {
    pub fn parameters(&self) -> &[Variable] {
        &self.variables[..self.arity]
    }
}

#[derive(Clone, Debug)]
pub struct Variable {
    /// With its question mark.
    pub name: Name,
    pub of: TypeId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Variable(Slot),
    Object(ObjectId),
}

#[derive(Clone, Debug)]
pub struct Atom {
    pub predicate: PredicateId,
    pub terms: Vec<Term>,
}

/// A numeric function applied to terms.
#[derive(Clone, Debug)]
pub struct Fluent {
    pub function: FunctionId,
    pub terms: Vec<Term>,
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub kind: ConditionKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ConditionKind {
    Atom(Atom),
    Equal(Term, Term),
    /// HDDL's `sortof` constraint.
    IsA(Term, TypeId),
    Compare(Comparison, Expression, Expression),
    Not(Box<Condition>),
    /// Empty, it is true; that is how a missing condition is stored.
    And(Vec<Condition>),
    Or(Vec<Condition>),
    Imply(Box<Condition>, Box<Condition>),
    Exists(Vec<Slot>, Box<Condition>),
    Forall(Vec<Slot>, Box<Condition>),
}

impl Condition {
    pub fn always(span: Span) -> Self {
        Self { kind: ConditionKind::And(Vec::new()), span }
    }

    /// The parts that must all hold, with nested `and`s flattened.
    pub fn conjuncts(&self) -> Vec<&Condition> {
        match &self.kind {
            ConditionKind::And(parts) => parts.iter().flat_map(Condition::conjuncts).collect(),
            _ => vec![self],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Less,
    AtMost,
    Equal,
    AtLeast,
    Greater,
}

impl Comparison {
    pub const ALL: [Self; 5] = [Self::Less, Self::AtMost, Self::Equal, Self::AtLeast, Self::Greater];

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "=",
            Self::AtLeast => ">=",
            Self::Greater => ">",
        }
    }

    pub fn holds(self, left: f64, right: f64) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::AtLeast => left >= right,
            Self::Greater => left > right,
        }
    }
}

/// Undefined if it reads a fluent that has no value, or divides by zero. A comparison with an
/// undefined side is false, and an action with an undefined effect cannot be applied.
#[derive(Clone, Debug)]
pub enum Expression {
    Number(f64),
    Fluent(Fluent),
    /// Only in a metric. Actions take no time of their own, so it is the number of steps.
    TotalTime,
    /// Two or more operands, folded from the left. `(- x)` is stored as `(- 0 x)`.
    Arithmetic(Operator, Vec<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operator {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
        }
    }

    /// Exact for decimals of up to 15 digits, for simple fractions, and for whole numbers up to 2⁵³.
    #[inline]
    pub fn apply(self, left: f64, right: f64) -> Option<f64> {
        let value = match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
        };
        // A difference keeps the noise of its operands, however small it is itself.
        let size = match self {
            Self::Add | Self::Subtract => value.abs().max(left.abs()).max(right.abs()),
            Self::Multiply | Self::Divide => value.abs(),
        };
        value.is_finite().then(|| tidy(value, size))
    }
}

/// Whether two effects on one fluent give the same result in either order, as PDDL 2.1 demands of them. An
/// assignment has no operator.
pub fn commute(one: Option<Operator>, other: Option<Operator>) -> bool {
    let is_additive = |operator| matches!(operator, Operator::Add | Operator::Subtract);
    one.zip(other).is_some_and(|(one, other)| is_additive(one) == is_additive(other))
}

/// Every part is evaluated in the state before the action. Deletes apply first, then adds.
#[derive(Clone, Debug)]
pub struct Effect {
    pub kind: EffectKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum EffectKind {
    Add(Atom),
    Delete(Atom),
    Assign(Fluent, Expression),
    /// `increase`, `decrease`, `scale-up` or `scale-down`.
    Update(Operator, Fluent, Expression),
    And(Vec<Effect>),
    When(Condition, Box<Effect>),
    Forall(Vec<Slot>, Box<Effect>),
}
