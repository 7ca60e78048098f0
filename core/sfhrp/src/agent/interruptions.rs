//! What can take a plan out of its phase: an emergency, the loss of its releaser or of an object,
//! and a higher plan (thesis, sections 1.2.6 to 1.2.9).
//!
//! Invariant: only an emergency breaks in on an interrupt-safe rule, and nothing on an emergency.
//!
//! Cost: the running plan's objects, and the released plans above it.

use super::Deciding;
use crate::{Cause, EmergencyId, Inspector, Phase, RuleId, SfhrPlanId, Step};

impl<I: Inspector> Deciding<'_, I> {
    /// Returns whether an emergency has begun.
    pub(super) fn answer_emergency(&mut self, plan: SfhrPlanId) -> bool {
        if matches!(self.run(plan).phase, Phase::Emergency | Phase::Switched) {
            return false;
        }
        // A plan's emergencies are numbered in a row.
        let own = &self.behaviour[plan].emergencies;
        let due = own.first().and_then(|first| self.mind.due.first(first.index(), first.index() + own.len()));
        due.map(|due| self.begin_emergency(plan, EmergencyId::new(due))).is_some()
    }

    /// Returns whether the plan has left its phase.
    pub(super) fn interrupt(&mut self, plan: SfhrPlanId) -> bool {
        let phase = self.run(plan).phase;
        if phase == Phase::Emergency {
            return false;
        }
        if let Some(by) = self.holding_rule(plan) {
            self.inspector.step(Step::HeldOff { plan, by });
            return false;
        }
        let needs_releaser = matches!(phase, Phase::Initialization | Phase::Execution);
        if needs_releaser && !self.run(plan).released {
            self.narrate_releaser(plan);
            self.finish(plan, Cause::ReleaserLost);
            return true;
        }
        match (self.challenger(Some(plan)), phase == Phase::SwitchOut) {
            (Some(suspender), false) => self.switch_out(plan, suspender),
            (None, true) => self.switch_in(plan),
            _ => {
                if needs_releaser {
                    self.narrate_releaser(plan);
                }
                let Some(cause) = self.must_reacquire(plan) else { return false };
                self.suspend_rules(plan);
                self.enter(plan, Phase::Initialization, cause);
            }
        }
        true
    }

    /// The interrupt-safe rule that keeps a plan in execution.
    pub(super) fn holding_rule(&self, plan: SfhrPlanId) -> Option<RuleId> {
        let entry = self.behaviour[plan].entry;
        self.mind.tree.interrupt_safe(self.behaviour, entry).filter(|_| self.owns_entry(plan))
    }

    /// The highest plan that wants to start, and may suspend the running one if there is one.
    pub(super) fn challenger(&mut self, running: Option<SfhrPlanId>) -> Option<SfhrPlanId> {
        let mut from = 0;
        while let Some(plan) = self.next_rival(running, &mut from, I::NARRATES) {
            self.narrate_releaser(plan);
            let run = self.run(plan);
            if !run.released {
                continue;
            }
            if run.started_in == self.mind.tree.round {
                self.inspector.step(Step::AlreadyRan(plan));
            } else if running.is_none() || !run.lacks_objects || self.has_list_in_reach(plan, true) {
                return Some(plan);
            }
        }
        None
    }

    /// The next plan from this rank on that could take the running one's place.
    fn next_rival(
        &self,
        running: Option<SfhrPlanId>,
        from: &mut usize,
        even_unreleased: bool,
    ) -> Option<SfhrPlanId> {
        let behaviour = self.behaviour;
        let end = running.map_or(behaviour.ranked.len(), |plan| behaviour[plan].rank as usize);
        while *from < end {
            let rank = if even_unreleased { *from } else { self.mind.released.first(*from, end)? };
            let plan = behaviour.ranked[rank];
            *from = rank + 1;
            // A switched plan is higher than the running one only if an edit has made it so.
            if running.is_none_or(|running| behaviour[plan].outranks(&behaviour[running]))
                && matches!(self.run(plan).phase, Phase::Finish | Phase::Switched)
            {
                return Some(plan);
            }
        }
        None
    }

    /// Whether the running plan has lost an object, or a higher one can at last get its own.
    /// During switch out it is also news if it no longer can.
    pub(super) fn objects_are_news(&mut self, running: SfhrPlanId) -> bool {
        let (mut from, is_leaving) = (0, self.run(running).phase == Phase::SwitchOut);
        while let Some(plan) = self.next_rival(Some(running), &mut from, false) {
            if self.run(plan).lacks_objects && (is_leaving || self.has_list_in_reach(plan, false)) {
                return true;
            }
        }
        self.must_reacquire(running).is_some()
    }

    fn switch_out(&mut self, plan: SfhrPlanId, suspender: SfhrPlanId) {
        self.suspend_rules(plan);
        let run = self.run_mut(plan);
        if run.phase != Phase::SwitchIn {
            run.before_switch = run.phase;
        }
        run.switch_step = 0;
        self.enter(plan, Phase::SwitchOut, Cause::SuspendedBy(suspender));
    }

    /// A plan that has switched out stays out for as long as any higher plan wants to run.
    pub(super) fn give_way(&mut self, plan: SfhrPlanId) {
        let Some(suspender) = self.challenger(Some(plan)) else { return self.switch_in(plan) };
        if self.run(plan).phase == Phase::SwitchOut {
            self.enter(plan, Phase::Switched, Cause::SuspendedBy(suspender));
        } else {
            self.run_mut(plan).cause = Some(Cause::SuspendedBy(suspender));
        }
        if self.run(suspender).phase == Phase::Switched {
            self.mind.started.retain(|each| *each != suspender);
            self.mind.started.push(suspender);
        } else {
            self.start(suspender);
        }
    }

    fn switch_in(&mut self, plan: SfhrPlanId) {
        self.run_mut(plan).switch_step = 0;
        self.enter(plan, Phase::SwitchIn, Cause::SuspenderLeft);
    }

    fn begin_emergency(&mut self, plan: SfhrPlanId, emergency: EmergencyId) {
        self.mind.due.set(emergency.index(), false);
        if self.holding_rule(plan).is_some() {
            self.mind.tree.set_paused(self.behaviour, self.behaviour[plan].entry, true);
        } else {
            self.suspend_rules(plan);
        }
        let run = self.run_mut(plan);
        (run.before_emergency, run.emergency, run.emergency_step) = (run.phase, emergency, 0);
        self.enter(plan, Phase::Emergency, Cause::Emergency(emergency));
    }

    pub(super) fn end_emergency(&mut self, plan: SfhrPlanId) {
        self.mind.tree.set_paused(self.behaviour, self.behaviour[plan].entry, false);
        self.enter(plan, self.run(plan).before_emergency, Cause::Completed(Phase::Emergency));
    }

    fn suspend_rules(&mut self, plan: SfhrPlanId) {
        if self.owns_entry(plan) {
            self.mind.tree.suspend(self.behaviour, self.behaviour[plan].entry);
        }
    }
}
