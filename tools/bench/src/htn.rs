//! The HTN planner beside Aries: the table, and the ratio over the tasks for which both find a plan.

use std::io::Result;

use crate::planners::{Answer, Attempt, Planners};
use crate::report::geometric_mean;
use crate::tasks::Task;

const TIMED: &str = "\
Times are wall times of a whole process, from one run. Planarium's includes reading the HDDL. Aries's is that of its
native program, on a task that Python has read and converted beforehand, and it may use every core.
Planarium's plans are verified with their decomposition. Aries's answers are taken on its word.";

pub fn compare(planners: &Planners, tasks: &[Task]) -> Result<()> {
    println!("Converting {} tasks for Aries, which is not timed.", tasks.len());
    let files = planners.convert(tasks)?;
    let width = tasks.iter().map(|task| task.name.len()).max().unwrap_or(0);
    println!("\n{:width$} {:>18} {:>18}", "seconds for", "Planarium", "Aries");
    let mut rows = Vec::new();
    for (task, file) in tasks.iter().zip(&files) {
        let pair = [Some(planners.ours(task)?), file.as_ref().map(|file| planners.aries(file)).transpose()?];
        let [ours, theirs] = pair.map(cell);
        println!("{:width$} {ours:>18} {theirs:>18}", task.name);
        rows.push(pair);
    }

    println!("\nOf {} tasks, with {} s for each:", rows.len(), planners.seconds);
    for (side, name) in ["Planarium", "Aries"].into_iter().enumerate() {
        let answers = || rows.iter().filter_map(|pair| pair[side]).map(|attempt| attempt.answer);
        let plans = answers().filter(|answer| matches!(answer, Answer::Plan(_))).count();
        let denials = answers().filter(|&answer| answer == Answer::NoPlan).count();
        println!("  {name:9} solves {plans}, and answers \"no plan\" to {denials}");
    }
    println!("  Aries's reader refuses {}", files.iter().filter(|file| file.is_none()).count());
    let solved_in = |attempt: Option<Attempt>| {
        attempt.filter(|it| matches!(it.answer, Answer::Plan(_))).map(|it| it.seconds)
    };
    let ratios: Vec<f64> =
        rows.iter().filter_map(|pair| Some(solved_in(pair[1])? / solved_in(pair[0])?)).collect();
    if !ratios.is_empty() {
        let (count, mean) = (ratios.len(), geometric_mean(ratios.into_iter()));
        println!(
            "On the {count} that both solve, Planarium is {mean:.1} times as fast, as a geometric mean."
        );
    }
    println!("\n{TIMED}");
    Ok(())
}

fn cell(attempt: Option<Attempt>) -> String {
    let Some(Attempt { answer, seconds, .. }) = attempt else { return "not read".into() };
    let answer = match answer {
        Answer::Plan(_) => "plan",
        Answer::NoPlan => "no plan",
        Answer::None => "-",
    };
    format!("{seconds:.4} {answer:>8}")
}
