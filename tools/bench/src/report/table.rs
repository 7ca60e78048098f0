//! A contest's table, with a row for each task.

use super::{Contest, figure, heading, row};
use crate::records::{Outcome, Record};

pub const LEGEND: &str = "Each planner has its seconds, its plan's cost and its peak memory. \
    The fastest to a valid plan is bold, and a dash is out of time.";

pub fn by_task(contest: &Contest) -> String {
    let mut columns = vec!["Task".to_owned()];
    columns
        .extend(contest.planners().flat_map(|it| [format!("{}, s", it.title()), "Cost".into(), "MB".into()]));
    let rows = contest.tasks().map(|attempts| {
        let solved = attempts.iter().filter(|it| it.outcome == Outcome::Solved);
        let best = solved.map(|it| it.seconds).fold(f64::INFINITY, f64::min);
        let cells = contest.planners().flat_map(|planner| {
            attempts.iter().find(|it| it.planner == planner).map(|it| cells(it, best)).unwrap_or_default()
        });
        row([attempts[0].task.clone()].into_iter().chain(cells))
    });
    format!("\n## {}\n\n{}{}", contest.title(), heading(&columns), rows.collect::<String>())
}

fn cells(record: &Record, best: f64) -> [String; 3] {
    let seconds = figure(record.seconds);
    let megabytes = record.peak_bytes.map(|bytes| format!("{:.0}", bytes as f64 / 1e6)).unwrap_or_default();
    let cost = ((record.cost.unwrap_or_default() * 1e3).round() / 1e3).to_string();
    match record.outcome {
        Outcome::Solved if record.seconds == best => [format!("**{seconds}**"), cost, megabytes],
        Outcome::Solved => [seconds, cost, megabytes],
        Outcome::Unsolvable => [seconds, "no plan".into(), megabytes],
        Outcome::Invalid => [seconds, "rejected".into(), megabytes],
        Outcome::GaveUp => [seconds, "gave up".into(), megabytes],
        Outcome::Timeout => ["–".into(), String::new(), String::new()],
    }
}
