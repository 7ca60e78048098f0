//! Each algorithm in a few lines, in the order in which the planner does things.

use planarium_planner::{Algorithm, Insight, Strategy};
use serde::Serialize;
use ts_rs::TS;

use super::words::number;
use crate::tasks::menu::title;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Pseudocode")]
pub struct Code {
    pub title: String,
    /// Whether every other search could take the task too.
    pub is_strips: bool,
    /// Indented by two spaces a level.
    pub lines: Vec<String>,
    pub lit: Option<u32>,
}

/// What a step does, and so which line it lights.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Other,
    Start,
    Expand,
    Keep,
    Drop,
    Replace,
    DeadEnd,
    Goal,
    Round,
    CutOff,
    Progress,
    Shorten,
    Walk,
    Settle,
    Grow,
    Apart,
    Seek,
    Choose,
    Fail,
    NoPlan,
}

use Line::*;

type Listing = &'static [(Line, &'static str)];

const BREADTH_FIRST: Listing = &[
    (Start, "open ← the start"),
    (Other, "while open is not empty:"),
    (Expand, "  close the oldest open node"),
    (Other, "  for each action that applies:"),
    (Drop, "    if its result was seen: drop it"),
    (Keep, "    else: add a node to open"),
    (Goal, "      if the goal holds: return its path"),
    (NoPlan, "there is no plan"),
];

const DEPTH_FIRST: Listing = &[
    (Start, "open ← the start"),
    (Other, "while open is not empty:"),
    (Other, "  take the deepest open node"),
    (Goal, "  if the goal holds: return its path"),
    (Expand, "  close it; for each action that applies:"),
    (Drop, "    if its result was seen: drop it"),
    (Keep, "    else: add a node to open"),
    (NoPlan, "there is no plan"),
];

const DEEPENING: Listing = &[
    (Round, "for limit ← 0, 1, 2 and so on:"),
    (Start, "  forget all; open ← the start"),
    (Other, "  while open is not empty:"),
    (Other, "    take the deepest open node"),
    (Goal, "    if the goal holds: return its path"),
    (CutOff, "    if it is at the limit: cut it off"),
    (Expand, "    else: for each action that applies:"),
    (Drop, "      if seen, and no deeper: drop it"),
    (Keep, "      else: add a node to open"),
    (NoPlan, "  if no cut or no new state: no plan"),
];

const BEST_FIRST: Listing = &[
    (Start, "open ← the start"),
    (Other, "while open is not empty:"),
    (Other, "  take the open node of lowest f"),
    (Goal, "  if the goal holds: return its path"),
    (Expand, "  close it; for each action that applies:"),
    (Drop, "    if seen at no greater g: drop it"),
    (Replace, "    else if seen: replace that node"),
    (DeadEnd, "    else if h = ∞: it is a dead end"),
    (Keep, "    else: add a node to open"),
    (NoPlan, "there is no plan"),
];

const CLIMBING: Listing = &[
    (Start, "best ← the start; open ← best"),
    (Other, "while open is not empty:"),
    (Expand, "  close the oldest open node"),
    (Other, "  for each action that applies:"),
    (Drop, "    if seen since best: drop it"),
    (Keep, "    else: make a node; open it if h < ∞"),
    (Goal, "      if the goal holds: return its path"),
    (Progress, "      if h < best's: best, open ← it; break"),
    (NoPlan, "give up"),
];

const LAZY: Listing = &[
    (Start, "begin with the start; then repeat:"),
    (Drop, "  if the state was seen: drop it"),
    (Keep, "  else: make a node"),
    (Shorten, "    if the goal holds: shorten its path"),
    (Goal, "      and return that"),
    (DeadEnd, "    if h = ∞: it is a dead end; else:"),
    (Progress, "      at a new low, boost preferred queues"),
    (Expand, "      queue each action that applies"),
    (NoPlan, "  if no action waits: there is no plan"),
    (Other, "  apply one from the queue whose turn it is"),
];

/// These follow the lines of the lazy search.
const PORTFOLIO: Listing = &[
    (Round, "several such searches take turns"),
    (Walk, "  one also walks along each relaxed plan"),
    (Other, "after a plan, seek a cheaper one by g + w h"),
    (Settle, "  when that ends: return the last"),
];

