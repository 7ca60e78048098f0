//! Each kind of input at a large usual size, and at ten and a hundred times that.
//! Arguments pick the cases whose names contain one of them.

mod cases;
mod texts;

use cases::{CASES, Job};
use cpu_time::ThreadTime;
use planarium::internal::Playback;
use planarium::{Diagnostic, Scenario, Source};

/// A size that takes longer is the last.
const PATIENCE_MS: f64 = 400.0;

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    println!("| Input | n | At n | At 10 n | At 100 n |\n| --- | --- | --- | --- | --- |");
    for &(name, usual, job, texts) in CASES {
        if !wanted.is_empty() && !wanted.iter().any(|part| name.contains(part)) {
            continue;
        }
        print!("| {name} | {usual} |");
        let mut ms = 0.0;
        for size in [usual, 10 * usual, 100 * usual] {
            if ms > PATIENCE_MS {
                print!(" |");
                continue;
            }
            let files: Vec<_> =
                ('a'..).zip(texts(size)).map(|(name, text)| Source::new(name, text)).collect();
            let (start, mut found) = (ThreadTime::now(), Vec::new());
            let megabytes =
                allocation_counter::measure(|| found = perform(job, &files)).bytes_max as f64 / 1e6;
            ms = start.elapsed().as_secs_f64() * 1e3;
            match found.iter().find(|each| each.is_error() && job != Job::Refuse) {
                Some(error) => print!(" Refused in {ms:.0} ms: {} |", error.message),
                None => print!(" {ms:.1} ms, {megabytes:.1} MB |"),
            }
        }
        println!();
    }
}

fn perform(job: Job, files: &[Source]) -> Vec<Diagnostic> {
    match job {
        Job::Check | Job::Refuse => planarium::check(files),
        Job::Validate => planarium::validate(&files[0], &files[1], &files[2]).diagnostics,
        Job::Show => {
            let named = |name: &str| files.iter().find(|file| file.name == name).cloned();
            Playback::new(&Scenario::from_manifest(files[0].clone(), named))
                .map(show)
                .err()
                .unwrap_or_default()
        }
    }
}

/// What the page asks for in its first second.
fn show(mut playback: Playback) {
    playback.outline();
    for tick in 0..4 {
        playback.seek(tick, u64::MAX);
        playback.moment(0);
    }
    playback.timeline(0);
    playback.values(0);
}
