//! One sentence for each step.

use planarium_planner::{Algorithm, Role};

use super::super::words::number;
use super::{Entry, NONE, Nodes, Words};
use crate::controllers::deliberative::Refusal;
use crate::inspection::{capitalised, count};

impl Nodes {
    pub(super) fn tell(&self, step: u32, words: &Words) -> String {
        let news = self.news(step, words);
        let Some(queues) = &self.queues else { return news };
        if let (Entry::Expanded(node), true) = (self.entries[step], self.turns.has_queues(step)) {
            let (all, preferred) = queues.count(node);
            return format!("{news} It queues {}, {preferred} preferred.", count(all, "action"));
        }
        let source = self.origin(step).and_then(|origin| queues.source(origin, step, self.turns.role(step)));
        source.map_or(news.clone(), |source| format!("{source} {news}"))
    }

    fn news(&self, step: u32, words: &Words) -> String {
        let algorithm = words.insight.strategy.algorithm;
        let is_backward = algorithm == Algorithm::Backward;
        let action = self.origin(step).map(|(_, operator)| words.operator(operator)).unwrap_or_default();
        let needs = || words.list(&words.insight.regress(&self.path(step)));
        let name = |node| self.number(node);
        let values = |node: u32| match (number(self.nodes[node].g), self.nodes[node].h) {
            (_, h) if h.is_infinite() => "a dead end".into(),
            (g, h) if h.is_nan() => format!("g={g}"),
            (g, h) => format!("g={g}, h={}", number(h)),
        };
        match self.entries[step] {
            Entry::Generated { node, rival } => {
                let (id, values) = (name(node), values(node));
                let news = match (self.nodes[node].parent == NONE, is_backward) {
                    (true, false) => format!("The search starts at node {id}"),
                    (true, true) => {
                        format!("The search starts from the goal, at node {id}, which needs {}", needs())
                    }
                    (false, false) => format!("{action} leads to node {id}"),
                    (false, true) => format!("Before {action}, node {id} needs {}", needs()),
                };
                match algorithm {
                    _ if rival == NONE => format!("{news}: {values}."),
                    _ if self.nodes[rival].g == self.nodes[node].g
                        && !self.turns.has_queues(step)
                        && algorithm.has_own_heuristic() =>
                    {
                        format!(
                            "Node {}'s estimate is above its bound, so it becomes node {id}: {values}.",
                            name(rival)
                        )
                    }
                    _ if algorithm == Algorithm::HillClimbing || algorithm.is_lazy_greedy() => {
                        format!("{news}: {values}. Node {} had the same state.", name(rival))
                    }
                    _ => format!("{news}: {values}. That is a better way than node {}'s.", name(rival)),
                }
            }
            Entry::Duplicate { rival, .. } if is_backward => {
                format!("Before {action}, the needs are those of node {}.", name(rival))
            }
            Entry::Duplicate { rival, .. } => {
                format!("{action} leads back to the state of node {}.", name(rival))
            }
            Entry::Pruned { .. } => {
                format!("{action} is ruled out: no state that can be reached has {}.", needs())
            }
            Entry::Expanded(node) => format!("Node {} is expanded: {}.", name(node), values(node)),
            Entry::CutOff(node) => format!("Node {} is at the depth limit, and is not expanded.", name(node)),
            Entry::Climbed(node) => format!("Node {node} has the lowest h yet, so the search commits to it."),
            Entry::Boosted(node) => {
                format!("Node {node} has the lowest estimate yet, so preferred actions get more turns.")
            }
            Entry::Reached(node) if is_backward => {
                format!(
                    "All that node {node} needs holds now, and its plan costs {}.",
                    number(self.nodes[node].g)
                )
            }
            Entry::Reached(node) => {
                format!("The goal holds in node {}, at a cost of {}.", name(node), number(self.nodes[node].g))
            }
            Entry::Failed(Some(limit)) => {
                capitalised(Refusal::GaveUp(limit).clause()) + ". A plan may exist."
            }
            Entry::Failed(None) => match algorithm {
                Algorithm::IterativeDeepening => "A deeper round would meet no new state, so no plan exists.",
                _ if algorithm.is_lazy_greedy() => "No action is waiting, so no plan exists.",
                _ => "No node is open, so no plan exists.",
            }
            .into(),
            Entry::Round(limit) => format!("A new round starts, with a depth limit of {limit}."),
            Entry::Turn(role) => match role {
                Role::Greedy => "It is the turn of the greedy search.".into(),
                Role::Lookahead => "It is the turn of the search that walks along its relaxed plans.".into(),
                Role::Weighted(percent) => {
                    format!(
                        "It is the turn of weighted A*, with a weight of {}.",
                        number(f64::from(percent) / 100.0)
                    )
                }
                Role::Width => "It is the turn of width search, which keeps only novel states.".into(),
                Role::Cheapest => "It is the turn of lazy A*.".into(),
            },
            Entry::Restart(gone) => format!(
                "Some pairs of facts lie on no way to the goal. That rules out {}, and the search starts again.",
                count(gone.into(), "action")
            ),
            Entry::Settled(_, true) => "No plan is cheaper than the last one.".into(),
            Entry::Settled(_, false) => {
                "The search settles for its last plan. A cheaper one may exist.".into()
            }
            Entry::Shortened(_, steps) => {
                format!("A plan is found, and it works without {}.", count(steps.into(), "step"))
            }
        }
    }
}
