//! How far an anytime search has come.

use serde::Serialize;
use ts_rs::TS;

use super::Failure;
use crate::controllers::deliberative::job::Best;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Anytime {
    /// Each plan in turn: the work units until it was found, and its cost.
    pub plans: Vec<(f64, f64)>,
    /// The units that the search has been granted.
    pub work: f64,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "AnytimeStanding")]
pub enum Standing {
    Searching,
    /// By the user.
    Stopped,
    /// No plan is cheaper than the last.
    Proved,
    OutOfMemory,
}

impl Anytime {
    /// If the search has given up, its best plan becomes the outcome.
    pub(super) fn of<Plan>(
        best: Best<Plan>,
        granted: u64,
        outcome: &mut Option<Result<Plan, Failure>>,
    ) -> Self {
        let standing = match outcome {
            None => Standing::Searching,
            Some(Ok(_)) => Standing::Proved,
            Some(Err(_)) => {
                *outcome = Some(Ok(best.output));
                Standing::OutOfMemory
            }
        };
        let plans = best.improvements.iter().map(|plan| (plan.spent as f64, plan.cost)).collect();
        Self { plans, work: granted as f64, standing }
    }
}
