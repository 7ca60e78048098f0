//! Times the minds of the example `spy-vs-spy` in houses of 70 rooms, in CPU time and with no rival.
//! `docs/worlds/spy.md` gives the method.

use cpu_time::ProcessTime;
use planarium::internal::Playback;
use planarium::{Run, Scenario, SolveOptions, Source, solve};

const HOUSES: u32 = 31;
const REPEATS: u32 = 5;

struct Mind {
    name: &'static str,
    sources: [&'static str; 2],
    /// None for an HTN.
    search: Option<&'static str>,
}

const PDDL: [&str; 2] = ["pddl-domain.pddl", "pddl-goals.pddl"];
const MINDS: [Mind; 5] = [
    Mind { name: "PDDL, lama (default)", sources: PDDL, search: Some("lama") },
    Mind { name: "HTN, tuned", sources: ["htn-tuned.hddl", "htn-goals.hddl"], search: None },
    Mind { name: "PDDL, gbfs", sources: PDDL, search: Some("gbfs") },
    Mind { name: "PDDL, ehc", sources: PDDL, search: Some("ehc") },
    Mind { name: "HTN, plain", sources: ["htn-plain.hddl", "htn-goals.hddl"], search: None },
];

/// In milliseconds, apart from the plan's length.
struct Times {
    solve: f64,
    first: f64,
    later: f64,
    tick: f64,
    steps: f64,
}

fn main() {
    println!("Medians of {HOUSES} houses of 70 rooms, in ms (target: the top two's first plan under 5)");
    println!("  first  an agent's first plan, with building the house, loading the mind and grounding");
    println!("  later  its plan for the next round, with the deal and observing");
    println!("  tick   a tick in which it only checks its plan and goals");
    println!("  solve  reading the problem from text, grounding and search\n");
    println!("{:<22}{:>9}{:>9}{:>9}{:>9}{:>9}", "", "first", "later", "tick", "solve", "steps");
    for mind in &MINDS {
        let houses: Vec<_> = (1..=HOUSES).map(|seed| measure(mind, seed)).collect();
        let of = |part: fn(&Times) -> f64| median(houses.iter().map(part).collect());
        println!(
            "{:<22}{:>9.2}{:>9.2}{:>9.3}{:>9.2}{:>9}",
            mind.name,
            of(|it| it.first),
            of(|it| it.later),
            of(|it| it.tick),
            of(|it| it.solve),
            of(|it| it.steps)
        );
    }
}

fn measure(mind: &Mind, seed: u32) -> Times {
    let scenario = alone(mind, seed);
    let domain = &scenario.files()[1];
    let problem = Playback::new(&scenario).expect("it runs").problem(0).expect("the spy has a goal");
    let (problem, mut options) = (Source::new("problem", problem), SolveOptions::default());
    options.search = mind.search.map(String::from);
    let solved = || solve(domain, &problem, &options, || true);
    let rounds: Vec<_> = (0..REPEATS).map(|_| round(&scenario)).collect();
    Times {
        // A search that gives up has not made a plan in any time.
        solve: least(
            (0..REPEATS).map(|_| timed(solved)).map(|(it, time)| it.plan.map_or(f64::INFINITY, |_| time)),
        ),
        first: least(rounds.iter().map(|it| it[0])),
        later: least(rounds.iter().map(|it| it[1])),
        tick: least(rounds.iter().map(|it| it[2])),
        steps: solved().plan.map_or(f64::INFINITY, |plan| plan.len() as f64),
    }
}

/// The start of the run, the first tick of the second round, and the median of the ticks between.
fn round(scenario: &Scenario) -> [f64; 3] {
    let (mut run, first) = timed(|| Run::new(scenario).expect("it runs"));
    let has = |run: &Run, kind| run.events().iter().any(|event| event.kind == kind);
    let mut ticks = Vec::new();
    loop {
        let (_, time) = timed(|| run.advance());
        if has(&run, "ROUND_STARTED") {
            return [first, if has(&run, "PLAN_FOUND") { time } else { f64::INFINITY }, median(ticks)];
        }
        ticks.push(time);
    }
}

/// With the largest budget that a mind may have.
fn alone(Mind { sources, search, .. }: &Mind, seed: u32) -> Scenario {
    let search = search.map(|name| format!("search = {name:?}")).unwrap_or_default();
    let manifest = format!(
        "format = 1\nworld = 'spy'\nseed = {seed}\nsettings.rooms = 70\n\
         [[minds]]\nagents = ['white']\nsources = {sources:?}\nwork-per-tick = 10_000_000\n{search}"
    );
    let example = Scenario::example("spy-vs-spy").expect("it is bundled");
    let read = |name: &str| example.files().iter().find(|file| file.name == name).cloned();
    Scenario::from_manifest(Source::new("scenario.toml", manifest), read)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    (work(), start.elapsed().as_secs_f64() * 1e3)
}

fn least(times: impl Iterator<Item = f64>) -> f64 {
    times.fold(f64::INFINITY, f64::min)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
