//! The textbook algorithms, event by event, as they would be worked on a blackboard.

use crate::support::{Model, done, narrate_with};
use planarium_base::{Limit, Outcome};
use planarium_planner::{Algorithm, Heuristic, Strategy};

/// One-way roads from `s` to `t`. The direct way from `a` is short but dear, and `d` is a dead end.
fn roads() -> Model {
    Model::new(
        "(:predicates (at ?x)) (:functions (total-cost) (toll ?x ?y))
         (:action go :parameters (?x ?y) :precondition (at ?x)
           :effect (and (not (at ?x)) (at ?y) (increase (total-cost) (toll ?x ?y))))",
        "(:objects s a b d t)
         (:init (at s) (= (total-cost) 0) (= (toll s d) 1) (= (toll s b) 4) (= (toll s a) 1)
                (= (toll a t) 6) (= (toll a b) 1) (= (toll a s) 1) (= (toll b t) 2))
         (:goal (at t)) (:metric minimize (total-cost))",
    )
}

fn narrate(model: &Model, algorithm: Algorithm, heuristic: Heuristic) -> Vec<String> {
    narrate_with(model, Strategy::new(algorithm, heuristic))
}

#[test]
fn breadth_first_search_stops_on_generating_the_goal() {
    let expected = [
        "0: start g=0",
        "expand 0",
        "1: go s a from 0 g=1",
        "2: go s b from 0 g=4",
        "3: go s d from 0 g=1",
        "expand 1",
        "go a s repeats 0",
        "go a b repeats 2",
        "4: go a t from 1 g=7",
        "goal 4",
    ];
    assert_eq!(narrate(&roads(), Algorithm::BreadthFirst, Heuristic::Blind), expected);
}

#[test]
fn greedy_search_follows_h_alone() {
    let expected = [
        "0: start g=0 h=4",
        "expand 0",
        "1: go s a from 0 g=1 h=3",
        "2: go s b from 0 g=4 h=2",
        "3: go s d from 0 g=1 h=inf",
        "expand 2",
        "4: go b t from 2 g=6 h=0",
        "goal 4",
    ];
    assert_eq!(narrate(&roads(), Algorithm::Greedy, Heuristic::Ff), expected);
}

#[test]
fn a_star_replaces_dear_paths_and_stops_on_selecting_the_goal() {
    let expected = [
        "0: start g=0 h=1",
        "expand 0",
        "1: go s a from 0 g=1 h=1",
        "2: go s b from 0 g=4 h=1",
        "3: go s d from 0 g=1 h=1",
        "expand 1",
        "go a s repeats 0",
        "4: go a b from 1 g=2 h=1",
        "5: go a t from 1 g=7 h=0",
        "expand 3",
        "expand 4",
        "6: go b t from 4 g=4 h=0",
        "goal 6",
    ];
    assert_eq!(narrate(&roads(), Algorithm::AStar, Heuristic::Blind), expected);
}

/// Three dishes need the same oven, which takes one action to heat.
fn kitchen() -> Model {
    Model::new(
        "(:predicates (hot) (baked ?x))
         (:action heat :parameters () :effect (hot))
         (:action bake :parameters (?x) :precondition (hot) :effect (baked ?x))",
        "(:objects pie bun tart) (:init) (:goal (and (baked pie) (baked bun) (baked tart)))",
    )
}

#[test]
fn a_star_breaks_ties_by_lower_h_and_then_by_age() {
    let mut lines = narrate(&kitchen(), Algorithm::AStar, Heuristic::LmCut);
    lines.retain(|line| line.starts_with("expand") || line.starts_with("goal"));
    assert_eq!(lines, ["expand 0", "expand 1", "expand 2", "expand 5", "goal 7"]);
}

#[test]
fn each_heuristic_counts_a_shared_step_in_its_own_way() {
    let at_start = |heuristic| kitchen().trace(Strategy::new(Algorithm::AStar, heuristic)).1[0].1.h.unwrap();
    assert_eq!(
        Heuristic::ALL.map(Heuristic::name),
        ["blind", "hmax", "hadd", "ff", "lmcut", "goalcount", "levelsum", "maxlevel", "setlevel", "lmcount"]
    );
    assert_eq!(Heuristic::ALL.map(at_start), [1.0, 2.0, 6.0, 4.0, 4.0, 3.0, 6.0, 2.0, 3.0, 4.0]);
}

/// Work units decide on which tick an agent's plan arrives, so changing them changes recorded runs.
#[test]
fn work_units_stay_as_they_are() {
    let model = kitchen();
    let task = model.task();
    let with_each = |algorithm| Heuristic::ALL[..5].iter().map(move |&each| Strategy::new(algorithm, each));
    let blind = with_each(Algorithm::BreadthFirst).take(1);
    let spent =
        blind.chain(with_each(Algorithm::Greedy)).chain(with_each(Algorithm::AStar)).map(|strategy| {
            let mut search = model.search(&task, &[], strategy);
            done(search.step(u64::MAX, &mut ()));
            search.statistics().spent
        });
    assert_eq!(Vec::from_iter(spent), [97, 98, 233, 183, 222, 284, 98, 233, 183, 222, 284]);
}

