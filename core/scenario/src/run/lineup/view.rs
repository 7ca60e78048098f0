//! A lineup as the page shows it.

use serde::Serialize;
use ts_rs::TS;

use super::{Column, Diary, Lineup};
use crate::inspection::Intent;
use crate::run::history::{Lane, Mark, Timeline};
use crate::run::playback::Playback;
use crate::run::view::Moment;
use crate::source::Diagnostic;
use crate::worlds::Frame;

/// A chart of scores has about this many points.
const SAMPLES: u32 = 300;

/// One column, at one tick.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Glimpse {
    pub mind: String,
    pub sight: Option<Sight>,
    /// Why there is none.
    pub obstacle: Option<Diagnostic>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Sight {
    pub frame: Frame,
    pub intents: Vec<Option<Intent>>,
    pub sentence: String,
    /// Of a crowd, the mean.
    pub score: f64,
    pub digest: String,
}

/// The runs as far as all of them are known. A column that cannot play is left out.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Standings {
    /// With a lane for each mind, and a mark for each parting.
    pub timeline: Timeline,
    pub curves: Vec<Curve>,
    /// That of all the minds, and then that of two which went on alike.
    pub partings: Vec<Parting>,
    /// Other actions may come to the same. This is the first tick at which the scores differ.
    pub scores_part: Option<u32>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Curve {
    pub column: usize,
    /// Each score lasts from its tick until the next.
    pub points: Vec<(u32, f64)>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Parting {
    /// The first at which these minds' actions differ. None if they never do.
    pub tick: Option<u32>,
    /// Each mind's name, and its action then.
    pub actions: Vec<(String, String)>,
}

struct Playing<'a> {
    column: usize,
    mind: &'a str,
    playback: &'a Playback,
    diary: &'a Diary,
}

impl Lineup {
    pub fn glimpses(&self) -> Vec<Glimpse> {
        let sight = |(_, playback): &(_, Playback)| {
            let Moment { frame, intents, inspection, digest, tick, .. } = playback.moment(self.agent as u32);
            let score = playback.record.diary.as_ref()?.mean_score(&self.team, tick);
            Some(Sight { frame, intents, sentence: inspection.sentence, score, digest })
        };
        let glimpse = |Column { mind, run }: &Column| Glimpse {
            mind: mind.clone(),
            sight: run.as_ref().ok().and_then(sight),
            obstacle: run.as_ref().err().cloned(),
        };
        self.columns.iter().map(glimpse).collect()
    }

    /// None if no column plays.
    pub fn standings(&self) -> Option<Standings> {
        let playing = self.columns.iter().enumerate().filter_map(|(column, Column { mind, run })| {
            let (_, playback) = run.as_ref().ok()?;
            Some(Playing { column, mind, playback, diary: playback.record.diary.as_ref()? })
        });
        let all: Vec<Playing> = playing.collect();
        let known = all.iter().map(|each| each.playback.record.history.known).min()?;
        let partings = self.partings(&all, known);
        let mut timeline = all[0].playback.timeline(self.agent as u32);
        timeline.lanes = all.iter().filter_map(|each| self.lane(each, known)).collect();
        timeline.marks = partings.iter().filter_map(Parting::mark).collect();
        (timeline.known, timeline.plans) = (known, Vec::new());
        let scores_part =
            all[1..].iter().filter_map(|other| all[0].diary.score_parting(other.diary, &self.team));
        Some(Standings {
            timeline,
            curves: all.iter().map(|each| self.curve(each, known)).collect(),
            partings,
            scores_part: scores_part.min().filter(|&tick| tick <= known),
        })
    }

    fn lane(&self, Playing { mind, playback, .. }: &Playing, known: u32) -> Option<Lane> {
        let lanes = playback.timeline(self.agent as u32).lanes;
        let mut lane = lanes.into_iter().find(|lane| lane.name == playback.now.names[self.agent])?;
        lane.name = (*mind).into();
        lane.stretches.retain(|stretch| stretch.tick <= known);
        // A search's mark opens a problem of the scenario's own run, and three more lanes would crowd the stages.
        (lane.goals, lane.searches) = (Vec::new(), Vec::new());
        Some(lane)
    }

    fn curve(&self, Playing { column, diary, .. }: &Playing, known: u32) -> Curve {
        let ticks = (0..known).step_by(known.div_ceil(SAMPLES).max(1) as usize).chain([known]);
        let mut points: Vec<_> = ticks.map(|tick| (tick, diary.mean_score(&self.team, tick))).collect();
        points.dedup_by_key(|point| point.1);
        Curve { column: *column, points }
    }

    /// Of three runs, two pairs part at the same tick, and the third pair then or later.
    fn partings(&self, all: &[Playing], known: u32) -> Vec<Parting> {
        let mut pairs = Vec::new();
        for (place, one) in all.iter().enumerate() {
            for other in &all[place + 1..] {
                pairs.push((
                    one.diary.parting(other.diary, self.agent).filter(|&tick| tick <= known),
                    [one, other],
                ));
            }
        }
        let parting = |tick: Option<u32>, runs: &[&Playing]| {
            let action = |run: &&Playing| {
                (run.mind.into(), run.diary.action(self.agent, tick.unwrap_or(known)).into())
            };
            Parting { tick, actions: runs.iter().map(action).collect() }
        };
        let first = pairs.iter().filter_map(|pair| pair.0).min();
        let later = pairs.iter().filter(|pair| pair.0 != first).map(|(tick, runs)| parting(*tick, runs));
        let of_all = (all.len() > 1).then(|| parting(first, &all.iter().collect::<Vec<_>>()));
        of_all.into_iter().chain(later).collect()
    }
}

impl Parting {
    fn mark(&self) -> Option<Mark> {
        let actions: Vec<_> = self.actions.iter().map(|(mind, action)| format!("{mind}: {action}")).collect();
        Some(Mark { tick: self.tick?, text: format!("They part. {}", actions.join(" · ")), is_edit: false })
    }
}
