//! Carries the memory of rules over to a changed behaviour.
//!
//! Invariant: progress is kept from the entry plans down, and only along calls that both behaviours
//! make, so the running rules still form one path.

use super::matching::Matching;
use crate::agent::memory::{Caller, Progress};
use crate::agent::tree::Tree;
use crate::{Exec, PlanId, Reason, RuleId};

impl Matching<'_> {
    /// All but progress, which [`Matching::carry_call`] adds.
    pub(super) fn carry_rules(&self, old: &Tree, new: &mut Tree, now: u32) {
        (new.round, new.chosen_in) = (old.round, old.chosen_in);
        for (id, _) in self.old.rules() {
            let Some(rule) = self.rule(id) else { continue };
            let (was, is) = (old.rule(id), new.rule_mut(rule));
            (is.ended_in, is.reported) = (was.ended_in, was.reported);
            new.set_readiness(self.new, rule, was.released, None);
        }
        for &id in old.sticking() {
            if let (Some(rule), Some(until)) = (self.rule(id), old.rule(id).sticky_until)
                && let Some(timeout @ 1..) = self.new[rule].flags.sticky
            {
                new.set_readiness(self.new, rule, false, Some(until.get().min(now.saturating_add(timeout))));
            }
        }
    }

    /// `runs` says whether the caller may still have a running rule below it.
    pub(super) fn carry_call(&self, old: &Tree, new: &mut Tree, caller: Caller, plan: PlanId, runs: bool) {
        let Some(before) = self.plans.old_of(plan.0).map(PlanId) else { return };
        let owner = old.plan(before).owner.and_then(|owner| match owner {
            Caller::SfhrPlan(owner) => self.sfhr_plan(owner).map(Caller::SfhrPlan),
            Caller::Rule(owner) => self.rule(owner).map(Caller::Rule),
        });
        if owner != Some(caller) {
            return;
        }
        new.plan_mut(plan).owner = owner;
        for &rule in &self.new[plan].rules {
            let Some(id) = self.rules.old_of(rule.0).map(RuleId) else { continue };
            let Some(step) = self.step(old, id, rule) else { continue };
            let runs = runs && old.plan(before).running == Some(id);
            if runs {
                new.set_progress(self.new, rule, Progress::Running);
                new.plan_mut(plan).choice = old.plan(before).choice.map(|(_, why)| (rule, self.reason(why)));
            } else if new.rule(rule).is_ready() {
                new.set_progress(self.new, rule, Progress::Suspended);
            } else {
                continue;
            }
            new.rule_mut(rule).step = step;
            if let Exec::Plan(called) = self.new[rule].exec {
                self.carry_call(old, new, Caller::Rule(rule), called, runs);
            }
        }
    }

    /// None if the rule had not begun, has nothing left to do, or now does another kind of thing.
    fn step(&self, tree: &Tree, old: RuleId, new: RuleId) -> Option<u32> {
        match (&self.old[old].exec, &self.new[new].exec) {
            _ if tree.rule(old).progress == Progress::Fresh => None,
            (Exec::Actions(before), Exec::Actions(after)) => {
                Some(self.place(before, tree.rule(old).step, after)).filter(|&it| (it as usize) < after.len())
            }
            (before, after) => self.same_exec(before, after).then_some(0),
        }
    }

    fn reason(&self, old: Reason) -> Reason {
        match old {
            Reason::InterruptSafe(rule) => {
                self.rule(rule).map_or(Reason::HighestPriority, Reason::InterruptSafe)
            }
            _ => old,
        }
    }
}
