//! What an agent remembers of the tree of rules: which run, which are suspended, which are sticky
//! (thesis, sections 1.1.1 and 1.1.3).
//!
//! Invariant: the running rules form one path down from the entry plan. A plan's memory belongs to
//! one caller, its `owner`. A suspended rule has been a candidate ever since it was interrupted.
//!
//! Cost: a change touches the rules that it affects. Recursion is as deep as the calls of plans,
//! which the reader caps.

mod candidates;

use super::memory::{Caller, PlanMemory, Progress, RuleMemory};
use super::set::Set;
use super::stack::Stack;
use crate::{Behaviour, Event, Exec, Inspector, PlanId, RuleId, RuleState};

#[derive(Clone, Debug)]
pub(super) struct Tree {
    rules: Box<[RuleMemory]>,
    plans: Box<[PlanMemory]>,
    /// The rules that are released or sticky, plan by plan and by rank.
    ready: Set,
    /// The rules whose `sticky_until` is set.
    sticking: Stack<RuleId>,
    /// No sticky rule times out before this tick.
    next_timeout: u32,
    /// The rules whose state may differ from what the inspector was told.
    touched: Stack<RuleId>,
    /// How many running rules are interrupt-safe. Mostly none, which saves a walk down the path.
    holding: u32,
    /// An emergency has broken in on an interrupt-safe rule, which keeps its path meanwhile.
    paused: bool,
    /// Numbers the decisions that had to think, so that marks lapse without being cleared.
    pub round: u32,
    /// The last round in which rules were chosen.
    pub chosen_in: u32,
}

impl Tree {
    pub fn new(behaviour: &Behaviour) -> Self {
        let sticky = behaviour.rules.iter().filter(|rule| rule.flags.sticky.is_some());
        let mut offset = 0;
        let plans = behaviour.plans.iter().map(|plan| {
            let memory = PlanMemory { offset, ..PlanMemory::default() };
            offset += plan.rules.len() as u32;
            memory
        });
        Self {
            rules: vec![RuleMemory::default(); behaviour.rules.len()].into(),
            plans: plans.collect(),
            ready: Set::with_room(behaviour.rules.len()),
            sticking: Stack::with_room(sticky.count()),
            next_timeout: u32::MAX,
            touched: Stack::with_room(behaviour.rules.len()),
            holding: 0,
            paused: false,
            round: 1,
            chosen_in: 1,
        }
    }

    pub fn rule(&self, rule: RuleId) -> &RuleMemory {
        &self.rules[rule.index()]
    }

    pub fn rule_mut(&mut self, rule: RuleId) -> &mut RuleMemory {
        if !std::mem::replace(&mut self.rules[rule.index()].touched, true) {
            self.touched.push(rule);
        }
        &mut self.rules[rule.index()]
    }

    pub fn plan(&self, plan: PlanId) -> &PlanMemory {
        &self.plans[plan.index()]
    }

    pub fn plan_mut(&mut self, plan: PlanId) -> &mut PlanMemory {
        &mut self.plans[plan.index()]
    }

    /// The running rules from this plan down.
    pub fn path(&self, behaviour: &Behaviour, plan: PlanId) -> impl Iterator<Item = RuleId> {
        std::iter::successors(self.plan(plan).running, |&rule| {
            self.plan(self.owned_by(behaviour, rule)?).running
        })
    }

    /// The running rule, from this plan down, that holds off every level above it.
    pub fn interrupt_safe(&self, behaviour: &Behaviour, plan: PlanId) -> Option<RuleId> {
        if self.holding == 0 {
            return None;
        }
        self.path(behaviour, plan).find(|&rule| behaviour[rule].flags.interrupt_safe)
    }

    /// The plan that a rule calls, if it still remembers that call.
    pub fn owned_by(&self, behaviour: &Behaviour, rule: RuleId) -> Option<PlanId> {
        match behaviour[rule].exec {
            Exec::Plan(plan) if self.plan(plan).owner == Some(Caller::Rule(rule)) => Some(plan),
            _ => None,
        }
    }

    pub fn set_progress(&mut self, behaviour: &Behaviour, rule: RuleId, to: Progress) {
        let from = std::mem::replace(&mut self.rule_mut(rule).progress, to);
        if behaviour[rule].flags.interrupt_safe {
            self.holding =
                self.holding + u32::from(to == Progress::Running) - u32::from(from == Progress::Running);
        }
        let plan = self.plan_mut(behaviour[rule].plan);
        match from {
            Progress::Fresh => {}
            Progress::Running => plan.running = None,
            Progress::Suspended => plan.suspended -= 1,
        }
        match to {
            Progress::Fresh => self.rule_mut(rule).step = 0,
            Progress::Running => plan.running = Some(rule),
            Progress::Suspended => plan.suspended += 1,
        }
    }

    /// Interrupts the running rules from this plan down.
    pub fn suspend(&mut self, behaviour: &Behaviour, plan: PlanId) {
        let Some(rule) = self.plan(plan).running else { return };
        if !self.rule(rule).is_ready() {
            return self.forget(behaviour, rule);
        }
        self.set_progress(behaviour, rule, Progress::Suspended);
        if let Some(called) = self.owned_by(behaviour, rule) {
            self.suspend(behaviour, called);
        }
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn set_paused(&mut self, behaviour: &Behaviour, entry: PlanId, paused: bool) {
        self.paused = paused;
        let mut plan = Some(entry);
        while let Some(rule) = plan.and_then(|plan| self.plan(plan).running) {
            self.rule_mut(rule);
            plan = self.owned_by(behaviour, rule);
        }
    }

    /// The rule will start over, and so will everything below it.
    pub fn forget(&mut self, behaviour: &Behaviour, rule: RuleId) {
        self.set_progress(behaviour, rule, Progress::Fresh);
        if let Some(called) = self.owned_by(behaviour, rule) {
            self.hand_over(behaviour, called, None);
        }
    }

    /// Wipes a plan's memory for a new owner.
    pub fn hand_over(&mut self, behaviour: &Behaviour, plan: PlanId, owner: Option<Caller>) {
        self.plan_mut(plan).owner = owner;
        if let Some(rule) = self.plan(plan).running {
            self.forget(behaviour, rule);
        }
        let mut from = 0;
        while self.plan(plan).suspended > 0
            && let Some(rank) = self.first_ready(behaviour, plan, from)
        {
            self.forget(behaviour, behaviour[plan].rules[rank]);
            from = rank + 1;
        }
    }

    pub fn state(&self, rule: RuleId) -> RuleState {
        match self.rule(rule).progress {
            Progress::Running if !self.paused => RuleState::Active,
            Progress::Running | Progress::Suspended => RuleState::Suspended,
            Progress::Fresh if self.rule(rule).is_ready() => RuleState::Preactive,
            Progress::Fresh => RuleState::Inactive,
        }
    }

    /// Tells the inspector of the rules whose state has changed.
    pub fn report(&mut self, inspector: &mut impl Inspector) {
        for &rule in self.touched.iter() {
            let to = self.state(rule);
            let memory = &mut self.rules[rule.index()];
            memory.touched = false;
            let from = std::mem::replace(&mut memory.reported, to);
            if from != to {
                inspector.event(Event::RuleChanged { rule, from, to });
            }
        }
        self.touched.clear();
    }
}
