use crate::support::{Fixture, MOCHA_PLAN, ONE_MOCHA, cafe};
use planarium_validate::hierarchy::{Fault, Rejection, verify};

/// The length of a valid plan, or the id of the line at fault and its fault.
pub fn verdict(fixture: &Fixture, plan: &str) -> String {
    let read = fixture.decomposition(plan).unwrap();
    let Rejection { node, fault } = match verify(&fixture.domain, &fixture.problem, &read) {
        Ok(length) => return format!("{length} actions"),
        Err(rejection) => rejection,
    };
    let line = &plan[node.map_or(read.root_span, |node| read.nodes[node].span).range()];
    let id = |node: usize| read.nodes[node].id.as_str();
    let fault = match fault {
        Fault::UsedTwice(child) => format!("{} twice", id(child)),
        Fault::WrongCount(_) => "WrongCount".into(),
        Fault::WrongSubtask { child, .. } => format!("not {}", id(child)),
        Fault::OutOfOrder { before, after, .. } => format!("{} before {}", id(before), id(after)),
        Fault::WrongListing(children) => format!("list {}", children.into_iter().map(id).collect::<String>()),
        Fault::Precondition(unmet) => format!("needs {}", fixture.quote(unmet.part.span)),
        Fault::UndefinedScore(score, _) => format!("cannot work out {}", fixture.quote(score.span)),
        Fault::Goal(part) => format!("misses {}", fixture.quote(part.span)),
        Fault::Action(obstacle) => fixture.describe(&obstacle),
        plain => format!("{plain:?}"),
    };
    format!("{}: {fault}", line.split(' ').next().unwrap())
}

fn with_edit(old: &str, new: &str) -> String {
    assert!(MOCHA_PLAN.contains(old));
    verdict(&cafe(ONE_MOCHA), &MOCHA_PLAN.replace(old, new))
}

#[test]
fn a_valid_plan_is_as_long_as_its_actions() {
    assert_eq!(verdict(&cafe(ONE_MOCHA), MOCHA_PLAN), "3 actions");
    assert_eq!(verdict(&cafe("(:htn :subtasks ()) (:init)"), "==>\nroot"), "0 actions");
}

#[test]
fn a_method_must_fit_the_task_and_the_types_of_its_arguments() {
    assert_eq!(with_edit("serve-fresh", "at-the-sink"), "4: WrongMethod");
    assert_eq!(with_edit("serve-fresh", "serve-teabag"), "4: WrongMethod");
}

#[test]
fn children_must_be_the_subtasks_in_number_order_and_arguments() {
    assert_eq!(
        with_edit("5 2 3\n5 prepare mug -> at-the-sink 1", "5 2\n5 prepare mug -> at-the-sink 1 3"),
        "4: WrongCount"
    );
    assert_eq!(with_edit("5 2 3", "2 5 3"), "4: list 523");
    assert_eq!(with_edit("pour mug", "pour glass"), "4: not 2");
    assert_eq!(with_edit("mug", "sencha"), "4: not 5");
}

#[test]
fn the_roots_must_be_the_tasks_of_the_problem() {
    assert_eq!(verdict(&cafe(ONE_MOCHA), "==>\nroot"), "root: WrongCount");
    assert_eq!(with_edit("mocha", "sencha"), "root: not 4");
}

#[test]
fn the_parameters_of_the_initial_network_meet_its_constraints() {
    let fixture =
        cafe("(:htn :parameters (?c - cup) :subtasks (wash ?c) :constraints (not (= ?c mug))) (:init)");
    assert_eq!(verdict(&fixture, "==>\n0 wash glass\nroot 0"), "1 actions");
    assert_eq!(verdict(&fixture, "==>\n0 wash mug\nroot 0"), "root: needs (not (= ?c mug))");
}

#[test]
fn a_method_is_tested_in_the_state_where_it_starts_even_without_actions() {
    let fixture = cafe("(:htn :ordered-subtasks (and (prepare mug) (prepare mug))) (:init)");
    let plan = |roots| {
        format!("==>\n0 wash mug\nroot {roots}\n1 prepare mug -> at-the-sink 0\n2 prepare mug -> as-it-is")
    };
    assert_eq!(verdict(&fixture, &plan("1 2")), "1 actions");
    assert_eq!(verdict(&fixture, &plan("2 1")), "2: needs (clean ?c)");
}

