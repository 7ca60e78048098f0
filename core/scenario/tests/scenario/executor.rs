use planarium::internal::{Act, Input};
use planarium::{Event, Scenario, SolveOptions, Source};
use serde_json::{Value, json};

use crate::support::*;

const WELL: &str = "(define (domain well) (:requirements :numeric-fluents)
  (:predicates (roped)) (:functions (water))
  (:action draw :precondition (roped) :effect (increase (water) 2)))";
const THIRST: &str =
    "(define (problem p) (:domain well) (:init (roped) (= (water) 0)) (:goal (>= (water) 6)))";

fn disturbed(mut scenario: Scenario, inputs: &[(u32, Value)]) -> Scenario {
    scenario
        .inputs
        .extend(inputs.iter().map(|(tick, input)| Input { tick: *tick, act: Act::World(input.clone()) }));
    scenario
}

fn set(word: &str, arguments: &[&str], value: Value) -> Value {
    json!({ "set": [{ "word": word, "arguments": arguments, "value": value }] })
}

fn told(events: &[Event], kind: &str) -> Vec<String> {
    let own = events.iter().filter(|event| event.kind == kind);
    own.map(|event| format!("{} {}", event.tick, event.text.as_deref().unwrap_or_default())).collect()
}

#[test]
fn it_takes_the_plan_that_solve_finds_an_action_at_a_time() {
    let scenario = Scenario::example("blocks").unwrap();
    let mut options = SolveOptions::default();
    (options.search, options.heuristic) = (Some("astar".into()), Some("hmax".into()));
    let plan = planarium::solve(&scenario.files()[1], &scenario.files()[2], &options, || true).plan.unwrap();
    let timed: Vec<_> =
        plan.iter().enumerate().map(|(index, step)| format!("{} {step}", 4 * index)).collect();
    let (events, _) = play(&scenario, 60);
    assert_eq!(told(&events, "ACTION_SEL"), timed);
    assert_eq!(told(&events, "GOAL_REACHED"), ["24 The goal is reached."]);
    assert_eq!(at(&scenario, 30).moment(0).inspection.sentence, "The plan is completed, in 6 steps.");
}

#[test]
fn a_dragged_block_breaks_the_plan_and_the_agent_says_how_and_plans_again() {
    let drag = |thing, onto| json!({ "drag": { "thing": thing, "onto": [onto] } });
    let scenario =
        disturbed(Scenario::example("blocks").unwrap(), &[(1, drag("B", "C")), (60, drag("A", "table"))]);
    let (events, _) = play(&scenario, 80);
    assert_eq!(
        told(&events, "PLAN_BROKEN"),
        ["2 step 1, (unstack C A), needs (clear C)", "61 the goal needs (on A B)"]
    );
    assert_eq!(told(&events, "GOAL_REACHED").len(), 2);
    assert!(at(&scenario, 3).moment(0).inspection.notices[0].starts_with("At tick 2 the plan broke"));

    // Nothing can be pulled from under a block, or put on one that has another on it.
    let refused =
        disturbed(Scenario::example("blocks").unwrap(), &[(1, drag("A", "B")), (2, drag("B", "A"))]);
    assert_eq!(play(&refused, 30).1, play(&Scenario::example("blocks").unwrap(), 30).1);
}

#[test]
fn a_changed_number_breaks_the_plan_only_if_the_goal_would_be_missed() {
    let run =
        |value| play(&disturbed(problem(WELL, THIRST, ""), &[(5, set("water", &[], json!(value)))]), 40).0;
    assert_eq!(told(&run(3.5), "PLAN_FOUND").len(), 1);
    assert_eq!(told(&run(-1.0), "PLAN_FOUND"), ["0 (draw) (draw) (draw)", "6 (draw) (draw) (draw) (draw)"]);
}

#[test]
fn without_a_plan_it_says_why_and_tries_again_when_the_world_changes() {
    let inputs = [(1, set("roped", &[], json!(false))), (9, set("roped", &[], json!(true)))];
    let scenario = disturbed(problem(WELL, THIRST, ""), &inputs);
    let inspection = at(&scenario, 5).moment(0).inspection;
    assert_eq!(inspection.sentence, "The agent is idle: no plan exists.");
    assert!(inspection.notices.iter().any(|notice| notice.contains("can never")), "{:?}", inspection.notices);
    assert_eq!(told(&play(&scenario, 40).0, "GOAL_REACHED"), ["22 The goal is reached."]);
}

#[test]
fn inputs_that_mean_nothing_change_nothing() {
    let inputs = [
        set("roped", &["x"], json!(true)),
        set("water", &[], json!(true)),
        set("wine", &[], json!(1)),
        json!(7),
    ];
    let scenario = disturbed(problem(WELL, THIRST, ""), &inputs.map(|input| (1, input)));
    assert_eq!(play(&scenario, 20).1, play(&problem(WELL, THIRST, ""), 20).1);
}

