use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};
use planarium::Run;

/// A test runs each one.
macro_rules! examples {
    ($($line:literal),+) => { concat!("Examples:", $("\n  planarium ", $line),+) };
}

const AFTERWORD: &str = concat!(
    examples!("run dog-fetch-a", "solve domain.pddl problem.pddl", "grade --help"),
    "\n\nExit codes: 0 yes, 1 a proven no, 2 an error in the input or the call, 3 gave up."
);

/// Plans, checks plans, and runs the playground's scenarios.
#[derive(Parser)]
#[command(name = "planarium", version, after_help = AFTERWORD)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print the result as one JSON object
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find a plan for a PDDL or HDDL problem
    #[command(after_help = examples!("solve domain.pddl problem.pddl --optimal", "solve domain.pddl problem.pddl --search astar --heuristic hmax --json"))]
    Solve(Solve),
    /// Check that a plan solves a problem
    #[command(after_help = examples!("validate domain.pddl problem.pddl my.plan"))]
    Validate(Validate),
    /// Report the errors in sources or scenarios
    #[command(after_help = examples!("check domain.pddl problem.pddl"))]
    Check(Check),
    /// Write a problem in the textbook's notation as PDDL
    #[command(after_help = examples!("convert air-cargo.txt --only domain"))]
    Convert(Convert),
    /// Play a scenario, and list what happens
    #[command(after_help = examples!("run spy-vs-spy --seed 7 --ticks 20", "run dog-fetch-a --mind HTN --ticks 100"))]
    Run(Play),
    /// Play a scenario, and say where an SF-HRP agent's time went
    #[command(after_help = examples!("profile dog-day --ticks 600"))]
    Profile(Profile),
    /// Play a scene for many seeds, and show which plots come of it
    #[command(after_help = examples!("plots treasure --seeds 5"))]
    Plots(Plots),
    /// Let minds play each other many times, and report who is better
    #[command(after_help = examples!("tournament spy-paper --shard 1/100 --json", "tournament spy-all --seeds 1 --shard 1/20 --csv standings"))]
    Tournament(crate::tournament::Arguments),
    /// Mark what students handed in for an exercise
    #[command(after_help = examples!("grade mend-the-robot --handout", "grade mend-the-robot --solution --feedback pages"))]
    Grade(crate::grade::Arguments),
    /// Print a script that completes this command in a shell
    #[command(after_help = examples!("completions bash"))]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Solve {
    pub domain: PathBuf,
    /// Not needed if the first file holds both
    pub problem: Option<PathBuf>,
    /// Find a cheapest plan
    #[arg(long)]
    pub optimal: bool,
    /// portfolio, anytime, lazyastar, lama, bfs, dfs, ids, ucs, gbfs, astar, wastar, ehc, backward or graphplan;
    /// for HDDL both, dfs, gbfs or bnb
    #[arg(long, value_name = "NAME")]
    pub search: Option<String>,
    /// blind, goalcount, hmax, hadd, ff, lmcount, lmcut, levelsum, maxlevel or setlevel
    #[arg(long, value_name = "NAME")]
    pub heuristic: Option<String>,
    /// Of the heuristic, from 1 to 1000 [default: 2 for wastar, 1 for backward]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    pub weight: Option<f64>,
    /// Give up on needing more than this [default: 1024 for PDDL, 256 for HDDL]
    #[arg(long, value_name = "MIB", value_parser = mebibytes, allow_negative_numbers = true)]
    pub memory_limit: Option<u64>,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
}

#[derive(Args)]
#[command(allow_missing_positional = true)]
pub struct Validate {
    pub domain: PathBuf,
    /// Not needed if the first file holds both
    pub problem: Option<PathBuf>,
    pub plan: PathBuf,
}

#[derive(Args)]
pub struct Convert {
    /// With Init(...), Goal(...) and Action(...)
    pub file: PathBuf,
    /// Print one of the two, for planners that want a file for each
    #[arg(long, conflicts_with = "json")]
    pub only: Option<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Part {
    Domain,
    Problem,
}

#[derive(Args)]
pub struct Check {
    /// PDDL, HDDL, textbook or SF-HRP files, or scenario folders
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

#[derive(Args, Default)]
pub struct Choice {
    /// A bundled example's id, a scenario's folder, manifest or file, a scene file, or a share link
    pub scenario: String,
    /// Use FILE for the scenario's source NAME
    #[arg(long = "source", value_name = "NAME=FILE", value_parser = replacement)]
    pub sources: Vec<(String, PathBuf)>,
    /// Flip the scenario's switch with this label
    #[arg(long = "flip", value_name = "LABEL")]
    pub flips: Vec<String>,
    /// Give the first agent, or this one, the scenario's mind of this name
    #[arg(long = "mind", value_name = "[AGENT=]NAME")]
    pub minds: Vec<String>,
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub choice: Choice,
    /// Instead of the scenario's own
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
    /// Instead of the link's tick or the scenario's length
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(Run::LAST_TICK)))]
    pub ticks: Option<u32>,
}

#[derive(Args)]
pub struct Plots {
    #[command(flatten)]
    pub choice: Choice,
    /// How many to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub seeds: u32,
    /// They count up from this one
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub first_seed: u32,
}

#[derive(Args)]
pub struct Profile {
    #[command(flatten)]
    pub play: Play,
    /// Instead of the first that SF-HRP drives
    #[arg(long, value_name = "NAME")]
    pub agent: Option<String>,
    /// For a spreadsheet, or for Chrome's and Perfetto's trace viewers
    #[arg(long, conflicts_with = "json")]
    pub format: Option<Format>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Csv,
    Trace,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let parsed = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    parsed.ok_or("it must be a number of seconds, 0 or more")
}

/// In bytes.
fn mebibytes(text: &str) -> Result<u64, &'static str> {
    let parsed = text.parse().ok().filter(|size: &f64| size.is_finite() && *size > 0.0);
    parsed.map(|size| (size * f64::from(1 << 20)) as u64).ok_or("it must be a number of mebibytes, above 0")
}

fn replacement(text: &str) -> Result<(String, PathBuf), &'static str> {
    let (name, file) = text.split_once('=').ok_or("write it as NAME=FILE, such as agent=dog.xml")?;
    Ok((name.into(), file.into()))
}
