use std::collections::BTreeSet;

use planarium_base::{Outcome, Progress};
use planarium_htn::{Entry, Event, EventKind, Observer, Resolution};
use planarium_pddl::Printer;

use super::*;

/// The first shop has no tea, which shows only after walking there.
pub const ERRAND: &str = "
    (:types place)
    (:predicates (at ?p - place) (shop ?p - place) (sells ?p - place) (has-tea) (awake))
    (:functions (coins))
    (:task morning) (:task get-tea) (:task go :parameters (?to - place))
    (:method with-tea :parameters (?seat - place) :task (morning)
      :ordered-subtasks (and (get-tea) (sit ?seat) (drink ?seat)))
    (:method have-some :task (get-tea) :precondition (has-tea) :ordered-subtasks ())
    (:method shop :parameters (?p - place) :task (get-tea) :precondition (shop ?p)
      :ordered-subtasks (and (go ?p) (buy ?p)))
    (:method on-foot :parameters (?from ?to - place) :task (go ?to) :precondition (at ?from)
      :ordered-subtasks (walk ?from ?to))
    (:action walk :parameters (?from ?to - place) :effect (and (not (at ?from)) (at ?to)))
    (:action buy :parameters (?p - place) :precondition (sells ?p)
      :effect (and (has-tea) (decrease (coins) 2)))
    (:action sit :parameters (?p - place) :precondition (at ?p))
    (:action drink :parameters (?p - place) :effect (and (awake) (not (has-tea))))";

pub fn errand(facts: &str) -> Case {
    let problem = "(:objects home kiosk market - place) (:htn :ordered-subtasks (morning))";
    Case::hddl(
        ERRAND,
        &format!("{problem} (:init (at home) (shop kiosk) (shop market) (= (coins) 5) {facts})"),
    )
}

fn recorded(case: &Case) -> Recording {
    case.record(case.depth_first())
}

#[test]
fn a_failed_method_stays_with_its_condition_and_later_tasks_are_pending() {
    let recording = recorded(&errand("(sells market)"));
    let step = step_of(&recording, "(buy kiosk) cannot be taken: it needs (sells kiosk).");
    let expected = [
        "working (morning)",
        "  working with-tea",
        "    working (get-tea)",
        "      failed have-some it needs (has-tea)",
        "      working shop ?p = kiosk",
        "        done (go kiosk)",
        "          done on-foot ?from = home",
        "            done (walk home kiosk)",
        "        > failed (buy kiosk) it needs (sells kiosk)",
        "    pending (sit ?seat)",
        "    pending (drink ?seat)",
    ];
    assert_eq!(drawn(&recording, &at(step)), expected);
    assert_eq!(tree(&recording, &at(step)).plan, ["(walk home kiosk)"]);
}

#[test]
fn a_variable_keeps_its_name_until_a_subtask_binds_it() {
    let recording = recorded(&errand("(sells market)"));
    let step = step_of(&recording, "(sit market) joins the plan.");
    assert_eq!(drawn(&recording, &at(step - 1)).last().unwrap(), "    pending (drink ?seat)");
    assert_eq!(drawn(&recording, &at(step)).last().unwrap(), "    pending (drink market)");
}

#[test]
fn an_abandoned_method_blames_the_furthest_failure_and_not_the_last() {
    let flying = "(:method fly :parameters (?to - place) :task (go ?to) :ordered-subtasks (sit ?to))";
    let problem = "(:objects home kiosk market - place) (:htn :ordered-subtasks (morning))
        (:init (at home) (shop kiosk) (shop market) (= (coins) 5) (sells market))";
    let domain = ERRAND.replace("(:action walk", &format!("{flying} (:action walk"));
    let recording = recorded(&Case::hddl(&domain, problem));
    assert!(step_of(&recording, "(sit kiosk) cannot") > step_of(&recording, "(buy kiosk) cannot"));
    let rows = drawn(&recording, &at(recording.steps()));
    assert_eq!(rows[4], "      + abandoned shop ?p = kiosk (buy kiosk) failed");
}

