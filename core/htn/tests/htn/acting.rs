//! What the `:acting` extension asks of the planner: pauses, chance, and the ranking of plans.

use crate::fixture::{Fixture, PLENTY};
use planarium_base::{Diagnostics, Outcome, Progress};
use planarium_htn::{Limits, Model, Plan, Search, State};
use planarium_pddl::Printer;
use std::sync::Arc;

fn solved(mut search: Search) -> Plan {
    let Progress::Done(Outcome::Solved(plan)) = search.clone().step(PLENTY, &mut ()) else {
        panic!("no plan")
    };
    while matches!(search.step(1, &mut ()), Progress::Working) {}
    assert_eq!(search.step(PLENTY, &mut ()), Progress::Done(Outcome::Solved(plan.clone())));
    plan
}

fn acted(fixture: &Fixture, seed: u32) -> Plan {
    solved(fixture.search(Limits::default()).for_acting(seed))
}

/// The plan, joined to one for its remainder from the initial state of `later`.
fn resumed(plan: &Plan, later: &Fixture) -> Plan {
    let model =
        Model::new(later.domain.clone(), &later.problem.objects, &mut Diagnostics::default()).unwrap();
    let mut state = State::new(&model);
    later.problem.facts.iter().for_each(|fact| state.add_fact(fact.predicate, &fact.arguments));
    let search = Search::resume(Arc::new(model), state, &plan.remainder, Limits::default());
    plan.join(&solved(search.for_acting(0)), &later.domain)
}

fn steps(fixture: &Fixture, plan: &Plan) -> String {
    let printer = Printer::new(&fixture.domain, &fixture.problem.objects);
    plan.steps.iter().map(|step| printer.step(step)).collect()
}

fn errand(subtasks: &str, init: &str) -> Fixture {
    let domain = format!(
        "(:types shop - place) (:predicates (open ?p - place))
         (:action go) (:action wave :parameters (?p - place))
         (:action buy :parameters (?p - place) :precondition (open ?p))
         (:task errand) (:task day)
         (:method out :parameters (?s - shop) :task (errand) :ordered-subtasks (and {subtasks}))
         (:method whole :task (day) :ordered-subtasks (and (errand) (go)))"
    );
    let objects = "(:objects park - place baker grocer - shop)";
    Fixture::new(&domain, &format!("{objects} (:htn :ordered-subtasks (day)) (:init {init})"))
}

#[test]
fn an_agent_plans_what_follows_a_pause_in_the_later_state() {
    let subtasks = "(go) (pause) (buy ?s)";
    let (now, later) = (errand(subtasks, ""), errand(subtasks, "(open park) (open grocer)"));
    assert_eq!(now.outcome(), Outcome::Unsolvable);
    let first = acted(&now, 0);
    assert_eq!((steps(&now, &first), first.remainder.tasks.len()), ("(go)".into(), 2));
    let whole = resumed(&first, &later);
    assert_eq!(steps(&now, &whole), "(go)(buy grocer)(go)");
    let shape = |plan: &Plan| Vec::from_iter(plan.nodes.iter().map(|it| (it.callee, it.parent, it.depth)));
    assert_eq!(shape(&whole), shape(&later.plan()));
    assert!(!whole.is_partial());
}

#[test]
fn a_pause_before_any_step_is_passed() {
    let fixture = errand("(pause) (buy ?s)", "(open grocer)");
    assert_eq!(acted(&fixture, 0), fixture.plan());
}

#[test]
fn a_step_that_has_been_taken_keeps_its_arguments() {
    let subtasks = "(wave ?s) (pause) (buy ?s)";
    let first = acted(&errand(subtasks, ""), 0);
    let later = errand(subtasks, "(open grocer) (open baker)");
    assert_eq!(steps(&later, &resumed(&first, &later)), "(wave baker)(buy baker)(go)");
}

#[test]
fn a_loop_through_a_pause_does_not_grow() {
    let fixture = Fixture::new(
        "(:action go) (:action look) (:task live) (:task round)
         (:method on :task (live) :ordered-subtasks (round))
         (:method again :task (round) :ordered-subtasks (and (go) (pause) (look) (live)))",
        "(:htn :ordered-subtasks (and (look) (live)))",
    );
    let mut plan = acted(&fixture, 0);
    for _ in 0..20 {
        plan = resumed(&plan, &fixture);
    }
    assert_eq!(steps(&fixture, &plan), "(look)(go)(look)(go)");
    assert_eq!(Vec::from_iter(plan.nodes.iter().map(|node| node.depth)), [0, 0, 1, 2, 2, 2, 3, 4]);
}

