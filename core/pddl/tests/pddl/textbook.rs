use crate::support::{FERRY, Read, sound};
use planarium_base::{Diagnostics, SourceId};
use planarium_pddl::{Definition, parse};

fn converted(text: &str) -> String {
    assert_eq!(Read::new(text).diagnostics, [], "{text}");
    parse(text, SourceId(0), &mut Diagnostics::default()).iter().map(Definition::to_pddl).collect()
}

#[test]
fn it_converts_to_pddl_that_needs_no_forgiveness() {
    let expected = "\
(define (domain textbook)
  (:requirements :strips :negative-preconditions :equality)
  (:constants East)
  (:predicates (At ?x1 ?x2) (Moored ?x1) (Bank ?x1) (Tired) (Is-East ?x1))
  (:action Cross
    :parameters (?a ?from ?to)
    :precondition (and (At ?a ?from) (Moored ?from) (Bank ?to) (not (= ?from ?to)))
    :effect (and (not (At ?a ?from)) (At ?a ?to) (not (Moored ?from)) (Moored ?to) (Tired)))
  (:action Rest
    :parameters (?a ?east-2)
    :precondition (and (Is-East ?east-2) (At ?a East))
    :effect (and (not (Tired)))))
(define (problem textbook-problem)
  (:domain textbook)
  (:objects A West)
  (:init (At A West) (Moored West) (Bank West) (Bank East) (Is-East East))
  (:goal (and (At A East) (not (Tired)))))
";
    assert_eq!(converted(FERRY), expected);
    assert_eq!(converted(expected), expected);
}

#[test]
fn every_spelling_means_the_same() {
    let spellings: &[&[(&str, &str)]] = &[
        &[("∧", "&"), ("¬", "~"), ("≠", "!=")],
        &[(" ∧ ", "^"), ("¬", "-"), ("≠", "<>")],
        &[("∧", "AND"), ("¬", "not "), ("(from ≠ to)", "!(from = to)")],
        &[("∧", "\\wedge"), ("¬", "\\neg"), ("≠", "\\neq")],
        &[(" ∧ ", "Λ"), ("≠", "\u{338}="), ("(", " ("), (",", " ,")],
        &[(" ∧", ","), ("\n  EFFECT", ",\n  EFFECT")],
        &[("PRECOND:", "P RECOND :"), ("EFFECT", "E FFECT"), (" ", "\u{a0}")],
        &[("PRECOND", "Precondition"), ("Action", "// One more\nACTION"), ("\n", "\r\n")],
        &[("Init(", "• Initial State: "), ("Bank(East))", "Bank(East)"), ("\n  ", " ")],
    ];
    for spelling in spellings {
        let text = spelling.iter().fold(FERRY.to_owned(), |text, (old, new)| text.replace(old, new));
        assert_eq!(converted(&text), converted(FERRY), "{text}");
    }
}

#[test]
fn small_letters_may_name_objects_if_the_initial_state_has_them() {
    let text =
        converted("Init(at(cave) ^ dark(wood)) Goal(at(wood)) Action(flee(x), EFFECT: ~at(x) ^ at(wood))");
    assert!(
        text.contains("(and (not (at ?x)) (at wood))") && text.contains("(:goal (and (at wood)))"),
        "{text}"
    );
}

#[test]
fn a_variable_in_the_goal_is_any_object() {
    let text = FERRY.replace("Goal(At(A,", "Goal(At(a,");
    let problem = parse(&text, SourceId(0), &mut Diagnostics::default())[1].to_pddl();
    assert!(problem.contains("(exists (?a) (and (At ?a East)"), "{problem}");
}

#[test]
fn the_model_points_into_the_users_text() {
    let (domain, problem, _) = sound(FERRY);
    assert_eq!(&FERRY[domain.actions[0].precondition.conjuncts()[3].span.range()], "from ≠ to");
    assert_eq!(&FERRY[problem.goal.span.range()], "At(A, East) ∧ ¬Tired");
}

#[test]
fn a_text_without_a_goal_is_an_error() {
    let read = Read::new(&FERRY.replace("Goal(", "; "));
    assert_eq!(
        read.errors().iter().map(|each| &each.message).collect::<Vec<_>>(),
        ["this text has no `Goal(...)`"]
    );
}
