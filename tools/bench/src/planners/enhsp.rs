//! ENHSP, in `sat-hmrphj`: greedy search with helpful actions and jumps.

use std::fs;
use std::io::Result;
use std::process::Command;

use super::{Attempt, Claim, Runner};
use crate::tasks::Task;

impl Runner<'_> {
    pub(super) fn enhsp(&self, task: &Task) -> Result<Attempt> {
        let mut command = Command::new("java");
        command.arg("-jar").arg(self.programs.packaged("up_enhsp/ENHSP/enhsp.jar")?);
        // It minds the case of type names, which PDDL does not.
        for (flag, source, copy) in
            [("-o", &task.domain, "domain.pddl"), ("-f", &task.problem, "problem.pddl")]
        {
            fs::write(self.scratch.path().join(copy), fs::read(source)?.to_ascii_lowercase())?;
            command.args([flag, copy]);
        }
        command.args(["-planner", "sat-hmrphj", "-npm"]);
        let (printed, ended) = self.time(command.arg("-sp").arg(self.plan_file()))?;
        // Its pruning is incomplete, so "unsolvable" from it is no proof.
        let claim = if printed.contains("Problem Solved") {
            Claim::Plan(fs::read_to_string(self.plan_file())?)
        } else {
            Claim::Nothing
        };
        Ok((claim, ended))
    }
}
