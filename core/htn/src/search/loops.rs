//! Keeps recursion from trapping a depth-first search, by two devices.
//!
//! A node (a state and the tasks that remain) is expanded only once. That loses no plan, and ends loops
//! such as walking to and fro.
//!
//! Left recursion never repeats a node, as the list of tasks grows. So a task may lie inside itself, with
//! the same arguments and in the same state, only a bounded number of times. That may lose plans, so a
//! search that has cut such a branch and fails starts again with a higher bound: iterative deepening.
//!
//! Invariant: a round in which `cut_task` stays empty has seen every reachable node. Each node costs one
//! fingerprint of memory.

use super::Search;
use super::agenda::{Subject, code};
use crate::Cut;
use crate::bindings::Value;
use crate::fingerprint::Fingerprint;
use hashbrown::{HashMap, HashSet};
use planarium_pddl::model::{Callee, TaskId};
use rustc_hash::FxBuildHasher;

/// How far up the tree to look for the task that loops.
pub const ANCESTORS_EXAMINED: usize = 256;

#[derive(Clone, Debug, Default)]
pub struct Loops {
    visited: HashSet<Fingerprint, FxBuildHasher>,
    /// For each call on the current path, its latest frame.
    latest: HashMap<Fingerprint, u32, FxBuildHasher>,
    bound: u32,
    /// The last task that the bound cut in this round.
    cut_task: Option<TaskId>,
    /// Whether it has cut any since it was last loosened.
    is_tight: bool,
}

/// A compound task with its arguments and the state in which it was taken up.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    print: Fingerprint,
    /// The previous frame with the same call, finished or not.
    previous: Option<u32>,
    /// The nearest ancestor with the same call.
    enclosing: Option<u32>,
    repeats: u32,
}

impl Loops {
    /// Starts a new round and returns its bound, if the last round cut anything.
    pub fn raise_bound(&mut self) -> Option<u32> {
        self.cut_task.take()?;
        self.visited.clear();
        self.bound = self.bound.saturating_mul(2).max(1);
        Some(self.bound)
    }

    /// Raises the bound within a round, if it has been cutting. A round whose bound is too low for one late task
    /// would otherwise try every way of doing the earlier ones before it failed.
    pub fn loosen(&mut self, most: u32) {
        if std::mem::take(&mut self.is_tight) {
            self.bound = self.bound.max(self.bound.saturating_mul(2).max(4).min(most));
        }
    }

    pub fn leave(&mut self, call: Call) {
        match call.previous {
            Some(frame) => self.latest.insert(call.print, frame),
            None => self.latest.remove(&call.print),
        };
    }

    pub fn bytes(&self) -> u64 {
        48 * (self.visited.len() + self.latest.len()) as u64
    }
}

impl Search {
    /// Whether the top frame may go on. `remaining` is the fingerprint of its task and all that follow.
    pub(super) fn check_loops(&mut self, entry: u32, remaining: Fingerprint) -> Result<(), Cut> {
        let (callee, frame) = (self.agenda[entry].callee, self.frames.len() as u32 - 1);
        let mut node = remaining;
        node += self.trail.fingerprint().then(0u32);
        let is_visited = self.loops.visited.contains(&node);
        if !self.bound.as_mut().map_or(!is_visited, |bound| bound.admits(node, is_visited)) {
            return Err(Cut::Revisited);
        }
        if let Callee::Task(task) = callee {
            let call = self.call(entry);
            if call.repeats > self.loops.bound {
                (self.loops.cut_task, self.loops.is_tight) = (Some(task), true);
                return Err(Cut::Repeats(self.loops.bound));
            }
            self.loops.latest.insert(call.print, frame);
            self.top_mut().call = Some(call);
        }
        self.loops.visited.insert(node);
        Ok(())
    }

    fn call(&mut self, entry: u32) -> Call {
        let arguments = self.agenda.arguments(entry);
        let mut print = self.trail.fingerprint().then(code(self.agenda[entry].callee));
        for &argument in arguments {
            print = match self.bindings.resolve(argument) {
                Value::Object(object) => print.then(0u32).then(object.0),
                // Known by its first column, so that its name does not matter.
                unbound @ Value::Variable(variable) => {
                    let before = arguments.iter().take_while(|&&each| self.bindings.resolve(each) != unbound);
                    print.then(before.count() as u32 + 1).then(self.bindings.sort(variable).0)
                }
            };
        }
        let previous = self.loops.latest.get(&print).copied();
        let mut enclosing = previous;
        while let Some(frame) = enclosing.map(|frame| &self.frames[frame as usize])
            && let (Subject::Task(earlier), Some(call)) = (frame.subject, frame.call)
        {
            if self.agenda.is_unfinished(earlier) {
                return Call { print, previous, enclosing, repeats: call.repeats + 1 };
            }
            enclosing = call.enclosing;
            self.meter.charge(1);
        }
        Call { print, previous, enclosing: None, repeats: 0 }
    }

    /// The task to blame if the search gives up now: the one that lies inside itself most often on the way
    /// down to the current task, or else the last that was cut for doing so.
    pub fn looping_task(&self) -> Option<TaskId> {
        let mut counts = vec![0u32; self.model.domain.tasks.len()];
        self.ancestors().take(ANCESTORS_EXAMINED).for_each(|task| counts[task.index()] += 1);
        let most = (0..counts.len()).rev().max_by_key(|&task| counts[task]);
        most.filter(|&task| counts[task] > 1).map(TaskId::new).or(self.loops.cut_task)
    }
}
