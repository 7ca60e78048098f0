//! Runs the default search and Fast Downward's `lama-first` in turn on each task, and prints the
//! ratios. `docs/performance.md` gives the method.

mod generated;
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
    /// A Python that has the package up-fast-downward
    #[arg(long)]
    python: PathBuf,
    /// For each planner on each task
    #[arg(long, default_value_t = 10)]
    seconds: u32,
    /// Searched for problems and their domains. Without it, a small set is generated
    folder: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { command, python, seconds, folder } = Arguments::parse();
    let scratch = tempfile::tempdir()?;
    let folder = match folder {
        Some(folder) => folder,
        None => generated::write(&scratch.path().join("tasks"))?,
    };
    let planners = Planners::new(&command, &python, seconds, scratch.path())?;
    let mut rows = Vec::new();
    report::heading();
    for task in tasks::find(&folder.canonicalize()?)? {
        let attempts = [planners.ours(&task)?, planners.downward(&task)?];
        report::row(&task.name, &attempts);
        rows.push(attempts);
    }
    report::summary(&rows);
    Ok(())
}
