//! Runs each planner as a whole process, and has our validator price its plan.

use std::fs::{self, File};
use std::io::{Error, Result};
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use wait4::Wait4;

use crate::tasks::Task;

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    /// With its cost.
    Plan(f64),
    NoPlan,
    /// It gave up, or refused the task.
    None,
}

#[derive(Clone, Copy)]
pub struct Attempt {
    pub answer: Answer,
    pub seconds: f64,
    pub peak_bytes: u64,
    /// The states that our search held, and the bytes that it counted. 0 for the other planner.
    pub states: u64,
    pub search_bytes: u64,
}

pub struct Planners {
    command: PathBuf,
    pub python: PathBuf,
    /// The other planner's program.
    pub peer: PathBuf,
    pub seconds: u32,
    /// Where both planners work.
    pub scratch: PathBuf,
}

impl Planners {
    /// The peer is the file `program` in the Python package `package`.
    pub fn new(
        command: &Path,
        python: &Path,
        (package, program): (&str, &str),
        seconds: u32,
        scratch: &Path,
    ) -> Result<Self> {
        let locate = format!(
            "import importlib.util as it; print(*it.find_spec('{package}').submodule_search_locations)"
        );
        let found = Command::new(python).args(["-c", &locate]).stderr(Stdio::inherit()).output()?;
        let peer = Path::new(String::from_utf8_lossy(&found.stdout).trim()).join(program);
        if !peer.exists() {
            return Err(Error::other(format!("that Python has no {package} with {program}")));
        }
        Ok(Self {
            command: absolute(command)?,
            python: absolute(python)?,
            peer,
            seconds,
            scratch: scratch.into(),
        })
    }

    pub fn ours(&self, task: &Task) -> Result<Attempt> {
        let mut command = Command::new(&self.command);
        command.args(["solve", "--json", "--time-limit", &self.seconds.to_string()]);
        let printed = self.scratch.join("solution");
        let (code, attempt) = self.time(command.stdout(File::create(&printed)?), task)?;
        let solution: Value = serde_json::from_slice(&fs::read(printed)?).unwrap_or_default();
        fs::write(self.plan(), solution["text"].as_str().unwrap_or_default())?;
        let [states, search_bytes] =
            ["states", "bytes"].map(|key| solution["statistics"][key].as_u64().unwrap_or(0));
        Ok(Attempt { answer: self.answer(code, &[1], task)?, states, search_bytes, ..attempt })
    }

    pub fn downward(&self, task: &Task) -> Result<Attempt> {
        let mut command = Command::new(&self.python);
        // Its driver takes what it has used so far off the limit, and rounds down.
        let limit = format!("{}s", self.seconds + 1);
        command.arg(&self.peer).args([
            "--overall-time-limit",
            &limit,
            "--alias",
            "lama-first",
            "--plan-file",
        ]);
        let (code, attempt) = self.time(command.arg(self.plan()).stdout(Stdio::null()), task)?;
        Ok(Attempt { answer: self.answer(code, &[10, 11], task)?, ..attempt })
    }

    fn plan(&self) -> PathBuf {
        self.scratch.join("plan")
    }

    /// The exit code, and an attempt that has no answer yet.
    fn time(&self, command: &mut Command, task: &Task) -> Result<(Option<i32>, Attempt)> {
        command.args([&task.domain, &task.problem]).current_dir(&self.scratch).stderr(Stdio::null());
        #[expect(clippy::disallowed_methods, reason = "a benchmark owns time")]
        let start = Instant::now();
        let ended = command.spawn()?.wait4()?;
        let seconds = start.elapsed().as_secs_f64();
        let peak_bytes = ended.rusage.maxrss;
        Ok((
            ended.status.code(),
            Attempt { answer: Answer::None, seconds, peak_bytes, states: 0, search_bytes: 0 },
        ))
    }

    /// `proofs` are the exit codes which say that there is no plan.
    fn answer(&self, code: Option<i32>, proofs: &[i32], task: &Task) -> Result<Answer> {
        Ok(match code {
            Some(0) => Answer::Plan(self.cost(task)?),
            Some(code) if proofs.contains(&code) => Answer::NoPlan,
            _ => Answer::None,
        })
    }

    fn cost(&self, task: &Task) -> Result<f64> {
        let files = [&task.domain, &task.problem, &self.plan()];
        let printed = Command::new(&self.command).args(["validate", "--json"]).args(files).output()?;
        let cost = serde_json::from_slice::<Value>(&printed.stdout)?["cost"].as_f64();
        let why = String::from_utf8_lossy(&printed.stderr);
        cost.ok_or_else(|| Error::other(format!("a plan for {} is not valid: {why}", task.name)))
    }
}
