use crate::fixture::Fixture;
use crate::strategies::finish;
use planarium_base::{Diagnostics, Outcome};
use planarium_htn::{Limits, Planner, Strategy};

fn roads(subtasks: &str, price: &str, goal: &str) -> Fixture {
    Fixture::new(
        &format!(
            "(:predicates (at ?r) (road ?r ?s)) (:functions (total-cost) (toll ?r ?s)) (:task reach :parameters (?to))
             (:method further :parameters (?from ?via ?to) :task (reach ?to) :ordered-subtasks (and {subtasks}))
             (:method arrived :parameters (?to) :task (reach ?to) :precondition (at ?to) :ordered-subtasks (and))
             (:action drive :parameters (?r ?s) :precondition (and (at ?r) (road ?r ?s))
                 :effect (and (not (at ?r)) (at ?s) {price}))"
        ),
        &format!(
            "(:objects a b c d island) (:htn :ordered-subtasks (reach {goal}))
             (:init (at a) (= (total-cost) 0) (road a d) (= (toll a d) 10) (road a b) (= (toll a b) 1)
                 (road b a) (= (toll b a) 1) (road b c) (= (toll b c) 2) (road c d) (= (toll c d) 2.5))
             (:metric minimize (total-cost))"
        ),
    )
}

const RIGHT: &str = "(drive ?from ?via) (reach ?to)";
const LEFT: &str = "(reach ?via) (drive ?via ?to)";
const TOLL: &str = "(increase (total-cost) (toll ?r ?s))";

#[test]
fn branch_and_bound_improves_on_the_first_plan_and_ends_despite_recursion() {
    for subtasks in [RIGHT, LEFT] {
        let fixture = roads(subtasks, TOLL, "d");
        let (outcome, path) =
            finish(&fixture, &mut fixture.planner(Strategy::BranchAndBound, Limits::default()));
        assert!(matches!(outcome, Outcome::Solved(plan) if plan.steps.len() == 3));
        assert_eq!(path.costs, [10.0, 5.5]);
    }
}

#[test]
fn a_growing_total_does_not_hide_a_circle() {
    let fixture = roads(RIGHT, TOLL, "island");
    let (outcome, _) = finish(&fixture, &mut fixture.planner(Strategy::DepthFirst, Limits::default()));
    assert_eq!(outcome, Outcome::Unsolvable);
}

#[test]
fn hopeless_left_recursion_is_proved_so_and_explained() {
    let fixture = roads(LEFT, TOLL, "island");
    let (mut planner, mut diagnostics) =
        (fixture.planner(Strategy::default(), Limits::default()), Diagnostics::default());
    assert_eq!(finish(&fixture, &mut planner).0, Outcome::Unsolvable);
    let reason = planner.explain(&fixture.problem.objects, &mut diagnostics, &mut || true);
    assert_eq!(reason.as_deref(), Some("(reach island) can never be done"));
    let found = diagnostics.into_sorted();
    let arrived = found.iter().find(|each| each.message.starts_with("`arrived` needs (at island)")).unwrap();
    assert_eq!(&fixture.domain_text[arrived.span.range()], "(at ?to)");
    assert!(
        arrived.hint.starts_with("`drive` could add it, but needs (road a island); no action adds"),
        "{arrived:?}"
    );
}

#[test]
fn a_cost_that_could_fall_is_refused_where_it_is_written() {
    for price in
        ["(decrease (total-cost) 1)", "(increase (total-cost) (- (toll ?r ?s) 2))", "(assign (total-cost) 0)"]
    {
        let (fixture, mut diagnostics) = (roads(RIGHT, price, "d"), Diagnostics::default());
        let (domain, strategy) = (fixture.domain.clone(), Strategy::BranchAndBound);
        assert!(
            Planner::for_problem(domain, &fixture.problem, strategy, Limits::default(), &mut diagnostics)
                .is_none()
        );
        assert_eq!(&fixture.domain_text[diagnostics.into_sorted()[0].span.range()], price);
    }
}
