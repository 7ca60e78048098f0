use planarium::Scenario;
use planarium::internal::{Act, Choices, Detail, Input, Link, Playback, Reply, Steer};
use serde_json::json;

use crate::support::*;

const CELLAR: &str = "(define (domain cellar) (:requirements :adl :numeric-fluents) (:types lamp)
  (:predicates (lit ?l - lamp) (down) (rope)) (:functions (oil) (total-cost))
  (:action light :parameters (?l - lamp)
    :precondition (and (not (lit ?l))
                       (>= (oil) 2))
    :effect (and (lit ?l) (decrease (oil) 2) (increase (total-cost) 1)))
  (:action spill :effect (assign (oil) 0))
  (:action jump :precondition (rope) :effect (and (down) (increase (total-cost) 1)))
  (:action descend :precondition (forall (?l - lamp) (lit ?l)) :effect (and (down) (increase (total-cost) 5))))";
const DARK: &str = "(define (problem dark) (:domain cellar) (:objects a b - lamp cat)
  (:init (= (oil) 4) (= (total-cost) 0)) (:goal (down)) (:metric minimize (total-cost)))";

pub fn ready<T>(mut ask: impl FnMut() -> Reply<T>) -> T {
    loop {
        match ask() {
            Reply::Working(_) => {}
            Reply::Ready(answer) => return answer,
            Reply::Unavailable => panic!("it is not offered"),
        }
    }
}

fn take(steps: &str) -> Act {
    Act::Steer(Steer::Take(steps.into()))
}

fn steered(mut scenario: Scenario, acts: Vec<(u32, Act)>) -> Scenario {
    scenario.inputs.extend(acts.into_iter().map(|(tick, act)| Input { tick, act }));
    scenario
}

/// At rest after these picks.
fn after(scenario: Scenario, steps: &str) -> Playback {
    at(&steered(scenario, vec![(0, take(steps))]), 50)
}

pub fn taken(scenario: &Scenario, ticks: u32) -> Vec<String> {
    let (events, _) = play(scenario, ticks);
    let chosen = events.iter().filter(|event| event.kind == "ACTION_SEL");
    chosen.map(|event| format!("{} {}", event.tick, event.text.as_deref().unwrap())).collect()
}

fn steps(choices: &Choices) -> Vec<&str> {
    choices.groups.iter().flat_map(|group| &group.picks).map(|pick| &*pick.step).collect()
}

#[test]
fn picks_queue_up_replay_from_a_link_and_the_planner_carries_on_from_them() {
    let acts = vec![
        (0, take("")),
        (9, take("(unstack C A)")),
        (11, take("(stack C B)")),
        (30, Act::Steer(Steer::HandBack)),
    ];
    let scenario = steered(Scenario::example("blocks").unwrap(), acts);
    let all = taken(&scenario, 70);
    assert_eq!(all[..4], ["0 (unstack C A)", "10 (unstack C A)", "14 (stack C B)", "31 (unstack C B)"]);
    assert_eq!(at(&scenario, 70).moment(0).inspection.sentence, "The plan is completed, in 6 steps.");
    let fragment = Link::new(scenario.clone()).to_fragment().unwrap();
    assert_eq!(play(&Scenario::from_link(&fragment).unwrap(), 70), play(&scenario, 70));
}

#[test]
fn taking_over_at_the_tick_of_a_pick_undoes_it() {
    let acts = vec![(0, take("(grab left books hall)")), (8, take("(roll hall study)"))];
    let mut playback = at(&steered(Scenario::example("robot").unwrap(), acts), 20);
    for (undone_at, left) in [(8, 1), (0, 0)] {
        let Detail::Guided { picked_at, .. } = playback.moment(0).inspection.detail else { panic!() };
        assert_eq!(picked_at, Some(undone_at));
        playback.seek(undone_at, u64::MAX);
        playback.act(take(""));
        playback.seek(20, u64::MAX);
        assert_eq!(ready(|| playback.choices("", &[], 1000)).steps, left);
    }
}

#[test]
fn a_pick_that_no_longer_applies_is_dropped_and_the_agent_says_why() {
    let away = Act::World(json!({ "set": [{ "word": "empty", "arguments": ["left"], "value": false }] }));
    let acts = vec![(0, take("(grab left books hall) (roll hall study)")), (2, away), (9, take("(fly)"))];
    let scenario = steered(Scenario::example("robot").unwrap(), acts);
    let notices = |tick| at(&scenario, tick).moment(0).inspection.notices;
    assert_eq!(
        notices(5),
        ["At tick 3 a pick was dropped: step 1, (grab left books hall), needs (empty left)."]
    );
    assert_eq!(notices(12), ["At tick 9 a pick was dropped: this problem has no such step."]);
    assert_eq!(taken(&scenario, 30).len(), 2);
}

#[test]
fn the_choices_are_just_the_applicable_steps_however_the_work_is_sliced() {
    let mut playback = after(Scenario::example("robot").unwrap(), "(grab left books hall)");
    let choices = ready(|| playback.choices("", &[], 1));
    let (arms, boxes, rooms) = (["left", "right"], ["books", "toys", "cups", "hats"], ["hall", "study"]);
    let mut all = Vec::new();
    for room in rooms {
        all.extend(rooms.map(|to| format!("(roll {room} {to})")));
        for (name, arm) in ["grab", "release"].into_iter().flat_map(|name| arms.map(|arm| (name, arm))) {
            all.extend(boxes.map(|thing| format!("({name} {arm} {thing} {room})")));
        }
    }
    all.retain(|step| playback.why_not(step).unwrap().step.is_some());
    let mut listed = steps(&choices);
    all.sort();
    listed.sort();
    assert_eq!((listed.len(), choices.is_complete), (6, true));
    assert_eq!(listed, all);
    assert_eq!(choices.last.unwrap().deletes, ["(empty left)", "(box-in books hall)"]);
    assert_eq!(steps(&ready(|| playback.choices("HATS gra", &[], 1))), ["(grab right hats hall)"]);
}

