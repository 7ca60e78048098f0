//! What a student is told about a faulty model or plan.

use planarium::{Scenario, SolveOptions, Source, Status, Verdict, check, solve, validate};

const DOMAIN: &str = "(define (domain garden)
  (:requirements :typing :negative-preconditions)
  (:types spot plant)
  (:constants well - spot)
  (:predicates (at ?s - spot) (grows ?p - plant ?s - spot) (full) (watered ?p - plant))
  (:action walk :parameters (?from ?to - spot)
    :precondition (at ?from) :effect (and (not (at ?from)) (at ?to)))
  (:action fill :precondition (and (at well) (not (full)))
    :effect (full))
  (:action water :parameters (?p - plant ?s - spot)
    :precondition (and (at ?s) (grows ?p ?s) (full))
    :effect (and (watered ?p) (not (full)))))
";
const PROBLEM: &str = "(define (problem dusk) (:domain garden)
  (:objects bed - spot rose fern - plant)
  (:init (at well) (grows rose bed))
  (:goal (watered rose)))
";

#[test]
fn each_kind_of_mistake_gets_its_answer() {
    use Status::{Error, Solved, Unsolvable};
    // What to replace, by what, the outcome, and the line and some words of each diagnostic.
    type Case = (&'static str, &'static str, Status, &'static [(u32, &'static str)]);
    let cases: &[Case] = &[
        ("garden", "garden", Solved, &[]),
        ("?to - spot", "?to -spot", Solved, &[(6, "is read as")]),
        (" :negative-preconditions", "", Solved, &[(8, ":negative-preconditions")]),
        ("(:action fill", "(:ACTION Fill", Solved, &[]),
        ("\n", "\r\n", Solved, &[]),
        ("(define (domain", "\u{feff}(define (domain", Solved, &[]),
        ("well - spot", "well\u{a0}– spot", Solved, &[(4, "no-break space"), (4, "dash")]),
        ("bed - spot", "bed well - spot", Solved, &[(14, "`well` is declared again")]),
        (":effect (full)", ":effect (and (full) (not (at well)) (at well))", Solved, &[]),
        ("(and (watered ?p)", "(and (watered ?q)", Error, &[(12, "`?q` is not declared")]),
        ("(and (watered ?p)", "(and (watered p)", Error, &[(12, "write `?p`")]),
        ("?to - spot", "?to spot", Error, &[(6, "write `?to - spot`")]),
        ("bed - spot", "bed spot", Error, &[(14, "write `bed - spot`")]),
        ("bed - spot", "bed-spot", Error, &[(14, "write `bed - spot`")]),
        ("(grows ?p ?s)", "(gorws ?p ?s)", Error, &[(11, "did you mean `grows`")]),
        ("(at ?to)))", "(at ?to))", Error, &[(6, "")]),
        (":effect (full)", ":effect (when (full))", Error, &[(9, "(when CONDITION EFFECT)")]),
        ("(not (full))", "(not (ful ?x))", Error, &[(8, "`ful`"), (8, "`?x`"), (12, "`?x`")]),
        ("(:action fill", "(:durative-action fill", Error, &[(8, "durative actions are not supported")]),
        ("(watered rose)", "(watered fern)", Unsolvable, &[(16, "(watered fern)")]),
        ("(not (at ?from)) ", "", Solved, &[(7, "if this is a move")]),
    ];
    let mut options = SolveOptions::default();
    options.optimal = true;
    for &(old, new, status, expected) in cases {
        let both = Source::new("both", [DOMAIN, PROBLEM].concat().replace(old, new));
        let solution = solve(&both, &both, &options, || true);
        assert_eq!((solution.status, solution.cost), (status, (status == Solved).then_some(3.0)), "{new}");
        assert_eq!(solution.diagnostics.is_empty(), expected.is_empty(), "{new}: {:?}", solution.diagnostics);
        for &(line, words) in expected {
            let is_said = solution.diagnostics.iter().any(|each| {
                each.location.as_ref().is_some_and(|at| at.line == line)
                    && (each.message.contains(words) || each.hint.contains(words))
            });
            assert!(is_said, "{new}: {:?}", solution.diagnostics);
        }
    }
}

