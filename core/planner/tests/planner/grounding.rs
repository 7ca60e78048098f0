use crate::random_tasks::{groundable, some_facts};
use crate::reference::{Facts, Reference, is_changed_by_actions};
use crate::support::{Model, done, objects, operators};
use planarium_base::{Outcome, Random};
use planarium_planner::{Algorithm, GroundingOptions, Heuristic};

#[test]
fn joins_find_what_the_cartesian_product_finds_in_the_same_order() {
    let mut total = 0;
    for seed in 0..600 {
        let model = groundable(seed);
        let open = if seed % 2 == 0 { Vec::new() } else { some_facts(&mut Random::new(seed, 1), 0.15) };
        let given: Facts = model.problem.facts.iter().chain(&open).cloned().collect();
        let expected = Reference::new(&model).reachable_steps(given.clone(), |fact| {
            given.contains(fact) && !open.contains(fact) && !is_changed_by_actions(&model, fact)
        });
        let options = if open.is_empty() { GroundingOptions::closed() } else { GroundingOptions::open(open) };
        assert_eq!(operators(&model.ground(options)), expected, "{}", model.text);
        total += expected.len();
    }
    assert!(total > 5000);
}

#[test]
fn work_follows_the_matches_and_not_the_tuples() {
    let links: String = (1..500).map(|to| format!("(link o{} o{to})", to - 1)).collect();
    let model = Model::new(
        "(:predicates (at ?x) (link ?x ?y))
         (:action leap :parameters (?a ?b ?c ?d ?e)
           :precondition (and (link ?a ?b) (link ?d ?e) (link ?b ?c) (link ?c ?d) (at ?a))
           :effect (and (not (at ?a)) (at ?e)))",
        &format!("(:objects {}) (:init (at o0) {links}) (:goal (at o8))", objects(500)),
    );
    let task = done(model.grounder(GroundingOptions::closed()).step(50_000)).unwrap();
    assert_eq!((task.operator_count(), task.fact_count()), (124, 125));
}

#[test]
fn a_fact_that_is_deleted_and_added_ends_up_true() {
    let domain =
        "(:predicates (lit) (rung)) (:action ring :parameters () :effect (and (lit) (not (lit)) (rung)))";
    assert_eq!(Model::new(domain, "(:init) (:goal (and (lit) (rung)))").cheapest().0, ["ring"]);
    let dark = Model::new(domain, "(:init) (:goal (and (not (lit)) (rung)))");
    assert_eq!(dark.solve(Algorithm::BreadthFirst, Heuristic::Blind), Outcome::Unsolvable);
}

#[test]
fn a_parameter_takes_objects_of_its_type_and_of_those_below() {
    let model = Model::new(
        "(:types pet rock plant - object cat - pet) (:predicates (fed ?x))
         (:action feed :parameters (?x - (either pet plant)) :effect (fed ?x))",
        "(:objects tom - cat flint - rock fern - plant rex - pet) (:init) (:goal (fed tom))",
    );
    assert_eq!(model.names(&operators(&model.task())), ["feed tom", "feed fern", "feed rex"]);
}

#[test]
fn a_domain_without_actions_solves_only_what_already_holds() {
    let with_goal = |goal| Model::new("(:predicates (p) (q))", &format!("(:init (p)) (:goal {goal})"));
    assert_eq!(with_goal("(and (p) (not (q)))").cheapest(), (Vec::new(), 0.0));
    assert_eq!(with_goal("(and)").cheapest(), (Vec::new(), 0.0));
    assert_eq!(with_goal("(q)").solve(Algorithm::Greedy, Heuristic::Ff), Outcome::Unsolvable);
}

#[test]
fn the_goals_that_can_never_hold_are_named() {
    let model = Model::new(
        "(:predicates (wet ?x) (near ?x) (heavy ?x))
         (:action splash :parameters (?x) :precondition (near ?x) :effect (wet ?x))",
        "(:objects a b c) (:init (near a) (wet c) (heavy c))
         (:goal (and (wet a) (wet b) (not (wet c)) (heavy c) (not (heavy c)) (= a b) (not (= a b))))",
    );
    let task = model.task();
    let parts = model.problem.goal.conjuncts();
    let missed = task.unreachable_goals(&task.state(&model.problem.facts), &model.problem.goal);
    assert_eq!(
        Vec::from_iter(missed.iter().map(|part| part.span)),
        [1, 2, 4, 5].map(|index| parts[index].span)
    );
}
