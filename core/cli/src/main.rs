//! The `planarium` command. `docs/commands.md` is its manual.

mod arguments;
mod class;
mod convert;
mod cores;
mod files;
mod gathering;
mod grade;
mod output;
mod plots;
mod profile;
mod run;
mod solve;
mod tasks;
mod tournament;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::{CommandFactory, Parser};

#[derive(Clone, Copy)]
enum Exit {
    Yes = 0,
    No = 1,
    Error = 2,
    GaveUp = 3,
}

fn main() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let mut output = output::Output::new(json);
    let exit = match command {
        Command::Solve(arguments) => solve::solve(arguments, &mut output),
        Command::Validate(arguments) => tasks::validate(&arguments, &mut output),
        Command::Check(arguments) => tasks::check(&arguments, &mut output),
        Command::Convert(arguments) => convert::convert(&arguments, &mut output),
        Command::Run(arguments) => run::run(&arguments, &mut output),
        Command::Profile(arguments) => profile::profile(&arguments, &mut output),
        Command::Plots(arguments) => plots::plots(&arguments, &mut output),
        Command::Grade(arguments) => grade::grade(&arguments, &mut output),
        Command::Tournament(arguments) => tournament::tournament(&arguments, &mut output),
        Command::Completions { shell } => completions(shell, &mut output),
    };
    ExitCode::from(output.close(exit) as u8)
}

fn completions(shell: clap_complete::Shell, output: &mut output::Output) -> Exit {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "planarium", &mut script);
    output.write(String::from_utf8_lossy(&script));
    Exit::Yes
}
