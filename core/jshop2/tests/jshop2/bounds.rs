use planarium_jshop2::*;

use crate::fixture::*;

const PAY: &str = "(:operator (!pay ?c) () () () ?c)";

fn cheapest(rules: &str, facts: &str) -> (String, bool) {
    let mut search = search(&problem(rules, facts, "(m)"), true);
    (describe(finish(&mut search, &mut ())), search.negative_cost().is_none())
}

#[test]
fn the_bound_ends_a_recursion_that_has_no_other_end() {
    let rules = format!(
        "{PAY} (:method (m) () ((!pay 5))) (:method (m) () ((!pay 1) (m))) (:method (m) () ((!pay 4)))"
    );
    assert_eq!(cheapest(&rules, "(unrelated -1)"), ("(!pay 4)".into(), true));
}

#[test]
fn a_refund_behind_a_dear_step_is_found_wherever_its_number_comes_from() {
    for (more, facts) in [
        ("(:method (refund) () ((!pay -9)))", ""),
        ("(:method (refund) (gift ?c) ((!pay ?c)))", "(gift -9)"),
        ("(:method (refund) (gift (a ?c)) ((!pay ?c)))", "(gift (a -9))"),
        ("(:method (refund) (gift ?c) ((!pay (call - 0 ?c))))", "(gift 9)"),
        ("(:method (refund) (same -9 ?c) ((!pay ?c))) (:- (same ?x ?x) ())", ""),
        ("(:method (refund) () ((!!set (gift -9)) (take))) (:operator (!!set ?f) () () (?f) 0)", ""),
    ] {
        let rules = format!(
            "{PAY} {more} (:method (take) (gift ?c) ((!pay ?c)))
             (:method (m) () ((!pay 1))) (:method (m) () ((!pay 5) (refund)))"
        );
        let (plan, cuts) = cheapest(&rules, facts);
        assert!(plan.ends_with("(!pay -9)") && !cuts, "{more}: {plan}");
    }
}

#[test]
fn a_test_in_the_precondition_vouches_for_a_cost() {
    let rules = "(:operator (!pay ?c) (call >= ?c 0) () () ?c) (:method (m) (p ?c) ((!pay (call - 5 ?c))))";
    assert_eq!(cheapest(rules, "(p 1) (p 9) (p 3)"), ("(!pay 2)".into(), true));
}

#[test]
fn the_best_plan_so_far_only_gets_cheaper() {
    let rules = format!("{PAY} (:method (m) (p ?c) ((!pay (call * ?c 1.5))))");
    let mut search = search(&problem(&rules, "(p 8) (p 9) (p 4) (p 2) (p 3)", "(m)"), true);
    let mut seen = Vec::new();
    while let Progress::Working = search.step(1, &mut ()) {
        seen.extend(search.best().map(|plan| plan.steps().join(" ")));
    }
    seen.dedup();
    assert_eq!(seen, ["(!pay 12)", "(!pay 6)", "(!pay 3)"]);
}
