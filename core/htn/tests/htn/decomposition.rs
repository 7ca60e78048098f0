use crate::fixture::{Fixture, PLENTY};
use planarium_base::{Diagnostics, Outcome, Progress};
use planarium_htn::{Limits, Model, Search, State};
use planarium_pddl::model::{ObjectId, PredicateId};
use std::sync::Arc;

pub const KITCHEN: &str = "
    (:types fruit - food food)
    (:predicates (stocked ?f - food) (ripe ?f - food) (held ?f - food) (eaten ?f - food))
    (:task snack :parameters ())
    (:method eat-something :parameters (?f - food) :task (snack) :precondition (stocked ?f)
        :ordered-subtasks (and (take ?f) (eat ?f)))
    (:method go-without :parameters () :task (snack) :ordered-subtasks (and (sigh)))
    (:action take :parameters (?f - food) :effect (and (held ?f) (not (stocked ?f))))
    (:action eat :parameters (?f - food) :precondition (and (held ?f) (ripe ?f)) :effect (eaten ?f))
    (:action peel :parameters (?f - fruit))
    (:action sigh :parameters ())";

pub fn kitchen(network: &str, rest: &str) -> Fixture {
    Fixture::new(KITCHEN, &format!("(:objects cheese - food fig pear - fruit) (:htn {network}) {rest}"))
}

const SNACK: &str = ":ordered-subtasks (and (snack))";

#[test]
fn bindings_follow_the_order_of_the_facts() {
    let fixture = kitchen(SNACK, "(:init (stocked pear) (stocked fig) (ripe fig) (ripe pear))");
    assert_eq!(fixture.steps(), ["take pear", "eat pear"]);
}

#[test]
fn backtracking_tries_the_next_binding_and_undoes_the_state() {
    let fixture = kitchen(SNACK, "(:init (stocked pear) (stocked fig) (ripe fig))");
    assert_eq!(fixture.steps(), ["take fig", "eat fig"]);
    let mut search = fixture.search(Limits::default());
    fixture.finish(&mut search, &mut ());
    let (stocked, held, pear) = (PredicateId(0), PredicateId(2), [ObjectId(2)]);
    assert!(search.state().holds(stocked, &pear) && !search.state().holds(held, &pear));
    assert_eq!((search.statistics().methods_tried, search.statistics().backtracks), (2, 2));
}

#[test]
fn the_next_method_is_tried_when_every_binding_fails() {
    assert_eq!(kitchen(SNACK, "(:init (stocked pear))").steps(), ["sigh"]);
}

#[test]
fn a_state_goal_rejects_earlier_decompositions() {
    let init = "(:init (stocked pear) (stocked fig) (ripe fig) (ripe pear))";
    assert_eq!(kitchen(SNACK, &format!("{init} (:goal (eaten fig))")).steps(), ["take fig", "eat fig"]);
    assert_eq!(kitchen(SNACK, &format!("{init} (:goal (eaten cheese))")).outcome(), Outcome::Unsolvable);
}

#[test]
fn parameters_of_the_initial_network_obey_constraints_and_types() {
    let network = ":parameters (?a ?b - food) :ordered-subtasks (and (peel ?a) (peel ?b))
        :constraints (not (= ?a ?b))";
    assert_eq!(kitchen(network, "(:init)").steps(), ["peel fig", "peel pear"]);
}

#[test]
fn an_empty_network_has_an_empty_plan() {
    assert!(kitchen(":ordered-subtasks (and)", "(:init)").plan().nodes.is_empty());
}

#[test]
fn the_plan_prints_in_the_ipc_format() {
    let fixture = kitchen(":ordered-subtasks (and (snack) (sigh))", "(:init (stocked fig) (ripe fig))");
    assert_eq!(
        fixture.plan().to_ipc(&fixture.domain, &fixture.problem.objects),
        "==>\n1 take fig\n2 eat fig\n3 sigh\nroot 0 3\n0 snack -> eat-something 1 2\n<==\n"
    );
}