#[test]
fn many_choices_come_a_page_at_a_time_and_too_many_are_cut_short() {
    let domain = "(define (domain d) (:predicates (p ?x)) (:action a :parameters (?x ?y ?z) :effect (p ?x)))";
    let objects: String = (0..30).map(|each| format!(" o{each}")).collect();
    let task = format!("(define (problem p) (:domain d) (:objects{objects}) (:init (p o0)) (:goal (p o0)))");
    let mut playback = at(&problem(domain, &task, "work-per-tick = 1"), 0);
    let choices = ready(|| playback.choices("", &[1], 100_000));
    assert_eq!((choices.count, choices.is_complete, steps(&choices).len()), (20_000, false, 24));
    assert_eq!(steps(&choices)[0], "(a o0 o0 o24)");
}

#[test]
fn why_not_names_each_unmet_part_with_its_line() {
    let playback = after(problem(CELLAR, DARK, ""), "(light a) (spill)");
    let unmet = |step: &str| -> Vec<String> {
        let needs = playback.why_not(step).unwrap().needs.into_iter().filter(|need| !need.holds);
        needs.map(|need| format!("{} {}: {}", need.lines.first, need.text, need.note.unwrap())).collect()
    };
    assert_eq!(
        unmet("light a"),
        ["4 (not (lit a)): no action deletes facts of `lit`", "5 (>= (oil) 2): it compares 0 with 2"]
    );
    assert_eq!(unmet("Descend()"), ["9 (forall (?l - lamp) (lit ?l)): `(lit b)` is false"]);
    assert_eq!(unmet("(light cat)"), ["3 cat - lamp: `cat` is not of that type, as `?l` must be"]);
    let sentence = |step| playback.why_not(step).unwrap().sentence;
    assert_eq!(sentence("ligth a"), "The domain has no action `ligth`; did you mean `light`?");
    assert_eq!(sentence("(light"), "Name one action and its objects, as in `(light b)`.");
}

#[test]
fn following_the_hints_gives_a_shortest_plan_which_is_set_beside_the_planners() {
    let mut playback = after(edited("blocks", &[("scenario", "\"hmax\"", "\"goalcount\"")]), "");
    let mut estimates = Vec::new();
    while let Some(step) = ready(|| playback.hint(500)).step {
        estimates.push(ready(|| playback.estimate(500)).now);
        playback.act(take(&step));
        playback.seek(playback.tick() + 5, u64::MAX);
    }
    assert_eq!(estimates, ["2", "2", "2", "2", "1", "1"]);
    assert_eq!(ready(|| playback.estimate(500)).before.unwrap(), "1");
    assert_eq!(playback.moment(0).inspection.sentence, "You have reached the goal, in 6 steps.");
    assert_eq!(
        ready(|| playback.beside_planner(500)),
        "The planner, with astar, takes 6 steps. Yours is as good."
    );
}

#[test]
fn a_dead_end_is_called_one_and_costs_are_the_metrics() {
    let mut stuck = after(problem(CELLAR, DARK, ""), "(light a) (spill)");
    assert!(ready(|| stuck.hint(500)).sentence.starts_with("This is a dead end"));
    let mut hopeless = after(problem(CELLAR, &DARK.replace("(down)", "(rope)"), ""), "");
    assert_eq!(ready(|| hopeless.estimate(500)).now, "∞");

    let mut done = after(problem(CELLAR, DARK, ""), "(light a) (light b) (descend) (descend)");
    assert_eq!(ready(|| done.choices("", &[], 500)).cost.unwrap(), "12");
    assert_eq!(
        ready(|| done.beside_planner(500)),
        "The planner, with gbfs, takes 3 steps, at a cost of 7. Can you match it?"
    );
}

#[test]
fn a_hierarchy_offers_its_primitive_actions_and_no_advice() {
    let mut playback = after(Scenario::example("couriers").unwrap(), "");
    let pick = steps(&ready(|| playback.choices("", &[], 500)))[0].to_owned();
    assert_eq!(playback.hint(500), Reply::Unavailable);
    let acts = vec![(0, take(&pick)), (9, Act::Steer(Steer::HandBack))];
    let scenario = steered(Scenario::example("couriers").unwrap(), acts);
    assert!(taken(&scenario, 8).ends_with(&[format!("1 {pick}")]));
    assert!(play(&scenario, 200).0.iter().any(|event| event.kind == "PLAN_DONE"));
    assert!(at(&Scenario::example("taxi").unwrap(), 0).offer().is_none());
}

#[test]
fn a_picked_step_is_carried_out_by_its_binding() {
    let planned = taken(&Scenario::example("simple-game").unwrap(), 200);
    let steps: String = planned.iter().map(|step| step.split_once(' ').unwrap().1).collect();
    let scenario = steered(Scenario::example("simple-game").unwrap(), vec![(0, take(&steps))]);
    assert!(at(&scenario, 2).moment(0).inspection.binding.is_some());
    assert!(at(&scenario, 200).moment(0).inspection.sentence.starts_with("You have reached the goal"));
}
