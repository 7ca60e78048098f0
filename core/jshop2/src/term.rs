//! Terms, hash-consed: each is stored once, so two are equal exactly when their ids are.
//!
//! A list is a chain of pairs in one vector. Nothing here recurses, however deep lists nest.

use std::hash::BuildHasher;
use std::sync::Arc;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// A list that shares its parts can double at each step. Past this many pairs it could not be printed.
const MOST_PAIRS: u32 = 1 << 22;

/// An index, under three bits that answer the commonest questions without a look-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Term(pub u32);

impl Term {
    pub const NIL: Self = Self(0);
    const HAS_VARIABLE: u32 = 1 << 31;
    const HAS_NEGATIVE: u32 = 1 << 30;
    const IS_VARIABLE: u32 = 1 << 29;

    pub fn index(self) -> usize {
        (self.0 % Self::IS_VARIABLE) as usize
    }

    pub fn is_ground(self) -> bool {
        self.0 & Self::HAS_VARIABLE == 0
    }

    /// As a value, a variable is a gap that matches anything. Its name is only for printing.
    pub fn is_variable(self) -> bool {
        self.0 & Self::IS_VARIABLE != 0
    }

    pub fn has_negative(self) -> bool {
        self.0 & Self::HAS_NEGATIVE != 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Nil,
    /// A symbol, or a variable if it starts with `?`.
    Name(Arc<str>),
    /// The bits of a float that is neither NaN nor −0.
    Number(u64),
    Pair(Term, Term),
}

#[derive(Clone, Debug)]
pub struct Terms {
    cells: Vec<Cell>,
    /// How many pairs each has when written out.
    sizes: Vec<u32>,
    table: HashTable<Term>,
    is_overgrown: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self { cells: vec![Cell::Nil], sizes: vec![0], table: HashTable::new(), is_overgrown: false }
    }
}

impl Terms {
    /// `name` is in lower case.
    pub fn name(&mut self, name: &str) -> Term {
        let flags = if name.starts_with('?') { Term::HAS_VARIABLE | Term::IS_VARIABLE } else { 0 };
        self.intern(Cell::Name(name.into()), flags, 0)
    }

    pub fn number(&mut self, value: f64) -> Term {
        // Adding zero turns −0 into 0.
        self.intern(
            Cell::Number((value + 0.0).to_bits()),
            if value < 0.0 { Term::HAS_NEGATIVE } else { 0 },
            0,
        )
    }

    pub fn pair(&mut self, first: Term, rest: Term) -> Term {
        let size = self.size(first).saturating_add(self.size(rest)).saturating_add(1);
        let flags = (first.0 | rest.0) & (Term::HAS_VARIABLE | Term::HAS_NEGATIVE);
        self.intern(Cell::Pair(first, rest), flags, size)
    }

    pub fn list(&mut self, items: &[Term], tail: Term) -> Term {
        items.iter().rfold(tail, |rest, &item| self.pair(item, rest))
    }

    fn intern(&mut self, cell: Cell, flags: u32, size: u32) -> Term {
        let (hash, cells) = (FxBuildHasher.hash_one(&cell), &mut self.cells);
        if let Some(&term) = self.table.find(hash, |term| cells[term.index()] == cell) {
            return term;
        }
        let term = Term(cells.len() as u32 | flags);
        cells.push(cell);
        self.sizes.push(size);
        self.table.insert_unique(hash, term, |term| FxBuildHasher.hash_one(&cells[term.index()]));
        self.is_overgrown |= size > MOST_PAIRS || cells.len() as u32 > Term::IS_VARIABLE / 2;
        term
    }

    /// Forgets the newest terms, to which nothing may refer any more.
    pub fn truncate(&mut self, count: usize) {
        for index in count..self.cells.len() {
            let hash = FxBuildHasher.hash_one(&self.cells[index]);
            if let Ok(entry) = self.table.find_entry(hash, |term| term.index() == index) {
                entry.remove();
            }
        }
        self.cells.truncate(count);
        self.sizes.truncate(count);
    }

    pub fn count(&self) -> usize {
        self.cells.len()
    }

    pub fn size(&self, term: Term) -> u32 {
        self.sizes[term.index()]
    }

    pub fn is_overgrown(&self) -> bool {
        self.is_overgrown
    }

    pub fn cell(&self, term: Term) -> &Cell {
        &self.cells[term.index()]
    }

    /// Empty unless the term is a symbol or a variable.
    pub fn text(&self, term: Term) -> &str {
        if let Cell::Name(name) = self.cell(term) { name } else { "" }
    }

    pub fn as_number(&self, term: Term) -> Option<f64> {
        if let Cell::Number(bits) = *self.cell(term) { Some(f64::from_bits(bits)) } else { None }
    }

    pub fn as_pair(&self, term: Term) -> Option<(Term, Term)> {
        if let Cell::Pair(first, rest) = *self.cell(term) { Some((first, rest)) } else { None }
    }

    /// Adds a list's items to `items`, and returns what it ends in: nil, unless it is dotted or no list.
    pub fn unroll(&self, mut list: Term, items: &mut Vec<Term>) -> Term {
        while let Some((first, rest)) = self.as_pair(list) {
            items.push(first);
            list = rest;
        }
        list
    }

    /// Whether two terms are equal wherever neither has a variable.
    pub fn agree(&self, one: Term, other: Term) -> bool {
        let (mut next, mut later) = (Some((one, other)), Vec::new());
        while let Some((one, other)) = next.take().or_else(|| later.pop()) {
            if one == other || one.is_variable() || other.is_variable() {
                continue;
            }
            match self.as_pair(one).zip(self.as_pair(other)) {
                Some((ones, others)) if !(one.is_ground() && other.is_ground()) => {
                    next = Some((ones.0, others.0));
                    later.push((ones.1, others.1));
                }
                _ => return false,
            }
        }
        true
    }
}
