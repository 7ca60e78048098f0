//! Every strategy against brute force, and how the two searches work together.

use crate::exhaustive::Transcript;
use crate::fixture::{Fixture, PLENTY};
use crate::interleaving::cheapest;
use crate::path::Path;
use crate::random_domain::{Shape, shaped_fixture};
use planarium_base::{Diagnostics, Limit, Outcome, Progress, Random};
use planarium_htn::{Limits, Model, Plan, Planner, State, Strategy};
use std::sync::Arc;

const SEEDS: u32 = 1400;
const SMALL: Limits = Limits { depth: 8, bytes: 200_000 };

/// The plan has been through the verifier, and the events through a [`Path`].
pub fn finish(fixture: &Fixture, planner: &mut Planner) -> (Outcome<Plan>, Path) {
    let mut path = Path::default();
    let Progress::Done(outcome) = planner.step(PLENTY, &mut path) else { panic!("{:?}", planner.effort()) };
    if let Some((plan, cost)) = planner.best() {
        assert_eq!(Some(fixture.verify(plan)), cost);
        if path.costs.is_empty() {
            path.assert_shows(plan);
        }
    }
    (outcome, path)
}

fn shape(seed: u32) -> Shape {
    Shape { recursive: seed & 1 > 0, partial: seed & 2 > 0, priced: seed & 4 > 0 }
}

#[test]
fn every_strategy_agrees_with_brute_force() {
    let (mut compared, mut solved, mut reordered, mut improved) = (0, 0, 0, 0);
    for seed in 0..SEEDS {
        let (fixture, recursive) = (shaped_fixture(seed, shape(seed)), shape(seed).recursive);
        let Some(least) = cheapest(&fixture) else { continue };
        compared += 1;
        for strategy in Strategy::ALL {
            let mut planner = fixture.planner(strategy, if recursive { SMALL } else { Limits::default() });
            let (outcome, path) = finish(&fixture, &mut planner);
            let cost = planner.best().and_then(|(_, cost)| cost).unwrap_or(f64::INFINITY);
            let agrees = match (&outcome, strategy, recursive) {
                // Brute force sees only shallow plans, so under recursion it gives just an upper bound.
                (Outcome::GaveUp(_), _, _) => recursive && (cost.is_finite() || least.is_infinite()),
                (Outcome::Unsolvable, _, _) => least.is_infinite(),
                (_, Strategy::BranchAndBound, false) => cost == least,
                (_, Strategy::BranchAndBound, true) => cost <= least,
                (_, _, _) => recursive || cost >= least,
            };
            assert!(
                agrees,
                "seed {seed}, {strategy:?}: {cost} for {least}, {outcome:?}\n{}",
                fixture.domain_text
            );
            improved += u32::from(path.costs.len() > 1);
            reordered += u32::from(strategy == Strategy::DepthFirst && path.switches > 0 && cost.is_finite());
        }
        solved += u32::from(least.is_finite());
    }
    let counts = (compared, solved, reordered, improved);
    assert!(compared > SEEDS * 3 / 4 && solved > SEEDS / 8 && reordered > 2 && improved > 20, "{counts:?}");
}

fn assert_slicing_changes_nothing(mut unwatched: Planner, seed: u32, most: u32) {
    let (mut whole, mut sliced) = (unwatched.clone(), unwatched.clone());
    let expected = (unwatched.step(PLENTY, &mut ()), unwatched.effort());
    let (mut seen_whole, mut seen_sliced) = (Transcript::default(), Transcript::default());
    assert_eq!((whole.step(PLENTY, &mut seen_whole), whole.effort()), expected);
    let (mut random, mut progress) = (Random::new(seed, 2), Progress::Working);
    while progress == Progress::Working {
        progress = sliced.step(random.below(most).into(), &mut seen_sliced);
    }
    assert_eq!((&progress, sliced.effort()), (&expected.0, expected.1), "seed {seed}");
    assert_eq!(sliced.step(1, &mut seen_sliced), progress);
    assert!(seen_sliced == seen_whole, "seed {seed}");
}