fn judged(goal: &str, plan: &str) -> (Verdict, String) {
    let problem = PROBLEM.replace("(watered rose)", goal);
    let [domain, problem, plan] = [DOMAIN, &problem, plan].map(|text| Source::new("file", text));
    let validation = validate(&domain, &problem, &plan);
    (validation.status, validation.diagnostics.into_iter().find(|each| each.is_error()).unwrap().hint)
}

#[test]
fn the_step_that_made_a_condition_false_is_named() {
    const WATER: &str = "(fill) (walk well bed) (water rose bed)";
    for (goal, plan, hint) in [
        ("(full)", "(fill) (fill)", "it needs (not (full)), which step 1, (fill), made false"),
        ("(full)", "(water rose bed)", "it needs (at bed), which is false at the start"),
        ("(full)", WATER, "it needs (full), which step 3, (water rose bed), made false"),
        (
            "(at well)",
            "(walk well bed) (walk bed well) (walk well bed) (walk bed bed)",
            "it needs (at well), which step 3, (walk well bed), made false",
        ),
        (
            "(forall (?p - plant) (watered ?p))",
            WATER,
            "it needs (watered fern), which is false at the start, and no earlier step makes it true",
        ),
    ] {
        assert_eq!(judged(goal, plan), (Verdict::Invalid, hint.into()));
    }
}

#[test]
fn a_false_comparison_shows_its_numbers() {
    let both = Source::new(
        "both",
        "(define (domain d) (:requirements :fluents) (:functions (fuel))
           (:action burn :precondition (>= (fuel) 2) :effect (decrease (fuel) 2)))
         (define (problem p) (:domain d) (:init (= (fuel) 3)) (:goal (< (fuel) 0)))",
    );
    assert_eq!(
        validate(&both, &both, &Source::new("plan", "(burn) (burn)")).diagnostics[0].hint,
        "it needs (>= (fuel) 2), which step 1, (burn), made false; by then it compares 1 with 2"
    );
}

fn deep_forall() -> String {
    let variables: String = (0..40).map(|each| format!(" ?v{each}")).collect();
    format!("(forall ({variables}) (= ?v0 ?v0))")
}

#[test]
fn the_validator_gives_up_on_a_quantifier_that_would_hang_it() {
    assert_eq!(judged(&deep_forall(), "(fill)").0, Verdict::GaveUp);
}

#[test]
fn a_scenario_with_such_a_quantifier_is_refused() {
    let mut files = Scenario::example("spy-vs-spy").unwrap().files().to_vec();
    let goals = files.iter_mut().find(|file| file.text.contains(":achieve")).unwrap();
    let last = goals.text.rfind("(:goal ").unwrap();
    goals.text.insert_str(last, &format!("(:goal ponder :achieve {})", deep_forall()));
    assert!(check(&files).iter().any(|each| each.is_error() && each.message.contains("choices of objects")));
}

#[test]
fn the_examples_domains_have_no_slips_even_without_their_worlds() {
    let files =
        ["city", "spy-vs-spy"].into_iter().flat_map(|id| Scenario::example(id).unwrap().files().to_vec());
    let domains: Vec<_> = files.filter(|file| file.text.contains("(define (domain")).collect();
    assert!(domains.len() >= 2);
    assert_eq!(check(&domains), []);
}

#[test]
fn a_derived_predicate_is_no_slip_and_has_a_step_to_blame() {
    let both = Source::new(
        "both",
        "(define (domain d) (:requirements :derived-predicates) (:predicates (lit) (bright) (done))
           (:derived (bright) (lit))
           (:action snuff :effect (not (lit))) (:action read :precondition (bright) :effect (done)))
         (define (problem p) (:domain d) (:init (lit)) (:goal (done)))",
    );
    assert_eq!(check(std::slice::from_ref(&both)), []);
    assert_eq!(
        validate(&both, &both, &Source::new("plan", "(snuff) (read)")).diagnostics[0].hint,
        "it needs (bright), which step 1, (snuff), made false"
    );
    let unlit = check(&[Source::new("both", both.text.replace("(:init (lit))", "(:init)"))]);
    assert!(unlit[0].message.ends_with("so this rule never applies"), "{unlit:?}");
}
