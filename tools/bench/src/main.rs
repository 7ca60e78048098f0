//! Runs the default search and Fast Downward's `lama-first`, or for HDDL Aries, in turn on each task, and
//! prints the ratios. `docs/performance.md` gives the method.

mod aries;
mod generated;
mod generated_htn;
mod htn;
mod planners;
mod report;
mod tasks;

use std::io::Result;
use std::path::PathBuf;

use clap::Parser;

use planners::Planners;

#[derive(Parser)]
struct Arguments {
    /// The `planarium` command
    #[arg(long)]
    command: PathBuf,
    /// A Python that has the package up-fast-downward, or up-aries
    #[arg(long)]
    python: PathBuf,
    /// For each planner on each task
    #[arg(long, default_value_t = 10)]
    seconds: u32,
    /// Run the HDDL tasks, beside Aries
    #[arg(long)]
    htn: bool,
    /// Searched for problems and their domains. Without it, a small set is generated
    folder: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { command, python, seconds, htn, folder } = Arguments::parse();
    let scratch = tempfile::tempdir()?;
    let folder = match folder {
        Some(folder) => folder,
        None if htn => generated_htn::write(&scratch.path().join("tasks"))?,
        None => generated::write(&scratch.path().join("tasks"))?,
    }
    .canonicalize()?;
    if htn {
        let planners =
            Planners::new(&command, &python, ("up_aries", &aries::program()), seconds, scratch.path())?;
        return htn::compare(&planners, &tasks::find(&folder, "hddl")?);
    }
    let downward = ("up_fast_downward", "downward/fast-downward.py");
    let planners = Planners::new(&command, &python, downward, seconds, scratch.path())?;
    let mut rows = Vec::new();
    report::heading();
    for task in tasks::find(&folder, "pddl")? {
        let attempts = [planners.ours(&task)?, planners.downward(&task)?];
        report::row(&task.name, &attempts);
        rows.push(attempts);
    }
    report::summary(&rows);
    Ok(())
}
