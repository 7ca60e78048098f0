//! Each rung of the HTN ladder shows its lesson, and its switch takes the lesson away.

use planarium::{Event, Scenario};

use crate::support::*;

/// The first 800 ticks as bundled, and with the switch flipped. Neither may have a warning.
fn both(id: &str, label: &str) -> [Vec<Event>; 2] {
    let mut scenario = Scenario::example(id).unwrap();
    [(); 2].map(|()| {
        assert_eq!(planarium::check(scenario.files()), [], "{id}");
        let events = play(&scenario, 800).0;
        scenario.flip(label).unwrap();
        events
    })
}

pub fn texts<'a>(events: &'a [Event], kind: &str) -> Vec<&'a str> {
    events.iter().filter(|event| event.kind == kind).filter_map(|event| event.text.as_deref()).collect()
}

pub fn ticks(events: &[Event], kind: &str) -> Vec<u32> {
    events.iter().filter(|event| event.kind == kind).map(|event| event.tick).collect()
}

#[test]
fn a_task_comes_down_to_actions_that_the_planner_has_tried() {
    let [on, off] = both("guard-tasks", "Fetch the flame");
    assert_eq!(texts(&on, "PLAN_FOUND"), ["(walk gate) (take flame) (walk well) (light well)"; 3]);
    assert_eq!(ticks(&on, "TORCH_LIT").len(), 3);
    assert_eq!((ticks(&off, "NO_PLAN"), ticks(&off, "ACTION_SEL")), (vec![0], vec![]));
}

#[test]
fn backtracking_finds_the_first_method_that_lets_a_later_step_work() {
    let [on, off] = both("guard-backtracking", "Foresee the lock");
    let ways = texts(&on, "PLAN_FOUND").into_iter().map(|plan| plan.split(" (take spear)").next().unwrap());
    let (fetch, enter) = ("(walk stable) (take key) (walk armoury) (unlock)", "(walk armoury)");
    assert_eq!(Vec::from_iter(ways.take(4)), [fetch, enter, enter, "(walk armoury) (unlock)"]);
    assert!(ticks(&on, "ACTION_FAILED").is_empty());
    assert!(ticks(&off, "UNLOCKED").is_empty() && ticks(&off, "ACTION_FAILED").len() > 10);
}

#[test]
fn recursion_walks_as_far_as_it_takes() {
    let [on, off] = both("guard-recursion", "Recursion");
    let there = "(walk guardhouse) (walk tower) (walk armoury) (walk treasury) (look)";
    assert_eq!(texts(&on, "PLAN_FOUND")[0], format!("{there} (walk well) (walk stable) (walk gate) (look)"));
    assert_eq!(texts(&off, "PLAN_FOUND")[0], "(walk guardhouse) (look) (walk tower) (look)");
    let sentence = at(&edited("guard-recursion", &[]), 30).moment(0).inspection.sentence;
    assert!(sentence.ends_with("given (at guardhouse) and (next guardhouse tower)."), "{sentence}");
}

#[test]
fn a_while_ends_the_plan_at_the_tick_that_it_breaks() {
    let [on, off] = both("guard-while", "While");
    assert_eq!(ticks(&on, "PLAN_BROKEN"), ticks(&on, "FLAME_OUT"));
    assert_eq!(texts(&on, "PLAN_BROKEN"), ["carry goes on only while (has flame), which no longer holds"; 2]);
    assert!(ticks(&off, "PLAN_BROKEN")[0] > ticks(&off, "FLAME_OUT")[0] + 20);
    assert!(ticks(&off, "TORCH_LIT")[0] > ticks(&on, "TORCH_LIT")[0] + 40);
}

#[test]
fn a_planning_effect_is_forgotten_where_a_lasting_one_is_remembered() {
    let late_steps = |events: &[Event]| ticks(events, "ACTION_SEL").iter().filter(|&&it| it > 500).count();
    let [on, off] = both("guard-effects", "Planning-only");
    assert!(late_steps(&on) > 7);
    assert_eq!(late_steps(&off), 0);
}

#[test]
fn an_expected_effect_lets_him_plan_for_the_cat_and_ends_the_plan_if_there_is_none() {
    let [on, off] = both("guard-effects", "Expected");
    assert_eq!((ticks(&on, "CAT_SHOOED").len(), ticks(&off, "CAT_SHOOED").len()), (1, 0));
    assert_eq!(
        texts(&on, "PLAN_BROKEN"),
        ["(run tower) was expected to make (sees-cat) true, but in the world it is false"]
    );
}

#[test]
fn after_a_pause_he_plans_for_what_he_finds() {
    let [on, off] = both("guard-pause", "Partial plan");
    assert!(texts(&on, "PLAN_FOUND")[0].ends_with(") (pause) (deal-with-it)"));
    assert_eq!(texts(&on, "PLAN_RESUMED"), ["(shout)", "(look)", "(shout)", "(look)"]);
    assert!(ticks(&off, "PLAN_RESUMED").is_empty() && !texts(&off, "ACTION_SEL").contains(&"(shout)"));
}

#[test]
fn chance_takes_him_everywhere_and_priority_to_two_places() {
    let places = |events: Vec<Event>| {
        let mut walks = texts(&events, "ACTION_SEL");
        walks.retain(|step| step.starts_with("(walk"));
        std::collections::BTreeSet::from_iter(walks).len()
    };
    let [on, off] = both("guard-selectors", "Random").map(places);
    assert!(on >= 6 && off == 2, "{on} and {off}");
}

#[test]
fn a_need_wins_once_it_scores_highest() {
    let [on, off] = both("guard-selectors", "Needs count");
    assert!(texts(&on, "METHOD_CHOSEN").contains(&"for (pass-time), dine scores 0.55, ahead of idle at 0.5"));
    for step in ["(eat)", "(doze)"] {
        assert!(texts(&on, "ACTION_SEL").contains(&step) && !texts(&off, "ACTION_SEL").contains(&step));
    }
}

#[test]
fn only_a_higher_priority_interrupts_the_patrol() {
    let [on, off] = both("guard-interrupt", "Replan on change");
    let chase =
        |events: &[Event]| events.iter().find(|it| it.action.as_deref() == Some("chase")).map(|it| it.tick);
    assert_eq!(chase(&on), Some(ticks(&on, "THIEF_SEEN")[0]));
    assert_eq!(
        texts(&on, "PLAN_INTERRUPTED")[0],
        "patrol is interrupted: give-chase ranks higher, since (sees-thief) became true. \
         The new record is 1, against 3."
    );
    let passed = on.iter().position(|event| event.kind == "PLAN_PASSED_OVER").unwrap();
    assert!(on[passed].text.as_ref().unwrap().contains("patrol ranks below investigate"));
    assert_eq!(on[passed + 1].text.as_deref(), Some("(shout)"));
    assert!(chase(&off).is_none_or(|tick| tick > ticks(&off, "THIEF_SEEN")[0]));
    assert!(ticks(&off, "PLAN_INTERRUPTED").is_empty());
}
