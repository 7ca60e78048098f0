use planarium::internal::{NeverOutcome, Reply};
use planarium::{Scenario, Source};

use crate::by_hand::ready;
use crate::support::*;

fn hunt(mut scenario: Scenario, formula: &str) -> NeverOutcome {
    scenario.forbid(formula).unwrap();
    let mut playback = at(&scenario, 0);
    assert_eq!(playback.offer().unwrap().never.unwrap().formula, formula);
    ready(|| playback.check_never(300))
}

fn robot() -> Scenario {
    Scenario::example("robot").unwrap()
}

#[test]
fn a_missing_delete_gives_the_shortest_absurd_plan_and_its_guilty_effect() {
    let broken = edited("robot", &[("robot", "(not (box-in ?b ?r))", "")]);
    let suspects = at(&broken, 0).offer().unwrap().never.unwrap().suspects;
    assert_eq!(suspects[1], "(and (box-in ?x ?a) (box-in ?x ?b) (not (= ?a ?b)))");
    let NeverOutcome::Happens { steps, guilty: Some(guilty), evidence, .. } =
        hunt(broken.clone(), &suspects[1])
    else {
        panic!()
    };
    assert_eq!(steps, ["(grab left books hall)", "(roll hall study)", "(release left books study)"]);
    assert_eq!((&*guilty.action, &*guilty.effect), ("release", "(box-in ?b ?r)"));
    assert!(line(&broken, &guilty.lines.file, guilty.lines.first).contains("(and (box-in ?b ?r) (empty ?a)"));
    let told: Vec<_> =
        evidence.iter().map(|link| format!("{} {}", link.from, link.facts.join(" "))).collect();
    assert_eq!(told, ["0 (box-in books hall)", "3 (box-in books study)"]);

    // 2 rooms, times the ways to put 4 boxes in 2 rooms and 2 arms: 16 + 2·4·8 + 4·3·4.
    let NeverOutcome::Impossible { sentence } = hunt(robot(), &suspects[1]) else { panic!() };
    assert_eq!(sentence, "It is false in all 256 states that this problem can reach.");
}

#[test]
fn a_free_variable_takes_the_type_of_its_place_and_a_delete_can_be_guilty() {
    let NeverOutcome::Happens { steps, guilty: Some(guilty), .. } = hunt(robot(), "(not (empty ?arm))")
    else {
        panic!()
    };
    assert_eq!((steps.len(), &*guilty.effect), (1, "(not (empty ?a))"));
    assert!(matches!(hunt(robot(), "(robot-in hall)"), NeverOutcome::Happens { guilty: None, .. }));
}

#[test]
fn the_textbooks_notation_states_a_formula_too() {
    let text =
        "Init(Have(Cake))\nGoal(Eaten(Cake))\nAction(Eat(c), PRECOND: Have(c) EFFECT: ¬Have(c) ∧ Eaten(c))
Action(Bake(c), PRECOND: ¬Have(c) EFFECT: Have(c))";
    let scenario =
        planarium::internal::import(&[Source::new("cake.txt", text)], None).scenarios.remove(0).scenario;
    let NeverOutcome::Happens { steps, guilty, .. } = hunt(scenario, "Have(x) ∧ Eaten(x)") else {
        panic!()
    };
    assert_eq!(
        (steps.join(" "), guilty.unwrap().effect),
        ("(Eat Cake) (Bake Cake)".into(), "Have(c)".into())
    );
}

#[test]
fn a_faulty_formula_gets_a_located_error_and_the_run_goes_on() {
    let deep = "(not ".repeat(5000);
    for (formula, place, message) in [
        ("(and (robot-in hall)\n  (robot-inn study))", "robot-inn", "unknown predicate"),
        ("(robot-in attic)", "attic", "unknown object"),
        ("(and (robot-in hall)", "(", "never closed"),
        ("(robot-in hall))", ")", "closes nothing"),
        ("(empty left) (empty right)", "(empty right)", "more than one"),
        ("robot-in hall", "hall", "expected `∧`"),
        ("; \"nothing\"", "", "no formula"),
        (deep.trim(), "(", "too deeply"),
    ] {
        let NeverOutcome::Unreadable { errors } = hunt(robot(), formula) else { panic!("{formula}") };
        assert!(errors[0].message.contains(message), "{errors:?}");
        assert_eq!(&formula[errors[0].location.as_ref().unwrap().bytes.clone()], place);
    }
}

#[test]
fn a_search_without_end_says_how_far_it_is_and_can_be_dropped() {
    let domain = "(define (domain d) (:requirements :numeric-fluents) (:functions (n)) (:action up :effect (increase (n) 2)))";
    let task = "(define (problem p) (:domain d) (:init (= (n) 0)) (:goal (= (n) 2)))";
    let mut playback = at(&problem(domain, task, "never = '(= (n) 7)'"), 0);
    let mut states = |slices| match (0..slices).map(|_| playback.check_never(1000)).last() {
        Some(Reply::Working(states)) => states,
        other => panic!("{other:?}"),
    };
    let (early, later) = (states(5), states(5));
    assert!(0 < early && early < later);
    playback.stop_tutoring();
    assert!(matches!(playback.check_never(1000), Reply::Working(0)));
}

#[test]
fn the_formula_comes_and_goes_without_touching_the_rest_of_the_manifest() {
    let inline =
        "format = 1\nworld = \"problem\"\nminds = [{ sources = [\"robot.pddl\", \"removal.pddl\"] }]\n";
    for manifest in
        [robot().files[0].text.clone(), robot().files[0].text.replace('\n', "\r\n"), inline.into()]
    {
        let mut scenario = robot();
        scenario.files[0].text = manifest.clone();
        for formula in ["(a)", "(empty \"left\")\n; why"] {
            scenario.forbid(formula).unwrap();
            assert_eq!(at(&scenario, 0).offer().unwrap().never.unwrap().formula, formula);
        }
        scenario.forbid(" ").unwrap();
        assert_eq!(scenario.files[0].text, manifest);
    }
}
