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

fn of_setting(Setting { scenario, ticks, .. }: &Setting) -> Vec<Chore> {
    let chores = chores(scenario, *ticks, &SEARCHES).expect("the example runs");
    chores.into_iter().filter(|chore| chore.pieces > 0).collect()
}

fn settings() -> Vec<Setting> {
    let mut settings = Vec::new();
    for mind in ["PDDL", "HTN", "HTN plain", "SF-HRP"] {
        for rooms in [15, 30, 70] {
            let scenario = example("spy-vs-spy", mind, ("rooms = 15", &format!("rooms = {rooms}")));
            let plain = if mind.ends_with("plain") { ", plain" } else { "" };
            settings.push(Setting { title: format!("{rooms} rooms{plain}"), scenario, ticks: 400 });
        }
    }
    for mind in ["PDDL", "HTN", "SF-HRP"] {
        let scenario = example("dog-fetch-a", mind, ("", ""));
        settings.push(Setting { title: "dog-fetch-a".into(), scenario, ticks: 2000 });
    }
    for id in ["city", "guard-round", "guard-interrupt", "guard-pause", "dog-day", "dog-hierarchy"] {
        let scenario = Scenario::example(id).expect("it is bundled");
        settings.push(Setting { title: id.into(), scenario, ticks: 1440 });
    }
    settings
}

/// An example in which the mind of this name drives every agent, with one more edit of its manifest.
fn example(id: &str, mind: &str, (old, new): (&str, &str)) -> Scenario {
    let mut scenario = Scenario::example(id).expect("it is bundled");
    let mut parts = scenario.files()[0].text.split("[[minds]]");
    let head = parts.next().filter(|head| head.contains(old)).expect("the manifest has the text to edit");
    let own =
        parts.find(|part| part.contains(&format!("name = \"{mind}\""))).expect("the example has the mind");
    let lines =
        own.lines().take_while(|line| !line.starts_with('[')).filter(|line| !line.starts_with("agents"));
    let manifest = format!("{}[[minds]]{}", head.replacen(old, new, 1), lines.collect::<Vec<_>>().join("\n"));
    scenario.replace("scenario.toml", &manifest).expect("it has a manifest");
    scenario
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
