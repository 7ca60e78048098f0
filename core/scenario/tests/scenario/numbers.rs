//! What `solve` and `validate` say of numbers, and of choices that do less than they seem to.

use planarium::{Diagnostic, Solution, SolveOptions, Source, Status, Verdict, check, solve, validate};

const JUGS: &str =
    "(define (domain jugs) (:requirements :strips :numeric-fluents) (:functions (level ?j) (spent))
  (:action drip :parameters (?j) :precondition (< (level ?j) 1)
    :effect (and (increase (level ?j) 0.1) (increase (spent) 0.1)))
  (:action pour :parameters (?a ?b) :effect (and (assign (level ?a) 0) (increase (level ?b) (level ?a)))))
  (define (problem fill) (:domain jugs) (:objects jug cup)
  (:init (= (level jug) 0) (= (spent) 0)) (:goal (= (level jug) 0.8)) (:metric minimize (spent)))";

fn said(diagnostics: &[Diagnostic]) -> String {
    diagnostics.iter().map(|each| format!("{}: {}\n", each.message, each.hint)).collect()
}

fn solved(text: &str, choose: impl FnOnce(&mut SolveOptions)) -> Solution {
    let (source, mut options) = (Source::new("task", text), SolveOptions::default());
    choose(&mut options);
    solve(&source, &source, &options, || true)
}

#[track_caller]
fn assert_judged(text: &str, plan: &str, verdict: Verdict, words: &str) {
    let source = Source::new("task", text);
    let validation = validate(&source, &source, &Source::new("plan", plan));
    let said = said(&validation.diagnostics);
    assert!(validation.status == verdict && said.contains(words), "{validation:?}");
}

#[test]
fn eight_tenths_are_reached_by_eight_steps_of_a_tenth() {
    let text = solved(JUGS, |options| options.optimal = true).text.unwrap();
    assert_eq!(text, "(drip jug)\n".repeat(8) + "; cost = 0.8\n");
    assert_judged(JUGS, &text, Verdict::Valid, "");
}

#[test]
fn the_validator_names_the_number_that_has_no_value() {
    for plan in ["(drip cup)", "(pour jug cup)", "(pour cup jug)"] {
        assert_judged(JUGS, plan, Verdict::Invalid, "reads (level cup), which has no value");
    }
    let text = JUGS.replace("minimize (spent)", "minimize (level cup)").replace("0.8", "0");
    assert_judged(&text, "", Verdict::Invalid, "it reads (level cup), which has no value");
}

#[test]
fn effects_that_conflict_only_for_some_arguments_are_reported_at_their_step() {
    let warning = "step 2, (pour jug jug), has conflicting effects on (level jug)";
    assert_judged(&JUGS.replace("0.8", "0.1"), "(drip jug) (pour jug jug)", Verdict::Valid, warning);
    let text = JUGS.replace("(assign (level ?a) 0)", "(assign (level ?a) 0.7)");
    let solution = solved(&text, |options| options.search = Some("bfs".into()));
    assert!(said(&solution.diagnostics).contains(warning), "{solution:?}");
}

#[test]
fn a_search_for_cheap_plans_warns_of_a_metric_that_it_cannot_price() {
    let text = JUGS.replace("(increase (spent) 0.1)", "(increase (spent) (level ?j))");
    for (search, is_warned) in [("ucs", true), ("astar", true), ("bfs", false)] {
        let solution = solved(&text, |options| options.search = Some(search.into()));
        let warning = "cannot price costs that depend on the state, and counts steps instead";
        assert_eq!((solution.cost, said(&solution.diagnostics).contains(warning)), (Some(2.8), is_warned));
    }
}

#[test]
fn an_optimal_search_refuses_costs_that_it_would_round() {
    let text =
        JUGS.replace("0.1)))", "0.01)))").replace("(assign", "(increase (spent) 1000000000000) (assign");
    let solution = solved(&text, |options| options.optimal = true);
    assert!(solution.status == Status::Error && solution.diagnostics[0].location.is_some(), "{solution:?}");
    assert!(said(&solution.diagnostics).starts_with("costs that span more than 13 digits"), "{solution:?}");
}

#[test]
fn a_needless_heuristic_gets_a_warning() {
    for (search, warnings) in [("bfs", 1), ("lama", 1), ("gbfs", 0)] {
        let solution = solved(JUGS, |options| {
            (options.search, options.heuristic) = (Some(search.into()), Some("hadd".into()))
        });
        let ignored = said(&solution.diagnostics).matches("`hadd` is ignored").count();
        assert_eq!((solution.status, ignored), (Status::Solved, warnings));
    }
}

#[test]
fn an_unknown_search_is_told_every_name() {
    let hint = said(&solved(JUGS, |options| options.search = Some("magic wand".into())).diagnostics);
    assert!(hint.contains("`bfs`") && hint.contains("`lama`"), "{hint}");
}

#[test]
fn no_message_names_a_predicate_that_the_textbooks_notation_made_up() {
    let text = "Init(At(Flat, Axle) ∧ At(Spare, Trunk))\nGoal(At(Spare, Axle))
        Action(PutOn(t, Axle), PRECOND: At(t, Trunk) EFFECT: At(t, Axle))";
    assert_judged(text, "PutOn(Spare, Trunk)", Verdict::Invalid, "`PutOn` is defined only for `Axle`");
    let slips = said(&check(&[Source::new("task", text.replace("PRECOND:", "PRECOND: IsAxle(t) ∧"))]));
    assert!(slips.contains("`IsAxle`") && !slips.contains("Is-"), "{slips}");
    let stuck = said(&solved(&text.replace("PRECOND:", "PRECOND: ¬At(Flat, Axle) ∧"), |_| {}).diagnostics);
    assert!(stuck.contains("needs (not (At Flat Axle))") && !stuck.contains("Is-"), "{stuck}");
}
