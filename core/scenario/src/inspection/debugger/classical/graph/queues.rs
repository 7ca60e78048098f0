//! The actions that wait in the queues of `lama`, which makes a node only when an action's turn comes.

use planarium_planner::{OperatorId, Role};
use serde::Serialize;
use ts_rs::TS;

use super::super::log::Log;
use super::super::words::number;
use super::lists::Shortlist;
use super::{NONE, Nodes, Words};

/// What each queue puts first.
const QUEUES: [&str; 5] = [
    "preferred, lowest h",
    "preferred, fewest landmarks left",
    "lowest h",
    "fewest landmarks left",
    "most novel",
];

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SearchWaiting")]
pub struct Waiting {
    /// The preferred ones first, and then by the h of their nodes.
    pub first: Vec<Action>,
    pub length: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "WaitingAction")]
pub struct Action {
    pub text: String,
    pub is_preferred: bool,
    /// The id, the number and the h of its node.
    pub node: u32,
    pub number: u32,
    pub h: String,
}

struct Place {
    node: u32,
    operator: OperatorId,
    /// The step that took it, and from which queue.
    taken: u32,
    queue: u8,
    is_preferred: bool,
}

/// In the order of their nodes.
#[derive(Default)]
pub struct Queues(Log<Place>);

impl Queues {
    pub fn bytes(&self) -> u64 {
        16 * u64::from(self.0.len())
    }

    pub fn add(&mut self, node: u32, operator: OperatorId, is_preferred: bool) {
        self.0.push(Place { node, operator, taken: NONE, queue: 0, is_preferred });
    }

    pub fn take(&mut self, node: u32, operator: OperatorId, queue: u8, step: u32) {
        if let Some(place) = self.find(node, operator) {
            (self.0[place].taken, self.0[place].queue) = (step, queue);
        }
    }

    /// A sentence on where a step's action came from, unless it came from no queue.
    pub fn source(&self, (node, operator): (u32, OperatorId), step: u32, role: Role) -> Option<String> {
        let Place { queue, .. } = Some(&self.0[self.find(node, operator)?]).filter(|it| it.taken == step)?;
        let order = match (role, queue) {
            (Role::Lookahead, 3) => "rarest g and h",
            _ => QUEUES[usize::from(*queue)],
        };
        let weighted = if let Role::Weighted(_) = role { ", with g added" } else { "" };
        Some(format!("It is the turn of queue {}: {order}{weighted}.", queue + 1))
    }

    /// How many actions a node queued, and how many of them are preferred.
    pub fn count(&self, node: u32) -> (u64, u64) {
        let places = || self.of(node).map(|place| &self.0[place]);
        (places().count() as u64, places().filter(|place| place.is_preferred).count() as u64)
    }

    fn of(&self, node: u32) -> std::ops::Range<u32> {
        self.0.partition_point(|place| place.node < node)..self.0.partition_point(|place| place.node <= node)
    }

    /// A node's actions are queued in the order of their ids.
    fn find(&self, node: u32, operator: OperatorId) -> Option<u32> {
        let place = self.0.partition_point(|place| (place.node, place.operator) < (node, operator));
        (place < self.0.len() && (self.0[place].node, self.0[place].operator) == (node, operator))
            .then_some(place)
    }
}

impl Nodes {
    pub(super) fn waiting(&self, step: u32, words: &Words) -> Option<Waiting> {
        let (places, mut list) = (&self.queues.as_ref()?.0, Shortlist::default());
        let search = self.turns.search(step);
        let queued = places.partition_point(|place| self.nodes[place.node].left <= step);
        for (first, page) in places.slices(0..queued).rev() {
            for (index, place) in (first..).zip(page) {
                if place.taken > step && self.turns.search(self.nodes[place.node].born) == search {
                    list.offer((u64::from(!place.is_preferred), self.nodes[place.node].h as u64), index);
                }
            }
        }
        let action = |index| {
            let Place { node, operator, is_preferred, .. } = places[index];
            let (text, h) = (words.operator(operator), number(self.nodes[node].h));
            Action { text, is_preferred, node: self.nodes[node].born, number: node, h }
        };
        Some(Waiting { first: list.ids().map(action).collect(), length: list.offered })
    }
}
