//! Times a unit of an agent's budget in each engine, in CPU time. `docs/budgets.md` gives the method.

use cpu_time::ThreadTime;
use planarium::Scenario;
use planarium::internal::{Chore, chores};

const SEARCHES: [(&str, &str); 20] = [
    ("gbfs", "ff"),
    ("gbfs", "hadd"),
    ("gbfs", "goalcount"),
    ("gbfs", "lmcount"),
    ("gbfs", "levelsum"),
    ("lama", ""),
    ("ehc", "ff"),
    ("wastar", "ff"),
    ("astar", "hmax"),
    ("astar", "lmcut"),
    ("astar", "blind"),
    ("astar", "maxlevel"),
    ("astar", "setlevel"),
    ("bfs", ""),
    ("dfs", ""),
    ("ids", ""),
    ("ucs", ""),
    ("backward", "hadd"),
    ("backward", "setlevel"),
    ("graphplan", ""),
];

/// A chore is repeated until it has taken this long, in each of several rounds.
const ROUND_SECONDS: f64 = 0.004;
const ROUNDS: usize = 7;

struct Setting {
    title: String,
    scenario: Scenario,
    agents: u32,
    ticks: u32,
}

struct Row {
    engine: String,
    ratio: f64,
}

/// An argument keeps only the rows that mention it.
fn main() {
    let (wanted, settings) = (std::env::args().nth(1).unwrap_or_default(), settings());
    let yardstick = of_setting(&settings[0]).into_iter().find(|chore| chore.engine == "gbfs ff");
    let yardstick = yardstick.expect("a spy has a classical planner");
    println!("The ratio is to a unit of gbfs with ff in 15 rooms, timed in turns with each row");
    println!(
        "{:<20}{:<18}{:>8}{:>12}{:>12}{:>8}",
        "engine", "work", "pieces", "units each", "ns a unit", "ratio"
    );
    let mut rows = Vec::new();
    for setting in &settings {
        let title = &setting.title;
        for chore in of_setting(setting) {
            if format!("{} {title}", chore.engine).contains(&wanted) {
                let rounds = [(); ROUNDS].map(|()| (time(&chore), time(&yardstick)));
                let [nanoseconds, ..] = spread(rounds.map(|(own, _)| own).into());
                let [_, ratio, _] = spread(rounds.map(|(own, other)| own / other).into());
                let Chore { engine, pieces, work } = chore;
                let units = work() / pieces as u64;
                println!("{engine:<20}{title:<18}{pieces:>8}{units:>12}{nanoseconds:>12.1}{ratio:>8.2}");
                rows.push(Row { engine, ratio });
            }
        }
    }
    if !rows.is_empty() {
        summarise(&rows);
    }
}

fn of_setting(Setting { scenario, agents, ticks, .. }: &Setting) -> Vec<Chore> {
    let of_agent = |agent| chores(scenario, agent, *ticks, &SEARCHES).expect("the example runs");
    (0..*agents).flat_map(of_agent).filter(|chore| chore.pieces > 0).collect()
}

fn settings() -> Vec<Setting> {
    let setting = |id: &str, agents, ticks| {
        let scenario = Scenario::example(id).expect("it is bundled");
        Setting { title: id.into(), scenario, agents, ticks }
    };
    let house = |rooms: u32| {
        let mut spies = setting("spy-vs-spy", 2, 400);
        let manifest = &spies.scenario.files()[0].text;
        assert!(manifest.contains("rooms = 15"), "the manifest no longer has `rooms = 15`");
        let manifest = manifest.replacen("rooms = 15", &format!("rooms = {rooms}"), 1);
        spies.scenario.replace("scenario.toml", &manifest).expect("it has a manifest");
        Setting { title: format!("spies, {rooms} rooms"), ..spies }
    };
    let others = [
        ("city", 1440),
        ("guard-round", 2000),
        ("guard-interrupt", 2000),
        ("guard-pause", 2000),
        ("dog-fetch-a", 2000),
        ("dog-day", 2000),
        ("dog-hierarchy", 2000),
    ];
    [15, 30, 70].map(house).into_iter().chain(others.map(|(id, ticks)| setting(id, 1, ticks))).collect()
}

/// The nanoseconds of a unit.
fn time(chore: &Chore) -> f64 {
    let (start, mut paid, mut batch) = (ThreadTime::now(), 0, 1);
    // The clock is slow beside a short chore, so it is read ever less often.
    while start.elapsed().as_secs_f64() < ROUND_SECONDS {
        paid += (0..batch).map(|_| (chore.work)()).sum::<u64>();
        batch *= 2;
    }
    start.elapsed().as_secs_f64() * 1e9 / paid as f64
}

fn summarise(rows: &[Row]) {
    println!("\n{:<20}{:>10}{:>10}{:>10}", "ratios", "least", "median", "most");
    let (mut seen, mut medians) = (Vec::new(), Vec::new());
    for Row { engine, .. } in rows {
        if !seen.contains(&engine) {
            let own = rows.iter().filter(|row| row.engine == *engine).map(|row| row.ratio);
            let [least, median, most] = spread(own.collect());
            println!("{engine:<20}{least:>10.2}{median:>10.2}{most:>10.2}");
            seen.push(engine);
            medians.push(median);
        }
    }
    let [least, _, most] = spread(medians);
    println!("\nThe engines' medians lie within a factor of {:.2} (target: 2)", most / least);
    let [least, _, most] = spread(rows.iter().map(|row| row.ratio).collect());
    println!("All rows lie within a factor of {:.2}", most / least);
}

fn spread(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    let last = values.len() - 1;
    [values[0], f64::midpoint(values[last / 2], values[last.div_ceil(2)]), values[last]]
}
