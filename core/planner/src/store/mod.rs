//! Flat containers that grow, sort and invert in small pieces.

mod arena;
mod bit_matrix;
mod id_queue;
mod literal_set;
mod names;
mod rows;
mod sort;
mod tuples;

pub(crate) use arena::Arena;
pub(crate) use bit_matrix::BitMatrix;
pub(crate) use id_queue::IdQueue;
pub(crate) use literal_set::LiteralSet;
pub(crate) use names::Names;
pub(crate) use rows::{Inversion, Rows};
pub(crate) use sort::MergeSort;
pub(crate) use tuples::TupleSet;
