//! The searches that the page offers, each with the heuristics that go with it.

use planarium_htn as htn;
use planarium_planner::{Algorithm, Heuristic, Strategy};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::strategy::complete;

/// A search, in the names of a manifest. What is left out is as usual for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "SearchChoice")]
pub struct Choice {
    pub search: String,
    pub heuristic: Option<String>,
    pub weight: Option<f64>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SearchMenu")]
pub struct Menu {
    pub searches: Vec<Offer>,
    /// Each name, with a few words on it.
    pub heuristics: Vec<(&'static str, &'static str)>,
    /// What the manifest says.
    pub chosen: Choice,
    pub versus: Option<Choice>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SearchOffer")]
pub struct Offer {
    pub name: &'static str,
    pub title: &'static str,
    /// Those that it can use, and its usual one.
    pub heuristics: Vec<&'static str>,
    pub heuristic: Option<&'static str>,
    /// Its usual weight, if it takes one.
    pub weight: Option<f64>,
}

pub fn title(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::BreadthFirst => "Breadth-first search",
        Algorithm::DepthFirst => "Depth-first search",
        Algorithm::IterativeDeepening => "Iterative deepening",
        Algorithm::UniformCost => "Uniform-cost search",
        Algorithm::Greedy => "Greedy best-first search",
        Algorithm::AStar => "A*",
        Algorithm::WeightedAStar => "Weighted A*",
        Algorithm::HillClimbing => "Enforced hill-climbing",
        Algorithm::Lama => "LAMA",
        Algorithm::Portfolio => "Portfolio",
        Algorithm::Anytime => "Anytime search",
        Algorithm::LazyAStar => "Lazy A*",
        Algorithm::Backward => "Backward search",
        Algorithm::Graphplan => "Graphplan",
    }
}

fn gist(heuristic: Heuristic) -> &'static str {
    match heuristic {
        Heuristic::Blind => "no knowledge; admissible",
        Heuristic::Max => "the costliest goal; admissible",
        Heuristic::Add => "the sum of the goals' costs",
        Heuristic::Ff => "a relaxed plan",
        Heuristic::LmCut => "landmark cuts; admissible",
        Heuristic::GoalCount => "the goals left",
        Heuristic::LevelSum => "the sum of the goals' levels",
        Heuristic::MaxLevel => "the last goal's level; admissible",
        Heuristic::SetLevel => "the level without mutexes; admissible",
        Heuristic::LandmarkCount => "the landmarks left",
    }
}

impl Choice {
    fn of(Strategy { algorithm, heuristic, weight_percent, .. }: Strategy) -> Self {
        let is_usual = weight_percent == Strategy::new(algorithm, heuristic).weight_percent;
        Self {
            search: algorithm.name().into(),
            heuristic: algorithm.uses_heuristic().then(|| heuristic.name().into()),
            weight: (!is_usual).then(|| f64::from(weight_percent) / 100.0),
        }
    }
}

impl Menu {
    pub(crate) fn classical(chosen: Strategy, versus: Option<Strategy>, is_strips: bool) -> Self {
        let heuristics = || Heuristic::ALL.into_iter().filter(move |each| is_strips || !each.needs_strips());
        let offer = |algorithm: Algorithm| {
            let usual = complete(algorithm, None, false).ok().filter(|_| algorithm.uses_heuristic());
            let goes = |&each: &Heuristic| usual.is_some() && complete(algorithm, Some(each), false).is_ok();
            Offer {
                name: algorithm.name(),
                title: title(algorithm),
                heuristics: heuristics().filter(goes).map(Heuristic::name).collect(),
                heuristic: usual.map(|usual| usual.heuristic.name()),
                weight: usual
                    .filter(|_| algorithm.uses_weight())
                    .map(|it| f64::from(it.weight_percent) / 100.0),
            }
        };
        Self {
            searches: Algorithm::ALL
                .into_iter()
                .filter(|each| is_strips || !each.needs_strips())
                .map(offer)
                .collect(),
            heuristics: heuristics().map(|each| (each.name(), gist(each))).collect(),
            chosen: Choice::of(chosen),
            versus: versus.map(Choice::of),
        }
    }

    pub(crate) fn hddl(chosen: Option<&str>) -> Self {
        let title = |strategy| match strategy {
            htn::Strategy::Alternating => "Depth-first and greedy by turns",
            htn::Strategy::DepthFirst => "Depth-first search",
            htn::Strategy::Greedy => "Greedy best-first search",
            htn::Strategy::BranchAndBound => "Branch and bound",
        };
        Self::plain(&htn::Strategy::ALL.map(|each| (each.name(), title(each))), chosen)
    }

    pub(crate) fn jshop2(chosen: Option<&str>) -> Self {
        Self::plain(&[("dfs", "Depth-first search"), ("bnb", "Branch and bound")], chosen)
    }

    /// The first is the usual one.
    fn plain(searches: &[(&'static str, &'static str)], chosen: Option<&str>) -> Self {
        let offer =
            |&(name, title)| Offer { name, title, heuristics: Vec::new(), heuristic: None, weight: None };
        Self {
            searches: searches.iter().map(offer).collect(),
            heuristics: Vec::new(),
            chosen: Choice { search: chosen.unwrap_or(searches[0].0).into(), heuristic: None, weight: None },
            versus: None,
        }
    }
}
