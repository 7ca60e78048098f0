//! `solve` and `validate` on HDDL with scores, weights and awkward costs.

use planarium::{Solution, SolveOptions, Source, Status, solve, validate};

fn task(domain: &str, problem: &str) -> [Source; 2] {
    let domain = format!(
        "(define (domain d) (:requirements :adl :hierarchy :method-preconditions :numeric-fluents :acting)
           (:predicates (p)) (:functions (total-cost) (n) (x ?o)) {domain})"
    );
    let problem = format!("(define (problem p) (:domain d) (:objects o1 o2) {problem})");
    [Source::new("domain", domain), Source::new("problem", problem)]
}

fn solved([domain, problem]: &[Source; 2], search: &str) -> Solution {
    let mut options = SolveOptions::default();
    (options.search, options.optimal) = (Some(search.into()), search == "bnb");
    solve(domain, problem, &options, || true)
}

/// The source and the message of the one diagnostic with these words.
fn told(task: &[Source; 2], solution: &Solution, words: &str) -> Option<String> {
    let found = solution.diagnostics.iter().find(|each| each.message.contains(words))?;
    Some(format!("{}: {}", &task[0].text[found.location.as_ref()?.bytes.clone()], found.message))
}

/// The order listed fails, so only the ground search has a plan. `e` changes what the scores read.
fn interleaved(scores: [&str; 2], ordering: &str) -> [Source; 2] {
    let domain = format!(
        "(:task t :select utility) (:method m1 :task (t) :score {} :ordered-subtasks (a))
         (:method m2 :task (t) :score {} :ordered-subtasks (b))
         (:action a) (:action b) (:action c :precondition (p)) (:action e :effect (p))",
        scores[0], scores[1]
    );
    task(&domain, &format!("(:htn :subtasks (and (c) (first (e)) (then (t))) {ordering}) (:init)"))
}

#[test]
fn interleaving_tries_the_highest_score_first() {
    let cases = [
        (["0.1", "0.9"], "(b)"),
        (["0.9", "0.1"], "(a)"),
        (["-2", "-1"], "(b)"),
        (["1", "1"], "(a)"),
        (["0.5", "(p)"], "(b)"),
        (["(n)", "-1"], "(b)"),
    ];
    for (scores, step) in cases {
        for search in ["dfs", "both"] {
            let task = interleaved(scores, ":ordering (< first then)");
            let solution = solved(&task, search);
            assert_eq!(told(&task, &solution, "higher score"), None);
            assert!(solution.plan.unwrap().contains(&step.to_owned()), "{scores:?} {search}");
        }
    }
}

#[test]
fn a_search_that_ignores_scores_says_so() {
    let task = interleaved(["0.1", "0.9"], "");
    let warning = told(&task, &solved(&task, "gbfs"), "higher score");
    assert_eq!(warning.unwrap(), "t: the plan may pass over a higher score for `t`");
    let notices = |search: &str| {
        let scenario = crate::support::problem(&task[0].text, &task[1].text, &format!("search = '{search}'"));
        crate::support::at(&scenario, 1).moment(0).inspection.notices
    };
    assert!(notices("gbfs")[0].starts_with("The plan may pass over a higher score for t: gbfs ignores"));
    assert!(notices("dfs").is_empty());
}

#[test]
fn leaving_an_endless_branch_with_a_higher_score_is_not_kept_quiet() {
    let domain = "(:task t :select utility) (:task spin) (:action b) (:action tick :effect (increase (n) 1))
        (:method high :task (t) :score 2 :ordered-subtasks (spin)) (:method low :task (t) :score 1 :ordered-subtasks (b))
        (:method stop :task (spin) :precondition (< (n) 0)) (:method on :task (spin) :ordered-subtasks (and (tick) (spin)))";
    let task = task(domain, "(:htn :subtasks (t)) (:init (= (n) 0))");
    let solution = solved(&task, "both");
    assert!(told(&task, &solution, "higher score").is_some(), "{solution:?}");
    assert_eq!(solution.plan.unwrap(), ["(b)"]);
}

