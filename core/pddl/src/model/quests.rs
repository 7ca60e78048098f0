//! A `(define (quests ...))` as written. Its conditions are resolved; the world `quest` looks up its other names.

use super::{Condition, Name, Scope};
use planarium_base::Span;

#[derive(Clone, Debug)]
pub struct Quests {
    pub player: Name,
    /// Never empty. The first is the main quest.
    pub quests: Vec<Quest>,
    /// An action's name, and how to say its steps.
    pub phrases: Vec<(Name, Name)>,
}

#[derive(Clone, Debug)]
pub struct Quest {
    /// Also that of the action which stands for it in another quest's plan.
    pub name: Name,
    pub span: Span,
    pub title: String,
    /// What it may plan with.
    pub actions: Vec<Name>,
    /// Never empty. The best is first.
    pub goals: Vec<Outcome>,
    /// For the log, when no goal is left.
    pub failure: Option<String>,
}

/// One way for a quest to end.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub name: Name,
    pub span: Span,
    /// It can follow "to".
    pub title: String,
    pub scope: Scope,
    pub condition: Condition,
    pub log: Option<String>,
}
