//! What can be wrong with a decomposition.

use crate::Obstacle;
use crate::interpreter::Bindings;
use planarium_pddl::model::{Condition, Score, Slot};

/// The first thing wrong with a decomposition.
#[derive(Clone, Debug)]
pub struct Rejection<'a> {
    /// The node at fault; none for the root line.
    pub node: Option<usize>,
    pub fault: Fault<'a>,
}

/// In the order in which they are looked for. Steps count from 0, and state `k` is the one before step `k`.
#[derive(Clone, Debug)]
pub enum Fault<'a> {
    /// This child already has a parent.
    UsedTwice(usize),
    /// No task that the root leads to has this node as a subtask.
    Orphan,
    /// The argument at this position is not of the type that the task declares.
    WrongType(usize),
    /// The method is for another task, or for other arguments.
    WrongMethod,
    /// The network has more subtasks than the line lists, or fewer.
    WrongCount(Bindings),
    /// This child is none of the subtasks that could stand in its place.
    WrongSubtask {
        child: usize,
        expected: Vec<usize>,
        bindings: Bindings,
    },
    /// The network puts the child `before` before the child `after`, but the last step of the one
    /// follows the first step of the other.
    OutOfOrder {
        before: usize,
        last: usize,
        after: usize,
        first: usize,
    },
    /// The children are right, but should be listed like this.
    WrongListing(Vec<usize>),
    Action(Obstacle<'a>),
    Precondition(Box<Unmet<'a>>),
    /// Where the precondition holds, this score or weight has no value.
    UndefinedScore(&'a Score, Bindings),
    Goal(&'a Condition),
    UndefinedMetric,
    /// Not a verdict: the work ran out at this node.
    GaveUp,
}

/// A method's precondition and constraints hold in none of the states `earliest..=latest`.
#[derive(Clone, Debug)]
pub struct Unmet<'a> {
    pub earliest: usize,
    pub latest: usize,
    /// The node whose own precondition comes first, and does not hold before `earliest`.
    pub waits_for: Option<usize>,
    /// What is false in the state `latest`.
    pub part: &'a Condition,
    /// The parameters that the plan does not show, and for which no objects make `part` true.
    pub open: Vec<Slot>,
    pub bindings: Bindings,
}

/// The work that is left, in units of about one comparison.
pub(super) struct Fuel(pub u64);

impl Fuel {
    pub fn burn<'a>(&mut self, units: usize, node: Option<usize>) -> Result<(), Rejection<'a>> {
        self.0 = self.0.checked_sub(units as u64).ok_or(Rejection { node, fault: Fault::GaveUp })?;
        Ok(())
    }
}