#[test]
fn a_score_without_a_value_bars_its_method_in_solve_and_validate_alike() {
    let plan = Source::new("plan", "==>\n1 a\nroot 0\n0 t -> m 1\n<==");
    for (selector, noun) in [("utility", "score"), ("random", "weight")] {
        let domain = format!(
            "(:task t :select {selector}) (:action a)
             (:method m :parameters (?o) :task (t) :{noun} (/ (x ?o) (n)) :ordered-subtasks (a))"
        );
        let cases = [
            ("(= (n) 1)", Some("(x ?o): `m` does not apply, since (x o1)")),
            ("(= (x o1) 1) (= (n) 0)", Some("(/ (x ?o) (n)): `m` does not apply, since (/ (x o1) (n))")),
            ("(= (x o2) 1) (= (n) 2)", None),
        ];
        for (init, blame) in cases {
            let task = task(&domain, &format!("(:htn :subtasks (t)) (:init {init})"));
            assert_eq!(validate(&task[0], &task[1], &plan).cost.is_some(), blame.is_none(), "{init}");
            for search in ["dfs", "gbfs"] {
                let solution = solved(&task, search);
                assert_eq!(solution.status, blame.map_or(Status::Solved, |_| Status::Unsolvable));
                let expected = blame.map(|blame| format!("{blame} in its {noun} has no value"));
                assert_eq!(told(&task, &solution, "does not apply"), expected);
            }
        }
    }
}

fn priced(first: &str, second: &str, guard: &str) -> [Source; 2] {
    let domain = format!(
        "(:task t) (:method m1 :task (t) :ordered-subtasks (a))
         (:method m2 :parameters (?o ?q) :task (t) :ordered-subtasks (b ?o ?q))
         (:action a :effect (increase (total-cost) {first}))
         (:action b :parameters (?o ?q) :precondition (and {guard}) :effect (increase (total-cost) {second}))"
    );
    let init = "(= (total-cost) 0) (= (x o1) 1) (= (x o2) 3)";
    task(&domain, &format!("(:htn :subtasks (t)) (:init {init}) (:metric minimize (total-cost))"))
}

#[test]
fn the_cheapest_plan_wins_by_any_margin_and_may_subtract() {
    let cases = [
        ("2000000000001", "2000000000000", "", 2e12),
        ("0.0000000000002", "0.0000000000001", "", 1e-13),
        ("(/ 10 2)", "(- 5 2)", "", 3.0),
        ("9", "(- 4 (x ?o))", "", 1.0),
        ("9", "(- (x ?q) (x ?o))", "(> (x ?q) (x ?o))", 2.0),
        ("9", "(- (x ?o) 2)", "(>= (- (x ?o) 2) 0)", 1.0),
    ];
    for (first, second, guard, cost) in cases {
        let solution = solved(&priced(first, second, guard), "bnb");
        assert_eq!(solution.cost, Some(cost), "{solution:?}");
        assert_eq!(solution.statistics.map(|it| (it.states, it.bytes)), Some((None, None)));
    }
}

#[test]
fn costs_that_cannot_be_bounded_are_refused_with_the_reason() {
    let cases = [
        ("(- (x ?q) (x ?o))", "(> (x ?o) (x ?q))", "not known to be zero or more"),
        ("(/ 1 (- (x ?o) 2))", "", "not known to be zero or more"),
        ("100000000000000", "", "more than 13 digits"),
    ];
    for (cost, guard, words) in cases {
        let task = priced("9", cost, guard);
        let error = told(&task, &solved(&task, "bnb"), words).unwrap();
        assert!(error.starts_with(&format!("(increase (total-cost) {cost})")), "{error}");
    }
}

#[test]
fn an_ordering_among_the_constraints_is_sent_to_its_place() {
    let domain = |constraint| {
        format!(
            "(:task t) (:action a) (:method m :task (t) :subtasks (and (s (a)) (u (a))) :constraints {constraint})"
        )
    };
    let problem = "(:htn :subtasks (t)) (:init (= (n) 0))";
    let misplaced = task(&domain("(and (< s u))"), problem);
    let solution = solved(&misplaced, "dfs");
    assert!(told(&misplaced, &solution, "does not belong").unwrap().starts_with("(< s u)"));
    assert!(!solution.diagnostics.iter().any(|each| each.message.contains("unknown")));
    assert_eq!(solved(&task(&domain("(< n 1)"), problem), "dfs").status, Status::Solved);
}
