//! Work on sources alone, without a world: check them, solve a problem, validate a plan.

pub mod check;
mod conflict;
pub mod convert;
pub mod experiment;
pub mod input;
pub mod jshop2;
pub mod menu;
mod objection;
pub mod solve;
pub mod strategy;
pub mod validate;
pub mod why;
