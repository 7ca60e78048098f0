use crate::fixture::*;

fn value(term: &str) -> String {
    answers("", "", &format!("(assign ?x {term})"))
}

#[test]
fn the_standard_functions_take_any_number_of_arguments() {
    for (call, expected) in [
        ("+ 1 2 3.5", "6.5"),
        ("- 10 1 2", "7"),
        ("* 2 -3", "-6"),
        ("/ 12 2 4", "1.5"),
        ("/ 1 0", "1e999"),
        ("^ 2 3 2", "64"),
        ("^ 9 0.5", "3"),
        ("< 1 2 3", "1"),
        ("< 1 3 2", "nil"),
        ("<= 2 2", "1"),
        ("> 2 2", "nil"),
        (">= 3 3 1", "1"),
        ("= (a 1) (A 1.0)", "1"),
        ("= 0 (call * -1 0)", "1"),
        ("!= a b a", "1"),
        ("Member (b) (a (b))", "1"),
        ("member c nil", "nil"),
    ] {
        assert_eq!(value(&format!("(call {call})")), expected, "{call}");
    }
}

#[test]
fn lists_are_pairs() {
    assert_eq!(value("(a . (b . (c)))"), "(a b c)");
    assert_eq!(value("((a.b) () 25e-1 . c)"), "((a . b) nil 2.5 . c)");
    let last = "(:- (last (?x) ?x) ()) (:- (last (?y . ?rest) ?x) (last ?rest ?x))";
    assert_eq!(answers(last, "", "(last (a b c) ?x)"), "c");
    assert_eq!(
        answers("", "(goal (on a b)) (goal (on c)) (goal (on d b)) (goal b)", "(goal (on ?x b))"),
        "a d"
    );
}

#[test]
fn facts_come_before_axioms_and_an_axioms_branches_exclude_each_other() {
    let axioms = "(:- (p ?x) (none ?x) first (q ?x) second (r ?x)) (:- (p z) nil)";
    assert_eq!(answers(axioms, "(r r1) (q q1) (p fact) (q q2)", "(p ?x)"), "fact q1 q2 z");
}

#[test]
fn an_axiom_fills_the_gaps_of_a_list() {
    assert_eq!(
        answers("(:- (wants ?atom) (goal ?atom))", "(goal (on a b)) (goal (on c d))", "(wants (on ?x d))"),
        "c"
    );
}

#[test]
fn not_and_forall_bind_nothing() {
    let facts = "(p a) (p b) (q a) (likes a a) (likes b a) (likes b b)";
    assert_eq!(answers("", facts, "((not (not (q ?x))) (p ?x))"), "a b");
    assert_eq!(answers("", facts, "((p ?x) (forall (?y) (p ?y) (likes ?x ?y)))"), "b");
    assert_eq!(
        answers("", facts, "((p ?x) (imply (q ?x) (likes ?x b)))"),
        "b b",
        "it is an `or`, and both sides hold"
    );
    assert_eq!(answers("", facts, "(or (q ?x) (p ?x))"), "a a b");
}

#[test]
fn a_variable_can_stand_for_an_atom() {
    assert_eq!(answers("", "(try (p a)) (try (p b)) (p b)", "((try ?x) ?x)"), "(p b)");
}

#[test]
fn assign_in_a_conjunction_keeps_the_first_value() {
    assert_eq!(answers("", "(p 1)", "((p ?x) (assign ?x 2))"), "1");
    assert_eq!(plan("(:method (m ?x) (assign ?x 2) ((!say ?x)))", "", "(m 1)"), "(!say 2)");
}

const FAR: &str = "(far a 3) (far b 1) (far c 10) (far d 1) (far e -2)";

#[test]
fn sort_by_is_numeric_and_keeps_ties_in_order() {
    assert_eq!(answers("", FAR, "(:sort-by ?d (far ?x ?d))"), "e b d a c");
    assert_eq!(answers("", FAR, "(:sort-by ?d < (far ?x ?d))"), "e b d a c");
    assert_eq!(answers("", FAR, "(:sort-by ?d > (far ?x ?d))"), "c a b d e");
    assert_eq!(answers("", FAR, "(:sort-by ?d > (near ?x ?d))"), "");
}

