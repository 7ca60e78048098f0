use planarium::internal::{Act, Input, Link, Playback};
use planarium::{Scenario, Source};
use planarium_base::Random;
use serde_json::json;

use crate::support::*;

const DOG: &str = "dog-fetch-b";

fn text(id: &str, old: &str, new: &str) -> String {
    edited(id, &[("agent", old, new)]).files[1].text.clone()
}

fn edit(text: &str) -> Act {
    Act::Edit(Source::new("agent.xml", text))
}

fn shaking() -> String {
    text(DOG, "ACTION_DOG_THROW_BALL", "ACTION_DOG_SHAKE")
}

fn logged(id: &str, playback: &Playback) -> Scenario {
    let mut scenario = Scenario::example(id).unwrap();
    scenario.inputs = playback.inputs().into();
    scenario
}

fn edit_ticks(playback: &Playback) -> Vec<u32> {
    playback
        .inputs()
        .iter()
        .filter(|input| matches!(input.act, Act::Edit(_)))
        .map(|input| input.tick)
        .collect()
}

/// The first tick at which the dog is throwing, plus a few.
fn mid_throw() -> u32 {
    let (events, _) = play(&Scenario::example(DOG).unwrap(), 600);
    events.iter().find(|event| event.action.as_deref() == Some("ACTION_DOG_THROW_BALL")).unwrap().tick + 3
}

#[test]
fn an_edit_takes_over_at_its_tick_and_the_plan_keeps_its_phase() {
    let (original, tick) = (Scenario::example(DOG).unwrap(), mid_throw());
    let mut playback = at(&original, tick);
    playback.act(edit(&shaking()));
    assert_eq!(playback.moment(0).intents[0].as_ref().unwrap().label, "shake it off");

    let (events, _) = play(&logged(DOG, &playback), tick);
    let kinds: Vec<_> = events.iter().filter(|event| event.tick == tick).map(|event| &*event.kind).collect();
    assert!(
        kinds.contains(&"EDIT") && kinds.contains(&"ACTION_SEL") && !kinds.contains(&"PHASE"),
        "{kinds:?}"
    );
    assert_eq!(play(&logged(DOG, &playback), tick - 1), play(&original, tick - 1));
}

#[test]
fn an_edit_that_changes_only_comments_changes_no_digest() {
    let original = Scenario::example(DOG).unwrap();
    let mut playback = at(&original, 0);
    for tick in (0..600).step_by(37) {
        playback.seek(tick, u64::MAX);
        playback.act(edit(&format!("<!-- {tick} -->\n{}", original.files[1].text)));
    }
    assert_eq!(play(&logged(DOG, &playback), 900).1, play(&original, 900).1);
}

#[test]
fn a_broken_edit_leaves_the_last_sound_one_running_and_is_kept_until_the_next() {
    let tick = mid_throw();
    let mut playback = at(&Scenario::example(DOG).unwrap(), tick);
    playback.act(edit(&shaking()));
    let sound = play(&logged(DOG, &playback), 600).1;
    for broken in ["<agent>", &text(DOG, "THROW_BALL", "THROW_BAL")] {
        playback.act(edit(broken));
        assert_eq!(playback.inputs().last().unwrap().act, edit(broken));
        assert_eq!(edit_ticks(&playback), [tick, tick]);
    }
    let (events, digest) = play(&logged(DOG, &playback), 600);
    assert_eq!(digest, sound);
    assert!(events.iter().any(|event| event.kind == "EDIT_REFUSED"));
    let reopened = Playback::new(&logged(DOG, &playback)).unwrap().outline().diagnostics;
    assert_eq!(reopened[0].hint, "did you mean `ACTION_DOG_THROW_BALL`?");

    playback.seek(tick + 5, u64::MAX);
    playback.act(edit(&shaking()));
    assert_eq!((edit_ticks(&playback), playback.outline().diagnostics), (vec![tick, tick + 5], vec![]));
}

