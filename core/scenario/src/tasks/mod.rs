//! Work on sources alone, without a world: check them, solve a problem, validate a plan.

pub mod check;
pub mod convert;
mod input;
mod jshop2;
mod objection;
pub mod solve;
pub mod strategy;
pub mod validate;
mod why;
