//! Checks plans on the lifted model.
//!
//! It shares no code with grounding or decomposition, so that it is a second opinion on both. It
//! follows the definitions word for word, and is only as fast as that allows.

mod applicable;
mod blame;
mod changes;
mod derived;
mod effort;
mod gauge;
pub mod hierarchy;
mod interpreter;
mod sequence;
mod state;
mod support;
mod witness;

pub use applicable::Applicable;
pub use blame::{Blame, blame};
pub use changes::Change;
pub use effort::Effort;
pub use gauge::Gauge;
pub use interpreter::{Interpreter, Obstacle};
pub use sequence::{Flaw, first_conflict, settle_namesakes, validate};
pub use state::{Layout, State};
pub use support::Support;
