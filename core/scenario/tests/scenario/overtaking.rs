//! Searches that the world overtakes. At ten units a tick, each of these takes some tens of ticks.

use planarium::{Event, Scenario};

use crate::acting::yard;
use crate::acting_ladder::{texts, ticks};
use crate::support::*;

pub const SLOW: &str = "work-per-tick = 10";
const WALK: &str = "(:action walk :parameters (?p - place))";
const ROAM: &str = "(:task top) (:method roam :task (top) :ordered-subtasks (and (walk tower) (walk gate)))";
const WATCH: &str = "(:goal watch :perform (top))";
const PLACES: [&str; 7] = ["gate", "tower", "well", "guardhouse", "armoury", "treasury", "stable"];

/// Blows out one torch after another.
fn gusts(every: usize) -> String {
    let gust =
        |(index, place)| format!("{{ at = {}, do = {{ blow-out = '{place}' }} }},", every * (index + 1));
    PLACES.into_iter().enumerate().map(gust).collect()
}

fn run(domain: &str, goals: &str, mind: &str, script: &str) -> Vec<Event> {
    play(&yard(&format!("{WALK} {domain}"), goals, mind, script), 300).0
}

/// The guard needs torches and can light them, so his searches rely on them.
pub fn windy() -> Scenario {
    let light = "(:action light :parameters (?p - place) :precondition (lit gate) :effect (lit ?p))";
    yard(&format!("{WALK} {ROAM} {light}"), WATCH, SLOW, &gusts(3))
}

#[test]
fn a_search_ends_in_the_tick_in_which_its_goal_lapses() {
    let events = run(ROAM, "(:goal watch :when (lit gate) :perform (top))", SLOW, &gusts(5));
    assert_eq!(ticks(&events, "SEARCH_DROPPED"), [5]);
    assert_eq!(texts(&events, "SEARCH_DROPPED"), ["the goal applies no longer"]);
    assert_eq!(ticks(&events, "ACTION_SEL"), [0; 0]);
}

#[test]
fn a_search_ends_when_the_world_achieves_its_goal() {
    let mut scenario = yard("", "", "work-per-tick = 100", "{ at = 100, do = { pebble = 'well' } }");
    let text = "(define (domain g) (:requirements :typing) (:types place) (:constants well - place)
        (:predicates (noise ?p - place) (been ?p ?q - place) (at ?p - place))
        (:action walk :parameters (?p ?q - place) :precondition (at ?q) :effect (and (at ?p) (been ?p ?q)))
        (:action shout :precondition (forall (?p ?q - place) (been ?p ?q)) :effect (noise well)))
        (define (goals g) (:domain g) (:goal din :achieve (noise well)))";
    scenario.replace("guard.hddl", &text.replace(":typing", ":adl")).unwrap();
    let events = play(&scenario, 300).0;
    let dropped = events.iter().find(|event| event.kind == "SEARCH_DROPPED");
    assert_eq!(dropped.map(|it| (it.tick, it.text.as_deref())), Some((100, Some("the goal holds already"))));
}

#[test]
fn a_higher_goal_breaks_in_when_it_comes_up_but_not_when_it_is_only_worth_another_try() {
    let goals = format!("(:goal heed :priority 1 :when (noise well) :perform (walk well)) {WATCH}");
    let events = run(ROAM, &goals, SLOW, "{ at = 5, do = { pebble = 'well' } }");
    assert_eq!(texts(&events, "SEARCH_DROPPED")[0], "the goal heed has come up, and ranks higher");
    assert_eq!(texts(&events, "ACTION_SEL")[0], "(walk well)");

    let hopeless = format!("{ROAM} (:action look :precondition (noise gate))");
    let events =
        run(&hopeless, &format!("(:goal wish :priority 1 :perform (look)) {WATCH}"), SLOW, &gusts(7));
    assert_eq!(ticks(&events, "SEARCH_DROPPED"), [0; 0]);
    assert_eq!(texts(&events, "ACTION_SEL")[0], "(walk tower)");
}

#[test]
fn a_change_that_no_action_relies_on_drops_nothing() {
    let [calm, windy] = ["", &gusts(3)].map(|script| run(ROAM, WATCH, SLOW, script));
    assert_eq!(ticks(&windy, "PLAN_FOUND"), ticks(&calm, "PLAN_FOUND"));
}

#[test]
fn each_loss_doubles_the_patience_so_a_busy_world_cannot_starve_a_search() {
    let events = play(&windy(), 100).0;
    assert_eq!(ticks(&events, "SEARCH_DROPPED"), [3, 6, 12, 24]);
    assert_eq!(texts(&events, "SEARCH_DROPPED")[0], "(lit gate) is no longer true");
    assert!(!ticks(&events, "ACTION_SEL").is_empty());
    let inspection = at(&windy(), 4).moment(0).inspection;
    assert!(inspection.sentence.ends_with("has thought for 2 ticks. The world overtook the search before."));
    assert_eq!(
        inspection.notices,
        ["At tick 3 the search for watch was dropped: (lit gate) is no longer true."]
    );
}

#[test]
fn the_second_plan_that_arrives_spoiled_is_followed_as_far_as_it_works() {
    let domain = "(:action look :parameters (?p - place) :precondition (lit ?p)) (:task top)
        (:method visit :parameters (?p - place) :task (top) :precondition (lit ?p)
          :ordered-subtasks (and (walk tower) (look ?p)))";
    let events = run(domain, WATCH, SLOW, &gusts(10));
    let kinds = events.iter().filter(|event| event.id.is_some()).map(|event| &*event.kind);
    assert_eq!(
        kinds.take(4).collect::<Vec<_>>(),
        ["SEARCH_DROPPED", "PLAN_FOUND", "ACTION_SEL", "PLAN_BROKEN"]
    );
    assert!(texts(&events, "SEARCH_DROPPED")[0].starts_with("its plan came too late, as (look gate) needs"));
    assert!(ticks(&events, "PLAN_BROKEN")[0] > ticks(&events, "ACTION_SEL")[0] + 10);
}

#[test]
fn a_slow_review_neither_holds_up_a_working_plan_nor_repeats_its_steps() {
    let domain = "(:action walk :parameters (?p - place) :effect (at ?p)) (:task top)
        (:method out :task (top) :precondition (at gate) :ordered-subtasks (and (walk tower) (walk well)))
        (:method on :task (top) :precondition (at tower) :ordered-subtasks (walk well))";
    let steps = |mind: &str| {
        let events = play(&yard(domain, WATCH, mind, ""), 300).0;
        let steps = events.iter().filter(|event| event.kind == "ACTION_SEL");
        (
            steps.map(|event| (event.tick, event.text.clone())).collect::<Vec<_>>(),
            ticks(&events, "PLAN_FOUND").len(),
        )
    };
    let ((plain, _), (reviewed, plans)) = (steps(SLOW), steps(&format!("{SLOW}\nthink-every = 1")));
    assert_eq!((plain.len(), &reviewed), (2, &plain));
    assert!(plans > 2);
}

#[test]
fn seeking_through_dropped_searches_is_replaying() {
    let mut playback = at(&windy(), 100);
    assert!(playback.seek(13, u64::MAX) && playback.seek(100, u64::MAX));
    assert_eq!(playback.digest(), play(&windy(), 100).1);
}
