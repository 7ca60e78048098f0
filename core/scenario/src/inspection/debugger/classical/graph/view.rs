//! The search at one step: its nodes, its open and closed lists, and its line of pseudocode.

use planarium_planner::Algorithm;
use serde::Serialize;
use ts_rs::TS;

use super::super::code::{Code, Line, code, formula};
use super::super::words::number;
use super::detail::Detail;
use super::overview::Speck;
use super::queues::Waiting;
use super::{Entry, NONE, Nodes, Words};

/// Of the open list, and of the closed one.
const LISTED: usize = 30;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SearchGraph")]
pub struct Graph {
    pub code: Code,
    /// What f is, in a search that has one.
    pub formula: Option<String>,
    /// The window. A parent comes before its children, which are in order.
    pub nodes: Vec<Item>,
    /// In the whole round so far.
    pub total: u32,
    /// The id of what the step is about.
    pub current: Option<u32>,
    /// None in a search that queues actions instead.
    pub open: Option<List>,
    pub waiting: Option<Waiting>,
    pub closed: List,
    /// Of the picked node, or else the current one.
    pub detail: Option<Detail>,
    /// Empty unless the search stands beside another.
    pub overview: Vec<Speck>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SearchList")]
pub struct List {
    pub order: String,
    pub first: Vec<Item>,
    pub length: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "SearchFate")]
pub enum Fate {
    Open,
    Closed,
    Goal,
    DeadEnd,
    CutOff,
    /// By a cheaper way to its state, before its turn came.
    Replaced,
    /// Left behind by hill-climbing.
    Abandoned,
    Duplicate,
    Pruned,
}

/// A node, or a successor that did not become one.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SearchNode")]
pub struct Item {
    pub id: u32,
    pub parent: Option<u32>,
    /// For a duplicate, that of the node which it repeats.
    pub number: Option<u32>,
    pub action: String,
    pub fate: Fate,
    pub g: Option<String>,
    pub h: Option<String>,
    pub f: Option<String>,
    /// Whether it leads to the picked node, or else to the current one.
    pub is_on_path: bool,
    /// Its successors outside the window.
    pub hidden: u32,
}

impl Nodes {
    pub(super) fn view(&self, step: u32, picked: Option<u32>, words: &Words) -> Graph {
        let (strategy, (first_step, first_node)) = (words.insight.strategy, self.round(step));
        let is_made = |&id: &u32| (first_step..=step).contains(&id) && self.subject(id) == Some(id);
        let (current, mut total) = (self.subject(step), 0);
        let focus = picked.filter(is_made).or(current);
        let (mut open, mut closed) = (Shortlist::default(), Shortlist::default());
        for place in (first_node..self.nodes.len()).take_while(|&place| self.nodes[place].born <= step) {
            let node = &self.nodes[place];
            total += 1;
            if node.left > step {
                let rank = match strategy.algorithm {
                    Algorithm::DepthFirst | Algorithm::IterativeDeepening => (u64::from(!node.depth), 0),
                    _ => words.insight.priority(node.g, node.h),
                };
                open.offer(rank, node.born);
            }
        }
        // From the newest, so that few offers get in.
        for node in (first_node..first_node + total).rev().map(|place| &self.nodes[place]) {
            if node.left <= step && node.fate == Fate::Closed {
                closed.offer((u64::from(!node.left), 0), node.born);
            }
        }
        let list = |list: Shortlist, order| List {
            order,
            first: list.ids().map(|id| self.item(id, step, words)).collect(),
            length: list.offered,
        };
        let order = match strategy.algorithm {
            Algorithm::BreadthFirst | Algorithm::HillClimbing => "oldest first",
            Algorithm::DepthFirst | Algorithm::IterativeDeepening => "deepest first",
            Algorithm::UniformCost => "lowest g first",
            Algorithm::Greedy => "lowest h first",
            _ => "lowest f, then h",
        };
        Graph {
            code: code(&words.insight, self.line(step)),
            formula: formula(strategy),
            nodes: focus.map(|focus| self.window(focus, step, words)).unwrap_or_default(),
            total,
            current,
            open: self.queues.is_none().then(|| list(open, order.into())),
            waiting: self.waiting(step, words),
            overview: Vec::new(),
            closed: list(closed, "latest first".into()),
            detail: focus.map(|focus| self.detail(focus, step, words)),
        }
    }

