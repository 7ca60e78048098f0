//! Choosing a goal: the first, by priority, that applies and can be planned for.

use std::rc::Rc;

use planarium_base::{Limit, Outcome};
use planarium_pddl::model::{Aim, Condition};
use planarium_validate::State;

use super::belief::Belief;
use super::engine::Found;
use super::job::{Allowance, Job};
use super::{Deliberative, Pursuit, Refusal, SetAside, Thinking};
use crate::controllers::Turn;
use crate::run::log::Report;

/// Whether a goal is worth a search.
#[derive(Clone, Copy, Debug)]
pub enum Standing<'a> {
    Open,
    /// This part of its `:when` is false.
    NotNow(&'a Condition),
    Achieved,
    SetAside(Refusal),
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
                Standing::SetAside(aside.refusal)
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

    /// Ends with a pursuit, with unfinished thinking, or with neither. `is_due` makes it plan even
    /// for the goal that it already has a plan for.
    pub(super) fn deliberate(&mut self, belief: &Rc<Belief>, state: &State, is_due: bool, turn: &mut Turn) {
        let mut allowance = Allowance { left: self.mind.work_per_tick.into(), worked: 0 };
        // Going on down the list, a slow failure at the top cannot starve the goals below it.
        let mut first = 0;
        loop {
            let mut thinking = match self.thinking.take() {
                Some(thinking) => thinking,
                None => match self.first_open(first, belief, state, turn) {
                    Some(goal) if !is_due && self.pursuit.as_ref().is_some_and(|old| old.goal == goal) => {
                        turn.narrate(|narrator| narrator.plan_kept(self));
                        break;
                    }
                    Some(goal) => Thinking { goal, since: turn.now, belief: belief.clone(), job: None },
                    None => {
                        (self.pursuit, self.running) = (None, None);
                        break;
                    }
                },
            };
            // Grounding may have taken many ticks, and the search should start from the present.
            if thinking.job.is_none() {
                thinking.belief = belief.clone();
            }
            let Some((outcome, spent)) = self.think(&mut thinking, &mut allowance, turn) else {
                self.thinking = Some(thinking);
                break;
            };
            let (goal, is_late) = (thinking.goal, thinking.belief != *belief);
            let is_found = self.conclude(thinking, outcome, spent, turn);
            if is_found && is_late && !matches!(self.standing(goal, belief, state), Standing::Open) {
                (self.pursuit, first) = (None, 0);
            } else if is_found {
                if is_late {
                    self.monitor(state, turn);
                }
                break;
            } else if self.pursuit.as_ref().is_some_and(|old| old.goal == goal) {
                // From the middle of an action there may be no plan, though the old one still works.
                self.set_aside[goal] = None;
                break;
            } else {
                first = goal + 1;
            }
        }
        turn.log.effort += allowance.worked;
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
    ) -> Option<(Outcome<Rc<Found>>, u64)> {
        let goal = &self.mind.goals[thinking.goal];
        let job = match &mut thinking.job {
            Some(job) => job,
            None => match self.engine.search(goal, &thinking.belief, &self.mind, allowance)? {
                Ok(search) => thinking.job.insert(Job::new(search)),
                Err(limit) => return Some((Outcome::GaveUp(limit), 0)),
            },
        };
        turn.narrate(|narrator| narrator.search(&self.mind, goal, job, allowance.left));
        job.advance(allowance)
    }

    /// Whether there is a new plan to follow.
    fn conclude(
        &mut self,
        thinking: Thinking,
        outcome: Outcome<Rc<Found>>,
        spent: u64,
        turn: &mut Turn,
    ) -> bool {
        let Thinking { goal, belief, .. } = thinking;
        let id = || Some(self.mind.goals[goal].name.text.clone());
        self.decided_at = turn.now;
        let (refusal, kind, belief) = match outcome {
            Outcome::Solved(plan) if !plan.steps().is_empty() => {
                let steps =
                    || plan.steps().iter().map(|step| self.mind.printer().step(step)).collect::<Vec<_>>();
                turn.report(|| Report {
                    kind: "PLAN_FOUND",
                    id: id(),
                    action: None,
                    text: Some(steps().join(" ")),
                });
                self.set_aside[goal] = None;
                self.pursuit = Some(Pursuit {
                    goal,
                    plan,
                    belief,
                    made_at: turn.now,
                    spent,
                    current: 0,
                    is_started: false,
                });
                turn.narrate(|narrator| narrator.plan_found(self));
                return true;
            }
            Outcome::Solved(_) => (Refusal::EmptyPlan, "PLAN_FOUND", Some(belief)),
            Outcome::Unsolvable => (Refusal::NoPlan, "NO_PLAN", Some(belief)),
            Outcome::GaveUp(Limit::Time) => (Refusal::Cancelled, "GAVE_UP", None),
            Outcome::GaveUp(limit) => (Refusal::GaveUp(limit), "GAVE_UP", None),
        };
        turn.report(|| Report { kind, id: id(), action: None, text: Some(refusal.clause().into()) });
        turn.narrate(|narrator| narrator.goal_weighed(&self.mind, goal, Standing::SetAside(refusal)));
        self.set_aside[goal] = Some(SetAside { refusal, tick: turn.now, belief });
        false
    }
}
