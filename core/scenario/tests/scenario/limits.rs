//! Which terms of a score are said to limit it.

use serde_json::to_value;

use crate::support::*;

/// Of going to the bar, scored by this formula, at the start.
fn limits(formula: &str) -> Option<Vec<String>> {
    let method = format!(
        "(:method try :parameters (?v - venue) :task (stay-occupied) :precondition (= (price ?v) 15)
           :score {formula} :ordered-subtasks (walk ?v)) (:method stay-home"
    );
    let edits = [("student", "(:method stay-home", &*method), ("goals", ":priority 2", ":priority 9")];
    let detail = to_value(at(&edited("city", &edits), 0).moment(0).inspection.detail).unwrap();
    let options = detail["tasks"][0]["options"].as_array().unwrap();
    let option = options.iter().find(|option| option["text"] == "try sports-bar").unwrap();
    let said = |it: &serde_json::Value| format!("{} {}", it["text"], it["fault"]).replace('"', "");
    Some(option["limits"].as_array()?.iter().map(said).collect())
}

#[test]
fn the_limit_is_the_term_that_the_score_came_from() {
    for (formula, expected) in [
        ("(and (open ?v) (traffic ?v) 0.95)", "(traffic sports-bar) is only 0.9"),
        ("(and (open ?v) (or (not (traffic ?v)) 0.05))", "(traffic sports-bar) is 0.9, which leaves 0.1"),
        ("(and (open ?v) (or (not (traffic ?v)) 0.3))", "0.3 is a constant"),
        ("(not (and (not (traffic ?v)) 0.5))", "(traffic sports-bar) is only 0.9"),
        ("(and (traffic ?v) (not (open ?v)))", "(open sports-bar) is true"),
        ("(and (open ?v) (/ (traffic ?v) 2))", "(/ (traffic sports-bar) 2) is only 0.45"),
    ] {
        assert_eq!(limits(formula).unwrap(), [expected], "{formula}");
    }
}

#[test]
fn terms_that_tie_are_all_named() {
    let named = limits("(and (traffic ?v) (or (paid ?v) (bedtime)))").unwrap();
    assert_eq!(named, ["(paid sports-bar) is false", "(bedtime) is false"]);
}

#[test]
fn nothing_limits_a_score_of_one_and_a_sum_has_no_one_limit() {
    assert_eq!(limits("(or (traffic ?v) (open ?v))"), Some(vec![]));
    assert_eq!(limits("(+ (traffic ?v) 0.05)"), None);
}
