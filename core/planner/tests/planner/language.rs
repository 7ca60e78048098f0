//! Worked cases of ADL, derived predicates and numbers.

use crate::support::{Model, done, objects, solved};
use planarium_base::{Limit, Outcome, Progress};
use planarium_planner::{Algorithm, Feature, GroundingOptions, Heuristic, Strategy};

fn estimate(model: &Model, heuristic: Heuristic) -> f64 {
    let (mut search, mut events) = (
        model.search(&model.task(), &model.problem.facts, Strategy::new(Algorithm::AStar, heuristic)),
        Vec::new(),
    );
    let _ = search.step(10_000, &mut events);
    events[0].1.h.unwrap()
}

fn features(model: &Model) -> Vec<Feature> {
    model.task().features().iter().map(|(feature, _)| feature).collect()
}

#[test]
fn what_static_facts_decide_leaves_a_strips_task() {
    let model = Model::new(
        "(:predicates (fragile ?x) (packed ?x) (gone ?x)) (:functions (size ?x))
         (:action pack :parameters (?x) :precondition (< (size ?x) 3) :effect (packed ?x))
         (:action ship :precondition (forall (?x) (imply (fragile ?x) (packed ?x)))
           :effect (forall (?x) (when (fragile ?x) (gone ?x))))",
        "(:objects vase rug) (:init (fragile vase) (= (size vase) 1) (= (size rug) 9)) (:goal (gone vase))",
    );
    assert_eq!((features(&model), model.cheapest().0), (vec![], vec!["pack vase".into(), "ship".into()]));
}

#[test]
fn a_conjunction_of_disjunctions_is_not_multiplied_out() {
    let model = Model::new(
        "(:predicates (red ?x) (blue ?x) (done))
         (:action redden :parameters (?x) :effect (red ?x)) (:action dye :parameters (?x) :effect (blue ?x))
         (:action finish :precondition (forall (?x) (or (red ?x) (blue ?x))) :effect (done))",
        &format!("(:objects {}) (:init) (:goal (done))", objects(40)),
    );
    assert_eq!((model.task().operator_count(), features(&model)), (81, vec![Feature::Disjunctions]));
    assert_eq!(solved(model.solve(Algorithm::Greedy, Heuristic::Ff)).cost, 41.0);
}

#[test]
fn a_huge_quantifier_pauses_and_meets_the_memory_limit() {
    let (huge, small) = ("(forall (?a ?b ?c ?d ?e ?f) (on ?f))", "(forall (?a) (on ?a))");
    for (precondition, effect) in [(huge, small), (small, "(forall (?a ?b ?c ?d ?e ?f) (not (on ?f)))")] {
        let model = Model::new(
            &format!(
                "(:predicates (on ?x)) (:action press :parameters (?x) :effect (on ?x))
                 (:action all :precondition {precondition} :effect {effect})"
            ),
            &format!("(:objects {}) (:init) (:goal (on o0))", objects(100)),
        );
        let mut options = GroundingOptions::closed();
        options.memory_limit = 200_000;
        let mut grounder = model.grounder(options);
        assert!(matches!(grounder.step(50_000), Progress::Working) && grounder.spent() < 50_100);
        assert_eq!(done(grounder.step(u64::MAX)).err(), Some(Limit::Memory));
    }
}

#[test]
fn one_action_with_many_conditional_effects_is_paid_for_once() {
    let model = Model::new(
        "(:predicates (wired ?x) (lit ?x)) (:action cut :parameters (?x) :effect (not (wired ?x)))
         (:action switch :effect (forall (?x) (when (wired ?x) (lit ?x))))",
        "(:objects a b c) (:init (wired a) (wired b) (wired c)) (:goal (forall (?x) (lit ?x)))",
    );
    assert_eq!(
        [Heuristic::Add, Heuristic::Ff, Heuristic::LmCut].map(|each| estimate(&model, each)),
        [3.0, 1.0, 1.0]
    );
}

#[test]
fn facts_that_only_hold_each_other_up_are_false() {
    let model = Model::new(
        "(:predicates (source ?x) (wire ?x ?y) (live ?x))
         (:derived (live ?x) (or (source ?x) (exists (?y) (and (wire ?y ?x) (live ?y)))))
         (:action unplug :parameters (?x) :effect (not (source ?x)))",
        "(:objects a b c) (:init (source a) (wire a b) (wire b c) (wire c b)) (:goal (not (live c)))",
    );
    assert_eq!(model.cheapest().0, ["unplug a"]);
    assert!(planarium_validate::validate(&model.domain, &model.problem, &[]).is_err());
}