fn selections(mut lines: Vec<String>) -> String {
    lines.retain(|line| !line.contains(':') && !line.contains("repeats") && !line.starts_with("needs"));
    lines.join(", ")
}

#[test]
fn depth_first_search_takes_the_first_child_of_the_deepest_node() {
    let lines = narrate(&kitchen(), Algorithm::DepthFirst, Heuristic::Blind);
    assert_eq!(selections(lines), "expand 0, expand 1, expand 2, expand 5, goal 7");
}

#[test]
fn iterative_deepening_starts_again_one_step_deeper() {
    let expected = [
        "DepthLimit(0), cut off 0",
        "DepthLimit(1), expand 0, cut off 1, cut off 2, cut off 3",
        "DepthLimit(2), expand 0, expand 1, goal 4",
    ];
    assert_eq!(
        selections(narrate(&roads(), Algorithm::IterativeDeepening, Heuristic::Blind)),
        expected.join(", ")
    );
    let (model, strategy) = (roads(), Strategy::new(Algorithm::IterativeDeepening, Heuristic::Blind));
    let mut search = model.search(&model.task(), &model.problem.facts, strategy);
    done(search.step(u64::MAX, &mut ()));
    assert_eq!((search.statistics().expanded, search.statistics().generated), (1 + 2, 1 + 4 + 7));
}

#[test]
fn uniform_cost_search_expands_in_order_of_cost() {
    let lines = narrate(&roads(), Algorithm::UniformCost, Heuristic::Ff);
    assert_eq!(lines[lines.len() - 2], "6: go b t from 4 g=4");
    assert_eq!(selections(lines), "expand 0, expand 1, expand 3, expand 4, goal 6");
}

/// At `a` f is 1 + 3 w, and at `b` it is 4 + 2 w. They tie where w is 3, and `b` has the lower h.
#[test]
fn weighted_a_star_turns_greedy_as_its_weight_grows() {
    let with = |weight_percent| {
        let strategy = Strategy { weight_percent, ..Strategy::new(Algorithm::WeightedAStar, Heuristic::Max) };
        selections(narrate_with(&roads(), strategy))
    };
    assert_eq!(with(299), "expand 0, expand 1, goal 5");
    assert_eq!(with(300), "expand 0, expand 2, goal 4");
}

#[test]
fn hill_climbing_commits_to_the_first_better_state() {
    let expected = [
        "0: start g=0 h=4",
        "expand 0",
        "1: go s a from 0 g=1 h=3",
        "climb to 1",
        "expand 1",
        "2: go a s from 1 g=2 h=4",
        "3: go a b from 1 g=2 h=2",
        "climb to 3",
        "expand 3",
        "4: go b t from 3 g=4 h=0",
        "goal 4",
    ];
    assert_eq!(narrate(&roads(), Algorithm::HillClimbing, Heuristic::Ff), expected);
}

#[test]
fn hill_climbing_gives_up_in_a_dead_end_although_there_is_a_plan() {
    let model = Model::new(
        "(:predicates (sealed) (filled))
         (:action seal :parameters () :effect (sealed))
         (:action fill :parameters () :precondition (not (sealed)) :effect (filled))",
        "(:init) (:goal (and (sealed) (filled)))",
    );
    assert_eq!(model.solve(Algorithm::HillClimbing, Heuristic::GoalCount), Outcome::GaveUp(Limit::DeadEnd));
    assert_eq!(model.cheapest().0, ["fill", "seal"]);
}

#[test]
fn backward_search_regresses_the_goal_until_the_start_satisfies_it() {
    let expected = [
        ("t", "0: start g=0 h=0"),
        ("t", "expand 0"),
        ("a", "1: go a t from 0 g=6 h=0"),
        ("b", "2: go b t from 0 g=2 h=0"),
        ("b", "expand 2"),
        ("s", "3: go s b from 2 g=6 h=0"),
        ("a", "4: go a b from 2 g=3 h=0"),
        ("a", "expand 4"),
        ("s", "5: go s a from 4 g=4 h=0"),
        ("s", "goal 5"),
    ];
    let expected = expected.map(|(place, line)| [format!("needs (at {place})"), line.into()]).concat();
    assert_eq!(narrate(&roads(), Algorithm::Backward, Heuristic::Blind), expected);
}

#[test]
fn backward_search_prunes_a_subgoal_with_a_mutex_pair() {
    let model = Model::new(
        "(:predicates (in) (out) (fed))
         (:action leave :parameters () :precondition (in) :effect (and (out) (not (in))))
         (:action feed :parameters () :precondition (in) :effect (fed))",
        "(:init (in)) (:goal (and (out) (fed)))",
    );
    let lines = narrate(&model, Algorithm::Backward, Heuristic::Add);
    assert_eq!(lines[4..7], ["needs (in) (fed)", "1: leave from 0 g=1 h=1", "prune feed: (in) (out)"]);
}
