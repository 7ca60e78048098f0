//! Verification of a plan with its decomposition, in the format of the 2020 planning competition.

mod fault;
mod matching;
mod preconditions;
mod reader;
pub(crate) mod score;
mod timeline;
mod tree;
mod verify;

pub use fault::{Fault, Rejection, Unmet};
pub use reader::read;
pub use verify::{verify, verify_within};

use planarium_base::Span;
use planarium_pddl::model::{Callee, MethodId, ObjectId, Step};

#[derive(Clone, Debug)]
pub struct Decomposition {
    /// The actions stand in the order of execution.
    pub nodes: Vec<Node>,
    pub roots: Vec<usize>,
    pub root_span: Span,
}

impl Decomposition {
    pub fn steps(&self) -> Vec<Step> {
        let step = |node: &Node| match node.callee {
            Callee::Action(action) => Some(Step { action, arguments: node.arguments.clone() }),
            Callee::Task(_) => None,
        };
        self.nodes.iter().filter_map(step).collect()
    }

    /// For each step, its node.
    pub fn leaves(&self) -> Vec<usize> {
        (0..self.nodes.len()).filter(|&node| matches!(self.nodes[node].callee, Callee::Action(_))).collect()
    }
}

/// One line of the plan: an action, or a task with the method that decomposes it.
#[derive(Clone, Debug)]
pub struct Node {
    /// As the plan writes it.
    pub id: String,
    pub span: Span,
    pub callee: Callee,
    pub arguments: Vec<ObjectId>,
    pub method: Option<MethodId>,
    pub children: Vec<usize>,
}
