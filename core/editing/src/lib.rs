//! Services for editors, with a folder for each language. The text is the only state: each call reads
//! it afresh. Every offset that goes in or out counts UTF-16 units, as browsers do.

mod offsets;
pub mod sfhrp;
mod suggestion;

pub use offsets::{Change, Extent};
pub use suggestion::{Completion, Hover, Suggestion};
