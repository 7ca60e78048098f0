//! The results, as a CSV file that gains a row with each attempt. So a run can stop, and go on later.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Error, Result};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Track {
    Satisficing,
    Optimal,
    Numeric,
    Htn,
    Wasm,
}

impl Track {
    /// Ours is the first.
    pub fn planners(self) -> &'static [Planner] {
        use Planner::*;
        match self {
            Self::Satisficing => &[Planarium, LamaFirst, Ferroplan],
            Self::Optimal => &[Planarium, AstarLmcut],
            Self::Numeric => &[Planarium, Enhsp, Ferroplan],
            Self::Htn => &[Planarium, Aries],
            Self::Wasm => &[Planarium, WasmCold, WasmWarm],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Planner {
    Planarium,
    LamaFirst,
    Ferroplan,
    AstarLmcut,
    Enhsp,
    Aries,
    WasmCold,
    WasmWarm,
}

impl Planner {
    pub fn title(self) -> &'static str {
        match self {
            Self::Planarium => "Planarium",
            Self::LamaFirst => "lama-first",
            Self::Ferroplan => "ferroplan",
            Self::AstarLmcut => "Fast Downward",
            Self::Enhsp => "ENHSP",
            Self::Aries => "Aries",
            Self::WasmCold => "wasm, cold",
            Self::WasmWarm => "wasm, warm",
        }
    }

    pub fn is_ours(self) -> bool {
        matches!(self, Self::Planarium | Self::WasmCold | Self::WasmWarm)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// With a plan that the validator accepts.
    Solved,
    /// So the planner says.
    Unsolvable,
    /// With a plan that the validator rejects.
    Invalid,
    Timeout,
    /// Before its time was up: it refused the task, ran out of memory or crashed.
    GaveUp,
}

/// How the command line and the CSV spell it.
pub fn spelling(value: impl ValueEnum) -> String {
    value.to_possible_value().expect("none is skipped").get_name().into()
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// The name of the tasks' folder.
    pub set: String,
    pub track: Track,
    pub task: String,
    pub planner: Planner,
    pub outcome: Outcome,
    pub seconds: f64,
    /// As the validator prices the plan.
    pub cost: Option<f64>,
    pub peak_bytes: Option<u64>,
    pub limit_seconds: u32,
}

pub fn file(out: &Path) -> PathBuf {
    out.join("results.csv")
}

/// In order, and only the last row of an attempt that was made again.
pub fn read(out: &Path) -> Result<Vec<Record>> {
    let path = file(out);
    let located = |error| Error::other(format!("{}: {error}", path.display()));
    let mut latest = BTreeMap::new();
    for record in csv::Reader::from_path(&path).map_err(located)?.deserialize() {
        let record: Record = record.map_err(located)?;
        latest.insert((record.track, record.set.clone(), record.task.clone(), record.planner), record);
    }
    Ok(latest.into_values().collect())
}

pub fn appender(out: &Path) -> Result<csv::Writer<File>> {
    let file = File::options().create(true).append(true).open(file(out))?;
    Ok(csv::WriterBuilder::new().has_headers(file.metadata()?.len() == 0).from_writer(file))
}
