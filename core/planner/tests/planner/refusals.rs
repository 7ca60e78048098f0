use crate::support::{Model, sources};
use planarium_base::Diagnostics;
use planarium_planner::{Grounder, GroundingOptions, check_domain, check_goal};

fn domain(precondition: &str, effect: &str) -> String {
    format!(
        "(:predicates (p) (q) (r ?x)) (:functions (total-cost) (fuel))
         (:action act :parameters () :precondition {precondition} :effect {effect})"
    )
}

fn problem(fuel: i32, rest: &str) -> String {
    format!("(:objects a) (:init (= (total-cost) 0) (= (fuel) {fuel})) {rest}")
}

/// Expects one error, which names the feature and lies on the culprit's text.
fn assert_refused(domain: &str, problem: &str, feature: &str, culprit: &str) {
    let (model, mut diagnostics) = (Model::new(domain, problem), Diagnostics::default());
    let is_in_domain = |source| source == model.domain.name.span.source;
    let options = GroundingOptions::closed();
    assert!(Grounder::new(model.domain.clone(), model.problem.clone(), options, &mut diagnostics).is_none());
    let [error] = &diagnostics.into_sorted()[..] else { panic!("expected one error for {culprit}") };
    let (domain, problem) = sources(domain, problem);
    let text = if is_in_domain(error.span.source) { domain } else { problem };
    assert_eq!(&text[error.span.range()], culprit);
    assert!(error.message.contains(feature) && error.message.contains("not supported"), "{error:?}");
    assert!(!error.hint.is_empty());
}

#[test]
fn conditions_beyond_literals_are_refused_by_name() {
    for (feature, culprit) in [
        ("`or`", "(or (p) (q))"),
        ("`imply`", "(imply (p) (q))"),
        ("`exists`", "(exists (?x) (r ?x))"),
        ("`forall`", "(forall (?x) (r ?x))"),
        ("numeric conditions", "(> (fuel) 1)"),
    ] {
        assert_refused(
            &domain(&format!("(and (p) {culprit})"), "(q)"),
            &problem(1, "(:goal (q))"),
            feature,
            culprit,
        );
        assert_refused(&domain("(p)", "(q)"), &problem(1, &format!("(:goal {culprit})")), feature, culprit);
    }
    let negated = domain("(not (and (p) (q)))", "(q)");
    assert_refused(&negated, &problem(1, "(:goal (q))"), "negated conjunctions", "(and (p) (q))");
}

#[test]
fn effects_beyond_literals_and_costs_are_refused_by_name() {
    for (feature, culprit) in [
        ("`when`", "(when (p) (q))"),
        ("`forall`", "(forall (?x) (r ?x))"),
        ("numeric effects", "(increase (fuel) 1)"),
        ("numeric effects", "(assign (total-cost) 1)"),
        ("arithmetic", "(increase (total-cost) (* 2 (fuel)))"),
        ("depend on `total-cost`", "(increase (total-cost) (total-cost))"),
        ("negative", "(increase (total-cost) -1)"),
        ("above", "(increase (total-cost) 10000000000000)"),
    ] {
        assert_refused(
            &domain("(p)", &format!("(and (q) {culprit})")),
            &problem(1, "(:goal (q))"),
            feature,
            culprit,
        );
    }
}

#[test]
fn other_metrics_are_refused() {
    for metric in ["(:metric maximize (total-cost))", "(:metric minimize (fuel))"] {
        assert_refused(
            &domain("(p)", "(q)"),
            &problem(1, &format!("(:goal (q)) {metric}")),
            "metrics",
            metric,
        );
    }
}

#[test]
fn a_negative_value_is_refused_where_it_becomes_a_cost() {
    let effect = "(increase (total-cost) (fuel))";
    let problem = problem(-1, "(:goal (q)) (:metric minimize (total-cost))");
    assert_refused(&domain("(p)", effect), &problem, "negative", effect);
}

#[test]
fn features_can_be_checked_before_grounding() {
    let model = Model::new(&domain("(or (p) (q))", "(when (p) (q))"), &problem(1, "(:goal (or (p) (q)))"));
    let mut diagnostics = Diagnostics::default();
    check_domain(&model.domain, &mut diagnostics);
    assert_eq!(diagnostics.error_count(), 2);
    check_goal(&model.problem.goal, &mut diagnostics);
    assert_eq!(diagnostics.error_count(), 3);
}

#[test]
fn a_refused_goal_is_never_searched_for() {
    let model = Model::new(&domain("(p)", "(q)"), &problem(1, "(:goal (or (p) (q)))"));
    assert_eq!(model.ground(GroundingOptions::open(Vec::new())).goal(&model.problem.goal), None);
}
