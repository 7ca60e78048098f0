//! Times the example `city` without a page, in CPU time. `docs/performance.md` gives the method.

use cpu_time::ProcessTime;
use planarium::{Run, Scenario};

const DAY: u32 = 24 * 60;

fn main() {
    println!("A decision, from reading the world to the plan's first step (target: under 10 µs)");
    println!("{:<34}{:>12}{:>12}", "", "decisions", "µs each");
    let always = ("think-every = 15", "think-every = 1");
    let plain = ("[\"student.hddl\"", "[\"plain.hddl\"");
    for (name, edits, ticks) in [
        ("Possibilistic, a whole day", &[always][..], DAY),
        ("Possibilistic, three venues open", &[always], 3 * 60),
        ("Plain, three venues open", &[always, plain], 3 * 60),
    ] {
        let scenario = city(60, edits);
        let (decisions, seconds) = (decisions(&scenario, ticks), least_seconds(&scenario, ticks, 5));
        println!("{name:<34}{decisions:>12}{:>12.2}", seconds * 1e6 / decisions as f64);
    }

    println!("\nA day (target: the cost of a student stays the same)");
    println!("{:<10}{:>12}{:>16}{:>14}", "students", "seconds", "µs a student", "against 60");
    let mut baseline = None;
    for (students, runs) in [(60, 15), (300, 5), (1000, 3), (3000, 1), (10_000, 1)] {
        let seconds = least_seconds(&city(students, &[]), DAY, runs);
        let each = seconds * 1e6 / f64::from(students);
        println!("{students:<10}{seconds:>12.3}{each:>16.0}{:>14.2}", each / *baseline.get_or_insert(each));
    }
}

fn city(students: u32, edits: &[(&str, &str)]) -> Scenario {
    let mut scenario = Scenario::example("city").expect("it is bundled");
    let mut manifest = scenario.files()[0].text.clone();
    for (old, new) in [("students = 60", &*format!("students = {students}"))].iter().chain(edits) {
        assert!(manifest.contains(old), "the manifest no longer has `{old}`");
        manifest = manifest.replacen(old, new, 1);
    }
    scenario.replace("scenario.toml", &manifest).expect("it has a manifest");
    scenario
}

/// Counted in a run of its own, because events cost time.
fn decisions(scenario: &Scenario, ticks: u32) -> usize {
    let (mut run, mut count) = (Run::new(scenario).expect("the example runs"), 0);
    while run.tick() < ticks && run.advance() {
        count += run.events().iter().filter(|event| event.kind == "PLAN_FOUND").count();
    }
    count
}

fn least_seconds(scenario: &Scenario, ticks: u32, runs: u32) -> f64 {
    let seconds = |_| {
        let mut run = Run::new(scenario).expect("the example runs");
        let start = ProcessTime::now();
        run.skip_to(ticks);
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(seconds).fold(f64::INFINITY, f64::min)
}