#[test]
fn neither_slices_nor_an_observer_change_any_strategy() {
    for seed in 0..80 {
        let fixture = shaped_fixture(seed, shape(seed));
        for strategy in Strategy::ALL {
            assert_slicing_changes_nothing(fixture.planner(strategy, SMALL), seed, 4);
        }
    }
    assert_slicing_changes_nothing(switches(30).planner(Strategy::default(), Limits::default()), 0, 50);
}

/// The first method is always the wrong one, and only the goal shows it.
fn switches(count: u32) -> Fixture {
    let each =
        |before: &str, after: &str| (0..count).map(|n| format!("{before}s{n}{after} ")).collect::<String>();
    Fixture::new(
        "(:predicates (on ?s) (off ?s)) (:task set :parameters (?s))
         (:method down :parameters (?s) :task (set ?s) :ordered-subtasks (lower ?s))
         (:method up :parameters (?s) :task (set ?s) :ordered-subtasks (raise ?s))
         (:action lower :parameters (?s) :effect (off ?s)) (:action raise :parameters (?s) :effect (on ?s))",
        &format!(
            "(:objects {}) (:htn :ordered-subtasks (and {})) (:init) (:goal (and {}))",
            each("", ""),
            each("(set ", ")"),
            each("(on ", ")")
        ),
    )
}

#[test]
fn the_heuristic_rescues_a_mistake_that_shows_late() {
    let fixture = switches(30);
    assert_eq!(
        fixture.planner(Strategy::DepthFirst, Limits::default()).step(500_000, &mut ()),
        Progress::Working
    );
    let mut planner = fixture.planner(Strategy::default(), Limits::default());
    let (outcome, path) = finish(&fixture, &mut planner);
    assert!(matches!(outcome, Outcome::Solved(_)) && path.switches == 1);
    assert!(planner.effort().units < 250_000, "{:?}", planner.effort());
}

#[test]
fn an_easy_problem_is_planned_and_told_as_by_the_plain_search() {
    for seed in 0..100 {
        let fixture = shaped_fixture(seed, Shape::default());
        let (mut plain, mut default) = (Transcript::default(), Transcript::default());
        let outcome = fixture.finish(&mut fixture.search(Limits::default()), &mut plain);
        let mut planner = fixture.planner(Strategy::default(), Limits::default());
        assert_eq!(planner.step(PLENTY, &mut default), Progress::Done(outcome));
        assert_eq!((default, planner.effort().ground_actions), (plain, None));
    }
}

#[test]
fn an_agents_tasks_interleave_with_a_precondition_tested_before_its_subtasks() {
    let fixture = Fixture::new(
        "(:predicates (lit) (poured)) (:task host :parameters ()) (:task guest :parameters ())
         (:method hosting :parameters () :task (host) :precondition (not (lit)) :ordered-subtasks (and (pour) (toast)))
         (:method visiting :parameters () :task (guest) :ordered-subtasks (and (light) (drink)))
         (:action light :parameters () :effect (lit))
         (:action pour :parameters () :precondition (lit) :effect (poured))
         (:action drink :parameters () :precondition (poured) :effect (not (poured)))
         (:action toast :parameters () :precondition (not (poured)))",
        "(:htn :subtasks (and (host) (guest))) (:init)",
    );
    let model = Arc::new(Model::new(fixture.domain.clone(), &[], &mut Diagnostics::default()).unwrap());
    for strategy in Strategy::ALL {
        let network = fixture.problem.network.as_ref().unwrap();
        let mut planner =
            Planner::new(model.clone(), State::new(&model), network, strategy, Limits::default());
        let (Outcome::Solved(plan), _) = finish(&fixture, &mut planner) else { panic!("{strategy:?}") };
        let names = plan.steps.iter().map(|step| &fixture.domain.actions[step.action.index()].name.text);
        assert!(names.eq(["light", "pour", "drink", "toast"]));
    }
}

