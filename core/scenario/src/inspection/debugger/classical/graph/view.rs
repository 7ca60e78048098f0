//! The search at one step: its nodes, its open and closed lists, and its line of pseudocode.

use planarium_base::Limit;
use planarium_planner::Algorithm;
use serde::Serialize;
use ts_rs::TS;

use super::super::code::{Code, Line, code, formula};
use super::super::words::number;
use super::detail::Detail;
use super::lists::List;
use super::overview::Speck;
use super::queues::Waiting;
use super::{Entry, NONE, Nodes, Words};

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
        let current = self.subject(step);
        let born = first_node..self.nodes.partition_point(|node| node.born <= step);
        let is_own = |&id: &u32| self.turns.search(id) == self.turns.search(step);
        let newest = born.clone().rev().map(|place| self.nodes[place].born).find(is_own);
        let has_queues = self.queues.is_some() && self.turns.has_queues(step);
        let focus = picked.filter(is_made).or(current).or(newest);
        Graph {
            code: code(&words.insight, self.line(step)),
            formula: formula(strategy),
            nodes: focus.map(|focus| self.window(focus, step, words)).unwrap_or_default(),
            total: born.len() as u32,
            current,
            open: (!has_queues).then(|| self.open_list(born, step, words)),
            waiting: self.waiting(step, words).filter(|_| has_queues),
            overview: Vec::new(),
            closed: self.closed_list(step, words),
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
            Algorithm::AStar | Algorithm::LazyAStar => Some(node.g + node.h),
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
            Entry::Generated { .. } if self.is_shortening(step) => Line::Shorten,
            Entry::Generated { node, .. } if self.queues.is_some() && self.nodes[node].h.is_nan() => {
                Line::Walk
            }
            Entry::Generated { rival, .. } if rival != NONE => Line::Replace,
            Entry::Generated { node, .. } if self.nodes[node].h.is_infinite() => Line::DeadEnd,
            Entry::Generated { .. } => Line::Keep,
            Entry::Duplicate { .. } => Line::Drop,
            Entry::Pruned { .. } => Line::DeadEnd,
            Entry::Expanded(_) => Line::Expand,
            Entry::CutOff(_) => Line::CutOff,
            Entry::Climbed(_) | Entry::Boosted(_) => Line::Progress,
            Entry::Reached(_) => Line::Goal,
            Entry::Round(_) | Entry::Turn(_) | Entry::Restart(_) => Line::Round,
            Entry::Settled(..) => Line::Settle,
            Entry::Failed(None | Some(Limit::DeadEnd)) => Line::NoPlan,
            Entry::Failed(_) => Line::Keep,
            Entry::Shortened(..) => Line::Shorten,
        }
    }
}
