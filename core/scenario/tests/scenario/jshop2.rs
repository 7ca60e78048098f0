use planarium::{Solution, SolveOptions, Source, Status, Verdict, check, solve, validate};

/// The first road is the dear one.
const DOMAIN: &str = "; Not (define (domain roads))
(DefDomain roads (
  (:operator (!drive ?to) ((at ?from) (road ?from ?to ?toll)) ((at ?from)) ((at ?to)) ?toll)
  (:method (go ?to) (at ?to) () ((at ?from) (road ?from ?next ?toll)) ((!drive ?next) (go ?to)))))";
const PROBLEM: &str = "(defproblem trip roads ((at a) (road a c 9) (road a b 1) (road b c 1.5)) ((go c)))";

/// The time runs out after the first slice.
fn solved(one: &str, other: &str, optimal: bool, search: Option<&str>) -> Solution {
    let mut options = SolveOptions::default();
    (options.optimal, options.search) = (optimal, search.map(String::from));
    solve(&Source::new("one", one), &Source::new("other", other), &options, || false)
}

#[test]
fn the_files_may_be_swapped_or_be_one() {
    let both = Source::new("both", format!("{PROBLEM}\n{DOMAIN}"));
    let single = solve(&both, &both, &SolveOptions::default(), || true);
    for solution in
        [solved(DOMAIN, PROBLEM, false, None), solved(PROBLEM, DOMAIN, false, Some("dfs")), single]
    {
        assert_eq!(
            (solution.text.unwrap().as_str(), solution.diagnostics),
            ("(!drive c)\n; cost = 9\n", vec![])
        );
    }
    let mixed = solved(DOMAIN, "(define (problem trip))", false, None);
    assert_eq!(mixed.diagnostics[0].message, "this file is not JSHOP2, but the other is");
}

#[test]
fn only_the_first_of_several_problems_is_solved_but_all_are_checked() {
    let two = PROBLEM.replace("((go c))", "((go b)) () ((go d))");
    let solution = solved(DOMAIN, &two, false, None);
    assert_eq!(solution.plan.unwrap(), ["(!drive b)"]);
    assert!(solution.diagnostics[0].message.starts_with("only the first problem"));
    let found = check(&[Source::new("p", two.replace("(go d)", "(go)")), Source::new("d", DOMAIN)]);
    assert_eq!(
        found.iter().map(|each| each.message.as_str()).collect::<Vec<_>>(),
        ["`go` takes 1 argument, not 0"]
    );
}

#[test]
fn optimal_proves_or_gives_up_and_bnb_gives_its_best() {
    assert_eq!(solved(DOMAIN, PROBLEM, true, None).cost, Some(2.5));
    assert_eq!(solved(DOMAIN, PROBLEM, false, Some("bnb")).diagnostics, []);
    // No bound cuts a circle that is free.
    let endless = PROBLEM.replace("1.5)", "1.5) (road b b 0)");
    assert_eq!(solved(DOMAIN, &endless, true, None).status, Status::GaveUp);
    let best = solved(DOMAIN, &endless, false, Some("bnb"));
    assert_eq!(best.cost, Some(2.5));
    assert_eq!(best.diagnostics[0].message, "this plan is not proved to be the cheapest");
    assert_eq!(solved(DOMAIN, PROBLEM, true, Some("dfs")).status, Status::Error);
    assert_eq!(solved(DOMAIN, PROBLEM, false, Some("astar")).status, Status::Error);
}

#[test]
fn no_plan_is_not_confused_with_endless_recursion() {
    let lost = PROBLEM.replace("(go c)", "(go d)");
    assert_eq!(solved(DOMAIN, &lost, false, None).status, Status::Unsolvable);
    let circling = solved(DOMAIN, &lost.replace("1.5)", "1.5) (road c a 1)"), false, None);
    assert_eq!(circling.status, Status::GaveUp);
    assert!(circling.diagnostics[0].message.contains("`go`, which keeps calling itself"));
}

#[test]
fn validate_applies_the_steps_and_says_what_it_leaves_out() {
    let judged = |plan: &str| {
        validate(&Source::new("d", DOMAIN), &Source::new("p", PROBLEM), &Source::new("plan", plan))
    };
    let valid = judged("(!drive b)\n(!drive c)\n; cost = 2.5\n");
    assert_eq!((valid.status, valid.cost), (Verdict::Valid, Some(2.5)));
    assert!(valid.diagnostics[0].message.contains("not checked"));
    let invalid = judged("(!drive c)\n(!drive b)");
    assert_eq!(
        (invalid.status, invalid.diagnostics[0].location.as_ref().unwrap().line),
        (Verdict::Invalid, 2)
    );
    assert_eq!(judged("(go c)").status, Verdict::Error);
}
