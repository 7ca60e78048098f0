//! Sources that would think for ever. Each costs its agent its turns, and the run goes on.

use planarium::{Event, Run, Scenario};

use crate::acting::yard;
use crate::acting_ladder::{texts, ticks};
use crate::support::*;

const WATCH: &str = "(:goal watch :perform (top))";
const TOO_COSTLY: &str = "its conditions and effects take too much work or memory for one tick";

/// Such as "?v0 ?v1", or with another pattern "(lit ?v0) (lit ?v1)".
fn each(count: usize, pattern: &str) -> String {
    (0..count).map(|index| pattern.replace('#', &format!("?v{index}")) + " ").collect()
}

/// Facts guard every variable, so it is accepted, but 7¹² choices have to fail.
fn explosion() -> String {
    format!("(exists ({} - place) (and {} (noise ?v11)))", each(12, "#"), each(12, "(lit #)"))
}

fn classical(declarations: &str, goals: &str, mind: &str) -> Scenario {
    let mut scenario = yard("", "", mind, "");
    let text = format!(
        "(define (domain g) (:requirements :adl :derived-predicates) (:types place)
           (:constants gate well - place) {declarations}) (define (goals g) (:domain g) {goals})"
    );
    scenario.replace("guard.hddl", &text).unwrap();
    scenario
}

/// The events of some ticks, in each of which the agent must have spent all of its budget and no more.
fn always_thinking(scenario: &Scenario, budget: u64) -> Vec<Event> {
    let spending = at(scenario, 19).moment(0).spending.unwrap();
    assert_eq!((spending.units, spending.idle_percent), (20 * budget, 100));
    play(scenario, 19).0
}

#[test]
fn endless_recursion_takes_only_its_budget() {
    let domain = "(:action look) (:task top) (:method again :task (top) :ordered-subtasks (and (top) (top)))";
    assert_eq!(always_thinking(&yard(domain, WATCH, "work-per-tick = 5000", ""), 5000), []);
}

#[test]
fn a_huge_quantifier_in_a_method_takes_only_its_budget() {
    let domain = format!(
        "(:action look) (:task top) (:method m :task (top) :precondition {} :ordered-subtasks (look))",
        explosion()
    );
    assert_eq!(always_thinking(&yard(&domain, WATCH, "work-per-tick = 5000", ""), 5000), []);
}

#[test]
fn a_domain_that_grounds_for_ever_takes_only_its_budget() {
    let all = each(12, "#");
    let domain = format!(
        "(:predicates (seen {all} - place) (done))
        (:action look :parameters ({all} - place) :effect (and (done) (seen {all})))"
    );
    let scenario = classical(&domain, "(:goal all :achieve (done))", "work-per-tick = 5000");
    assert_eq!(always_thinking(&scenario, 5000), []);
    assert!(at(&scenario, 5).moment(0).inspection.sentence.contains("grounding"));
}

#[test]
fn empty_plans_are_paid_for_and_not_sought_again_until_something_changes() {
    let domain = "(:action look) (:task top) (:method nothing :task (top) :ordered-subtasks ())";
    let goals: String = (0..200).map(|index| format!("(:goal g{index} :perform (top))")).collect();
    let found = ticks(&play(&yard(domain, &goals, "work-per-tick = 2000", ""), 100).0, "PLAN_FOUND");
    assert_eq!(found.len(), 200);
    assert!(found.chunk_by(u32::eq).all(|in_a_tick| in_a_tick.len() < 40));
}

#[test]
fn a_goal_whose_condition_explodes_is_given_up_and_the_next_has_the_next_tick() {
    let goals = format!(
        "(:goal wild :priority 1 :when {} :perform (look)) (:goal tame :perform (look))",
        explosion()
    );
    let events = play(&yard("(:action look) (:task top)", &goals, "", ""), 30).0;
    assert_eq!((ticks(&events, "GAVE_UP"), texts(&events, "GAVE_UP")), (vec![0], vec![TOO_COSTLY]));
    assert_eq!(ticks(&events, "ACTION_SEL")[0], 1);
}