#[test]
fn the_manifest_must_name_one_domain_and_one_problem() {
    let scenario = |minds: &str| {
        let manifest = Source::new("scenario.toml", format!("format = 1\nworld = \"problem\"\n{minds}"));
        Scenario::from_manifest(manifest, |name| Some(Source::new(name, WELL)))
    };
    assert!(only_diagnostic(&scenario("")).contains("exactly one mind"));
    assert!(only_diagnostic(&scenario("[[minds]]\nsources = []")).contains("needs a domain and a problem"));
    assert!(only_diagnostic(&scenario("[[minds]]\nsources = [\"d\"]")).contains("defines no problem"));
}

fn steps(scenario: &Scenario) -> Vec<String> {
    let (events, _) = play(scenario, 120);
    events.into_iter().filter(|event| event.kind == "ACTION_SEL").filter_map(|event| event.text).collect()
}

#[test]
fn unordered_deliveries_share_a_journey_under_branch_and_bound() {
    let drives =
        |edits| steps(&edited("couriers", edits)).iter().filter(|step| step.starts_with("(drive")).count();
    assert_eq!(drives(&[]), 2);
    assert_eq!(drives(&[("parcels", "(:htn :subtasks", "(:htn :ordered-subtasks")]), 5);
    assert!(steps(&edited("couriers", &[("scenario", "\"bnb\"", "\"dfs\"")])).join(" ").contains("mill"));
}

#[test]
fn a_hierarchical_agent_plans_again_only_for_the_tasks_that_are_not_done() {
    // By tick 17 the books are at the school, and the van is on its way to the farm.
    let drag = json!({ "drag": { "thing": "seeds", "onto": ["mill"] } });
    let hddl = steps(&disturbed(Scenario::example("couriers").unwrap(), &[(17, drag)]));
    assert_eq!(hddl.iter().filter(|step| step.contains("books")).count(), 2, "{hddl:?}");
    assert!(
        hddl.contains(&"(load seeds van mill)".into()) && hddl.ends_with(&["(unload seeds van farm)".into()])
    );

    let robbed = json!({ "set": [
        { "word": "at", "arguments": ["cab2", "station"], "value": false },
        { "word": "cash", "arguments": ["ada", "20"], "value": false },
    ] });
    let jshop2 = steps(&disturbed(Scenario::example("taxi").unwrap(), &[(5, robbed)]));
    let walks = ["(!walk ada cafe theatre)", "(!walk ada theatre home)"];
    assert_eq!(jshop2[..2], ["(!walk ada home cafe)", "(!drive cab2 station cafe)"]);
    assert_eq!(jshop2[2..], walks);
}

#[test]
fn a_hierarchy_without_a_plan_points_at_its_deepest_failure() {
    for scenario in [
        edited("couriers", &[("parcels", "(at van depot)", "")]),
        edited("taxi", &[("evening", "(person ada)", "")]),
    ] {
        let inspection = at(&scenario, 3).moment(0).inspection;
        assert_eq!(
            (&*inspection.sentence, inspection.failed_at),
            ("The agent is idle: no plan exists.", Some(0))
        );
    }
    let unknown = edited("taxi", &[("scenario", "[settings]", "search = \"astar\"\n[settings]")]);
    assert!(only_diagnostic(&unknown).ends_with("has no search `astar`; choose from `dfs`, `bnb`"));
}

#[test]
fn the_hierarchical_examples_recover_wherever_their_vehicle_is_dragged() {
    let places =
        [("couriers", "van", ["mill", "farm", "depot"]), ("taxi", "cab2", ["home", "theatre", "station"])];
    for (id, vehicle, places) in places {
        for (tick, place) in (2..20).step_by(4).flat_map(|tick| places.map(|place| (tick, place))) {
            let drag = json!({ "drag": { "thing": vehicle, "onto": [place] } });
            let (events, _) = play(&disturbed(Scenario::example(id).unwrap(), &[(tick, drag)]), 100);
            assert_eq!(told(&events, "PLAN_DONE").len(), 1, "{vehicle} to {place} at {tick}");
        }
    }
}

#[test]
fn a_jshop2_step_keeps_the_binding_that_the_planner_chose_for_it() {
    let domain = "(defdomain d ((:operator (!grab) ((thing ?x)) () ((have ?x))) (:operator (!open) ((have key)) () ())))";
    let scenario = problem(domain, "(defproblem p d ((thing spoon) (thing key)) ((!grab) (!open)))", "");
    assert_eq!(steps(&scenario), ["(!grab)", "(!open)"]);
}

#[test]
fn a_variable_of_the_initial_network_stays_what_a_finished_task_made_it() {
    let domain = "(define (domain d) (:requirements :hierarchy) (:predicates (ok ?x) (clean ?x))
      (:action wash :parameters (?x) :effect (clean ?x)) (:action serve :parameters (?x) :precondition (ok ?x)))";
    let text = "(define (problem p) (:domain d) (:objects mug cup)
      (:htn :parameters (?x) :ordered-subtasks (and (wash ?x) (serve ?x))) (:init (ok mug) (ok cup)))";
    let (events, _) =
        play(&disturbed(problem(domain, text, ""), &[(5, set("ok", &["mug"], json!(false)))]), 20);
    assert_eq!((told(&events, "PLAN_FOUND").len(), told(&events, "NO_PLAN").len()), (1, 1));
}
