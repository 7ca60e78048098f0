//! The trace of a search that makes nodes, forwards or backwards.
//!
//! Invariant: each fact about a node is written once, with the step that made it true, so the search at any
//! step is a filter of the whole. Cost: 16 bytes a step, and 52 more a node.

mod detail;
mod lists;
mod overview;
mod queues;
mod rest;
mod sentences;
mod turns;
mod view;
mod window;

use std::ops::Range;

use planarium_base::{Limit, Span};
use planarium_planner::{
    self as planner, Algorithm, Event, NodeId, Observer, OperatorId, Queueing, Remark, Role,
};

use super::log::Log;
use super::{Look, NONE, Picture, Tally, Trace, Words};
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

    fn place(&self, node: NodeId) -> u32 {
        self.turns.place(node).unwrap_or(self.rounds.last().map_or(0, |round| round.1) + node.0)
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

    /// Takes a node off the open list at the step being written, if it is still there.
    fn settle(&mut self, place: u32, fate: Fate) {
        let (step, node) = (self.entries.len(), &mut self.nodes[place]);
        if node.left == NONE {
            (node.left, node.fate) = (step, fate);
            if fate == Fate::Closed { &mut self.closed } else { &mut self.dropped }.push(place);
        }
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

    fn write(&mut self, entry: Entry) {
        let step = self.entries.len();
        self.entries.push(entry);
        if let Some((parent, _)) = self.origin(step) {
            self.nodes[parent].last_child = step;
        }
    }

    fn add(&mut self, planner::Node { parent, operator, g, h, .. }: planner::Node) -> Entry {
        let (node, born) = (self.nodes.len(), self.entries.len());
        let depth = parent.map_or(0, |parent| self.nodes[self.place(parent)].depth + 1);
        let (parent, operator) =
            (parent.map_or(NONE, |parent| self.place(parent)), operator.unwrap_or_default());
        let h = h.unwrap_or(f64::NAN);
        self.nodes.push(Node {
            parent,
            operator,
            depth,
            g,
            h,
            born,
            left: NONE,
            last_child: 0,
            fate: Fate::Open,
        });
        self.turns.add(node);
        if h.is_infinite() {
            self.settle(node, Fate::DeadEnd);
        } else if self.is_shortening(born) || (self.queues.is_some() && h.is_nan()) {
            self.settle(node, Fate::Closed);
        }
        let rival = self.rival.take().inspect(|&rival| self.settle(rival, Fate::Replaced));
        Entry::Generated { node, rival: rival.unwrap_or(NONE) }
    }
}

impl Observer for Nodes {
    fn observe(&mut self, event: Event, node: planner::Node) {
        let place = self.place(node.id);
        let entry = match event {
            Event::Generated => self.add(node),
            Event::Duplicate => Entry::Duplicate {
                rival: place,
                parent: self.place(node.parent.unwrap_or_default()),
                operator: node.operator.unwrap_or_default(),
            },
            Event::Expanded => {
                self.settle(place, Fate::Closed);
                self.expanded = place;
                if self.queues.is_some() && self.turns.has_queues(self.entries.len()) {
                    // Its step waits until its actions are queued, so as to show them.
                    return;
                }
                Entry::Expanded(place)
            }
            Event::GoalReached => {
                self.settle(place, Fate::Goal);
                self.shortened
                    .last_mut()
                    .into_iter()
                    .for_each(|steps| steps.end = steps.end.min(self.entries.len()));
                self.reached = place;
                Entry::Reached(place)
            }
        };
        self.write(entry);
    }

    fn remark(&mut self, remark: Remark) {
        let entry = match remark {
            Remark::DepthLimit(limit) => {
                self.rounds.push((self.entries.len(), self.nodes.len()));
                Entry::Round(limit)
            }
            Remark::CutOff(node) => {
                self.settle(self.place(node), Fate::CutOff);
                Entry::CutOff(self.place(node))
            }
            Remark::Climbed(NodeId(node)) => {
                (self.climbed..node).for_each(|behind| self.settle(behind, Fate::Abandoned));
                self.climbed = node;
                Entry::Climbed(node)
            }
            Remark::Boosted(node) => Entry::Boosted(self.place(node)),
            Remark::Turn(search, role) => {
                self.turns.begin(self.entries.len(), search, role);
                Entry::Turn(role)
            }
            Remark::Restart(gone) => {
                (0..self.nodes.len()).for_each(|node| self.settle(node, Fate::Abandoned));
                Entry::Restart(gone)
            }
            Remark::Settled(is_proved) => {
                self.turns.return_to(self.nodes[self.reached].born, self.entries.len());
                Entry::Settled(self.reached, is_proved)
            }
            Remark::Shortened(steps) => {
                self.settle(self.nodes.len() - 1, Fate::Goal);
                self.shortened.push(self.entries.len()..NONE);
                Entry::Shortened(self.nodes.len() - 1, steps)
            }
            Remark::Pruned(operator, _) => Entry::Pruned { parent: self.expanded, operator },
            // A subgoal is regressed again when it is wanted. The rest are Graphplan's.
            _ => return,
        };
        self.write(entry);
    }

    fn supersede(&mut self, rival: NodeId) {
        self.rival = Some(self.place(rival));
    }

    fn queue(&mut self, queueing: Queueing) {
        let taken_from = if let Queueing::Taken(node, ..) = queueing { self.place(node) } else { NONE };
        let Some(queues) = &mut self.queues else { return };
        match queueing {
            Queueing::Waits(operator, is_preferred) => queues.add(self.expanded, operator, is_preferred),
            Queueing::Listed => self.write(Entry::Expanded(self.expanded)),
            Queueing::Taken(_, operator, queue) => {
                queues.take(taken_from, operator, queue, self.entries.len())
            }
        }
    }
}

impl Trace for Nodes {
    fn steps(&self) -> u32 {
        self.entries.len()
    }

    fn bytes(&self) -> u64 {
        16 * u64::from(self.entries.len())
            + 52 * u64::from(self.nodes.len())
            + self.queues.as_ref().map_or(0, Queues::bytes)
            + self.turns.bytes()
    }

    fn is_solved(&self) -> bool {
        matches!(self.entries.last(), Some(Entry::Reached(_) | Entry::Settled(..)))
    }

    fn made_move(&self, step: u32) -> Option<super::Move> {
        self.origin(step).map(|(parent, operator)| super::Move::Successor(self.nodes[parent].born, operator))
    }

    fn path_to(&self, step: u32) -> Vec<OperatorId> {
        self.path(step)
    }

    fn depth(&self, step: u32) -> u32 {
        1 + u32::from(self.origin(step).is_some() || matches!(self.entries[step], Entry::Boosted(_)))
    }

    fn sentence(&self, step: u32, words: &Words) -> (String, Option<Span>) {
        let origin = self.subject(step).and_then(|made| self.origin(made));
        let origin = origin.filter(|_| !matches!(self.entries[step], Entry::Reached(_) | Entry::Settled(..)));
        (self.tell(step, words), origin.map(|(_, operator)| words.span(operator)))
    }

    fn picture(&self, step: u32, look: &Look, words: &Words) -> Picture {
        Picture::Graph(Box::new(self.view(step, look.picked, words)))
    }

    fn fail(&mut self, limit: Option<Limit>) {
        if self.nodes.len() > 0 {
            self.write(Entry::Failed(limit));
        }
    }

    fn tally(&self, step: u32) -> Tally {
        let entry = self.entries[step];
        let is_expansion = matches!(entry, Entry::Expanded(_));
        Tally {
            starts_turn: is_expansion
                || matches!(
                    entry,
                    Entry::Round(_)
                        | Entry::Turn(_)
                        | Entry::Settled(..)
                        | Entry::Shortened(..)
                        | Entry::Reached(_)
                        | Entry::Failed(_)
                ),
            is_expansion,
            is_generation: self.subject(step) == Some(step),
        }
    }

    fn picture_of_turn(&self, [first, last]: [u32; 2], look: &Look, words: &Words) -> Picture {
        let current = self.subject(first).or(self.subject(last));
        let graph = self.view(last, look.picked.or(current), words);
        Picture::Graph(Box::new(Graph { current, overview: self.overview(last, current, words), ..graph }))
    }
}