#[test]
fn a_backtrack_says_what_it_undid_and_leaves_a_branch_that_can_be_opened() {
    let recording = recorded(&errand("(sells market)"));
    let undone = tree(&recording, &at(step_of(&recording, "takes (walk home kiosk) out of the plan")));
    assert_eq!(changes(&undone), ("Undone", vec!["+ (at home)", "− (at kiosk)"]));
    assert!(undone.plan.is_empty());

    let mut look = at(recording.steps());
    let rows = drawn(&recording, &look);
    assert_eq!(rows[4], "      + abandoned shop ?p = kiosk (buy kiosk) failed");
    look.opened.push(tree(&recording, &look).rows[4].id);
    let inside = ["        + abandoned (go kiosk)", "        failed (buy kiosk) it needs (sells kiosk)"];
    assert_eq!(
        drawn(&recording, &look),
        [&rows[..4], &[rows[4].replace("+ ", "")], &inside.map(String::from), &rows[5..]].concat()
    );
}

#[test]
fn the_tree_at_the_last_step_is_that_of_the_plan() {
    let case = errand("(sells market)");
    let (mut search, Names { domain, objects }) = case.search();
    let Progress::Done(Outcome::Solved(plan)) = search.step(PLENTY, &mut ()) else { panic!() };
    let (printer, mut expected) = (Printer::new(&domain, &objects), Vec::new());
    for node in &plan.nodes {
        expected.push((2 * node.depth, printer.call(node.callee, &node.arguments)));
        if let Resolution::Method(how) = &node.resolution {
            expected.push((2 * node.depth + 1, domain.methods[how.method.index()].name.text.clone()));
        }
    }
    let last = tree(&recorded(&case), &unfolded(u32::MAX));
    let done = last.rows.into_iter().filter(|row| row.standing == "done");
    assert_eq!(done.map(|row| (row.depth, row.text)).collect::<Vec<_>>(), expected);
    assert_eq!(last.plan, plan.steps.iter().map(|step| printer.step(step)).collect::<Vec<_>>());
}

#[test]
fn the_state_after_each_action_is_that_of_the_search() {
    struct Applied(bool);
    impl Observer for Applied {
        fn observe(&mut self, event: Event) {
            self.0 |= matches!(event.kind, EventKind::ActionApplied { .. });
        }
    }
    let case = errand("(sells market)");
    let ((mut search, names), mut expected) = (case.search(), Vec::new());
    let mut applied = Applied(false);
    while matches!(search.step(1, &mut applied), Progress::Working) {
        let entries = search.state().entries().map(|entry| match entry {
            Entry::Fact(id, []) => format!("{} true", names.domain.predicates[id.index()].name),
            Entry::Fact(id, of) => {
                format!("{} {}", names.domain.predicates[id.index()].name, names.objects[of[0].index()].name)
            }
            Entry::Number(_, _, value) => format!("coins {value}"),
        });
        expected.extend(std::mem::take(&mut applied.0).then(|| entries.collect::<BTreeSet<_>>()));
    }
    let holding = |tree: Tree| -> BTreeSet<String> {
        let entries = tree
            .state
            .facts
            .iter()
            .flat_map(|group| group.entries.iter().map(move |entry| (&group.name, entry)));
        entries
            .filter(|(_, entry)| entry.holds)
            .map(|(name, entry)| format!("{name} {}", entry.text.replace("+ ", "")))
            .collect()
    };

    let recording = recorded(&case);
    let steps =
        (0..).zip(sentences(&recording)).filter(|(_, sentence)| sentence.ends_with("joins the plan."));
    assert_eq!(steps.map(|(step, _)| holding(tree(&recording, &at(step)))).collect::<Vec<_>>(), expected);
    // The first action was taken back. The others can be picked in the finished tree.
    let actions = tree(&recording, &at(u32::MAX)).rows.into_iter().filter(|row| row.kind == "action");
    let picked = actions.map(|row| holding(tree(&recording, &Look { picked: Some(row.id), ..at(u32::MAX) })));
    assert_eq!(picked.collect::<Vec<_>>(), expected[1..]);
}

#[test]
fn a_picked_task_shows_all_that_it_changed() {
    let recording = recorded(&errand("(sells market)"));
    let picked = Some(tree(&recording, &at(u32::MAX)).rows[2].id);
    let shown = tree(&recording, &Look { picked, ..at(u32::MAX) });
    assert_eq!(shown.state.title, "after (get-tea)");
    assert_eq!(changes(&shown).1, ["− (at home)", "(coins) 5 → 3", "+ (at market)", "+ (has-tea)"]);
}

#[test]
fn going_back_shows_what_going_forwards_showed() {
    for case in [errand("(sells market)"), errand(""), digits(2)] {
        case.assert_backwards_equals_forwards(|| case.depth_first());
    }
}

