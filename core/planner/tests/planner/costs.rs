use crate::support::{Model, solved};
use planarium_planner::{Algorithm, Heuristic};

const METRIC: &str = "(:metric minimize (total-cost))";

fn roads(init: &str, metric: &str) -> Model {
    Model::new(
        "(:predicates (at ?x)) (:functions (total-cost) (toll ?x ?y))
         (:action go :parameters (?x ?y) :precondition (at ?x)
           :effect (and (not (at ?x)) (at ?y) (increase (total-cost) (toll ?x ?y))))",
        &format!("(:objects a b c) (:init (at a) {init}) (:goal (at c)) {metric}"),
    )
}

#[test]
fn decimal_fractions_add_exactly() {
    let model =
        roads("(= (total-cost) 0) (= (toll a b) 0.1) (= (toll b c) 0.2) (= (toll a c) 0.3000001)", METRIC);
    assert_eq!(model.cheapest(), (vec!["go a b".into(), "go b c".into()], 0.3));
}

#[test]
fn without_a_metric_a_plan_costs_its_length() {
    let model = roads("(= (total-cost) 0) (= (toll a b) 1) (= (toll b c) 1) (= (toll a c) 9)", "");
    assert_eq!(model.cheapest(), (vec!["go a c".into()], 1.0));
}

#[test]
fn an_action_whose_cost_has_no_value_cannot_be_taken() {
    let model = roads("(= (total-cost) 0) (= (toll a b) 4) (= (toll b c) 4)", METRIC);
    assert_eq!(solved(model.solve(Algorithm::BreadthFirst, Heuristic::Blind)).cost, 8.0);
}

#[test]
fn the_cost_starts_from_the_initial_total() {
    assert_eq!(roads("(= (total-cost) 5) (= (toll a c) 2)", METRIC).cheapest().1, 7.0);
}

#[test]
fn a_free_cycle_does_not_trap_the_search() {
    let model = roads("(= (total-cost) 0) (= (toll a b) 0) (= (toll b a) 0) (= (toll b c) 1)", METRIC);
    assert_eq!(model.cheapest(), (vec!["go a b".into(), "go b c".into()], 1.0));
}

#[test]
fn an_estimate_too_large_to_count_is_not_a_dead_end() {
    let links: String = (1..80).map(|to| format!("(link o{} o{to})", to - 1)).collect();
    let model = Model::new(
        "(:predicates (left ?x) (right ?x) (link ?x ?y))
         (:action climb :parameters (?x ?y) :precondition (and (left ?x) (right ?x) (link ?x ?y))
           :effect (and (left ?y) (right ?y)))",
        &format!(
            "(:objects {}) (:init (left o0) (right o0) {links}) (:goal (left o79))",
            crate::support::objects(80)
        ),
    );
    assert_eq!(solved(model.solve(Algorithm::AStar, Heuristic::Add)).cost, 79.0);
}

#[test]
fn costs_that_must_be_rounded_bar_optimality_and_are_reported_in_full() {
    let model = roads(
        "(= (total-cost) 0) (= (toll b a) 1000000000000) (= (toll a b) 0.01) (= (toll b c) 0.01) (= (toll a c) 0.04)",
        METRIC,
    );
    assert_eq!(model.task().bar_to_optimality().unwrap().0, "costs that span more than 13 digits");
    for algorithm in Algorithm::ALL {
        let plan = solved(model.solve(algorithm, Heuristic::Max));
        assert_eq!(plan.cost, if plan.steps.len() == 1 { 0.04 } else { 0.02 }, "{algorithm:?}");
    }
}