#[test]
fn so_is_one_whose_derived_predicate_explodes() {
    let (all, rest) = (each(9, "#"), each(9, "#").replacen("?v0", "", 1));
    let domain = format!(
        "(:predicates (chain {all} - place) (done)) (:action look :effect (done))
        (:derived (chain {all} - place) (exists (?p - place) (chain {rest} ?p)))"
    );
    let goals = format!("(:goal wild :when (chain {}) :achieve (done))", "gate ".repeat(9));
    assert_eq!(texts(&play(&classical(&domain, &goals, ""), 3).0, "GAVE_UP"), [TOO_COSTLY]);
}

#[test]
fn a_plan_whose_check_explodes_is_dropped_once() {
    let domain = format!(
        "(:action shout) (:action look :precondition (or (lit well) {})) (:task top)
        (:method m :task (top) :ordered-subtasks (and (shout) (look)))",
        explosion()
    );
    let events = play(&yard(&domain, WATCH, "", "{ at = 2, do = { blow-out = 'well' } }"), 40).0;
    assert_eq!(texts(&events, "PLAN_BROKEN"), [TOO_COSTLY]);
    assert_eq!(texts(&events, "ACTION_SEL"), ["(shout)"]);
}

#[test]
fn memory_cannot_grow_without_end() {
    let all = each(6, "#");
    let mut scenario = yard(
        &format!(
            "(:action shout :parameters (?v0 - place)
          :effect (forall ({} - place) (marked {all})))
        (:task top) (:method m :task (top) :ordered-subtasks (and (shout gate) (shout well) (shout tower)))",
            all.replacen("?v0", "", 1)
        ),
        WATCH,
        "work-per-tick = 10000000",
        "",
    );
    scenario.files[1].text =
        scenario.files[1].text.replace("(:predicates", &format!("(:predicates (marked {all} - place)"));
    assert_eq!(texts(&play(&scenario, 20).0, "PLAN_BROKEN"), [TOO_COSTLY]);
}

#[test]
fn an_illegal_action_fails_once_a_tick() {
    let domain =
        "(:action light :parameters (?p - place)) (:action walk :parameters (?p - place)) (:task top)
        (:method m :task (top) :ordered-subtasks (light well))";
    for (old, new) in [("", ""), ("(light well)", "(walk nowhere)")] {
        let mut scenario = yard(&domain.replacen(old, new, 1), WATCH, "", "");
        scenario.files[1].text = scenario.files[1].text.replace("(:constants", "(:constants nowhere");
        assert_eq!(ticks(&play(&scenario, 5).0, "PLAN_BROKEN"), [1, 2, 3, 4, 5]);
        assert!(!at(&scenario, 5).moment(0).inspection.sentence.is_empty());
    }
}

#[test]
fn dividing_by_zero_only_leaves_no_plan() {
    let domain = "(:functions (zero)) (:action look :effect (assign (zero) (/ 1 (zero)))) (:task top)
        (:method m :task (top) :ordered-subtasks (look))";
    assert_eq!(ticks(&play(&yard(domain, WATCH, "", ""), 5).0, "NO_PLAN"), [0]);
}

/// Each plan calls the next from two rules, and the last has only this.
fn diamonds(depth: usize, last: &str) -> Scenario {
    let rule = |id: String, exec: &str| format!("<rule id='{id}'><prio>0</prio><cond/>{exec}</rule>");
    let plan = |level: usize| {
        let call = format!("<exec type='plan'>p{}</exec>", level + 1);
        format!(
            "<plan id='p{level}'>{}{}</plan>",
            rule(format!("a{level}"), &call),
            rule(format!("b{level}"), &call)
        )
    };
    let plans: String = (0..depth).map(plan).collect();
    let text = format!(
        "<agent><sfhrplan id='s'><cond/><hrplan entry='p0'>{plans}
        <plan id='p{depth}'>{}</plan></hrplan></sfhrplan></agent>",
        rule("last".into(), last)
    );
    let mut scenario = edited("blank", &[]);
    scenario.replace("agent.xml", &text).unwrap();
    scenario
}

#[test]
fn reactive_plans_that_call_each_other_are_refused_and_a_trillion_routes_are_not_walked() {
    let errors = Run::new(&diamonds(2, "<exec type='plan'>p0</exec>")).err().unwrap();
    assert!(errors.iter().any(|error| error.is_error() && error.message.contains("call")), "{errors:?}");
    let units = at(&diamonds(40, "<exec type='fail'/>"), 0).moment(0).spending.unwrap().units;
    assert!((80..2000).contains(&units), "{units}");
}
