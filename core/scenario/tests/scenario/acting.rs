//! How a planning agent acts, in the cases that the ladder's examples do not show.

use planarium::{Event, Scenario};
use serde_json::{json, to_value};

use crate::acting_ladder::{texts, ticks};
use crate::support::*;

const ON_CHANGE: &str = "replan = 'on-change'";
const PEBBLE: &str = "{ at = 10, do = { pebble = 'well' } }";
const GUST: &str = "{ at = 10, do = { blow-out = 'well' } }";
const WATCH: &str = "(:goal watch :perform (top))";
const HEED: &str = "(:action walk :parameters (?p - place)) (:action look) (:task top)
    (:method heed :task (top) :precondition (noise well) :ordered-subtasks (look))
    (:method roam :task (top) :ordered-subtasks (and (walk tower) (walk gate)))";

pub fn yard(domain: &str, goals: &str, mind: &str, script: &str) -> Scenario {
    let mut scenario = edited("guard-tasks", &[]);
    let manifest = format!(
        "format = 1\nworld = 'guard'\n[settings]\nscript = [{script}]\n[[minds]]\nsources = ['guard.hddl']\n{mind}"
    );
    let source = format!(
        "(define (domain g) (:requirements :hierarchy :adl :acting :method-preconditions :numeric-fluents)
           (:types place) (:constants gate tower well - place)
           (:predicates (at ?p - place) (lit ?p - place) (noise ?p - place) {})
           {domain})
         (define (goals g) (:domain g) {goals})",
        if domain.contains("(noted)") { "(noted)" } else { "" }
    );
    scenario.replace("scenario.toml", &manifest).unwrap();
    scenario.replace("guard.hddl", &source).unwrap();
    scenario
}

fn run(scenario: &Scenario) -> Vec<Event> {
    play(scenario, 200).0
}

#[test]
fn only_a_change_in_what_the_domain_reads_starts_a_search() {
    let searched_at = |script| at(&yard(HEED, WATCH, ON_CHANGE, script), 20).moment(0).inspection.decided_at;
    assert_eq!([GUST, PEBBLE].map(searched_at), [0, 10]);
}

#[test]
fn with_think_every_it_looks_for_news_only_so_often() {
    let events = run(&yard(HEED, WATCH, &format!("{ON_CHANGE}\nthink-every = 15"), PEBBLE));
    assert_eq!(ticks(&events, "PLAN_INTERRUPTED"), [15]);
}

#[test]
fn a_slow_search_interrupts_when_it_is_done() {
    let scenario = yard(HEED, WATCH, &format!("{ON_CHANGE}\nwork-per-tick = 3"), PEBBLE);
    let tick = ticks(&run(&scenario), "PLAN_INTERRUPTED")[0];
    assert!(tick > 11);
    assert!(at(&scenario, tick - 1).moment(0).inspection.sentence.contains("searching for a better plan"));
}

#[test]
fn a_steps_own_effect_is_no_news() {
    let interruptions = |effect: &str| {
        let domain = format!(
            "(:action walk :parameters (?p - place) {effect}) (:action look) (:task top)
             (:method gaze :task (top) :precondition (at tower) :ordered-subtasks (look))
             (:method roam :task (top) :ordered-subtasks (and (walk tower) (walk gate)))"
        );
        ticks(&run(&yard(&domain, WATCH, ON_CHANGE, "")), "PLAN_INTERRUPTED").len()
    };
    let moved = "(and (at ?p) (forall (?q - place) (not (at ?q))))";
    let kinds = [":effect", ":expected-effect", ":planning-effect"];
    assert_eq!(kinds.map(|kind| interruptions(&format!("{kind} {moved}"))), [0, 0, 1]);
}

#[test]
fn a_higher_goal_interrupts_an_action() {
    let goals =
        "(:goal roam :perform (walk tower)) (:goal heed :priority 1 :when (noise well) :perform (look))";
    let events = run(&yard(HEED, goals, ON_CHANGE, PEBBLE));
    assert_eq!(ticks(&events, "ACTION_SEL")[..2], [0, 10]);
    assert_eq!(
        texts(&events, "PLAN_INTERRUPTED"),
        ["the goal roam is interrupted: the goal heed ranks higher, since (noise well) became true."]
    );
}

