//! The reader's first stages and its wording, for editors. They may change in any release.

pub use super::element::{Element, Text};
pub use super::grammar::{DOCUMENT, SHAPES, Shape, shape, takes};
pub use super::hints::{counted, ends_in, instead_of};
pub use super::nesting::nest;
pub use super::tags::{Token, read as tags};