    /// What the step `id` made, as it is at `step`.
    pub(super) fn item(&self, id: u32, step: u32, words: &Words) -> Item {
        let (origin, strategy) = (self.origin(id), words.insight.strategy);
        let (place, fate) = match self.entries[id] {
            Entry::Generated { node, .. } => (Some(node), self.fate(node, step)),
            Entry::Duplicate { rival, .. } => (Some(rival), Fate::Duplicate),
            _ => (None, Fate::Pruned),
        };
        let node = place.filter(|_| fate != Fate::Duplicate).map(|place| &self.nodes[place]);
        let f = node.and_then(|node| match strategy.algorithm {
            Algorithm::AStar => Some(node.g + node.h),
            Algorithm::WeightedAStar | Algorithm::Backward => {
                Some(node.g + node.h * f64::from(strategy.weight_percent) / 100.0)
            }
            _ => None,
        });
        Item {
            id,
            parent: origin.map(|(parent, _)| self.nodes[parent].born),
            number: place.map(|place| self.number(place)),
            action: origin.map(|(_, operator)| words.operator(operator)).unwrap_or_default(),
            fate,
            g: node.map(|node| number(node.g)),
            h: node.filter(|node| !node.h.is_nan()).map(|node| number(node.h)),
            // Rounded, so that 0.1 and 0.2 make 0.3. It is infinite at a dead end, whatever the weight.
            f: f.map(|f| number(if f.is_nan() { f64::INFINITY } else { (f * 1e6).round() / 1e6 })),
            is_on_path: false,
            hidden: 0,
        }
    }

    pub(super) fn fate(&self, node: u32, step: u32) -> Fate {
        match self.entries[step] {
            Entry::Reached(goal) if goal == node => Fate::Goal,
            _ if self.nodes[node].left > step => Fate::Open,
            _ => self.nodes[node].fate,
        }
    }

    fn line(&self, step: u32) -> Line {
        match self.entries[step] {
            Entry::Generated { node, .. } if self.nodes[node].parent == NONE => Line::Start,
            Entry::Generated { .. } if self.shortened.is_some_and(|since| step > since) => Line::Shorten,
            Entry::Generated { rival, .. } if rival != NONE => Line::Replace,
            Entry::Generated { node, .. } if self.nodes[node].h.is_infinite() => Line::DeadEnd,
            Entry::Generated { .. } => Line::Keep,
            Entry::Duplicate { .. } => Line::Drop,
            Entry::Pruned { .. } => Line::DeadEnd,
            Entry::Expanded(_) => Line::Expand,
            Entry::CutOff(_) => Line::CutOff,
            Entry::Climbed(_) | Entry::Boosted(_) => Line::Progress,
            Entry::Reached(_) => Line::Goal,
            Entry::Round(_) => Line::Round,
            Entry::Shortened(..) => Line::Shorten,
        }
    }
}

/// The lowest few of all that it is offered, so that a million open nodes are never sorted.
#[derive(Default)]
pub(super) struct Shortlist {
    best: Vec<((u64, u64), u32)>,
    pub offered: u32,
}

impl Shortlist {
    pub fn ids(&self) -> impl Iterator<Item = u32> {
        self.best.iter().map(|each| each.1)
    }

    pub fn offer(&mut self, rank: (u64, u64), id: u32) {
        self.offered += 1;
        if self.best.get(LISTED - 1).is_none_or(|&worst| (rank, id) < worst) {
            self.best.insert(self.best.partition_point(|&each| each < (rank, id)), (rank, id));
            self.best.truncate(LISTED);
        }
    }
}
