//! The steps of a decision in words.

use planarium_base::ActionStatus;

use super::Narrator;
use crate::{Cause, Decision, Ending, Phase, Reason, RuleId, Step, Verdict};

impl Narrator<'_> {
    /// A step of the decision just made, or of the one that [`crate::Agent::explain`] foresees.
    pub fn step(&self, step: Step) -> String {
        let behaviour = self.behaviour;
        match step {
            Step::NothingChanged => {
                "No releaser has changed, so the last choice stands. This is how it was made.".into()
            }
            Step::CommandEnded { activity, status } => {
                let outcome = if status == ActionStatus::Failed { "has failed" } else { "is done" };
                format!("The world reports that {} {outcome}.", self.command(activity.command))
            }
            Step::ReleaserTested { plan, holds } => {
                let why = self.releaser(behaviour[plan].releaser, "it");
                format!("{} is {}released: {why}.", self.plan_name(plan), if holds { "" } else { "not " })
            }
            Step::AlreadyRan(plan) => {
                format!("{} has already had its turn in this decision.", self.plan_name(plan))
            }
            Step::HeldOff { plan, by } => {
                format!(
                    "{} goes on: {} is interrupt-safe and has not finished.",
                    self.plan_name(plan),
                    self.rule_name(by)
                )
            }
            Step::PhaseEntered { plan, phase, cause } => {
                format!("{} enters the {} phase: {}.", self.plan_name(plan), phase.name(), self.cause(cause))
            }
            Step::PhaseContinues { plan, phase } => {
                format!("{} is in the {} phase.", self.plan_name(plan), phase.name())
            }
            Step::ListChosen { plan, list } => {
                format!("{} goes for the objects of list {}.", self.plan_name(plan), list + 1)
            }
            Step::Unobtainable(need) => {
                format!("The agent cannot get {}, so that list is given up.", behaviour[need].name)
            }
            Step::AlreadyHeld { object, .. } => {
                format!("The agent already holds {}.", self.object_name(object))
            }
            Step::RuleTested { rule, standing } => {
                let not = if standing.is_candidate() { "" } else { "not " };
                format!(
                    "{} is {not}a candidate: {}.",
                    self.rule_name(rule),
                    self.standing(rule, standing, "it")
                )
            }
            Step::RuleChosen { rule, reason } => {
                format!("{} is chosen: {}.", self.rule_name(rule), self.reason(rule, reason))
            }
            Step::NoCandidate(plan) => {
                format!("{} ends: it has no candidate left.", behaviour[plan].label.name)
            }
            Step::PassedOver { caller, verdict } => {
                format!(
                    "{} is passed over: the plan that it calls has {}.",
                    self.rule_name(caller),
                    self.verdict(verdict)
                )
            }
            Step::Resumed(rule) => format!("{} resumes where it stopped.", self.rule_name(rule)),
            Step::Decided(Decision::CarryOn) => "The agent carries on.".into(),
            Step::Decided(Decision::Idle) => "The agent idles.".into(),
            Step::Decided(Decision::Start(command)) => format!("The agent starts {}.", self.command(command)),
        }
    }

    fn reason(&self, rule: RuleId, reason: Reason) -> String {
        match reason {
            Reason::HighestPriority => "it is the candidate with the highest priority".into(),
            Reason::KeptOnTie => "it was running, and no candidate has a higher priority".into(),
            Reason::Drawn { total: 0, .. } => {
                "the tied rules all have weight 0, and it is written first".into()
            }
            Reason::Drawn { weight, total } => {
                format!("it won the draw, with a chance of {weight} in {total}")
            }
            Reason::InterruptSafe(safe) => self.unfinished(safe, rule),
        }
    }

    pub(super) fn cause(&self, cause: Cause) -> String {
        match cause {
            Cause::Released => "it is the highest plan that can start".into(),
            Cause::Completed(Phase::Initialization) => "it has all the objects that it needs".into(),
            Cause::Completed(phase) => format!("its {} phase is over", phase.name()),
            Cause::NoList => "none of its lists of objects can be completed".into(),
            Cause::ObjectLost(object) => format!("the agent no longer holds {}", self.object_name(object)),
            Cause::Ended(verdict) => format!("it has {}", self.verdict(verdict)),
            Cause::ReleaserLost => "its releaser no longer holds".into(),
            Cause::SuspendedBy(plan) => format!("{} is higher, and is ready", self.plan_name(plan)),
            Cause::SuspenderLeft => "no higher plan is waiting to start".into(),
            Cause::SuspenderFailed(plan) => {
                format!("{}, which suspended it, has failed", self.plan_name(plan))
            }
            Cause::Emergency(id) => {
                format!("the condition of {} has become true", self.behaviour[id].label.name)
            }
        }
    }

    /// What follows "has".
    pub(super) fn verdict(&self, verdict: Verdict) -> String {
        let ended = if verdict.ending == Ending::Success { "succeeded" } else { "failed" };
        verdict.rule.map_or_else(|| ended.into(), |rule| format!("{ended} through {}", self.rule_name(rule)))
    }
}
