//! A round's whole tree, as specks. It has the nodes still to come too, so that none moves as the tree grows.

use serde::Serialize;
use ts_rs::TS;

use super::view::Fate;
use super::{Entry, NONE, Nodes, Words};

/// Of a larger tree the first so many are drawn, and the plan.
const MOST_SPECKS: u32 = 1500;
const LONGEST_PLAN: u32 = 300;
/// A tree of no more nodes has room for their values.
const FEW: usize = 64;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SearchSpeck")]
pub struct Speck {
    /// The place of its parent, which comes before it.
    pub parent: Option<u32>,
    /// None while it is still to come.
    pub fate: Option<Fate>,
    pub is_on_path: bool,
    pub is_current: bool,
    /// Its f, or else its h, if it has one.
    pub value: Option<String>,
}

impl Nodes {
    pub(super) fn overview(&self, step: u32, current: Option<u32>, words: &Words) -> Vec<Speck> {
        let first = self.round(step).1;
        let end = self.rounds.iter().find(|round| round.0 > step).map_or(self.nodes.len(), |round| round.1);
        let rest = end.min(first + MOST_SPECKS);
        let ancestors = |node: u32| {
            std::iter::successors(Some(node), |&node| Some(self.nodes[node].parent).filter(|&it| it != NONE))
        };
        let is_own = |node: u32| self.turns.search(self.nodes[node].born) == self.turns.search(step);
        let mut members: Vec<u32> = (first..rest).filter(|&node| is_own(node)).collect();
        let drawn = members.len();
        if let Some(&(Entry::Reached(goal) | Entry::Settled(goal, _))) = self.entries.last()
            && goal < end
            && is_own(goal)
            && self.nodes[goal].depth <= LONGEST_PLAN
        {
            members.extend(ancestors(goal).take_while(|&node| node >= rest));
            members[drawn..].reverse();
        }
        let place = |node: u32| members.binary_search(&node).ok();
        let speck = |&node: &u32| {
            let (born, is_few) = (self.nodes[node].born, members.len() <= FEW);
            let item = (is_few && born <= step).then(|| self.item(born, step, words));
            Speck {
                // A start whose estimate was raised hangs from the one that it replaces.
                parent: place(self.nodes[node].parent)
                    .map(|place| place as u32)
                    .or((node != members[0]).then_some(0)),
                fate: (born <= step).then(|| self.fate(node, step)),
                is_on_path: false,
                is_current: Some(born) == current,
                value: item
                    .and_then(|item| item.f.map(|f| format!("f={f}")).or(item.h.map(|h| format!("h={h}")))),
            }
        };
        let mut specks: Vec<_> = members.iter().map(speck).collect();
        if let Some(Entry::Generated { node, .. }) = current.map(|id| self.entries[id]) {
            ancestors(node).filter_map(place).for_each(|place| specks[place].is_on_path = true);
        }
        specks
    }
}
