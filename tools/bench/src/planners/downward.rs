//! Fast Downward, through its driver.

use std::fs;
use std::io::Result;
use std::os::unix::process::CommandExt;

use super::{Attempt, Claim, Runner};
use crate::tasks::Task;

const PROVED_UNSOLVABLE: [i32; 2] = [10, 11];
const UNSUPPORTED: i32 = 34;

impl Runner<'_> {
    pub(super) fn lama_first(&self, task: &Task) -> Result<Attempt> {
        self.downward(&["--alias", "lama-first"], task, &[])
    }

    /// LM-cut refuses axioms and conditional effects. Blind A* then gets the whole time, and only it counts.
    pub(super) fn astar(&self, task: &Task) -> Result<Attempt> {
        match self.downward(&[], task, &["--search", "astar(lmcut())"])? {
            (_, ended) if ended.code == Some(UNSUPPORTED) => {
                self.downward(&[], task, &["--search", "astar(blind())"])
            }
            attempt => Ok(attempt),
        }
    }

    fn downward(&self, driver: &[&str], task: &Task, search: &[&str]) -> Result<Attempt> {
        let mut command = self.programs.python();
        // So that its children are killed with it.
        command.process_group(0);
        command.arg(self.programs.packaged("up_fast_downward/downward/fast-downward.py")?);
        // The driver rounds down what is left of its limit, which must not come before ours.
        command.args(["--overall-time-limit", &format!("{}s", self.seconds + 2)]);
        command.arg("--plan-file").arg(self.plan_file());
        let (_, ended) = self.time(command.args(driver).args([&task.domain, &task.problem]).args(search))?;
        let claim = match ended.code {
            Some(0) => Claim::Plan(fs::read_to_string(self.plan_file())?),
            Some(code) if PROVED_UNSOLVABLE.contains(&code) => Claim::NoPlan,
            _ => Claim::Nothing,
        };
        Ok((claim, ended))
    }
}
