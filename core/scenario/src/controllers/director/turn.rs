//! What the director does in a tick: take note of what has happened, end the scene or let the teams think,
//! and start what is due.

use std::rc::Rc;

use planarium_worlds::AgentId;

use super::team::{Breach, Phase};
use super::{Director, Wait};
use crate::controllers::Turn;
use crate::controllers::deliberative::Refusal;
use crate::environment::Command;
use crate::problem::Model;
use crate::run::log::Report;
use crate::scene::Production;
use crate::scene::ending::{Ending, MOST_REPEATS};
use crate::scene::settings::Replanning;
use crate::scene::story::Kind;
use crate::scene::troupe::Troupe;
use crate::scene::world::{Hindrance, SceneWorld, Upset};

/// The first agent's turn serves for all.
#[inline(never)] // A kit can leave it out.
pub fn direct(turn: &mut Turn) {
    let production = Production::of_mut(turn.environment);
    let Some(mut director) = production.director.take_if(|it| turn.agent.0 == 0 && it.ending.is_none())
    else {
        return;
    };
    let troupe = production.world.troupe.clone();
    director.take_turn(&troupe, turn);
    director.show_actions(&troupe, turn);
    let production = Production::of_mut(turn.environment);
    production.director = Some(director);
    production.announce(&mut turn.log.happenings);
}

fn world<'a>(turn: &'a mut Turn) -> &'a mut SceneWorld {
    &mut Production::of_mut(turn.environment).world
}

fn turn_of<'a>(agent: usize, troupe: &'a Troupe, turn: &'a mut Turn) -> Turn<'a> {
    let (agent, name) = (AgentId::new(agent), &troupe.agents[agent].name);
    Turn { now: turn.now, agent, name, environment: turn.environment, sources: turn.sources, log: turn.log }
}

impl Director {
    fn take_turn(&mut self, troupe: &Troupe, turn: &mut Turn) {
        let mut ending = Ending::chosen(world(turn));
        let upsets = std::mem::take(&mut world(turn).upsets);
        self.cutscene.iter_mut().for_each(|cutscene| cutscene.tick_off(&upsets));
        if ending.is_none() {
            for (index, upset) in upsets.iter().enumerate() {
                self.check_plans(upset, index + 1 == upsets.len(), troupe, turn);
            }
            ending = self.notice_repeats(&upsets, world(turn)).or_else(|| self.play_on(troupe, turn));
        } else {
            upsets.iter().for_each(|upset| self.tick_off(upset, troupe));
        }
        let may_resume = !world(turn).taken.is_empty();
        self.is_held_up =
            ending.take_if(|it| may_resume && matches!(it, Ending::NoPlans | Ending::Deadlock)).is_some();
        if let Some(ending) = ending {
            let (now, world) = (turn.now, world(turn));
            world.players.iter_mut().for_each(|player| player.running = None);
            world.story.tell(now, Kind::Ending, None, ending.sentence(troupe));
            turn.report(|| Report { kind: "ENDING", id: Some(ending.id()), ..Report::default() });
            (0..self.teams.len()).for_each(|team| self.cancel_search(team));
            self.ending = Some((ending, now));
        }
    }

    fn tick_off(&mut self, upset: &Upset, troupe: &Troupe) {
        let Some((agent, running)) = upset.cause.as_ref().filter(|(_, running)| !running.fate.fails) else {
            return;
        };
        let mut parts = self.teams[troupe.agents[*agent].team].parts.iter_mut();
        if let Some(part) = parts.find(|part| !part.is_done && part.step == running.step) {
            part.is_done = true;
        }
    }

