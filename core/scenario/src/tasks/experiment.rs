//! One run of an experiment. It is `solve` itself, so the figures are those of the command.

use serde::Serialize;
use ts_rs::TS;

use super::menu::Choice;
use super::solve::{SolveOptions, Status, solve_watched};
use crate::document::Scenario;
use crate::problem::WORK_PER_TICK;
use crate::source::Diagnostic;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub enum TrialStatus {
    #[serde(rename = "solved")]
    Solved,
    #[serde(rename = "proved unsolvable")]
    Unsolvable,
    /// A plan may exist.
    #[serde(rename = "gave up")]
    GaveUp,
    /// The search cannot take this heuristic or this problem, and was not run.
    #[serde(rename = "not applicable")]
    NotApplicable,
    /// In a file.
    #[serde(rename = "error")]
    Error,
}

/// A figure is None if the run has none, or its engine does not count it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Trial {
    pub status: TrialStatus,
    /// Why there is no plan, or a warning about the one that there is.
    pub note: Option<String>,
    pub length: Option<f64>,
    pub cost: Option<f64>,
    pub expanded: Option<f64>,
    pub generated: Option<f64>,
    /// In units, grounding included.
    pub work: Option<f64>,
    pub bytes: Option<f64>,
    /// For the caller to fill in, since the library has no clock.
    pub seconds: Option<f64>,
    /// By which the scenario's agent has done the same search. 0 for one that gave up.
    pub tick: u32,
}

fn told(Diagnostic { message, hint, .. }: &Diagnostic) -> String {
    format!("{message}; {hint}")
}

#[doc(hidden)]
impl Scenario {
    /// Solves one of its problems within this many bytes, for as long as `keep_going` says so.
    pub fn trial(
        &self,
        problem: &str,
        Choice { search, heuristic, weight }: Choice,
        bytes: u64,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<Trial, Diagnostic> {
        let ([domain, problem], work_per_tick) = self.trial_of(problem)?;
        let options = SolveOptions {
            optimal: false,
            search: Some(search),
            heuristic,
            weight,
            memory_limit: Some(bytes),
        };
        let solution = solve_watched(domain, problem, &options, &mut |_| keep_going());
        let error = solution.diagnostics.iter().find(|each| each.is_error());
        let (status, note) = match solution.status {
            Status::Solved => (TrialStatus::Solved, solution.caveat.map(Into::into)),
            Status::Unsolvable => (TrialStatus::Unsolvable, solution.reason),
            Status::GaveUp => (TrialStatus::GaveUp, solution.reason),
            Status::Error if solution.is_declined => {
                (TrialStatus::NotApplicable, error.map(|it| it.message.clone()))
            }
            Status::Error => (TrialStatus::Error, error.map(told)),
        };
        let statistics = solution.statistics;
        let work = statistics.map(|it| it.work);
        let ticks =
            work.map_or(0, |work| work / u64::from(work_per_tick.unwrap_or(WORK_PER_TICK).max(1)) + 1);
        Ok(Trial {
            status,
            note,
            length: solution.plan.map(|plan| plan.len() as f64),
            cost: solution.cost,
            expanded: statistics.map(|it| it.expanded as f64),
            generated: statistics.map(|it| it.generated as f64),
            work: work.map(|work| work as f64),
            bytes: statistics.and_then(|it| it.held).map(|bytes| bytes as f64),
            seconds: None,
            tick: if status == TrialStatus::GaveUp { 0 } else { ticks.try_into().unwrap_or(0) },
        })
    }
}
