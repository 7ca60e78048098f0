//! `solve` on HDDL.

use planarium::{Solution, SolveOptions, Source, Status, solve, validate};

/// The ferry is one dear step, and the bridges two cheap ones. Waiting is free, and there is no end to it.
const DOMAIN: &str = "(define (domain river)
  (:requirements :hierarchy :method-preconditions :numeric-fluents :action-costs)
  (:predicates (at ?p) (link ?a ?b)) (:functions (toll ?a ?b) (hour) (total-cost))
  (:task reach :parameters (?to)) (:task dawdle :parameters ()) (:task linger :parameters ())
  (:method arrived :parameters (?to) :task (reach ?to) :precondition (at ?to) :ordered-subtasks (and))
  (:method further :parameters (?a ?b ?to) :task (reach ?to) :ordered-subtasks (and (go ?a ?b) (reach ?to)))
  (:method leave :parameters () :task (dawdle) :precondition (>= (hour) 0) :ordered-subtasks (and))
  (:method stay :parameters () :task (dawdle) :ordered-subtasks (and (wait) (linger)))
  (:method again :parameters () :task (linger) :ordered-subtasks (dawdle))
  (:action wait :parameters () :effect (decrease (hour) 1))
  (:action go :parameters (?a ?b) :precondition (and (at ?a) (link ?a ?b))
    :effect (and (not (at ?a)) (at ?b) (increase (total-cost) (toll ?a ?b)))))";

fn sources(tasks: &str, hour: i32) -> [Source; 2] {
    let problem = format!(
        "(define (problem cross) (:domain river) (:objects west isle east moon)
           (:htn :ordered-subtasks (and {tasks}))
           (:init (at west) (link west east) (link west isle) (link isle east) (= (total-cost) 0) (= (hour) {hour})
             (= (toll west east) 9) (= (toll west isle) 1) (= (toll isle east) 1.5))
           (:metric minimize (total-cost)))"
    );
    [Source::new("domain", DOMAIN), Source::new("problem", problem)]
}

/// The time runs out after a few slices.
fn solved([domain, problem]: &[Source; 2], search: Option<&str>, optimal: bool) -> Solution {
    let (mut options, mut slices) = (SolveOptions::default(), 0..5);
    (options.search, options.optimal) = (search.map(Into::into), optimal);
    solve(domain, problem, &options, || slices.next().is_some())
}

fn says(solution: &Solution, words: &str) -> bool {
    solution.diagnostics.iter().any(|each| each.message.contains(words))
}

#[test]
fn the_first_plan_and_the_cheapest_cost_what_validate_says() {
    let task = sources("(reach east)", 0);
    for (optimal, cost, length) in [(false, 9.0, 1), (true, 2.5, 2)] {
        let solution = solved(&task, None, optimal);
        assert_eq!((solution.cost, solution.statistics.unwrap().length), (Some(cost), Some(length)));
        assert_eq!(
            validate(&task[0], &task[1], &Source::new("plan", solution.text.unwrap())).cost,
            Some(cost)
        );
    }
}

#[test]
fn an_unproved_plan_is_given_with_a_warning_unless_optimal_was_asked_for() {
    let task = sources("(dawdle) (reach east)", 0);
    let anytime = solved(&task, Some("bnb"), false);
    assert!(anytime.cost == Some(2.5) && says(&anytime, "not proved to be the cheapest"), "{anytime:?}");
    let strict = solved(&task, None, true);
    assert_eq!((strict.status, strict.cost), (Status::GaveUp, None));
    assert!(strict.reason.unwrap().contains("the best plan so far costs 2.5"));
}

#[test]
fn no_plan_comes_with_the_task_and_the_fact_to_blame() {
    let solution = solved(&sources("(reach moon)", 0), None, false);
    assert_eq!(solution.status, Status::Unsolvable);
    assert!(says(&solution, "`arrived` needs (at moon), which can never hold"), "{solution:?}");
    assert_eq!(solution.reason.unwrap(), "(reach moon) can never be done");
}

#[test]
fn endless_recursion_gives_up_and_names_the_loop() {
    let solution = solved(&sources("(dawdle)", -1), None, false);
    assert_eq!(solution.status, Status::GaveUp);
    assert!(says(&solution, "dawdle -> linger -> dawdle"), "{solution:?}");
}

#[test]
fn a_search_that_is_unknown_or_cannot_be_optimal_is_an_error() {
    let task = sources("(reach east)", 0);
    assert!(says(&solved(&task, Some("astar"), false), "`astar` is not supported for HDDL"));
    assert!(says(&solved(&task, Some("gbfs"), true), "cannot promise an optimal plan"));
}