    /// `is_latest` says whether the story has told of no other upset since.
    fn check_plans(&mut self, upset: &Upset, is_latest: bool, troupe: &Troupe, turn: &mut Turn) {
        self.tick_off(upset, troupe);
        let (replan, culprit) = (troupe.settings.replan, upset.cause.as_ref().map(|(agent, _)| *agent));
        for (team, mind) in self.teams.iter_mut().enumerate() {
            let is_own = culprit.is_some_and(|agent| troupe.agents[agent].team == team);
            let fault = mind.is_acting().then(|| mind.fault(&troupe.teams[team].model, &upset.views[team]));
            let is_known = replan == Replanning::Never && mind.breach.is_some();
            let fault = fault.flatten();
            if let Some((part, need)) = fault.clone().filter(|_| !is_known) {
                let cause = match &upset.cause {
                    Some((agent, it)) if it.fate.fails => {
                        format!("{} loses", troupe.title(&troupe.agents[*agent].name))
                    }
                    Some((agent, running)) => troupe.clause(*agent, &running.deed),
                    None => "the player steps in".into(),
                };
                let step =
                    part.map(|part| troupe.teams[team].model.deed(&mind.parts[part].step).0.to_string());
                let text = format!("{} needs {need}", step.as_deref().unwrap_or("the goal"));
                let (now, captain) = (turn.now, troupe.members(team).next().unwrap_or(0));
                let report = || Report { kind: "PLAN_BROKEN", text: Some(text), ..Report::default() };
                turn_of(captain, troupe, turn).report(report);
                let sentence = match is_latest {
                    true => format!("That spoils the plan of {}.", troupe.team_title(team)),
                    false => format!("The plan of {} is spoilt when {cause}.", troupe.team_title(team)),
                };
                world(turn).story.tell(now, Kind::Setback, Some(captain), sentence);
                mind.breach = Some(Breach {
                    tick: now,
                    parts: mind.parts.as_slice().into(),
                    part,
                    need,
                    cause,
                    culprit,
                });
            }
            let starts_over = match (&mind.phase, replan) {
                (Phase::Acting | Phase::Failed(_), Replanning::Never) => false,
                (Phase::Acting, _) => fault.is_some() || (is_own && replan == Replanning::AfterEachAction),
                (Phase::Failed(it), _) => it.failure.refusal == Refusal::NoPlan || culprit.is_none(),
                // A search goes on. Its plan is checked when it comes.
                _ => false,
            };
            if starts_over {
                mind.start_over(Phase::Starting);
            }
        }
    }

    fn notice_repeats(&mut self, upsets: &[Upset], world: &SceneWorld) -> Option<Ending> {
        if upsets.iter().any(|upset| upset.cause.is_none()) {
            self.seen.clear();
        }
        let state = upsets.last().map(|_| world.fingerprint())?;
        self.seen.push(state);
        let is_scripted = self.cutscene.as_ref().is_some_and(|it| it.is_playing());
        (!is_scripted && self.seen.iter().filter(|&&each| each == state).count() >= MOST_REPEATS)
            .then_some(Ending::Livelock)
    }

    /// Gives an ending if nothing more can happen.
    fn play_on(&mut self, troupe: &Troupe, turn: &mut Turn) -> Option<Ending> {
        let may_replan = troupe.settings.replan != Replanning::Never;
        if let Some(cutscene) = &mut self.cutscene {
            cutscene.play(world(turn));
            let ending = if cutscene.fault.is_some() { Ending::ScriptBroken } else { Ending::ScriptOver };
            if cutscene.is_playing() || !may_replan {
                return (!cutscene.is_playing() && world(turn).is_still()).then_some(ending);
            }
        }
        (0..self.teams.len()).for_each(|team| self.think(team, troupe, turn));
        self.start_due(troupe, world(turn));
        if !world(turn).is_still() || self.teams.iter().any(|mind| mind.is_thinking()) {
            return None;
        }
        let is_waiting = self.teams.iter().any(|mind| mind.due().next().is_some());
        Some(if is_waiting { Ending::Deadlock } else { Ending::NoPlans })
    }

