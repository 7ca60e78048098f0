//! The state machine of an SF-HRP plan (thesis, section 1.2 and figure 1.3).
//!
//! Invariant: the started plans form a stack, and all but the top one are switched. A plan starts
//! at most once in a decision, so the machine always comes to a command or runs out of plans.
//!
//! Cost: a constant for each change of phase, besides the work of the phases themselves.

use planarium_base::ActionStatus;

use super::Deciding;
use super::memory::Caller;
use super::selection::Selected;
use crate::{
    ActionId, Activity, Cause, Command, EmergencyId, Ending, Event, Inspector, Origin, Phase, SfhrPlanId,
    Step, Verdict,
};

/// How far one SF-HRP plan has come.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Run {
    pub released: bool,
    pub phase: Phase,
    pub cause: Option<Cause>,
    pub verdict: Option<Verdict>,
    pub started_in: u32,
    /// It found no list of objects, and has been released ever since.
    pub lacks_objects: bool,
    /// The list being gathered, and the place in it.
    pub list: Option<u32>,
    pub need: u32,
    pub emergency: EmergencyId,
    pub before_switch: Phase,
    pub before_emergency: Phase,
    /// Places in sequences. There are three, as an emergency may interrupt a switch that
    /// interrupts a termination.
    pub termination_step: u32,
    pub switch_step: u32,
    pub emergency_step: u32,
}

