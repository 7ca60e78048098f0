//! Actions that bindings tie to the stage.

use planarium::Scenario;
use planarium::internal::{Act, Input, Playback};
use serde_json::{Value, json};

use crate::support::*;

fn game(old: &str, new: &str) -> Scenario {
    edited("simple-game", &[("scenario", old, new)])
}

fn bound(example: &str, bindings: &[(&str, &str, &str)]) -> Scenario {
    let mut scenario = Scenario::example(example).unwrap();
    let mut text = scenario.files()[0].text.clone();
    for (action, verbs, tests) in bindings {
        let list = |text: &str| json!(text.split(", ").filter(|it| !it.is_empty()).collect::<Vec<_>>());
        text += &format!("\n[settings.bindings.{action}]\ndo = {}\nuntil = {}\n", list(verbs), list(tests));
    }
    scenario.replace("scenario", &text).unwrap();
    assert_eq!(planarium::check(scenario.files()), []);
    scenario
}

fn told(scenario: &Scenario, kind: &str) -> Vec<String> {
    let own = play(scenario, 200).0.into_iter().filter(|event| event.kind == kind);
    own.map(|event| format!("{} {}", event.tick, event.text.unwrap_or_default())).collect()
}

fn failure(scenario: &Scenario) -> String {
    assert_eq!(told(scenario, "GOAL_REACHED"), [""; 0]);
    let [failure] = &told(scenario, "ACTION_FAILED")[..] else { panic!("{:#?}", play(scenario, 200).0) };
    failure.clone()
}

fn binding(scenario: &Scenario, tick: u32) -> Value {
    json!(at(scenario, tick).moment(0).inspection.binding)
}

fn lit_line(scenario: &Scenario, tick: u32) -> &str {
    line(scenario, "scenario", binding(scenario, tick)["lit"]["first"].as_u64().unwrap() as u32)
}

/// What holds a thing, on the stage.
fn holder(scenario: &Scenario, tick: u32, name: &str) -> Value {
    let playback = at(scenario, tick);
    let (scenery, frame) = (json!(playback.outline().scenery), json!(playback.moment(0).frame));
    let name_of = |thing: &Value| scenery["data"]["things"][thing.as_u64().unwrap() as usize]["name"].clone();
    let mut pieces = frame["scene"]["pieces"].as_array().unwrap().iter();
    pieces
        .find(|piece| name_of(&piece["thing"]) == name)
        .map_or(Value::Null, |piece| name_of(&piece["holder"]))
}

fn drag(mut scenario: Scenario, tick: u32, thing: &str, onto: &str) -> Scenario {
    let act = Act::World(json!({ "drag": { "thing": thing, "onto": [onto] } }));
    scenario.inputs.push(Input { tick, act });
    scenario
}

