use crate::support::{ERRANDS, FERRY, HARBOUR, Read, line_of, sound};
use planarium_base::{Diagnostics, SourceId};
use planarium_pddl::{Printer, read_plan};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const SCRAPS: &[&str] = &[
    "",
    "",
    "(",
    ")",
    "()",
    "))",
    " - ",
    "-",
    "?",
    ":",
    ";",
    "\n",
    "–",
    "İ",
    "\u{a0}",
    "[",
    "]",
    "1e999",
    " object ",
    "(either)",
    "(either tug (tug))",
    "(not ",
    "(and)",
    "(define (domain ",
    "(:action ",
    "(:task ",
    " :effect ",
    " :task ",
    "(:goal)",
    "(:htn)",
    "(= ",
    "(:types tug - tug)",
    "\0",
];

fn mangled(texts: &'static [&'static str]) -> impl Strategy<Value = String> {
    let edits = prop::collection::vec((any::<Index>(), 0..12usize, select(SCRAPS)), 1..8);
    (select(texts), edits).prop_map(|(text, edits)| {
        let mut characters: Vec<char> = text.chars().collect();
        for (at, length, scrap) in edits {
            let start = at.index(characters.len() + 1);
            characters.splice(start..characters.len().min(start + length), scrap.chars());
        }
        characters.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn mangled_models_give_located_diagnostics(text in mangled(&[HARBOUR, ERRANDS, FERRY])) {
        let read = Read::new(&text);
        for diagnostic in &read.diagnostics {
            prop_assert!(text.get(diagnostic.span.range()).is_some() && !diagnostic.hint.is_empty());
        }
        if let Some(domain) = &read.domain {
            let printer = Printer::new(domain, &domain.constants);
            for action in &domain.actions {
                prop_assert!(printer.condition(&action.precondition, &action.scope, &[]).ends_with(')'));
            }
        }
    }

    #[test]
    fn mangled_plans_give_located_lines(text in mangled(&["0: (sail ada north drydock) [1]\nstep 1: wait (1)\n"])) {
        let (domain, problem, _) = sound(HARBOUR);
        for line in read_plan(&text, SourceId(0), &domain, &problem, &mut Diagnostics::default()) {
            prop_assert!(text.get(line.span.range()).is_some());
        }
    }
}

#[test]
fn any_lost_or_doubled_closing_parenthesis_gives_one_error() {
    for text in [HARBOUR, ERRANDS] {
        for (at, _) in text.match_indices(')') {
            for replacement in ["", "))"] {
                let damaged = format!("{}{replacement}{}", &text[..at], &text[at + 1..]);
                let read = Read::new(&damaged);
                assert_eq!(read.errors().len(), 1, "line {}: {:?}", line_of(text, at) + 1, read.errors());
            }
        }
    }
}

fn nested(depth: usize) -> String {
    let goal = format!("{}(p){}", "(forall (?x) ".repeat(depth), ")".repeat(depth));
    format!("(define (domain d) (:predicates (p))) (define (problem p) (:domain d) (:goal {goal}))")
}

#[test]
fn nesting_is_capped_within_a_small_stack() {
    let check = || {
        let (domain, problem, _) = sound(&nested(97));
        let printed = Printer::new(&domain, &[]).condition(&problem.goal, &problem.scope, &[]);
        assert!(nested(97).contains(&printed));
        assert!(Read::new(&nested(100_000)).errors()[0].message.contains("nested"));
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_large_problem_full_of_faults_is_read_to_its_end() {
    let objects: String = (0..50_000).map(|index| format!(" o{index}")).collect();
    let facts: String = (0..50_000).map(|index| format!("(p o{index}) (p x{index})")).collect();
    let read = Read::new(&format!(
        "(define (domain d) (:predicates (p ?x)))
         (define (problem p) (:domain d) (:objects{objects}) (:init {facts}) (:goal ()))"
    ));
    assert_eq!(read.errors().len(), Diagnostics::MOST_KEPT);
    assert_eq!(read.problem.unwrap().facts.len(), 50_000);
}

#[test]
fn the_number_of_types_is_capped() {
    let chain: String = (0..5000).map(|index| format!(" t{index} - t{}", index + 1)).collect();
    let read = Read::new(&format!("(define (domain d) (:types{chain}))"));
    assert!(read.errors()[0].message.contains("at most 4096 types"));
}
