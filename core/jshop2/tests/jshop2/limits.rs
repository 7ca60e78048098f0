use planarium_jshop2::*;

use crate::fixture::*;

fn give_up(rules: &str, bytes: u64) -> (String, Option<(Vec<String>, bool)>) {
    let (problem, mut options) = (problem(rules, "", "(m)"), Options::default());
    (options.depth, options.bytes) = (3000, bytes);
    let mut search = Search::new(problem.state, &problem.tasks, options);
    let outcome = describe(finish(&mut search, &mut ()));
    (
        outcome,
        search.recursion().map(|mut recursion| {
            recursion.names.sort();
            (recursion.names, recursion.is_of_axioms)
        }),
    )
}

#[test]
fn endless_tasks_give_up_and_name_their_loop() {
    let rules =
        "(:method (m) () ((ping))) (:method (ping) () ((rest) (pong))) (:method (pong) () ((ping) (!say x)))
        (:method (rest) () ())";
    assert_eq!(
        give_up(rules, 1 << 28),
        ("gave up: Depth".into(), Some((vec!["ping".into(), "pong".into()], false)))
    );
}

#[test]
fn endless_axioms_give_up_even_under_not() {
    let rules = "(:method (m) (not (above a b)) ()) (:- (above ?x ?z) ((above ?x ?y) (on ?y ?z)))";
    assert_eq!(give_up(rules, 1 << 28), ("gave up: Depth".into(), Some((vec!["above".into()], true))));
}

#[test]
fn the_memory_limit_holds_inside_a_proof() {
    let rules = "(:- (digit ?x) (or (assign ?x 0) (assign ?x 1) (assign ?x 2) (assign ?x 3) (assign ?x 4)))
        (:method (m) (:sort-by ?a ((digit ?a) (digit ?b) (digit ?c) (digit ?d) (digit ?e) (digit ?f))) ())";
    assert_eq!(give_up(rules, 100_000), ("gave up: Memory".into(), None));
}

#[test]
fn a_list_that_doubles_gives_up() {
    let rules = "(:method (m) () ((grow a))) (:method (grow ?x) () ((grow (?x . ?x))))";
    assert_eq!(give_up(rules, 1 << 28).0, "gave up: Memory");
}

#[test]
fn backtracking_frees_the_terms_that_it_made() {
    let rules = "(:method (m) () ((count 14 0) (fail))) (:method (fail) (never) ())
        (:method (count ?n ?sum) (call = ?n 0) ()
            (or (assign ?bit 0) (assign ?bit 1)) ((count (call - ?n 1) (call + ?sum ?sum ?bit))))";
    assert_eq!(give_up(rules, 100_000).0, "no plan");
}

#[test]
fn deep_proofs_trees_and_lists_fit_a_small_stack() {
    let rules = "(:- (nest 0 ?x ?x) ()) (:- (nest ?n ?x ?y) (nest (call - ?n 1) (?x) ?y))
        (:method (m) (:first (nest 20000 a ?y)) ((!say ?y) (peel ?y)))
        (:method (peel (?x)) () (:unordered (peel ?x) ())) (:method (peel a) () ())";
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(|| plan(rules, "", "(m)"));
    assert_eq!(
        thread.unwrap().join().unwrap(),
        format!("(!say {}a{})", "(".repeat(20000), ")".repeat(20000))
    );
}

#[test]
fn a_slice_ends_inside_a_proof() {
    let facts: String = (0..200).map(|n| format!("(p {n})")).collect();
    let mut search =
        search(&problem("(:method (m) ((p ?a) (p ?b) (p ?c) (p ?d) (never)) ())", &facts, "(m)"), false);
    assert!(matches!(search.step(1000, &mut ()), Progress::Working));
    assert!((1000..1050).contains(&search.spent()));
}
