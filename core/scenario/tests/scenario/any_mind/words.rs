//! One vocabulary, which each language sees in its own terms.

use planarium::internal::{Breakpoint, Finding, Position, Quest};

use super::*;
use crate::support::{at, only_diagnostic, play};

fn usages(id: &str, mind: &str) -> Vec<String> {
    let sections = at(&driven(id, mind, &[]), 0).outline().vocabulary;
    sections.into_iter().flat_map(|section| section.words).map(|word| word.usage).collect()
}

#[test]
fn the_vocabulary_lists_each_word_once_in_the_minds_own_spelling() {
    let (rules, planner) = (usages("dog-day", "SF-HRP"), usages("dog-day", "PDDL"));
    let has = |usages: &[String], usage| usages.iter().any(|it| it == usage);
    assert!(has(&rules, "COND_DOG_HAS_BALL") && !has(&rules, "has-ball"));
    assert!(has(&planner, "has-ball") && has(&planner, "(put-away ?t - thing)"));
    assert!(planner.iter().all(|usage| !usage.contains('_')), "{planner:?}");
    // Three thresholds and a wait take a number, which PDDL cannot pass.
    assert_eq!(rules.len(), planner.len() + 4);
}

#[test]
fn either_spelling_drives_the_dog_alike() {
    let digest = |mind, edits: &[_]| play(&driven("dog-fetch-a", mind, edits), 300).1;
    let short =
        [("agent.xml", "COND_BALL_IN_AIR", "ball-in-air"), ("agent.xml", "ACTION_DOG_GET_BALL", "get-ball")];
    assert_eq!(digest("SF-HRP", &short), digest("SF-HRP", &[]));
    assert_eq!(
        digest("PDDL", &[("dog.pddl", "action get-ball", "action ACTION_DOG_GET_BALL")]),
        digest("PDDL", &[])
    );
}

#[test]
fn a_misspelling_in_a_domain_is_answered_in_its_spelling() {
    let slip = driven("dog-fetch-a", "PDDL", &[("dog.pddl", "action get-ball", "action get-bal")]);
    assert!(only_diagnostic(&slip).ends_with("did you mean `get-ball`?"));
}

#[test]
fn a_breakpoint_on_a_fact_holds_in_either_spelling_with_any_mind() {
    for mind in MINDS {
        let mut playback = at(&driven("dog-fetch-a", mind, &[]), 0);
        for pattern in ["(ball-in-air)", "COND_BALL_IN_AIR"] {
            let breakpoints = vec![Breakpoint::Fact { pattern: pattern.into(), becomes: Some(true) }];
            let review = playback.review(&breakpoints);
            assert_eq!(review.verdicts[0].flaw, None);
            assert_eq!(review.facts.iter().filter(|it| it.to_lowercase().contains("air")).count(), 1);
            let from = Position { tick: 0, agent: 0, step: None };
            let quest = Quest { breakpoints, from, is_backward: false, is_inside: false, until: Some(50) };
            let found = playback.hunt(&quest, u64::MAX);
            assert!(matches!(found, Finding::Hit { at: Position { tick: 13, .. }, .. }), "{mind}: {found:?}");
        }
    }
}

#[test]
fn a_planner_has_a_pronoun_only_if_it_declares_it() {
    assert!(!at(&driven("city", "HTN", &[]), 0).problem(0).unwrap().contains("my-home"));
    let edits = [
        ("scenario", "= 60", "= 4"),
        ("student.hddl", "(:predicates", "(:constants my-job - workplace) (:predicates"),
        ("student.hddl", "(and (be-at ?h) (rest ?h))", "(and (be-at my-job) (be-at ?h) (rest ?h))"),
    ];
    let playback = at(&driven("city", "HTN", &edits), 0);
    let (events, _) = play(&driven("city", "HTN", &edits), 120);
    assert!(playback.problem(0).unwrap().contains("(works-at my-job)"));
    assert!(texts(&events, "ACTION_SEL").contains(&"(walk my-job)") && count(&events, "PLAN_BROKEN") == 0);
}
