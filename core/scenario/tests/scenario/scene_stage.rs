//! What the stage shows of a scene, and what the user can do there.

use planarium::Scenario;
use planarium::internal::{Act, Input, Playback};
use serde_json::{Value, json};

use crate::scenes::{ending, events, scene, treasure};
use crate::support::{at, only_diagnostic};

fn things(playback: &Playback) -> Vec<Value> {
    serde_json::to_value(playback.outline().scenery).unwrap()["data"]["things"].as_array().unwrap().clone()
}

pub fn names(playback: &Playback) -> Vec<String> {
    things(playback).iter().map(|thing| thing["name"].as_str().unwrap().into()).collect()
}

fn frame(playback: &mut Playback) -> Value {
    serde_json::to_value(playback.moment(0).frame).unwrap()
}

/// Each land's places, then each bridge, then who has what, then the tags.
fn picture(scenario: &Scenario, tick: u32) -> [String; 4] {
    let mut playback = at(scenario, tick);
    let (things, names, layout) =
        (things(&playback), names(&playback), frame(&mut playback)["layout"].take());
    let name = |thing: &Value| thing.as_u64().map_or("", |thing| &names[thing as usize]);
    let list = |key: &str| layout[key].as_array().unwrap().iter();
    let mut lands: Vec<(&Value, String)> = Vec::new();
    for (thing, name) in things.iter().zip(&names).filter(|(thing, _)| !thing["land"].is_null()) {
        match lands.iter_mut().find(|(land, _)| **land == thing["land"]) {
            Some((_, places)) => *places += &format!(" {name}"),
            None => lands.push((&thing["land"], name.clone())),
        }
    }
    let held = list("holders").zip(&names).filter(|(holder, _)| !holder.is_null());
    [
        lands.into_iter().map(|(_, places)| places).collect::<Vec<_>>(),
        list("bridges").map(|ends| format!("{}>{}", name(&ends[0]), name(&ends[1]))).collect(),
        held.map(|(holder, thing)| format!("{thing}@{}", name(holder))).collect(),
        list("tags")
            .map(|tag| format!("{}:{}", name(&tag["thing"]), tag["text"].as_str().unwrap()))
            .collect(),
    ]
    .map(|parts| parts.join(", "))
}

fn meddled(inputs: &[(u32, Value)]) -> Scenario {
    let mut scenario = treasure(1, &[]);
    scenario.inputs =
        inputs.iter().map(|(tick, it)| Input { tick: *tick, act: Act::World(it.clone()) }).collect();
    scenario
}

fn told(scenario: &Scenario) -> Vec<String> {
    events(scenario).into_iter().filter(|it| it.kind == "DISTURBED").map(|it| it.text.unwrap()).collect()
}

#[test]
fn the_picture_follows_what_a_student_adds() {
    let edits = [
        ("island", "(key) (chest)", "(Zed) (rum) (reef) (wreck) (key) (chest)"),
        ("island", "(in cave east)", "(in cave east) (in wreck reef) (bridge wreck cave) (at rum wreck)"),
        ("treasure", "2 Moll cave", "2 Moll cave\n2 Zed palm"),
    ];
    let [lands, bridges, holders, tags] = picture(&treasure(1, &edits), 0);
    assert_eq!(
        lands,
        "wreck, beach north-shore south-shore, north-rock south-rock east-rock palm, east-shore cave"
    );
    assert!(bridges.starts_with("wreck>cave, cave>wreck, north-shore>north-rock,"), "{bridges}");
    assert_eq!(
        holders,
        "Ada@beach, Ben@cave, Grim@beach, Moll@cave, Zed@palm, rum@wreck, key@palm, chest@cave, gold@chest"
    );
    assert_eq!(tags, "");
}

#[test]
fn one_word_may_place_agents_things_and_places() {
    let operators = "(operator GO (params (<a>) (<p>) (<q>) (<r>))
        (preconds (agent <a>) (at <a> <p>) (at <p> <r>) (at <q> <r>)) (effects (del at <a> <p>) (at <a> <q>)))
        (operator GET (params (<a>) (<t>) (<p>)) (preconds (agent <a>) (at <a> <p>) (at <t> <p>))
        (effects (del at <t> <p>) (owns <a> <t>)))";
    let facts = "(Al) (p) (q) (r) (t) (preconds (at p r) (at q r) (at t q)) (effects (owns Al t))";
    let scenario = scene(operators, facts, "1\na.ops a.facts\n1 Al p", "");
    assert_eq!(picture(&scenario, 0), ["p q", "", "Al@p, t@q", ""]);
    assert_eq!(frame(&mut at(&scenario, 1))["actors"][0]["caption"], "goes to q");
    assert_eq!(picture(&scenario, 100)[2], "Al@q, t@Al");
}

