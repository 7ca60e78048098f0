//! The tasks left to do, as a graph that grows with each decomposition and shrinks on backtracking.
//!
//! A task points to what follows it. An unordered list forks, and its strands meet at a join. `ready` is
//! SHOP2's T0: the tasks that nothing has to precede, in the order of the source. Replacing one costs its
//! subtasks and a shift of `ready`, whatever the depth of the tree.

use std::ops::Range;

use planarium_base::Span;

use crate::Fault;
use crate::code::{END, Network, Step};
use crate::facts::part;
use crate::observer::{Node, NodeId};
use crate::print::Atom;
use crate::scope::Scope;
use crate::term::{Term, Terms};

#[derive(Clone, Debug)]
pub struct Task {
    pub name: Term,
    pub arguments: Range<u32>,
    pub parent: Option<u32>,
    pub depth: u32,
    pub span: Span,
    is_immediate: bool,
    pub next: u32,
}

#[derive(Clone, Debug)]
enum Item {
    Task(Task),
    Fork(u32, u32),
    Join { waiting: u32, next: u32 },
}

#[derive(Clone, Debug, Default)]
pub struct Agenda {
    items: Vec<Item>,
    pub arguments: Vec<Term>,
    pub ready: Vec<u32>,
    /// The joins that strands have reached, for undoing.
    arrivals: Vec<u32>,
    /// Scratch space for `open`.
    stack: Vec<u32>,
}

/// How long the agenda's vectors were.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub items: u32,
    arguments: u32,
    arrivals: u32,
    ready: u32,
}

impl Agenda {
    pub fn mark(&self) -> Mark {
        let lengths = [self.items.len(), self.arguments.len(), self.arrivals.len(), self.ready.len()];
        let [items, arguments, arrivals, ready] = lengths.map(|length| length as u32);
        Mark { items, arguments, arrivals, ready }
    }

    pub fn task(&self, id: u32) -> &Task {
        match &self.items[id as usize] {
            Item::Task(task) => task,
            _ => unreachable!("only tasks are ever ready, decided or parents"),
        }
    }

    /// None for a fork or a join.
    pub fn node<'a>(&'a self, terms: &'a Terms, id: u32) -> Option<Node<'a>> {
        let Item::Task(task) = &self.items[id as usize] else { return None };
        let atom = Atom { terms, name: task.name, arguments: part(&self.arguments, &task.arguments) };
        Some(Node {
            id: NodeId(id),
            parent: task.parent.map(NodeId),
            depth: task.depth,
            task: atom,
            span: task.span,
        })
    }

    /// Adds a network's tasks under `parent`, and returns where they start.
    pub fn add(&mut self, network: &Network, parent: Option<u32>, scope: &mut Scope) -> Result<u32, Fault> {
        let (after, depth) = parent.map_or((END, 0), |id| (self.task(id).next, self.task(id).depth + 1));
        let count = (self.items.len() + network.steps.len()) as u32;
        let place = |step: u32| if step == END { after } else { count - 1 - step };
        for step in network.steps.iter().rev() {
            self.items.push(match *step {
                Step::Task { ref head, is_immediate, next } => {
                    let start = self.arguments.len() as u32;
                    scope.build_all(&head.arguments, &mut self.arguments)?;
                    let (name, span, arguments) = (head.name, head.span, start..self.arguments.len() as u32);
                    Item::Task(Task { name, arguments, parent, depth, span, is_immediate, next: place(next) })
                }
                Step::Fork(first, second) => Item::Fork(place(first), place(second)),
                Step::Join { strands, next } => Item::Join { waiting: strands, next: place(next) },
            });
        }
        Ok(place(network.entry))
    }

    /// Puts the first tasks from `entry` on in place of those at `positions`, and says how many they are.
    pub fn open(&mut self, positions: Range<u32>, entry: u32) -> u32 {
        let count = self.ready.len();
        self.stack.push(entry);
        while let Some(id) = self.stack.pop() {
            match self.items.get_mut(id as usize) {
                Some(Item::Task(_)) => self.ready.push(id),
                Some(Item::Fork(first, second)) => self.stack.extend([*second, *first]),
                Some(Item::Join { waiting, next }) => {
                    *waiting -= 1;
                    self.arrivals.push(id);
                    self.stack.extend((*waiting == 0).then_some(*next));
                }
                None => {}
            }
        }
        let opened = self.ready.len() - count;
        self.ready[positions.end as usize..].rotate_right(opened);
        self.ready.drain(positions.start as usize..positions.end as usize);
        opened as u32
    }

    /// Puts back the task that was at `position` when the mark was made.
    pub fn undo(&mut self, mark: Mark, position: u32, task: u32) {
        let opened = self.ready.len() + 1 - mark.ready as usize;
        self.ready.drain(position as usize..position as usize + opened);
        self.ready.insert(position as usize, task);
        for id in self.arrivals.drain(mark.arrivals as usize..) {
            if let Item::Join { waiting, .. } = &mut self.items[id as usize] {
                *waiting += 1;
            }
        }
        self.items.truncate(mark.items as usize);
        self.arguments.truncate(mark.arguments as usize);
    }

    /// Those of these positions that may be taken next: the first immediate task, or else all.
    pub fn candidates(&self, positions: Range<u32>) -> Range<u32> {
        let immediate = positions.clone().find(|&at| self.task(self.ready[at as usize]).is_immediate);
        immediate.map_or(positions, |at| at..at + 1)
    }

    pub fn bytes(&self) -> u64 {
        4 * (12 * self.items.len() + self.arguments.len() + self.ready.len() + self.arrivals.len()) as u64
    }
}
