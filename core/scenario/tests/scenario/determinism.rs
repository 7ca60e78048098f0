use planarium::internal::{Act, Playback};
use planarium::{Run, Scenario};
use planarium_base::Random;
use serde_json::{json, to_value};

use crate::support::*;

/// Everything that the page would show of both of the first two agents.
fn shown(playback: &Playback) -> serde_json::Value {
    let mut moments = to_value([playback.moment(0), playback.moment(1)]).unwrap();
    moments.as_array_mut().unwrap().iter_mut().for_each(|moment| moment["length"] = json!(null));
    moments
}

fn seeking_equals_playing(scenario: &Scenario, ticks: u32) {
    let (mut run, mut forwards) = (Run::new(scenario).unwrap(), Playback::new(scenario).unwrap());
    let mut played = Vec::new();
    for tick in 0..=ticks {
        forwards.seek(tick, u64::MAX);
        assert_eq!(forwards.digest(), run.digest());
        played.push(shown(&forwards));
        run.advance();
    }
    let (mut seeker, mut random) = (Playback::new(scenario).unwrap(), Random::new(7, 0));
    for round in 0..40 {
        let tick = random.below(ticks + 1);
        while !seeker.seek(tick, 1 + u64::from(random.below(100_000))) {}
        assert_eq!(shown(&seeker), played[tick as usize], "at tick {tick}");
        // Neither of these may leave a trace.
        thoughts(&mut seeker, round % 2);
        seeker.look_ahead(50_000);
    }
}

#[test]
fn seeking_to_a_tick_equals_playing_to_it() {
    for &id in &*EXAMPLES {
        seeking_equals_playing(&Scenario::example(id).unwrap(), 300);
    }
}

#[test]
fn seeking_equals_playing_when_grounding_and_searches_span_ticks() {
    let slow = spies(&[("scenario", "500000", "9000"), ("scenario", "500000", "100")]);
    for agent in [0, 1] {
        assert!(at(&slow, 0).moment(agent).intents[agent as usize].as_ref().unwrap().thinking > 0);
    }
    seeking_equals_playing(&slow, 200);
}

#[test]
fn one_changed_action_changes_the_digest() {
    for (id, edit) in [
        ("dog-fetch-a", ("agent", "ACTION_DOG_CATCH_BALL", "ACTION_DOG_GET_BALL")),
        ("dog-fetch-b", ("agent", "ACTION_DOG_SHAKE", "ACTION_DOG_IDLE")),
        ("spy-vs-spy", ("htn-tuned", "(and (go-to ?out) (escape))", "(and (go-to ?out))")),
        ("city", ("student", "(be-at ?h) (rest ?h)", "(be-at ?h) (eat ?h)")),
    ] {
        assert_ne!(play(&edited(id, &[edit]), 600).1, play(&edited(id, &[]), 600).1, "{id}");
    }
}

#[test]
fn the_digest_covers_what_happens_and_not_the_text() {
    let renamed = edited(
        "dog-fetch-a",
        &[("agent", "id=\"rule-get\"", "id=\"go-get-it\""), ("scenario", "Dog", "Pup")],
    );
    assert_eq!(play(&renamed, 300).1, play(&edited("dog-fetch-a", &[]), 300).1);
    assert_ne!(
        play(&edited("dog-fetch-a", &[("scenario", "seed = 1", "seed = 5")]), 300).1,
        play(&renamed, 300).1
    );
}

#[test]
fn acting_in_the_past_starts_a_new_future_that_the_inputs_reproduce() {
    let mut scenario = Scenario::example("dog-fetch-a").unwrap();
    let mut playback = at(&scenario, 200);
    playback.act(Act::World(json!({ "game": false })));
    playback.seek(400, u64::MAX);
    let switched_off = playback.digest();

    playback.seek(100, u64::MAX);
    playback.act(Act::World(json!({ "automatic": false })));
    playback.act(Act::World(json!("throw")));
    playback.seek(400, u64::MAX);
    assert_eq!(playback.inputs().iter().map(|input| input.tick).collect::<Vec<_>>(), [100, 100]);
    assert!(![switched_off, play(&scenario, 400).1].contains(&playback.digest()));
    scenario.inputs = playback.inputs().into();
    assert_eq!(play(&scenario, 400).1, playback.digest());
}

#[test]
fn an_input_that_means_nothing_does_nothing() {
    for &id in &*EXAMPLES {
        let scenario = Scenario::example(id).unwrap();
        let mut playback = at(&scenario, 3);
        playback.act(Act::World(json!({ "fly": [1, 2] })));
        playback.act(Act::CancelSearch(u32::MAX));
        playback.seek(30, u64::MAX);
        assert_eq!(playback.digest(), play(&scenario, 30).1);
    }
}
