//! Finds the bindings under which a condition holds, one at a time and in small pieces.

mod compile;
mod evaluate;
mod matcher;
mod mentions;
mod program;
mod survey;

pub use evaluate::Evaluator;
pub use matcher::{GroundEffect, Matcher, Status};
pub use mentions::Mentions;
pub use program::{Edit, Program, Programs};
