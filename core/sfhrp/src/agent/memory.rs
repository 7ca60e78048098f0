//! What an agent remembers of one rule and of one plan.

use crate::{Flags, Reason, RuleId, RuleState, SfhrPlanId, Standing, Verdict};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RuleMemory {
    pub released: bool,
    pub sticky_until: Option<u32>,
    pub progress: Progress,
    /// The place in its sequence.
    pub step: u32,
    pub passed_over_in: u64,
    /// The tick at which it last ended a plan, or saw the plan that it calls end.
    pub ended_at: Option<u32>,
    pub reported: RuleState,
    pub touched: bool,
}

impl RuleMemory {
    /// Whether it is a candidate even when it is not running.
    pub fn is_ready(&self) -> bool {
        self.released || self.sticky_until.is_some()
    }

    pub fn standing(&self, round: u64, is_running: bool, flags: Flags) -> Standing {
        if self.passed_over_in == round {
            Standing::PassedOver
        } else if self.released {
            Standing::ReleaserHolds
        } else if is_running && flags.releaser_safe {
            Standing::ReleaserSafe
        } else {
            self.sticky_until.map_or(Standing::ReleaserFalse, |until| Standing::Sticky { until })
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Progress {
    #[default]
    Fresh,
    Running,
    Suspended,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PlanMemory {
    pub owner: Option<Caller>,
    pub running: Option<RuleId>,
    /// The last winner. It runs only if the selection goes on to reach an action.
    pub choice: Option<(RuleId, Reason)>,
    /// No rule of a lower rank is ready, so selection starts here.
    pub first_ready: u32,
    /// How the last plan that it called ended, and in which round.
    pub inherited: Option<(u64, Verdict)>,
    pub suspended: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Caller {
    SfhrPlan(SfhrPlanId),
    Rule(RuleId),
}