#[test]
fn both_searches_replay_their_paths_and_endless_recursion_is_named() {
    let fixture = Fixture::new(
        "(:functions (count)) (:task begin :parameters ()) (:task ping :parameters ()) (:task pong :parameters ())
         (:method beginning :parameters () :task (begin) :ordered-subtasks (ping))
         (:method enough :parameters () :task (ping) :precondition (< (count) 0) :ordered-subtasks (and))
         (:method serve :parameters () :task (ping) :ordered-subtasks (and (tick) (pong)))
         (:method return :parameters () :task (pong) :ordered-subtasks (ping))
         (:action tick :parameters () :effect (increase (count) 1))",
        "(:htn :ordered-subtasks (begin)) (:init (= (count) 0))",
    );
    let mut planner = fixture.planner(Strategy::default(), Limits { depth: 30_000, ..Limits::default() });
    let (outcome, path) = finish(&fixture, &mut planner);
    assert_eq!(outcome, Outcome::GaveUp(Limit::Depth));
    assert!(path.switches >= 3 && path.replays > 20_000, "{} {}", path.switches, path.replays);
    let mut names: Vec<_> =
        planner.looping_tasks().iter().map(|id| &fixture.domain.tasks[id.index()].name.text).collect();
    names.sort();
    assert_eq!(names, ["ping", "pong"]);
}

#[test]
fn grounding_keeps_to_its_slice_and_its_memory() {
    let objects: String = (0..100).map(|n| format!("o{n} ")).collect();
    let fixture = Fixture::new(
        "(:predicates (seen ?a ?b ?c ?d ?e)) (:action look :parameters (?a ?b ?c ?d ?e) :effect (seen ?a ?b ?c ?d ?e))",
        &format!("(:objects {objects}) (:htn :ordered-subtasks (look o1 o2 o3 o4 o5)) (:init)"),
    );
    let mut planner = fixture.planner(Strategy::Greedy, Limits { bytes: 1 << 20, ..Limits::default() });
    assert_eq!(planner.step(1000, &mut ()), Progress::Working);
    assert!(planner.effort().units < 1100);
    assert_eq!(planner.step(PLENTY, &mut ()), Progress::Done(Outcome::GaveUp(Limit::Memory)));
}

#[test]
fn late_left_recursion_does_not_wait_for_every_earlier_choice_to_fail() {
    let each =
        |before: &str, after: &str| (0..30).map(|n| format!("{before}s{n}{after} ")).collect::<String>();
    let fixture = Fixture::new(
        "(:predicates (on ?s) (at ?r) (door ?r ?s)) (:task set :parameters (?s)) (:task reach :parameters (?to))
         (:method up :parameters (?s) :task (set ?s) :ordered-subtasks (raise ?s))
         (:method down :parameters (?s) :task (set ?s) :ordered-subtasks (and))
         (:method arrived :parameters (?to) :task (reach ?to) :precondition (at ?to) :ordered-subtasks (and))
         (:method further :parameters (?via ?to) :task (reach ?to) :ordered-subtasks (and (reach ?via) (walk ?via ?to)))
         (:action raise :parameters (?s) :effect (on ?s))
         (:action walk :parameters (?r ?s) :precondition (and (at ?r) (door ?r ?s))
             :effect (and (not (at ?r)) (at ?s)))",
        &format!(
            "(:objects a b c d e {}) (:htn :ordered-subtasks (and {} (reach e)))
             (:init (at a) (door a b) (door b c) (door c d) (door d e))",
            each("", ""),
            each("(set ", ")")
        ),
    );
    let progress = fixture.planner(Strategy::DepthFirst, Limits::default()).step(500_000, &mut ());
    assert!(matches!(progress, Progress::Done(Outcome::Solved(_))), "{progress:?}");
}
