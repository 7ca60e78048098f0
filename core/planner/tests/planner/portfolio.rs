//! The searches that take turns, and what they share.

use crate::effort::{painting, tower};
use crate::reference::Reference;
use crate::support::{Model, done, in_short_turns, narrate_with, objects, solved};
use planarium_base::{Outcome, Progress, Random};
use planarium_planner::{Algorithm, Event, Heuristic, Strategy};
use std::collections::BTreeSet;

/// Keys, doors that lock behind, and hands that hold one thing: deep enough for every search to get its turns.
fn maze(seed: u32) -> Model {
    let mut random = Random::new(seed, 0);
    let mut room = || format!("r{}", random.below(6));
    let doors: String = (0..13).map(|_| format!("(door {} {})", room(), room())).collect();
    let fragile: String = (0..2).map(|_| format!("(fragile {})", room())).collect();
    let things: String = (0..2).map(|thing| format!("(in t{thing} {})", room())).collect();
    let goals: String = (0..2).map(|thing| format!("(in t{thing} {})", room())).collect();
    Model::new(
        "(:types room thing hand)
         (:predicates (at ?r - room) (door ?a ?b - room) (fragile ?r - room) (sound ?r - room) (free ?h - hand)
                      (in ?t - thing ?r - room) (holds ?h - hand ?t - thing))
         (:action go :parameters (?a ?b - room) :precondition (and (at ?a) (door ?a ?b) (not (fragile ?b)))
           :effect (and (not (at ?a)) (at ?b)))
         (:action dare :parameters (?a ?b - room) :precondition (and (at ?a) (door ?a ?b) (fragile ?b) (sound ?b))
           :effect (and (not (at ?a)) (at ?b) (not (sound ?b))))
         (:action take :parameters (?t - thing ?h - hand ?r - room) :precondition (and (at ?r) (in ?t ?r) (free ?h))
           :effect (and (holds ?h ?t) (not (in ?t ?r)) (not (free ?h))))
         (:action put :parameters (?t - thing ?h - hand ?r - room) :precondition (and (at ?r) (holds ?h ?t))
           :effect (and (in ?t ?r) (free ?h) (not (holds ?h ?t))))",
        &format!(
            "(:objects r0 r1 r2 r3 r4 r5 - room t0 t1 - thing h - hand)
             (:init (at r0) (free h) (sound r1) (sound r2) (sound r3) (sound r4) (sound r5) {doors} {fragile} {things})
             (:goal (and {goals} (at {})))",
            room()
        ),
    )
}

#[test]
fn whichever_search_answers_the_answer_is_right() {
    let mut seen = BTreeSet::new();
    for seed in 0..400 {
        let model = maze(seed);
        let cheapest =
            Reference::new(&model).optimum(&model.problem.facts.iter().cloned().collect(), |cost| cost);
        for strategy in in_short_turns() {
            match model.trace(strategy).0 {
                Outcome::Solved(plan) => {
                    let cost = planarium_validate::validate(&model.domain, &model.problem, &plan.steps);
                    assert_eq!(cost.ok(), Some(plan.cost), "{}", model.text);
                    assert!(plan.cost == cheapest || !strategy.is_optimal(true), "{}", model.text);
                }
                other => {
                    assert_eq!((other, cheapest), (Outcome::Unsolvable, f64::INFINITY), "{}", model.text)
                }
            }
            let lines = narrate_with(&model, strategy);
            let goal = lines.iter().position(|line| line.starts_with("goal")).unwrap_or(0);
            let winner = lines[..goal].iter().rfind(|line| line.starts_with("Turn"));
            seen.extend(
                winner.and_then(|turn| Some(turn.split_once(' ')?.1.trim_end_matches(')').to_owned())),
            );
            seen.extend(lines.iter().any(|line| line.starts_with("Restart")).then(|| "Restart".to_owned()));
        }
    }
    assert_eq!(Vec::from_iter(seen), ["Cheapest", "Greedy", "Lookahead", "Restart", "Width"]);
}

#[test]
fn slices_change_nothing_across_turns_and_restarts() {
    for model in [painting(3, 3), tower(5), maze(3)] {
        for strategy in in_short_turns().map(|strategy| Strategy { turn: 200, ..strategy }) {
            let mut whole = model.search(&model.task(), &model.problem.facts, strategy);
            let (mut sliced, mut all_events, mut events) = (whole.clone(), Vec::new(), Vec::new());
            let expected = whole.step(u64::MAX, &mut all_events);
            while sliced.step(3, &mut events) == Progress::Working {}
            assert_eq!((sliced.step(0, &mut ()), sliced.statistics()), (expected, whole.statistics()));
            assert_eq!(events, all_events);
        }
    }
}

#[test]
fn shared_parts_of_a_precondition_leave_the_relaxed_plan_as_it_was() {
    // Any tool and any bench will do, so each is chosen once for all the jobs.
    let model = Model::new(
        "(:predicates (thing ?x) (sharp ?x) (clear ?x) (done ?x))
         (:action sharpen :parameters (?x) :precondition (thing ?x) :effect (sharp ?x))
         (:action tidy :parameters (?x) :precondition (sharp ?x) :effect (clear ?x))
         (:action work :parameters (?job ?tool ?bench) :precondition (and (thing ?job) (sharp ?tool) (clear ?bench))
           :effect (and (done ?job) (not (sharp ?tool))))",
        &format!(
            "(:objects {}) (:init {} (sharp o7)) (:goal (and (done o0) (done o1) (done o2)))",
            objects(12),
            (0..12).map(|index| format!("(thing o{index})")).collect::<String>()
        ),
    );
    let first_step = |algorithm| {
        let mut search =
            model.search(&model.task(), &model.problem.facts, Strategy::new(algorithm, Heuristic::Ff));
        let mut events = Vec::new();
        done(search.step(u64::MAX, &mut events));
        (events[0].0, events[0].1.h)
    };
    assert_eq!([Algorithm::Lama, Algorithm::Portfolio].map(first_step), [(Event::Generated, Some(4.0)); 2]);
}

#[test]
fn the_anytime_search_has_ever_cheaper_plans_and_ends_on_a_cheapest() {
    let model = Model::new(
        "(:predicates (at ?x) (road ?x ?y)) (:functions (toll ?x ?y) (total-cost))
         (:action go :parameters (?x ?y) :precondition (and (at ?x) (road ?x ?y))
           :effect (and (not (at ?x)) (at ?y) (increase (total-cost) (toll ?x ?y))))",
        "(:objects s a b t)
         (:init (at s) (= (total-cost) 0) (road s t) (= (toll s t) 90) (road s a) (= (toll s a) 1)
                (road a t) (= (toll a t) 40) (road a b) (= (toll a b) 1) (road b t) (= (toll b t) 1))
         (:goal (at t)) (:metric minimize (total-cost))",
    );
    let strategy = Strategy::new(Algorithm::Anytime, Heuristic::Ff);
    let (mut search, mut bests) = (model.search(&model.task(), &model.problem.facts, strategy), Vec::new());
    while search.step(1, &mut ()) == Progress::Working {
        bests.extend(search.best().map(|plan| plan.cost));
    }
    bests.dedup();
    let costs = Vec::from_iter(search.improvements().iter().map(|each| each.cost));
    assert_eq!((costs[0], solved(done(search.step(0, &mut ()))).cost), (90.0, 3.0));
    assert!(costs.starts_with(&bests) && bests[0] == 90.0 && costs.is_sorted_by(|one, next| one > next));
}
