use crate::support::Fixture;
use planarium_validate::{Flaw, validate};

fn verdict(fixture: &Fixture, plan: &str) -> String {
    match validate(&fixture.domain, &fixture.problem, &fixture.steps(plan)) {
        Ok(cost) => format!("costs {cost}"),
        Err(Flaw::Step(index, obstacle)) => format!("step {index}: {}", fixture.describe(&obstacle)),
        Err(Flaw::Goal(part)) => format!("misses {}", fixture.quote(part.span)),
        Err(Flaw::UndefinedMetric(_)) => "undefined metric".into(),
    }
}

fn ferry(metric: &str) -> Fixture {
    Fixture::new(
        "(:types boat raft bank buoy - object punt - boat)
         (:predicates (at ?v - (either boat raft) ?b - bank))
         (:functions (fuel) (width ?to - bank) (tips))
         (:action cross :parameters (?v - (either boat raft) ?from ?to - bank)
           :precondition (and (at ?v ?from) (and (not (= ?from ?to)) (>= (fuel) 2)))
           :effect (and (not (at ?v ?from)) (at ?v ?to) (decrease (fuel) (/ 6 (width ?to)))))",
        &format!(
            "(:objects p - punt r - raft b - buoy east west isle reef - bank)
             (:init (at p east) (at r east) (= (fuel) 5) (= (width east) 2) (= (width west) 4) (= (width reef) 0))
             (:goal (and (at p west) (at r west))) {metric}"
        ),
    )
}

const BOTH_CROSS: &str = "(cross p east west) (cross r east west)";

#[test]
fn without_a_metric_a_plan_costs_its_length() {
    assert_eq!(verdict(&ferry(""), BOTH_CROSS), "costs 2");
}

#[test]
fn a_metric_is_read_in_the_final_state() {
    assert_eq!(verdict(&ferry("(:metric minimize (- 10 (* 2 (fuel))))"), BOTH_CROSS), "costs 6");
    assert_eq!(verdict(&ferry("(:metric maximize (- (fuel)))"), BOTH_CROSS), "costs -2");
    assert_eq!(verdict(&ferry("(:metric maximize (tips))"), BOTH_CROSS), "undefined metric");
}

#[test]
fn the_first_false_part_of_the_goal_is_named() {
    assert_eq!(verdict(&ferry(""), ""), "misses (at p west)");
    assert_eq!(verdict(&ferry(""), "(cross p east west)"), "misses (at r west)");
}

#[test]
fn the_first_step_that_fails_is_named_with_its_first_false_conjunct() {
    for (plan, expected) in [
        ("(cross p east west) (cross p east east) (cross b b b)", "step 1: false (at ?v ?from)"),
        ("(cross p east east)", "step 0: false (not (= ?from ?to))"),
        ("(cross p east west) (cross p west east) (cross r east west)", "step 2: false (>= (fuel) 2)"),
    ] {
        assert_eq!(verdict(&ferry(""), plan), expected);
    }
}

#[test]
fn an_argument_must_be_of_the_type_of_its_parameter() {
    assert_eq!(verdict(&ferry(""), "(cross b east west)"), "step 0: wrong type at 0");
    assert_eq!(verdict(&ferry(""), "(cross p east r)"), "step 0: wrong type at 2");
}

#[test]
fn an_effect_may_neither_read_a_missing_number_nor_divide_by_zero() {
    for plan in ["(cross p east isle)", "(cross p east reef)"] {
        assert_eq!(verdict(&ferry(""), plan), "step 0: undefined (decrease (fuel) (/ 6 (width ?to)))");
    }
}

#[test]
fn conditions_mean_what_they_mean_in_logic() {
    let holds = |goal: &str| {
        let fixture = Fixture::new(
            "(:types lamp ghost) (:predicates (lit ?x) (wired ?x ?y)) (:functions (watts ?x))",
            &format!(
                "(:objects a b - lamp mains)
                 (:init (lit a) (wired a b) (wired b a) (= (watts a) 40)) (:goal {goal})"
            ),
        );
        verdict(&fixture, "") == "costs 0"
    };
    for (true_one, false_one) in [
        ("(and)", "(or)"),
        ("(or (lit b) (lit a))", "(or (lit b) (lit mains))"),
        ("(imply (lit b) (lit mains))", "(imply (lit a) (lit b))"),
        ("(not (and (lit a) (lit b)))", "(not (or (lit a) (lit b)))"),
        ("(exists (?x - lamp) (not (lit ?x)))", "(forall (?x - lamp) (lit ?x))"),
        ("(forall (?x - ghost) (lit ?x))", "(exists (?x - ghost) (not (lit ?x)))"),
        ("(exists (?x ?y) (and (wired ?x ?y) (lit ?y)))", "(exists (?x ?y) (and (wired ?x ?y) (= ?x ?y)))"),
        (
            "(forall (?x - lamp) (exists (?y) (wired ?x ?y)))",
            "(exists (?y) (forall (?x - lamp) (wired ?x ?y)))",
        ),
        ("(<= (watts a) 40)", "(< (watts a) 40)"),
        ("(>= (watts a) 40)", "(> (watts a) 40)"),
        ("(= (watts a) (+ 30 6 4))", "(= (watts b) (watts b))"),
        ("(not (> (watts b) 0))", "(<= (watts b) 0)"),
    ] {
        assert!(holds(true_one), "{true_one}");
        assert!(!holds(false_one), "{false_one}");
    }
}
