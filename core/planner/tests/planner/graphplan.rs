//! The planning graph, level by level.

use crate::support::{Model, narrate_with, objects, solved};
use planarium_base::Outcome;
use planarium_planner::{Algorithm, Heuristic, Strategy};

fn narrate(model: &Model) -> Vec<String> {
    narrate_with(model, Strategy::new(Algorithm::Graphplan, Heuristic::Blind))
}

/// To have fired and to be loaded.
fn cannon() -> Model {
    Model::new(
        "(:predicates (loaded) (fired))
         (:action fire :parameters () :precondition (loaded) :effect (and (not (loaded)) (fired)))
         (:action load :parameters () :precondition (not (loaded)) :effect (loaded))",
        "(:init (loaded)) (:goal (and (loaded) (fired)))",
    )
}

#[test]
fn graphplan_extracts_once_the_goals_are_not_mutex() {
    let expected = [
        "Level { level: 0, actions: 0, literals: 2, mutexes: 0 }",
        "GoalsApart(0)",
        "Level { level: 1, actions: 1, literals: 4, mutexes: 4 }",
        "GoalsApart(1)",
        "Level { level: 2, actions: 2, literals: 4, mutexes: 3 }",
        "seek at 2 (loaded) (fired)",
        "no-op for (loaded)",
        "load for (loaded)",
        "no-op for (fired)",
        "seek at 1 -(loaded) (fired)",
        "fire for -(loaded)",
        "seek at 0 (loaded)",
        "Extracted(2)",
    ];
    assert_eq!(narrate(&cannon()), expected);
}

#[test]
fn only_set_level_sees_that_two_goals_are_mutex() {
    let at_start = |heuristic| cannon().trace(Strategy::new(Algorithm::AStar, heuristic)).1[0].1.h.unwrap();
    assert_eq!(
        [Heuristic::LevelSum, Heuristic::MaxLevel, Heuristic::SetLevel].map(at_start),
        [1.0, 1.0, 2.0]
    );
}

#[test]
fn graphplan_proves_that_three_guests_do_not_fit_on_two_chairs() {
    let model = Model::new(
        "(:types guest chair) (:predicates (seated ?g - guest) (taken ?c - chair))
         (:action sit :parameters (?g - guest ?c - chair) :precondition (not (taken ?c))
           :effect (and (seated ?g) (taken ?c)))",
        "(:objects a b c - guest x y - chair) (:init) (:goal (and (seated a) (seated b) (seated c)))",
    );
    assert_eq!(model.solve(Algorithm::Graphplan, Heuristic::Blind), Outcome::Unsolvable);
    let lines = narrate(&model);
    assert!(lines.iter().any(|line| line.starts_with("FailedBefore")));
    assert!(lines.last().unwrap().starts_with("NoNewFailure"));
}

#[test]
fn graphplan_goes_on_after_the_graph_has_levelled_off() {
    let all: String = (0..4).map(|index| format!("(hit o{index})")).collect();
    let model = Model::new(
        "(:predicates (loaded) (hit ?x))
         (:action fire :parameters (?x) :precondition (loaded) :effect (and (not (loaded)) (hit ?x)))
         (:action load :parameters () :effect (loaded))",
        &format!("(:objects {}) (:init (loaded)) (:goal (and {all}))", objects(4)),
    );
    assert!(narrate(&model).iter().any(|line| line.starts_with("LevelledOff")));
    assert_eq!(solved(model.solve(Algorithm::Graphplan, Heuristic::Blind)).times, Some((0..7).collect()));
}
