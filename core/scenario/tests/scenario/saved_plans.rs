use planarium::internal::{Act, Input, PlanView, decode, import};
use planarium::{Scenario, SolveOptions, Source};
use serde_json::json;

use crate::by_hand::taken;
use crate::support::*;

const FAULTY: &str = "(grab left books hall)\n(roll hall study)\n(grab right toys hall)\n(roll study hall)\n";

/// An example, after this text was pasted into the page.
fn pasted(example: &str, plan: &str) -> Scenario {
    let made = import(&[decode("", plan.as_bytes()).unwrap()], Some(&Scenario::example(example).unwrap()));
    made.joined.unwrap_or_else(|| panic!("{plan}: {:?}", made.refusals))
}

fn links(view: &PlanView) -> Vec<String> {
    view.links.iter().map(|link| format!("{}>{} {}", link.from, link.to, link.facts.join(" "))).collect()
}

#[test]
fn a_plan_plays_up_to_its_first_fault_which_is_told_and_lit() {
    let scenario = pasted("robot", FAULTY);
    assert_eq!(taken(&scenario, 50), ["0 (grab left books hall)", "4 (roll hall study)"]);
    assert!(
        only_diagnostic(&scenario)
            .starts_with("(grab right toys hall): step 3, (grab right toys hall), cannot")
    );
    let mut playback = at(&scenario, 50);
    let inspection = playback.moment(0).inspection;
    assert_eq!(
        inspection.sentence,
        "The saved plan fails here: step 3, (grab right toys hall), needs (robot-in hall)."
    );
    assert_eq!(inspection.lit.map(|lit| (lit.file, lit.first)), Some(("pasted.plan".into(), 3)));
    assert!(
        playback
            .plan_verdict()
            .unwrap()
            .remark
            .unwrap()
            .hint
            .contains("step 2, (roll hall study), made false")
    );
    let rows = playback.plan_view(None).unwrap().rows;
    assert_eq!((&*rows[3].unmet[0].text, rows[4].adds.len()), ("(robot-in hall)", 0));

    let sentence = |plan| at(&pasted("robot", plan), 50).moment(0).inspection.sentence;
    assert_eq!(
        sentence("(roll hall study)\n(rol study hall)"),
        "The saved plan fails at step 2: the domain has no action rol; did you mean roll?"
    );
    assert_eq!(
        sentence("(roll hall study)"),
        "The saved plan is over after 1 step, but the goal needs (box-in books study)."
    );
}

#[test]
fn a_saved_plan_never_replans_but_goes_on_once_its_step_can_be_taken() {
    let set = |tick, value| Input {
        tick,
        act: Act::World(json!({ "set": [{ "word": "robot-in", "arguments": ["hall"], "value": value }] })),
    };
    let mut scenario = pasted("robot", "(grab left books hall)\n(roll hall study)");
    scenario.inputs = vec![set(1, false), set(20, true)];
    assert_eq!(
        taken(&scenario, 50),
        ["0 (grab left books hall)", "21 (grab left books hall)", "25 (roll hall study)"]
    );
    assert!(play(&scenario, 50).0.iter().all(|event| event.kind != "PLAN_FOUND"));
}

#[test]
fn a_plan_opens_in_each_format_that_validate_reads() {
    for plan in [
        "0: (GRAB LEFT BOOKS HALL) [1]\n1: (ROLL HALL STUDY) [1]\n; cost = 2",
        "grab left books hall\nroll hall study",
        "Plan: [Grab(Left, Books, Hall), Roll(Hall, Study)].",
        "ff: parsing domain file\nff: found legal plan as follows\nstep 0: GRAB LEFT BOOKS HALL\n 1: ROLL HALL STUDY\ntime spent: 0.00",
        "[t=0.1s] Solution found!\ngrab left books hall (1)\nroll hall study (1)\n[t=0.1s] Plan length: 2 step(s).",
    ] {
        assert_eq!(
            taken(&pasted("robot", plan), 20),
            ["0 (grab left books hall)", "4 (roll hall study)"],
            "{plan}"
        );
    }
    let prose = Source::new("README", "Make the robot roll to the study.\nThen grab a box.");
    assert_eq!(import(&[prose], Some(&Scenario::example("robot").unwrap())).refusals.len(), 1);
}

