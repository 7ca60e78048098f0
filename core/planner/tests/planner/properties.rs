//! Every search and heuristic against exhaustive search, on random tasks.

use crate::random_tasks::searchable;
use crate::reference::{Facts, Reference};
use crate::support::{Model, strategies};
use planarium_base::{Limit, Outcome, Progress, Random};
use planarium_pddl::model::{Fact, Problem};
use planarium_planner::{Algorithm, Heuristic, Strategy, Task};
use std::sync::Arc;

/// Extraction tries sets of actions, which takes seconds on a few tasks. Those are left unfinished.
const GRAPHPLAN_UNITS: u64 = 1_000_000;

/// Checks every strategy from one state, and returns the length of a shortest plan.
pub fn check_searches(model: &Model, task: &Arc<Task>, facts: &[Fact]) -> f64 {
    let (reference, start) = (Reference::new(model), facts.iter().cloned().collect());
    let (cheapest, shortest) = (reference.optimum(&start, |cost| cost), reference.optimum(&start, |_| 1.0));
    let problem = Problem { facts: facts.to_vec(), ..(*model.problem).clone() };
    for strategy in strategies() {
        let context = format!("{strategy:?} from {facts:?} in {}", model.text);
        let units = if strategy.algorithm == Algorithm::Graphplan { GRAPHPLAN_UNITS } else { u64::MAX };
        let Progress::Done(outcome) = model.search(task, facts, strategy).step(units, &mut ()) else {
            continue;
        };
        let plan = match outcome {
            Outcome::Solved(plan) => plan,
            Outcome::GaveUp(Limit::DeadEnd) if strategy.algorithm == Algorithm::HillClimbing => continue,
            other => {
                assert_eq!((other, cheapest), (Outcome::Unsolvable, f64::INFINITY), "{context}");
                continue;
            }
        };
        let validated = planarium_validate::validate(&model.domain, &problem, &plan.steps);
        assert_eq!(validated.ok(), Some(plan.cost), "{context}");
        if strategy.is_optimal(true) {
            assert_eq!(plan.cost, cheapest, "{context}");
        } else if strategy.is_optimal(false) {
            assert_eq!(plan.steps.len() as f64, shortest, "{context}");
        } else if strategy.algorithm == Algorithm::WeightedAStar && strategy.heuristic.is_admissible() {
            assert!(plan.cost <= 2.0 * cheapest, "{context}");
        } else if strategy.algorithm == Algorithm::Graphplan {
            // The actions of a step must work in the opposite order too.
            let times = plan.times.unwrap();
            let mut timed = Vec::from_iter(times.iter().zip(plan.steps).rev());
            timed.sort_by_key(|(time, _)| **time);
            let reordered = Vec::from_iter(timed.into_iter().map(|(_, step)| step));
            let steps = times.last().map_or(0, |last| last + 1);
            assert!(f64::from(steps) <= shortest, "{context}");
            assert!(steps == 0 || !reference.has_parallel_plan(&start, steps - 1), "{context}");
            assert_eq!(
                planarium_validate::validate(&model.domain, &problem, &reordered).ok(),
                Some(plan.cost),
                "{context}"
            );
        }
    }
    shortest
}

#[test]
fn every_search_agrees_with_exhaustive_search() {
    let lengths: Vec<f64> = (0..500)
        .map(searchable)
        .map(|model| check_searches(&model, &model.task(), &model.problem.facts))
        .collect();
    let graphplan_finishes = |model: &Model| {
        let strategy = Strategy::new(Algorithm::Graphplan, Heuristic::Blind);
        let mut search = model.search(&model.task(), &model.problem.facts, strategy);
        search.step(GRAPHPLAN_UNITS, &mut ()) != Progress::Working
    };
    let skipped = 500 - (0..500).map(searchable).filter(graphplan_finishes).count();
    assert!(skipped <= 1, "{skipped}");
    assert!(lengths.iter().filter(|length| length.is_infinite()).count() > 50);
    assert!(lengths.iter().filter(|length| (3.0..f64::INFINITY).contains(*length)).count() > 20);
}

fn estimate(model: &Model, task: &Arc<Task>, state: &Facts, heuristic: Heuristic) -> f64 {
    let mut search =
        model.search(task, &Vec::from_iter(state.clone()), Strategy::new(Algorithm::AStar, heuristic));
    let mut events = Vec::new();
    while events.is_empty() && search.step(100, &mut events) == Progress::Working {}
    // A goal that is plainly impossible is given no node.
    events.first().map_or(f64::INFINITY, |(_, start)| start.h.unwrap())
}

#[test]
fn heuristics_meet_their_definitions_and_bounds() {
    let mut lmcut_was_stronger = 0;
    for seed in 500..900 {
        let model = searchable(seed);
        let (task, reference, mut random) = (model.task(), Reference::new(&model), Random::new(seed, 1));
        let mut state: Facts = model.problem.facts.iter().cloned().collect();
        for _ in 0..3 {
            let [blind, max, add, ff, lmcut, _, level_sum, max_level, set_level, landmarks] =
                Heuristic::ALL.map(|each| estimate(&model, &task, &state, each));
            let real = reference.optimum(&state, |cost| cost);
            let context = format!("from {state:?} in {}", model.text);
            assert!(blind <= real && max <= lmcut && lmcut <= real, "{context}");
            assert!(max_level <= set_level && set_level <= real && max_level <= level_sum, "{context}");
            assert!(lmcut <= ff && ff <= add, "{context}");
            assert_eq!(landmarks == 0.0, reference.optimum(&state, |_| 1.0) == 0.0, "{context}");
            if blind.is_finite() {
                assert_eq!(max, reference.relaxed_cost(&state, f64::max), "{context}");
                assert_eq!(add, reference.relaxed_cost(&state, |left, right| left + right), "{context}");
            }
            lmcut_was_stronger += usize::from(lmcut > max);
            state =
                random.pick(&reference.successors(&state)).map_or(state.clone(), |(next, _)| next.clone());
        }
    }
    assert!(lmcut_was_stronger > 50);
}