#[test]
fn parameters_that_the_plan_does_not_show_need_some_objects_that_fit() {
    let passes = |parameters: &str, precondition: &str| {
        let fixture = Fixture::new(
            &format!(
                "(:types ghost) (:predicates (link ?x ?y) (end ?x)) (:functions (height ?x)) (:task look :parameters ())
                 (:method glance :parameters ({parameters}) :task (look) :precondition {precondition} :subtasks ())"
            ),
            "(:objects a b c) (:htn :subtasks (look)) (:init (link a b) (link b a) (link b c) (end c) (= (height b) 1))",
        );
        verdict(&fixture, "==>\nroot 0\n0 look -> glance") == "0 actions"
    };
    assert!(passes("?x ?y", "(and (link ?x ?y) (end ?y))"));
    assert!(!passes("?x ?y", "(and (link ?x ?y) (end ?x))"));
    assert!(passes("?x ?y ?z", "(and (link ?x ?y) (link ?y ?z) (not (= ?x ?z)))"));
    assert!(passes("?x", "(forall (?y) (imply (link ?y ?x) (> (height ?x) 0)))"));
    assert!(!passes("?x - ghost", "(and)"));
}

#[test]
fn hidden_parameters_follow_the_facts_and_not_the_tuples_of_objects() {
    let objects: String = (0..200).map(|index| format!("o{index} ")).collect();
    let with_fact = |fact: &str| {
        let fixture = Fixture::new(
            "(:predicates (row ?a ?b ?c ?d ?e)) (:task look :parameters ())
             (:method glance :parameters (?a ?b ?c ?d ?e) :task (look)
               :precondition (and (row ?a ?b ?c ?d ?e) (not (= ?a ?e))) :subtasks ())",
            &format!("(:objects {objects}) (:htn :subtasks (look)) (:init (row o9 o8 o7 o6 o9) {fact})"),
        );
        verdict(&fixture, "==>\nroot 0\n0 look -> glance")
    };
    assert_eq!(with_fact("(row o199 o8 o197 o196 o195)"), "0 actions");
    assert!(with_fact("").starts_with("0: needs"));
}

#[test]
fn actions_must_stand_in_the_order_of_the_tree() {
    assert_eq!(with_edit("1 wash mug\n2 pour mug", "2 pour mug\n1 wash mug"), "4: 5 before 2");
}

#[test]
fn a_line_has_one_parent() {
    let fixture = cafe("(:htn :ordered-subtasks (and (wash mug) (wash mug))) (:init)");
    assert_eq!(verdict(&fixture, "==>\n0 wash mug\nroot 0 0"), "root: 0 twice");
}

#[test]
fn a_line_that_the_root_does_not_lead_to_is_an_orphan() {
    assert_eq!(with_edit("root", "6 wash glass\nroot"), "6: Orphan");
    assert_eq!(with_edit("<==", "6 prepare mug -> as-it-is"), "6: Orphan");
}

#[test]
fn a_stray_action_is_blamed_and_not_the_one_after_it() {
    assert_eq!(with_edit("2 pour", "6 wash glass\n2 pour"), "6: Orphan");
}

#[test]
fn each_action_must_apply() {
    let fixture = cafe("(:htn :subtasks (order sencha)) (:init)");
    let plan = "==>\n0 serve sencha mug\nroot 1\n1 order sencha -> serve-teabag 0";
    assert_eq!(verdict(&fixture, plan), "0: false (full ?c)");
}

#[test]
fn a_state_goal_must_hold_at_the_end() {
    let with_goal = |goal| verdict(&cafe(&format!("{ONE_MOCHA} (:goal {goal})")), MOCHA_PLAN);
    assert_eq!(with_goal("(served mocha)"), "3 actions");
    assert_eq!(with_goal("(and (served mocha) (clean mug))"), "root: misses (clean mug)");
}

fn endless() -> Fixture {
    Fixture::new(
        "(:task wait :parameters ())
         (:method more :parameters () :task (wait) :subtasks (wait))
         (:method enough :parameters () :task (wait) :subtasks ())",
        "(:htn :subtasks (wait)) (:init)",
    )
}

#[test]
fn a_cycle_is_rejected_and_not_followed() {
    assert_eq!(verdict(&endless(), "==>\nroot 0\n0 wait -> more 1\n1 wait -> more 0"), "1: 0 twice");
}

#[test]
fn a_deep_tree_does_not_overflow_the_stack() {
    let chain: String = (0..50_000).map(|id| format!("{id} wait -> more {}\n", id + 1)).collect();
    assert_eq!(verdict(&endless(), &format!("==>\nroot 0\n{chain}50000 wait -> enough")), "0 actions");
}
