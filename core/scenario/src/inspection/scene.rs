//! What an agent of a scene is doing, with every team's plan and the story so far.

use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use super::{Detail, Inspection, Intent, Subject, capitalised, count};
use crate::controllers::director::team::Phase;
use crate::problem::Model;
use crate::scene::Production;
use crate::scene::ending::Ending;
use crate::scene::settings::Replanning;
use crate::scene::story::Line;
use crate::source::Lines;

/// The story's last lines.
const MOST_LINES: usize = 400;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ScriptState {
    pub file: String,
    /// Whether the planners take over once it is broken or over.
    pub may_replan: bool,
    pub fault: Option<ScriptFault>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ScriptFault {
    pub tick: u32,
    pub text: String,
    pub lines: Lines,
}

impl Subject<'_> {
    pub(super) fn production(&self) -> &Production {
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
            (Some((ending, _)), ..) => (ending.sentence(troupe), goal),
            (_, Some(running), _) => {
                let (why, lit) = match script.and_then(|it| it.cue_of(agent)) {
                    Some(cue) => ("as the script says".into(), cue.span),
                    None => (format!("by the plan of {side}"), model.deed(&running.step).1),
                };
                (format!("{}, {why}.", troupe.clause(agent, &running.deed)), lit)
            }
            _ if !world.players[agent].is_in_play => {
                (format!("{who} is out of play."), troupe.teams[team].span)
            }
            _ if script.is_some() && mind.decided_at.is_none() => {
                (format!("{who} waits for a cue."), troupe.teams[team].span)
            }
            (_, _, Phase::Starting) => (format!("{side} is about to plan."), goal),
            (_, _, Phase::Searching { since, .. }) => (
                format!("{side} has been planning for {}.", count((self.now - since + 1).into(), "tick")),
                goal,
            ),
            (_, _, Phase::Failed(impasse)) => {
                notices.extend(impasse.reasons(mind.planner()).cloned());
                (format!("{who} is idle: {}.", impasse.failure.refusal.clause()), goal)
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
        let is_broken_off = director.ending.as_ref().is_none_or(|it| it.0 == Ending::ScriptBroken);
        let fault =
            script.and_then(|it| it.fault.as_ref().map(|fault| (fault, it.script.cues[fault.cue].span)));
        let (sentence, lit) = match fault.filter(|_| is_broken_off && mind.decided_at.is_none()) {
            Some((fault, span)) => (fault.text.to_string(), span),
            None => (sentence, lit),
        };
        let script = script.map(|it| ScriptState {
            file: self.sources.get(it.script.source).name.clone(),
            may_replan: troupe.settings.replan != Replanning::Never,
            fault: fault.map(|(fault, span)| ScriptFault {
                tick: fault.tick,
                text: fault.text.to_string(),
                lines: self.sources.lines(span),
            }),
        });
        let story = &world.story.0[world.story.0.len().saturating_sub(MOST_LINES)..];
        Inspection {
            sentence: capitalised(&sentence),
            notices,
            lit: Some(self.sources.lines(lit)),
            decided_at: mind.decided_at.unwrap_or(self.now),
            failed_at: None,
            detail: Detail::Scene {
                teams: (0..troupe.teams.len()).map(|team| self.team_plan(team)).collect(),
                story: story.iter().map(|line| Line::clone(Rc::as_ref(line))).collect(),
                script,
            },
            binding: None,
            facts: super::execution::groups(&model.statements(), &model.differences(&world.views[team])),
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