#[test]
fn hierarchical_plans_play_their_primitive_actions() {
    for example in ["couriers", "taxi"] {
        let files = Scenario::example(example).unwrap().files;
        let solution = planarium::solve(&files[1], &files[2], &SolveOptions::default(), || true);
        let (text, steps) = (solution.text.unwrap(), solution.plan.unwrap());
        let mut playback = at(&pasted(example, &text), 200);
        assert_eq!(
            playback.moment(0).inspection.sentence,
            format!("The saved plan is completed, in {} steps.", steps.len())
        );
        assert!(playback.plan_verdict().unwrap().cost.is_some());

        let twice = [&steps[..], &steps[..]].concat().join("\n");
        let sentence = at(&pasted(example, &twice), 400).moment(0).inspection.sentence;
        assert!(sentence.starts_with("The saved plan fails here"), "{sentence}");
    }
}

#[test]
fn a_plan_comes_with_its_domain_and_goes_with_the_problem_it_is_named_after() {
    let mut files = Scenario::example("robot").unwrap().files.split_off(1);
    files.push(Source::new("other.pddl", files[1].text.replace("removal", "other")));
    files.push(Source::new("other.pddl.soln", FAULTY));
    let made = import(&files, None);
    let mut scenario = made.scenarios[0].scenario.clone();
    assert_eq!((made.refusals.len(), scenario.problems().chosen.unwrap()), (0, "other.pddl".into()));

    scenario.rename_file("other.pddl.soln", "mine.plan").unwrap();
    let read = |name: &str| scenario.files.iter().find(|file| file.name == name).cloned();
    assert_eq!(taken(&Scenario::from_manifest(scenario.files[0].clone(), read), 50).len(), 2);
    for change in [
        |it: &mut Scenario| it.choose_plan(None),
        |it: &mut Scenario| it.remove_file("mine.plan"),
        |it: &mut Scenario| it.choose_problem("removal.pddl"),
    ] {
        let mut changed = scenario.clone();
        change(&mut changed).unwrap();
        assert_eq!((changed.plans().chosen, changed.plans().names.len()), (None, changed.files.len() - 4));
        assert!(play(&changed, 100).0.iter().any(|event| event.kind == "GOAL_REACHED"));
    }
}

#[test]
fn each_link_runs_from_the_last_step_that_changed_its_fact() {
    let scenario = pasted("robot", "(grab left books hall)\n(roll hall study)\n(release left books study)");
    let view = at(&scenario, 0).plan_view(Some(2)).unwrap();
    let expected = [
        "0>1 (robot-in hall) (box-in books hall) (empty left)",
        "0>2 (robot-in hall)",
        "1>3 (holds left books)",
        "2>3 (robot-in study)",
        "3>4 (box-in books study)",
    ];
    assert_eq!(links(&view), expected);
    assert_eq!(view.rows[4].unmet.len(), 3);
    let entries = |name: &str| -> Vec<&str> {
        view.state
            .iter()
            .filter(|group| group.name == name)
            .flat_map(|group| &group.entries)
            .map(|it| &*it.text)
            .collect()
    };
    assert_eq!(
        [entries("robot-in"), entries("holds"), entries("empty")],
        [vec!["+ study", "− hall"], vec!["left books"], vec!["right"]]
    );
}

#[test]
fn links_go_through_quantifiers_rules_numbers_and_conditional_effects() {
    let domain = "(define (domain d) (:requirements :adl :derived-predicates :numeric-fluents)
      (:predicates (key ?k) (fits ?k) (open) (barred) (wet) (slippery) (can-open)) (:functions (strength))
      (:derived (can-open) (exists (?k) (and (key ?k) (fits ?k))))
      (:action get :parameters (?k) :effect (key ?k))
      (:action train :effect (increase (strength) 1))
      (:action unbar :effect (not (barred)))
      (:action rain :effect (wet))
      (:action push :precondition (and (can-open) (or (not (barred)) (wet)) (> (strength) 0))
        :effect (and (open) (when (wet) (slippery)))))";
    let task = "(define (problem p) (:domain d) (:objects a b) (:init (fits b) (barred) (= (strength) 0))
      (:goal (and (open) (forall (?k) (key ?k)))))";
    let mut scenario = problem(domain, task, "");
    scenario.add_plan(&Source::new("plan", "(get a) (get b) (train) (unbar) (rain) (push)")).unwrap();
    let expected = [
        "2>6 (key b)",
        "3>6 (strength)",
        "4>6 (not (barred))",
        "5>6 (wet)",
        "1>7 (key a)",
        "2>7 (key b)",
        "6>7 (open)",
    ];
    assert_eq!(links(&at(&scenario, 0).plan_view(None).unwrap()), expected);
}
