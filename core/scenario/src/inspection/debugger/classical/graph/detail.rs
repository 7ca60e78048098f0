//! One node in full: its path, its state or subgoal, and what lies behind its h.

use planarium_planner::{Algorithm, Heuristic, Literal, State};
use serde::Serialize;
use ts_rs::TS;

use super::super::words::number;
use super::rest::{Chips, Rest};
use super::view::Item;
use super::{Nodes, Words};
use crate::inspection::facts::FactEntry;

const MOST_ACTIONS: usize = 40;
pub const MOST_FACTS: usize = 120;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SearchDetail")]
pub struct Detail {
    pub node: Item,
    /// Whether the facts are a subgoal, of which those that stand out hold at the start.
    pub is_backward: bool,
    /// The actions nearest to the node, in the order of a plan, and how many there are in all.
    pub path: Vec<String>,
    pub depth: u32,
    /// From the parent.
    pub changes: Vec<FactEntry>,
    pub facts: Vec<FactEntry>,
    pub more_facts: u32,
    pub derived: Chips,
    pub numbers: Chips,
    pub estimate: Option<Estimate>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SearchEstimate")]
pub struct Estimate {
    pub sentence: String,
    /// An action and what it is for, or a goal and its cost.
    pub rows: Vec<(String, String)>,
}

impl Nodes {
    pub(super) fn detail(&self, id: u32, step: u32, words: &Words) -> Detail {
        let (insight, path, node) = (&words.insight, self.path(id), self.item(id, step, words));
        let is_backward = insight.strategy.algorithm == Algorithm::Backward;
        let (earlier, last) = path.split_at(path.len().saturating_sub(1));
        let (state, before, after, rest) = if is_backward {
            (insight.start.clone(), insight.regress(earlier), insight.regress(&path), Rest::default())
        } else {
            let parent = insight.progress(&insight.start, earlier);
            let state = insight.progress(&parent, last);
            let (facts, rest) = (insight.facts(&state), Rest::of(&parent, &state, words));
            (state, insight.facts(&parent), facts, rest)
        };
        let changes = |sign: &str, these: &[Literal], others: &[Literal]| -> Vec<_> {
            let changed = these.iter().filter(|each| others.binary_search(each).is_err()).take(MOST_FACTS);
            let text = |each| format!("{sign} {}", words.literal(each));
            changed
                .map(|&each| FactEntry {
                    text: text(each),
                    holds: sign == "+",
                    stands_out: false,
                    changed: true,
                })
                .collect()
        };
        let fact = |&each: &Literal| {
            let stands_out = is_backward && insight.holds_at_start(each);
            let text = format!("{}{}", if stands_out { "✓ " } else { "" }, words.literal(each));
            FactEntry { text, holds: true, stands_out, changed: false }
        };
        let mut actions: Vec<_> =
            path.iter().rev().take(MOST_ACTIONS).map(|&each| words.operator(each)).collect();
        if !is_backward {
            actions.reverse();
        }
        // The h of a shortened plan's node is only its steps left.
        let h = node.h.as_ref().filter(|_| !self.is_shortening(id) && self.turns.has_queues(id));
        Detail {
            estimate: h.and_then(|h| estimate(h, &state, is_backward.then_some(&after), words)),
            node,
            is_backward,
            path: actions,
            depth: path.len() as u32,
            changes: [changes("+", &after, &before), changes("−", &before, &after), rest.changes].concat(),
            facts: after.iter().take(MOST_FACTS).map(fact).collect(),
            more_facts: after.len().saturating_sub(MOST_FACTS) as u32,
            derived: rest.derived,
            numbers: rest.numbers,
        }
    }
}

/// From a state to the goal, or to a subgoal.
fn estimate(h: &str, state: &State, subgoal: Option<&Vec<Literal>>, words: &Words) -> Option<Estimate> {
    let insight = &words.insight;
    let is_lama = insight.strategy.algorithm.is_lazy_greedy();
    let heuristic = match insight.strategy.algorithm {
        _ if is_lama => Heuristic::Ff,
        Algorithm::LazyAStar => Heuristic::LmCut,
        _ => insight.strategy.heuristic,
    };
    let goals = subgoal.cloned().unwrap_or_else(|| insight.regress(&[]));
    let costs = |adds_up| {
        let costs = goals.iter().zip(insight.costs(state, &goals, adds_up)).take(MOST_FACTS);
        costs.map(|(&goal, cost)| (words.literal(goal), number(cost))).collect()
    };
    let (what, rows) = match heuristic {
        Heuristic::Max | Heuristic::Add | Heuristic::Ff if h == "∞" && subgoal.is_none() => {
            ("a goal is out of reach, even if actions undo nothing", costs(false))
        }
        _ if h == "∞" => return None,
        Heuristic::Max => ("the cost of the costliest goal, if actions undo nothing", costs(false)),
        Heuristic::Add => ("the sum of the goals' costs, if actions undo nothing", costs(true)),
        Heuristic::Ff if subgoal.is_none() => {
            let plan = insight.relaxed_plan(state).into_iter().take(MOST_FACTS);
            let rows = plan
                .map(|(operator, gives)| (words.operator(operator), format!("for {}", words.list(&gives))));
            let what = if is_lama {
                "the length of a relaxed plan, in which actions undo nothing"
            } else {
                "the cost of a relaxed plan, in which actions undo nothing"
            };
            (what, rows.collect())
        }
        _ => return None,
    };
    Some(Estimate { sentence: format!("h = {h}: {what}."), rows })
}
