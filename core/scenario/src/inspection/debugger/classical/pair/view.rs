//! Two searches at one step: each one's picture and counters.

use planarium_base::Outcome;
use serde::Serialize;
use ts_rs::TS;

use super::super::words::number;
use super::super::{Look, Picture};
use super::{Lane, Pair, Turn};
use crate::controllers::deliberative::Refusal;
use crate::inspection::{capitalised, count};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SearchPair")]
pub struct Lanes {
    pub lanes: [Standing; 2],
    /// Whether every search could take the task.
    pub is_strips: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SearchLane")]
pub struct Standing {
    pub title: String,
    /// What it does in this turn, or how it ended.
    pub sentence: String,
    pub expanded: u32,
    pub generated: u32,
    /// Nodes, or the actions that wait in `lama`. None for Graphplan.
    pub open: Option<u32>,
    /// Of its plan, once it has one.
    pub cost: Option<String>,
    /// None if it ended before its first step.
    pub picture: Option<Picture>,
}

impl Pair {
    pub fn view(&self, step: u32, look: &Look) -> Lanes {
        let standing = |lane: u32| {
            let own = (look.lane == Some(lane)).then(|| look.clone());
            self.0[lane as usize].view(step, &own.unwrap_or_default())
        };
        Lanes {
            lanes: [0, 1].map(standing),
            is_strips: self.0[0].search.words.insight.task.features().is_empty(),
        }
    }
}

impl Lane {
    fn view(&self, step: u32, look: &Look) -> Standing {
        let (trace, words, turn) = (&self.search.trace, &self.search.words, self.turn(step));
        let picture = turn.map(|(first, turn)| trace.picture_of_turn([first, turn.last], look, words));
        let (first, Turn { expanded, generated, .. }) = turn.unwrap_or_default();
        let (sentence, cost) = match &self.search.outcome {
            _ if !self.is_over(step) => (trace.sentence(first, words).0, None),
            Some(Outcome::Solved(plan)) => (
                format!("It has a plan of {}.", count(plan.steps.len() as u64, "action")),
                Some(number(plan.cost)),
            ),
            Some(Outcome::Unsolvable) => ("It has proved that no plan exists.".into(), None),
            Some(Outcome::GaveUp(limit)) => (capitalised(Refusal::GaveUp(*limit).clause()) + ".", None),
            None => ("It goes on, but this is all that is recorded.".into(), None),
        };
        let open = match &picture {
            Some(Picture::Graph(graph)) => {
                graph.open.as_ref().map(|open| open.length).or(graph.waiting.as_ref().map(|it| it.length))
            }
            _ => None,
        };
        Standing { title: self.name(), sentence, expanded, generated, open, cost, picture }
    }
}
