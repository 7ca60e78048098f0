//! Runs Planarium and its peers in turn on each task, and reports. `docs/benchmark.md` gives the method.

#![expect(clippy::disallowed_methods, reason = "a benchmark owns time, and differs between platforms anyway")]

mod generated;
mod planners;
mod process;
mod records;
mod report;
mod schedule;
mod tasks;

use std::io::Result;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
enum Arguments {
    /// Make the attempts that the results still lack, and report on all of them
    Run(schedule::Options),
    /// Write the tables and plots again from a folder's results.csv
    Report { out: PathBuf },
    /// Write tasks in domains of our own
    Generate {
        folder: PathBuf,
        /// Another seed gives other problems
        #[arg(long, default_value_t = 0)]
        seed: u32,
    },
}

fn main() -> ExitCode {
    let run = || -> Result<()> {
        match Arguments::parse() {
            Arguments::Run(options) => schedule::run(&options).and_then(|()| report::write(&options.out)),
            Arguments::Report { out } => report::write(&out),
            Arguments::Generate { folder, seed } => generated::write(&folder, seed),
        }
    };
    run().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