impl<I: Inspector> Deciding<'_, I> {
    /// Runs the machine until it wants a command.
    pub(super) fn next_activity(&mut self) -> Option<Activity> {
        loop {
            let Some(&plan) = self.mind.started.last() else {
                let plan = self.challenger(None)?;
                self.start(plan);
                continue;
            };
            if self.answer_emergency(plan) || self.leave_spent_phase(plan) || self.interrupt(plan) {
                continue;
            }
            let phase = self.run(plan).phase;
            if self.mind.entered_in != self.mind.tree.round {
                self.inspector.step(Step::PhaseContinues { plan, phase });
            }
            let activity = match phase {
                Phase::Initialization => self.initialize(plan),
                Phase::Execution => self.execute(plan),
                Phase::Cleanup => self.next_to_put_away(plan),
                _ => self.next_in_sequence(plan),
            };
            if activity.is_some() {
                return activity;
            }
        }
    }

    pub(super) fn start(&mut self, plan: SfhrPlanId) {
        self.mind.started.push(plan);
        let started_in = self.mind.tree.round;
        let run = self.run_mut(plan);
        (run.started_in, run.verdict, run.lacks_objects) = (started_in, None, false);
        self.enter(plan, Phase::Initialization, Cause::Released);
    }

    pub(super) fn enter(&mut self, plan: SfhrPlanId, to: Phase, cause: Cause) {
        let run = self.run_mut(plan);
        let from = std::mem::replace(&mut run.phase, to);
        run.cause = Some(cause);
        if to == Phase::Initialization {
            // Even after an interruption, which may have changed what the agent holds.
            run.list = None;
        }
        self.mind.activity = None;
        self.mind.entered_in = self.mind.tree.round;
        self.inspector.event(Event::PhaseChanged { plan, from, to, cause });
        self.inspector.step(Step::PhaseEntered { plan, phase: to, cause });
    }

    fn execute(&mut self, plan: SfhrPlanId) -> Option<Activity> {
        match self.select(self.behaviour[plan].entry, self.owns_entry(plan)) {
            Selected::Action => return Some(self.commit(plan)),
            Selected::Ended(verdict) => self.terminate(plan, verdict, Cause::Ended(verdict)),
            Selected::HoldLifted => {}
        }
        None
    }

    pub(super) fn terminate(&mut self, plan: SfhrPlanId, verdict: Verdict, cause: Cause) {
        self.forget_rules(plan);
        let run = self.run_mut(plan);
        (run.verdict, run.termination_step) = (Some(verdict), 0);
        self.enter(plan, Phase::Termination, cause);
    }

    /// Takes the top plan off the stack. A failure takes the switched plans with it.
    pub(super) fn finish(&mut self, mut plan: SfhrPlanId, mut cause: Cause) {
        loop {
            self.forget_rules(plan);
            self.settle_objects(plan, cause);
            let verdict = *self.run_mut(plan).verdict.get_or_insert(Verdict::FAILURE);
            self.enter(plan, Phase::Finish, cause);
            self.mind.started.pop();
            let failed = verdict.ending == Ending::Failure && cause != Cause::ReleaserLost;
            let Some(&switched) = self.mind.started.last().filter(|_| failed) else { return };
            self.run_mut(switched).verdict = Some(Verdict::FAILURE);
            (plan, cause) = (switched, Cause::SuspenderFailed(plan));
        }
    }

    /// Moves on from a phase with nothing left to do. Returns whether it did.
    fn leave_spent_phase(&mut self, plan: SfhrPlanId) -> bool {
        let phase = self.run(plan).phase;
        let spent = match phase {
            Phase::Initialization | Phase::Execution => false,
            Phase::Cleanup => self.next_to_put_away(plan).is_none(),
            _ => self.next_in_sequence(plan).is_none(),
        };
        if !spent {
            return false;
        }
        let completed = Cause::Completed(phase);
        match phase {
            Phase::Termination if self.behaviour[plan].cleanup.is_some() => {
                self.enter(plan, Phase::Cleanup, completed);
            }
            Phase::SwitchOut | Phase::Switched => self.give_way(plan),
            Phase::SwitchIn => self.enter(plan, self.run(plan).before_switch, completed),
            Phase::Emergency => self.end_emergency(plan),
            _ => self.finish(plan, completed),
        }
        true
    }

    /// In the phases that are a plain sequence of actions.
    pub(super) fn next_in_sequence(&self, plan: SfhrPlanId) -> Option<Activity> {
        let (written, run) = (&self.behaviour[plan], self.run(plan));
        let (actions, step, origin) = match run.phase {
            Phase::Termination => {
                let ending = run.verdict?.ending;
                (written.termination(ending), run.termination_step, Origin::Termination(ending))
            }
            Phase::SwitchOut => (&written.switch_out, run.switch_step, Origin::SwitchOut),
            Phase::SwitchIn => (&written.switch_in, run.switch_step, Origin::SwitchIn),
            Phase::Emergency => {
                (&self.behaviour[run.emergency].actions, run.emergency_step, Origin::Emergency(run.emergency))
            }
            _ => return None,
        };
        Some(self.perform(plan, *actions.get(step as usize)?, origin))
    }

    pub(super) fn perform(&self, plan: SfhrPlanId, action: ActionId, origin: Origin) -> Activity {
        Activity { command: Command::Perform(action), plan, origin, span: self.behaviour[action].span }
    }

    /// Tells whatever gave a command that it is done or has failed.
    pub(super) fn command_ended(&mut self, activity: Activity, status: ActionStatus) {
        self.inspector.step(Step::CommandEnded { activity, status });
        let run = self.run_mut(activity.plan);
        let step = match activity.origin {
            Origin::Rule(rule) => return self.advance_rule(rule, status),
            Origin::Initialization(need) => return self.gathering_ended(activity.plan, need, status),
            Origin::Cleanup => return self.putting_away_ended(activity.command),
            Origin::Termination(_) => &mut run.termination_step,
            Origin::SwitchOut | Origin::SwitchIn => &mut run.switch_step,
            Origin::Emergency(_) => &mut run.emergency_step,
        };
        // A failure skips the rest of the sequence.
        *step = if status == ActionStatus::Done { *step + 1 } else { u32::MAX };
    }

    pub(super) fn owns_entry(&self, plan: SfhrPlanId) -> bool {
        self.mind.tree.plan(self.behaviour[plan].entry).owner == Some(Caller::SfhrPlan(plan))
    }

    fn forget_rules(&mut self, plan: SfhrPlanId) {
        if self.owns_entry(plan) {
            self.mind.tree.hand_over(self.behaviour, self.behaviour[plan].entry, None);
        }
    }

    pub(super) fn run(&self, plan: SfhrPlanId) -> &Run {
        &self.mind.runs[plan.index()]
    }

    pub(super) fn run_mut(&mut self, plan: SfhrPlanId) -> &mut Run {
        &mut self.mind.runs[plan.index()]
    }
}
