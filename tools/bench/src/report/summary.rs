//! The counts, the ratios, and the tasks that Planarium loses.

use super::{Contest, figure, heading, row};
use crate::records::{Outcome, Planner, Record, Track};

const RATIOS: &str = "A ratio is a geometric mean over the tasks that both solve. \
    *Time* is the other's over Planarium's, and *over 1 s* is that on the tasks which take the other so long. \
    *Cost* and *memory* are Planarium's over the other's.";

/// `faults` are the wrong answers, with what is wrong.
pub fn write(contests: &[Contest], faults: &[(&Record, &str)]) -> String {
    let mut counts = heading(&["Tasks", "Planner", "Tried", "Solved", "No plan", "Wrong"]);
    let mut ratios =
        heading(&["Tasks", "Beside", "Both solve", "Time", "Over 1 s", "Cost", "Memory", "Memory at worst"]);
    let mut losses = String::new();
    for contest in contests {
        for planner in contest.planners() {
            let is_wrong = |record: &Record| faults.iter().any(|(faulty, _)| std::ptr::eq(*faulty, record));
            let (wrong, right): (Vec<_>, Vec<_>) = contest.attempts(planner).partition(|it| is_wrong(it));
            let count = |outcome| right.iter().filter(|it| it.outcome == outcome).count();
            let numbers =
                [wrong.len() + right.len(), count(Outcome::Solved), count(Outcome::Unsolvable), wrong.len()];
            let names = [contest.title(), planner.title().into()];
            counts += &row(names.iter().cloned().chain(numbers.map(|it| it.to_string())));
            if planner != Planner::Planarium {
                let duel = Duel::new(contest, planner);
                ratios += &row(names.into_iter().chain(duel.ratios()));
                if contest.track != Track::Wasm {
                    losses += &duel.losses(&format!("{}, beside {}", contest.title(), planner.title()));
                }
            }
        }
    }
    let faults = faults.iter().map(|(Record { set, task, planner, .. }, why)| {
        format!("- {} on {set}/{task}: {why}.\n", planner.title())
    });
    let [losses, faults] =
        [losses, faults.collect()].map(|it| if it.is_empty() { "None.\n".into() } else { it });
    format!(
        "# Summary\n\n{counts}\n{RATIOS}\n\n{ratios}\n## Where Planarium loses\n\n{losses}\n## Wrong answers\n\n{faults}"
    )
}

/// Our attempt and another planner's, at each task that both tried.
struct Duel<'a>(Vec<[&'a Record; 2]>);

impl<'a> Duel<'a> {
    fn new(contest: &Contest<'a>, other: Planner) -> Self {
        let pair = |attempts: &'a [Record]| {
            let by = |planner| attempts.iter().find(|it| it.planner == planner);
            Some([by(Planner::Planarium)?, by(other)?])
        };
        Self(contest.tasks().filter_map(pair).collect())
    }

    fn both_solve(&self) -> impl Iterator<Item = [&'a Record; 2]> {
        self.0.iter().copied().filter(|pair| pair.iter().all(|it| it.outcome == Outcome::Solved))
    }

    fn ratios(&self) -> [String; 6] {
        let time = |[ours, theirs]: [&Record; 2]| theirs.seconds / ours.seconds;
        let slow: Vec<f64> = self.both_solve().filter(|[_, theirs]| theirs.seconds > 1.0).map(time).collect();
        let costs = self.both_solve().filter_map(|[ours, theirs]| Some(ours.cost? / theirs.cost?));
        let memory = || self.both_solve().filter_map(memory_ratio);
        let shown = |value: Option<f64>| value.map(figure).unwrap_or_default();
        [
            self.both_solve().count().to_string(),
            shown(geometric_mean(self.both_solve().map(time))),
            geometric_mean(slow.iter().copied())
                .map_or(String::new(), |it| format!("{} on {}", figure(it), slow.len())),
            shown(geometric_mean(costs)),
            shown(geometric_mean(memory())),
            shown(memory().reduce(f64::max)),
        ]
    }

    fn losses(&self, title: &str) -> String {
        let solves = |record: &Record| record.outcome == Outcome::Solved;
        let unsolved = self.0.iter().filter(|[ours, theirs]| !solves(ours) && solves(theirs));
        let unsolved = unsolved.map(|[_, theirs]| format!("{} ({} s)", theirs.task, figure(theirs.seconds)));
        let slower =
            self.both_solve().filter(|[ours, theirs]| ours.seconds > theirs.seconds).map(|[ours, theirs]| {
                format!("{} ({} s against {})", ours.task, figure(ours.seconds), figure(theirs.seconds))
            });
        // Only this peer's memory is a target. The table by task has the others'.
        let larger =
            self.both_solve().filter(|[_, theirs]| theirs.planner == Planner::LamaFirst).filter_map(|pair| {
                memory_ratio(pair)
                    .filter(|&it| it > 1.0)
                    .map(|it| format!("{} ({} times)", pair[0].task, figure(it)))
            });
        let kinds: [(_, Vec<_>); 3] = [
            ("Not solved", unsolved.collect()),
            ("Slower", slower.collect()),
            ("More memory", larger.collect()),
        ];
        let lines = kinds.iter().filter(|(_, tasks)| !tasks.is_empty());
        let lines: String =
            lines.map(|(kind, tasks)| format!("  - {kind}: {}.\n", tasks.join(", "))).collect();
        if lines.is_empty() { lines } else { format!("- {title}\n{lines}") }
    }
}

fn memory_ratio([ours, theirs]: [&Record; 2]) -> Option<f64> {
    Some(ours.peak_bytes? as f64 / theirs.peak_bytes? as f64)
}

/// A plan that costs nothing gives no ratio, and is left out.
fn geometric_mean(ratios: impl Iterator<Item = f64>) -> Option<f64> {
    let logarithms: Vec<f64> = ratios.map(f64::ln).filter(|it| it.is_finite()).collect();
    (!logarithms.is_empty()).then(|| (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp())
}
