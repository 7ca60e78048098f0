//! All that one search depends on, so that it can be run again, or written out as a problem.

use std::rc::Rc;

use super::Mind;
use super::belief::Belief;
use super::engine::Found;

/// One of a mind's goals, by its place in [`Mind::goals`].
#[derive(Clone)]
pub struct Goal(pub Rc<Mind>, pub usize);

impl Goal {
    pub fn name(&self) -> &str {
        &self.0.goals[self.1].name.text
    }
}

#[derive(Clone)]
pub struct Question {
    pub mind: Rc<Mind>,
    pub tick: u32,
    /// Indexes [`Mind::goals`].
    pub goal: usize,
    pub belief: Rc<Belief>,
    pub seed: u32,
    /// The plan whose rest is wanted, in the place of the goal's tasks.
    pub paused: Option<Rc<Found>>,
}
