//! Budgets of work and of memory.

use crate::random_tasks::{groundable, searchable};
use crate::support::{Model, done, objects, operators, strategies};
use planarium_base::{Limit, Outcome, Progress, Random};
use planarium_planner::{Algorithm, GroundingOptions, Heuristic, Strategy};

/// No piece of work on the small actions of these tests costs more.
const LARGEST_PIECE: u64 = 400;

fn in_slices<T>(mut size: impl FnMut() -> u64, mut step: impl FnMut(u64) -> Progress<T>) -> T {
    loop {
        if let Progress::Done(result) = step(size()) {
            return result;
        }
    }
}

#[test]
fn slices_change_nothing_in_grounding() {
    for seed in 0..100 {
        let (model, mut random) = (groundable(seed), Random::new(seed, 1));
        let mut whole = model.grounder(GroundingOptions::closed());
        let mut sliced = whole.clone();
        let expected = done(whole.step(u64::MAX)).unwrap();
        let task = in_slices(|| random.below(4).into(), |units| sliced.step(units)).unwrap();
        assert_eq!((operators(&task), sliced.spent()), (operators(&expected), whole.spent()));
    }
}

#[test]
fn slices_change_nothing_in_a_search() {
    for seed in 0..100 {
        let (model, mut random) = (searchable(seed), Random::new(seed, 1));
        let task = model.task();
        for strategy in strategies() {
            let fresh = model.search(&task, &model.problem.facts, strategy);
            let (mut whole, mut sliced, mut unwatched) = (fresh.clone(), fresh.clone(), fresh);
            let (mut all_events, mut events) = (Vec::new(), Vec::new());
            let expected = done(whole.step(u64::MAX, &mut all_events));
            let outcome = in_slices(|| random.below(4).into(), |units| sliced.step(units, &mut events));
            assert_eq!((&outcome, events, sliced.statistics()), (&expected, all_events, whole.statistics()));
            assert_eq!(
                (done(unwatched.step(u64::MAX, &mut ())), unwatched.statistics()),
                (outcome, whole.statistics())
            );
            assert_eq!(done(whole.step(0, &mut ())), expected);
        }
    }
}

#[test]
fn two_slices_stop_where_their_sum_stops() {
    let model = wide(6);
    let task = model.task();
    for strategy in strategies() {
        let fresh = model.search(&task, &model.problem.facts, strategy);
        let mut sliced = fresh.clone();
        for count in 1..60 {
            let mut whole = fresh.clone();
            assert_eq!(sliced.step(7, &mut ()), whole.step(7 * count, &mut ()));
            assert_eq!(sliced.statistics(), whole.statistics());
        }
    }
}

/// One join has every triple of objects as a match, and they all apply in the initial state.
fn wide(count: usize) -> Model {
    Model::new(
        "(:predicates (ready) (marked ?x))
         (:action mark :parameters (?x ?y ?z) :precondition (ready) :effect (and (not (ready)) (marked ?x)))",
        &format!("(:objects {}) (:init (ready)) (:goal (and (marked o0) (marked o1)))", objects(count)),
    )
}

#[test]
fn no_slice_overruns_even_with_a_hundred_thousand_successors() {
    let model = wide(47);
    let (mut grounder, mut granted) = (model.grounder(GroundingOptions::closed()), 0);
    let grounded = in_slices(
        || 1000,
        |units| {
            granted += units;
            let progress = grounder.step(units);
            assert!(grounder.spent() < granted + LARGEST_PIECE);
            progress
        },
    );
    let task = grounded.unwrap();
    // The next test has every strategy, on a task that is narrow enough for a planning graph.
    let is_wide = |each: &Strategy| {
        matches!(
            each.algorithm,
            Algorithm::BreadthFirst
                | Algorithm::DepthFirst
                | Algorithm::Greedy
                | Algorithm::AStar
                | Algorithm::Lama
        )
    };
    for strategy in strategies().into_iter().filter(is_wide).filter(|each| !each.needs_strips()) {
        let (mut search, mut granted) = (model.search(&task, &model.problem.facts, strategy), 0);
        let outcome = in_slices(
            || 1000,
            |units| {
                granted += units;
                let progress = search.step(units, &mut ());
                assert!(search.statistics().spent < granted + LARGEST_PIECE, "{strategy:?}");
                progress
            },
        );
        assert_eq!((outcome, search.statistics().generated), (Outcome::Unsolvable, 1 + 47 * 47 * 47));
    }
}

#[test]
fn no_strategy_overruns_a_slice() {
    let model = wide(9);
    let task = model.task();
    for strategy in strategies() {
        let (mut search, mut granted) = (model.search(&task, &model.problem.facts, strategy), 0);
        in_slices(
            || 50,
            |units| {
                granted += units;
                let progress = search.step(units, &mut ());
                assert!(search.statistics().spent < granted + LARGEST_PIECE, "{strategy:?}");
                progress
            },
        );
    }
}

#[test]
fn grounding_gives_up_at_its_memory_limit() {
    let mut options = GroundingOptions::closed();
    options.memory_limit = 1 << 20;
    let mut whole = wide(1000).grounder(options);
    let mut sliced = whole.clone();
    assert_eq!(done(whole.step(u64::MAX)).err(), Some(Limit::Memory));
    assert_eq!(in_slices(|| 7, |units| sliced.step(units)).err(), Some(Limit::Memory));
    assert_eq!(sliced.spent(), whole.spent());
}

#[test]
fn a_search_gives_up_at_its_memory_limit_and_never_calls_that_unsolvable() {
    let all: String = (0..8).map(|index| format!("(on o{index})")).collect();
    let model = Model::new(
        "(:predicates (on ?x)) (:action press :parameters (?x) :effect (on ?x))",
        &format!("(:objects {}) (:init) (:goal (and {all}))", objects(8)),
    );
    let task = model.task();
    let run = |strategy| done(model.search(&task, &[], strategy).step(u64::MAX, &mut ()));
    for strategy in strategies() {
        let expected = run(strategy);
        let limited = (0..50).map(|index| run(Strategy { memory_limit: 20 * index * index, ..strategy }));
        let mut outcomes: Vec<_> = limited.collect();
        outcomes.dedup();
        assert_eq!(outcomes, [Outcome::GaveUp(Limit::Memory), expected]);
    }
    let frugal = |algorithm| Strategy { memory_limit: 6000, ..Strategy::new(algorithm, Heuristic::Ff) };
    assert_eq!(run(frugal(Algorithm::BreadthFirst)), Outcome::GaveUp(Limit::Memory));
    assert!(matches!(run(frugal(Algorithm::Greedy)), Outcome::Solved(_)));
}
