//! What an agent has made of its budget so far.

use serde::Serialize;
use ts_rs::TS;

use crate::controllers::{Controller, Tally};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Spending {
    pub work_per_tick: u32,
    #[ts(type = "number")]
    pub units: u64,
    /// Of the ticks so far, those in which it had no action under way.
    pub idle_percent: u32,
    pub dropped: u32,
    /// Whether it has a search to open as a problem.
    pub has_problem: bool,
}

impl Spending {
    /// None unless it is a mind that acts in a world.
    pub fn of(controller: &Controller) -> Option<Self> {
        let (work_per_tick, has_problem) = match controller {
            Controller::Reactive(it) => (it.work_per_tick, false),
            Controller::Deliberative(it) => (it.mind.work_per_tick, it.question().is_some()),
            _ => return None,
        };
        let Tally { units, ticks, idle, dropped, .. } = controller.tally();
        let idle_percent = (100 * idle + ticks / 2) / ticks.max(1);
        Some(Self { work_per_tick, units, idle_percent, dropped, has_problem })
    }
}
