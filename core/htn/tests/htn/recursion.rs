use crate::fixture::Fixture;
use planarium_base::{Limit, Outcome};
use planarium_htn::Limits;
use planarium_pddl::model::TaskId;

fn maze(subtasks: &str, goal: &str) -> Fixture {
    Fixture::new(
        &format!(
            "(:predicates (at ?r) (door ?r ?s))
             (:task reach :parameters (?to))
             (:method further :parameters (?from ?via ?to) :task (reach ?to) :ordered-subtasks (and {subtasks}))
             (:method arrived :parameters (?to) :task (reach ?to) :precondition (at ?to) :ordered-subtasks (and))
             (:action walk :parameters (?r ?s) :precondition (and (at ?r) (door ?r ?s))
                 :effect (and (not (at ?r)) (at ?s)))
             (:action bow :parameters ())"
        ),
        &format!(
            "(:objects a b c d e f island) (:htn :ordered-subtasks (and (reach {goal})))
             (:init (at a) (door a b) (door b a) (door b c) (door c b) (door c d) (door d e) (door e f))"
        ),
    )
}

const TO_F: [&str; 5] = ["walk a b", "walk b c", "walk c d", "walk d e", "walk e f"];

#[test]
fn walking_to_and_fro_is_cut() {
    assert_eq!(maze("(walk ?from ?via) (reach ?to)", "f").steps(), TO_F);
}

#[test]
fn a_finite_space_with_cycles_is_proved_unsolvable() {
    assert_eq!(maze("(walk ?from ?via) (reach ?to)", "island").outcome(), Outcome::Unsolvable);
}

#[test]
fn left_recursion_deepens_until_it_finds_a_plan() {
    assert_eq!(maze("(reach ?via) (walk ?via ?to)", "f").steps(), TO_F);
}

#[test]
fn a_cycle_of_states_that_piles_up_tasks_does_not_trap_the_search() {
    assert_eq!(maze("(walk ?from ?via) (reach ?to) (bow)", "f").steps()[..5], TO_F);
}

#[test]
fn hopeless_left_recursion_gives_up_and_names_the_task() {
    let fixture = maze("(reach ?via) (walk ?via ?to)", "island");
    let shallow = Limits { depth: 40, ..Limits::default() };
    let small = Limits { bytes: 50_000, ..Limits::default() };
    for (limits, limit) in [(shallow, Limit::Depth), (small, Limit::Memory)] {
        let mut search = fixture.search(limits);
        assert_eq!(fixture.finish(&mut search, &mut ()), Outcome::GaveUp(limit));
        assert_eq!(search.looping_task(), Some(TaskId(0)));
    }
}

#[test]
fn the_actions_that_left_recursion_piles_up_are_not_run_again_at_each_level() {
    let fixture = Fixture::new(
        "(:predicates (done)) (:task idle :parameters ()) (:action wait :parameters ())
         (:method longer :parameters () :task (idle) :ordered-subtasks (and (idle) (wait)))
         (:method enough :parameters () :task (idle) :ordered-subtasks (and))",
        "(:htn :ordered-subtasks (and (idle))) (:init) (:goal (done))",
    );
    let mut search = fixture.search(Limits { depth: 1000, ..Limits::default() });
    assert_eq!(fixture.finish(&mut search, &mut ()), Outcome::GaveUp(Limit::Depth));
    assert!(search.statistics().actions_applied < 2000, "{:?}", search.statistics());
}

#[test]
fn a_task_that_follows_itself_is_no_loop() {
    let fixture = Fixture::new(
        "(:task idle :parameters ()) (:action wait :parameters ())
         (:method waiting :parameters () :task (idle) :ordered-subtasks (and (wait)))",
        "(:htn :ordered-subtasks (and (idle) (idle) (idle))) (:init)",
    );
    let mut search = fixture.search(Limits::default());
    assert!(matches!(fixture.finish(&mut search, &mut ()), Outcome::Solved(plan) if plan.steps.len() == 3));
    assert_eq!(search.statistics().loops_cut, 0);
}

/// Half of the steps wait on the agenda, each with a variable that is still unbound.
fn counter(until: i32) -> Fixture {
    Fixture::new(
        "(:predicates (pen ?p)) (:functions (count) (until))
         (:task begin :parameters ()) (:task tally :parameters ())
         (:method beginning :parameters () :task (begin) :ordered-subtasks (and (tally)))
         (:method enough :parameters () :task (tally) :precondition (= (count) (until)) :ordered-subtasks (and))
         (:method more :parameters (?p) :task (tally) :ordered-subtasks (and (tick) (tally) (note ?p)))
         (:action tick :parameters () :effect (increase (count) 1))
         (:action note :parameters (?p) :precondition (pen ?p))",
        &format!(
            "(:objects quill) (:htn :ordered-subtasks (and (begin)))
             (:init (pen quill) (= (count) 0) (= (until) {until}))"
        ),
    )
}

#[test]
fn a_deep_plan_needs_little_stack_and_linear_work() {
    let mut search = counter(25_000).search(Limits::default());
    let solve = move || match search.step(50_000 * 20, &mut ()) {
        planarium_base::Progress::Done(Outcome::Solved(plan)) => plan.steps.len(),
        other => panic!("{other:?}"),
    };
    assert_eq!(
        std::thread::Builder::new().stack_size(64 << 10).spawn(solve).unwrap().join().unwrap(),
        50_000
    );
}

#[test]
fn counting_for_ever_gives_up_and_names_the_task() {
    let fixture = counter(-1);
    let mut search = fixture.search(Limits { depth: 500, ..Limits::default() });
    assert_eq!(fixture.finish(&mut search, &mut ()), Outcome::GaveUp(Limit::Depth));
    assert_eq!(search.looping_task(), Some(TaskId(1)));
}
