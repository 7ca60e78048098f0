//! The execution phase: choosing a rule at each level of the tree, down to an action (thesis,
//! algorithms 2 and 3).
//!
//! Invariant: a choice is tentative until it reaches an action, so a call that ends at once does
//! not disturb the rule that is running. A caller is tried at most once in a round, so selection ends.
//!
//! Cost: at each level, the candidates of the winner's priority and the callers passed over.
//! Recursion is as deep as the calls of plans, which the reader caps.

use planarium_base::ActionStatus;

use super::memory::{Caller, Progress};
use super::{Deciding, Mind};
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
        self.mind.tree.chosen_in = self.mind.tree.round;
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
            tree.rule_mut(rule).ended_in = round;
            tree.plan_mut(plan).inherited = Some((round, verdict));
            // What the rule has begun for another caller of its plan is left alone.
            if remembers || tree.rule(rule).progress == Progress::Fresh {
                self.mind.retries |= tree.unstick(behaviour, rule);
                tree.forget(behaviour, rule);
            }
            if running == Some(rule) && behaviour[rule].flags.interrupt_safe {
                return Selected::HoldLifted;
            }
        }
    }

    fn end_by(&mut self, rule: RuleId, ending: Ending) -> Verdict {
        self.mind.tree.rule_mut(rule).ended_in = self.mind.tree.round;
        self.mind.retries |= self.mind.tree.unstick(self.behaviour, rule);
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

        let Mind { tree, random, .. } = &mut *self.mind;
        let mut rivals = tree.candidates(behaviour, plan).filter(|&rule| Some(rule) != running);
        let incumbent = running
            .filter(|&rule| tree.rule(rule).standing(&behaviour[rule], tree.round, true).is_candidate());
        let Some(best) = rivals.next() else {
            return incumbent.map(|rule| (rule, Reason::HighestPriority));
        };
        let priority = behaviour[best].priority;
        match incumbent {
            Some(rule) if behaviour[rule].priority > priority => {
                return Some((rule, Reason::HighestPriority));
            }
            Some(rule) if behaviour[rule].priority == priority => return Some((rule, Reason::KeptOnTie)),
            _ => {}
        }

        let others = rivals.take_while(|&rule| behaviour[rule].priority == priority);
        let Some(rest) = others.clone().map(|rule| behaviour[rule].weight).reduce(u32::saturating_add) else {
            return Some((best, Reason::HighestPriority));
        };
        let total = behaviour[best].weight.saturating_add(rest);
        let mut ticket = random.below(total);
        for rule in std::iter::once(best).chain(others) {
            let weight = behaviour[rule].weight;
            if ticket < weight {
                return Some((rule, Reason::Drawn { weight, total }));
            }
            ticket -= weight;
        }
        Some((best, Reason::Drawn { weight: 0, total: 0 }))
    }

    pub(super) fn standing(&self, rule: RuleId, running: Option<RuleId>) -> Standing {
        self.mind.tree.rule(rule).standing(&self.behaviour[rule], self.mind.tree.round, running == Some(rule))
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
            tree.unstick(self.behaviour, rule);
            tree.forget(self.behaviour, rule);
        }
    }
}