#[test]
fn news_does_not_throw_the_dice_again() {
    let domain = "(:action walk :parameters (?p - place)) (:action look) (:task top :select random) (:task go :parameters (?p - place))
        (:method any :parameters (?p - place) :task (top) :precondition (not (at ?p)) :ordered-subtasks (go ?p))
        (:method wary :parameters (?p - place) :task (go ?p) :precondition (noise well)
          :ordered-subtasks (and (look) (walk ?p)))
        (:method calm :parameters (?p - place) :task (go ?p) :ordered-subtasks (walk ?p))";
    let first_plans = (0..6).map(|seed| {
        let mut scenario = yard(domain, WATCH, ON_CHANGE, PEBBLE);
        let manifest = format!("seed = {seed}\n{}", scenario.files()[0].text);
        scenario.replace("scenario.toml", &manifest).unwrap();
        let events = play(&scenario, 10).0;
        let [before, after] = texts(&events, "PLAN_FOUND")[..] else { panic!("{events:?}") };
        assert_eq!(after, format!("(look) {before}"));
        before.to_owned()
    });
    assert!(std::collections::BTreeSet::from_iter(first_plans).len() > 2);
}

#[test]
fn a_broken_while_stops_the_action_even_if_no_plan_follows() {
    let domain = "(:action walk :parameters (?p - place) :while (lit well)) (:task top)
        (:method roam :task (top) :ordered-subtasks (walk tower))";
    let scenario = yard(domain, WATCH, "", GUST);
    let inspection = at(&scenario, 10).moment(0).inspection;
    assert_eq!(
        inspection.notices,
        ["At tick 10 the plan for watch broke: walk goes on only while (lit well), which no longer holds."]
    );
    assert_eq!(inspection.sentence, "Guard is idle: for watch, no plan exists.");
    let facts = to_value(at(&scenario, 200).moment(0).inspection.facts).unwrap();
    assert_eq!([&facts[0]["name"], &facts[0]["entries"][0]["text"]], ["at", "gate"]);
}

const PAUSED: &str = "(:action walk :parameters (?p - place)) (:task top)
    (:action look :precondition (not (noise well)))
    (:method round :task (top) :while (lit well)
      :ordered-subtasks (and (walk tower) (pause) (look) (walk gate) (top)))";

#[test]
fn the_inspector_shows_what_lies_beyond_a_pause() {
    let detail = to_value(at(&yard(PAUSED, WATCH, "", ""), 1).moment(0).inspection.detail).unwrap();
    let rows = detail["tasks"].as_array().unwrap().iter().map(|row| json!([row["text"], row["kind"]]));
    assert_eq!(
        Vec::from_iter(rows)[1..4],
        [json!(["(walk tower)", "planned"]), json!(["(pause)", "pause"]), json!(["(look)", "unplanned"])]
    );
    assert_eq!(detail["tasks"][0]["clauses"], json!(["while (lit well)"]));
}

#[test]
fn a_while_reaches_past_a_pause_and_a_rest_without_a_plan_ends_the_plan() {
    let events = run(&yard(PAUSED, WATCH, "", "{ at = 60, do = { blow-out = 'well' } }"));
    assert!(ticks(&events, "PLAN_RESUMED")[0] < 60);
    assert_eq!(ticks(&events, "PLAN_BROKEN"), [60]);
    let events = run(&yard(PAUSED, WATCH, "", PEBBLE));
    assert_eq!(texts(&events, "PLAN_BROKEN")[0], "after its pause, no plan exists");
}

#[test]
fn a_loop_through_a_pause_goes_on_in_bounded_space_and_seeks_as_it_plays() {
    let scenario = yard(PAUSED, WATCH, "work-per-tick = 50", "");
    let (events, digest) = play(&scenario, 1000);
    assert!(ticks(&events, "PLAN_FOUND").len() == 1 && ticks(&events, "PLAN_RESUMED").len() > 6);
    let mut playback = at(&scenario, 1000);
    assert!(playback.seek(333, u64::MAX) && playback.seek(1000, u64::MAX));
    assert_eq!(playback.digest(), digest);
    let detail = to_value(playback.moment(0).inspection.detail).unwrap();
    assert!(detail["tasks"].as_array().unwrap().len() < 12);
}

#[test]
fn recursion_that_only_deepens_through_pauses_is_dropped() {
    let domain = "(:action walk :parameters (?p - place)) (:action look) (:task top)
        (:method deeper :task (top) :ordered-subtasks (and (walk gate) (pause) (top) (look)))";
    let events = play(&yard(domain, WATCH, "", ""), 600).0;
    assert_eq!(texts(&events, "PLAN_BROKEN"), ["it has paused 500 tasks deep, and seems endless"]);
}

