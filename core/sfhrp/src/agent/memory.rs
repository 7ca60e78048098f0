//! What an agent remembers of one rule and of one plan.

use std::num::NonZeroU32;

use crate::{Exec, Reason, Rule, RuleId, RuleState, SfhrPlanId, Standing, Verdict};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RuleMemory {
    pub released: bool,
    pub sticky_until: Option<NonZeroU32>,
    pub progress: Progress,
    /// The place in its sequence.
    pub step: u32,
    /// The round in which it last ended a plan, or saw the plan that it calls end.
    pub ended_in: u32,
    pub reported: RuleState,
    pub touched: bool,
}

impl RuleMemory {
    /// Whether it is a candidate even when it is not running.
    pub fn is_ready(&self) -> bool {
        self.released || self.sticky_until.is_some()
    }

    pub fn is_passed_over(&self, written: &Rule, round: u32) -> bool {
        self.ended_in == round && matches!(written.exec, Exec::Plan(_))
    }

    /// A rule that is still running was passed over only on the way from another caller of its plan.
    pub fn standing(&self, written: &Rule, round: u32, is_running: bool) -> Standing {
        if !is_running && self.is_passed_over(written, round) {
            Standing::PassedOver
        } else if self.released {
            Standing::ReleaserHolds
        } else if is_running && written.flags.releaser_safe {
            Standing::ReleaserSafe
        } else {
            self.sticky_until.map_or(Standing::ReleaserFalse, |until| Standing::Sticky { until: until.get() })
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
    /// Where its rules start in the set of ready ones.
    pub offset: u32,
    /// How the last plan that it called ended, and in which round.
    pub inherited: Option<(u32, Verdict)>,
    pub suspended: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Caller {
    SfhrPlan(SfhrPlanId),
    Rule(RuleId),
}
