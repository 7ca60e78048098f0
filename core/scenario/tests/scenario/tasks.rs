use planarium::{Solution, SolveOptions, Source, Status, Verdict, check, solve, validate};

/// The ferry is one dear step, and the bridges two cheap ones.
const DOMAIN: &str = "(define (domain river) (:requirements :strips :action-costs)
  (:predicates (at ?p) (link ?a ?b)) (:functions (toll ?a ?b) (total-cost))
  (:action go :parameters (?a ?b) :precondition (and (at ?a) (link ?a ?b))
    :effect (and (not (at ?a)) (at ?b) (increase (total-cost) (toll ?a ?b)))))";
const PROBLEM: &str = "(define (problem cross) (:domain river) (:objects west isle east moon)
  (:init (at west) (link west east) (link west isle) (link isle east) (= (total-cost) 0)
    (= (toll west east) 9) (= (toll west isle) 1) (= (toll isle east) 1.5))
  (:goal (at east)) (:metric minimize (total-cost)))";
const ACTIONS_ALONE: &str = "(define (domain bell) (:requirements :hierarchy) (:action ring :parameters ()))
  (define (problem twice) (:domain bell) (:htn :ordered-subtasks (and (ring) (ring))) (:init))";

fn solved(problem: &str, choose: impl FnOnce(&mut SolveOptions)) -> Solution {
    let mut options = SolveOptions::default();
    choose(&mut options);
    solve(&Source::new("domain", DOMAIN), &Source::new("problem", problem), &options, || true)
}

fn judged(plan: &str) -> (Verdict, String) {
    let [domain, problem, plan] =
        [("d", DOMAIN), ("p", PROBLEM), ("plan", plan)].map(|(name, text)| Source::new(name, text));
    let validation = validate(&domain, &problem, &plan);
    let fault = validation.diagnostics.first().map(|each| {
        let location = each.location.as_ref().unwrap();
        format!("{}:{}: {}; {}", location.file, location.line, each.message, each.hint)
    });
    (validation.status, fault.unwrap_or_default())
}

#[test]
fn optimal_means_cheapest_and_breadth_first_means_shortest() {
    let cheapest = solved(PROBLEM, |options| options.optimal = true);
    assert_eq!(cheapest.text.unwrap(), "(go west isle)\n(go isle east)\n; cost = 2.5\n");
    let shortest = solved(PROBLEM, |options| options.search = Some("bfs".into()));
    assert_eq!((shortest.plan.unwrap(), shortest.cost), (vec!["(go west east)".to_owned()], Some(9.0)));
}

#[test]
fn optimal_refuses_a_search_that_cannot_promise_it() {
    for (search, heuristic) in [
        ("gbfs", "lmcut"),
        ("astar", "ff"),
        ("bfs", "blind"),
        ("ids", "blind"),
        ("dfs", "blind"),
        ("ehc", "hmax"),
        ("wastar", "hmax"),
        ("backward", "hadd"),
        ("graphplan", "blind"),
    ] {
        let refused = solved(PROBLEM, |options| {
            (options.optimal, options.search, options.heuristic) =
                (true, Some(search.into()), Some(heuristic.into()));
        });
        assert_eq!(refused.status, Status::Error);
        assert!(refused.diagnostics[0].message.ends_with("cannot promise an optimal plan"));
    }
}

#[test]
fn a_goal_that_can_never_hold_is_named() {
    let solution = solved(&PROBLEM.replace("(:goal (at east))", "(:goal (and (at east) (at moon)))"), |_| ());
    assert_eq!(solution.status, Status::Unsolvable);
    assert_eq!(
        solution.diagnostics.iter().map(|each| &each.message).collect::<Vec<_>>(),
        ["(at moon) can never hold"]
    );
}

#[test]
fn the_first_fault_of_a_plan_is_located() {
    assert_eq!(judged("(go west east)"), (Verdict::Valid, String::new()));
    for (plan, expected) in [
        (
            "(go west isle)\n(go west east)",
            "plan:2: step 2, (go west east), cannot be taken; it needs (at west)",
        ),
        ("(go isle east)\n(swim)", "plan:1: step 1, (go isle east), cannot be taken"),
        ("(go west east)\n(swim)", "plan:2: step 2 is no step of this task"),
        ("(go west isle)", "p:4: the plan does not reach the goal; it needs (at east)"),
    ] {
        let (verdict, fault) = judged(plan);
        assert!(verdict == Verdict::Invalid && fault.starts_with(expected), "{fault}");
    }
    assert_eq!(judged("(go west").0, Verdict::Error);
}

#[test]
fn a_network_of_actions_alone_is_still_hierarchical() {
    let both = Source::new("both", ACTIONS_ALONE);
    let text = solve(&both, &both, &SolveOptions::default(), || true).text.unwrap();
    assert_eq!(validate(&both, &both, &Source::new("plan", text)).cost, Some(2.0));
    assert_eq!(validate(&both, &both, &Source::new("plan", "==>\nroot\n<==")).status, Verdict::Invalid);
}

#[test]
fn a_problem_is_checked_against_a_domain_if_there_is_one() {
    let (domain, problem) =
        (Source::new("d", DOMAIN), Source::new("p", PROBLEM.replace("(at west)", "(att west)")));
    assert_eq!(check(std::slice::from_ref(&problem)), []);
    assert_eq!(check(&[problem, domain])[0].hint, "did you mean `at`?");
}
