//! Watching an agent: events say what happened (thesis, section 2.4.1), and steps say why.

use planarium_base::descriptor::ObjectId;
use planarium_base::{ActionStatus, Span};

use crate::{
    Activity, Behaviour, Cause, Command, ConditionId, Decision, Label, NeedId, Origin, Phase, PlanId, Reason,
    RuleId, RuleState, SfhrPlanId, Standing, Verdict,
};

/// An observer. It never changes what the agent does, and `()` compiles to nothing.
pub trait Inspector {
    /// Whether [`Inspector::step`] should hear every step. Some take work to find.
    const NARRATES: bool = false;

    fn event(&mut self, _event: Event) {}

    fn step(&mut self, _step: Step) {}
}

impl Inspector for () {}

impl Inspector for Vec<Event> {
    fn event(&mut self, event: Event) {
        self.push(event);
    }
}

impl Inspector for Vec<Step> {
    const NARRATES: bool = true;

    fn step(&mut self, step: Step) {
        self.push(step);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    ConditionActivated(ConditionId),
    ConditionDeactivated(ConditionId),
    /// A command starts, in any phase.
    ActionSelected(Activity),
    SuccessSelected(RuleId),
    FailureSelected(RuleId),
    PhaseChanged {
        plan: SfhrPlanId,
        from: Phase,
        to: Phase,
        cause: Cause,
    },
    RuleChanged {
        rule: RuleId,
        from: RuleState,
        to: RuleState,
    },
}

impl Event {
    /// The first five are the thesis's.
    pub fn name(&self) -> &'static str {
        match self {
            Self::ConditionActivated(_) => "COND_ACT",
            Self::ConditionDeactivated(_) => "COND_DEACT",
            Self::ActionSelected(_) => "ACTION_SEL",
            Self::SuccessSelected(_) => "RULESUCC_SEL",
            Self::FailureSelected(_) => "RULEFAIL_SEL",
            Self::PhaseChanged { .. } => "PHASE",
            Self::RuleChanged { .. } => "RULE_STATE",
        }
    }

    /// The element that it happened to. For a command, that is its rule, emergency or SF-HRP plan.
    pub fn subject<'a>(&self, behaviour: &'a Behaviour) -> &'a Label {
        match *self {
            Self::ConditionActivated(id) | Self::ConditionDeactivated(id) => &behaviour[id].label,
            Self::SuccessSelected(rule)
            | Self::FailureSelected(rule)
            | Self::RuleChanged { rule, .. }
            | Self::ActionSelected(Activity { origin: Origin::Rule(rule), .. }) => &behaviour[rule].label,
            Self::ActionSelected(Activity { origin: Origin::Emergency(id), .. }) => &behaviour[id].label,
            Self::ActionSelected(Activity { plan, .. }) | Self::PhaseChanged { plan, .. } => {
                &behaviour[plan].label
            }
        }
    }
}

/// One step in the reasoning of a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The last choice stands. The steps that follow recount why it was made.
    NothingChanged,
    /// The world reports the command as done or failed.
    CommandEnded {
        activity: Activity,
        status: ActionStatus,
    },
    /// The releaser of the running plan, or of one that could run instead.
    ReleaserTested {
        plan: SfhrPlanId,
        holds: bool,
    },
    /// The plan started and finished in this decision, so it waits for a later one.
    AlreadyRan(SfhrPlanId),
    /// An interrupt-safe rule keeps its plan running, whatever the plans' releasers say.
    HeldOff {
        plan: SfhrPlanId,
        by: RuleId,
    },
    PhaseEntered {
        plan: SfhrPlanId,
        phase: Phase,
        cause: Cause,
    },
    /// The plan has more to do in the phase that it was in.
    PhaseContinues {
        plan: SfhrPlanId,
        phase: Phase,
    },
    /// Indexes the plan's `lists`.
    ListChosen {
        plan: SfhrPlanId,
        list: u32,
    },
    /// The list with this need cannot be completed.
    Unobtainable(NeedId),
    AlreadyHeld {
        need: NeedId,
        object: ObjectId,
    },
    RuleTested {
        rule: RuleId,
        standing: Standing,
    },
    RuleChosen {
        rule: RuleId,
        reason: Reason,
    },
    /// The plan ends: as the last plan that it called did, or else in failure.
    NoCandidate(PlanId),
    /// The plan that this rule calls has ended, so its level chooses again without it.
    PassedOver {
        caller: RuleId,
        verdict: Verdict,
    },
    /// A suspended rule goes on from where it stopped.
    Resumed(RuleId),
    /// Always the last step.
    Decided(Decision),
}

impl Step {
    /// The source that the step concerns.
    pub fn span(&self, behaviour: &Behaviour) -> Option<Span> {
        Some(match *self {
            Self::CommandEnded { activity, .. } => activity.span,
            Self::ReleaserTested { plan, .. } => behaviour[behaviour[plan].releaser].label.extent,
            Self::AlreadyRan(plan) | Self::PhaseEntered { plan, .. } | Self::PhaseContinues { plan, .. } => {
                behaviour[plan].label.span
            }
            Self::ListChosen { plan, list } => behaviour[plan].lists[list as usize].span,
            Self::Unobtainable(need) | Self::AlreadyHeld { need, .. } => behaviour[need].span,
            Self::RuleTested { rule, .. } => behaviour[behaviour[rule].releaser].label.extent,
            Self::HeldOff { by: rule, .. }
            | Self::RuleChosen { rule, .. }
            | Self::PassedOver { caller: rule, .. }
            | Self::Resumed(rule) => behaviour[rule].label.extent,
            Self::NoCandidate(plan) => behaviour[plan].label.span,
            Self::Decided(Decision::Start(Command::Perform(action))) => behaviour[action].span,
            Self::NothingChanged | Self::Decided(_) => return None,
        })
    }
}
