use planarium_editing::sfhrp::{Edit, Field, Flag, Part, edit, tree};

use crate::fixture::*;

/// The fixture with one piece replaced.
fn with(old: &str, new: &str) -> String {
    assert_eq!(TEXT.matches(old).count(), 1, "{old}");
    TEXT.replace(old, new)
}

#[test]
fn the_tree_ranks_rules_follows_calls_and_names_them_as_the_engine_does() {
    let text = with("<prio>0</prio>", "<prio>7</prio>");
    let tree = tree(&text).unwrap();
    assert_eq!(tree.plans[0].rules, [2, 0, 1]);
    assert_eq!((tree.rules[1].calls, &*tree.rules[1].does), (Some(1), "plan sub"));
    assert_eq!(tree.rules[3].name, read(&text)[planarium_sfhrp::RuleId(3)].label.name);
    assert_eq!(tree.emergencies[0].condition.as_deref(), Some("B"));
    let extent = tree.rules[3].extent;
    assert_eq!(
        slice(&text, extent.from, extent.to),
        r#"<rule><prio>5</prio><cond/><exec type="success"/></rule>"#
    );
}

#[test]
fn an_incomplete_rule_is_shown_and_can_be_completed() {
    let mut text = with(r#"<rule><prio>5</prio><cond/><exec type="success"/></rule>"#, "<rule/>");
    assert_eq!(tree(&text).unwrap().rules[3].condition, None);
    for (field, typed) in [(Field::Does, "EAT, SLEEP"), (Field::Priority, "1"), (Field::Condition, "not A")] {
        text = edited(&text, set(3, field, typed));
    }
    read(&text);
}

#[test]
fn a_new_rule_is_laid_out_like_its_neighbours() {
    let new = r#"<rule id="go">
          <prio>3</prio>
          <cond>
            <elem><type>NEAR</type><param>gate</param></elem>
            <not/>
          </cond>
          <exec type="action">EAT</exec>
        </rule>

        <!-- About eating. -->"#;
    let (wish, expected) = (add("go", "!near(GATE)", "eat", 0, Some(0)), with("<!-- About eating. -->", new));
    assert_eq!(edited(TEXT, wish.clone()), expected);
    for (usual, other) in [("  ", "\t"), ("\n", "\r\n")] {
        assert_eq!(edited(&TEXT.replace(usual, other), wish.clone()), expected.replace(usual, other));
    }
}

#[test]
fn a_changed_name_is_all_that_changes() {
    let changes = edit(TEXT, Some(&world()), &set(0, Field::Does, "SLEEP")).unwrap().changes;
    assert_eq!(changes.iter().map(|it| (it.to - it.from, &*it.insert)).collect::<Vec<_>>(), [(3, "SLEEP")]);
    assert_eq!(edit(TEXT, None, &set(0, Field::Condition, " (COND_HUNGRY)")).unwrap().changes, []);
}

#[test]
fn a_comment_in_a_condition_stays_with_its_part() {
    let old = "<!-- About hunger. -->\n            <elem><type>COND_HUNGRY</type></elem>";
    let new = format!("<elem><type>A</type></elem>\n            {old}\n            <or/>");
    assert_eq!(edited(TEXT, set(0, Field::Condition, "A || COND_HUNGRY")), with(old, &new));
}

#[test]
fn a_moved_rule_takes_its_own_comments_and_no_others() {
    let text = edited(TEXT, shift(1, 0, Some(0)));
    assert_eq!(written(&text), "play 3, eat 2, rest 0, rule 1 of sub 5");
    assert!(text.contains(
        "</rule> <!-- About playing. -->\n\n        <!-- About eating. -->\n        <rule id=\"eat\">"
    ));
    assert!(text.contains("</rule>\n\n        <!-- A heading. -->\n\n        <rule id=\"rest\">"), "{text}");
    let text = edited(TEXT, shift(0, 1, Some(3)));
    assert!(
        text.contains("<plan id=\"sub\">\n        <!-- About eating. -->\n        <rule id=\"eat\">"),
        "{text}"
    );
    assert!(text.contains("<plan id=\"main\">\n        <!-- A heading. -->"), "{text}");
}

#[test]
fn other_priorities_change_only_when_there_is_no_room() {
    assert_eq!(written(&edited(TEXT, shift(0, 0, Some(2)))), "play 3, eat 2, rest 0, rule 1 of sub 5");
    assert_eq!(written(&edited(TEXT, shift(2, 0, Some(1)))), "eat 2, rest 0, play -1, rule 1 of sub 5");
    let roomy = with("<prio>2</prio>", "<prio>9</prio>");
    assert_eq!(written(&edited(&roomy, shift(2, 0, Some(1)))), "eat 9, rest 5, play 1, rule 1 of sub 5");
}

#[test]
fn removing_a_new_rule_gives_back_the_text() {
    for (above, number) in [(Some(0), 0), (None, 3)] {
        let longer = edited(TEXT, add("", "A", "fail", 0, above));
        assert_eq!(edited(&longer, Edit::Remove { rule: number }), TEXT);
    }
}

#[test]
fn a_plan_that_nothing_calls_goes_with_its_last_rule() {
    let uncalled = edited(TEXT, Edit::Remove { rule: 1 });
    for wish in [Edit::Remove { rule: 2 }, shift(2, 0, None)] {
        assert_eq!(tree(&edited(&uncalled, wish)).unwrap().plans.len(), 1);
    }
}

#[test]
fn sticky_brings_a_timeout_and_takes_it_away() {
    let sticky = edited(TEXT, Edit::Flag { rule: 2, flag: Flag::Sticky, on: true });
    let exec = r#"<exec type="action">SLEEP</exec>"#;
    assert_eq!(
        sticky,
        with(exec, &format!("<flags><sticky/></flags>\n          {exec}\n          <sttout>20</sttout>"))
    );
    assert_eq!(edited(&sticky, Edit::Flag { rule: 2, flag: Flag::Sticky, on: false }), TEXT);
}

#[test]
fn a_wrapped_rule_is_called_on_its_own_condition() {
    let text = edited(TEXT, Edit::Wrap { rule: 0 });
    assert_eq!(written(&text), "eat-group 2, play 1, rest 0, eat 2, rule 1 of sub 5");
    let caller = &tree(&text).unwrap().rules[0];
    assert_eq!((caller.condition.as_deref(), &*caller.does), (Some("COND_HUNGRY"), "plan eat-plan"));
    assert!(
        text.contains("</plan>\n      <plan id=\"eat-plan\">\n        <!-- About eating. -->\n"),
        "{text}"
    );
}

#[test]
fn a_renamed_plan_keeps_its_callers() {
    let rename = |plan, id: &str| {
        edited(TEXT, Edit::Set { part: Part::Plan(plan), field: Field::Id, typed: id.into() })
    };
    assert_eq!(rename(0, "top"), TEXT.replace("main", "top"));
    assert_eq!(rename(1, "a<b"), TEXT.replace("sub", "a&lt;b"));
}

#[test]
fn an_open_world_takes_any_name() {
    let world = planarium_base::Descriptor { is_open: true, ..world() };
    let changes =
        edit(TEXT, Some(&world), &set(2, Field::Does, r#"štěkej(3) then "go home""#)).unwrap().changes;
    assert_eq!(tree(&apply(TEXT, &changes)).unwrap().rules[2].does, r#"štěkej(3), "go home""#);
}
