//! What minds pay, and what the timeline and the inspector show of it.

use planarium::Scenario;
use planarium::internal::Act;
use serde_json::{Value, json, to_value};

use crate::acting_ladder::ticks;
use crate::overtaking::windy;
use crate::support::*;

fn dog(budget: u32) -> Scenario {
    edited("dog-hierarchy", &[("scenario", "[[minds]]", &format!("[[minds]]\nwork-per-tick = {budget}"))])
}

fn lane(scenario: &Scenario, tick: u32) -> Value {
    to_value(&at(scenario, tick).timeline(0).lanes[0]).unwrap()
}

fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|each| each[key].clone()).collect()
}

#[test]
fn a_reactive_command_waits_until_its_decision_is_paid_for() {
    let first_action = |budget| lane(&dog(budget), 200)["stretches"][0]["tick"].as_u64().unwrap();
    let cost = at(&dog(10_000), 0).moment(0).spending.unwrap().units;
    assert_eq!([10_000, cost as u32, cost as u32 - 1, 1].map(first_action), [0, 0, 1, cost - 1]);
    assert_eq!(
        lane(&dog(1), 200)["spells"][0],
        json!({"tick": 0, "until": cost - 1, "text": "deciding", "isWasted": false})
    );
    assert_eq!(at(&dog(1), 99).moment(0).spending.unwrap().units, 100);
}

#[test]
fn the_inspector_counts_units_idle_ticks_and_dropped_searches() {
    let acts_at = ticks(&play(&windy(), 100).0, "ACTION_SEL")[0];
    let waiting = at(&windy(), acts_at - 1).moment(0).spending.unwrap();
    assert_eq!((waiting.units, waiting.idle_percent, waiting.dropped), (u64::from(10 * acts_at), 100, 4));
    let acting = at(&windy(), acts_at + acts_at / 4 - 1).moment(0).spending.unwrap();
    assert!((79..=82).contains(&acting.idle_percent), "{acting:?}");
}

#[test]
fn a_lane_has_each_search_with_why_it_began_and_how_it_ended() {
    let mut scenario = windy();
    scenario.files[0].text.insert_str(0, "ticks = 80\n");
    let (lane, found_at) = (lane(&scenario, 80), ticks(&play(&scenario, 80).0, "PLAN_FOUND")[0]);
    assert_eq!(column(&lane["spells"], "until"), json!([3, 6, 12, 24, found_at]));
    assert_eq!(column(&lane["spells"], "isWasted"), json!([true, true, true, true, false]));
    assert_eq!(
        column(&lane["searches"], "kind"),
        json!(["dropped", "dropped", "dropped", "dropped", "replanned"])
    );
    assert_eq!(lane["goals"], json!([{"tick": 0, "text": "watch", "kind": 0}]));
    let second = &lane["searches"][1];
    assert_eq!(
        second["why"],
        "At tick 3 it began to search for watch, because its last search was dropped: (lit gate) is no longer true."
    );
    assert_eq!(
        second["outcome"],
        "After 3 ticks and 30 units it dropped the search: (lit tower) is no longer true."
    );
}

#[test]
fn a_new_future_reopens_the_search_that_was_running() {
    let mut playback = at(&windy(), 100);
    playback.seek(15, u64::MAX);
    playback.act(Act::CancelSearch(0));
    playback.seek(100, u64::MAX);
    let lane = to_value(&playback.timeline(0).lanes[0]).unwrap();
    assert_eq!(column(&lane["spells"], "until"), json!([3, 6, 12, 16]));
}

#[test]
fn a_long_lane_keeps_the_notable_marks_among_many() {
    let mut scenario = windy();
    scenario.files[0].text = format!("ticks = 4000\n{}\nthink-every = 1", scenario.files[0].text);
    let kinds = column(&lane(&scenario, 4000)["searches"], "kind");
    let kinds = kinds.as_array().unwrap();
    assert!((40..=91).contains(&kinds.len()) && kinds[0] == "dropped", "{kinds:?}");
}
