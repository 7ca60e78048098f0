//! What `validate` says of a damaged hierarchical plan.

use planarium::{Source, Verdict, validate};

const TASK: &str = "(define (domain tea) (:requirements :hierarchy :typing :method-preconditions :adl)
  (:types cup pot) (:predicates (clean ?c - cup) (hot ?p - pot))
  (:task serve :parameters (?c - cup)) (:task admire :parameters (?c - cup))
  (:method fresh :parameters (?c - cup) :task (serve ?c) :ordered-subtasks (and (wash ?c) (pour ?c)))
  (:method at-once :parameters (?c - cup) :task (serve ?c) :subtasks (pour ?c))
  (:method shining :parameters (?c - cup) :task (admire ?c) :precondition (clean ?c) :subtasks ())
  (:method steaming :parameters (?c - cup ?p - pot) :task (admire ?c) :precondition (hot ?p) :subtasks ())
  (:action wash :parameters (?c - cup) :effect (clean ?c))
  (:action pour :parameters (?c - cup) :precondition (clean ?c) :effect (not (clean ?c))))
(define (problem one) (:domain tea) (:objects mug bowl - cup urn - pot)
  (:htn :subtasks (and (serve mug) (admire mug))) (:init))";

const PLAN: &str = "==>\n1 wash mug\n2 pour mug\nroot 3 4\n3 serve mug -> fresh 1 2\n4 admire mug -> shining";

fn judged(task: &str, plan: &str) -> (Verdict, String) {
    let task = Source::new("task", task);
    let validation = validate(&task, &task, &Source::new("plan", plan));
    let faults = validation
        .diagnostics
        .iter()
        .map(|each| format!("{}: {}; {}", each.location.as_ref().unwrap().line, each.message, each.hint));
    (validation.status, faults.collect())
}

#[test]
fn each_fault_is_told_at_its_line_with_what_would_be_right() {
    assert_eq!(judged(TASK, PLAN), (Verdict::Valid, String::new()));
    for (old, new, told) in [
        ("3 4", "3 4 4", "4: (admire mug) with id 4 is used twice"),
        ("3 4", "3", "6: (admire mug) with id 4 is not part of any task"),
        (
            "-> fresh",
            "-> shining",
            "5: the method `shining` is not for (serve mug) with id 3; it is for (admire ?c - cup); try `fresh` or `at-once`",
        ),
        (
            "-> fresh",
            "-> at-once",
            "5: the method `at-once` has 1 subtask, but this line lists 2; it calls for (pour mug)",
        ),
        (
            "pour mug",
            "pour bowl",
            "5: (pour bowl) with id 2 is not a subtask of the method `fresh` here; in its place it calls for (pour mug)",
        ),
        (
            "fresh 1 2",
            "fresh 2 1",
            "5: the subtasks are not listed in the order of the method `fresh`; write `1 2`",
        ),
        (
            "1 wash mug\n2 pour mug",
            "2 pour mug\n1 wash mug",
            "2: step 1, (pour mug), comes too early; the method `fresh` puts (wash mug) with id 1 before",
        ),
        (
            "shining",
            "steaming",
            "6: the method `steaming` does not apply at the start, after step 2, or in between; after step 2 it needs (hot ?p), which is false for every ?p - pot",
        ),
    ] {
        let (verdict, fault) = judged(TASK, &PLAN.replace(old, new));
        assert!(verdict == Verdict::Invalid && fault.starts_with(told), "{fault}");
    }
}

#[test]
fn a_false_precondition_names_the_step_that_made_it_so() {
    let (_, fault) = judged(&TASK.replace("(:htn :subtasks", "(:htn :ordered-subtasks"), PLAN);
    let why = "it needs (clean mug), which step 2, (pour mug), made false";
    assert_eq!(fault, format!("6: the method `shining` does not apply after step 2; {why}"));
}

#[test]
fn a_plan_of_actions_alone_is_taught_the_format() {
    let (verdict, fault) = judged(TASK, "(wash mug)\n(pour mug)");
    assert!(verdict == Verdict::Error && fault.contains("`ID task arguments -> method IDS`"), "{fault}");
}
