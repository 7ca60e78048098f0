//! What lies beyond STRIPS, in a mind and in a task.

use planarium::{Scenario, Solution, SolveOptions, Source, Status, solve};

use crate::support::*;

const ESCAPE: &str = "(not (needs key))
                       (not (needs passport))
                       (not (needs money))
                       (not (needs plans))
                       (not (needs film))";

#[test]
fn a_mind_plays_the_same_with_quantifiers_and_derived_predicates() {
    let rule = "(:derived (ready) (forall (?t - thing) (not (needs ?t)))) (:action move";
    let rewritten = spies(&[
        ("white", ":negative-preconditions", ":adl :derived-predicates"),
        ("white", "(left-a-trap))", "(left-a-trap) (ready))"),
        ("white", "(:action move", rule),
        ("white", ESCAPE, "(ready)"),
        ("white", ":effect (escaped)", ":effect (when (ready) (escaped))"),
        ("white-goals", ":achieve (escaped)", ":achieve (exists (?r - room) (and (at ?r) (escaped)))"),
    ]);
    let outcome = |scenario: &Scenario| {
        let (events, _) = play(scenario, 150);
        (of_kind(&events, "white", "PLAN_FOUND")[0].text.clone(), of_kind(&events, "white", "NO_PLAN").len())
    };
    assert_eq!(outcome(&rewritten), outcome(&spies(&[])));
}

#[test]
fn a_mind_cannot_derive_what_the_world_supplies() {
    let edits = [
        ("white", ":negative-preconditions", ":adl :derived-predicates"),
        ("white", "(:action move", "(:derived (exit ?r) (safe ?r)) (:action move"),
    ];
    assert!(only_diagnostic(&spies(&edits)).starts_with("(exit ?r): the world says when `exit`"));
}

#[test]
fn a_mind_cannot_yet_count() {
    let edits = [
        ("white", ":negative-preconditions", ":adl :fluents"),
        ("white", "(:action move", "(:functions (tries)) (:action move"),
        ("white", ESCAPE, "(< (tries) 3)"),
        ("white", ":effect (escaped)", ":effect (and (escaped) (increase (tries) 1))"),
    ];
    let error = only_diagnostic(&spies(&edits));
    assert!(error.starts_with("(increase (tries) 1): in a world, numeric effects"), "{error}");
}

fn solved(text: &str, choose: impl FnOnce(&mut SolveOptions)) -> Solution {
    let (source, mut options) = (Source::new("task", text), SolveOptions::default());
    choose(&mut options);
    solve(&source, &source, &options, || true)
}

const TAXI: &str = "(define (domain taxi) (:requirements :fluents) (:functions (load) (fare))
  (:action board :precondition (< (load) 3) :effect (and (increase (load) 1) (increase (fare) (load)))))
  (define (problem full) (:domain taxi) (:init (= (load) 0) (= (fare) 0))
    (:goal (= (load) 3)) (:metric minimize (+ (fare) (total-time))))";

#[test]
fn a_cost_that_depends_on_the_state_is_reported_but_not_promised_optimal() {
    assert_eq!(solved(TAXI, |_| ()).cost, Some(6.0));
    let refused = solved(TAXI, |options| options.optimal = true);
    assert_eq!(refused.status, Status::Error);
    assert!(refused.diagnostics[0].message.starts_with("costs that depend on the state are not supported"));
}

#[test]
fn the_htn_planner_refuses_derived_predicates() {
    let refused = solved(
        "(define (domain bell) (:requirements :hierarchy :derived-predicates) (:predicates (up) (ready))
           (:derived (ready) (up)) (:action ring :parameters () :precondition (ready)))
         (define (problem once) (:domain bell) (:htn :ordered-subtasks (ring)) (:init (up)))",
        |_| (),
    );
    assert_eq!(refused.diagnostics[0].message, "derived predicates are not supported by the HTN planner");
}
