//! `solve`.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use planarium::internal::{format_number, solve_watched};
use planarium::{Solution, SolveOptions, Statistics, Status};

use crate::output::{Output, remark, report};
use crate::tasks::read_task;
use crate::{Exit, arguments};

pub fn solve(arguments: arguments::Solve, output: &mut Output) -> Exit {
    #[expect(clippy::disallowed_methods, reason = "the host owns time")]
    let start = Instant::now();
    let mut progress = ProgressLine::new();
    let mut keep_going = |statistics| {
        let elapsed = start.elapsed();
        progress.update(elapsed, statistics);
        arguments.time_limit.is_none_or(|limit| elapsed < limit)
    };
    let mut options = SolveOptions::default();
    (options.optimal, options.search, options.heuristic) =
        (arguments.optimal, arguments.search, arguments.heuristic);
    (options.weight, options.memory_limit) = (arguments.weight, arguments.memory_limit);

    let (sources, errors) = read_task(&arguments.domain, arguments.problem.as_deref(), &[]);
    let mut solution = match &sources[..] {
        [domain, problem] => solve_watched(domain, problem, &options, &mut keep_going),
        _ => Solution::error(errors),
    };
    progress.write("");
    report(&solution.diagnostics, &sources);
    if let Some(statistics) = &mut solution.statistics {
        statistics.seconds = Some(start.elapsed().as_secs_f64());
        remark(summary(*statistics));
    }
    output.result(&solution, solution.text.as_deref().unwrap_or_default());
    let reason = solution.reason.unwrap_or_default();
    match solution.status {
        Status::Solved => Exit::Yes,
        Status::Error => Exit::Error,
        Status::Unsolvable => {
            remark(format_args!("No plan exists: {reason}."));
            Exit::No
        }
        Status::GaveUp => {
            remark(format_args!("Gave up: {reason}. A plan may still exist."));
            Exit::GaveUp
        }
    }
}

fn summary(statistics: Statistics) -> String {
    let Statistics { expanded, generated, .. } = statistics;
    let mut text = match statistics.ground_actions {
        Some(actions) => format!("ground actions {actions}, expanded {expanded}, generated {generated}"),
        None if expanded > 0 => format!("expanded {expanded}, generated {generated}"),
        None => "grounding".into(),
    };
    if let (Some(length), Some(cost)) = (statistics.length, statistics.cost) {
        text += &format!(", length {length}, cost {}", format_number(cost));
    }
    format!("{text}, time {:.3} s", statistics.seconds.unwrap_or_default())
}

/// A line on a terminal that is written over as a long run goes on, and wiped at its end.
struct ProgressLine {
    /// When to write next. None if standard error is no terminal.
    due: Option<Duration>,
    width: usize,
}

impl ProgressLine {
    fn new() -> Self {
        Self { due: io::stderr().is_terminal().then_some(Duration::from_secs(1)), width: 0 }
    }

    fn update(&mut self, elapsed: Duration, statistics: Option<Statistics>) {
        if self.due.is_some_and(|due| elapsed >= due) {
            self.due = Some(elapsed + Duration::from_millis(250));
            let seconds = elapsed.as_secs_f64();
            self.write(&statistics.map_or(format!("searching, time {seconds:.3} s"), |mut statistics| {
                statistics.seconds = Some(seconds);
                summary(statistics)
            }));
        }
    }

    fn write(&mut self, text: &str) {
        self.width = self.width.max(text.len());
        if self.width > 0 {
            let _ = write!(io::stderr(), "{text:0$}\r", self.width);
        }
    }
}
