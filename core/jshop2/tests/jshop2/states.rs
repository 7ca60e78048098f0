use planarium_base::{Diagnostics, SourceId};
use planarium_jshop2::*;

use crate::fixture::*;

const RULES: &str = "
    (:operator (!walk ?to) ((at ?from) (road ?from ?to ?far)) ((at ?from)) ((at ?to)) ?far)
    (:operator (!!stay) (at ?here) () ((:protection (at ?here))) 0)
    (:method (go ?to) (at ?to) () ((at ?from) (road ?from ?next ?far)) ((!walk ?next) (go ?to)))";

fn state() -> State {
    problem(RULES, "(at a) (road a b 5) (road a b 2) (road b c 1)", "").state
}

fn facts(state: &State) -> String {
    state.facts().map(|fact| fact.to_string()).collect()
}

fn replay(plan: &str) -> Result<f64, String> {
    let replayed = state().replay(plan, SourceId(2), &mut Diagnostics::default());
    replayed.ok_or("unreadable")?.map_err(|refusal| refusal.diagnostic.message)
}

#[test]
fn a_step_is_applied_or_says_what_stops_it() {
    let mut state = state();
    let refusal = state.apply("(!walk c)").unwrap_err();
    assert!(matches!(refusal.kind, RefusalKind::Literal(literal, _) if literal == "(road a c ?far)"));
    assert_eq!((state.test("(!walk b)"), state.apply("(!WALK b)")), (Ok(5.0), Ok(5.0)));
    assert_eq!(facts(&state), "(road a b 5)(road a b 2)(road b c 1)(at b)");
    state.apply("(!!stay)").unwrap();
    assert!(
        matches!(state.test("(!walk c)").unwrap_err().kind, RefusalKind::Protected(fact, _) if fact == "(at b)")
    );
    assert_eq!(state.test("(!run c)").unwrap_err().kind, RefusalKind::NoOperator);
    assert_eq!(state.test("(go c)").unwrap_err().kind, RefusalKind::Error);
}

#[test]
fn an_edited_state_can_be_planned_from() {
    let mut state = state();
    for n in 0..100 {
        assert_eq!(
            (state.add(&format!("(p {n})")), state.remove(&format!("(p {n}.0)"))),
            (Ok(true), Ok(true))
        );
    }
    assert_eq!(
        [state.add("(at a)"), state.remove("(at b)"), state.add("(road c (x 1) 1)")],
        [Ok(false), Ok(false), Ok(true)]
    );
    assert!(["(at ?x)", "(at a", "at a", ""].iter().all(|text| state.add(text).is_err()));
    let last = state.facts().last().unwrap();
    assert_eq!((last.name(), last.arguments().nth(1).unwrap().to_string()), ("road", "(x 1)".into()));

    assert_eq!(state.tasks("((og c))").unwrap_err().hint, "did you mean `go`?");
    let mut search = Search::new(state.clone(), &state.tasks("((go (x 1)))").unwrap(), Options::default());
    assert_eq!(describe(finish(&mut search, &mut ())), "(!walk b) (!walk c) (!walk (x 1))");
}

#[test]
fn a_replay_takes_the_cheapest_reading_and_blames_the_furthest_step() {
    assert_eq!(replay("Plan cost: 6.0\n\n(!walk b)\n(!walk c) ; last\n--------\n"), Ok(3.0));
    assert_eq!(replay(""), Ok(0.0));
    assert_eq!(
        replay("(!walk b) (!walk a)").unwrap_err(),
        "step 2, `(!walk a)`, needs `(road b a ?far)`, which does not hold"
    );
    assert_eq!(replay("(!walk b c)").unwrap_err(), "step 1, `(!walk b c)`, matches no operator");
    assert_eq!(replay("(!walk b").unwrap_err(), "unreadable");
}
