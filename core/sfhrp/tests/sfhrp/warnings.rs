//! What `check` says of behaviours that are legal, but have parts that can never run.

use planarium_base::descriptor::{Law, Parameter, WordKind};
use planarium_base::{Descriptor, Diagnostics, Random, SourceId};
use planarium_sfhrp::{Behaviour, check, learn};

use crate::game::world;
use crate::xml::*;

/// Exactly one of `A`, `B` and `C` holds, and `OVER` compares a number from 0 to 100.
fn lawful() -> Descriptor {
    let mut world = world();
    let one = ["A", "B", "C"].map(|name| world.find_word(WordKind::Fact, name).unwrap());
    let over = world.add_word(WordKind::Fact, "OVER", &[Parameter::Integer], "");
    world.laws = vec![Law::ExactlyOne(one.into()), Law::Above { word: over, least: 0, most: 100 }];
    world
}

/// `OVER:5` stands for the fact with its parameter.
fn warnings(text: &str, world: Option<&Descriptor>) -> Vec<String> {
    let mut pieces = text.split("OVER:");
    let first = pieces.next().unwrap().to_owned();
    let text = pieces
        .fold(first, |text, piece| text + "OVER</type><param>" + &piece.replacen("</type>", "</param>", 1));
    let mut diagnostics = Diagnostics::default();
    match world {
        Some(world) => assert!(Behaviour::read(&text, SourceId(0), world, &mut diagnostics).is_some()),
        None => check(&text, SourceId(0), &mut diagnostics),
    }
    diagnostics.into_sorted().into_iter().map(|it| it.message).collect()
}

/// Rules `r0`, `r1`... of falling priority.
fn ladder(releasers: &[&str]) -> String {
    let rules = (0..).zip(releasers).map(|(at, releaser)| rule(&format!("r{at}"), -at, releaser, "X"));
    only(&rules.collect::<Vec<_>>(), "")
}

fn shadowed(rule: &str, by: &str) -> [String; 1] {
    [format!("`{rule}` can never run: {by} has a higher priority, and is ready whenever it is")]
}

#[test]
fn a_rule_is_shadowed_when_its_condition_implies_a_higher_one() {
    assert_eq!(warnings(&ladder(&["WET", "HAS", "HAS D and"]), None), shadowed("r2", "`r1`"));
    assert_eq!(warnings(&ladder(&["", "HAS"]), None), shadowed("r1", "`r0`"));
    assert_eq!(warnings(&ladder(&["HAS D and", "HAS", ""]), None), [""; 0]);
}

#[test]
fn several_rules_can_shadow_one_but_a_last_resort_is_left_alone() {
    assert_eq!(warnings(&ladder(&["HAS", "D", "HAS not", "WET"]), None), shadowed("r3", "`r0` or `r2`"));
    assert_eq!(warnings(&ladder(&["HAS", "HAS not", ""]), None), [""; 0]);
}

#[test]
fn a_tie_is_no_shadow_and_a_sticky_rule_outlasts_one() {
    let tied = [rule("a", 1, "HAS", "X"), rule("b", 1, "HAS", "Y")];
    let sticky = |higher| [rule("a", 1, higher, "X"), rule_with("b", 0, "HAS", "Y", STICKY_3)];
    assert_eq!(warnings(&only(&tied, ""), None), [""; 0]);
    assert_eq!(warnings(&only(&sticky("HAS"), ""), None), [""; 0]);
    assert_eq!(warnings(&only(&sticky(""), ""), None), shadowed("b", "`a`"));
}

#[test]
fn a_call_shadows_only_if_its_plan_never_ends() {
    let with = |inner: &[String]| {
        warnings(
            &only(&[rule("call", 1, "", ">inner"), rule("low", 0, "", "X")], &plan("inner", inner)),
            None,
        )
    };
    assert_eq!(with(&[rule("work", 0, "", "Y")]), shadowed("low", "`call`"));
    assert_eq!(with(&[rule("work", 0, "HAS", "Y")]), [""; 0]);
    assert_eq!(with(&[rule("done", 1, "HAS", "success"), rule("work", 0, "", "Y")]), [""; 0]);
}

#[test]
fn a_plan_that_nothing_calls_is_named() {
    let spare = plan("spare", &[rule("a", 0, "", ">below")]) + &plan("below", &[rule("b", 0, "", "X")]);
    assert_eq!(warnings(&only(&[rule("r", 0, "", "X")], &spare), None), ["nothing calls the plan `spare`"]);
}

