//! Services for editors: a folder for SF-HRP, and one for the languages in parentheses. The texts are the
//! only state. Every offset that goes in or out counts UTF-16 units, as browsers do.

mod answers;
mod lisp;
mod manifest;
mod mentions;
mod offsets;
pub mod sfhrp;
mod suggestion;
mod workspace;

pub use answers::{Declined, FileChanges, Revision, Target};
pub use offsets::{Change, Extent};
pub use suggestion::{Completion, Hover, Suggestion};
pub use workspace::Workspace;