#[test]
fn before_an_edit_the_moment_has_the_text_that_ran() {
    let original = Scenario::example(DOG).unwrap();
    let mut playback = at(&original, 50);
    playback.act(edit(&shaking()));
    assert!(playback.moment(0).earlier.is_empty());
    playback.seek(49, u64::MAX);
    let earlier = playback.moment(0).earlier.remove(0);
    assert_eq!((&earlier.source, earlier.until), (&original.files[1], 50));
}

#[test]
fn acting_in_the_past_keeps_later_edits_and_editing_there_keeps_later_acts() {
    let mut playback = at(&Scenario::example(DOG).unwrap(), 80);
    playback.act(edit(&shaking()));
    playback.seek(40, u64::MAX);
    playback.act(Act::World(json!({ "game": false })));
    assert_eq!(edit_ticks(&playback), [80]);
    playback.seek(20, u64::MAX);
    playback.act(edit(&shaking()));
    assert_eq!(Vec::from_iter(playback.inputs().iter().map(|input| input.tick)), [20, 40]);
}

#[test]
fn any_history_of_edits_and_seeks_replays_natively_and_through_a_link() {
    let original = Scenario::example(DOG).unwrap();
    let texts =
        [shaking(), original.files[1].text.clone(), text(DOG, "return-ball", "renamed"), "<broken".into()];
    for seed in 0..8 {
        let (mut random, mut playback) = (Random::new(seed, 0), at(&original, 0));
        for _ in 0..12 {
            playback.seek(random.below(8) * 40, u64::MAX);
            playback.act(match random.below(4) {
                0 => Act::World(json!("throw")),
                _ => edit(random.pick(&texts).unwrap()),
            });
            assert_eq!(playback.digest(), play(&logged(DOG, &playback), playback.tick()).1);
        }
        playback.seek(400, u64::MAX);
        let link = Link::new(logged(DOG, &playback)).to_fragment().unwrap();
        assert_eq!(play(&Scenario::from_link(&link).unwrap(), 400).1, playback.digest());
    }
}

#[test]
fn a_link_holds_an_edit_as_a_difference() {
    let mut link = Link { tick: Some(70), ..Link::new(Scenario::example(DOG).unwrap()) };
    link.scenario.inputs.push(Input { tick: 60, act: edit(&shaking()) });
    let fragment = link.to_fragment().unwrap();
    assert!(fragment.len() < 250, "{fragment}");
    assert_eq!(Link::parse(&fragment).unwrap(), link);
}

#[test]
fn only_a_running_sfhrp_file_can_be_edited_hot() {
    for (id, name) in [("spy-vs-spy", "pddl-domain.pddl"), (DOG, "scenario.toml"), (DOG, "nowhere.xml")] {
        let mut scenario = Scenario::example(id).unwrap();
        let before = play(&scenario, 5).1;
        scenario.inputs.push(Input { tick: 2, act: Act::Edit(Source::new(name, shaking())) });
        let (events, digest) = play(&scenario, 5);
        assert!(digest == before && events.iter().any(|event| event.kind == "EDIT_REFUSED"), "{name}");
    }
}

#[test]
fn the_blank_world_learns_an_edits_names_and_keeps_its_switches() {
    let mut playback = at(&Scenario::example("blank").unwrap(), 3);
    playback.act(Act::World(json!({ "switch": ["HEARS_NOISE", true] })));
    playback.seek(10, u64::MAX);
    playback.act(edit(&text("blank", "SEES_INTRUDER", "SMELLS_SMOKE").replace("SOUND_ALARM", "RING")));
    let frame = |playback: &Playback| serde_json::to_value(playback.moment(0).frame).unwrap();
    assert_eq!(frame(&playback)["action"], json!(["LOOK_AROUND", 6]));
    playback.act(Act::World(json!({ "switch": ["SMELLS_SMOKE", true] })));
    playback.seek(11, u64::MAX);
    assert_eq!(frame(&playback)["action"][0], "RING");

    playback.seek(0, u64::MAX);
    let lane = Vec::from_iter(playback.timeline(0).lanes.remove(0).stretches.into_iter().map(|it| it.text));
    assert_eq!(lane, ["WALK_EAST", "LOOK_AROUND", "RING"]);
}
