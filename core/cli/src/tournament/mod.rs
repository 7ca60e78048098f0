//! `tournament`.

mod entering;
mod playing;
mod printing;

use std::num::NonZeroU16;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use planarium::Diagnostic;
use planarium::internal::{Results, Tournament};
use serde_json::json;

use crate::output::{Output, remark, report};
use crate::{Exit, files};

#[derive(Args)]
pub struct Arguments {
    /// spy-paper, cover-paper, spy-all, cover-all, or a tournament's file
    #[arg(value_name = "PRESET|FILE")]
    design: String,
    /// Enter each folder, scenario file or mind in this folder
    #[arg(long, value_name = "FOLDER")]
    enter: Option<PathBuf>,
    /// Those that are entered play only the tournament's own entries
    #[arg(long, requires = "enter")]
    leaderboard: bool,
    /// Report the entries that do not check, and play without them
    #[arg(long)]
    skip_broken: bool,
    /// Instead of the tournament's own number
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    seeds: Option<u32>,
    /// Play the Ith of N equal parts, counting from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(u32, u32)>,
    /// Play nothing, and report on the games in these shards' JSON or journals
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["shard", "resume"])]
    merge: Vec<PathBuf>,
    /// Note each game in this journal, and skip those that it has
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,
    /// Print this table for a spreadsheet
    #[arg(long, value_name = "TABLE", conflicts_with = "json")]
    csv: Option<Table>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    Standings,
    Pairs,
    Games,
}

fn shard(text: &str) -> Result<(u32, u32), &'static str> {
    let parsed = text.split_once('/').and_then(|(shard, of)| Some((shard.parse().ok()?, of.parse().ok()?)));
    parsed.filter(|(shard, of)| (1..=*of).contains(shard)).ok_or("write it as I/N, from 1/N to N/N")
}

pub fn tournament(arguments: &Arguments, output: &mut Output) -> Exit {
    let (tournament, sources, mut diagnostics) = entering::open(arguments);
    report(&diagnostics, &sources);
    let results = tournament.and_then(|tournament| {
        let note = |error| {
            diagnostics.push(error);
            report(&diagnostics[diagnostics.len() - 1..], &[]);
        };
        results(&tournament, arguments).map_err(note).ok()
    });
    let Some(mut results) = results else {
        output.result(&json!({ "status": "error", "diagnostics": diagnostics }), "");
        return Exit::Error;
    };
    results.diagnostics = diagnostics;
    match arguments.csv {
        None => output.result(&results, printing::Printed(&results)),
        Some(Table::Standings) => output.write(results.standings_csv()),
        Some(Table::Pairs) => output.write(results.pairs_csv()),
        Some(Table::Games) => output.write(results.games_csv()),
    }
    Exit::Yes
}

fn results(tournament: &Tournament, arguments: &Arguments) -> Result<Results, Diagnostic> {
    if arguments.merge.is_empty() {
        return Ok(tournament.results(playing::play(tournament, arguments)?));
    }
    let mut games = Vec::new();
    for path in &arguments.merge {
        games.extend(tournament.games_in(&files::read_results(path)?)?);
    }
    let results = tournament.results(games);
    let (found, total) = (results.games.len(), tournament.count());
    if found < total as usize {
        remark(format_args!("warning: these files hold only {found} of the {total} games"));
    }
    Ok(results)
}
