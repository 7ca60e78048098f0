//! ferroplan. Without `--json` it would run a much weaker search.

use std::io::Result;
use std::process::Command;

use serde::Deserialize;

use super::{Attempt, Claim, Runner};
use crate::tasks::Task;

#[derive(Default, Deserialize)]
struct Solution {
    plan: Option<Plan>,
    #[serde(default)]
    notes: Vec<String>,
}

#[derive(Deserialize)]
struct Plan {
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    action: String,
    #[serde(default)]
    args: Vec<String>,
}

impl Runner<'_> {
    pub(super) fn ferroplan(&self, task: &Task) -> Result<Attempt> {
        let mut command = Command::new(self.programs.peers.join("bin/ff"));
        command.env("FF_TIME_LIMIT", self.seconds.to_string());
        command.arg("-o").arg(&task.domain).arg("-f").arg(&task.problem);
        let (printed, ended) = self.time(command.args(["--threads", "1", "--satisfice", "--json"]))?;
        let Solution { plan, notes } = serde_json::from_str(&printed).unwrap_or_default();
        let line = |step: &Step| format!("({} {})\n", step.action, step.args.join(" "));
        let claim = match plan {
            Some(plan) => Claim::Plan(plan.steps.iter().map(line).collect()),
            None if notes.iter().any(|note| note.contains("unsolvable")) => Claim::NoPlan,
            None => Claim::Nothing,
        };
        Ok((claim, ended))
    }
}
