//! The open and the closed list at a step. Cost: at most one pass over the round's nodes, for the open list.

use std::ops::Range;

use planarium_planner::{Algorithm, Role};
use serde::Serialize;
use ts_rs::TS;

use super::super::log::Log;
use super::view::Item;
use super::{Node, Nodes, Words};

/// Of each list.
const LISTED: usize = 30;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SearchList")]
pub struct List {
    pub order: String,
    pub first: Vec<Item>,
    pub length: u32,
}

impl Nodes {
    /// Among these nodes, which are all that the round has made.
    pub(super) fn open_list(&self, born: Range<u32>, step: u32, words: &Words) -> List {
        let (algorithm, mut list) = (words.insight.strategy.algorithm, Shortlist::default());
        if self.turns.is_portfolio() {
            return self.open_list_of_turn(born, step, words);
        }
        let order = match algorithm {
            Algorithm::BreadthFirst | Algorithm::HillClimbing => "oldest first",
            Algorithm::DepthFirst | Algorithm::IterativeDeepening => "deepest first",
            Algorithm::UniformCost => "lowest g first",
            Algorithm::Greedy => "lowest h first",
            _ => "lowest f, then h",
        };
        let length =
            (born.len() - self.gone(&self.closed, step).len() - self.gone(&self.dropped, step).len()) as u32;
        let rank = |node: &Node| match algorithm {
            Algorithm::DepthFirst | Algorithm::IterativeDeepening => (u64::from(!node.depth), 0),
            _ => words.insight.priority(node.g, node.h),
        };
        if matches!(algorithm, Algorithm::BreadthFirst | Algorithm::HillClimbing) {
            // These take their nodes in order, so none before the last one closed is open.
            let first =
                self.gone(&self.closed, step).next_back().map_or(born.start, |last| self.closed[last]);
            let open = (first..born.end).map(|place| &self.nodes[place]).filter(|node| node.left > step);
            open.take(LISTED).for_each(|node| list.offer((0, 0), node.born));
        } else {
            // From the newest page, where the open nodes mostly are. Each page's oldest go first, as they win ties.
            for (_, page) in self.nodes.slices(born).rev() {
                if list.offered == length {
                    break;
                }
                for node in page {
                    if node.left > step {
                        list.offer(rank(node), node.born);
                    }
                }
            }
        }
        List { order: order.into(), first: list.ids().map(|id| self.item(id, step, words)).collect(), length }
    }

    fn open_list_of_turn(&self, born: Range<u32>, step: u32, words: &Words) -> List {
        let (search, is_width) = (self.turns.search(step), self.turns.role(step) == Role::Width);
        let mut list = Shortlist::default();
        for node in self.nodes.slices(born).flat_map(|(_, page)| page) {
            if node.left > step && self.turns.search(node.born) == search {
                list.offer(
                    if is_width { (node.h as u64, 0) } else { words.insight.priority(node.g, node.h) },
                    node.born,
                );
            }
        }
        let order =
            if is_width { "lowest h first, though the most novel go before" } else { "lowest f, then h" };
        List {
            order: order.into(),
            first: list.ids().map(|id| self.item(id, step, words)).collect(),
            length: list.offered,
        }
    }

    pub(super) fn closed_list(&self, step: u32, words: &Words) -> List {
        let before = |step: u32| self.closed.partition_point(|&node| self.nodes[node].left < step);
        let all = match self.turns.is_portfolio() {
            true => self
                .turns
                .spans(step)
                .into_iter()
                .map(|steps| before(steps.start)..before(steps.end))
                .collect(),
            false => vec![self.gone(&self.closed, step)],
        };
        let item = |place| self.item(self.nodes[self.closed[place]].born, step, words);
        List {
            order: "latest first".into(),
            length: all.iter().map(|places| places.len() as u32).sum(),
            first: all.into_iter().flatten().rev().take(LISTED).map(item).collect(),
        }
    }

    /// The part of a log of nodes that left the open list in a step's round, up to that step.
    fn gone(&self, log: &Log<u32>, step: u32) -> Range<u32> {
        let before = |step: u32| log.partition_point(|&node| self.nodes[node].left < step);
        before(self.round(step).0)..before(step + 1)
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
