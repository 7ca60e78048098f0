use crate::support::*;

fn white(old: &str, new: &str) -> String {
    only_diagnostic(&spies(&[("white", old, new)]))
}

#[test]
fn an_action_that_the_world_lacks_is_an_error_with_a_suggestion() {
    assert_eq!(
        white("(:action pick-up", "(:action pickup"),
        "pickup: this world has no action `pickup`; did you mean `pick-up`?"
    );
}

#[test]
fn parameters_must_agree_with_the_worlds() {
    assert_eq!(
        white("(?t - thing ?r - room)\n    :pre", "(?r - room ?t - thing)\n    :pre"),
        "?r: `?r` is not of the type that `pick-up` takes here; the world has `(pick-up ?t - thing)`"
    );
    assert_eq!(
        white("(escaped)", "(escaped) (trap-here ?r - room)"),
        "trap-here: in this world `trap-here` has other parameters; the world has `(trap-here)`"
    );
}

#[test]
fn a_number_is_not_a_fact() {
    assert!(
        white("(escaped)", "(escaped) (distance ?a ?b - room)")
            .contains("is a number; declare it under `:functions`")
    );
}

#[test]
fn a_misspelt_fact_is_memory_that_can_never_hold() {
    let warning = white("(escaped)", "(escaped) (trap-her)");
    assert!(
        warning.starts_with("trap-her: `trap-her` can never hold") && warning.ends_with("`trap-here`?"),
        "{warning}"
    );
}

#[test]
fn memory_follows_the_agents_own_actions_and_is_wiped_each_round() {
    let eager =
        ("white-goals", "(:goal get-away", "(:goal lay :priority 9 :achieve (left-a-trap)) (:goal get-away");
    let (events, _) = play(&spies(&[eager]), 200);
    let rounds = events.iter().filter(|event| event.kind == "ROUND_STARTED").count() + 1;
    let traps = of_kind(&events, "white", "TRAP_SET").len();
    assert!(rounds > 2 && (rounds - 1..=rounds).contains(&traps), "{traps} traps in {rounds} rounds");
}

#[test]
fn the_world_decides_and_the_inspector_shows_the_mismatch() {
    let wishful = spies(&[("white", "(not (at ?from)) (at ?to)", "(not (at ?from)) (at ?to) (has film)")]);
    let notices = at(&wishful, 1).moment(0).inspection.notices;
    let expected = "makes (has film) true, but in the world it is false.";
    assert!(notices.iter().any(|notice| notice.ends_with(expected)), "{notices:?}");
}

#[test]
fn a_step_with_an_object_that_the_world_lacks_fails() {
    let scenario = edited(
        "city",
        &[
            ("student", "(:predicates", "(:constants castle - place) (:predicates"),
            (
                "goals",
                ":when (and (hungry) (not (bedtime)))\n    :perform (get-fed)",
                ":perform (walk castle)",
            ),
        ],
    );
    let (events, _) = play(&scenario, 1);
    assert!(events.iter().any(|event| event.text.as_deref() == Some("(walk castle) failed")));
}

#[test]
fn a_misspelt_number_or_object_is_pointed_out() {
    let number = only_diagnostic(&edited("city", &[("student", "(money)", "(money) (trafic ?v - venue)")]));
    assert!(number.starts_with("trafic: `trafic` is always 0") && number.ends_with("`traffic`?"), "{number}");
    assert_eq!(
        white("mallet - thing", "mallet umbrela - thing"),
        "umbrela: this world has no object `umbrela`; did you mean `umbrella`?"
    );
}

#[test]
fn a_remembered_number_starts_at_zero_and_counts() {
    let once_each = edited(
        "city",
        &[
            ("student", "(money)", "(money) (visits ?v - venue)"),
            ("student", ":precondition (open ?v)", ":precondition (and (open ?v) (< (visits ?v) 1))"),
            ("student", "(at ?v) (open ?v))", "(at ?v) (open ?v)) :effect (increase (visits ?v) 1)"),
        ],
    );
    let stays = |scenario| {
        play(scenario, 400).0.iter().filter(|event| event.action.as_deref() == Some("enjoy")).count()
    };
    let usual = edited("city", &[]);
    assert!((30..stays(&usual)).contains(&stays(&once_each)));
}

#[test]
fn an_effect_on_a_fact_that_never_changes_does_not_hide_it() {
    let scenario = spies(&[("white", "(at ?to))", "(at ?to) (door ?to ?from))")]);
    assert_eq!(of_kind(&play(&scenario, 3).0, "white", "PLAN_FOUND")[0].id.as_deref(), Some("get-away"));
}
