//! A team's plan as a lane for each of its agents, or its share of the script that plays in its place.

use planarium_base::Span;
use planarium_pddl::model::Step;
use serde::Serialize;
use ts_rs::TS;

use super::{MOST_ROWS, Progress, Subject, capitalised};
use crate::controllers::deliberative::Refusal;
use crate::controllers::director::Cutscene;
use crate::controllers::director::team::{Part, Phase};
use crate::problem::Model;
use crate::problem::view::Goal;
use crate::source::Lines;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TeamPlan {
    pub title: String,
    pub lanes: Vec<Lane>,
    pub goals: Vec<Goal>,
    /// Why it follows no plan, in a few words.
    pub standing: Option<&'static str>,
    /// The last tick in which it searched.
    pub decided_at: Option<u32>,
    pub parts: Vec<PartRow>,
    pub breach: Option<BreachRow>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TeamLane")]
pub struct Lane {
    pub agent: usize,
    pub title: String,
    pub is_in_play: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LanePart")]
pub struct PartRow {
    pub agent: usize,
    /// The parallel step, from 0.
    pub time: u32,
    pub text: String,
    /// The story's words for it, less the agent that its lane names.
    pub label: String,
    pub progress: Progress,
    pub is_broken: bool,
    pub lines: Lines,
}

/// The last plan that broke.
#[derive(Clone, Debug, Serialize, TS)]
pub struct BreachRow {
    pub tick: u32,
    pub parts: Vec<PartRow>,
    /// These two are sentences: what was done, and which step then lacked what.
    pub cause: String,
    pub lack: String,
    /// None for the user.
    pub culprit: Option<usize>,
}

impl Subject<'_> {
    pub(super) fn team_plan(&self, team: usize) -> TeamPlan {
        let (world, director) = (&self.production().world, self.production().director());
        let (troupe, mind) = (&world.troupe, &director.teams[team]);
        let model = &troupe.teams[team].model;
        let script = director.cutscene.as_ref().filter(|_| mind.decided_at.is_none());
        let lane = |agent: usize| Lane {
            agent,
            title: capitalised(troupe.title(&troupe.agents[agent].name)),
            is_in_play: world.players[agent].is_in_play,
        };
        let breach = mind.breach.as_ref().map(|it| {
            let step = it.part.map(|part| &it.parts[part]);
            let step = step.map(|part| troupe.clause(part.agent, &model.deed(&part.step).0));
            BreachRow {
                tick: it.tick,
                parts: self.part_rows(&it.parts, it.part, false),
                cause: format!("{}.", capitalised(&it.cause)),
                lack: match step {
                    Some(step) => format!("“{}” needs {}.", capitalised(&step), it.need),
                    None => format!("The goal needs {}.", it.need),
                },
                culprit: it.culprit,
            }
        });
        // A team that may not plan again goes on with its broken plan.
        let kept = mind.breach.as_ref().filter(|it| mind.decided_at.is_some_and(|tick| tick < it.tick));
        TeamPlan {
            title: capitalised(&troupe.team_title(team)),
            lanes: troupe.members(team).map(lane).collect(),
            goals: model.goals(&world.views[team]),
            standing: match &mind.phase {
                _ if world.is_at_goal(team) => Some("is at its goal"),
                _ if script.is_some() => Some("follows the script"),
                Phase::Acting => None,
                Phase::Failed(it) if it.failure.refusal == Refusal::NoPlan => Some("has no plan"),
                Phase::Failed(_) => Some("gave up"),
                Phase::Starting | Phase::Searching { .. } => {
                    director.ending.is_none().then_some("is planning")
                }
            },
            decided_at: mind.decided_at,
            parts: match script {
                Some(script) => self.cue_rows(team, script),
                None => self.part_rows(&mind.parts, kept.and_then(|it| it.part), true),
            },
            breach,
        }
    }

    fn part_rows(&self, parts: &[Part], broken: Option<usize>, is_followed: bool) -> Vec<PartRow> {
        let players = &self.production().world.players;
        // A plan may have one step twice.
        let is_current = |index: usize, Part { agent, step, .. }: &Part| {
            is_followed
                && players[*agent].running.as_ref().is_some_and(|it| it.step == *step)
                && parts[..index].iter().all(|it| it.is_done || it.step != *step)
        };
        let row = |(index, part): (usize, &Part)| PartRow {
            time: part.time,
            progress: progress(part.is_done, !part.is_done && is_current(index, part)),
            is_broken: broken == Some(index),
            ..self.row(part.agent, &part.step, None)
        };
        parts.iter().enumerate().take(MOST_ROWS).map(row).collect()
    }

    /// Cues that follow each other share a row, as long as each has a lane to itself.
    fn cue_rows(&self, team: usize, cutscene: &Cutscene) -> Vec<PartRow> {
        let (world, mut rows, mut time) = (&self.production().world, Vec::<PartRow>::new(), 0);
        let cues = cutscene.script.cues.iter().enumerate();
        for (index, cue) in cues.filter(|(_, it)| world.troupe.agents[it.agent].team == team).take(MOST_ROWS)
        {
            let mut beside = rows.iter().rev().take_while(|row| row.time == time);
            time += u32::from(beside.any(|row| row.agent == cue.agent));
            let is_underway = cutscene.underway[cue.agent] == Some(index);
            let is_broken = cutscene.fault.as_ref().is_some_and(|fault| fault.cue == index);
            let is_done = index < cutscene.next && !is_underway && !is_broken;
            let progress = progress(is_done, is_underway && world.players[cue.agent].running.is_some());
            rows.push(PartRow {
                time,
                progress,
                is_broken,
                ..self.row(cue.agent, &cue.steps[0], Some(cue.span))
            });
        }
        rows
    }

    /// It lights its operator, unless another place is given.
    fn row(&self, agent: usize, step: &Step, place: Option<Span>) -> PartRow {
        let troupe = &self.production().world.troupe;
        let (deed, operator) = troupe.teams[troupe.agents[agent].team].model.deed(step);
        let clause = troupe.clause(agent, &deed);
        let rest = clause.strip_prefix(troupe.title(&troupe.agents[agent].name));
        PartRow {
            agent,
            time: 0,
            text: deed.to_string(),
            label: rest.and_then(|rest| rest.strip_prefix(' ')).unwrap_or(&clause).into(),
            progress: Progress::Ahead,
            is_broken: false,
            lines: self.sources.lines(place.unwrap_or(operator)),
        }
    }
}

fn progress(is_done: bool, is_current: bool) -> Progress {
    match (is_done, is_current) {
        (true, _) => Progress::Done,
        (_, true) => Progress::Current,
        _ => Progress::Ahead,
    }
}
