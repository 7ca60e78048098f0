use planarium::internal::Act;
use planarium::{SolveOptions, Source, Verdict};

use crate::support::*;

#[test]
fn less_work_a_tick_makes_the_same_plan_arrive_later() {
    let first_plan = |work: &str| {
        // A rival would overtake the slow search.
        let alone = ("scenario", "agents = [\"black\"]", "name = \"HTN\"\nagents = []");
        let (events, _) = play(&spies(&[("scenario", "500000", work), alone]), 30);
        let found = of_kind(&events, "white", "PLAN_FOUND")[0];
        (found.tick, found.text.clone())
    };
    let (quick, slow) = (first_plan("10000000"), first_plan("30000"));
    assert_eq!(quick.0, 0);
    assert!(slow.0 > 0);
    assert_eq!(quick.1, slow.1);
}

#[test]
fn a_goal_without_a_plan_gives_way_to_the_next() {
    let wish =
        ("white-goals", "(:goal get-away", "(:goal wish :priority 9 :achieve (has film)) (:goal get-away");
    let (events, _) = play(&spies(&[wish]), 3);
    assert_eq!(of_kind(&events, "white", "NO_PLAN")[0].id.as_deref(), Some("wish"));
    assert_eq!(of_kind(&events, "white", "PLAN_FOUND")[0].id.as_deref(), Some("get-away"));
}

#[test]
fn a_hopeless_search_holds_up_only_its_agent_and_can_be_cancelled() {
    let mut playback = at(&hopeless(), 5);
    let moment = playback.moment(0);
    assert!(moment.inspection.sentence.starts_with("White is searching for a plan for get-away"));
    assert!(!moment.intents[1].as_ref().unwrap().label.is_empty());

    playback.act(Act::CancelSearch(0));
    playback.seek(6, u64::MAX);
    let goals = &serde_json::to_value(playback.moment(0).inspection).unwrap()["detail"]["goals"];
    assert_eq!(goals[2]["why"], "the search was cancelled");
}

#[test]
fn endless_recursion_gives_up_and_is_not_called_unsolvable() {
    let scenario = edited(
        "city",
        &[
            (
                "student",
                "(:action walk",
                "(:method dither :parameters () :task (go-home) :ordered-subtasks (and (go-home) (go-home))) (:action walk",
            ),
            ("student", ":precondition (lives-at ?h)\n    :ordered", ":precondition (bedtime)\n    :ordered"),
            ("goals", ":priority 1", ":priority 9"),
        ],
    );
    let (events, _) = play(&scenario, 20);
    let about_sleep = events.iter().filter(|event| event.id.as_deref() == Some("sleep"));
    assert_eq!(about_sleep.map(|event| &event.kind).collect::<Vec<_>>(), ["GAVE_UP"; 60]);
    assert!(events.iter().any(|event| event.kind == "ACTION_SEL"));
}

#[test]
fn the_problem_on_show_is_a_file_that_the_agents_plan_solves() {
    let scenario = spies(&[]);
    let (events, _) = play(&scenario, 0);
    let task = |agent, name| {
        let problem = Source::new("problem", at(&scenario, 0).problem(agent).unwrap());
        let plan = of_kind(&events, name, "PLAN_FOUND")[0].text.clone().unwrap();
        (&scenario.files[scenario.position_of(name).unwrap()], problem, plan)
    };
    let (domain, problem, plan) = task(0, "white");
    let validation = planarium::validate(domain, &problem, &Source::new("plan", plan));
    assert_eq!((validation.status, validation.diagnostics), (Verdict::Valid, vec![]));

    let (domain, problem, plan) = task(1, "black");
    let solution = planarium::solve(domain, &problem, &SolveOptions::default(), || true);
    assert_eq!((solution.plan.unwrap().join(" "), solution.diagnostics), (plan, vec![]));
}

#[test]
fn no_plan_is_followed_after_its_goal_has_lapsed() {
    let scenario = edited(
        "city",
        &[
            ("scenario", "think-every = 15", "work-per-tick = 12"),
            ("scenario", "start-hour = 17", "start-hour = 21"),
            ("student", "(:predicates", "(:constants stadium - venue) (:predicates"),
            ("goals", ":priority 2\n    :when (not (bedtime))", ":priority 9 :when (open stadium)"),
        ],
    );
    let (events, _) = play(&scenario, 200);
    let of_goal = |kind| {
        events.iter().filter(move |event| event.kind == kind && event.id.as_deref() == Some("free-time"))
    };
    // The stadium closes at tick 60.
    assert!(of_goal("SEARCH_DROPPED").any(|event| event.tick == 60));
    assert!(of_goal("ACTION_SEL").all(|event| event.tick <= 60));
}

#[test]
fn a_working_plan_is_kept_when_there_is_none_from_the_middle_of_an_action() {
    let from_indoors = (
        "student",
        ":precondition (not (at ?p))",
        ":precondition (and (not (at ?p)) (exists (?q - place) (at ?q)))",
    );
    let (events, _) = play(&edited("city", &[from_indoors]), 120);
    let stranded = events.iter().filter(|event| event.kind == "NO_PLAN" && event.tick > 0);
    let arrives = |stop: &&planarium::Event| {
        events
            .iter()
            .any(|event| event.agent == stop.agent && event.tick > stop.tick && event.kind == "ACTION_SEL")
    };
    assert!(stranded.filter(arrives).count() > 10);
}

#[test]
fn a_chain_of_quantified_rooms_is_followed_and_not_enumerated() {
    let plans = |end: &str| {
        let when = format!(":priority 2 :when (exists (?a ?b ?c ?d ?e ?f ?g ?h - room) (and (at ?a) (door ?a ?b) (door ?b ?c)
            (door ?c ?d) (door ?d ?e) (door ?e ?f) (door ?f ?g) (door ?g ?h) (= ?h {end})))");
        let (events, _) = play(&spies(&[("white-goals", ":priority 2", &when)]), 0);
        of_kind(&events, "white", "PLAN_FOUND").iter().any(|event| event.id.as_deref() == Some("get-away"))
    };
    // A grid has closed walks of six steps, and none of seven.
    assert_eq!((plans("?b"), plans("?a")), (true, false));
}
