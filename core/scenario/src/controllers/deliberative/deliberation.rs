//! Choosing a goal: the first, by priority, that applies and can be planned for.

use std::rc::Rc;

use planarium_base::Outcome;
use planarium_validate::State;

use super::belief::Belief;
use super::engine::{Ending, Engine};
use super::job::Allowance;
use super::overtaking::Arrival;
use super::{Deliberative, Purpose, Question, Refusal, Standing, Thinking};
use crate::controllers::Turn;
use crate::controllers::notes::{Cause, End, Labour, Note};
use crate::run::log::Report;

impl Deliberative {
    /// Ends with a step to take, with unfinished thinking, or with no pursuit. `is_due` makes it plan
    /// even for the goal that it already has a plan for.
    pub(super) fn deliberate(
        &mut self,
        belief: &Rc<Belief>,
        state: &State,
        mut is_due: bool,
        turn: &mut Turn,
    ) {
        let mut allowance = Allowance { left: self.mind.work_per_tick.into(), worked: 0 };
        if let Some(thinking) = self.thinking.take() {
            match self.overtaken(&thinking, belief, state) {
                Some(why) => {
                    is_due |= thinking.purpose == Purpose::Rival;
                    let paid = thinking.job.as_ref().map_or(0, |job| job.paid());
                    self.drop_search(thinking, paid, why, turn);
                }
                None => self.thinking = Some(thinking),
            }
        }
        // Going on down the list, a slow failure at the top cannot starve the goals below it.
        let mut first = 0;
        loop {
            // An agent whose checks have run out of steps loses the rest of its turn.
            if state.has_run_out() && self.thinking.is_none() {
                break;
            }
            let mut thinking = match self.thinking.take() {
                Some(thinking) => thinking,
                None => {
                    let Some(goal) = self.first_open(first, belief, state, turn) else {
                        self.leave_goal(None, belief, turn);
                        (self.pursuit, self.running, self.cause) = (None, None, Cause::NoPlan);
                        break;
                    };
                    let Some(thinking) = self.begin(goal, belief, is_due, turn) else {
                        turn.narrate(|narrator| narrator.plan_kept(self));
                        break;
                    };
                    thinking
                }
            };
            if matches!(self.engine, Engine::Grounding(..)) {
                let Some(spent) = self.engine.ground(&mut allowance) else {
                    self.thinking = Some(thinking);
                    break;
                };
                turn.note(Note::Ended(End::Done, spent));
                // Grounding serves every goal, and the one that set it off may be stale by now.
                if thinking.since < turn.now {
                    continue;
                }
            }
            let Some((ending, spent)) = self.think(&mut thinking, &mut allowance, turn) else {
                self.thinking = Some(thinking);
                break;
            };
            self.tally.searches += 1;
            let is_late = !Rc::ptr_eq(&thinking.belief, belief)
                && (thinking.belief != *belief || !thinking.taken.is_empty());
            let arrival = match &ending.outcome {
                Outcome::Solved(plan) if is_late && !plan.steps().is_empty() => {
                    self.receive(&thinking, plan, state)
                }
                _ => Ok(Arrival::default()),
            };
            let (goal, purpose) = (thinking.goal, thinking.purpose);
            let arrival = match arrival {
                Ok(arrival) => arrival,
                Err(why) => {
                    self.drop_search(thinking, spent, why, turn);
                    (first, is_due) = (0, purpose == Purpose::Rival);
                    continue;
                }
            };
            if self.conclude(thinking, ending, spent, arrival, turn) {
                break;
            } else if let Some(old) = self.pursuit.as_ref().filter(|old| old.goal == goal) {
                // From the middle of an action there may be no plan, though the old one still works.
                self.set_aside[goal] = None;
                if old.step().is_some() {
                    break;
                }
                (first, is_due) = (goal, false);
            } else if purpose == Purpose::Resume {
                first = goal;
            } else {
                first = goal + 1;
            }
        }
        self.tally.units += u64::from(self.mind.work_per_tick) - allowance.left;
        turn.log.effort += allowance.worked;
    }

