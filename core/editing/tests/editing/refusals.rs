use planarium_editing::sfhrp::{Edit, Field, tree};

use crate::fixture::*;

#[test]
fn a_mistake_in_a_field_is_located_and_has_a_hint() {
    use Field::*;
    for (field, typed, culprit, words) in [
        (Condition, "A and COND_HUNGYR", "COND_HUNGYR", "did you mean `COND_HUNGRY`?"),
        (Condition, "A or EAT", "EAT", "that is an action"),
        (Condition, "A and", "and", "a condition must follow `and`"),
        (Condition, "A B", "B", "`and` or `or` must come here"),
        (Condition, "not (A or B", "(", "never closed"),
        (Condition, "A)", ")", "closes nothing"),
        (Condition, "A or 🐕", "🐕", "a condition must come here"),
        (Condition, "NEAR", "NEAR", "type it as `NEAR(PLACE)`"),
        (Condition, "NEAR(ball)", "ball", "the only choice is `gate`"),
        (Condition, "ABOVE(1.5)", "1.5", "not a whole number"),
        (Does, "", "", "an action is needed"),
        (Does, "EAT SLEEP", "SLEEP", "a comma must come here"),
        (Does, "sub", "sub", "type `plan sub`"),
        (Does, "plan sbu", "sbu", "did you mean `sub`?"),
        (Does, "success, EAT", ",", "nothing can follow `success`"),
        (Does, "plan main", "plan main", "main -> main"),
        (Id, "play", "play", "`play-2` is free"),
        (Id, " ", " ", "cannot be empty"),
        (Priority, "high", "high", "not a whole number"),
        (Weight, "10001", "10001", "from 0 to 10000"),
    ] {
        let refusal = refusal(TEXT, set(0, field, typed));
        assert_eq!(
            (refusal.field, &*slice(typed, refusal.extent.from, refusal.extent.to)),
            (Some(field), culprit)
        );
        assert!(format!("{} {}", refusal.message, refusal.hint).contains(words), "{typed}: {refusal:?}");
    }
}

#[test]
fn a_rule_cannot_move_into_the_plan_that_it_calls() {
    assert!(refusal(TEXT, shift(1, 1, None)).message.contains("sub -> sub"));
}

#[test]
fn a_plan_that_is_called_keeps_its_last_rule() {
    for wish in [Edit::Remove { rule: 3 }, shift(3, 0, None)] {
        assert_eq!(refusal(TEXT, wish).message, "the plan `sub` would have no rules left");
    }
}

#[test]
fn nesting_is_capped() {
    for typed in ["(".repeat(100_000), "!".repeat(100_000), "A and ".repeat(300) + "A"] {
        assert!(refusal(TEXT, set(0, Field::Condition, &typed)).message.contains("more than 200 deep"));
    }
}

#[test]
fn a_text_that_is_not_well_formed_has_no_tree() {
    let refusal = tree(&TEXT.replacen("</cond>", "", 1)).unwrap_err();
    assert!(refusal.message.starts_with("line 10: "), "{refusal:?}");
}

#[test]
fn the_end_of_a_name_stands_for_it() {
    let typed = |condition| edited(TEXT, set(0, Field::Condition, condition));
    assert_eq!(typed("not hungry"), typed("not COND_HUNGRY"));
    assert!(refusal(TEXT, set(0, Field::Condition, "UNGRY")).message.contains("no condition"));
}
