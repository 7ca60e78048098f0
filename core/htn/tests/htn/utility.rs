use crate::fixture::Fixture;
use planarium_base::Outcome;
use planarium_htn::{Decomposition, Resolution};

const WARNICK: &str = "(and (enough-time ?v) (> (money) (price ?v)) (or (not (traffic ?v)) (preference ?v)))";

fn evening(score: &str, init: &str) -> Fixture {
    Fixture::new(
        &format!(
            "(:types venue)
             (:predicates (open ?v - venue) (enough-time ?v - venue) (full ?v - venue))
             (:functions (money) (homely) (price ?v - venue) (traffic ?v - venue) (preference ?v - venue))
             (:task stay-occupied :parameters () :select utility)
             (:method stay-home :parameters () :task (stay-occupied) :score (homely)
                 :ordered-subtasks (and (rest)))
             (:method go-out :parameters (?v - venue) :task (stay-occupied) :precondition (open ?v)
                 :score {score} :ordered-subtasks (and (visit ?v)))
             (:action rest :parameters ())
             (:action visit :parameters (?v - venue) :precondition (not (full ?v)))"
        ),
        &format!(
            "(:objects bar bowling - venue) (:htn :ordered-subtasks (and (stay-occupied))) (:init {init})"
        ),
    )
}

fn town(money: u32, extra: &str) -> Fixture {
    let init = format!(
        "(open bar) (enough-time bar) (= (price bar) 15) (= (traffic bar) 0.8) (= (preference bar) 0.3)
         (open bowling) (enough-time bowling) (= (price bowling) 20)
         (= (traffic bowling) 0.2) (= (preference bowling) 0.3)
         (= (money) {money}) (= (homely) 0.25) {extra}"
    );
    evening(WARNICK, &init)
}

fn decision(fixture: &Fixture) -> Decomposition {
    match fixture.plan().nodes.swap_remove(0).resolution {
        Resolution::Method(decomposition) => decomposition,
        Resolution::Step(_) => panic!("the top task is compound"),
    }
}

fn ranking(fixture: &Fixture) -> Vec<String> {
    let name = |option: &planarium_htn::Scored| &fixture.domain.methods[option.method.index()].name;
    let options = decision(fixture).options;
    options
        .iter()
        .map(|each| format!("{}: {}", fixture.call(name(each), &each.bindings), each.score))
        .collect()
}

#[test]
fn scores_are_warnicks_possibilities() {
    assert_eq!(ranking(&town(50, "")), ["go-out bowling: 0.8", "go-out bar: 0.3", "stay-home: 0.25"]);
    assert_eq!(town(50, "").steps(), ["visit bowling"]);
    assert_eq!(ranking(&town(15, "")), ["stay-home: 0.25", "go-out bar: 0", "go-out bowling: 0"]);
}

#[test]
fn every_sub_formula_has_its_value_in_pre_order() {
    assert_eq!(decision(&town(50, "")).options[1].terms, [0.3, 1.0, 1.0, 0.3, 1.0 - 0.8, 0.8, 0.3]);
}

#[test]
fn backtracking_goes_down_the_ranking() {
    let fixture = town(50, "(full bowling)");
    assert_eq!((fixture.steps(), decision(&fixture).chosen), (vec!["visit bar".to_owned()], Some(1)));
    assert_eq!(town(50, "(full bowling) (full bar)").steps(), ["rest"]);
}

#[test]
fn ties_go_to_the_first_method_and_then_the_first_fact() {
    let fixture = evening("(* -1 0)", "(open bowling) (open bar) (= (homely) 0)");
    assert_eq!(ranking(&fixture), ["stay-home: 0", "go-out bowling: 0", "go-out bar: 0"]);
}

#[test]
fn an_undefined_score_does_not_apply() {
    let fixture =
        evening("(/ 6 (price ?v))", "(open bar) (open bowling) (= (price bar) 0) (= (price bowling) 4)");
    assert_eq!(ranking(&fixture), ["go-out bowling: 1.5"]);
    assert_eq!(evening("(price ?v)", "(open bar)").outcome(), Outcome::Unsolvable);
}

#[test]
fn a_quantified_test_counts_as_a_number() {
    let score = "(+ 2 (* 3 (exists (?w - venue) (and (full ?w) (not (= ?w ?v))))))";
    let fixture = evening(score, "(open bar) (open bowling) (full bar)");
    assert_eq!(ranking(&fixture), ["go-out bowling: 5", "go-out bar: 2"]);
}
