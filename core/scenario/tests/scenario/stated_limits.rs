//! The manual's limits are the code's, and each is where the refusals start.

use planarium::{Scenario, Source};
use planarium_base::limits::{self, *};

use crate::support::*;

#[test]
fn the_manual_states_each_limit_as_the_code_has_it() {
    let page =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/reliability.md")).unwrap();
    let section = page.split("\n## ").find(|section| section.starts_with("Limits")).unwrap();
    let row = |line| {
        let [_, _, most, _, name, _] = str::split(line, '|').map(str::trim).collect::<Vec<_>>()[..] else {
            return None;
        };
        let (digits, unit) = most.split_once(' ').unwrap_or((most, ""));
        let scale = 1 << (10 * ["", "KiB", "MiB", "GiB"].iter().position(|&each| each == unit)?);
        Some((name.trim_matches('`'), digits.replace(',', "").parse::<u64>().ok()? * scale))
    };
    assert_eq!(section.lines().filter_map(row).collect::<Vec<_>>(), limits::ALL);
}

fn each(count: usize, pattern: &str) -> String {
    (0..count).map(|at| pattern.replace('#', &at.to_string())).collect()
}

fn task(action: &str, objects: usize) -> [String; 2] {
    [
        format!(
            "(define (domain d) (:requirements :adl) (:predicates (p)) (:action a {action} :effect (p)))"
        ),
        format!("(define (problem p) (:domain d) (:objects {}) (:init) (:goal (p)))", each(objects, "o# ")),
    ]
}

fn loose(texts: [String; 2]) -> Vec<Source> {
    texts.map(|text| Source::new("file", text)).into()
}

/// Past the limit there is one error, which gives the figure.
fn holds(limit: usize, files: impl Fn(usize) -> Vec<Source>) {
    let errors =
        |size| planarium::check(&files(size)).into_iter().filter(|it| it.is_error()).collect::<Vec<_>>();
    assert_eq!(errors(limit), []);
    let [error] = &errors(limit + 1)[..] else { panic!("{:#?}", errors(limit + 1)) };
    assert!(format!("{} {}", error.message, error.hint).contains(&limit.to_string()), "{error:?}");
}

#[test]
fn variables_count_while_they_are_in_reach() {
    holds(VARIABLES, |count| loose(task(&format!(":parameters ({})", each(count, "?x# ")), 1)));
    holds(VARIABLES, |count| {
        let inner = format!("(forall ({}) (p))", each(count - 1, "?x# "));
        loose(task(&format!(":parameters (?y) :precondition (and (forall (?z) (p)) {inner})"), 1))
    });
}

#[test]
fn a_stage_takes_only_so_many_objects() {
    holds(STAGED_OBJECTS, |count| {
        let [domain, objects] = task("", count);
        problem(&domain, &objects, "").files
    });
}

#[test]
fn agents_and_ticks_have_their_limits() {
    holds(ACTORS, |count| {
        let facts = format!("{} (preconds) (effects (done))", each(count, "(x#) "));
        let operators = "(operator GO (params (<x>)) (preconds (agent <x>)) (effects (done)))";
        let read = |name: &str| Some(Source::new(name, if name == "a.ops" { operators } else { &facts }));
        let scene = format!("1\na.ops a.facts\n{}", each(count, "1 x#\n"));
        Scenario::from_scene(Source::new("a.scene", scene), read).files
    });
    holds(STUDENTS as usize, |count| {
        edited("city", &[("scenario", "students = 60", &format!("students = {count}"))]).files
    });
    holds(TICKS as usize, |count| {
        edited("taxi", &[("scenario", "ticks = 36", &format!("ticks = {count}"))]).files
    });
}
