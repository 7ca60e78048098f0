//! The reader of decompositions.

use crate::support::{MOCHA_PLAN, ONE_MOCHA, cafe};
use planarium_validate::hierarchy::verify;

/// Each error as the text that it points at, its message and its hint.
fn errors(plan: &str) -> Vec<String> {
    let errors = cafe(ONE_MOCHA).decomposition(plan).unwrap_err().into_iter();
    errors
        .map(|error| format!("{} | {} | {}", &plan[error.span.range()], error.message, error.hint))
        .collect()
}

#[test]
fn the_habits_of_other_planners_and_editors_are_read() {
    let fixture = cafe(ONE_MOCHA);
    for plan in [
        format!("root of the search: 0.1 s\n{MOCHA_PLAN}\nroot visited twice"),
        format!("\u{feff}{MOCHA_PLAN}"),
        MOCHA_PLAN.to_uppercase(),
        MOCHA_PLAN.replace("<==", ""),
        MOCHA_PLAN.replace('\n', "\r\n"),
        MOCHA_PLAN.replace('\n', "\r"),
        MOCHA_PLAN.replace('\n', " ; a comment\n\n\t"),
        MOCHA_PLAN.replace("pour mug", "(pour mug)"),
        MOCHA_PLAN.replace("root 4", "root 0\n0 __top -> __top_method 4"),
    ] {
        let read = fixture.decomposition(&plan).unwrap_or_else(|errors| panic!("{plan:?}: {errors:?}"));
        assert_eq!(verify(&fixture.domain, &fixture.problem, &read).ok(), Some(3.0), "{plan:?}");
    }
}

#[test]
fn each_mistake_gets_one_error_at_its_place() {
    for (old, new, expected) in [
        ("==>\n1", "1", "1 wash mug | the plan does not start with `==>`"),
        ("root 4\n", "", "==> | this plan has no decomposition"),
        (MOCHA_PLAN, "(wash mug)\n(pour mug)", "wash mug | this plan has no decomposition"),
        ("<==", "ROOT 5", "ROOT | there are two `root` lines"),
        (" -> at-the-sink 1", "", "prepare | `prepare` is a task | add `-> method IDS`"),
        ("wash mug", "wash mug -> as-it-is", "wash | `wash` is an action"),
        ("root", "3 wash glass\nroot", "3 | the id `3` is used twice"),
        ("root 4", "root 9", "9 | no line has the id `9`"),
        ("sink 1", "sink 7", "7 | no line has the id `7`"),
        ("1 wash mug", "1", "1 | this line is not complete"),
        (" at-the-sink 1", "", "5 prepare mug -> | this line is not complete"),
        ("prepare mug ", "", "5 -> at-the-sink 1 | this line is not complete"),
        ("wash mug", "wash", "1 wash | `wash` takes 1 argument, not 0"),
        ("serve mocha mug", "serve mug", "3 serve mug | `serve` takes 2 arguments, not 1"),
        ("wash", "wesh", "wesh | there is no action `wesh` | did you mean `wash`?"),
        ("prepare", "prepair", "prepair | there is no task `prepair`"),
        ("at-the-sink", "at-the-sunk", "at-the-sunk | there is no method `at-the-sunk` | did you mean"),
        ("order mocha", "order senchä", "senchä | there is no object `senchä` | did you mean `Sencha`?"),
        ("wash mug", "wash saucepan", "saucepan | there is no object `saucepan` | is this plan for another"),
    ] {
        let errors = errors(&MOCHA_PLAN.replace(old, new));
        assert!(matches!(&errors[..], [error] if error.starts_with(expected)), "{expected}: {errors:?}");
    }
}

#[test]
fn reading_carries_on_after_an_error() {
    assert_eq!(errors(&MOCHA_PLAN.replace("mug", "jug")).len(), 4);
}

#[test]
fn no_plan_with_a_piece_cut_out_is_accepted() {
    let fixture = cafe(ONE_MOCHA);
    let end = MOCHA_PLAN.find("\n<==").unwrap();
    for (from, to) in (0..end).flat_map(|from| (from + 1..=end).map(move |to| (from, to))) {
        let plan = [&MOCHA_PLAN[..from], &MOCHA_PLAN[to..]].concat();
        if let Ok(read) = fixture.decomposition(&plan) {
            assert!(verify(&fixture.domain, &fixture.problem, &read).is_err(), "{plan}");
        }
    }
}
