use planarium_base::{Outcome, Progress};
use planarium_jshop2::{Functions, Options, Search, read_task};

use super::*;

/// A taxi comes first, but costs more than the bus. Walking fails late.
const TRIP: &str = "(defdomain trip (
    (:operator (!call) () () ((waiting)) 1)
    (:operator (!ride ?to ?fare) ((at ?from)) ((at ?from) (waiting)) ((at ?to)) ?fare)
    (:operator (!walk ?to) ((near ?to)) () ((at ?to)))
    (:method (travel ?to) there ((at ?to)) () on-foot () ((!call) (!walk ?to)))
    (:method (travel ?to) ((fare ?by ?fare)) ((!call) (!ride ?to ?fare)))))";

fn trip(fares: &str) -> Case {
    Case::of(TRIP.into(), format!("(defproblem out trip ((at home) {fares}) ((travel park)))"))
}

const FARES: &str = "(fare taxi 9) (fare bus 2) (fare boat 4)";

fn search(case: &Case, optimal: bool) -> Search {
    let problem = read_task(&case.0[0].text, &case.0[1].text, &Functions::default()).unwrap();
    let mut options = Options::default();
    options.optimal = optimal;
    Search::new(problem.state, &problem.tasks, options)
}

fn handover(case: &Case, optimal: bool) -> Handover {
    Handover::Jshop2(Box::new(search(case, optimal)))
}

#[test]
fn branches_fail_and_are_abandoned_like_methods() {
    let case = trip(FARES);
    let recording = case.record(handover(&case, false));
    let step = step_of(&recording, "(!ride park 9) joins the plan.");
    let expected = [
        "done (travel park)",
        "  failed there it needs (at park)",
        "  + abandoned on-foot ?to = park (!walk park) failed",
        "  done travel method 2 ?to = park, ?by = taxi, ?fare = 9",
        "    done (!call)",
        "    > done (!ride park 9)",
    ];
    assert_eq!(drawn(&recording, &at(step)), expected);
    let shown = tree(&recording, &at(step));
    assert_eq!(changes(&shown).1, ["− (at home)", "− (waiting)", "+ (at park)"]);
    assert_eq!(shown.cost, None);
}

#[test]
fn branch_and_bound_shows_its_cost_and_bound_and_ends_with_the_best_plan() {
    let case = trip(FARES);
    let recording = case.record(handover(&case, true));
    let marks: Vec<_> = recording.step(&at(0)).marks.into_iter().map(|mark| mark.text).collect();
    assert_eq!(marks, ["A plan that costs 10", "A plan that costs 3"]);
    let costs = |words| {
        let Tree { cost, bound, .. } = tree(&recording, &at(step_of(&recording, words)));
        (cost.unwrap(), bound.unwrap_or_default())
    };
    assert_eq!(costs("(!ride park 9) joins"), ("10".into(), String::new()));
    assert_eq!(costs("(!ride park 2) joins"), ("3".into(), "10".into()));
    assert_eq!(costs("a cost of 5 so far cannot beat 3"), ("5".into(), "3".into()));

    let Progress::Done(Ok(Outcome::Solved(plan))) = search(&case, true).step(PLENTY, &mut ()) else {
        panic!()
    };
    let last = tree(&recording, &unfolded(u32::MAX));
    let tasks = last.rows.iter().filter(|row| row.standing == "done" && row.kind != "method");
    assert!(tasks.map(|row| row.text.clone()).eq(plan.nodes().map(|each| each.node.task.to_string())));
    assert_eq!(last.plan, plan.steps());
}

#[test]
fn going_back_shows_what_going_forwards_showed() {
    let case = trip(FARES);
    case.assert_backwards_equals_forwards(|| handover(&case, true));
}

#[test]
fn without_a_plan_the_deepest_failure_is_told() {
    let case = trip("");
    let failure = case.record(handover(&case, false)).failure().unwrap();
    assert_eq!(failure.sentence, "After 1 action, (!walk park) cannot be taken: it needs (near park).");
}
