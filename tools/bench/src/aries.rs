//! Runs Aries. Its program solves a task from a file, so no server is started and no port is opened.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::io::{Error, Read, Result};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::planners::{Answer, Attempt, Planners};
use crate::tasks::Task;

/// Within its package.
pub fn program() -> String {
    format!("bin/up-aries_{OS}_{}{EXE_SUFFIX}", if ARCH == "aarch64" { "arm64" } else { "amd64" })
}

impl Planners {
    /// For each task, the file that Aries takes, unless its reader refuses the task.
    pub fn convert(&self, tasks: &[Task]) -> Result<Vec<Option<PathBuf>>> {
        let files: Vec<_> =
            (0..tasks.len()).map(|index| self.scratch.join(format!("{index}.protobuf"))).collect();
        let mut command = Command::new(&self.python);
        command.args(["-c", include_str!("../to_aries.py")]).current_dir(&self.scratch);
        for (task, file) in tasks.iter().zip(&files) {
            command.args([&task.domain, &task.problem, file]);
        }
        if !command.status()?.success() {
            return Err(Error::other("the tasks could not be converted for Aries"));
        }
        Ok(files.into_iter().map(|file| file.exists().then_some(file)).collect())
    }

    /// Its plans are taken on its word, and not priced.
    pub fn aries(&self, file: &Path) -> Result<Attempt> {
        let mut command = Command::new(&self.peer);
        command.args(["--log-level", "error", "solve", "--timeout", &self.seconds.to_string()]).arg(file);
        #[expect(clippy::disallowed_methods, reason = "a benchmark owns time")]
        let start = Instant::now();
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (mut output, (sender, receiver)) = (child.stdout.take().expect("it is piped"), mpsc::channel());
        std::thread::spawn(move || {
            let mut text = String::new();
            sender.send(output.read_to_string(&mut text).map(|_| text))
        });
        // It looks at its own limit only while it searches.
        let printed = receiver.recv_timeout(Duration::from_secs(self.seconds.into()));
        child.kill()?;
        let ended = child.wait4()?;
        let seconds = start.elapsed().as_secs_f64();
        let answer = match printed.unwrap_or(Ok(String::new()))? {
            text if text.contains("(SOLVED_") => Answer::Plan(f64::NAN),
            text if text.contains("(UNSOLVABLE_") => Answer::NoPlan,
            _ => Answer::None,
        };
        Ok(Attempt { answer, seconds, peak_bytes: ended.rusage.maxrss, states: 0, search_bytes: 0 })
    }
}
