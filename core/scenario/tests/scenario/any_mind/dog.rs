use planarium::Event;
use planarium::internal::{Act, Input};
use serde_json::{Value, json};

use super::*;
use crate::support::play;

/// So that the random dog can go wherever it likes.
const EVERY_PROP: (&str, &str, &str) = (
    "scenario",
    "[settings]",
    "[settings]\nprops = ['kennel', 'basket', 'gate', 'flower-bed', 'tree', 'food-bowl', 'water-bowl']
    things = ['stick', 'frisbee', 'bone', 'raincoat']",
);

/// The day's yard with no script, in which these inputs come at once.
fn disturbed(mind: &str, inputs: &[Value], ticks: u32) -> Vec<Event> {
    let mut scenario = driven("dog-day", mind, &[]);
    let manifest = scenario.files[0].text.clone();
    let script = manifest.find("script =").unwrap()..manifest.find("[[minds]]").unwrap();
    scenario.replace("scenario.toml", &manifest.replace(&manifest[script], "")).unwrap();
    scenario.inputs = inputs.iter().map(|it| Input { tick: 1, act: Act::World(it.clone()) }).collect();
    play(&scenario, ticks).0
}

#[test]
fn each_mind_returns_more_balls_than_chance() {
    assert_all_beat_chance("dog-fetch-a", &[EVERY_PROP], 20, 1800);
    assert_all_beat_chance("dog-day", &[], 6, 5400);
}

#[test]
fn the_random_dog_is_always_busy_and_does_all_sorts_of_things() {
    let (events, _) = play(&driven("dog-day", "Random", &[]), 5400);
    let actions: std::collections::BTreeSet<_> = events.iter().filter_map(|it| it.action.as_ref()).collect();
    assert!(actions.len() >= 14 && count(&events, "NO_PLAN") == 0, "{actions:?}");
}

#[test]
fn each_mind_catches_fetches_and_throws() {
    for mind in MINDS {
        let (events, _) = play(&driven("dog-fetch-a", mind, &[]), 1800);
        let times = |kind, text| texts(&events, kind).iter().filter(|&&it| it == text).count();
        let caught = times("BALL_CAUGHT", "The dog catches the ball.");
        assert!(caught >= 4 && times("BALL_THROWN", "The dog throws the ball.") > caught, "{mind}");
        assert_eq!(count(&events, "MISMATCH"), 0, "{mind}");
    }
}

#[test]
fn each_mind_meets_its_needs_in_full_even_during_a_game() {
    for mind in MINDS {
        let inputs = ["hunger", "thirst", "tiredness"].map(|need| json!({ need: 90 }));
        let events = disturbed(mind, &[&inputs[..], &[json!({ "game": true })]].concat(), 800);
        assert_eq!(count(&events, "NEED_MET"), 3, "{mind}");
    }
}

#[test]
fn each_mind_swats_the_wasp_and_sees_the_stranger_off() {
    for mind in MINDS {
        assert_eq!(count(&disturbed(mind, &[json!({ "start": "wasp" })], 200), "DOG_STUNG"), 0, "{mind}");
        // Left alone, a stranger stays for 240 ticks.
        let events = disturbed(mind, &[json!({ "start": "stranger" })], 200);
        assert_eq!(count(&events, "VISITOR_LEFT"), 1, "{mind}");
    }
}

#[test]
fn the_planner_dresses_to_play_in_the_rain() {
    let events = disturbed("PDDL", &[json!({ "start": "rain" }), json!({ "game": true })], 30);
    assert!(
        texts(&events, "PLAN_FOUND").contains(&"(get raincoat) (catch-ball) (throw-ball)"),
        "{events:#?}"
    );
}

#[test]
fn without_its_coat_a_planning_dog_stays_in_the_kennel() {
    for mind in ["PDDL", "HTN"] {
        let events = disturbed(mind, &[json!({ "withhold": "raincoat" }), json!({ "start": "rain" })], 400);
        let steps =
            texts(&events[events.iter().position(|it| it.kind == "VISITOR_CAME").unwrap()..], "ACTION_SEL");
        let is_indoors = |step: &&str| ["(go-to kennel)", "(shake)", "(idle)"].contains(step);
        assert!(steps[0] == "(go-to kennel)" && steps.iter().all(is_indoors), "{mind}: {steps:?}");
    }
}

#[test]
fn a_planner_that_cannot_catch_waits_for_the_ball_to_land() {
    let cannot = ("dog.pddl", ":precondition (ball-coming)", ":precondition (or)");
    let (events, _) = play(&driven("dog-fetch-a", "PDDL", &[cannot]), 300);
    assert_eq!(texts(&events, "PLAN_FOUND")[0], "(get-ball) (throw-ball)");
    assert!(texts(&events, "BALL_THROWN").contains(&"The dog throws the ball."));
}
