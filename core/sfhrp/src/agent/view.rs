//! What an agent shows of its state.

use std::sync::Arc;

use super::Agent;
use crate::{
    Activity, Behaviour, Cause, NodeId, Phase, Reason, RuleId, RuleState, SfhrPlanId, Standing, Verdict,
};

impl Agent {
    pub fn behaviour(&self) -> &Arc<Behaviour> {
        &self.behaviour
    }

    /// The command last decided on. None if the agent is idle.
    pub fn activity(&self) -> Option<Activity> {
        self.mind.activity
    }

    /// Whether the last decision left the host with a command, which an `Idle` would drop.
    pub fn is_busy(&self) -> bool {
        self.mind.is_busy
    }

    /// The switched plans, oldest first, and then the running one.
    pub fn started_plans(&self) -> &[SfhrPlanId] {
        &self.mind.started
    }

    pub fn phase(&self, plan: SfhrPlanId) -> Phase {
        self.mind.runs[plan.index()].phase
    }

    /// Why a plan is in its phase. None if it has never started, or if an edit has removed the cause.
    pub fn cause(&self, plan: SfhrPlanId) -> Option<Cause> {
        self.mind.runs[plan.index()].cause
    }

    /// How a plan ended, from its termination until it starts again.
    pub fn verdict(&self, plan: SfhrPlanId) -> Option<Verdict> {
        self.mind.runs[plan.index()].verdict
    }

    pub fn rule_state(&self, rule: RuleId) -> RuleState {
        self.mind.tree.state(rule)
    }

    /// The active rules from the entry plan down, each with why it won.
    pub fn active_rules(&self) -> impl Iterator<Item = (RuleId, Reason)> {
        let (behaviour, tree) = (&*self.behaviour, &self.mind.tree);
        let executing = self.mind.started.last().filter(|&&plan| self.phase(plan) == Phase::Execution);
        let path = executing.into_iter().flat_map(|&plan| tree.path(behaviour, behaviour[plan].entry));
        path.filter_map(|rule| tree.plan(behaviour[rule].plan).choice)
    }

    /// The tick at which a rule that is a candidate by being sticky stops being one.
    pub fn sticky_until(&self, rule: RuleId) -> Option<u32> {
        self.mind.tree.rule(rule).sticky_until.map(Into::into)
    }

    /// Of any part of a condition.
    pub fn value(&self, node: NodeId) -> bool {
        self.mind.conditions.value(node)
    }

    /// Whether the last decision may be out of date.
    pub(crate) fn has_news(&self) -> bool {
        self.mind.has_news || self.mind.conditions.is_stirred()
    }

    /// As of the last decision.
    pub(crate) fn standing(&self, rule: RuleId) -> Standing {
        let (tree, is_running) = (&self.mind.tree, self.rule_state(rule) == RuleState::Active);
        tree.rule(rule).standing(&self.behaviour[rule], tree.round, is_running)
    }
}
