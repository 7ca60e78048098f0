//! The tasks that remain, partly ordered. A task is *free* when none must come before it.
//!
//! Invariant: a task's fingerprint is made from its vertex and the fingerprints of those that wait for it, and no
//! two remaining tasks have the same. So their sum tells the whole network, order included. Changes are undone in
//! the reverse of their order.

use crate::fingerprint::Fingerprint;
use crate::ground::{Part, ROOT};
use planarium_base::Span;
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Task {
    pub vertex: u32,
    /// Where on the path its parent was decomposed.
    pub parent: u32,
    pub place: u32,
    /// 0 for the root, so one more than in a plan.
    pub level: u32,
    pub span: Span,
    /// In the edges: the tasks that wait for this one.
    later: Range<u32>,
    /// How many it waits for.
    earlier: u32,
    print: Fingerprint,
}

/// What it takes to undo a replacement.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub task: u32,
    position: u32,
    tasks: u32,
    edges: u32,
}

#[derive(Clone, Debug)]
pub struct Network {
    pub tasks: Vec<Task>,
    /// Indexes `tasks`, with the one that is listed first at the end.
    pub remaining: Vec<u32>,
    pub print: Fingerprint,
    edges: Vec<u32>,
    is_totally_ordered: bool,
}

impl Network {
    pub fn new(is_totally_ordered: bool) -> Self {
        let tasks = vec![Task { vertex: ROOT, ..Task::default() }];
        Self {
            tasks,
            remaining: vec![0],
            print: Fingerprint::default(),
            edges: Vec::new(),
            is_totally_ordered,
        }
    }

    pub fn at(&self, position: u32) -> &Task {
        &self.tasks[self.remaining[position as usize] as usize]
    }

    pub fn vertices(&self) -> impl Iterator<Item = u32> {
        self.remaining.iter().map(|&task| self.tasks[task as usize].vertex)
    }

    /// Their positions, the first listed first.
    pub fn free(&self) -> impl Iterator<Item = u32> {
        (0..self.remaining.len() as u32).rev().filter(|&position| self.at(position).earlier == 0)
    }

    /// Replaces a free task by subtasks, and adds the work to `units`.
    pub fn replace(
        &mut self,
        position: u32,
        (parts, vertices): (&[Part], &[u32]),
        parent: u32,
        units: &mut u64,
    ) -> Change {
        let task = self.remaining[position as usize];
        let change =
            Change { task, position, tasks: self.tasks.len() as u32, edges: self.edges.len() as u32 };
        let Task { later: inherited, level, .. } = self.tasks[task as usize].clone();
        self.leave(position);
        let last = change.tasks + parts.len() as u32 - 1;
        for (place, (part, &vertex)) in parts.iter().zip(vertices).enumerate().rev() {
            let start = self.edges.len() as u32;
            self.edges.extend(part.later.iter().map(|place| last - place));
            let later =
                if part.later.is_empty() { inherited.clone() } else { start..self.edges.len() as u32 };
            let print = self.print_of(vertex, later.clone(), units);
            let (place, level, span) = (place as u32, level + 1, part.span);
            self.tasks.push(Task { vertex, parent, place, level, span, later, earlier: 0, print });
            self.enter(last - place, position + parts.len() as u32 - 1 - place);
        }
        change
    }

    pub fn undo(&mut self, change: Change) {
        for added in (0..self.tasks.len() as u32 - change.tasks).rev() {
            self.leave(change.position + added);
        }
        self.tasks.truncate(change.tasks as usize);
        self.edges.truncate(change.edges as usize);
        self.enter(change.task, change.position);
    }

    fn print_of(&self, vertex: u32, later: Range<u32>, units: &mut u64) -> Fingerprint {
        *units += 1 + later.len() as u64;
        let mut print = Fingerprint::of(0u32);
        later.for_each(|edge| print += self.tasks[self.edges[edge as usize] as usize].print);
        loop {
            print = print.then(vertex);
            if self.is_totally_ordered {
                return print;
            }
            *units += self.remaining.len() as u64 / 8;
            if self.remaining.iter().all(|&other| self.tasks[other as usize].print != print) {
                return print;
            }
        }
    }

    fn enter(&mut self, task: u32, position: u32) {
        self.remaining.insert(position as usize, task);
        self.print += self.tasks[task as usize].print;
        for edge in self.tasks[task as usize].later.clone() {
            self.tasks[self.edges[edge as usize] as usize].earlier += 1;
        }
    }

    fn leave(&mut self, position: u32) {
        let task = self.remaining.remove(position as usize);
        self.print -= self.tasks[task as usize].print;
        for edge in self.tasks[task as usize].later.clone() {
            self.tasks[self.edges[edge as usize] as usize].earlier -= 1;
        }
    }

    pub fn bytes(&self) -> u64 {
        68 * self.tasks.len() as u64 + 4 * self.edges.len() as u64
    }
}
