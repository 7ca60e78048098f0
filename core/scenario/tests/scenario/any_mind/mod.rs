//! The dog and the students, driven by each kind of mind.

mod dog;
mod students;
mod words;

use planarium::{Event, Run, Scenario, Source};

use crate::support::edited;

const MINDS: [&str; 3] = ["SF-HRP", "PDDL", "HTN"];

/// An edited example with just one of its minds, or else the "Random" one of its world.
fn driven(id: &str, mind: &str, edits: &[(&str, &str, &str)]) -> Scenario {
    let example = edited(id, edits);
    let manifest = example.files[0].text.split("[[switches]]").next().unwrap();
    let mut parts = manifest.split("[[minds]]");
    let head = parts.next().unwrap();
    let entry = match mind {
        "Random" => "\nsources = ['random.hddl']".into(),
        _ => parts.find(|it| it.contains(&format!("name = \"{mind}\""))).unwrap().replace("agents = []", ""),
    };
    let random = match id {
        "city" => include_str!("../../fixtures/random/city.hddl"),
        _ => include_str!("../../fixtures/random/dog.hddl"),
    };
    let read = |name: &str| match name {
        "random.hddl" => Some(Source::new(name, random)),
        _ => example.files.iter().find(|file| file.name == name).cloned(),
    };
    Scenario::from_manifest(Source::new("scenario.toml", format!("{head}[[minds]]{entry}")), read)
}

/// The sum over the agents, for each seed.
fn scores(scenario: &Scenario, seeds: u32, ticks: u32) -> Vec<i32> {
    let score = |seed| {
        let mut run = Run::with_seed(scenario, Some(seed)).unwrap();
        run.skip_to(ticks);
        run.scores().iter().map(|(_, score)| score).sum()
    };
    (1..=seeds).map(score).collect()
}

/// Each mind must outscore the random one on every seed.
fn assert_all_beat_chance(id: &str, edits: &[(&str, &str, &str)], seeds: u32, ticks: u32) {
    let by_chance = scores(&driven(id, "Random", edits), seeds, ticks);
    for mind in MINDS {
        let own = scores(&driven(id, mind, edits), seeds, ticks);
        let wins = own.iter().zip(&by_chance).all(|(own, other)| own > other);
        assert!(wins, "{mind} in {id}: {own:?} against {by_chance:?}");
    }
}

fn count(events: &[Event], kind: &str) -> usize {
    events.iter().filter(|event| event.kind == kind).count()
}

/// The text of each event of a kind.
fn texts<'a>(events: &'a [Event], kind: &str) -> Vec<&'a str> {
    events.iter().filter(|event| event.kind == kind).filter_map(|event| event.text.as_deref()).collect()
}

#[test]
fn no_mind_has_a_warning() {
    for id in ["dog-fetch-a", "dog-day", "city"] {
        for mind in MINDS.into_iter().chain(["Random"]) {
            assert_eq!(planarium::check(driven(id, mind, &[]).files()), [], "{mind} in {id}");
        }
    }
}
