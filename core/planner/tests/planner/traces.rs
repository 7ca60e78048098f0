//! The textbook algorithms, event by event, as they would be worked on a blackboard.

use crate::support::{Model, done, strategies};
use planarium_planner::{Algorithm, Event, Heuristic, Strategy};

/// One-way roads from `s` to `t`. The direct way from `a` is short but dear, and `d` is a dead end.
fn roads() -> Model {
    Model::new(
        "(:predicates (at ?x)) (:functions (total-cost) (toll ?x ?y))
         (:action go :parameters (?x ?y) :precondition (at ?x)
           :effect (and (not (at ?x)) (at ?y) (increase (total-cost) (toll ?x ?y))))",
        "(:objects s a b d t)
         (:init (at s) (= (total-cost) 0) (= (toll s d) 1) (= (toll s b) 4) (= (toll s a) 1)
                (= (toll a t) 6) (= (toll a b) 1) (= (toll a s) 1) (= (toll b t) 2))
         (:goal (at t)) (:metric minimize (total-cost))",
    )
}

fn narrate(model: &Model, algorithm: Algorithm, heuristic: Heuristic) -> Vec<String> {
    let task = model.task();
    let (_, events) = model.trace(Strategy::new(algorithm, heuristic));
    let lines = events.into_iter().map(|(event, node)| {
        let by = node.operator.map_or("start".into(), |operator| model.name(&task.step(operator)));
        let from = node.parent.map_or(String::new(), |parent| format!(" from {}", parent.0));
        let h = node.h.map_or(String::new(), |h| format!(" h={h}"));
        match event {
            Event::Generated => format!("{}: {by}{from} g={}{h}", node.id.0, node.g),
            Event::Duplicate => format!("{by} repeats {}", node.id.0),
            Event::Expanded => format!("expand {}", node.id.0),
            Event::GoalReached => format!("goal {}", node.id.0),
        }
    });
    lines.collect()
}

#[test]
fn breadth_first_search_stops_on_generating_the_goal() {
    let expected = [
        "0: start g=0",
        "expand 0",
        "1: go s a from 0 g=1",
        "2: go s b from 0 g=4",
        "3: go s d from 0 g=1",
        "expand 1",
        "go a s repeats 0",
        "go a b repeats 2",
        "4: go a t from 1 g=7",
        "goal 4",
    ];
    assert_eq!(narrate(&roads(), Algorithm::BreadthFirst, Heuristic::Blind), expected);
}

#[test]
fn greedy_search_follows_h_alone() {
    let expected = [
        "0: start g=0 h=4",
        "expand 0",
        "1: go s a from 0 g=1 h=3",
        "2: go s b from 0 g=4 h=2",
        "3: go s d from 0 g=1 h=inf",
        "expand 2",
        "4: go b t from 2 g=6 h=0",
        "goal 4",
    ];
    assert_eq!(narrate(&roads(), Algorithm::Greedy, Heuristic::Ff), expected);
}

#[test]
fn a_star_replaces_dear_paths_and_stops_on_selecting_the_goal() {
    let expected = [
        "0: start g=0 h=1",
        "expand 0",
        "1: go s a from 0 g=1 h=1",
        "2: go s b from 0 g=4 h=1",
        "3: go s d from 0 g=1 h=1",
        "expand 1",
        "go a s repeats 0",
        "4: go a b from 1 g=2 h=1",
        "5: go a t from 1 g=7 h=0",
        "expand 3",
        "expand 4",
        "6: go b t from 4 g=4 h=0",
        "goal 6",
    ];
    assert_eq!(narrate(&roads(), Algorithm::AStar, Heuristic::Blind), expected);
}

/// Three dishes need the same oven, which takes one action to heat.
fn kitchen() -> Model {
    Model::new(
        "(:predicates (hot) (baked ?x))
         (:action heat :parameters () :effect (hot))
         (:action bake :parameters (?x) :precondition (hot) :effect (baked ?x))",
        "(:objects pie bun tart) (:init) (:goal (and (baked pie) (baked bun) (baked tart)))",
    )
}

#[test]
fn a_star_breaks_ties_by_lower_h_and_then_by_age() {
    let mut lines = narrate(&kitchen(), Algorithm::AStar, Heuristic::LmCut);
    lines.retain(|line| line.starts_with("expand") || line.starts_with("goal"));
    assert_eq!(lines, ["expand 0", "expand 1", "expand 2", "expand 5", "goal 7"]);
}

#[test]
fn each_heuristic_counts_a_shared_step_in_its_own_way() {
    let at_start = |heuristic| kitchen().trace(Strategy::new(Algorithm::AStar, heuristic)).1[0].1.h.unwrap();
    assert_eq!(Heuristic::ALL.map(Heuristic::name), ["blind", "hmax", "hadd", "ff", "lmcut"]);
    assert_eq!(Heuristic::ALL.map(at_start), [1.0, 2.0, 6.0, 4.0, 4.0]);
}

/// Work units decide on which tick an agent's plan arrives, so changing them changes recorded runs.
#[test]
fn work_units_stay_as_they_are() {
    let model = kitchen();
    let task = model.task();
    let spent = strategies().into_iter().map(|strategy| {
        let mut search = model.search(&task, &[], strategy);
        done(search.step(u64::MAX, &mut ()));
        search.statistics().spent
    });
    assert_eq!(Vec::from_iter(spent), [97, 98, 233, 183, 222, 515, 98, 233, 183, 222, 515]);
}
