use crate::support::{Model, sources};
use planarium_base::Diagnostics;
use planarium_planner::{Grounder, GroundingOptions};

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
fn costs_out_of_range_are_refused_by_name() {
    for (feature, culprit) in
        [("negative", "(increase (total-cost) -1)"), ("above", "(increase (total-cost) 10000000000000)")]
    {
        assert_refused(
            &domain("(p)", &format!("(and (q) {culprit})")),
            &problem(1, "(:goal (q))"),
            feature,
            culprit,
        );
    }
}

#[test]
fn a_metric_that_may_divide_by_zero_is_refused() {
    let metric = "(:metric minimize (/ 1 (fuel)))";
    let problem = problem(1, &format!("(:goal (q)) {metric}"));
    assert_refused(&domain("(p)", "(decrease (fuel) 1)"), &problem, "divide", metric);
}

#[test]
fn a_negative_value_is_refused_where_it_becomes_a_cost() {
    let effect = "(increase (total-cost) (fuel))";
    let problem = problem(-1, "(:goal (q)) (:metric minimize (total-cost))");
    assert_refused(&domain("(p)", effect), &problem, "negative", effect);
}

fn errors(model: &Model, options: GroundingOptions) -> Vec<String> {
    let mut diagnostics = Diagnostics::default();
    assert!(Grounder::new(model.domain.clone(), model.problem.clone(), options, &mut diagnostics).is_none());
    diagnostics.into_sorted().into_iter().map(|error| error.message).collect()
}

#[test]
fn a_metric_needs_a_value_at_the_start() {
    let model = Model::new(&domain("(p)", "(q)"), "(:init) (:goal (q)) (:metric minimize (fuel))");
    let expected = "the metric reads `(fuel)`, which has no value at the start";
    assert_eq!(errors(&model, GroundingOptions::closed()), [expected]);
}

#[test]
fn an_open_world_takes_no_numbers_that_actions_change_and_read() {
    let model = Model::new(&domain("(> (fuel) 0)", "(decrease (fuel) 1)"), &problem(1, "(:goal (q))"));
    let [error] = &errors(&model, GroundingOptions::open(Vec::new()))[..] else { panic!() };
    assert!(error.contains("numeric effects"));
}

#[test]
fn a_goal_beyond_literals_must_be_known_to_grounding() {
    let model = Model::new(&domain("(p)", "(q)"), &problem(1, "(:goal (q))"));
    let other = Model::new(&domain("(p)", "(q)"), &problem(1, "(:goal (or (p) (q)))")).problem;
    assert_eq!(model.task().goal(&other.goal), None);
    let mut options = GroundingOptions::open(vec![model.fact("p")]);
    options.goals.push((other.scope.clone(), other.goal.clone()));
    let task = model.ground(options);
    let goal = task.goal(&other.goal).unwrap();
    assert!(goal.holds_in(&task.state([&model.fact("p")])) && !goal.holds_in(&task.state([])));
}