#[test]
fn any_domain_has_a_picture_with_nothing_configured() {
    let domain = "(define (domain d) (:requirements :typing) (:types bot room ball)
        (:predicates (in ?b - bot ?r - room) (door ?r ?s - room) (lies ?r - room ?x - ball) (grips ?b - bot ?x - ball))
        (:action go :parameters (?b - bot ?r ?s - room) :precondition (and (in ?b ?r) (door ?r ?s))
          :effect (and (not (in ?b ?r)) (in ?b ?s)))
        (:action get :parameters (?b - bot ?r - room ?x - ball) :precondition (and (in ?b ?r) (lies ?r ?x))
          :effect (and (not (lies ?r ?x)) (grips ?b ?x))))";
    let problem = "(define (problem p) (:domain d) (:objects al - bot a b c - room x - ball)
        (:init (in al a) (door a b) (lies b x)) (:goal (grips al x)))";
    let mut scenario = scene(domain, problem, "1\na.ops a.facts\n1 al", "");
    assert_eq!(picture(&scenario, 0), ["a, b, c", "a>b", "al@a, x@b", ""]);
    scenario.inputs.push(Input { tick: 0, act: Act::World(json!({ "move": { "thing": "x", "to": "c" } })) });
    assert_eq!(picture(&scenario, 1)[2], "al@a, x@c");

    let light = "(operator LIGHT (params (<a>) (<l>)) (preconds (agent <a>) (dark <l>)) (effects (del dark <l>) (lit <l>)))";
    let placeless =
        scene(light, "(Al) (lamp) (preconds (dark lamp)) (effects (lit lamp))", "1\na.ops a.facts\n1 Al", "");
    assert_eq!(picture(&placeless, 100), ["Al lamp", "", "", "lamp:lit"]);
}

#[test]
fn an_agent_shows_its_action_and_its_route() {
    let mut playback = at(&treasure(1, &[]), 1);
    let (names, ada) = (names(&playback), frame(&mut playback)["actors"][0].take());
    let route: Vec<_> =
        ada["route"].as_array().unwrap().iter().map(|it| &names[it.as_u64().unwrap() as usize]).collect();
    assert_eq!(ada["caption"], format!("walks to the {}", route[0].replace('-', " ")));
    assert_eq!(ada["action"]["moves"], json!([[0, ada["route"][0]]]));
    assert!(route[1].ends_with("-rock"), "{route:?}");
}

#[test]
fn the_story_tells_what_the_player_does_in_plain_words() {
    let go = |thing, to| json!({ "move": { "thing": thing, "to": to } });
    let fact =
        |word, arguments: &[&str], value| json!({ "word": word, "arguments": arguments, "value": value });
    let scenario = meddled(&[
        (1, go("KEY", "beach")),
        (1, go("Ben", "palm")),
        (1, json!({ "take": "gold" })),
        (2, json!({ "put-back": "gold" })),
        (2, json!({ "take": "chest" })),
        (3, go("chest", "east-rock")),
        (3, json!({ "set": [fact("at", &["key", "beach"], false), fact("at", &["key", "cave"], true)] })),
        (3, json!({ "set": [fact("agent", &["Moll"], false), fact("loose", &["chest"], false)] })),
    ]);
    let clauses = [
        "moves the key to the beach",
        "moves Ben to the palm",
        "takes the gold from the chest",
        "puts the gold back",
        "takes the chest",
        "leaves the chest at the east rock",
        "moves the key to the cave",
        "knocks out Moll, and sees to it that (loose chest) is false",
    ];
    assert_eq!(told(&scenario), clauses.map(|clause| format!("The player {clause}.")));
    assert!(picture(&scenario, 4)[2].ends_with("key@cave, chest@east-rock, gold@chest"));
}

#[test]
fn an_input_that_means_nothing_changes_nothing() {
    let go = |thing, to| json!({ "move": { "thing": thing, "to": to } });
    let inputs = [
        go("key", "palm"),
        go("key", "moon"),
        go("key", "isle"),
        go("cave", "palm"),
        json!({ "take": "Ada" }),
        json!({ "take": "rum" }),
        json!({ "put-back": "key" }),
        json!({ "take": 3 }),
    ];
    assert_eq!(at(&meddled(&inputs.map(|input| (2, input))), 20).digest(), at(&meddled(&[]), 20).digest());
}

#[test]
fn the_scene_waits_while_the_player_has_the_key() {
    let take = (2, json!({ "take": "key" }));
    let kept = meddled(std::slice::from_ref(&take));
    assert!(events(&kept).iter().all(|event| event.kind != "ENDING"));
    let mut playback = at(&kept, 3);
    while !playback.look_ahead(u64::MAX) {}
    assert!(playback.moment(0).length < 40, "the timeline runs on");
    assert_eq!(frame(&mut at(&kept, 200))["isHeldUp"], true);
    assert!(ending(&meddled(&[take, (200, json!({ "put-back": "key" }))])).starts_with("team-"));
}

#[test]
fn a_position_of_no_place_is_a_located_warning() {
    let slip = only_diagnostic(&treasure(1, &[("scenario", "palm = [", "plam = [")]));
    assert_eq!(slip, "plam: the picture has no place `plam`; did you mean `palm`?");
}

#[test]
fn a_thing_in_two_places_is_shown_at_one_and_tagged_with_the_other() {
    let twice = treasure(1, &[("island", "(at key palm)", "(at key palm) (at key beach)")]);
    let [_, _, holders, tags] = picture(&twice, 0);
    assert!(holders.contains("key@beach"), "{holders}");
    assert_eq!(tags, "key:also at palm");
}
