//! Checks plans on the lifted model.
//!
//! It shares no code with grounding or decomposition, so that it is a second opinion on both. It
//! follows the definitions word for word, and is only as fast as that allows.

pub mod hierarchy;
mod interpreter;
mod sequence;
mod state;

pub use interpreter::{Change, Interpreter, Obstacle};
pub use sequence::{Flaw, validate};
pub use state::State;
