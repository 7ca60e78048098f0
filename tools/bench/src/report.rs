//! The table, and the ratios over the tasks that both planners answer.

use crate::planners::{Answer, Attempt};

/// Ours, then Fast Downward's.
type Pair = [Attempt; 2];

const MEGABYTE: f64 = 1e6;

pub fn heading() {
    let columns = format!("{:>9} {:>10} {:>7}", "seconds", "cost", "MB");
    println!(
        "{:40} {:>37} {:>28}\n{:40} {columns}  B/state {columns}",
        "", "Planarium", "lama-first", "task"
    );
}

pub fn row(name: &str, pair: &Pair) {
    let [ours, theirs] = pair.map(|Attempt { answer, seconds, peak_bytes, .. }| {
        let answer = match answer {
            Answer::Plan(cost) => cost.to_string(),
            Answer::NoPlan => "no plan".into(),
            Answer::None => "-".into(),
        };
        format!("{seconds:>9.3} {answer:>10} {:>7.1}", peak_bytes as f64 / MEGABYTE)
    });
    let each = pair[0].search_bytes.checked_div(pair[0].states).map_or("-".into(), |bytes| bytes.to_string());
    println!("{name:40} {ours} {each:>8} {theirs}");
}

pub fn summary(rows: &[Pair]) {
    let answers = |attempt: &Attempt| attempt.answer != Answer::None;
    let [ours, theirs] = [0, 1].map(|side| rows.iter().filter(|pair| answers(&pair[side])).count());
    let both = || rows.iter().filter(|pair| pair.iter().all(answers));
    let speed = geometric_mean(both().map(|[ours, theirs]| theirs.seconds / ours.seconds));
    let memory =
        geometric_mean(both().map(|[ours, theirs]| ours.peak_bytes as f64 / theirs.peak_bytes as f64));
    let cost = geometric_mean(both().filter_map(|pair| match pair.map(|attempt| attempt.answer) {
        [Answer::Plan(ours), Answer::Plan(theirs)] if ours > 0.0 && theirs > 0.0 => Some(ours / theirs),
        _ => None,
    }));
    let [our_peak, their_peak] =
        [0, 1].map(|side| both().map(|pair| pair[side].peak_bytes).max().unwrap_or(0) as f64 / MEGABYTE);
    println!("\nOf {} tasks, Planarium answers {ours} and lama-first {theirs}.", rows.len());
    println!("Geometric means over the {} that both answer:", both().count());
    println!("  speed   {speed:.1} times lama-first's");
    println!("  cost    {cost:.3} times lama-first's");
    println!(
        "  memory  {memory:.2} times lama-first's; the highest peaks are {our_peak:.0} MB and {their_peak:.0} MB"
    );
    let total = |of: fn(&Attempt) -> u64| rows.iter().map(|[ours, _]| of(ours)).sum::<u64>();
    let states = total(|ours| ours.states);
    if let Some(each) = total(|ours| ours.search_bytes).checked_div(states) {
        println!(
            "Planarium's searches hold {states} states, at {each} bytes a state with their queues and tables."
        );
    }
}

#[expect(clippy::disallowed_methods, reason = "a benchmark's figures need not be the same on every platform")]
pub fn geometric_mean(ratios: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = ratios.fold((0.0, 0.0), |(sum, count), ratio| (sum + ratio.ln(), count + 1.0));
    f64::exp(sum / count)
}
