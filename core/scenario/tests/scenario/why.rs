//! What `solve` says of the mistakes that leave a problem without a plan.

use planarium::{SolveOptions, Source, Status, solve};

const TASK: &str = "(define (domain shop) (:requirements :strips :typing) (:types room item)
  (:predicates (at ?r - room) (door ?a ?b - room) (sells ?r - room ?i) (has ?i) (coin))
  (:action go :parameters (?a ?b - room) :precondition (and (at ?a) (door ?a ?b))
    :effect (and (not (at ?a)) (at ?b)))
  (:action buy :parameters (?i - item ?r - room) :precondition (and (at ?r) (sells ?r ?i) (coin))
    :effect (and (not (coin)) (has ?i))))
  (define (problem errand) (:domain shop) (:objects home street store - room tea jam - item)
  (:init (at home) (coin) (door home street) (door street store) (sells store tea) (sells store jam))
  (:goal (has tea)))";

fn assert_says(right: &str, wrong: &str, expected: &[&str]) {
    let text = TASK.replace(right, wrong);
    let (domain, problem) = text.split_at(text.find("(define (problem").unwrap());
    let solution =
        solve(&Source::new("d", domain), &Source::new("p", problem), &SolveOptions::default(), || true);
    let said: String =
        solution.diagnostics.iter().map(|each| format!("{}: {}\n", each.message, each.hint)).collect();
    assert_eq!(solution.status, Status::Unsolvable, "{said}");
    assert!(expected.iter().all(|each| said.contains(each)), "{said}");
}

#[test]
fn a_one_way_door_is_traced_from_the_goal() {
    let story = "(has tea) can never hold: (buy tea store) could add it, but needs (at store); \
        (go street store) could add that, but needs (door street store); \
        no action adds (door street store), and it is not in the initial state, which has (door store street)";
    assert_says("(door street store)", "(door store street)", &[story]);
}

#[test]
fn a_missing_fact_or_effect_is_the_root_cause() {
    assert_says("(at home) (coin)", "(at home)", &["no action adds (coin)", "(buy tea store) needs (coin)"]);
    assert_says("(not (at ?a)) (at ?b)", "(not (at ?a))", &["no action adds (at store)"]);
}

#[test]
fn a_wrong_type_is_named() {
    assert_says("tea jam - item", "jam - item tea", &["`tea` is not of the type `item`, as ?i must be"]);
}

#[test]
fn only_the_goals_that_conflict_are_named() {
    let (two_places, one_coin) = ("(and (at street) (at store))", "(and (has tea) (at store) (has jam))");
    assert_says("(has tea)", two_places, &["together: (at street) (at store): leave out any one"]);
    let attempt =
        "2 of 3 goals, by giving up on (has jam): its steps are (go home street) (go street store) (buy tea";
    assert_says("(has tea)", one_coin, &["together: (has tea) (has jam): leave out any one", attempt]);
}
