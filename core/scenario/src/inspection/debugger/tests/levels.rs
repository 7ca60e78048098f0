use planarium_planner::{Algorithm, Heuristic};

use super::super::classical::Levels;
use super::*;

fn cake() -> Case {
    Case::pddl(
        "(:predicates (have) (eaten) (shown))
         (:action eat :parameters () :precondition (have) :effect (and (eaten) (not (have))))
         (:action bake :parameters () :precondition (not (have)) :effect (have))
         (:action show :parameters () :precondition (have) :effect (shown))",
        "(:init (have)) (:goal (and (have) (eaten)))",
    )
}

fn graphplan(case: &Case) -> Recording {
    case.record(case.classical(Algorithm::Graphplan, Heuristic::Blind))
}

fn levels(recording: &Recording, look: &Look) -> Levels {
    match recording.step(look).picture {
        Picture::Levels(levels) => *levels,
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_mutex_has_its_reason() {
    let recording = graphplan(&cake());
    let reason = |level, one: &str, other: &str| {
        let columns = levels(&recording, &at(u32::MAX)).columns;
        let mut members =
            columns.iter().filter(|column| column.level == level).flat_map(|column| &column.members);
        let picked = Some(members.find(|member| member.text == one).unwrap().id);
        let rivals = levels(&recording, &Look { picked, ..at(u32::MAX) }).picked.unwrap().rivals;
        rivals
            .iter()
            .find(|rival| rival.text == other)
            .map_or("none".into(), |rival| format!("{}: {}", rival.reason, rival.why))
    };
    assert_eq!(
        reason(2, "(eat)", "(bake)"),
        "inconsistent effects: (bake) gives (have), and (eat) takes it away."
    );
    assert_eq!(reason(1, "(show)", "(eat)"), "interference: (eat) undoes (have), which (show) needs.");
    assert_eq!(
        reason(2, "(bake)", "(show)"),
        "competing needs: They need (not (have)) and (have), which are mutex at level 1."
    );
    assert_eq!(
        reason(1, "(have)", "(eaten)"),
        "inconsistent support: Each way to one, keep (have), is mutex with each way to the other, (eat)."
    );
    assert_eq!(reason(2, "(have)", "(eaten)"), "none");
    step_of(&recording, "Level 0 lacks (eaten)");
    step_of(&recording, "At level 1 the goals (have) and (eaten) are mutex.");
}

#[test]
fn the_choices_left_at_the_end_of_an_extraction_are_the_plan() {
    // Any two jobs fit in two steps, so only extraction finds out that three do not.
    let jobs = Case::pddl(
        "(:predicates (done ?j) (fresh))
         (:action work :parameters (?j) :precondition (fresh) :effect (and (done ?j) (not (fresh))))
         (:action rest :parameters () :effect (fresh))",
        "(:objects a b c) (:init (fresh)) (:goal (and (done a) (done b) (done c)))",
    );
    step_of(&graphplan(&jobs), "No choice is left");
    for case in [jobs, cake(), Case::sussman()] {
        let frames = levels(&graphplan(&case), &at(u32::MAX)).frames;
        let actions: Vec<_> = frames.into_iter().flat_map(|frame| frame.actions).collect();
        assert_eq!(actions, case.plan(Algorithm::Graphplan, Heuristic::Blind));
    }
}
