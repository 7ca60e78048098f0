//! What every engine shares: positions and diagnostics, work budgets, seeded randomness, digests,
//! and the descriptor through which a source meets a world.

mod action;
pub mod descriptor;
mod diagnostic;
mod digest;
mod fix;
mod id;
#[doc(hidden)]
pub mod limits;
mod random;
mod span;
mod suggest;
mod text;
mod work;

pub use action::ActionStatus;
pub use descriptor::Descriptor;
pub use diagnostic::{Diagnostic, Diagnostics, Severity};
pub use digest::Digest;
#[doc(hidden)]
pub use fix::{Edit, Fix, Hint};
pub use random::Random;
pub use span::{LineIndex, Position, SourceId, Span};
pub use suggest::nearest;
pub use text::decode;
pub use work::{Limit, Meter, Outcome, Progress};
