//! The trace of a search that makes nodes, forwards or backwards.
//!
//! Invariant: each fact about a node is written once, with the step that made it true, so the search at any
//! step is a filter of the whole. Cost: 16 bytes a step, and 52 more a node.

mod detail;
mod lists;
mod observer;
mod overview;
mod queues;
mod rest;
mod sentences;
mod trace;
mod turns;
mod view;
mod window;

use std::ops::Range;

use planarium_base::Limit;
use planarium_planner::{Algorithm, OperatorId, Role};

use super::log::Log;
use super::{NONE, Words};
use queues::Queues;
use turns::Turns;
use view::Fate;
pub use view::Graph;

/// A step. Nodes go by their places in the trace, which iterative deepening does not start afresh.
#[derive(Clone, Copy)]
enum Entry {
    /// With the node whose state it takes over, or `NONE`.
    Generated {
        node: u32,
        rival: u32,
    },
    Duplicate {
        rival: u32,
        parent: u32,
        operator: OperatorId,
    },
    Pruned {
        parent: u32,
        operator: OperatorId,
    },
    Expanded(u32),
    CutOff(u32),
    Climbed(u32),
    Boosted(u32),
    Reached(u32),
    /// With its depth limit.
    Round(u32),
    Turn(Role),
    /// With the operators that are ruled out.
    Restart(u32),
    /// The goal node of the last plan, and whether that is proved to be a cheapest one.
    Settled(u32, bool),
    /// The goal node, and the steps that its plan can do without.
    Shortened(u32, u32),
    /// With the reason, if it gave up.
    Failed(Option<Limit>),
}

struct Node {
    parent: u32,
    operator: OperatorId,
    depth: u32,
    g: f64,
    /// NaN in a search without a heuristic.
    h: f64,
    /// The steps that made it, that took it off the open list, and that made its last successor.
    born: u32,
    left: u32,
    last_child: u32,
    /// What it is once it has left.
    fate: Fate,
}

#[derive(Default)]
pub struct Nodes {
    entries: Log<Entry>,
    nodes: Log<Node>,
    /// The nodes that were closed, and those that left the open list in other ways, as they left it.
    closed: Log<u32>,
    dropped: Log<u32>,
    /// For each round of iterative deepening, its first step and its first node.
    rounds: Vec<(u32, u32)>,
    /// What the next node supersedes.
    rival: Option<u32>,
    /// The node last expanded, the one last climbed to, and the last goal.
    expanded: u32,
    climbed: u32,
    reached: u32,
    /// The steps whose nodes are those of a shortened plan.
    shortened: Vec<Range<u32>>,
    /// Only `lama` and its like have them.
    queues: Option<Queues>,
    turns: Turns,
}

impl Nodes {
    pub fn new(algorithm: Algorithm) -> Self {
        Self {
            queues: algorithm.is_lazy_greedy().then(Queues::default),
            turns: Turns::new(algorithm),
            ..Self::default()
        }
    }

    fn is_shortening(&self, step: u32) -> bool {
        self.shortened.iter().any(|steps| steps.contains(&step))
    }

    /// The first step and the first node of a step's round.
    fn round(&self, step: u32) -> (u32, u32) {
        self.rounds.iter().copied().rfind(|round| round.0 <= step).unwrap_or_default()
    }

    /// What the search itself calls a node.
    fn number(&self, node: u32) -> u32 {
        node - self.round(self.nodes[node].born).1
    }

    /// The parent and the operator, if the step made a successor.
    fn origin(&self, step: u32) -> Option<(u32, OperatorId)> {
        match self.entries[step] {
            Entry::Generated { node, .. } => {
                Some((self.nodes[node].parent, self.nodes[node].operator)).filter(|origin| origin.0 != NONE)
            }
            Entry::Duplicate { parent, operator, .. } | Entry::Pruned { parent, operator } => {
                Some((parent, operator))
            }
            _ => None,
        }
    }

    /// The step that made what a step is about. That is also its id on the page.
    fn subject(&self, step: u32) -> Option<u32> {
        match self.entries[step] {
            Entry::Generated { .. } | Entry::Duplicate { .. } | Entry::Pruned { .. } => Some(step),
            Entry::Expanded(node)
            | Entry::CutOff(node)
            | Entry::Climbed(node)
            | Entry::Boosted(node)
            | Entry::Reached(node)
            | Entry::Settled(node, _)
            | Entry::Shortened(node, _) => Some(self.nodes[node].born),
            Entry::Round(_) | Entry::Turn(_) | Entry::Restart(_) | Entry::Failed(_) => None,
        }
    }

    /// The operators from the root to what a step made.
    fn path(&self, mut made: u32) -> Vec<OperatorId> {
        let mut path = Vec::new();
        while let Some((parent, operator)) = self.origin(made) {
            path.push(operator);
            made = self.nodes[parent].born;
        }
        path.reverse();
        path
    }
}
