//! What one step does to a state.

use crate::support::Fixture;
use planarium_validate::{Change, Interpreter, State};
use std::sync::Arc;

fn fixture(effect: &str) -> Fixture {
    Fixture::new(
        &format!(
            "(:constants a b) (:predicates (lit ?x)) (:functions (load ?x) (unset))
             (:action act :parameters () :effect {effect})"
        ),
        "(:init (lit a) (= (load a) 6) (= (load b) 2)) (:goal (and))",
    )
}

fn apply(fixture: &Fixture, state: &mut State) -> Option<Vec<Change>> {
    let interpreter = Interpreter { domain: &fixture.domain, objects: &fixture.problem.objects };
    interpreter.apply(&fixture.steps("(act)")[0], state).ok()
}

/// Such as `+a` for a fact added, and `b=3` for a load set.
fn changes(effect: &str) -> Vec<String> {
    let fixture = fixture(effect);
    let mut state = State::initial(&fixture.problem);
    let changes = apply(&fixture, &mut state).unwrap();
    let name = |index: usize| &fixture.problem.objects[index].name;
    let describe = |change: &Change| match change {
        Change::Added(fact) if state.holds(fact) => format!("+{}", name(fact.arguments[0].index())),
        Change::Deleted(fact) if !state.holds(fact) => format!("-{}", name(fact.arguments[0].index())),
        Change::Set(fluent, value) if state.number(fluent) == Some(*value) => {
            format!("{}={value}", name(fluent.arguments[0].index()))
        }
        _ => panic!("the state does not show {change:?}"),
    };
    changes.iter().map(describe).collect()
}

#[test]
fn only_real_differences_are_reported() {
    assert!(changes("(and (lit a) (not (lit b)) (assign (load a) 6))").is_empty());
    assert_eq!(changes("(and (lit b) (lit b) (not (lit a)))"), ["+b", "-a"]);
}

#[test]
fn an_add_wins_over_a_delete_in_either_order() {
    assert_eq!(changes("(and (lit a) (not (lit a)) (not (lit b)) (lit b))"), ["+b"]);
}

#[test]
fn every_effect_sees_the_state_before_the_action() {
    let toggle = "(forall (?x) (and (when (lit ?x) (not (lit ?x))) (when (not (lit ?x)) (lit ?x))))";
    assert_eq!(changes(toggle), ["-a", "+b"]);
    assert_eq!(changes("(and (assign (load a) (load b)) (assign (load b) (load a)))"), ["a=2", "b=6"]);
}

#[test]
fn each_update_does_its_arithmetic() {
    for (update, expected) in
        [("increase", "a=9"), ("decrease", "a=3"), ("scale-up", "a=18"), ("scale-down", "a=2")]
    {
        assert_eq!(changes(&format!("({update} (load a) 3)")), [expected]);
    }
}

#[test]
fn updates_of_one_number_add_up_to_one_change() {
    assert_eq!(changes("(forall (?x) (increase (load a) (load ?x)))"), ["a=14"]);
    assert!(changes("(and (increase (load a) 1) (decrease (load a) 1))").is_empty());
}

#[test]
fn an_undefined_effect_counts_only_if_its_condition_holds() {
    assert_eq!(changes("(and (lit b) (when (lit b) (increase (unset) 1)))"), ["+b"]);
}

#[test]
fn a_step_that_fails_leaves_the_state_as_it_was() {
    let fixture = fixture("(and (lit b) (assign (load a) 0) (forall (?x) (increase (unset) 1)))");
    let mut state = State::initial(&fixture.problem);
    assert_eq!(apply(&fixture, &mut state), None);
    assert_eq!(state, State::initial(&fixture.problem));
}

#[test]
fn a_state_over_another_behaves_as_a_copy() {
    for effect in ["(not (lit a))", "(lit b)", "(increase (load a) (load b))"] {
        let fixture = fixture(effect);
        let initial = Arc::new(State::initial(&fixture.problem));
        let (mut copy, mut layered) = (State::clone(&initial), State::over(initial.clone()));
        assert_eq!(layered, copy);
        assert_eq!(apply(&fixture, &mut layered), apply(&fixture, &mut copy));
        assert_eq!(layered, copy);
        assert_ne!(layered, *initial);
    }
}
