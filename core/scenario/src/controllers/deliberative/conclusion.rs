//! What an agent does with the outcome of a search.

use std::rc::Rc;

use planarium_base::{Limit, Outcome};
use planarium_htn::spell_loop;

use super::engine::{Ending, Found};
use super::overtaking::Arrival;
use super::{Deliberative, Mind, Purpose, Pursuit, Refusal, SetAside, Thinking};
use crate::controllers::Turn;
use crate::controllers::notes::{Cause, End, Note};
use crate::inspection::decomposition::{choices, deferred};
use crate::run::log::Report;

/// Recursion through a pause has no other limits than these, on the depth of its tree and on its tasks.
const DEEPEST_PAUSE: usize = 500;
const MOST_JOINED: usize = 20_000;

impl Deliberative {
    /// Whether there is a new plan to follow.
    pub(super) fn conclude(
        &mut self,
        thinking: Thinking,
        Ending { outcome, looping }: Ending,
        spent: u64,
        arrival: Arrival,
        turn: &mut Turn,
    ) -> bool {
        self.decided_at = turn.now;
        let (refusal, kind) = match outcome {
            Outcome::Solved(plan) if !plan.steps().is_empty() => {
                self.tally.plans += 1;
                self.tally.plan_units += spent;
                let steps = plan.steps().len() - arrival.taken;
                let is_adopted = self.adopt(thinking, plan, spent, arrival, turn);
                turn.note(Note::Ended(if is_adopted { End::Found(steps) } else { End::PassedOver }, spent));
                return is_adopted;
            }
            Outcome::Solved(plan) if thinking.purpose == Purpose::Rival => {
                if !self.is_outranked_by(&plan, 0, &thinking.belief, turn) {
                    turn.note(Note::Ended(End::PassedOver, spent));
                    return false;
                }
                // To do nothing is a choice like any other.
                (self.pursuit, self.running) = (None, None);
                (Refusal::EmptyPlan, "PLAN_FOUND")
            }
            Outcome::Solved(_) => (Refusal::EmptyPlan, "PLAN_FOUND"),
            Outcome::Unsolvable => (Refusal::NoPlan, "NO_PLAN"),
            Outcome::GaveUp(Limit::Time) => (Refusal::Cancelled, "GAVE_UP"),
            Outcome::GaveUp(limit) => (Refusal::GaveUp(limit), "GAVE_UP"),
        };
        let Thinking { goal, belief, purpose, .. } = thinking;
        turn.note(Note::Ended(End::Failed(refusal), spent));
        let mut clause = refusal.clause().to_owned();
        if let Some(first) = looping.first().map(|task| &self.mind.domain.tasks[task.index()].name) {
            let round = spell_loop(&self.mind.domain, &looping);
            clause += &format!(" inside {first}, which keeps calling itself: {round}");
        }
        match (purpose, refusal) {
            (Purpose::Resume, Refusal::EmptyPlan) => {
                (self.pursuit, self.setback, self.cause) = (None, None, Cause::PlanEnded)
            }
            (Purpose::Resume, _) => self.drop_plan(format!("after its pause, {clause}"), turn),
            _ => {
                let id = || Some(self.mind.goals[goal].name.text.clone());
                turn.report(|| Report { kind, id: id(), action: None, text: Some(clause.clone()) });
                turn.narrate(|narrator| {
                    narrator.goal_weighed(&self.mind, goal, super::Standing::SetAside(&clause))
                });
                let may_change =
                    matches!(refusal, Refusal::EmptyPlan | Refusal::NoPlan | Refusal::GaveUp(Limit::DeadEnd));
                self.set_aside[goal] = Some(SetAside {
                    refusal,
                    clause: clause.into(),
                    tick: turn.now,
                    belief: may_change.then_some(belief),
                });
            }
        }
        false
    }

    fn adopt(
        &mut self,
        thinking: Thinking,
        found: Rc<Found>,
        spent: u64,
        arrival: Arrival,
        turn: &mut Turn,
    ) -> bool {
        let Thinking { goal, ref belief, purpose, mut seed, .. } = thinking;
        let (mut plan, mut kind) = (found.clone(), "PLAN_FOUND");
        if purpose == Purpose::Rival && !self.is_outranked_by(&found, arrival.taken, belief, turn) {
            return false;
        }
        let paused = self.pursuit.as_ref().filter(|_| purpose == Purpose::Resume);
        match paused.and_then(|old| Some((old.plan.tree()?, old.seed, found.tree()?))) {
            Some((old, first_seed, next)) => {
                let whole = old.join(next, &self.mind.domain);
                if whole.above(whole.steps.len()).count() > DEEPEST_PAUSE {
                    self.drop_plan(
                        format!("it has paused {DEEPEST_PAUSE} tasks deep, and seems endless"),
                        turn,
                    );
                    return false;
                }
                if whole.nodes.len() > MOST_JOINED + next.nodes.len() {
                    self.drop_plan(format!("it has grown past {MOST_JOINED} tasks, and seems endless"), turn);
                    return false;
                }
                // Once the top task has gone round, its choices are those of the latest search.
                let has_gone_round = whole.nodes.len() == next.nodes.len();
                seed = if has_gone_round { seed } else { first_seed };
                (plan, kind) = (Rc::new(Found::Tree(whole)), "PLAN_RESUMED");
            }
            None => self.leave_goal(Some(goal), belief, turn),
        }
        report(&self.mind, goal, kind, &found, turn);
        self.set_aside[goal] = None;
        let current = plan.steps().len() - found.steps().len() + arrival.taken;
        self.pursuit = Some(Pursuit {
            made_at: turn.now,
            spent,
            seed,
            is_makeshift: arrival.is_makeshift,
            asked: self.asked.clone(),
            ..Pursuit::new(&thinking, plan, current)
        });
        (self.lost, self.cause) = (0, Cause::NoPlan);
        turn.narrate(|narrator| narrator.plan_found(self));
        true
    }
}

fn report(mind: &Mind, goal: usize, kind: &'static str, found: &Found, turn: &mut Turn) {
    if turn.log.reports.is_none() {
        return;
    }
    let mut tell = |kind, text| {
        turn.report(|| Report {
            kind,
            id: Some(mind.goals[goal].name.text.clone()),
            action: None,
            text: Some(text),
        })
    };
    let mut words: Vec<_> = found.steps().iter().map(|step| mind.printer().step(step)).collect();
    if let Some(tree) = found.tree() {
        choices(mind.lexicon(), tree).for_each(|choice| tell("METHOD_CHOSEN", choice));
        for task in &tree.remainder.tasks {
            words.extend(
                task.pause.map(|_| "(pause)".into()).into_iter().chain([deferred(mind.lexicon(), task)]),
            );
        }
    }
    tell(kind, words.join(" "));
}
