//! Bottom-up merge sort of the rows of a [`TupleSet`], which can pause after any comparison.
//!
//! Invariant: `from` consists of sorted runs of length `run`.
//! Cost: n log n comparisons, and 8 bytes a row.

use super::TupleSet;
use crate::budget::{Budget, Resumable};
use std::ops::Range;

#[derive(Clone, Debug)]
pub(crate) struct MergeSort {
    from: Vec<u32>,
    to: Vec<u32>,
    run: usize,
    to_list: Range<usize>,
    left: Range<usize>,
    right: Range<usize>,
}

impl MergeSort {
    pub fn new(count: usize, budget: &mut Budget) -> Resumable<Self> {
        budget.reserve(count, 8)?;
        let (from, to) = (Vec::with_capacity(count), Vec::with_capacity(count));
        Ok(Self { from, to, run: 1, to_list: 0..count, left: 0..0, right: 0..0 })
    }

    /// The rows in the order of their tuples.
    pub fn run(&mut self, tuples: &TupleSet, budget: &mut Budget) -> Resumable<&[u32]> {
        while let Some(chunk) = budget.chunk_of_words(&mut self.to_list)? {
            self.from.extend(chunk.map(|row| row as u32));
        }
        let count = self.from.len();
        while self.run < count {
            budget.begin_piece()?;
            if self.left.is_empty() && self.right.is_empty() {
                let middle = count.min(self.to.len() + self.run);
                (self.left, self.right) = (self.to.len()..middle, middle..count.min(middle + self.run));
            }
            let first = |run: &Range<usize>| tuples.get(self.from[run.start] as usize);
            let is_left =
                self.right.is_empty() || (!self.left.is_empty() && first(&self.left) < first(&self.right));
            let source = if is_left { &mut self.left } else { &mut self.right };
            self.to.push(self.from[source.start]);
            source.start += 1;
            if self.to.len() == count {
                std::mem::swap(&mut self.from, &mut self.to);
                self.to.clear();
                self.run *= 2;
            }
        }
        Ok(&self.from)
    }
}