    /// None if there is no call for a search.
    fn begin(&mut self, goal: usize, belief: &Rc<Belief>, is_due: bool, turn: &mut Turn) -> Option<Thinking> {
        let mind = &*self.mind;
        let mut seed = mind.seed_at(turn.now, turn.agent);
        let mut tell = |sentence: &str| turn.narrate(|it| it.tell(0, sentence.into(), mind.goals[goal].span));
        let (purpose, cause) = match &self.pursuit {
            Some(old) if old.goal > goal => (Purpose::Fresh, Cause::HigherGoal),
            Some(old) if old.goal < goal => (Purpose::Fresh, Cause::GoalLapsed),
            None => match self.cause {
                Cause::NoPlan | Cause::Retry if self.is_set_aside(goal) => (Purpose::Fresh, Cause::Retry),
                Cause::Retry => (Purpose::Fresh, Cause::NoPlan),
                _ => (Purpose::Fresh, self.cause.clone()),
            },
            Some(_) if is_due && !mind.replans_on_change => (Purpose::Review, Cause::Review),
            Some(old) if is_due && old.plan.tree().is_some() => {
                tell("The world has changed, so it looks for a plan that ranks higher.");
                // With the old seed, chance makes the same choices, and only the world can differ.
                seed = old.seed;
                (Purpose::Rival, Cause::News)
            }
            Some(old) if old.step().is_some() => return None,
            Some(_) => {
                tell("The plan has come to its pause, so the rest is planned now.");
                (Purpose::Resume, Cause::Pause)
            }
        };
        self.cause = cause;
        if matches!(self.engine, Engine::Grounding(..)) {
            turn.note(Note::Began(Labour::Grounding));
        }
        let (belief, rest) = (belief.clone(), belief.clone());
        Some(Thinking { goal, purpose, seed, since: turn.now, belief, rest, taken: Vec::new(), job: None })
    }

    /// A goal whose conditions empty the gauge is set aside, and none below it gets a chance in this tick.
    fn first_open(&mut self, first: usize, belief: &Belief, state: &State, turn: &mut Turn) -> Option<usize> {
        for goal in first..self.mind.goals.len() {
            let standing = self.standing(goal, belief, state);
            turn.narrate(|narrator| narrator.goal_weighed(&self.mind, goal, standing));
            if matches!(standing, Standing::Open) {
                return Some(goal);
            }
            if state.has_run_out() {
                let (id, text) = (&self.mind.goals[goal].name.text, Refusal::TooCostly.clause());
                turn.report(|| Report {
                    kind: "GAVE_UP",
                    id: Some(id.clone()),
                    action: None,
                    text: Some(text.into()),
                });
                self.set_aside_for_good(goal, Refusal::TooCostly, turn.now);
                break;
            }
        }
        None
    }

    fn think(
        &mut self,
        thinking: &mut Thinking,
        allowance: &mut Allowance,
        turn: &mut Turn,
    ) -> Option<(Ending, u64)> {
        let job = match &mut thinking.job {
            Some(job) => job,
            None => {
                let paused = self.pursuit.as_ref().filter(|_| thinking.purpose == Purpose::Resume);
                let question = Question {
                    mind: self.mind.clone(),
                    tick: turn.now,
                    goal: thinking.goal,
                    belief: thinking.belief.clone(),
                    seed: thinking.seed,
                    paused: paused.map(|pursuit| pursuit.plan.clone()),
                };
                let job = self.engine.search(&question);
                turn.note(Note::Asked(question.clone(), self.cause.clone()));
                self.asked = Some(question.into());
                match job {
                    Ok(job) => thinking.job.insert(job),
                    Err(limit) => {
                        return Some((Ending { outcome: Outcome::GaveUp(limit), looping: Vec::new() }, 0));
                    }
                }
            }
        };
        turn.narrate(|it| it.search(&self.mind, &self.mind.goals[thinking.goal], job, allowance.left));
        job.advance(allowance)
    }
}
