//! Turns the results into `summary.md`, `tasks.md` and a cactus plot for each contest.

mod cactus;
mod summary;
mod table;

use std::fs;
use std::io::{Error, Result};
use std::path::Path;

use crate::records::{self, Outcome, Planner, Record, Track, spelling};

/// One set of tasks in one track.
struct Contest<'a> {
    set: &'a str,
    track: Track,
    records: &'a [Record],
}

impl<'a> Contest<'a> {
    fn title(&self) -> String {
        format!("{}, {}", self.set, spelling(self.track))
    }

    /// The attempts at each task.
    fn tasks(&self) -> impl Iterator<Item = &'a [Record]> {
        self.records.chunk_by(|one, other| one.task == other.task)
    }

    fn planners(&self) -> impl Iterator<Item = Planner> {
        self.track.planners().iter().copied().filter(|&planner| self.attempts(planner).next().is_some())
    }

    fn attempts(&self, planner: Planner) -> impl Iterator<Item = &'a Record> {
        self.records.iter().filter(move |record| record.planner == planner)
    }
}

/// Fails, once all is written, if an answer of ours is wrong.
pub fn write(out: &Path) -> Result<()> {
    let records = records::read(out)?;
    let contests: Vec<_> = records
        .chunk_by(|one, other| (one.track, &one.set) == (other.track, &other.set))
        .map(|records| Contest { set: &records[0].set, track: records[0].track, records })
        .collect();
    for contest in &contests {
        fs::write(
            out.join(format!("{}-{}.svg", contest.set, spelling(contest.track))),
            cactus::plot(contest),
        )?;
    }
    let tables: String = contests.iter().map(table::by_task).collect();
    fs::write(out.join("tasks.md"), format!("# Results by task\n\n{}\n{tables}", table::LEGEND))?;
    let faults: Vec<_> = records.iter().filter_map(|it| Some((it, fault(it, &records)?))).collect();
    let summary = summary::write(&contests, &faults);
    fs::write(out.join("summary.md"), &summary)?;
    println!("{summary}\nThe tables and plots are in {}.", out.display());
    match faults.iter().filter(|(record, _)| record.planner.is_ours()).count() {
        0 => Ok(()),
        count => Err(Error::other(format!("{count} of Planarium's answers are wrong"))),
    }
}

/// Why an answer is wrong, as the validator or another attempt's valid plan shows.
fn fault(record: &Record, all: &[Record]) -> Option<&'static str> {
    let mut costs =
        all.iter().filter(|it| (&it.set, &it.task) == (&record.set, &record.task)).flat_map(|it| it.cost);
    match record.outcome {
        Outcome::Invalid => Some("the validator rejects its plan"),
        Outcome::Unsolvable => costs.next().map(|_| "it denies that there is a plan"),
        Outcome::Solved if record.track == Track::Optimal => {
            let cost = record.cost?;
            costs.any(|other| other < cost - 1e-6).then_some("its plan is not the cheapest")
        }
        _ => None,
    }
}

/// With three significant digits, or as a whole number.
fn figure(value: f64) -> String {
    let decimals = if value > 0.0 { (2.0 - value.log10().floor()).clamp(0.0, 4.0) } else { 0.0 };
    format!("{value:.*}", decimals as usize)
}

fn row<T: AsRef<str>>(cells: impl IntoIterator<Item = T>) -> String {
    cells.into_iter().map(|cell| format!("| {} ", cell.as_ref())).collect::<String>() + "|\n"
}

fn heading<T: AsRef<str>>(cells: &[T]) -> String {
    row(cells) + &row(cells.iter().map(|_| "---"))
}
