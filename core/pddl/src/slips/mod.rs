//! Warnings about models that are legal, but probably not what was meant.
//!
//! They are for a model without errors, in which only actions change the state. An agent's domain
//! is not one: its world makes facts true too.

mod actions;
mod hierarchy;
mod problem;
mod uses;

pub use actions::{CONFLICT_HINT, warn_of_domain_slips};
pub use problem::warn_of_problem_slips;
