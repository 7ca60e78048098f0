//! One grounding must serve every state that a world can produce.

use crate::properties::check_searches;
use crate::random_tasks::{searchable, some_facts};
use crate::reference::is_changed_by_actions;
use crate::support::{Model, done, solved};
use planarium_base::{Outcome, Random};
use planarium_pddl::model::Fact;
use planarium_planner::{Algorithm, GroundingOptions, Heuristic, Strategy};

#[test]
fn searches_are_right_from_any_state_of_the_open_facts() {
    let mut solvable = 0;
    for seed in 1000..1200 {
        let (model, mut random) = (searchable(seed), Random::new(seed, 1));
        let open = some_facts(&mut random, 0.4);
        let task = model.ground(GroundingOptions::open(open.clone()));
        for _ in 0..3 {
            let given = model.problem.facts.iter().filter(|fact| !open.contains(fact));
            let mut facts: Vec<Fact> = given.cloned().collect();
            facts.retain(|fact| !is_changed_by_actions(&model, fact) || random.chance(0.5));
            facts.extend(open.iter().filter(|_| random.chance(0.5)).cloned());
            solvable += usize::from(check_searches(&model, &task, &facts).is_finite());
        }
    }
    assert!(solvable > 100);
}

#[test]
fn the_world_can_lock_a_door_and_move_the_agent() {
    let model = Model::new(
        "(:predicates (at ?x) (door ?x ?y) (locked ?x))
         (:action go :parameters (?x ?y) :precondition (and (at ?x) (door ?x ?y) (not (locked ?y)))
           :effect (and (not (at ?x)) (at ?y)))",
        "(:objects hall study attic vault)
         (:init (at hall) (door hall study) (door attic hall) (door vault study) (locked study))
         (:goal (at study))",
    );
    let task = model.ground(GroundingOptions::open(vec![model.fact("locked study"), model.fact("at attic")]));
    let from = |facts: &[&str]| {
        let facts: Vec<Fact> = facts.iter().map(|words| model.fact(words)).collect();
        done(
            model
                .search(&task, &facts, Strategy::new(Algorithm::AStar, Heuristic::Max))
                .step(u64::MAX, &mut ()),
        )
    };
    assert_eq!(from(&["at hall", "locked study"]), Outcome::Unsolvable);
    assert_eq!(model.names(&solved(from(&["at attic"])).steps), ["go attic hall", "go hall study"]);
    // Neither fact was declared open, so both are ignored.
    assert_eq!(from(&["at vault", "at attic", "door attic study"]), from(&["at attic"]));
}
