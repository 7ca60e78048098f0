use super::{Condition, Name, Network, Scope};
use planarium_base::Span;

/// One entry of a `(define (goals ...))`: what an agent in a world wants, and when.
#[derive(Clone, Debug)]
pub struct Goal {
    pub name: Name,
    pub span: Span,
    /// Higher is pursued first.
    pub priority: i32,
    /// No parameters, only quantified variables.
    pub scope: Scope,
    /// The goal is pursued only while this holds.
    pub when: Condition,
    pub aim: Aim,
}

#[derive(Clone, Debug)]
pub enum Aim {
    /// `:achieve CONDITION`, for a classical domain.
    Achieve(Condition),
    /// `:perform (task object ...)`, or an `and` of tasks in order, for a hierarchical one.
    Perform(Network),
}