#[test]
fn a_condition_can_be_impossible_in_itself_or_by_the_worlds_laws() {
    let never = |releaser, world| warnings(&ladder(&[releaser]), world) == ["this condition can never hold"];
    let world = lawful();
    assert!(never("HAS has not and", None) && never("COND_TRUE not", None));
    for releaser in ["A B and", "A B or C or not", "OVER:100", "OVER:-1 not", "OVER:70 OVER:50 not and"] {
        assert!(never(releaser, Some(&world)) && !never(releaser, None), "{releaser}");
    }
    for releaser in ["A B or not", "OVER:99", "OVER:0 not", "OVER:50 OVER:51 not and"] {
        assert!(!never(releaser, Some(&world)), "{releaser}");
    }
    assert_eq!(warnings(&ladder(&["OVER:50", "OVER:70"]), Some(&world)), shadowed("r1", "`r0`"));
}

#[test]
fn a_sticky_rule_needs_a_timeout_above_zero() {
    for extra in ["<flags><sticky/></flags>", "<flags><sticky/></flags><sttout>0</sttout>"] {
        let found = warnings(&only(&[rule_with("r", 0, "A", "X", extra)], ""), None);
        assert_eq!(found, ["this sticky rule has no timeout, so the flag does nothing"]);
    }
}

#[test]
fn rules_that_have_no_part_in_a_shadow_do_not_hide_it() {
    let mut releasers: Vec<_> = (0..20).map(|at| format!("F{at} G{at} and")).collect();
    releasers.extend(["C", "C not", "D"].map(String::from));
    let releasers = Vec::from_iter(releasers.iter().map(String::as_str));
    assert_eq!(warnings(&ladder(&releasers), None), shadowed("r22", "`r20` or `r21`"));
}

#[test]
fn a_question_too_hard_to_settle_gives_no_warning_and_spoils_no_other() {
    // Eight pigeons in seven holes: impossible, but every proof of this kind is huge.
    let joined = |parts: Vec<String>, by: &str| {
        parts.into_iter().reduce(|all, next| format!("{all} {next} {by}")).unwrap()
    };
    let mut parts = Vec::from_iter(
        (0..8).map(|pigeon| joined((0..7).map(|hole| format!("P{pigeon}H{hole}")).collect(), "or")),
    );
    for hole in 0..7 {
        let pairs = (0..8).flat_map(|a| (0..a).map(move |b| format!("P{a}H{hole} P{b}H{hole} and not")));
        parts.push(joined(pairs.collect(), "and"));
    }
    assert_eq!(warnings(&ladder(&[&joined(parts, "and"), "A", "A B and"]), None), shadowed("r2", "`r1`"));
}

#[test]
fn a_warning_of_an_impossible_condition_agrees_with_the_truth_table() {
    fn formula(random: &mut Random, depth: u32) -> (String, u16) {
        let Some(below) = depth.checked_sub(1) else {
            return [("A", 0xff00), ("B", 0xf0f0), ("C", 0xcccc), ("D", 0xaaaa)]
                .map(|(name, table)| (name.into(), table))[random.below(4) as usize]
                .clone();
        };
        let ((left, a), (right, b)) = (formula(random, below), formula(random, below));
        match random.below(4) {
            0 => (format!("{left} not {right} and"), !a & b),
            1 => (format!("{left} {right} and"), a & b),
            2 => (format!("{left} {right} or not"), !(a | b)),
            _ => (format!("{left} {right} or"), a | b),
        }
    }
    // The rows of the table in which exactly one of A, B and C holds.
    let (world, lawful_rows, mut impossible) = (lawful(), 0x033c, 0);
    for seed in 0..400 {
        let (postfix, table) = formula(&mut Random::new(seed, 0), 3);
        assert_eq!(warnings(&ladder(&[&postfix]), None).len(), usize::from(table == 0), "{postfix}");
        assert_eq!(
            warnings(&ladder(&[&postfix]), Some(&world)).len(),
            usize::from(table & lawful_rows == 0),
            "{postfix}"
        );
        impossible += u32::from(table == 0);
    }
    assert!((40..360).contains(&impossible));
}

#[test]
fn an_open_world_learns_every_kind_of_name() {
    let text = agent(&[job("guard", "ALARM OVER:3 and", "PATROL", &(init("torch toy", false) + TERM))])
        .replace("OVER:3</type>", "NEAR</type><param>gate</param><param>3</param>");
    let mut world = Descriptor::default();
    learn(&text, &mut world);
    assert_eq!(warnings(&text, Some(&world)), [""; 0]);
    let names = |kind| Vec::from_iter(world.words_of(kind).map(|(_, word)| word.name.as_str())).join(" ");
    assert_eq!(names(WordKind::Fact), "ALARM NEAR WON LOST");
    assert_eq!(names(WordKind::Action), "PATROL CHEER SULK");
    assert!(world.is_a(world.find_object("toy").unwrap(), world.find_type("toy").unwrap()));
}