#[test]
fn a_step_is_ready_then_executing_and_is_completed_when_its_test_holds() {
    let game = Scenario::example("simple-game").unwrap();
    let seen = |tick| {
        let step = binding(&game, tick);
        json!([
            step["status"],
            step["verbs"][0]["progress"],
            step["tests"][0]["holds"],
            holder(&game, tick, "mia")
        ])
    };
    assert_eq!(seen(0), json!(["ready", "ahead", false, "street"]));
    assert_eq!(seen(4), json!(["executing", "current", false, "street"]));
    assert_eq!(seen(5), json!(["completed", "done", true, "store"]));
    assert_eq!(binding(&game, 6)["verbs"][0]["text"], "mia takes sword");
    assert_eq!(
        [lit_line(&game, 4), lit_line(&game, 5)],
        [r#"do = "?c walks to ?to""#, r#"until = "?c is at ?to""#]
    );
    assert_eq!(told(&game, "GOAL_REACHED"), ["30 The goal is reached."]);
}

#[test]
fn a_step_takes_the_time_of_its_verbs_and_a_walk_follows_the_paths() {
    let detour =
        game(r#""?c takes ?w""#, r#"["?c walks to monster in 2 ticks", "?c flies to ?w", "?c takes ?w"]"#);
    assert_eq!([8, 10, 15].map(|tick| holder(&detour, tick, "mia")), ["street", "house", "store"]);
    assert_eq!(told(&detour, "ACTION_SEL")[2], "21 (walk mia store street)");
}

#[test]
fn a_wrong_binding_fails_once_and_says_why() {
    let cases = [
        (
            ("walks to ?to", "walks to ?from"),
            "6 (walk mia street store) failed: its test “mia is at store” never holds, as mia is at street.",
        ),
        (
            ("to ?to\"\nuntil = \"?c is at ?to", "to house\"\nuntil = \"?c is at house"),
            "5 (walk mia street store) failed: on the stage mia is at house, but the action's effects leave mia \
             at store.",
        ),
        (
            ("?c takes ?w", "?c takes monster"),
            "11 (take mia sword store) failed: “mia takes monster” cannot be done, as monster is at house, and \
             mia is at store.",
        ),
        (
            ("?c holds ?w", "?c is at ?p"),
            "7 (take mia sword store) failed: its test held before “mia takes sword” was over. So sword is at \
             store, but the action's effects leave sword held by mia.",
        ),
        (
            ("?c walks to ?to", "?from walks to ?to"),
            "5 (walk mia street store) failed: “street walks to store” cannot be done, as street is a place.",
        ),
        (
            ("?c takes ?w", "?c takes ?c"),
            "11 (take mia sword store) failed: “mia takes mia” cannot be done, as mia would hold itself.",
        ),
    ];
    for ((old, new), expected) in cases {
        assert_eq!(failure(&game(old, new)), expected);
    }
}

#[test]
fn a_sound_binding_shows_up_a_missing_precondition_but_plays_on_past_a_missing_delete() {
    let without = |part| edited("simple-game", &[("game.pddl", part, "")]);
    assert!(failure(&without("(at ?w ?p)")).contains("cannot be done, as sword is at store, and mia is at"));
    assert_eq!(told(&without("(not (at ?c ?from))"), "GOAL_REACHED").len(), 1);
}

#[test]
fn a_failure_stays_on_show_and_ends_an_open_run() {
    let wrong = edited(
        "simple-game",
        &[("scenario", "walks to ?to", "walks to house"), ("scenario", "ticks = 40", "")],
    );
    let moment = at(&wrong, 15).moment(0);
    assert_eq!((moment.length, &binding(&wrong, 15)["status"]), (18, &json!("failed")));
    assert_eq!(json!(moment.frame)["mishap"]["text"], moment.inspection.sentence);
    assert_eq!(line(&wrong, "scenario", moment.inspection.lit.unwrap().first), r#"until = "?c is at ?to""#);
    assert_eq!(holder(&wrong, 15, "mia"), "house");
}

#[test]
fn a_disturbance_puts_the_stage_back_and_the_failed_step_is_tried_again() {
    let wrong = drag(game("walks to ?to", "walks to house"), 20, "sword", "house");
    assert_eq!([20, 21].map(|tick| holder(&wrong, tick, "mia")), ["house", "street"]);
    assert_eq!(told(&wrong, "ACTION_FAILED").len(), 1);
    assert_eq!(told(&wrong, "GOAL_REACHED").len(), 1, "the house is now the right way to go");
}

#[test]
fn no_disturbance_is_blamed_on_a_sound_binding_and_seeking_equals_playing() {
    for tick in 0..30 {
        for (thing, onto) in [("sword", "street"), ("mia", "house"), ("monster", "store")] {
            let scenario = drag(Scenario::example("simple-game").unwrap(), tick, thing, onto);
            let (events, digest) = play(&scenario, 80);
            let kinds = ["ACTION_FAILED", "GOAL_REACHED"].map(|kind| events.iter().any(|it| it.kind == kind));
            assert_eq!(kinds, [false, true], "{thing} to {onto} at {tick}");
            let mut playback = Playback::new(&scenario).unwrap();
            assert!([80, tick + 2, 80].iter().all(|&to| playback.seek(to, u64::MAX)));
            assert_eq!(playback.digest(), digest);
        }
    }
}

#[test]
fn the_verbs_can_play_a_quest_a_tower_and_a_hierarchy_in_each_language() {
    let quest = [
        ("walk", "?k walks to ?b", "?k is at ?b"),
        ("take", "?k takes ?i", "?k holds ?i"),
        ("scare", "?k gives ?i to ?m, ?k removes ?i, ?k removes ?m", "?m is gone"),
        ("buy", "?k removes gold, ?k waits for 2 ticks, ?k takes ?i", "?k holds ?i, gold is gone"),
        ("slay", "?k removes ?m", ""),
    ];
    let all = [
        bound("dragon", &quest),
        bound(
            "blocks",
            &[
                ("unstack", "hand takes ?b", "?b is in hand"),
                ("stack", "hand puts ?b on ?under", "?b is on ?under"),
            ],
        ),
        bound("air-cargo", &[("fly", "?p flies to ?to", ""), ("unload", "?p drops ?c", "")]),
        bound("couriers", &[("drive", "?v walks to ?to", "?v is at ?to")]),
        bound("taxi", &[("drive", "?taxi walks to ?to", "?taxi is at ?to")]),
    ];
    for scenario in all {
        assert_eq!((told(&scenario, "ACTION_FAILED"), told(&scenario, "PLAN_DONE").len()), (vec![], 1));
        assert!((0..30).any(|tick| binding(&scenario, tick)["status"] == "completed"));
    }
    let thief = bound("dragon", &[("buy", "?k takes ?i", "")]);
    assert!(failure(&thief).ends_with("gold is held by john, but the action's effects leave gold nowhere."));
}

#[test]
fn mistakes_in_the_notation_are_pointed_at() {
    let cases = [
        ("bindings.walk", "bindings.wlak", "wlak: the domain has no action `wlak`; did you mean `walk`?"),
        (
            "bindings.take",
            "bindings.WALK]\ndo = '?c waits'\n[settings.bindings.take",
            "walk: `walk` is bound twice",
        ),
        ("until", "untl", "untl: there is no key `untl` here; did you mean `until`?"),
        ("walks to", "walk to", "walk: there is no verb `walk`; did you mean `walks`?"),
        ("walks to", "strolls to", "strolls: there is no verb `strolls`; choose from `X walks to Y`, "),
        ("walks to", "walks", r#""?c walks ?to": these words do not go with `walks`; write `X walks to Y`"#),
        ("walks to ?to", "walks to ?too", "?too: `walk` has no parameter `?too`; did you mean `?to`?"),
        ("takes ?w", "takes swrod", "swrod: there is no `swrod` on the stage; did you mean `sword`?"),
        ("takes ?w", "takes ?w in 0 ticks", "0: a verb cannot take `0` ticks"),
        ("?c is at ?to", "(at ?c ?to)", r#""(at ?c ?to)": this is not a test; choose from `X is at Y`"#),
        ("?c is at ?to", "", r#""": this is not a test"#),
        (r#""?c takes ?w""#, "[7]", "7: this should be a sentence"),
        (r#"do = "?c takes ?w""#, "", "take: this binding has no verb"),
    ];
    for (old, new, expected) in cases {
        let found = only_diagnostic(&game(old, new));
        assert!(found.starts_with(expected), "{found}");
    }
}
