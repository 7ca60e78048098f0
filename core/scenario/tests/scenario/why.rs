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

fn assert_says(right: &str, wrong: &str, expected: &[&str]) -> String {
    assert_says_of(&TASK.replace(right, wrong), expected)
}

fn assert_says_of(text: &str, expected: &[&str]) -> String {
    let (domain, problem) = text.split_at(text.find("(define (problem").unwrap());
    let solution =
        solve(&Source::new("d", domain), &Source::new("p", problem), &SolveOptions::default(), || true);
    let said: String =
        solution.diagnostics.iter().map(|each| format!("{}: {}\n", each.message, each.hint)).collect();
    assert_eq!(solution.status, Status::Unsolvable, "{said}");
    assert!(expected.iter().all(|each| said.contains(each)), "{said}");
    assert!(
        solution.diagnostics.iter().flat_map(|each| each.hint.lines()).all(|line| line.len() <= 80),
        "{said}"
    );
    said
}

#[test]
fn a_one_way_door_is_traced_from_the_goal() {
    let story = "(has tea) can never hold: (buy tea store) could add it, but needs (at store);\n\
        (go street store) could add that, but needs (door street store);\n\
        no action adds (door street store), and it is not in the initial state,\nwhich has (door store street)";
    assert_says("(door street store)", "(door store street)", &[story]);
}

#[test]
fn a_missing_fact_or_effect_is_the_root_cause() {
    let said = assert_says("(at home) (coin)", "(at home)", &["no action adds (coin)"]);
    assert_eq!(said.matches("`buy` can never be taken").count(), 1, "{said}");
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

/// The first objects make steps that were never meant, which must not get the blame.
const TOLLS: &str = "(define (domain tolls) (:requirements :adl :numeric-fluents)
  (:predicates (at ?p) (road ?a ?b) (shut ?p) (key ?p) (bank ?p) (stamp) (office ?p))
  (:functions (toll ?a ?b) (cash))
  (:action go :parameters (?a ?b)
    :precondition (and (at ?a) (road ?a ?b) (not (shut ?b)) (>= (cash) (toll ?a ?b)))
    :effect (and (not (at ?a)) (at ?b) (decrease (cash) (toll ?a ?b)) (when (office ?b) (stamp))))
  (:action unlock :parameters (?p) :precondition (key ?p) :effect (not (shut ?p)))
  (:action draw :parameters (?p) :precondition (and (at ?p) (bank ?p)) :effect (increase (cash) 1)))
  (define (problem trip) (:domain tolls) (:objects moon home town)
  (:init (at home) (road home town) (key moon) (bank moon) (office town) (= (toll home town) 2) (= (cash) 2.5))
  (:goal (at town)))";

#[test]
fn a_chain_goes_through_a_negation() {
    let shut = TOLLS.replace("(key moon)", "(key moon) (shut town)");
    let story = "(go home town) could add it, but needs (not (shut town));\n\
        (unlock town) could delete (shut town), but needs (key town);\nno action adds (key town)";
    assert_says_of(&shut, &[story]);
    let story = "but needs (not (shut town));\n(shut town) is in the initial state, and no action deletes it";
    assert_says_of(&shut.replace(":effect (not (shut ?p))", ":effect (bank ?p)"), &[story]);
}

#[test]
fn a_number_without_a_value_gets_the_blame() {
    let story = "(go home town) could add it, but needs a value for (toll home town);\n\
        (toll home town) has no value in the initial state";
    let text = TOLLS.replace("(= (toll home town)", "(= (toll town home)");
    assert_says_of(&text, &[story]);
    assert_says_of(&text.replace("(>= (cash) (toll ?a ?b))", ""), &[story]);
}

#[test]
fn a_chain_goes_through_a_comparison() {
    let poor = TOLLS.replace("2.5", "1.5");
    let story =
        "but needs (>= (cash) (toll home town));\n(draw moon) could bring that nearer, but needs (at moon)";
    assert_says_of(&poor, &[story]);
    let story = "at the start that compares 1.5 with 2, and no action moves them the right way";
    assert_says_of(&poor.replace("(increase (cash) 1)", "(decrease (cash) 1)"), &[story]);
}

#[test]
fn a_chain_goes_through_a_conditional_effect() {
    let text =
        TOLLS.replace("(office town)", "(office home)").replace("(:goal (at town))", "(:goal (stamp))");
    assert_says_of(&text, &["(go home town) could add it, but needs (office town)"]);
}
