//! The lazy greedy search and its parts, on tasks small enough to work out by hand.

use crate::support::{Model, narrate_with, solved};
use planarium_planner::{Algorithm, Event, Heuristic, Strategy};

fn lama() -> Strategy {
    Strategy::new(Algorithm::Lama, Heuristic::Ff)
}

/// Two ways lead from `s` to the bridge `b`, and one from there to `t`.
fn bridge(goal: &str) -> Model {
    Model::new(
        "(:predicates (at ?x) (road ?x ?y) (shop ?x) (fed))
         (:action go :parameters (?x ?y) :precondition (and (at ?x) (road ?x ?y))
           :effect (and (not (at ?x)) (at ?y)))
         (:action eat :parameters (?x) :precondition (and (at ?x) (shop ?x)) :effect (fed))",
        &format!(
            "(:objects s l r b t)
             (:init (at s) (shop t) (road s l) (road s r) (road l b) (road r b) (road b t) (road t b) (road b s))
             (:goal {goal})"
        ),
    )
}

fn counting() -> Strategy {
    Strategy::new(Algorithm::Greedy, Heuristic::LandmarkCount)
}

/// The h of each node.
fn estimates(model: &Model, strategy: Strategy) -> Vec<f64> {
    let (_, events) = model.trace(strategy);
    events.iter().filter(|(event, _)| *event == Event::Generated).map(|(_, node)| node.h.unwrap()).collect()
}

#[test]
fn a_place_is_a_landmark_only_if_every_way_passes_it() {
    // At s, l, r, b and t.
    assert_eq!(estimates(&bridge("(at t)"), counting()), [2.0, 2.0, 2.0, 1.0, 0.0]);
}

#[test]
fn a_landmark_counts_again_when_it_is_lost_and_still_needed() {
    // At s, l, r and b; at t, where b is wanted again; after the meal; and back at b.
    let counts = estimates(&bridge("(and (at b) (fed))"), counting());
    assert_eq!(counts, [3.0, 3.0, 3.0, 2.0, 2.0, 1.0, 0.0]);
}

#[test]
fn a_successor_is_made_only_when_its_turn_comes() {
    // Only one of l and r gets a node.
    assert_eq!(estimates(&bridge("(at t)"), lama()), [3.0, 2.0, 1.0, 0.0]);
}

#[test]
fn steps_that_the_goal_does_not_need_are_removed_together() {
    // The relaxed plan lights the lamp by hand, though the mains will light it anyway.
    let model = Model::new(
        "(:predicates (match) (lit) (wired) (fused) (powered))
         (:action fetch :parameters () :effect (match))
         (:action strike :parameters () :precondition (match) :effect (lit))
         (:action wire :parameters () :effect (wired))
         (:action fuse :parameters () :precondition (wired) :effect (fused))
         (:action switch :parameters () :precondition (fused) :effect (and (powered) (lit)))",
        "(:init) (:goal (and (lit) (powered)))",
    );
    assert!(narrate_with(&model, lama()).contains(&"Shortened(2)".to_owned()));
    let plan = solved(model.trace(lama()).0);
    assert_eq!((model.names(&plan.steps).join(" "), plan.cost), ("wire fuse switch".to_owned(), 3.0));
}
