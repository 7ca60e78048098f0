//! The checked, lifted model that every planner and the validator work on.
//!
//! Names are resolved to ids and variables to slots. Every part keeps its span and the user's own
//! spelling, so that a decision can point at its source. One model serves PDDL and HDDL: a
//! classical domain is one without tasks.

mod acting;
mod decimal;
mod domain;
mod formula;
mod goals;
mod hierarchy;
mod problem;
pub mod quests;

pub use acting::*;
pub use decimal::denominator;
pub use domain::*;
pub use formula::*;
pub use goals::*;
pub use hierarchy::*;
pub use problem::*;

use planarium_base::Span;

planarium_base::ids! {
    /// Indexes [`Domain::types`].
    TypeId,
    /// Indexes [`Problem::objects`], which starts with [`Domain::constants`].
    ObjectId,
    /// Indexes [`Domain::predicates`].
    PredicateId,
    /// Indexes [`Domain::functions`].
    FunctionId,
    /// Indexes [`Domain::actions`].
    ActionId,
    /// Indexes [`Domain::tasks`].
    TaskId,
    /// Indexes [`Domain::methods`].
    MethodId,
    /// Indexes [`Scope::variables`].
    Slot,
}

/// A name as it was spelt where it was declared. Look-ups ignore case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}
