//! Why a rule or a plan is not running: the nearest thing in its way, however far up that is.

use super::{Narrator, UNDECIDED};
use crate::{Cause, Exec, Phase, PlanId, Reason, RuleId, SfhrPlanId, Standing};

#[derive(Clone, Copy)]
pub(super) enum Caller {
    Rule(RuleId),
    SfhrPlan(SfhrPlanId),
}

impl Narrator<'_> {
    /// Why an SF-HRP plan is in its phase.
    pub fn plan(&self, plan: SfhrPlanId) -> String {
        let (name, phase) = (self.plan_name(plan), self.agent.phase(plan));
        match self.agent.cause(plan).filter(|_| phase != Phase::Finish) {
            Some(cause) => format!("{name} has entered the {} phase: {}.", phase.name(), self.cause(cause)),
            None => format!("{name} does not run: {}.", self.why_plan_waits(plan, "it")),
        }
    }

    pub(super) fn why_waiting(&self, rule: RuleId, path: &[(RuleId, Reason)]) -> String {
        let (mut link, mut subject) = (rule, "it");
        loop {
            if let Some(obstacle) = self.obstacle(link, subject, path) {
                return if link == rule {
                    obstacle
                } else {
                    format!("it is under {subject}, and {obstacle}")
                };
            }
            let plan = self.behaviour[link].plan;
            match self.caller(plan) {
                Some(Caller::Rule(caller)) => (link, subject) = (caller, self.rule_name(caller)),
                Some(Caller::SfhrPlan(top)) => {
                    let name = self.plan_name(top);
                    return format!("it is part of {name}, and {}", self.why_plan_waits(top, name));
                }
                None => return format!("nothing calls the plan {}", self.behaviour[plan].label.name),
            }
        }
    }

    /// None if the rule is ready, but its level is not choosing.
    fn obstacle(&self, rule: RuleId, subject: &str, path: &[(RuleId, Reason)]) -> Option<String> {
        let (written, standing) = (&self.behaviour[rule], self.agent.standing(rule));
        if !self.holds(written.releaser) && (self.agent.has_news() || self.agent.sticky_until(rule).is_none())
        {
            return Some(self.releaser(written.releaser, subject));
        }
        if standing == Standing::PassedOver {
            return Some(self.standing(rule, standing, subject));
        }
        let &(winner, reason) =
            path.iter().find(|(active, _)| self.behaviour[*active].plan == written.plan)?;
        let name = self.rule_name(winner);
        Some(match reason {
            Reason::InterruptSafe(safe) => self.unfinished(safe, rule),
            _ if self.behaviour[winner].priority > written.priority => {
                format!("{name} has a higher priority")
            }
            Reason::Drawn { total: 1.., .. } => format!("{name} has the same priority, and won the draw"),
            _ => format!("{name} has the same priority, and came first"),
        })
    }

    /// Why its rules are not being chosen among.
    fn why_plan_waits(&self, plan: SfhrPlanId, subject: &str) -> String {
        let (written, running) = (&self.behaviour[plan], self.agent.started_plans().last());
        match (self.agent.phase(plan), self.agent.cause(plan), running) {
            (Phase::Switched, Some(Cause::SuspendedBy(by)), _) => {
                format!("{} has suspended {subject}", self.plan_name(by))
            }
            (Phase::Finish, ..) if !self.holds(written.releaser) => self.releaser(written.releaser, subject),
            (Phase::Finish, ..) if self.agent.has_news() => UNDECIDED.into(),
            (Phase::Finish, _, Some(&running)) if !written.outranks(&self.behaviour[running]) => {
                format!("{subject} does not outrank {}, which is running", self.plan_name(running))
            }
            (Phase::Finish, _, Some(&running)) => self.why_not_suspended(running, plan),
            (Phase::Finish, _, None) => self.how_it_ended(plan),
            (phase, ..) => format!("{subject} is in the {} phase", phase.name()),
        }
    }

    fn why_not_suspended(&self, running: SfhrPlanId, higher: SfhrPlanId) -> String {
        let (name, phase) = (self.plan_name(running), self.agent.phase(running));
        let safe = self.agent.active_rules().find(|&(rule, _)| self.behaviour[rule].flags.interrupt_safe);
        match (safe, phase) {
            (Some((safe, _)), _) => {
                format!("{} is interrupt-safe and has not finished", self.rule_name(safe))
            }
            (_, Phase::SwitchOut | Phase::Emergency) => {
                format!("{name} is still in its {} phase", phase.name())
            }
            _ => self.how_it_ended(higher),
        }
    }

    /// Of several, the first that is ready, as its way down is the likeliest.
    fn caller(&self, plan: PlanId) -> Option<Caller> {
        let find_all = || {
            let mut callers = vec![None; self.behaviour.plans.len()];
            let rules = self.behaviour.rules().filter_map(|(id, rule)| match rule.exec {
                Exec::Plan(called) => Some((called, rule.releaser, Caller::Rule(id))),
                _ => None,
            });
            let entries = self
                .behaviour
                .sfhr_plans()
                .iter()
                .map(|&id| (self.behaviour[id].entry, self.behaviour[id].releaser, Caller::SfhrPlan(id)));
            let calls: Vec<_> = entries.chain(rules).collect();
            let ready = calls.iter().filter(|call| self.holds(call.1));
            for &(called, _, caller) in ready.chain(&calls) {
                callers[called.index()].get_or_insert(caller);
            }
            callers
        };
        self.callers.get_or_init(find_all)[plan.index()]
    }
}
