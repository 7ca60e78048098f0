//! The tasks that remain, as a linked list in an arena. A method puts its subtasks in front and shares the
//! rest, and backtracking only has to shorten the arena.

use crate::bindings::{Bindings, Environment, Value};
use crate::fingerprint::Fingerprint;
use planarium_base::Span;
use planarium_pddl::model::{Callee, Network};
use std::ops::Range;

/// What the search can take up: first the constraints of the initial network, then tasks, last the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Constraints,
    /// Indexes the agenda.
    Task(u32),
    Goal,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub callee: Callee,
    pub span: Span,
    pub pause: Option<Span>,
    pub next: Subject,
    /// The frame of the task whose method made this one.
    pub parent: Option<u32>,
    pub depth: u32,
    /// Among the subtasks of its network.
    pub place: u32,
    /// Whether it has a frame on the current path.
    pub taken: bool,
    arguments: Range<u32>,
    /// Of the callees from here to the end of the list. Their arguments are counted by the bindings.
    callees: Fingerprint,
}

#[derive(Clone, Debug)]
pub struct Agenda {
    entries: Vec<Entry>,
    arguments: Vec<Value>,
}

impl Default for Agenda {
    /// With room for a small plan.
    fn default() -> Self {
        Self { entries: Vec::with_capacity(8), arguments: Vec::with_capacity(8) }
    }
}

impl Agenda {
    /// Puts the subtasks in front of `rest`, and returns the new front.
    pub fn prepend(
        &mut self,
        network: &Network,
        environment: Environment,
        (parent, depth): (Option<u32>, u32),
        mut rest: Subject,
        bindings: &mut Bindings,
    ) -> Subject {
        for (place, subtask) in network.subtasks.iter().enumerate().rev() {
            let later = match rest {
                Subject::Task(entry) => self[entry].callees,
                _ => Fingerprint::of(0u32),
            };
            let callees = later.then(code(subtask.callee) | u64::from(subtask.pause.is_some()) << 63);
            let start = self.arguments.len() as u32;
            for (column, &term) in (0u32..).zip(&subtask.terms) {
                let value = bindings.resolve(environment.term(term));
                bindings.occupy(value, position(callees, column));
                self.arguments.push(value);
            }
            let (callee, span, arguments) =
                (subtask.callee, subtask.span, start..self.arguments.len() as u32);
            self.entries.push(Entry {
                callee,
                span,
                pause: subtask.pause,
                next: rest,
                parent,
                depth,
                place: place as u32,
                taken: false,
                arguments,
                callees,
            });
            rest = Subject::Task(self.length() - 1);
        }
        rest
    }

    /// Takes the entry at the front off the list, and returns the fingerprint of the list as it was.
    pub fn take(&mut self, entry: u32, bindings: &mut Bindings) -> Fingerprint {
        let callees = self[entry].callees;
        let mut print = bindings.pending();
        print += callees;
        for (column, &value) in (0u32..).zip(self.arguments(entry)) {
            bindings.vacate(value, position(callees, column));
        }
        self.entries[entry as usize].taken = true;
        print
    }

    /// Undoes [`Self::take`], except in the bindings, which have their own trail.
    pub fn put_back(&mut self, entry: u32) {
        self.entries[entry as usize].taken = false;
    }

    /// Whether a task that has been taken is still being worked on.
    pub fn is_unfinished(&self, entry: u32) -> bool {
        !matches!(self[entry].next, Subject::Task(next) if self[next].taken)
    }

    pub fn arguments(&self, entry: u32) -> &[Value] {
        let Range { start, end } = self[entry].arguments;
        &self.arguments[start as usize..end as usize]
    }

    pub fn length(&self) -> u32 {
        self.entries.len() as u32
    }

    pub fn truncate(&mut self, length: u32) {
        self.entries.truncate(length as usize);
        self.arguments.truncate(self.entries.last().map_or(0, |last| last.arguments.end as usize));
    }

    pub fn bytes(&self) -> u64 {
        72 * self.entries.len() as u64 + 8 * self.arguments.len() as u64
    }
}

impl std::ops::Index<u32> for Agenda {
    type Output = Entry;

    fn index(&self, entry: u32) -> &Entry {
        &self.entries[entry as usize]
    }
}

/// Callees are odd and columns even, so that the two are never confused in a fingerprint.
pub fn code(callee: Callee) -> u64 {
    match callee {
        Callee::Action(action) => u64::from(action.0) << 2 | 1,
        Callee::Task(task) => u64::from(task.0) << 2 | 3,
    }
}

fn position(callees: Fingerprint, column: u32) -> Fingerprint {
    callees.then(u64::from(column) << 1)
}
