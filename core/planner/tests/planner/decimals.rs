//! Tasks with decimals and fractions against the same tasks in whole numbers, where floats are exact.

use crate::state_graph::StateGraph;
use crate::support::{Model, solved, strategies};
use planarium_base::{Outcome, Random};
use planarium_planner::{Algorithm, Heuristic};
use planarium_validate::validate;

/// Two bounded counters. Each number is some whole number of parts, which `write` spells.
fn counters(seed: u32, write: &dyn Fn(i64) -> String) -> Model {
    let mut random = Random::new(seed, 0);
    let base = *random.pick(&[0, -4, 10_001, 123_456_789_012]).unwrap();
    let mut below = |limit: u32| i64::from(random.below(limit));
    let mut actions = String::new();
    for index in 0..3 {
        let (fluent, by) = (["x", "y", "x"][index], 1 + below(3));
        let (guard, change, limit) =
            if index < 2 { ("<", "increase", base + 7) } else { (">", "decrease", base) };
        actions += &format!(
            "(:action a{index} :precondition ({guard} ({fluent}) {})
               :effect (and ({change} ({fluent}) {}) (increase (total-cost) {})))",
            write(limit),
            write(by),
            write(1 + below(7)),
        );
    }
    let comparison = ["=", "=", ">=", ">"][below(4) as usize];
    let other = match below(3) {
        0 => format!("(= (- (x) (y)) {})", write(below(5))),
        1 => format!("(>= (+ (y) (* 2 (x))) {})", write(3 * base + below(24))),
        _ => format!("(<= (y) {})", write(base + below(3))),
    };
    let (start, end) = (write(base), write(base + below(10)));
    Model::new(
        &format!("(:functions (x) (y) (total-cost)) {actions}"),
        &format!(
            "(:init (= (x) {start}) (= (y) {start}) (= (total-cost) 0))
             (:goal (and ({comparison} (x) {end}) {other})) (:metric minimize (total-cost))"
        ),
    )
}

#[test]
fn decimals_and_fractions_agree_with_whole_numbers() {
    let (mut solvable, mut unsolvable) = (0, 0);
    for seed in 0..120 {
        let parts = [10.0, 100.0, 1000.0, 3.0, 7.0][seed as usize % 5];
        let whole = counters(seed, &|number| number.to_string());
        if parts < 10.0 && whole.problem.numbers[0].1 > 1e6 {
            continue;
        }
        let model = counters(seed, &|number| (number as f64 / parts).to_string());
        let graph = StateGraph::new(&whole.domain, &whole.problem).unwrap();
        let (cheapest, text) = (graph.distances(|cost| cost), &model.text);
        assert_eq!(
            StateGraph::new(&model.domain, &model.problem).unwrap().edges.len(),
            graph.edges.len(),
            "{text}"
        );
        for strategy in strategies().into_iter().filter(|each| each.is_optimal(true) && !each.needs_strips())
        {
            let (outcome, events) = model.trace(strategy);
            // The anytime search starts greedily, and has its proof from elsewhere.
            let bound = events[0].1.h.filter(|_| !strategy.algorithm.is_lazy_greedy());
            assert!(bound.is_none_or(|h| h <= cheapest[0] / parts), "{strategy:?} in {text}");
            if cheapest[0].is_infinite() {
                assert_eq!(outcome, Outcome::Unsolvable, "{strategy:?} in {text}");
                unsolvable += 1;
                continue;
            }
            let plan = solved(outcome);
            assert_eq!(plan.cost, cheapest[0] / parts, "{strategy:?} in {text}");
            assert_eq!(
                validate(&whole.domain, &whole.problem, &plan.steps).ok(),
                Some(cheapest[0]),
                "{text}"
            );
            assert_eq!(validate(&model.domain, &model.problem, &plan.steps).ok(), Some(plan.cost), "{text}");
            solvable += 1;
        }
    }
    assert!(solvable > 100 && unsolvable > 40, "{solvable} {unsolvable}");
}

#[test]
fn steps_that_are_rounded_up_are_not_overestimated() {
    let model = Model::new(
        "(:functions (x)) (:action up :effect (increase (x) 0.6))",
        "(:init (= (x) 100000000000000)) (:goal (>= (x) 100000000000006))",
    );
    let (outcome, events) = model.trace(planarium_planner::Strategy::new(Algorithm::AStar, Heuristic::Max));
    assert!(events[0].1.h.unwrap() <= solved(outcome).cost);
}
