//! Choosing a goal: the first, by priority, that applies and can be planned for.

use std::rc::Rc;

use planarium_base::Outcome;
use planarium_pddl::model::{Aim, Condition};
use planarium_validate::State;

use super::belief::Belief;
use super::engine::Ending;
use super::job::Allowance;
use super::{Deliberative, Purpose, Question, Refusal, SetAside, Thinking};
use crate::controllers::Turn;

/// Whether a goal is worth a search.
#[derive(Clone, Copy, Debug)]
pub enum Standing<'a> {
    Open,
    /// This part of its `:when` is false.
    NotNow(&'a Condition),
    Achieved,
    /// With a clause that says why.
    SetAside(&'a str),
}

impl Deliberative {
    pub fn standing(&self, index: usize, belief: &Belief, state: &State) -> Standing<'_> {
        let goal = &self.mind.goals[index];
        let first_false = |condition| self.mind.interpreter().first_false(condition, &goal.scope, &[], state);
        if let Some(part) = first_false(&goal.when) {
            return Standing::NotNow(part);
        }
        if matches!(&goal.aim, Aim::Achieve(condition) if first_false(condition).is_none()) {
            return Standing::Achieved;
        }
        match &self.set_aside[index] {
            Some(aside) if aside.belief.as_deref().is_none_or(|then| then == belief) => {
                Standing::SetAside(&aside.clause)
            }
            _ => Standing::Open,
        }
    }

    pub fn is_set_aside(&self, goal: usize) -> bool {
        self.set_aside[goal].is_some()
    }

    /// When the search failed for the highest goal that has no plan, unless a higher one is pursued.
    pub fn failed_at(&self) -> Option<u32> {
        let higher = self.pursuit.as_ref().map_or(self.set_aside.len(), |pursuit| pursuit.goal);
        let has_failed = |aside: &&SetAside| matches!(aside.refusal, Refusal::NoPlan | Refusal::GaveUp(_));
        self.set_aside[..higher].iter().flatten().find(has_failed).map(|aside| aside.tick)
    }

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
        // Going on down the list, a slow failure at the top cannot starve the goals below it.
        let mut first = 0;
        loop {
            let mut thinking = match self.thinking.take() {
                Some(thinking) => thinking,
                None => {
                    let Some(goal) = self.first_open(first, belief, state, turn) else {
                        self.leave_goal(None, belief, turn);
                        (self.pursuit, self.running) = (None, None);
                        break;
                    };
                    let Some((purpose, seed)) = self.purpose(goal, is_due, turn) else {
                        turn.narrate(|narrator| narrator.plan_kept(self));
                        break;
                    };
                    Thinking { goal, purpose, seed, since: turn.now, belief: belief.clone(), job: None }
                }
            };
            // Grounding may have taken many ticks, and the search should start from the present.
            if thinking.job.is_none() {
                thinking.belief = belief.clone();
            }
            let Some((ending, spent)) = self.think(&mut thinking, &mut allowance, turn) else {
                self.thinking = Some(thinking);
                break;
            };
            let is_late = !Rc::ptr_eq(&thinking.belief, belief) && thinking.belief != *belief;
            let (goal, purpose) = (thinking.goal, thinking.purpose);
            let is_found = self.conclude(thinking, ending, spent, turn);
            if is_found && is_late && !matches!(self.standing(goal, belief, state), Standing::Open) {
                (self.pursuit, first) = (None, 0);
            } else if is_found {
                if is_late {
                    self.monitor(state, turn);
                }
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

    /// What a search for this goal would be for, and its seed. None if there is no call for one.
    fn purpose(&self, goal: usize, is_due: bool, turn: &mut Turn) -> Option<(Purpose, u32)> {
        let mind = &*self.mind;
        let (purpose, sentence) = match self.pursuit.as_ref().filter(|old| old.goal == goal) {
            None => (Purpose::Fresh, None),
            Some(_) if is_due && !mind.replans_on_change => (Purpose::Fresh, None),
            Some(old) if is_due && old.plan.tree().is_some() => {
                let sentence = "The world has changed, so it looks for a plan that ranks higher.";
                turn.narrate(|narrator| narrator.tell(0, sentence.into(), mind.goals[goal].span));
                // With the old seed, chance makes the same choices, and only the world can differ.
                return Some((Purpose::Rival, old.seed));
            }
            Some(old) if old.step().is_some() => return None,
            Some(_) => (Purpose::Resume, Some("The plan has come to its pause, so the rest is planned now.")),
        };
        if let Some(sentence) = sentence {
            turn.narrate(|narrator| narrator.tell(0, sentence.into(), mind.goals[goal].span));
        }
        Some((purpose, mind.seed_at(turn.now, turn.agent)))
    }

    fn first_open(&self, first: usize, belief: &Belief, state: &State, turn: &mut Turn) -> Option<usize> {
        (first..self.mind.goals.len()).find(|&goal| {
            let standing = self.standing(goal, belief, state);
            turn.narrate(|narrator| narrator.goal_weighed(&self.mind, goal, standing));
            matches!(standing, Standing::Open)
        })
    }

    fn think(
        &mut self,
        thinking: &mut Thinking,
        allowance: &mut Allowance,
        turn: &mut Turn,
    ) -> Option<(Ending, u64)> {
        let goal = &self.mind.goals[thinking.goal];
        let job = match &mut thinking.job {
            Some(job) => job,
            None if !self.engine.prepare(allowance) => return None,
            None => {
                let paused = self.pursuit.as_ref().filter(|_| thinking.purpose == Purpose::Resume);
                let question = Question {
                    mind: self.mind.clone(),
                    goal: thinking.goal,
                    belief: thinking.belief.clone(),
                    seed: thinking.seed,
                    paused: paused.map(|pursuit| pursuit.plan.clone()),
                };
                let job = self.engine.search(&question);
                turn.log.questions.push((turn.agent, question));
                match job {
                    Ok(job) => thinking.job.insert(job),
                    Err(limit) => {
                        return Some((Ending { outcome: Outcome::GaveUp(limit), looping: Vec::new() }, 0));
                    }
                }
            }
        };
        turn.narrate(|narrator| narrator.search(&self.mind, goal, job, allowance.left));
        job.advance(allowance)
    }
}
