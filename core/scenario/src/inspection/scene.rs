//! What an agent of a scene is doing, with every team's plan and the story so far.

use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use super::{Detail, Inspection, Intent, Progress, Subject, capitalised, count};
use crate::controllers::director::team::{Part, Phase};
use crate::problem::Model;
use crate::scene::Production;
use crate::scene::story::Line;
use crate::source::Lines;

/// The story's last lines.
const MOST_LINES: usize = 400;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TeamPlan {
    pub title: String,
    pub goals: Vec<crate::problem::view::Goal>,
    pub parts: Vec<PartRow>,
    pub breach: Option<BreachRow>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PartRow {
    pub agent: usize,
    /// The parallel step, from 0.
    pub time: u32,
    pub text: String,
    pub clause: String,
    pub progress: Progress,
    pub lines: Lines,
}

/// The last plan that broke.
#[derive(Clone, Debug, Serialize, TS)]
pub struct BreachRow {
    pub tick: u32,
    pub parts: Vec<PartRow>,
    /// The one that broke. None if the goal would be missed.
    pub part: Option<usize>,
    pub need: String,
    pub cause: String,
    pub culprit: Option<usize>,
}

impl Subject<'_> {
    fn production(&self) -> &Production {
        Production::of(self.environment).expect("an actor is cast with its own scene")
    }

    #[inline(never)] // A kit can leave it out.
    pub fn inspect_scene(&self) -> Inspection {
        let (production, agent) = (self.production(), self.agent.index());
        let (world, director) = (&production.world, production.director());
        let (troupe, team) = (&world.troupe, world.troupe.agents[agent].team);
        let (mind, model) = (&director.teams[team], &troupe.teams[team].model);
        let (who, side) = (troupe.title(self.name), troupe.team_title(team));
        let next = mind.due().find(|part| part.agent == agent).map(|part| model.deed(&part.step));
        let script = director.cutscene.as_ref();
        let (goal, mut notices) = (model.problem.goal.span, Vec::new());
        let (sentence, lit) = match (&director.ending, &world.players[agent].running, &mind.phase) {
            (Some((ending, _)), ..) => {
                let fault = script.and_then(|it| it.fault.as_ref()).filter(|_| mind.decided_at == 0);
                notices.extend(fault.map(|(text, _)| text.to_string()));
                (ending.sentence(troupe), fault.map_or(goal, |(_, span)| *span))
            }
            (_, Some(running), _) => {
                let cues = script.iter().filter(|it| it.fault.is_none()).flat_map(|it| &it.cues[..it.next]);
                let cue = cues.rev().find(|cue| cue.agent == agent).filter(|_| mind.decided_at == 0);
                let why = if cue.is_some() {
                    "as the script says".into()
                } else {
                    format!("by the plan of {side}")
                };
                let clause = troupe.clause(agent, &running.deed);
                (format!("{clause}, {why}."), cue.map_or(model.deed(&running.step).1, |cue| cue.span))
            }
            _ if !world.players[agent].is_in_play => {
                (format!("{who} is out of play."), troupe.teams[team].span)
            }
            _ if script.is_some_and(|it| it.is_playing()) => {
                (format!("{who} waits for a cue."), troupe.teams[team].span)
            }
            (_, _, Phase::Starting) => (format!("{side} is about to plan."), goal),
            (_, _, Phase::Searching { since, .. }) => (
                format!("{side} has been planning for {}.", count((self.now - since + 1).into(), "tick")),
                goal,
            ),
            (_, _, Phase::Failed(failure)) => {
                notices.extend(failure.reasons.iter().map(|(reason, _)| reason.clone()));
                (format!("{who} is idle: {}.", failure.refusal.clause()), goal)
            }
            (_, _, Phase::Acting) => match (next, &director.waits[agent]) {
                (Some((deed, span)), Some(wait)) => {
                    (format!("{who} waits to take {deed}: {}.", wait.reason), span)
                }
                _ if mind.due().next().is_some() => {
                    (format!("{who} waits for the team to finish this step."), goal)
                }
                _ => (format!("{who} has nothing left to do."), goal),
            },
        };
        let story = &world.story.0[world.story.0.len().saturating_sub(MOST_LINES)..];
        Inspection {
            sentence: capitalised(&sentence),
            notices,
            lit: Some(self.sources.lines(lit)),
            decided_at: mind.decided_at,
            failed_at: None,
            detail: Detail::Scene {
                teams: (0..troupe.teams.len()).map(|team| self.team_plan(team)).collect(),
                story: story.iter().map(|line| Line::clone(Rc::as_ref(line))).collect(),
            },
            binding: None,
            facts: super::execution::groups(&model.statements(), &model.differences(&world.views[team])),
        }
    }

    fn team_plan(&self, team: usize) -> TeamPlan {
        let (world, mind) = (&self.production().world, &self.production().director().teams[team]);
        let (troupe, model) = (&world.troupe, &world.troupe.teams[team].model);
        let row = |part: &Part| {
            let (deed, span) = model.deed(&part.step);
            let is_running =
                world.players[part.agent].running.as_ref().is_some_and(|it| it.step == part.step);
            let progress = match (part.is_done, is_running) {
                (true, _) => Progress::Done,
                (_, true) => Progress::Current,
                _ => Progress::Ahead,
            };
            let (text, clause) = (deed.to_string(), troupe.clause(part.agent, &deed));
            PartRow {
                agent: part.agent,
                time: part.time,
                text,
                clause,
                progress,
                lines: self.sources.lines(span),
            }
        };
        let rows = |parts: &[Part]| parts.iter().take(super::MOST_ROWS).map(row).collect();
        TeamPlan {
            title: capitalised(&troupe.team_title(team)),
            goals: model.goals(&world.views[team]),
            parts: rows(&mind.parts),
            breach: mind.breach.as_ref().map(|it| BreachRow {
                tick: it.tick,
                parts: rows(&it.parts),
                part: it.part,
                need: it.need.clone(),
                cause: it.cause.clone(),
                culprit: it.culprit,
            }),
        }
    }

    #[inline(never)]
    pub fn scene_intent(&self) -> Intent {
        let (production, agent) = (self.production(), self.agent.index());
        let (world, troupe) = (&production.world, &production.world.troupe);
        let label = world.players[agent].running.as_ref().map(|it| troupe.clause(agent, &it.deed));
        let thinking = match production.director().teams[troupe.agents[agent].team].phase {
            Phase::Searching { since, .. } => self.now - since + 1,
            _ => 0,
        };
        Intent { thinking, label: label.unwrap_or_default(), route: Vec::new() }
    }
}
