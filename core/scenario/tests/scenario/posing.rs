//! An agent's search, opened as a problem of its own.

use planarium::{Run, Scenario};

use crate::acting::yard;
use crate::support::*;

/// The plan of a posed problem, which must have no error.
fn plan_of(scenario: &Scenario) -> String {
    let mut run =
        Run::new(scenario).unwrap_or_else(|errors| panic!("{errors:#?}\n{}", scenario.files[2].text));
    loop {
        if let Some(event) = run.events().iter().find(|event| event.kind == "PLAN_FOUND") {
            return event.text.clone().unwrap();
        }
        assert!(run.advance() && run.tick() < 50, "{}", scenario.files[2].text);
    }
}

/// For the agent's first few marks that found a plan: its own, and that of the problem opened from the mark.
fn plans(scenario: &Scenario, agent: u32, ticks: u32) -> Vec<(String, String)> {
    let (playback, events) = (at(scenario, ticks), play(scenario, ticks).0);
    let lane = playback.timeline(agent).lanes.into_iter().find(|lane| lane.agent == agent).unwrap();
    let found = lane.searches.iter().filter(|mark| mark.outcome.contains("had a plan of")).take(5);
    let pair = |(tick, id)| {
        let mut own = events.iter().filter(|it| it.tick == tick && it.agent.as_ref() == Some(&lane.name));
        let own = own.rfind(|it| ["PLAN_FOUND", "PLAN_RESUMED"].contains(&&*it.kind)).unwrap();
        (own.text.clone().unwrap(), plan_of(&playback.pose(agent, Some(id)).unwrap().1))
    };
    let pairs: Vec<_> = found.map(|mark| (mark.tick, mark.id)).map(pair).collect();
    assert!(pairs.len() > 1, "{}: {pairs:?}", lane.name);
    pairs
}

#[test]
fn a_problem_opened_from_a_mark_solves_to_the_agents_plan() {
    let city = edited("city", &[("scenario", "students = 60", "students = 2"), ("scenario", "10080", "900")]);
    let [spies, guard] = ["spy-vs-spy", "guard-round"].map(|id| edited(id, &[]));
    let greedy = crate::support::spies(&[]);
    for (scenario, agent, ticks) in
        [(&greedy, 0, 150), (&spies, 0, 150), (&spies, 1, 150), (&city, 1, 900), (&guard, 0, 600)]
    {
        for (own, posed) in plans(scenario, agent, ticks) {
            assert_eq!(own, posed);
        }
    }
}

#[test]
fn chance_makes_the_same_choices_in_the_problem() {
    let domain = "(:action walk :parameters (?p - place)) (:task top :select random)
        (:method any :parameters (?p - place) :task (top) :ordered-subtasks (walk ?p))";
    let plans = plans(&yard(domain, "(:goal watch :perform (top))", "", ""), 0, 400);
    assert!(
        plans.iter().all(|(own, posed)| own == posed) && plans.iter().any(|it| *it != plans[0]),
        "{plans:?}"
    );
}

#[test]
fn the_rest_of_a_paused_plan_is_a_problem_with_its_open_variables() {
    let domain = "(:action walk :parameters (?p - place)) (:action run :parameters (?p - place) :precondition (not (at ?p)))
        (:task top) (:method two :parameters (?p - place) :task (top)
          :ordered-subtasks (and (walk tower) (pause) (run ?p)))";
    let plans = plans(&yard(domain, "(:goal watch :perform (top))", "", ""), 0, 200);
    assert!(plans[0].0.starts_with("(walk tower) (pause)") && plans[0].1.starts_with("(walk tower) (run"));
    assert_eq!(plans[1], ("(run gate)".into(), "(run gate)".into()));
}

#[test]
fn the_inspectors_problem_has_the_minds_own_search_and_none_of_its_goals() {
    let mut scenario = yard("", "", "search = 'wastar'\nheuristic = 'hadd'\nweight = 1.5", "");
    let domain =
        "; Mine.\n(define (domain g) (:requirements :typing) (:types place) (:constants well - place)
        (:predicates (at ?p - place)) (:action walk :parameters (?p - place) :effect (at ?p)))\n";
    let goals = "(define (goals g) (:domain g) (:goal drink :achieve (at well)))";
    scenario.replace("guard.hddl", &format!("{domain}{goals}")).unwrap();
    let (title, posed) = at(&scenario, 5).pose(0, None).unwrap();
    assert_eq!((&*title, &*posed.files[1].text), ("Guard at tick 0: drink", domain));
    assert!(posed.files[0].text.ends_with("search = \"wastar\"\nheuristic = \"hadd\"\nweight = 1.5\n"));
    assert_eq!(plan_of(&posed), "(walk well)");
}

#[test]
fn what_is_said_to_change_must_be_a_predicate_of_the_domain() {
    let mut posed = at(&spies(&[]), 0).pose(0, None).unwrap().1;
    posed.files[0].text = posed.files[0].text.replace("\"lies\"", "\"lie\"");
    let errors = Run::new(&posed).err().unwrap();
    let error = errors.iter().find(|error| error.is_error()).unwrap();
    assert_eq!(
        (&*error.message, &*error.hint),
        ("the domain has no predicate `lie` that could change", "did you mean `lies`?")
    );
}

#[test]
fn there_is_no_problem_without_a_search() {
    assert!(at(&edited("dog-day", &[]), 3).pose(0, None).is_none());
    let guard = at(&edited("guard-round", &[]), 3);
    assert!([(0, 9), (u32::MAX, 0)].iter().all(|&id| guard.pose(0, Some(id)).is_none()));
}
