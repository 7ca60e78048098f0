//! ADL, derived predicates and numbers against exhaustive search, on random tasks.

use crate::rich_tasks::{Language, rich};
use crate::state_graph::StateGraph;
use crate::support::{Model, done, operators, strategies};
use planarium_base::{Limit, Outcome, Progress, Random};
use planarium_pddl::model::{Fact, Problem};
use planarium_planner::{Algorithm, Event, Feature, GroundingOptions, Node, Task};
use planarium_validate::validate;
use std::sync::Arc;

/// Checks every strategy, and each estimate that A* makes. Returns the length of a shortest plan.
fn check(model: &Model, task: &Arc<Task>, facts: &[Fact]) -> Option<f64> {
    let problem = Problem { facts: facts.to_vec(), ..(*model.problem).clone() };
    let graph = StateGraph::new(&model.domain, &problem)?;
    let lengths = graph.distances(|_| 1.0);
    let costs =
        if task.bar_to_optimality().is_some() { lengths.clone() } else { graph.distances(|cost| cost) };
    for strategy in strategies() {
        let context = || format!("{strategy:?} from {facts:?} in {}", model.text);
        let mut events = Vec::new();
        let outcome = done(model.search(task, facts, strategy).step(u64::MAX, &mut events));
        if strategy.needs_strips() && !task.features().is_empty() {
            assert_eq!(outcome, Outcome::GaveUp(Limit::Feature), "{}", context());
            continue;
        }
        if strategy.algorithm == Algorithm::AStar {
            let is_admissible = strategy.heuristic.is_admissible();
            for (state, h) in estimates(&events, task, &graph) {
                assert!(h <= costs[state] || (h.is_finite() && !is_admissible), "{h} by {}", context());
            }
        }
        let plan = match outcome {
            Outcome::Solved(plan) => plan,
            Outcome::GaveUp(Limit::DeadEnd) if strategy.algorithm == Algorithm::HillClimbing => continue,
            other => {
                assert_eq!((other, costs[0]), (Outcome::Unsolvable, f64::INFINITY), "{}", context());
                continue;
            }
        };
        assert_eq!(validate(&model.domain, &problem, &plan.steps).ok(), Some(plan.cost), "{}", context());
        let (mut state, mut cost) = (0, 0.0);
        for step in &plan.steps {
            let edge = graph.follow(state, step);
            (state, cost) = (edge.0, cost + edge.1);
        }
        if strategy.is_optimal(true) && task.bar_to_optimality().is_none() {
            assert_eq!(cost, costs[0], "{}", context());
        } else if strategy.is_optimal(false) {
            assert_eq!(plan.steps.len() as f64, lengths[0], "{}", context());
        }
    }
    Some(lengths[0])
}

/// The state of each node, and its h.
fn estimates(events: &[(Event, Node)], task: &Task, graph: &StateGraph) -> Vec<(usize, f64)> {
    let mut nodes: Vec<(usize, f64)> = Vec::new();
    for (_, node) in events.iter().filter(|(event, _)| *event == Event::Generated) {
        let origin = node.parent.zip(node.operator);
        let state = origin.map_or(0, |(parent, by)| graph.follow(nodes[parent.index()].0, &task.step(by)).0);
        nodes.push((state, node.h.unwrap()));
    }
    nodes
}

fn agrees_with_exhaustive_search(language: Language, features: &[Feature]) {
    let (mut unsolvable, mut long, mut using) = (0, 0, 0);
    for seed in 0..SEEDS {
        let model = rich(seed, language);
        let task = model.task();
        let Some(length) = check(&model, &task, &model.problem.facts) else { continue };
        unsolvable += u32::from(length.is_infinite());
        long += u32::from((2.0..f64::INFINITY).contains(&length));
        using += u32::from(features.iter().all(|&feature| task.features().place(feature).is_some()));
    }
    assert!(unsolvable.min(long).min(using) > SEEDS / 20, "{unsolvable} {long} {using}");
}

const SEEDS: u32 = 150;

#[test]
fn adl_agrees_with_exhaustive_search() {
    agrees_with_exhaustive_search(Language::Adl, &[Feature::Disjunctions, Feature::ConditionalEffects]);
}

#[test]
fn derived_predicates_agree_with_exhaustive_search() {
    agrees_with_exhaustive_search(Language::Derived, &[Feature::DerivedPredicates]);
}

#[test]
fn numbers_agree_with_exhaustive_search() {
    agrees_with_exhaustive_search(Language::Numeric, &[Feature::Numbers]);
}

#[test]
fn one_grounding_serves_any_state_of_the_open_facts() {
    let mut solvable = 0;
    for seed in 0..SEEDS / 4 {
        let (model, mut random) = (rich(seed, Language::Derived), Random::new(seed, 1));
        let open = ["p", "r a", "s b", "link a b", "link b b"].map(|words| model.fact(words));
        let task = model.ground(GroundingOptions::open(open.to_vec()));
        let mut facts = model.problem.facts.clone();
        facts.retain(|fact| !open.contains(fact));
        facts.extend(open.into_iter().filter(|_| random.chance(0.5)));
        solvable += u32::from(check(&model, &task, &facts).is_some_and(f64::is_finite));
    }
    assert!(solvable > SEEDS / 20);
}

#[test]
fn slices_change_nothing_beyond_strips() {
    for seed in 0..SEEDS / 5 {
        let (model, mut random) = (rich(seed, Language::Numeric), Random::new(seed, 1));
        let mut whole = model.grounder(GroundingOptions::closed());
        let mut sliced = whole.clone();
        let expected = done(whole.step(u64::MAX)).unwrap();
        let task = loop {
            if let Progress::Done(task) = sliced.step(random.below(4).into()) {
                break task.unwrap();
            }
        };
        assert_eq!((operators(&task), sliced.spent()), (operators(&expected), whole.spent()));
        for strategy in strategies().into_iter().filter(|_| random.chance(0.3)) {
            let mut whole = model.search(&expected, &model.problem.facts, strategy);
            let mut sliced = model.search(&task, &model.problem.facts, strategy);
            let (mut all_events, mut events) = (Vec::new(), Vec::new());
            let progress = (0..2000).map(|_| sliced.step(3, &mut events)).last();
            assert_eq!(progress, Some(whole.step(6000, &mut all_events)));
            assert_eq!((events, sliced.statistics()), (all_events, whole.statistics()));
        }
    }
}
