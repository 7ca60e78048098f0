use crate::budget::{Budget, Resumable};
use crate::task::{Literal, OperatorId};
use std::ops::Range;

/// Many lists in one array, at four bytes a list and four an item.
#[derive(Clone, Debug)]
pub(crate) struct Rows<T> {
    /// Where each row starts, and where the last one ends.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for Rows<T> {
    fn default() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }
}

impl<T: Copy> Rows<T> {
    pub fn push(&mut self, row: &[T], budget: &mut Budget) -> Resumable {
        budget.reserve(1 + row.len(), 4)?;
        self.items.extend_from_slice(row);
        self.starts.push(self.items.len() as u32);
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn item_count(&self) -> usize {
        self.items.len()
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        self.joined(row..row + 1)
    }

    /// Neighbouring rows as one.
    #[inline]
    pub fn joined(&self, rows: Range<usize>) -> &[T] {
        &self.items[self.starts[rows.start] as usize..self.starts[rows.end] as usize]
    }

    /// Where a row lies, for a loop that has to remember its place in it.
    #[inline]
    pub fn places(&self, row: usize) -> Range<usize> {
        self.starts[row] as usize..self.starts[row + 1] as usize
    }

    #[inline]
    pub fn at(&self, places: Range<usize>) -> &[T] {
        &self.items[places]
    }

    pub fn bytes(&self) -> u64 {
        4 * (self.starts.len() as u64 + self.items.len() as u64)
    }
}

/// Turns the literals of each operator into the operators of each literal, by counting sort.
#[derive(Clone, Debug)]
pub(crate) struct Inversion {
    rows: Rows<OperatorId>,
    literals: usize,
    to_count: Range<usize>,
    to_sum: Range<usize>,
    to_place: Range<usize>,
}

impl Inversion {
    pub fn new(operators: usize, literals: usize) -> Self {
        let rows = Rows::default();
        Self { rows, literals, to_count: 0..operators, to_sum: 0..literals, to_place: 0..operators }
    }

    /// Each resulting row is in the order of the operators.
    pub fn run<'a>(
        &mut self,
        literals_of: &dyn Fn(OperatorId) -> &'a [Literal],
        budget: &mut Budget,
    ) -> Resumable<Rows<OperatorId>> {
        let Rows { starts, items } = &mut self.rows;
        if starts.len() <= self.literals {
            budget.reserve(self.literals, 4)?;
            *starts = vec![0; self.literals + 1];
        }
        while let Some(operator) = budget.next(&mut self.to_count)? {
            let literals = literals_of(OperatorId::new(operator));
            budget.reserve(literals.len(), 4)?;
            budget.charge_words(literals.len());
            items.resize(items.len() + literals.len(), OperatorId(0));
            literals.iter().for_each(|literal| starts[literal.index()] += 1);
        }
        while let Some(chunk) = budget.chunk_of_words(&mut self.to_sum)? {
            chunk.for_each(|literal| starts[literal + 1] += starts[literal]);
        }
        // Each entry is now the end of its row. Filling the row backwards leaves it at the start.
        while let Some(placed) = budget.next(&mut self.to_place)? {
            let operator = OperatorId::new(self.to_place.end - 1 - placed);
            let literals = literals_of(operator);
            budget.charge_words(literals.len());
            for literal in literals {
                starts[literal.index()] -= 1;
                items[starts[literal.index()] as usize] = operator;
            }
        }
        Ok(std::mem::take(&mut self.rows))
    }
}
