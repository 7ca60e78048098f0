//! Aries. Its program solves a task from a file, so no server is started and no port is opened.

use std::env::consts::{ARCH, OS};
use std::io::{Error, Result};
use std::path::PathBuf;
use std::process::Command;

use super::{Attempt, Claim, Programs, Runner};
use crate::process::Ended;
use crate::tasks::Task;

/// Writes the files that Aries takes, but for the tasks that its reader refuses.
pub fn convert(programs: &Programs, tasks: &[&Task]) -> Result<()> {
    if tasks.is_empty() {
        return Ok(());
    }
    eprintln!("Converting {} tasks for Aries, which is not timed.", tasks.len());
    let mut command = programs.python();
    command.args(["-c", include_str!("../../to_aries.py")]).current_dir(&programs.converted);
    for task in tasks {
        command.args([&task.domain, &task.problem, &converted(programs, task)]);
    }
    if command.status()?.success() { Ok(()) } else { Err(Error::other("the conversion for Aries failed")) }
}

fn converted(programs: &Programs, task: &Task) -> PathBuf {
    programs.converted.path().join(format!("{}+{}", task.set, task.name.replace('/', "+")))
}

impl Runner<'_> {
    pub(super) fn aries(&self, task: &Task) -> Result<Attempt> {
        let file = converted(self.programs, task);
        if !file.exists() {
            return Ok((Claim::Nothing, Ended::default()));
        }
        let processor = if ARCH == "aarch64" { "arm64" } else { "amd64" };
        let mut command =
            Command::new(self.programs.packaged(&format!("up_aries/bin/up-aries_{OS}_{processor}"))?);
        command.args(["--log-level", "error", "solve", "--timeout", &(self.seconds + 2).to_string()]);
        let (printed, ended) = self.time(command.arg(file))?;
        let claim = if printed.contains("(SOLVED_") {
            Claim::Plan(decomposition(&printed))
        } else if printed.contains("(UNSOLVABLE_") {
            Claim::NoPlan
        } else {
            Claim::Nothing
        };
        Ok((claim, ended))
    }
}

/// It prints the competition's format, but with parentheses around each task.
fn decomposition(printed: &str) -> String {
    let body = printed.rsplit_once("==>").and_then(|(_, rest)| rest.split_once("<==")).unwrap_or_default().0;
    format!("==>{}<==\n", body.replace(['(', ')'], ""))
}