    fn think(&mut self, team: usize, troupe: &Troupe, turn: &mut Turn) {
        let (mind, now, model) = (&mut self.teams[team], turn.now, &troupe.teams[team].model);
        // Whichever of them is being inspected shows the team's search.
        let shown = turn.log.narrated.map(AgentId::index).filter(|&it| troupe.agents[it].team == team);
        let mut turn = turn_of(shown.or(troupe.members(team).next()).unwrap_or(0), troupe, turn);
        if !mind.think(troupe, team, self.work_per_tick, &mut turn) {
            return;
        }
        let was_stuck = std::mem::replace(&mut mind.is_stuck, matches!(mind.phase, Phase::Failed(_)));
        if let Phase::Failed(impasse) = &mind.phase {
            if !was_stuck {
                let failure = &impasse.failure;
                let (kind, clause) = match failure.refusal {
                    Refusal::NoPlan => ("NO_PLAN", "sees no way to the goal"),
                    _ => ("GAVE_UP", "gives up planning"),
                };
                turn.report(|| Report {
                    kind,
                    text: Some(failure.refusal.clause().into()),
                    ..Report::default()
                });
                let text = format!("{} {clause}.", troupe.team_title(team));
                world(&mut turn).story.tell(now, Kind::Setback, troupe.members(team).next(), text);
            }
        } else if mind.fault(model, &world(&mut turn).views[team]).is_some() {
            // The world has overtaken the search.
            mind.start_over(Phase::Starting);
        } else {
            let steps = mind.parts.iter().map(|part| model.deed(&part.step).0.to_string());
            let text = || Some(steps.collect::<Vec<_>>().join(" "));
            turn.report(|| Report { kind: "PLAN_FOUND", text: text(), ..Report::default() });
        }
    }

    /// Whoever has waited longest goes first, and chance settles ties.
    fn start_due(&mut self, troupe: &Troupe, world: &mut SceneWorld) {
        for (agent, wait) in self.waits.iter_mut().enumerate() {
            let mut due = self.teams[troupe.agents[agent].team].due().filter(|part| part.agent == agent);
            wait.take_if(|wait| due.next().is_none_or(|part| part.step != wait.step));
        }
        let mut order: Vec<usize> = (0..troupe.agents.len()).collect();
        self.random.shuffle(&mut order);
        order.sort_by_key(|&agent| self.waits[agent].as_ref().map_or(world.now, |wait| wait.since));
        for agent in order {
            let part = self.teams[troupe.agents[agent].team].due().find(|part| part.agent == agent);
            let Some(part) = part.filter(|_| world.players[agent].running.is_none()) else { continue };
            let since = self.waits[agent].take().map_or(world.now, |wait| wait.since);
            let reason = match world.start(agent, &part.step, None) {
                Ok(()) => continue,
                Err(Hindrance::Needs(need)) => format!("that needs {need}"),
                Err(Hindrance::Waits { object, user }) => match troupe.agent(&object) {
                    Some(busy) if busy == user => format!("{} is busy", troupe.title(&object)),
                    _ => format!(
                        "{} has a hold on {}",
                        troupe.title(&troupe.agents[user].name),
                        troupe.title(&object)
                    ),
                },
            };
            self.waits[agent] = Some(Wait { step: part.step.clone(), since, reason: Rc::from(reason) });
        }
    }

    /// For the timeline's lanes, and the events.
    fn show_actions(&mut self, troupe: &Troupe, turn: &mut Turn) {
        for (agent, shown) in self.shown.iter_mut().enumerate() {
            let running = world(turn).players[agent].running.as_ref();
            let since = running.map(|it| it.since);
            if std::mem::replace(shown, since) == since {
                continue;
            }
            let (deed, mut turn) = (running.map(|it| it.deed.clone()), turn_of(agent, troupe, turn));
            if let Some(deed) = &deed {
                let (action, text) = (Some(deed.name.clone()), Some(deed.to_string()));
                turn.report(|| Report { kind: "ACTION_SEL", id: None, action, text });
            }
            turn.command(deed.map(|deed| Command::Step { kind: deed.kind, text: deed.to_string() }));
        }
    }
}
