//! Verification of a plan with its decomposition, in the format of the 2020 planning competition.

mod reader;
mod verify;

pub use reader::read;
pub use verify::{Fault, Rejection, verify};

use planarium_base::Span;
use planarium_pddl::model::{Callee, MethodId, ObjectId};

#[derive(Clone, Debug)]
pub struct Decomposition {
    /// The actions stand in the order of execution.
    pub nodes: Vec<Node>,
    pub roots: Vec<usize>,
    pub root_span: Span,
}

/// One line of the plan: an action, or a task with the method that decomposes it.
#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    pub callee: Callee,
    pub arguments: Vec<ObjectId>,
    pub method: Option<MethodId>,
    pub children: Vec<usize>,
}
