//! The execution phase: choosing a rule at each level of the tree, down to an action (thesis,
//! algorithms 2 and 3).
//!
//! Invariant: a choice is tentative until it reaches an action, so a call that ends at once does
//! not disturb the rule that is running. A caller is tried at most once in a round, so selection ends.
//!
//! Cost: at each level, the rules from the highest ready one to the last of the winner's priority.
//! Recursion is as deep as the calls of plans, which the reader caps.

use planarium_base::ActionStatus;

use super::Deciding;
use super::memory::{Caller, Progress};
use crate::{
    Activity, Ending, Event, Exec, Inspector, Origin, PlanId, Reason, RuleId, SfhrPlanId, Standing, Step,
    Verdict,
};

pub(super) enum Selected {
    /// Each plan's `choice` leads to an action.
    Action,
    Ended(Verdict),
    /// An interrupt-safe caller has finished, so the levels that it held off must have their say.
    HoldLifted,
}

impl<I: Inspector> Deciding<'_, I> {
    /// `remembers` says whether the plan's memory belongs to the route by which it was reached.
    pub(super) fn select(&mut self, plan: PlanId, remembers: bool) -> Selected {
        let behaviour = self.behaviour;
        loop {
            let running = self.mind.tree.plan(plan).running.filter(|_| remembers);
            let choice = self.choose(plan, running);
            self.mind.tree.plan_mut(plan).choice = choice;
            self.narrate_level(plan, running);
            let round = self.mind.tree.round;
            let Some((rule, _)) = choice else {
                let inherited = self.mind.tree.plan(plan).inherited.filter(|&(when, _)| when == round);
                return Selected::Ended(inherited.map_or(Verdict::FAILURE, |(_, verdict)| verdict));
            };
            let called = match behaviour[rule].exec {
                Exec::Actions(_) => return Selected::Action,
                Exec::End(ending) => return Selected::Ended(self.end_by(rule, ending)),
                Exec::Plan(called) => called,
            };
            let continues = remembers && self.mind.tree.owned_by(behaviour, rule).is_some();
            let verdict = match self.select(called, continues) {
                Selected::Ended(verdict) => verdict,
                unfinished => return unfinished,
            };

            self.inspector.step(Step::PassedOver { caller: rule, verdict });
            let tree = &mut self.mind.tree;
            tree.rule_mut(rule).passed_over_in = round;
            tree.plan_mut(plan).inherited = Some((round, verdict));
            tree.note_ending(rule, self.now);
            if remembers {
                tree.forget(behaviour, rule);
            }
            if running == Some(rule) && behaviour[rule].flags.interrupt_safe {
                return Selected::HoldLifted;
            }
        }
    }

    fn end_by(&mut self, rule: RuleId, ending: Ending) -> Verdict {
        self.mind.tree.note_ending(rule, self.now);
        self.inspector.event(match ending {
            Ending::Success => Event::SuccessSelected(rule),
            Ending::Failure => Event::FailureSelected(rule),
        });
        Verdict { ending, rule: Some(rule) }
    }

    /// The winner at one level.
    fn choose(&mut self, plan: PlanId, running: Option<RuleId>) -> Option<(RuleId, Reason)> {
        let behaviour = self.behaviour;
        if let Some(running) = running
            && let Some(safe) = self.mind.tree.interrupt_safe(behaviour, plan)
        {
            return Some((running, Reason::InterruptSafe(safe)));
        }

        let rules = &behaviour[plan].rules;
        let tree = &mut self.mind.tree;
        let mut first = tree.plan(plan).first_ready as usize;
        while rules.get(first).is_some_and(|&rule| !tree.rule(rule).is_ready()) {
            first += 1;
        }
        tree.plan_mut(plan).first_ready = first as u32;

        let is_rival = |rule: &RuleId| Some(*rule) != running && self.standing(*rule, None).is_candidate();
        let incumbent = running.filter(|&rule| self.standing(rule, running).is_candidate());
        let floor = incumbent.map_or(i32::MIN, |rule| behaviour[rule].priority);
        let mut contenders = rules[first..].iter().take_while(|&&rule| behaviour[rule].priority >= floor);
        let Some(best) = contenders.position(is_rival) else {
            return incumbent.map(|rule| (rule, Reason::HighestPriority));
        };
        let rivals = &rules[first + best..];
        let priority = behaviour[rivals[0]].priority;
        if let Some(rule) = incumbent.filter(|_| priority == floor) {
            return Some((rule, Reason::KeptOnTie));
        }
        Some(self.draw(&rivals[..rivals.partition_point(|&rule| behaviour[rule].priority == priority)]))
    }

    /// Draws among the candidates of one priority. The first of the rules is a candidate.
    fn draw(&mut self, rules: &[RuleId]) -> (RuleId, Reason) {
        let behaviour = self.behaviour;
        let tied = rules.iter().filter(|&&rule| self.standing(rule, None).is_candidate());
        let (count, total) = tied.fold((0, 0u32), |(count, total), &rule| {
            (count + 1, total.saturating_add(behaviour[rule].weight))
        });
        if count == 1 {
            return (rules[0], Reason::HighestPriority);
        }
        let mut ticket = self.mind.random.below(total);
        for &rule in rules.iter().filter(|&&rule| self.standing(rule, None).is_candidate()) {
            let weight = behaviour[rule].weight;
            if ticket < weight {
                return (rule, Reason::Drawn { weight, total });
            }
            ticket -= weight;
        }
        (rules[0], Reason::Drawn { weight: 0, total: 0 })
    }

    pub(super) fn standing(&self, rule: RuleId, running: Option<RuleId>) -> Standing {
        self.mind.tree.rule(rule).standing(
            self.mind.tree.round,
            running == Some(rule),
            self.behaviour[rule].flags,
        )
    }

    /// Makes the chosen rules the running ones, after [`Selected::Action`].
    pub(super) fn commit(&mut self, owner: SfhrPlanId) -> Activity {
        let behaviour = self.behaviour;
        let (mut caller, mut plan) = (Caller::SfhrPlan(owner), behaviour[owner].entry);
        loop {
            let tree = &mut self.mind.tree;
            if tree.plan(plan).owner != Some(caller) {
                tree.hand_over(behaviour, plan, Some(caller));
            }
            let (rule, _) = tree.plan(plan).choice.expect("selection chose at every level");
            if tree.plan(plan).running != Some(rule) {
                tree.suspend(behaviour, plan);
                if tree.rule(rule).progress == Progress::Suspended {
                    self.inspector.step(Step::Resumed(rule));
                }
                tree.set_progress(behaviour, rule, Progress::Running);
                self.mind.activity = None;
            }
            match &behaviour[rule].exec {
                Exec::Plan(called) => (caller, plan) = (Caller::Rule(rule), *called),
                Exec::Actions(actions) => {
                    let action = actions[tree.rule(rule).step as usize];
                    return self.perform(owner, action, Origin::Rule(rule));
                }
                Exec::End(_) => unreachable!("selection reached an action"),
            }
        }
    }

    /// A sequence advances when its action is done, and ends when that fails.
    pub(super) fn advance_rule(&mut self, rule: RuleId, status: ActionStatus) {
        let tree = &mut self.mind.tree;
        let next = tree.rule(rule).step + 1;
        let more = matches!(&self.behaviour[rule].exec, Exec::Actions(all) if (next as usize) < all.len());
        if more && status == ActionStatus::Done {
            tree.rule_mut(rule).step = next;
        } else {
            tree.unstick(rule);
            tree.forget(self.behaviour, rule);
        }
    }
}