fn whim(init: &str) -> Fixture {
    Fixture::new(
        "(:predicates (awake)) (:action sing) (:action sulk) (:action nap :precondition (awake))
         (:action visit :parameters (?p)) (:task whim :select random)
         (:method never :task (whim) :weight 0 :ordered-subtasks (sulk))
         (:method often :task (whim) :weight 6 :ordered-subtasks (sing))
         (:method stroll :parameters (?p) :task (whim) :ordered-subtasks (visit ?p))
         (:method drowse :task (whim) :weight 2 :ordered-subtasks (nap))",
        &format!("(:objects pond wood) (:htn :ordered-subtasks (whim)) (:init {init})"),
    )
}

#[test]
fn chance_follows_the_weights_and_backtracking_disturbs_no_other_draw() {
    let (free, bound) = (whim("(awake)"), whim(""));
    let drawn = |fixture| Vec::from_iter((0..2000).map(|seed| steps(fixture, &acted(fixture, seed))));
    let (free, bound) = (drawn(&free), drawn(&bound));
    for (step, tenths) in [("(sing)", 6), ("(nap)", 2), ("(visit pond)", 1), ("(visit wood)", 1)] {
        let count = free.iter().filter(|each| *each == step).count();
        assert!(count.abs_diff(200 * tenths) < 70, "{step} came {count} times");
    }
    assert!(free.iter().zip(&bound).all(|(free, bound)| (free == bound) != (free == "(nap)")));
    assert!(!bound.contains(&"(sulk)".into()));
}

#[test]
fn for_a_planner_while_is_a_precondition_and_every_effect_counts() {
    let domain = "(:predicates (a) (b) (c) (calm))
        (:action try :while (calm) :effect (a) :planning-effect (b) :expected-effect (c))
        (:action use :precondition (and (a) (b) (c))) (:action flee) (:task act)
        (:method bold :task (act) :ordered-subtasks (and (try) (use)))
        (:method wary :task (act) :while (a) :ordered-subtasks (flee))";
    let with = |init| Fixture::new(domain, &format!("(:htn :ordered-subtasks (act)) (:init {init})"));
    assert_eq!(with("(calm)").steps(), ["try", "use"]);
    assert_eq!(with("(a)").steps(), ["flee"]);
    assert_eq!(with("").outcome(), Outcome::Unsolvable);
}

#[test]
fn the_first_choice_that_differs_in_rank_decides_between_plans() {
    let domain = "(:predicates (foe) (armed)) (:functions (thirst)) (:action act)
        (:task top) (:task arm) (:task idle :select utility) (:task whim :select random)
        (:method fight :task (top) :precondition (foe) :ordered-subtasks (arm))
        (:method wait :task (top) :ordered-subtasks (and (whim) (idle) (arm)))
        (:method draw :task (arm) :precondition (armed) :ordered-subtasks (act))
        (:method fists :task (arm) :ordered-subtasks (act))
        (:method hum :task (whim) :precondition (armed) :ordered-subtasks (act))
        (:method yawn :task (whim) :precondition (not (armed)) :ordered-subtasks (act))
        (:method sit :task (idle) :score 0.5 :ordered-subtasks (act))
        (:method drink :task (idle) :score (thirst) :ordered-subtasks (act))";
    let with = |init| Fixture::new(domain, &format!("(:htn :ordered-subtasks (top)) (:init {init})"));
    let verdict = |new, old| {
        let (fixture, plan) = (with(new), with(new).plan());
        let difference = plan.compare(&with(old).plan(), &fixture.domain)?;
        let method = plan.nodes[difference.own.index()].decomposition()?.method;
        let word = if difference.is_higher { "higher" } else { "lower" };
        Some(format!("{} {word}", fixture.domain.methods[method.index()].name))
    };
    assert_eq!(verdict("(foe)", "(armed)").unwrap(), "fight higher");
    assert_eq!(verdict("(armed)", "(foe)").unwrap(), "wait lower");
    assert_eq!(verdict("(foe)", "(foe) (armed)").unwrap(), "fists lower");
    assert_eq!(verdict("(armed)", "").unwrap(), "draw higher");
    assert_eq!(verdict("(= (thirst) 0.4)", "(= (thirst) 0.9)").unwrap(), "sit higher");
    assert_eq!(verdict("(= (thirst) 0.5)", "(= (thirst) 0.9)"), None);
    assert_eq!(verdict("(= (thirst) 0.9)", "(= (thirst) 0.6)"), None);
}
