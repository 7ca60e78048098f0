//! Decompositions whose networks are partially ordered.

use crate::decompositions::verdict;
use crate::support::Fixture;
use planarium_validate::hierarchy::{Fault, verify_within};

/// A lamp, and tasks that look at it. `network` is that of the problem.
fn room(methods: &str, network: &str) -> Fixture {
    Fixture::new(
        &format!(
            "(:predicates (lit) (near ?x ?y)) (:functions (spent) (mark))
             (:task flash :parameters ()) (:task look :parameters ()) (:task job :parameters ())
             (:method on-off :parameters () :task (flash) :ordered-subtasks (and (on) (off)))
             (:method bright :parameters () :task (look) :precondition (lit) :subtasks ())
             (:method dark :parameters () :task (look) :precondition (not (lit)) :subtasks ())
             (:method blind :parameters () :task (look) :subtasks ())
             {methods}
             (:action on :effect (and (lit) (increase (spent) 2.5))) (:action off :effect (not (lit)))
             (:action note :effect (assign (mark) 1)) (:action touch :parameters (?x))"
        ),
        &format!("(:objects a b c) (:init (near b a) (= (spent) 0)) {network}"),
    )
}

#[test]
fn unordered_tasks_may_interleave_and_ordered_ones_may_not() {
    let plan = "==>\n0 on\n1 on\n2 off\n3 off\nroot 4 5\n4 flash -> on-off 0 2\n5 flash -> on-off 1 3";
    assert_eq!(verdict(&room("", "(:htn :subtasks (and (flash) (flash)))"), plan), "4 actions");
    assert_eq!(
        verdict(&room("", "(:htn :ordered-subtasks (and (flash) (flash)))"), plan),
        "root: 4 before 5"
    );
}

#[test]
fn an_ordering_passes_through_an_empty_method() {
    let fixture =
        room("", "(:htn :subtasks (and (x (on)) (y (look)) (z (off))) :ordering (and (< x y) (< y z)))");
    assert_eq!(verdict(&fixture, "==>\n2 off\n0 on\nroot 0 1 2\n1 look -> blind"), "root: 0 before 2");
}

#[test]
fn subtasks_are_listed_in_any_order_that_the_network_allows() {
    let fixture = room("", "(:htn :subtasks (and (x (on)) (y (off)) (z (note))) :ordering (< x y))");
    let listed = |ids| verdict(&fixture, &format!("==>\n0 on\n1 off\n2 note\nroot {ids}"));
    assert_eq!(["0 1 2", "0 2 1", "2 0 1"].map(listed), ["3 actions"; 3]);
    assert_eq!(listed("1 0 2"), "root: list 012");
}

#[test]
fn the_precondition_decides_between_subtasks_of_one_name() {
    let method = "(:method both :parameters (?x ?y) :task (job) :precondition (near ?x ?y)
                   :subtasks (and (touch ?x) (touch ?y)))";
    let fixture = room(method, "(:htn :subtasks (job))");
    let with =
        |other| verdict(&fixture, &format!("==>\n0 touch a\n1 touch {other}\nroot 2\n2 job -> both 0 1"));
    assert_eq!(with("b"), "2 actions");
    assert_eq!(with("c"), "2: needs (near ?x ?y)");
}

#[test]
fn preconditions_may_hold_anywhere_but_keep_their_order() {
    let method = "(:method thrice :parameters () :task (job) :ordered-subtasks (and (look) (look) (look)))";
    let fixture = room(method, "(:htn :subtasks (and (flash) (job)))");
    let seen = |[first, second, third]: [&str; 3]| {
        let looks = format!("4 look -> {first}\n5 look -> {second}\n6 look -> {third}");
        verdict(
            &fixture,
            &format!("==>\n0 on\n1 off\nroot 2 3\n2 flash -> on-off 0 1\n3 job -> thrice 4 5 6\n{looks}"),
        )
    };
    assert_eq!(seen(["dark", "bright", "dark"]), "2 actions");
    assert_eq!(seen(["bright", "dark", "bright"]), "6: needs (lit)");
}

#[test]
fn a_number_has_no_value_before_it_is_assigned() {
    let methods = "(:method marked :parameters () :task (look) :precondition (= (mark) 1) :subtasks ())
                   (:method then-note :parameters () :task (job) :ordered-subtasks (and (look) (note)))";
    let fixture = room(methods, "(:htn :subtasks (and (look) (job)))");
    let plan = "==>\n0 note\nroot 1 2\n1 look -> marked\n2 job -> then-note 3 0\n3 look -> marked";
    assert_eq!(verdict(&fixture, plan), "3: needs (= (mark) 1)");
}

#[test]
fn the_cost_is_the_metric() {
    let fixture = room("", "(:htn :subtasks (on)) (:metric minimize (spent))");
    assert_eq!(verdict(&fixture, "==>\n0 on\nroot 0"), "2.5 actions");
}

fn repeated(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

#[test]
fn many_equal_subtasks_are_not_tried_in_every_order() {
    let fixture = room("", &format!("(:htn :subtasks (and {}))", "(on)".repeat(300)));
    let (steps, ids) = (repeated(299, |id| format!("{id} on\n")), repeated(300, |id| format!(" {id}")));
    assert_eq!(verdict(&fixture, &format!("==>\n{steps}299 off\nroot{ids}")), "root: not 299");
}

#[test]
fn too_many_matchings_or_hidden_parameters_make_it_give_up() {
    let (variables, ids) = (repeated(20, |at| format!("?v{at} ")), repeated(20, |id| format!(" {id}")));
    let (touches, steps) =
        (repeated(20, |at| format!("(touch ?v{at})")), repeated(20, |id| format!("{id} touch a\n")));
    let never = format!("(or {})", repeated(20, |at| format!("(near ?v{at} ?v{at})")));
    for (subtasks, steps, ids) in [(&*touches, &*steps, &*ids), ("", "", "")] {
        let method = format!(
            "(:method all :parameters ({variables}) :task (job) :precondition {never} :subtasks (and {subtasks}))"
        );
        let fixture = room(&method, "(:htn :subtasks (job))");
        let plan = fixture.decomposition(&format!("==>\n{steps}root top\ntop job -> all{ids}")).unwrap();
        let rejection = verify_within(&fixture.domain, &fixture.problem, &plan, 100_000).unwrap_err();
        assert!(matches!(rejection.fault, Fault::GaveUp), "{rejection:?}");
    }
}