const LAZY_A_STAR: Listing = &[
    (Start, "open ← the start"),
    (Other, "while open is not empty:"),
    (Other, "  take the open node of lowest f"),
    (Goal, "  if the goal holds: return its path"),
    (Replace, "  estimate it; if h rises: put it back"),
    (Expand, "  else: close it; for each action:"),
    (Drop, "    if seen at no greater g: drop it"),
    (Keep, "    else: add it, with a bound for h"),
    (Round, "  if h² has pruned the task: start again"),
    (NoPlan, "there is no plan"),
];

const BACKWARD: Listing = &[
    (Start, "open ← the goal"),
    (Other, "while open is not empty:"),
    (Other, "  take the open node of lowest f"),
    (Goal, "  if the start meets its needs: return"),
    (Expand, "  close it; for each relevant action:"),
    (Other, "    needs − effects + preconditions"),
    (DeadEnd, "    if no state can have those: prune"),
    (Drop, "    else if seen at no greater g: drop"),
    (Replace, "    else if seen: replace that node"),
    (Keep, "    else: add a node to open"),
    (NoPlan, "there is no plan"),
];

const GRAPHPLAN: Listing = &[
    (Grow, "repeat: add a level, with its mutexes"),
    (Apart, "  if no goal is missing or mutex:"),
    (Other, "    extract(the goals, the last level)"),
    (NoPlan, "  if levelled off, no new no-good: no plan"),
    (Seek, "extract(goals, level):"),
    (Goal, "  if level = 0: return the plan"),
    (Drop, "  if the goals are a no-good: fail"),
    (Choose, "  choose their actions, no two mutex"),
    (Other, "    extract(their needs, level − 1)"),
    (Fail, "  if all choices fail: note a no-good"),
];

/// What the search minimises, if it is best-first.
pub fn formula(strategy: Strategy) -> Option<String> {
    Some(match strategy.algorithm {
        Algorithm::UniformCost => "g".into(),
        Algorithm::Greedy => "h".into(),
        Algorithm::WeightedAStar | Algorithm::Backward if strategy.weight_percent != 100 => {
            format!("g + {} h", number(f64::from(strategy.weight_percent) / 100.0))
        }
        Algorithm::AStar | Algorithm::LazyAStar | Algorithm::WeightedAStar | Algorithm::Backward => {
            "g + h".into()
        }
        _ => return None,
    })
}

pub fn name(strategy: Strategy) -> String {
    let name = title(strategy.algorithm);
    if strategy.algorithm.uses_heuristic() {
        format!("{name} with {}", strategy.heuristic.name())
    } else {
        name.into()
    }
}

pub fn code(insight: &Insight, line: Line) -> Code {
    let strategy = insight.strategy;
    let listing = match strategy.algorithm {
        Algorithm::BreadthFirst => BREADTH_FIRST,
        Algorithm::DepthFirst => DEPTH_FIRST,
        Algorithm::IterativeDeepening => DEEPENING,
        Algorithm::UniformCost | Algorithm::Greedy | Algorithm::AStar | Algorithm::WeightedAStar => {
            BEST_FIRST
        }
        Algorithm::HillClimbing => CLIMBING,
        Algorithm::Lama | Algorithm::Portfolio | Algorithm::Anytime => LAZY,
        Algorithm::LazyAStar => LAZY_A_STAR,
        Algorithm::Backward => BACKWARD,
        Algorithm::Graphplan => GRAPHPLAN,
    };
    let mut listing = listing.to_vec();
    if matches!(strategy.algorithm, Algorithm::Portfolio | Algorithm::Anytime) {
        listing.extend(PORTFOLIO);
    }
    listing.retain(|each| each.0 != DeadEnd || strategy.algorithm != Algorithm::UniformCost);
    let find = |line| listing.iter().position(|each| each.0 == line);
    let lowest = format!("lowest {}", formula(strategy).unwrap_or_default());
    Code {
        title: name(strategy),
        is_strips: insight.task.features().is_empty(),
        lines: listing.iter().map(|each| each.1.replace("lowest f", &lowest)).collect(),
        // A listing without a line for a special kind of node treats it like any other.
        lit: find(line).or(find(Keep)).map(|place| place as u32),
    }
}
