//! Typed logic variables with an undo trail, as in Prolog's abstract machine.
//!
//! Each use of a method or action takes one cell for each of its slots. A variable that nothing has
//! bound is passed on to subtasks as it is, and the first precondition that needs it binds it.
//!
//! Invariant: `pending` is the fingerprint of the arguments of the remaining tasks, as they are bound
//! now, and whatever the unbound ones are called. For that, each argument position has a fingerprint,
//! and an unbound variable is known by the sum of the positions where it stands. So binding a variable
//! costs the same however many tasks mention it.

use crate::fingerprint::Fingerprint;
use crate::sorts::{Sort, Sorts};
use planarium_pddl::model::{ObjectId, Scope, Slot, Term};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Object(ObjectId),
    /// Indexes the cells.
    Variable(u32),
}

/// The cells of one use of a scope.
#[derive(Clone, Copy, Debug, Default)]
pub struct Environment(u32);

impl Environment {
    pub fn slot(self, slot: Slot) -> Value {
        Value::Variable(self.0 + slot.0)
    }

    pub fn term(self, term: Term) -> Value {
        match term {
            Term::Object(object) => Value::Object(object),
            Term::Variable(slot) => self.slot(slot),
        }
    }

    pub fn parameters(self, scope: &Scope) -> impl Iterator<Item = Value> + use<> {
        (0..scope.arity).map(move |slot| self.slot(Slot::new(slot)))
    }
}

#[derive(Clone, Copy, Debug)]
struct Cell {
    bound: Option<Value>,
    sort: Sort,
    positions: Fingerprint,
}

impl Cell {
    /// What this cell adds to the fingerprint of the pending arguments.
    fn share(&self) -> Fingerprint {
        match self.bound {
            _ if self.positions == Fingerprint::default() => Fingerprint::default(),
            None => self.positions.then(self.sort.0),
            Some(Value::Object(object)) => self.positions * Fingerprint::of(object.0),
            Some(Value::Variable(_)) => Fingerprint::default(),
        }
    }
}

/// A moment to which the bindings can return.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    cells: u32,
    trail: u32,
    pending: Fingerprint,
}

#[derive(Clone, Debug)]
pub struct Bindings {
    pub sorts: Sorts,
    cells: Vec<Cell>,
    trail: Vec<(u32, Cell)>,
    pending: Fingerprint,
}

impl Bindings {
    pub fn new(sorts: Sorts) -> Self {
        let (cells, trail) = (Vec::with_capacity(16), Vec::with_capacity(16));
        Self { sorts, cells, trail, pending: Fingerprint::default() }
    }

    /// Unbound variables for every slot.
    pub fn open(&mut self, scope: &Scope) -> Environment {
        let environment = Environment(self.cells.len() as u32);
        self.cells.extend(scope.variables.iter().map(|variable| Cell {
            bound: None,
            sort: variable.of.into(),
            positions: Fingerprint::default(),
        }));
        environment
    }

    /// An object, or a variable that is unbound.
    pub fn resolve(&self, mut value: Value) -> Value {
        while let Value::Variable(cell) = value
            && let Some(bound) = self.cells[cell as usize].bound
        {
            value = bound;
        }
        value
    }

    pub fn object(&self, value: Value) -> Option<ObjectId> {
        match self.resolve(value) {
            Value::Object(object) => Some(object),
            Value::Variable(_) => None,
        }
    }

    pub fn sort(&self, variable: u32) -> Sort {
        self.cells[variable as usize].sort
    }

    /// The object that a value is bound to, or else the first that it could be.
    pub fn witness(&self, value: Value) -> Option<ObjectId> {
        match self.resolve(value) {
            Value::Object(object) => Some(object),
            Value::Variable(variable) => self.sorts.members(self.sort(variable)).first().copied(),
        }
    }

    /// Makes two values the same, if they can be.
    pub fn unify(&mut self, left: Value, right: Value) -> bool {
        let (variable, value) = match (self.resolve(left), self.resolve(right)) {
            (left, right) if left == right => return true,
            (Value::Object(_), Value::Object(_)) => return false,
            // The younger points to the older, which keeps chains short.
            (Value::Variable(left), Value::Variable(right)) => {
                (left.max(right), Value::Variable(left.min(right)))
            }
            (Value::Variable(variable), object) | (object, Value::Variable(variable)) => (variable, object),
        };
        let cell = self.cells[variable as usize];
        if !self.restrict(value, cell.sort) {
            return false;
        }
        if let Value::Variable(older) = value {
            self.update(older, |older| older.positions += cell.positions);
        }
        self.update(variable, |cell| cell.bound = Some(value));
        true
    }

    /// Makes a value be of a sort, if it can be.
    pub fn restrict(&mut self, value: Value, sort: Sort) -> bool {
        match self.resolve(value) {
            Value::Object(object) => self.sorts.contains(sort, object),
            Value::Variable(variable) => {
                let Some(both) = self.sorts.intersect(self.sort(variable), sort) else { return false };
                if both != self.sort(variable) {
                    self.update(variable, |cell| cell.sort = both);
                }
                true
            }
        }
    }

    /// Notes that a value stands at a position among the remaining tasks.
    pub fn occupy(&mut self, value: Value, position: Fingerprint) {
        match self.resolve(value) {
            Value::Object(object) => self.pending += position * Fingerprint::of(object.0),
            Value::Variable(variable) => self.update(variable, |cell| cell.positions += position),
        }
    }

    pub fn vacate(&mut self, value: Value, position: Fingerprint) {
        let mut opposite = Fingerprint::default();
        opposite -= position;
        self.occupy(value, opposite);
    }

    pub fn pending(&self) -> Fingerprint {
        self.pending
    }

    fn update(&mut self, variable: u32, change: impl FnOnce(&mut Cell)) {
        let cell = &mut self.cells[variable as usize];
        self.trail.push((variable, *cell));
        self.pending -= cell.share();
        change(cell);
        self.pending += cell.share();
    }

    pub fn mark(&self) -> Mark {
        Mark { cells: self.cells.len() as u32, trail: self.trail.len() as u32, pending: self.pending }
    }

    pub fn undo(&mut self, mark: Mark) {
        for (variable, cell) in self.trail.drain(mark.trail as usize..).rev() {
            self.cells[variable as usize] = cell;
        }
        self.cells.truncate(mark.cells as usize);
        self.pending = mark.pending;
    }

    pub fn bytes(&self) -> u64 {
        40 * (self.cells.len() + self.trail.len()) as u64
    }
}
