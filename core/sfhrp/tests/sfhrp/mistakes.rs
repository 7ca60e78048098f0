//! One slip gives one error, in the right place.

use planarium_base::{LineIndex, Severity};

use crate::game::read;

pub const SOUND: &str = r#"<agent>
  <sfhrplan id="play" prio="1">
    <cond/>
    <init><list><object>bone</object><class>toy</class></list></init>
    <hrplan entry="main">
      <plan id="main">
        <rule id="first">
          <prio>2</prio>
          <cond id="both"><elem><type>A</type></elem><elem><type>B</type></elem><and/></cond>
          <exec type="action"><action><type>TOSS</type><param>ball</param><param>3</param></action></exec>
        </rule>
        <rule id="second">
          <prio>1</prio>
          <cond><elem><type>C</type></elem><not/></cond>
          <exec type="success"/>
        </rule>
      </plan>
    </hrplan>
    <cleanup enabled="true"/>
  </sfhrplan>
</agent>"#;

/// Each as `place | message | hint`.
pub fn errors(text: &str) -> Vec<String> {
    let errors = read(text).1.into_iter().filter(|it| it.severity == Severity::Error);
    errors.map(|it| format!("{} | {} | {}", &text[it.span.range()], it.message, it.hint)).collect()
}

/// Each case replaces the first match in [`SOUND`], and gives the line and some words of the one error.
fn each_is_reported_once(cases: &[(&str, &str, u32, &str)]) {
    let wrong = cases.iter().filter_map(|&(right, slip, line, words)| {
        let text = SOUND.replacen(right, slip, 1);
        let lines =
            read(&text).1.into_iter().map(|it| LineIndex::new(&text).position(&text, it.span.start).line);
        let (lines, found) = (Vec::from_iter(lines), errors(&text));
        (lines != [line] || !found.concat().contains(words))
            .then(|| format!("{right} -> {slip}: {lines:?} {found:?}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_missing_close_is_blamed_on_the_tag_that_lacks_it() {
    each_is_reported_once(&[
        ("</rule>", "", 7, "add </rule> before the next <rule>"),
        ("</cond>", "", 9, "add </cond> before the next <exec>"),
        ("</type>", "", 9, "add </type> before </elem>"),
        ("</prio>", "", 8, "this <prio> is never closed"),
        ("</plan>", "", 6, "add </plan> before </hrplan>"),
        ("</agent>", "", 1, "at the end of the file"),
        ("<and/>", "<and>", 9, "with a slash: <and/>"),
        ("<cond/>", "<cond>", 3, "this <cond> is never closed"),
    ]);
}

#[test]
fn tags_that_do_not_match_are_paired_up() {
    each_is_reported_once(&[
        ("</prio>", "<prio>", 8, "write </prio>, with a slash"),
        ("</rule>", "</rul>", 11, "write </rule>"),
        ("</rule>", "</plan>", 11, "write </rule>"),
        ("<prio>", "", 8, "add <prio> before this text"),
        ("<prio>", "<pryo>", 8, "did you mean `prio`?"),
        ("</prio>", "</prio></prio>", 8, "has nothing to close"),
        ("</rule>", "</rule></rule>", 11, "has nothing to close"),
        (r#"<rule id="second">"#, "", 13, "add <rule> before this <prio>"),
    ]);
}

#[test]
fn broken_markup_is_repaired() {
    each_is_reported_once(&[
        ("<and/>", "< and / >", 9, "write <and/>"),
        ("</rule>", "</ rule>", 11, "write </rule>"),
        ("</rule>", "</rule", 11, "has no `>`"),
        ("<prio>", "<prio", 8, "the tag `<prio` has no `>`"),
        ("<prio>2", "<prio 2", 8, "has no `>`"),
        (r#""main">"#, r#""main>"#, 5, "never closed"),
        (r#"id="main""#, "id=main", 6, "straight quotes"),
        (r#"id="first""#, r#"id="a" id="b""#, 7, "twice"),
        ("first", "this & that", 7, "&amp;"),
        ("<cond/>", "<cond/> < ", 3, "does not start a tag"),
        ("<cond/>", "<!-- <cond/>", 3, "comment never ends"),
        ("<cond/>", "<cond/><!-- one -> <flags/> <!-- two -->", 3, "runs into the next"),
        ("<cond/>", "<! note ><cond/>", 3, "a comment looks like"),
    ]);
}

#[test]
fn parts_that_are_missing_spare_or_misplaced_are_named() {
    each_is_reported_once(&[
        ("<prio>2</prio>", "", 7, "<rule> has no <prio>"),
        ("<prio>2</prio>", "<prio/>", 8, "has no value"),
        ("<prio>2</prio>", "<prio>2</prio><prio>3</prio>", 8, "more than one <prio>"),
        ("<prio>2</prio>", "<prio>2</prio><sticky/>", 8, "inside <flags>"),
        ("<cond/>", "<cond/><prio>1</prio>", 3, "here it is an attribute"),
        (r#"id="first""#, r#"weight="1""#, 7, "as an element"),
        ("entry", "entyr", 5, "did you mean `entry`?"),
        (r#" id="main""#, "", 6, "has no `id` attribute"),
        ("<cond/>", "<cond>A</cond>", 3, "cannot hold text"),
        ("<elem><type>C</type></elem><not/>", "<not><elem><type>C</type></elem></not>", 14, "postfix"),
        ("<object>bone</object><class>toy</class>", "", 4, "has no <object> or <class>"),
        (r#""success"/>"#, r#""action"/>"#, 15, "has no action"),
        (r#""success"/>"#, r#""success">X</exec>"#, 15, "<term>"),
        (SOUND, "", 1, "the file has no <agent>"),
    ]);
}

#[test]
fn each_guess_at_an_argument_is_shown_the_whole_form() {
    for (guess, form) in [
        ("TOSS", "<action><type>TOSS</type><param>...</param><param>...</param></action>"),
        ("TOSS(ball, 3)", "<action><type>TOSS</type><param>ball</param><param>3</param></action>"),
        ("<type>TOSS</type>", "<action><type>NAME</type><param>ARGUMENT</param></action>"),
        ("REST<param>3</param>", "<action><type>NAME</type><param>ARGUMENT</param></action>"),
    ] {
        each_is_reported_once(&[(r#""success"/>"#, &format!(r#""action">{guess}</exec>"#), 15, form)]);
    }
}

#[test]
fn wrong_values_come_with_right_ones() {
    each_is_reported_once(&[
        (">2<", ">high<", 8, "not a whole number"),
        ("<prio>2</prio>", "<prio>2</prio><weight>-1</weight>", 8, "from 0 to 10000"),
        ("success", "succes", 15, "did you mean `success`?"),
        ("true", "yes", 19, "`true` and `false`"),
        (r#"entry="main""#, r#"entry="other""#, 5, "the only choice is `main`"),
        ("second", "first", 12, "already has the id"),
        (">A<", ">REST<", 9, "that is an action"),
        (">ball<", ">bone<", 10, "`ball` and `stick`"),
        ("<param>3</param>", "", 10, "takes 2 parameters, but has 1"),
        (">bone<", ">toy<", 4, "<class>toy</class>"),
        (">toy<", ">ball<", 4, "<object>ball</object>"),
    ]);
}

#[test]
fn mistakes_of_every_stage_are_reported_together() {
    let slips =
        [("<init>", "< init>"), ("</rule>", ""), (">A<", ">WONN<"), ("<prio>1</prio>", ""), ("true", "on")];
    let text = slips.iter().fold(SOUND.to_owned(), |text, (right, slip)| text.replacen(right, slip, 1));
    assert_eq!(errors(&text).len(), slips.len(), "{:#?}", errors(&text));
}