#[test]
fn sort_by_nests_through_axioms_and_keeps_what_its_proofs_built() {
    let axiom = "(:- (ranked ?x ?d) (:sort-by ?d > ((far ?x ?d) (call > ?d 0))))";
    let precondition =
        "(:sort-by ?k ((ranked ?y ?d) (assign ?k (call < ?d 99)) (assign ?x (?y (call * ?d 7)))))";
    assert_eq!(answers(axiom, FAR, precondition), "(c 70) (a 21) (b 7) (d 7)");
}

#[test]
fn first_keeps_one_proof_and_still_rules_out_later_branches() {
    assert_eq!(answers("", FAR, "(:first ((far ?x ?d) (call < ?d 2)))"), "b");
    assert_eq!(answers("(:- (one ?x) (:first (far ?x 1)))", FAR, "((far ?y 1) (one ?x))"), "b b");
    let rules =
        "(:operator (!only d) () () ()) (:method (m) (:first (far ?x 1)) ((!only ?x)) () ((!say else)))";
    assert_eq!(plan(rules, FAR, "(m)"), "no plan");
    assert_eq!(plan(rules, "", "(m)"), "(!say else)");
}

#[test]
fn bindings_pass_only_downwards() {
    let rules = "(:operator (!pick ?y) (p ?y) () ()) (:method (m) () ((!pick ?x) (!say ?x)))";
    assert_eq!(plan(rules, "(p a)", "(m)"), "(!pick a) (!say ?x)");
}

#[test]
fn a_fact_that_is_deleted_and_added_moves_to_the_end() {
    let rules = "(:operator (!touch ?x) () ((p ?x)) ((p ?x))) (:operator (!keep ?x) () () ((p ?x)))
        (:method (first) (p ?x) ((!say ?x)))
        (:method (try) () ((!touch a) (!keep))) (:method (try) () ())";
    assert_eq!(plan(rules, "(p a) (p b)", "(!touch a) (first)"), "(!touch a) (!say b)");
    assert_eq!(plan(rules, "(p a) (p b)", "(!keep a) (first)"), "(!keep a) (!say a)");
    assert_eq!(plan(rules, "(p a) (p b)", "(try) (first)"), "(!say a)");
}

#[test]
fn forall_in_an_effect_finds_all_its_matches_before_it_changes_any() {
    let rules =
        "(:operator (!clear) () ((forall (?x) (p ?x) ((p ?x)))) ((forall (?x) (q ?x) ((q (call + ?x 1))))))
        (:method (show) (p ?x) ((!say ?x)) (:sort-by ?x > (q ?x)) ((!say ?x)))";
    assert_eq!(plan(rules, "(p a) (p b) (p c) (q 1)", "(!clear) (show)"), "(!clear) (!say 2)");
}

#[test]
fn a_variable_can_be_a_whole_effect_list() {
    let rules = "(:operator (!!swap ?out ?in) () ?out ?in 0) (:method (show) (p ?x) ((!say ?x)))";
    assert!(plan(rules, "(p a) (p b)", "(!!swap ((p a) (p b)) ((p c))) (show)").ends_with("(!say c)"));
}

#[test]
fn protections_are_counted() {
    let rules = "(:operator (!hold) () () ((:protection (p)))) (:operator (!free) () ((:protection (p))) ())
        (:operator (!drop) () ((p)) ())";
    assert_eq!(plan(rules, "(p)", "(!hold) (!hold) (!free) (!drop)"), "no plan");
    assert_eq!(plan(rules, "(p)", "(!hold) (:unordered (!drop) (!free))"), "(!hold) (!free) (!drop)");
}

#[test]
fn unordered_tasks_interleave_unless_one_is_immediate() {
    let rules = "(:operator (!give ?x) () () ((has ?x))) (:operator (!use ?x) (has ?x) () ())
        (:method (loose) () ((!give a) (!use b))) (:method (tight) () ((!give a) (:immediate !use b)))
        (:method (both ?x) () (:unordered (!use ?x) (!give ?x)))";
    let other = "((!use a) (!give b))";
    assert_eq!(
        plan(rules, "", &format!(":unordered (loose) {other}")),
        "(!give a) (!use a) (!give b) (!use b)"
    );
    assert_eq!(plan(rules, "", &format!(":unordered (tight) {other}")), "no plan");
    assert_eq!(plan(rules, "", "(both c)"), "(!give c) (!use c)");
}
