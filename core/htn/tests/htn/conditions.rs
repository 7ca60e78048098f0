use crate::fixture::Fixture;
use planarium_base::{Limit, Outcome, Progress};
use planarium_htn::Limits;

/// Whether `condition` holds after an action with `effect`.
fn holds_after(effect: &str, condition: &str) -> bool {
    let fixture = Fixture::new(
        &format!(
            "(:types lamp moth) (:constants a b c - lamp)
             (:predicates (lit ?l - lamp) (wired ?l ?m - lamp))
             (:functions (watts ?l - lamp) (total))
             (:action act :parameters () :effect {effect})
             (:action test :parameters () :precondition {condition})"
        ),
        "(:htn :ordered-subtasks (and (act) (test)))
         (:init (lit a) (wired a b) (wired b c) (= (watts a) 40) (= (watts b) 60) (= (total) 0))",
    );
    fixture.outcome() != Outcome::Unsolvable
}

fn holds(condition: &str) -> bool {
    holds_after("(and)", condition)
}

#[test]
fn quantifiers_nest() {
    assert!(holds("(forall (?l - lamp) (or (lit ?l) (exists (?m - lamp) (wired ?m ?l))))"));
    assert!(!holds("(forall (?l - lamp) (exists (?m - lamp) (wired ?l ?m)))"));
    assert!(holds("(exists (?l ?m - lamp) (and (not (lit ?m)) (wired ?l ?m) (imply (lit ?l) (= ?m c))))"));
}

#[test]
fn quantifiers_over_an_empty_type_are_vacuous() {
    assert!(holds("(forall (?m - moth) (lit b))"));
    assert!(!holds("(exists (?m - moth) (lit a))"));
}

#[test]
fn a_comparison_with_an_undefined_side_is_false() {
    assert!(holds("(< (* 2 (watts a)) (+ (watts b) 21))"));
    assert!(!holds("(>= (watts c) 0)") && !holds("(> (/ 1 (total)) 0)"));
    assert!(holds("(not (>= (watts c) 0))"));
}

#[test]
fn effects_read_the_old_state() {
    let spread = "(forall (?l ?m - lamp) (when (and (lit ?l) (wired ?l ?m)) (lit ?m)))";
    assert!(holds_after(spread, "(and (lit b) (not (lit c)))"));
    let swap = "(and (assign (watts a) (watts b)) (assign (watts b) (watts a)))";
    assert!(holds_after(swap, "(and (= (watts a) 60) (= (watts b) 40))"));
}

#[test]
fn an_add_outlasts_a_delete() {
    assert!(holds_after("(and (lit a) (not (lit a)))", "(lit a)"));
}

#[test]
fn increases_add_up() {
    let sum = "(forall (?l - lamp) (when (> (watts ?l) 0) (increase (total) (watts ?l))))";
    assert!(holds_after(sum, "(= (total) 100)"));
}

#[test]
fn an_action_with_an_undefined_effect_does_not_apply() {
    assert!(!holds_after("(increase (watts c) 1)", "(lit a)"));
    assert!(holds_after("(assign (watts c) 1)", "(= (watts c) 1)"));
}

fn huge(action: &str) -> Fixture {
    let objects: String = (0..100).map(|number| format!("o{number} ")).collect();
    Fixture::new(
        &format!("(:predicates (knot ?a ?b ?c ?d ?e)) (:action act :parameters () {action})"),
        &format!("(:objects {objects}) (:htn :ordered-subtasks (and (act))) (:init)"),
    )
}

#[test]
fn a_huge_quantifier_pauses_on_time() {
    let fixture =
        huge(":precondition (exists (?a ?b ?c ?d ?e) (not (or (= ?a ?a) (knot ?a ?b ?c ?d ?e) (= ?b ?b))))");
    let mut search = fixture.search(Limits::default());
    assert_eq!(search.step(50, &mut ()), Progress::Working);
    assert_eq!(search.statistics().units, 50);
}

#[test]
fn a_huge_effect_gives_up_at_the_memory_limit() {
    let fixture = huge(":effect (forall (?a ?b ?c ?d ?e) (knot ?a ?b ?c ?d ?e))");
    let mut search = fixture.search(Limits { bytes: 100_000, ..Limits::default() });
    assert_eq!(fixture.finish(&mut search, &mut ()), Outcome::GaveUp(Limit::Memory));
    assert_eq!(search.looping_task(), None);
}
