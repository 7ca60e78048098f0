//! Calls each planner, and has our validator check and price its plan.

mod aries;
mod browser;
mod downward;
mod enhsp;
mod ferroplan;

use std::fs::{self, File};
use std::io::{Error, Result};
use std::path::{Path, PathBuf, absolute};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub use aries::convert;

use crate::process::{self, Ended};
use crate::records::{Outcome, Planner, Record, Track, spelling};
use crate::tasks::Task;

/// What a planner says, before it is checked.
enum Claim {
    Plan(String),
    NoPlan,
    Nothing,
}

type Attempt = (Claim, Ended);

/// Where the programs are.
pub struct Programs {
    command: PathBuf,
    /// The Python environment that `tools/setup peers` fills.
    peers: PathBuf,
    /// Holds the tasks in Aries's form.
    converted: TempDir,
}

impl Programs {
    pub fn new(command: &Path, peers: &Path) -> Result<Self> {
        Ok(Self { command: absolute(command)?, peers: absolute(peers)?, converted: TempDir::new()? })
    }

    fn python(&self) -> Command {
        Command::new(self.peers.join("bin/python"))
    }

    /// A file of one of the Python packages.
    fn packaged(&self, file: &str) -> Result<PathBuf> {
        let pythons = self.peers.join("lib").read_dir().into_iter().flatten().flatten();
        pythons
            .map(|python| python.path().join("site-packages").join(file))
            .find(|it| it.exists())
            .ok_or_else(|| {
                Error::other(format!("{} lacks {file}: run tools/setup peers", self.peers.display()))
            })
    }
}

/// Makes one attempt at a time, in a folder of its own.
pub struct Runner<'a> {
    programs: &'a Programs,
    scratch: TempDir,
    seconds: u32,
    /// Where rejected plans are kept, with the reasons.
    rejected: PathBuf,
    browser: Option<browser::Browser>,
}

impl<'a> Runner<'a> {
    pub fn new(programs: &'a Programs, seconds: u32, out: &Path) -> Result<Self> {
        Ok(Self {
            programs,
            scratch: TempDir::new()?,
            seconds,
            rejected: out.join("rejected"),
            browser: None,
        })
    }

    pub fn attempt(&mut self, task: &Task, track: Track, planner: Planner) -> Result<Record> {
        let (claim, ended) = self.call(task, track, planner)?;
        let (outcome, cost) = match claim {
            _ if ended.seconds >= self.seconds.into() => (Outcome::Timeout, None),
            Claim::Plan(plan) => match self.price(task, &plan)? {
                Ok(cost) => (Outcome::Solved, Some(cost)),
                Err(why) => {
                    let name = [&task.set, &task.name, &spelling(track), &spelling(planner)];
                    let name = name.map(|part| part.replace('/', "-")).join("-");
                    fs::create_dir_all(&self.rejected)?;
                    fs::write(self.rejected.join(format!("{name}.plan")), plan)?;
                    fs::write(self.rejected.join(format!("{name}.json")), why)?;
                    (Outcome::Invalid, None)
                }
            },
            Claim::NoPlan => (Outcome::Unsolvable, None),
            Claim::Nothing => (Outcome::GaveUp, None),
        };
        Ok(Record {
            set: task.set.clone(),
            track,
            task: task.name.clone(),
            planner,
            outcome,
            seconds: (ended.seconds * 1e6).round() / 1e6,
            cost,
            peak_bytes: ended.peak_bytes,
            limit_seconds: self.seconds,
        })
    }

    /// A short attempt that does not count, so that none that does waits for the disk.
    pub fn warm_up(&mut self, task: &Task, track: Track, planner: Planner) -> Result<()> {
        let seconds = std::mem::replace(&mut self.seconds, 1);
        let called = self.call(task, track, planner);
        self.seconds = seconds;
        called.map(drop)
    }

    fn call(&mut self, task: &Task, track: Track, planner: Planner) -> Result<Attempt> {
        match planner {
            Planner::Planarium => self.planarium(task, track),
            Planner::LamaFirst => self.lama_first(task),
            Planner::AstarLmcut => self.astar(task),
            Planner::Ferroplan => self.ferroplan(task),
            Planner::Enhsp => self.enhsp(task),
            Planner::Aries => self.aries(task),
            Planner::WasmCold | Planner::WasmWarm => self.wasm(task, planner == Planner::WasmWarm),
        }
    }

    fn planarium(&self, task: &Task, track: Track) -> Result<Attempt> {
        let mut command = Command::new(&self.programs.command);
        command.args(["solve", "--json", "--time-limit", &self.seconds.to_string()]);
        command.args((track == Track::Optimal).then_some("--optimal")).args([&task.domain, &task.problem]);
        let (printed, ended) = self.time(&mut command)?;
        Ok((our_claim(&serde_json::from_str(&printed).unwrap_or_default()), ended))
    }

    /// With what it printed.
    fn time(&self, command: &mut Command) -> Result<(String, Ended)> {
        let printed = self.scratch.path().join("printed");
        File::create(self.plan_file())?;
        let ended =
            process::time(command.current_dir(&self.scratch).stdout(File::create(&printed)?), self.seconds)?;
        Ok((String::from_utf8_lossy(&fs::read(printed)?).into(), ended))
    }

    fn plan_file(&self) -> PathBuf {
        self.scratch.path().join("plan")
    }

    /// The plan's cost, or the validator's objection.
    fn price(&self, task: &Task, plan: &str) -> Result<std::result::Result<f64, Vec<u8>>> {
        fs::write(self.plan_file(), plan)?;
        let files = [&task.domain, &task.problem, &self.plan_file()];
        let printed =
            Command::new(&self.programs.command).args(["validate", "--json"]).args(files).output()?;
        let verdict: Value = serde_json::from_slice(&printed.stdout)?;
        Ok(verdict["cost"].as_f64().filter(|_| verdict["status"] == "valid").ok_or(printed.stdout))
    }
}

fn our_claim(solution: &Value) -> Claim {
    match solution["text"].as_str() {
        Some(plan) => Claim::Plan(plan.into()),
        None if solution["status"] == "unsolvable" => Claim::NoPlan,
        None => Claim::Nothing,
    }
}