#[test]
fn jumps_go_over_a_task_out_of_its_parent_and_from_failure_to_failure() {
    let recording = recorded(&errand("(sells market)"));
    let land = |from: &str, jump| {
        recording.step(&Look { jump: Some(jump), ..at(step_of(&recording, from)) }).thought.sentence
    };
    assert_eq!(land("next task is (get-tea)", Jump::Over), "(sit market) joins the plan.");
    assert_eq!(land("next task is (go market)", Jump::Over), "(buy market) joins the plan.");
    assert_eq!(land("next task is (go market)", Jump::Out), "(sit market) joins the plan.");
    assert!(land("shop, with ?p = kiosk", Jump::Over).contains("abandons shop"));
    assert!(land("have-some", Jump::NextFailure).starts_with("(buy kiosk) cannot"));
    assert!(land("(buy kiosk) cannot", Jump::PreviousFailure).starts_with("have-some"));
    assert!(land("(buy kiosk) cannot", Jump::NextFailure).starts_with("(buy kiosk) cannot"));
}

#[test]
fn without_a_plan_the_deepest_failure_is_told_and_marked() {
    assert!(recorded(&errand("(sells market)")).failure().is_none());
    let recording = recorded(&errand(""));
    let Failure { step, sentence } = recording.failure().unwrap();
    assert_eq!(sentence, "After 1 action, (buy kiosk) cannot be taken: it needs (sells kiosk).");
    assert_eq!(
        (step, recording.step(&at(0)).marks[0].step),
        (step_of(&recording, "(buy kiosk) cannot"), step)
    );
}

#[test]
fn a_search_of_several_ticks_keeps_its_tree() {
    let case = errand("(sells market)");
    let late = whole(case.begin(case.depth_first(), Grant { before: 40, now: PLENTY }));
    assert_eq!(sentences(&late), sentences(&recorded(&case)));
    let early = whole(case.begin(case.depth_first(), Grant { before: 0, now: 40 }));
    assert_eq!(late.step(&Look { jump: Some(Jump::Search), ..at(0) }).index, early.steps() - 2);
}

/// Tries every number of this many digits, in vain.
pub fn digits(count: usize) -> Case {
    let places: String = (0..count).map(|place| format!(" p{place}")).collect();
    let picks: String = (0..count).map(|place| format!("(pick p{place})")).collect();
    Case::hddl(
        "(:types place digit) (:predicates (is ?p - place ?d - digit) (never))
         (:task pick :parameters (?p - place))
         (:method any :parameters (?p - place ?d - digit) :task (pick ?p) :ordered-subtasks (set ?p ?d))
         (:action set :parameters (?p - place ?d - digit) :effect (is ?p ?d))
         (:action check :precondition (never))",
        &format!(
            "(:objects{places} - place a b c d - digit) (:htn :ordered-subtasks (and {picks} (check))) (:init)"
        ),
    )
}

#[test]
fn a_million_steps_can_be_looked_at_anywhere() {
    let recording = recorded(&digits(9));
    assert!(recording.steps() > 1_000_000, "{}", recording.steps());
    assert_eq!(
        recording.step(&at(u32::MAX)).thought.sentence,
        "Every branch has failed, so there is no plan."
    );
    let rows = drawn(&recording, &at(900_000));
    assert!(rows.len() < 100 && rows.iter().any(|row| row.contains('>')), "{rows:#?}");
}

#[test]
fn deep_recursion_is_seen_through_a_window() {
    let case = Case::hddl(
        "(:functions (n)) (:task nest)
         (:method deeper :task (nest) :precondition (< (n) 5000) :ordered-subtasks (and (count) (nest) (count)))
         (:method stop :task (nest) :ordered-subtasks ())
         (:action count :effect (increase (n) 1))",
        "(:htn :ordered-subtasks (nest)) (:init (= (n) 0))",
    );
    let recording = recorded(&case);
    let bottom = recording.step(&Look { jump: Some(Jump::NextFailure), ..at(0) }).index;
    let Tree { rows, above, below, actions, .. } = tree(&recording, &at(bottom));
    assert_eq!(rows.iter().find(|row| row.is_current).unwrap().depth, 10_001);
    assert_eq!((above + rows.len() as u32 + below, actions), (20_002, 5000));
    assert!(rows.len() < 200);
    assert_eq!(tree(&recording, &Look { around: Some(0), ..at(bottom) }).above, 0);
}
