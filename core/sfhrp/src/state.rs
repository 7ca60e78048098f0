//! The words in which an agent describes itself.

use planarium_base::descriptor::ObjectId;

use crate::{EmergencyId, Ending, RuleId, SfhrPlanId};

/// The nine phases of an SF-HRP plan (thesis, section 1.2).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    Initialization,
    Execution,
    Termination,
    Cleanup,
    /// Also the phase of a plan that has not started yet.
    #[default]
    Finish,
    SwitchOut,
    Switched,
    SwitchIn,
    Emergency,
}

impl Phase {
    pub const ALL: [Self; 9] = [
        Self::Initialization,
        Self::Execution,
        Self::Termination,
        Self::Cleanup,
        Self::Finish,
        Self::SwitchOut,
        Self::Switched,
        Self::SwitchIn,
        Self::Emergency,
    ];

    /// The arrows of the state diagram: every phase that can come directly after this one.
    pub fn successors(self) -> &'static [Self] {
        use Phase::*;
        match self {
            Initialization => &[Execution, Termination, Finish, SwitchOut, Emergency],
            Execution => &[Initialization, Termination, Finish, SwitchOut, Emergency],
            Termination => &[Cleanup, Finish, SwitchOut, Emergency],
            Cleanup => &[Finish, SwitchOut, Emergency],
            Finish => &[Initialization],
            SwitchOut => &[Switched, SwitchIn, Emergency],
            Switched => &[SwitchIn, Finish],
            SwitchIn => &[Initialization, Execution, Termination, Cleanup, SwitchOut, Emergency],
            Emergency => &[Initialization, Execution, Termination, Cleanup, SwitchOut, SwitchIn],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Initialization => "initialization",
            Self::Execution => "execution",
            Self::Termination => "termination",
            Self::Cleanup => "cleanup",
            Self::Finish => "finish",
            Self::SwitchOut => "switch out",
            Self::Switched => "switched",
            Self::SwitchIn => "switch in",
            Self::Emergency => "emergency",
        }
    }
}

/// Why an SF-HRP plan entered a phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Its releaser holds, and no higher plan wants to run.
    Released,
    /// This phase had nothing left to do.
    Completed(Phase),
    /// No list of objects can be completed.
    NoList,
    ObjectLost(ObjectId),
    /// Its entry plan ended.
    Ended(Verdict),
    ReleaserLost,
    /// This higher plan wants to run.
    SuspendedBy(SfhrPlanId),
    /// The suspender succeeded or lost its releaser.
    SuspenderLeft,
    SuspenderFailed(SfhrPlanId),
    Emergency(EmergencyId),
}

/// How a plan ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub ending: Ending,
    /// The `success` or `fail` rule that said so. A plan can also fail without one.
    pub rule: Option<RuleId>,
}

impl Verdict {
    pub(crate) const FAILURE: Self = Self { ending: Ending::Failure, rule: None };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RuleState {
    Active,
    /// A candidate that is not running.
    Preactive,
    #[default]
    Inactive,
    /// Interrupted, and able to resume where it stopped.
    Suspended,
}

impl RuleState {
    pub fn name(self) -> &'static str {
        match self {
            Self::Active => "active",
            Self::Preactive => "preactive",
            Self::Inactive => "inactive",
            Self::Suspended => "suspended",
        }
    }
}

/// Whether a rule is a candidate, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    ReleaserHolds,
    /// Its releaser is false, but it is a candidate before this tick.
    Sticky {
        until: u32,
    },
    /// Its releaser is false, but it is running and releaser-safe.
    ReleaserSafe,
    ReleaserFalse,
    /// The plan that it calls has ended in this decision.
    PassedOver,
}

impl Standing {
    pub fn is_candidate(self) -> bool {
        !matches!(self, Self::ReleaserFalse | Self::PassedOver)
    }
}

/// Why a rule won its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No other candidate has so high a priority.
    HighestPriority,
    /// It was running, and nothing higher is a candidate.
    KeptOnTie,
    /// It had `weight` chances in `total`.
    Drawn { weight: u32, total: u32 },
    /// This unfinished rule is interrupt-safe: the winner itself, or one below it.
    InterruptSafe(RuleId),
}
