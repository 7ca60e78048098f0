//! The rows of one predicate or function, in the order of their insertion.
//!
//! Rows are kept in doubly linked chains: one through all of them, and one for each object in each
//! column, so that a partly bound atom visits only rows that might match. A removed row keeps its own
//! links, and so can be put back in its old place (Knuth's dancing links).
//!
//! Invariant: changes are undone in the reverse of their order. Each costs one step for each column.

use hashbrown::{HashMap, HashTable};
use planarium_pddl::model::ObjectId;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

pub type Row = u32;

const END: Row = Row::MAX;

/// 0 is the chain of all rows, and `column + 1` that of the rows which agree in a column.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    chain: u32,
    pub row: Row,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    previous: Row,
    next: Row,
}

#[derive(Clone, Copy, Debug)]
struct Chain {
    first: Row,
    last: Row,
    length: u32,
}

const EMPTY: Chain = Chain { first: END, last: END, length: 0 };

#[derive(Clone, Debug)]
pub struct Relation {
    /// Nothing reads the values, so states that differ only in them count as the same.
    pub is_tally: bool,
    arity: usize,
    chains_per_row: usize,
    arguments: Vec<ObjectId>,
    links: Vec<Link>,
    /// One for each row of a function, and none for a predicate.
    values: Vec<f64>,
    present: HashTable<Row>,
    all: Chain,
    columns: HashMap<(u32, ObjectId), Chain, FxBuildHasher>,
}

impl Relation {
    pub fn of_predicate(arity: usize) -> Self {
        // An atom with a single argument is never partly bound.
        Self { chains_per_row: if arity > 1 { arity + 1 } else { 1 }, ..Self::of_function(arity) }
    }

    pub fn of_function(arity: usize) -> Self {
        Self {
            is_tally: false,
            arity,
            chains_per_row: 1,
            arguments: Vec::new(),
            links: Vec::new(),
            values: Vec::new(),
            present: HashTable::new(),
            all: EMPTY,
            columns: HashMap::default(),
        }
    }

    pub fn arguments(&self, row: Row) -> &[ObjectId] {
        &self.arguments[row as usize * self.arity..][..self.arity]
    }

    pub fn value(&self, row: Row) -> Option<f64> {
        self.values.get(row as usize).copied()
    }

    pub fn find(&self, arguments: &[ObjectId]) -> Option<Row> {
        self.present.find(FxBuildHasher.hash_one(arguments), |&row| self.arguments(row) == arguments).copied()
    }

    /// The start of the shortest chain that holds every row with the given objects in their columns.
    pub fn first(&self, pattern: impl Iterator<Item = Option<ObjectId>>) -> Option<Cursor> {
        let mut shortest = (0, self.all);
        for (chain, object) in (1..self.chains_per_row as u32).zip(pattern) {
            let Some(object) = object else { continue };
            let rows = *self.columns.get(&(chain, object))?;
            if rows.length < shortest.1.length {
                shortest = (chain, rows);
            }
        }
        let (chain, Chain { first: row, .. }) = shortest;
        (row != END).then_some(Cursor { chain, row })
    }

    /// Whether some row has the given objects in their columns.
    pub fn any(&self, pattern: &[Option<ObjectId>]) -> bool {
        let fits =
            |(object, wanted): (&ObjectId, &Option<ObjectId>)| wanted.is_none_or(|each| each == *object);
        std::iter::successors(self.first(pattern.iter().copied()), |&cursor| self.next(cursor))
            .any(|cursor| self.arguments(cursor.row).iter().zip(pattern).all(fits))
    }

    pub fn next(&self, Cursor { chain, row }: Cursor) -> Option<Cursor> {
        let row = self.links[row as usize * self.chains_per_row + chain as usize].next;
        (row != END).then_some(Cursor { chain, row })
    }

    /// Appends a row that is not present.
    pub fn push(&mut self, arguments: &[ObjectId], value: Option<f64>) -> Row {
        assert_eq!(arguments.len(), self.arity, "one argument for each parameter");
        let row = (self.links.len() / self.chains_per_row) as Row;
        self.arguments.extend_from_slice(arguments);
        self.values.extend(value);
        for chain in 0..self.chains_per_row {
            let previous = self.chain(chain, row).last;
            self.links.push(Link { previous, next: END });
        }
        self.restore(row);
        row
    }

    pub fn clear(&mut self) {
        self.arguments.clear();
        self.links.clear();
        self.values.clear();
        self.present.clear();
        self.columns.clear();
        self.all = EMPTY;
    }

    /// Undoes [`Self::push`].
    pub fn pop(&mut self, row: Row) {
        self.remove(row);
        self.arguments.truncate(row as usize * self.arity);
        self.links.truncate(row as usize * self.chains_per_row);
        self.values.truncate(row as usize);
    }

    pub fn remove(&mut self, row: Row) {
        for chain in 0..self.chains_per_row {
            let link = *self.link(chain, row);
            self.point_neighbours(chain, row, link);
            self.chain(chain, row).length -= 1;
        }
        let hash = FxBuildHasher.hash_one(self.arguments(row));
        if let Ok(entry) = self.present.find_entry(hash, |&other| other == row) {
            entry.remove();
        }
    }

    /// Undoes [`Self::remove`].
    pub fn restore(&mut self, row: Row) {
        for chain in 0..self.chains_per_row {
            self.point_neighbours(chain, row, Link { previous: row, next: row });
            self.chain(chain, row).length += 1;
        }
        let (arguments, arity) = (&self.arguments, self.arity);
        let hash = |&row: &Row| FxBuildHasher.hash_one(&arguments[row as usize * arity..][..arity]);
        self.present.insert_unique(hash(&row), row, hash);
    }

    pub fn set_value(&mut self, row: Row, value: f64) {
        self.values[row as usize] = value;
    }

    fn point_neighbours(&mut self, chain: usize, row: Row, to: Link) {
        let Link { previous, next } = *self.link(chain, row);
        match previous {
            END => self.chain(chain, row).first = to.next,
            _ => self.link(chain, previous).next = to.next,
        }
        match next {
            END => self.chain(chain, row).last = to.previous,
            _ => self.link(chain, next).previous = to.previous,
        }
    }

    fn link(&mut self, chain: usize, row: Row) -> &mut Link {
        &mut self.links[row as usize * self.chains_per_row + chain]
    }

    fn chain(&mut self, chain: usize, row: Row) -> &mut Chain {
        match chain {
            0 => &mut self.all,
            _ => self.columns.entry((chain as u32, self.arguments(row)[chain - 1])).or_insert(EMPTY),
        }
    }
}