#[test]
fn denying_a_derived_fact_costs_what_its_rules_take_to_break() {
    let model = Model::new(
        "(:predicates (open ?x) (draughty)) (:derived (draughty) (exists (?x) (open ?x)))
         (:action shut :parameters (?x) :effect (not (open ?x)))",
        "(:objects a b c) (:init (open a) (open b) (open c)) (:goal (not (draughty)))",
    );
    assert_eq!(estimate(&model, Heuristic::LmCut), 3.0);
}

fn tank(goal: &str, metric: &str) -> Model {
    Model::new(
        "(:functions (level) (spent))
         (:action cup :effect (and (increase (level) 1) (increase (spent) 2)))
         (:action bucket :effect (and (increase (level) 10) (increase (spent) 10)))",
        &format!("(:init (= (level) 0) (= (spent) 0)) (:goal {goal}) (:metric {metric})"),
    )
}

#[test]
fn subgoaling_counts_repetitions() {
    let model = tank("(>= (level) 21)", "minimize (spent)");
    assert_eq!([Heuristic::Max, Heuristic::Add].map(|each| estimate(&model, each)), [21.0, 30.0]);
    assert_eq!(model.cheapest().1, 22.0);
}

#[test]
fn lmcut_adds_up_the_repetitions_that_two_comparisons_need() {
    let model = Model::new(
        "(:functions (x) (y)) (:action east :effect (increase (x) 2)) (:action north :effect (increase (y) 2))
         (:action between :effect (and (increase (x) 1) (increase (y) 1)))",
        "(:init (= (x) 0) (= (y) 0)) (:goal (and (>= (x) 40) (>= (y) 40)))",
    );
    assert_eq!([Heuristic::Max, Heuristic::LmCut].map(|each| estimate(&model, each)), [20.0, 40.0]);
}

#[test]
fn a_number_that_only_moves_the_wrong_way_is_a_dead_end() {
    assert_eq!(
        tank("(< (level) 0)", "minimize (spent)").solve(Algorithm::Greedy, Heuristic::Ff),
        Outcome::Unsolvable
    );
}

#[test]
fn total_time_is_the_number_of_steps() {
    assert_eq!(tank("(= (level) 12)", "minimize (+ (spent) (* 100 (total-time)))").cheapest().1, 314.0);
}

#[test]
fn a_fluent_that_only_feeds_the_metric_is_not_in_the_state() {
    let model = Model::new(
        "(:predicates (on) (off)) (:functions (wear))
         (:action up :effect (and (on) (not (off)) (increase (wear) 1)))
         (:action down :effect (and (off) (not (on)) (increase (wear) 1)))",
        "(:init (= (wear) 0)) (:goal (and (on) (off))) (:metric minimize (wear))",
    );
    assert_eq!(
        (features(&model), model.solve(Algorithm::BreadthFirst, Heuristic::Blind)),
        (vec![], Outcome::Unsolvable)
    );
}

#[test]
fn rounding_that_tips_a_comparison_is_not_ruled_out() {
    let model = Model::new(
        "(:functions (x) (y)) (:action both :effect (and (increase (x) 0.6) (increase (y) 0.6)))",
        "(:init (= (x) 100000000000000) (= (y) 0)) (:goal (> (- (x) (y)) 100000000000000))",
    );
    let blind = solved(model.solve(Algorithm::BreadthFirst, Heuristic::Blind));
    assert_eq!(solved(model.solve(Algorithm::AStar, Heuristic::Max)), blind);
}

#[test]
fn a_metric_that_costs_cannot_express_bars_optimality_by_name() {
    let bar = |metric| tank("(>= (level) 1)", metric).task().bar_to_optimality().map(|(name, _)| name);
    assert_eq!(bar("maximize (- (spent))"), None);
    assert_eq!(bar("maximize (spent)"), Some("metrics that an action improves"));
    assert_eq!(bar("minimize (* (spent) (level))"), Some("metrics that are not a sum of action costs"));
}
