//! The steps that a decision skips because it knows their answers. Only a narrating inspector pays
//! for them, and they change nothing.

use super::Deciding;
use crate::{Exec, Inspector, Phase, PlanId, Reason, RuleId, SfhrPlanId, Step};

impl<I: Inspector> Deciding<'_, I> {
    /// Once in a decision for each plan: releasers do not change in the middle of one.
    pub(super) fn narrate_releaser(&mut self, plan: SfhrPlanId) {
        if I::NARRATES && !self.narrated.contains(&plan) {
            self.narrated.push(plan);
            self.inspector.step(Step::ReleaserTested { plan, holds: self.run(plan).released });
        }
    }

    /// Tests the rules as the textbook does, from the top down to the winner's priority.
    pub(super) fn narrate_level(&mut self, plan: PlanId, running: Option<RuleId>) {
        if !I::NARRATES {
            return;
        }
        let behaviour = self.behaviour;
        let choice = self.mind.tree.plan(plan).choice;
        if !matches!(choice, Some((_, Reason::InterruptSafe(_)))) {
            let floor = choice.map_or(i32::MIN, |(rule, _)| behaviour[rule].priority);
            for &rule in behaviour[plan].rules.iter().take_while(|&&rule| behaviour[rule].priority >= floor) {
                self.inspector.step(Step::RuleTested { rule, standing: self.standing(rule, running) });
            }
        }
        self.inspector.step(match choice {
            Some((rule, reason)) => Step::RuleChosen { rule, reason },
            None => Step::NoCandidate(plan),
        });
    }

    /// Retells the choice that stands, when nothing has changed.
    pub(super) fn recount(&mut self) {
        self.inspector.step(Step::NothingChanged);
        let behaviour = self.behaviour;
        let Some(&plan) = self.mind.started.last() else {
            return behaviour.sfhr_plans().iter().for_each(|&plan| self.narrate_releaser(plan));
        };
        let phase = self.run(plan).phase;
        if let Some(by) = self.holding_rule(plan).filter(|_| phase == Phase::Execution) {
            self.inspector.step(Step::HeldOff { plan, by });
        } else if phase != Phase::Emergency {
            self.challenger(Some(plan));
            if matches!(phase, Phase::Initialization | Phase::Execution) {
                self.narrate_releaser(plan);
            }
        }
        self.inspector.step(Step::PhaseContinues { plan, phase });
        let mut level = Some(behaviour[plan].entry).filter(|_| phase == Phase::Execution);
        while let Some(plan) = level {
            let running = self.mind.tree.plan(plan).running;
            self.narrate_level(plan, running);
            level = running.and_then(|rule| match behaviour[rule].exec {
                Exec::Plan(called) => Some(called),
                _ => None,
            });
        }
    }
}