#[test]
fn searches_from_clones_of_one_state_leave_it_alone() {
    let fixture = kitchen(SNACK, "(:init)");
    let model = Model::new(fixture.domain.clone(), &fixture.problem.objects, &mut Diagnostics::default());
    let model = Arc::new(model.unwrap());
    let (stocked, ripe, fig) = (PredicateId(0), PredicateId(1), [ObjectId(1)]);
    let mut base = State::new(&model);
    base.add_fact(stocked, &fig);
    let length = |state: State| {
        let network = fixture.problem.network.as_ref().unwrap();
        match Search::new(model.clone(), state, network, Limits::default()).step(PLENTY, &mut ()) {
            Progress::Done(Outcome::Solved(plan)) => plan.steps.len(),
            other => panic!("{other:?}"),
        }
    };
    let mut later = base.clone();
    later.add_fact(ripe, &fig);
    assert_eq!([length(later.clone()), length(later), length(base)], [2, 2, 1]);
}

#[test]
fn parameters_are_bound_by_the_action_that_needs_them_and_not_by_a_product() {
    let objects: String = (0..200).map(|number| format!("o{number} ")).collect();
    let fixture = Fixture::new(
        "(:predicates (joins ?a ?b))
         (:task cross :parameters ()) (:task hop :parameters (?a ?b))
         (:method twice :parameters (?a ?b ?c) :task (cross) :ordered-subtasks (and (hop ?a ?b) (hop ?b ?c)))
         (:method once :parameters (?a ?b) :task (hop ?a ?b) :ordered-subtasks (and (jump ?a ?b)))
         (:action jump :parameters (?a ?b) :precondition (joins ?a ?b))",
        &format!(
            "(:objects {objects}) (:htn :ordered-subtasks (and (cross)))
             (:init (joins o198 o197) (joins o199 o198))"
        ),
    );
    assert_eq!(fixture.steps(), ["jump o199 o198", "jump o198 o197"]);
    assert!(matches!(fixture.search(Limits::default()).step(100, &mut ()), Progress::Done(_)));
}

#[test]
fn an_unbound_variable_keeps_every_type_that_it_has_passed_through() {
    let domain = "
        (:types duck - swimmer duck - flier fish - swimmer bat - flier swimmer flier ghost)
        (:task show :parameters ())
        (:method haunted :parameters (?g - ghost) :task (show) :ordered-subtasks (and))
        (:method both :parameters (?x) :task (show) :ordered-subtasks (and (swim ?x) (fly ?x)))
        (:action swim :parameters (?x - swimmer)) (:action fly :parameters (?x - flier))";
    let with = |objects| {
        Fixture::new(domain, &format!("(:objects {objects}) (:htn :ordered-subtasks (and (show))) (:init)"))
    };
    assert_eq!(with("cod - fish pip - bat teal - duck").steps(), ["swim teal", "fly teal"]);
    assert_eq!(with("cod - fish pip - bat").outcome(), Outcome::Unsolvable);
}

#[test]
fn a_plain_search_takes_partial_order_as_listed_and_proves_nothing_by_failing() {
    let with = |subtasks| {
        Fixture::new(
            "(:predicates (wet)) (:action rinse :parameters () :effect (wet))
             (:action dry :parameters () :precondition (wet))",
            &format!("(:htn :subtasks (and {subtasks})) (:init)"),
        )
    };
    assert_eq!(with("(rinse) (dry)").steps(), ["rinse", "dry"]);
    assert_eq!(with("(dry) (rinse)").outcome(), Outcome::GaveUp(planarium_base::Limit::Order));
}

#[test]
fn a_problem_without_tasks_is_reported() {
    let mut fixture = kitchen(SNACK, "(:init)");
    fixture.problem.network = None;
    let mut diagnostics = Diagnostics::default();
    assert!(
        Search::for_problem(fixture.domain, &fixture.problem, Limits::default(), &mut diagnostics).is_none()
    );
    assert_eq!(diagnostics.into_sorted()[0].message, "problem `test` has no tasks to perform");
}