#[test]
fn later_steps_rely_on_a_planning_effect_until_the_plan_ends() {
    let domain = "(:action shout :precondition (not (noted)) :planning-effect (noted))
        (:action look :precondition (noted)) (:task top)
        (:method both :task (top) :ordered-subtasks (and (shout) (look)))";
    let scenario = yard(domain, WATCH, "", "");
    let events = run(&scenario);
    assert_eq!(texts(&events, "ACTION_SEL")[..4], ["(shout)", "(look)", "(shout)", "(look)"]);
    assert!(ticks(&events, "PLAN_BROKEN").is_empty());
    assert_eq!(
        to_value(at(&scenario, 10).moment(0).inspection.detail).unwrap()["assumed"],
        json!(["(noted)"])
    );
}

#[test]
fn a_lasting_effect_that_the_world_denies_is_only_noted() {
    let outcome = |kind: &str| {
        let domain = format!(
            "(:action shout {kind} (noise well)) (:action look) (:task top)
             (:method both :task (top) :ordered-subtasks (and (shout) (look)))"
        );
        let events = play(&yard(&domain, WATCH, "", ""), 10).0;
        ["MISMATCH", "PLAN_BROKEN"].map(|kind| ticks(&events, kind).len())
    };
    assert_eq!([":effect", ":planning-effect", ":expected-effect"].map(outcome), [[1, 0], [0, 0], [0, 1]]);
}

#[test]
fn misuse_in_a_mind_is_located() {
    let with = |action: &str, mind| {
        let domain = format!("{action} (:task top) (:method one :task (top) :ordered-subtasks (look))");
        only_diagnostic(&yard(&domain, WATCH, mind, ""))
    };
    assert!(
        with("(:action look :expected-effect (noted))", "").starts_with("(noted): the world does not know")
    );
    assert!(
        with("(:action look :while (noted) :effect (noted))", "").starts_with("(noted): nothing can change")
    );
    assert!(
        with("(:action look :precondition (and (lit well) (not (lit well))))", "").contains("never be taken")
    );
    assert!(with("(:action look)", "replan = 'on-chance'").contains("did you mean `on-change`?"));
}

#[test]
fn a_search_for_strips_refuses_adl_when_the_mind_is_read() {
    let with = |effect: &str, mind| {
        let domain = format!("(:action walk :parameters (?p - place) :effect {effect})");
        yard(&domain, "(:goal climb :achieve (at tower))", mind, "")
    };
    for mind in ["search = 'backward'", "search = 'graphplan'", "heuristic = 'setlevel'"] {
        let found = only_diagnostic(&with("(when (lit ?p) (at ?p))", mind));
        assert!(found.contains("does not support conditional effects"), "{found}");
        assert_eq!(texts(&run(&with("(at ?p)", mind)), "PLAN_FOUND"), ["(walk tower)"]);
    }
}

#[test]
fn a_method_without_subtasks_interrupts_only_if_it_ranks_higher() {
    let walk = "(:action walk :parameters (?p - place)) (:task top)";
    let stand = "(:method stand :task (top) :precondition (noise well))";
    let roam = "(:method roam :task (top) :precondition (not (noise well))
        :ordered-subtasks (and (walk tower) (walk gate)))";
    let higher = yard(&format!("{walk} {stand} {roam}"), WATCH, ON_CHANGE, PEBBLE);
    assert_eq!(ticks(&run(&higher), "PLAN_INTERRUPTED"), [10]);
    assert!(at(&higher, 11).moment(0).inspection.sentence.ends_with("the plan has no steps."));
    let events = run(&yard(&format!("{walk} {roam} {stand}"), WATCH, ON_CHANGE, PEBBLE));
    assert!(ticks(&events, "PLAN_INTERRUPTED").is_empty());
    assert_eq!(ticks(&events, "PLAN_PASSED_OVER")[0], 10);
}

#[test]
fn an_agent_that_gives_up_in_a_loop_names_it() {
    let domain = "(:action look) (:task top) (:task again)
        (:method deeper :task (top) :ordered-subtasks (and (again) (look)))
        (:method back :task (again) :ordered-subtasks (top))";
    let scenario = yard(domain, WATCH, "work-per-tick = 10000000", "");
    let clause = "gave up inside top, which keeps calling itself: top -> again -> top";
    assert!(texts(&play(&scenario, 20).0, "GAVE_UP")[0].ends_with(clause));
    assert!(at(&scenario, 20).moment(0).inspection.sentence.contains(clause));
}
