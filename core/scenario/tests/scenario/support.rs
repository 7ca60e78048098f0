use std::sync::LazyLock;

use planarium::internal::{Playback, Recording, Thought, examples};
use planarium::{Diagnostic, Event, Run, Scenario};

pub static EXAMPLES: LazyLock<Vec<&str>> = LazyLock::new(|| examples().iter().map(|it| it.id).collect());

/// An example with some edits, each a file, the text to find in it, and what to put there.
pub fn edited(id: &str, edits: &[(&str, &str, &str)]) -> Scenario {
    with_edits(Scenario::example(id).unwrap(), edits)
}

/// A PDDL spy against an HTN spy, with some edits. They are not the example's, which are free to get better.
pub fn spies(edits: &[(&str, &str, &str)]) -> Scenario {
    let read = |name: &str| {
        let path = format!("{}/tests/fixtures/spies/{name}", env!("CARGO_MANIFEST_DIR"));
        Some(planarium::Source::new(name, std::fs::read_to_string(path).ok()?))
    };
    with_edits(Scenario::from_manifest(read("scenario.toml").unwrap(), read), edits)
}

fn with_edits(mut scenario: Scenario, edits: &[(&str, &str, &str)]) -> Scenario {
    for (name, old, new) in edits {
        let text = scenario.files[scenario.position_of(name).unwrap()].text.clone();
        assert!(text.contains(old), "{name} lacks {old}");
        scenario.replace(name, &text.replacen(old, new, 1)).unwrap();
    }
    scenario
}

/// The events up to a tick, and the digest there.
pub fn play(scenario: &Scenario, ticks: u32) -> (Vec<Event>, String) {
    let mut run = Run::new(scenario).unwrap();
    let mut events = run.events().to_vec();
    while run.tick() < ticks {
        run.advance();
        events.extend_from_slice(run.events());
    }
    (events, run.digest())
}

pub fn of_kind<'a>(events: &'a [Event], agent: &str, kind: &str) -> Vec<&'a Event> {
    events.iter().filter(|event| event.kind == kind && event.agent.as_deref() == Some(agent)).collect()
}

pub fn at(scenario: &Scenario, tick: u32) -> Playback {
    let mut playback = Playback::new(scenario).unwrap();
    assert!(playback.seek(tick, u64::MAX));
    playback
}

/// What an agent thought in the current tick, recorded in full.
pub fn recording(playback: &mut Playback, agent: u32) -> &Recording {
    let recording = playback.thinking(playback.tick(), agent);
    while !recording.record(20_000) {}
    recording
}

/// The first few thousand.
pub fn thoughts(playback: &mut Playback, agent: u32) -> Vec<Thought> {
    let recording = recording(playback, agent);
    (0..3000).map_while(|step| recording.thought(step)).collect()
}

/// A file's line, from 1.
pub fn line<'a>(scenario: &'a Scenario, file: &str, number: u32) -> &'a str {
    let text = &scenario.files[scenario.position_of(file).unwrap()].text;
    text.lines().nth(number as usize - 1).unwrap_or_default()
}

/// The scenario's one diagnostic, as `marked text: message; hint`.
pub fn only_diagnostic(scenario: &Scenario) -> String {
    let found = planarium::check(scenario.files());
    let [Diagnostic { location: Some(location), message, hint, .. }] = &found[..] else {
        panic!("{found:#?}")
    };
    let text = &scenario.files[scenario.position_of(&location.file).unwrap()].text;
    format!("{}: {message}; {hint}", &text[location.bytes.clone()])
}

/// White needs both of two facts that exclude each other, which only exhausting the states can show.
pub fn hopeless() -> Scenario {
    spies(&[
        ("white-goals", ":achieve (escaped)", ":achieve (and (at cellar) (at garage))"),
        ("scenario", "500000", "100000"),
    ])
}

/// The problem world on two texts. `more` follows the mind's sources in the manifest.
pub fn problem(domain: &str, problem: &str, more: &str) -> Scenario {
    let manifest = format!("format = 1\nworld = \"problem\"\n[[minds]]\nsources = [\"d\", \"p\"]\n{more}");
    let read = |name: &str| Some(planarium::Source::new(name, if name == "d" { domain } else { problem }));
    Scenario::from_manifest(planarium::Source::new("scenario.toml", manifest), read)
}
