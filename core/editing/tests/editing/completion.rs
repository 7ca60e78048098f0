use planarium_editing::Completion;
use planarium_editing::sfhrp::{Field, complete, complete_field, hover};

use crate::fixture::*;

/// Takes the `|` out of a text, and says where it was.
fn caret(marked: &str) -> (String, u32) {
    let (before, after) = marked.split_once('|').unwrap();
    ([before, after].concat(), before.encode_utf16().count() as u32)
}

fn insertions(completion: Option<Completion>) -> String {
    let all = completion.into_iter().flat_map(|it| it.suggestions);
    let marked =
        all.map(|it| if it.after.is_empty() { it.before } else { format!("{}|{}", it.before, it.after) });
    marked.collect::<Vec<_>>().join(" ")
}

#[test]
fn half_typed_xml_is_completed_by_its_place() {
    for (marked, expected) in [
        ("<cond><elem><type>CO|", "A B COND_HUNGRY NEAR ABOVE COND_TRUE"),
        ("<!-- 🐕 --><action><type>|</type>", "EAT SLEEP CARRY"),
        ("<action><type>carry</type><param>|", "ball"),
        ("<action><type>CARRY</type><param>ball</param><param>g|", "gate"),
        ("<list><object>|", "gate ball"),
        ("<list><class>|", "place toy"),
        (r#"<plan id="a"><rule><exec type="plan">|</rule></plan><plan id="b">"#, "a b"),
        (r#"<hrplan entry="|"><plan id="a">"#, "a"),
        (r#"<exec type="|"#, "action plan success fail"),
        (r#"<exec type="success">|"#, ""),
        ("<succ>|", "EAT SLEEP <action><type>CARRY</type><param>|</param><param></param></action>"),
        ("<flags><|</flags>", "sticky/> relsafe/> intersafe/>"),
        ("<term><succ>EAT</succ><f|", "fail>|</fail>"),
        ("<term><su|>", "succ fail"),
        ("<hrplan><|", r#"plan id="|"></plan>"#),
        ("<rule><cond><prio>1</prio></|", "rule>"),
        (r#"<sfhrplan id="a" |>"#, r#"prio="|""#),
        ("<cond><!-- <elem><type>|", ""),
    ] {
        let (text, at) = caret(marked);
        assert_eq!(insertions(complete(&text, at, Some(&world()))), expected, "{marked}");
    }
}

#[test]
fn a_field_is_completed_by_its_place_and_by_what_is_typed() {
    for (field, marked, expected) in [
        (Field::Condition, "A and (b|", "B ABOVE(|)"),
        (Field::Condition, "hung|", "COND_HUNGRY"),
        (Field::Condition, "not NEAR(|)", "gate"),
        (Field::Condition, "NEAR(gate) |", "and  or "),
        (Field::Condition, "NEAR(gate)|", ""),
        (Field::Does, "s|", "SLEEP success"),
        (Field::Does, "EAT, s|", "SLEEP"),
        (Field::Does, "CARRY(ball, |", "gate"),
        (Field::Does, "plan |", "sub"),
    ] {
        let (typed, at) = caret(marked);
        let completion = complete_field(field, &typed, at, Some(&world()), &["sub".into()]);
        assert_eq!(insertions(completion), expected, "{marked}");
    }
}

#[test]
fn hover_gives_usage_and_help() {
    let (text, at) = caret("<!-- 🐕 --><elem><type>ne|ar</type>");
    let found = hover(&text, at, Some(&world())).unwrap();
    assert_eq!(slice(&text, found.extent.from, found.extent.to), "near");
    assert_eq!((&*found.about.usage, &*found.about.help), ("NEAR(PLACE)", "the dog is near PLACE"));
}

#[test]
fn every_element_and_attribute_has_a_line_of_help() {
    for shape in planarium_sfhrp::syntax::SHAPES.iter().filter(|shape| !shape.name.is_empty()) {
        let attributes = shape.attributes.iter().map(|(name, _)| format!("<{} |{name}=", shape.name));
        for marked in attributes.chain([format!("<{0}></|{0}>", shape.name)]) {
            let (text, at) = caret(&marked);
            assert_ne!(hover(&text, at, None).expect(&marked).about.help, "", "{marked}");
        }
    }
}
