//! Which rules are ready to run: those that are released, and the sticky ones until they time out.

use std::num::NonZeroU32;

use super::Tree;
use crate::agent::memory::Progress;
use crate::{Behaviour, PlanId, RuleId};

impl Tree {
    /// The rank of a plan's first ready rule, from this rank on.
    #[inline]
    pub(super) fn first_ready(&self, behaviour: &Behaviour, plan: PlanId, rank: usize) -> Option<usize> {
        let offset = self.plan(plan).offset as usize;
        Some(self.ready.first(offset + rank, offset + behaviour[plan].rules.len())? - offset)
    }

    /// The ready rules of a plan that have not been passed over, highest first.
    pub fn candidates(&self, behaviour: &Behaviour, plan: PlanId) -> impl Iterator<Item = RuleId> + Clone {
        let mut from = 0;
        let ready = std::iter::from_fn(move || {
            from = self.first_ready(behaviour, plan, from)? + 1;
            Some(behaviour[plan].rules[from - 1])
        });
        ready.filter(|&rule| !self.rule(rule).is_passed_over(&behaviour[rule], self.round))
    }

    /// The one way to change what makes a rule a candidate.
    pub fn set_readiness(&mut self, behaviour: &Behaviour, rule: RuleId, released: bool, until: Option<u32>) {
        let memory = self.rule_mut(rule);
        let was_sticking = memory.sticky_until.is_some();
        (memory.released, memory.sticky_until) = (released, until.and_then(NonZeroU32::new));
        let (is_ready, progress, until) = (memory.is_ready(), memory.progress, memory.sticky_until);
        self.ready.set((self.plan(behaviour[rule].plan).offset + behaviour[rule].rank) as usize, is_ready);
        if was_sticking {
            self.sticking.retain(|each| *each != rule);
        }
        if let Some(until) = until {
            self.sticking.push(rule);
            self.next_timeout = self.next_timeout.min(until.get());
        }
        if !is_ready && progress == Progress::Suspended {
            self.forget(behaviour, rule);
        }
    }

    pub fn set_releaser(&mut self, behaviour: &Behaviour, rule: RuleId, holds: bool, now: u32) {
        let memory = &mut self.rules[rule.index()];
        // A rule that ends a plan is never left running, but has had its turn all the same.
        let has_run =
            std::mem::take(&mut memory.ended_in) == self.chosen_in || memory.progress == Progress::Running;
        let timeout = behaviour[rule].flags.sticky.filter(|&timeout| timeout > 0 && !holds && !has_run);
        self.set_readiness(behaviour, rule, holds, timeout.map(|timeout| now.saturating_add(timeout)));
    }

    pub fn sticking(&self) -> &[RuleId] {
        &self.sticking
    }

    #[inline]
    pub fn may_time_out(&self, now: u32) -> bool {
        now >= self.next_timeout
    }

    /// Returns whether any sticky rule has timed out.
    pub fn time_out(&mut self, behaviour: &Behaviour, now: u32) -> bool {
        let before = self.sticking.len();
        self.next_timeout = u32::MAX;
        let mut index = 0;
        while let Some(&rule) = self.sticking.get(index) {
            match self.rule(rule).sticky_until.filter(|until| now < until.get()) {
                Some(until) => (self.next_timeout, index) = (self.next_timeout.min(until.get()), index + 1),
                None => _ = self.unstick(behaviour, rule),
            }
        }
        self.sticking.len() < before
    }

    /// A sticky rule has had its turn, or its time. Returns whether it was sticking.
    pub fn unstick(&mut self, behaviour: &Behaviour, rule: RuleId) -> bool {
        let was_sticking = self.rule(rule).sticky_until.is_some();
        if was_sticking {
            self.set_readiness(behaviour, rule, false, None);
        }
        was_sticking
    }
}
