//! Completion in PDDL, HDDL and JSHOP2.

use planarium_base::Descriptor;
use planarium_base::descriptor::{Parameter, WordKind};

use crate::project::*;

fn offered(old: &str, new: &str) -> Vec<String> {
    project(&[&with(DOMAIN, old, new), PROBLEM]).offered()
}

fn template(text: &str) -> Option<String> {
    let project = project(&[text]);
    project.workspace.complete("0", project.at).unwrap().suggestions.remove(0).template
}

#[test]
fn each_place_offers_what_can_stand_there() {
    assert_eq!(offered("(road ?from ?to)", "(|)")[..4], ["at", "road", "and", "not"]);
    assert_eq!(offered("(not (at ?v ?from))", "(not (|))"), ["at", "road"]);
    assert_eq!(offered("(decrease (fuel ?v)", "(decrease (|)"), ["fuel"]);
    assert_eq!(offered(":task (visit ?p)", ":task (|)"), ["visit"]);
    assert_eq!(offered("(visit depot)", "(|)")[..2], ["visit", "drive"]);
    assert_eq!(offered("(< first then)", "(< first |)"), ["first", "then"]);
    assert_eq!(offered("?from ?to - place", "?from ?to - v|"), ["van", "vehicle"]);
    assert_eq!(offered(":adl", ":adl nega|"), [":negative-preconditions"]);
    assert_eq!(offered("; One way.", "; One r|"), [""; 0]);
}

#[test]
fn arguments_are_those_in_scope_that_fit_the_type() {
    assert_eq!(offered("(road ?from ?to)", "(road ?from |)"), ["?from", "?to", "depot"]);
    assert_eq!(offered("(road ?from ?to)", "(forall (?b - bike) (at |))"), ["?b", "?v"]);
    assert_eq!(offered("(road ?from ?to)", "(forall (?b - bike) (> (fuel |) 1))"), ["?v"]);
    assert_eq!(offered("(at ?v ?to) (not", "(at ?v t|) (not"), ["?to", "depot"]);
}

#[test]
fn a_problem_completes_from_the_domain_that_it_names() {
    let other = "(define (domain other) (:predicates (alien)))";
    let offered = |new| project(&[DOMAIN, other, &with(PROBLEM, "(at red depot)", new)]).offered();
    assert_eq!(offered("(a|)")[..1], ["at"]);
    assert_eq!(offered("(at |)"), ["red", "at"]);
    assert_eq!(offered("(at red |)"), ["depot", "mill"]);
}

#[test]
fn what_is_there_already_is_not_offered_again() {
    assert_eq!(offered("(:functions", "(:t|) (:functions")[..1], [":task"]);
    assert_eq!(offered("    :effect", ":p| :effect"), [":planning-effect"]);
    assert!(template(&with(DOMAIN, "(:functions", "(:act|) (:functions")).unwrap().contains(":precondition"));
    assert_eq!(template(&with(DOMAIN, "(road ?from ?to)", "(ro|)")).unwrap(), "road ${1:?a} ${2:?b}");
    assert_eq!(template(&with(DOMAIN, "(road ?from ?to)", "ro|")).unwrap(), "(road ${1:?a} ${2:?b})");
    assert_eq!(template(&with(DOMAIN, "(road ?from ?to)", "(ro| ?from ?to)")), None);
}

#[test]
fn a_fault_in_the_parentheses_spoils_only_its_own_part() {
    let typing = with(DOMAIN, "(at ?v ?to) (not", "(at ?v |\n (not");
    for (old, new) in [("", ""), ("depot - place)", "depot - place"), ("?to - place)", "?to - place)))")] {
        assert_eq!(project(&[&with(&typing, old, new)]).offered(), ["?from", "?to", "depot"], "{new}");
    }
    let cut = format!("{}|", typing.split_once('|').unwrap().0);
    assert_eq!(project(&[&cut]).offered(), ["?from", "?to", "depot"]);
}

#[test]
fn jshop2_offers_what_its_rules_use() {
    let offered = |old, new| project(&[&with(SHOP, old, new)]).offered();
    assert_eq!(offered("(van ?v)", "(van ?v) (|)")[..3], ["at", "van", "not"]);
    assert_eq!(offered("((!drive ?v ?to))", "((dr|))"), ["!drive"]);
    assert_eq!(offered("((!drive ?v ?to))", "((!drive |))"), ["?to", "?v", "depot"]);
    assert_eq!(offered("(van ?v)", "(call mem|)"), ["member"]);
    assert_eq!(project(&[SHOP, "(defproblem p post ((at a b)) ((vi|)))"]).offered()[..1], ["visit"]);
}

#[test]
fn a_mind_is_offered_its_worlds_words() {
    let mut world = Descriptor::default();
    let [place, item] = ["place", "item"].map(|name| world.add_type(name, None, ""));
    world.add_object("well", place, "");
    world.add_object("cup", item, "");
    world.add_word(WordKind::Fact, "at", &[Parameter::Object(place)], "");
    world.add_word(WordKind::Fact, "sees", &[Parameter::Object(item)], "{0} is in sight");
    let mind = "(define (domain d) (:types place) (:predicates (at ?p - place)))
        (define (goals g) (:domain d) (:goal a :achieve (at well)))";
    let in_world = |old, new| {
        let mut project = project(&[&with(mind, old, new)]);
        project.workspace.world = Some(world.clone());
        project
    };
    assert_eq!(in_world("well", "|").offered(), ["well"]);
    let declaring = in_world("(at ?p", "(|) (at ?p");
    let [only] = &declaring.workspace.complete("0", declaring.at).unwrap().suggestions[..] else { panic!() };
    assert_eq!((&*only.before, &*only.help), ("sees ?i - item", "?i is in sight"));
    assert!(in_world("(at ?p", "(a|t ?p").renamed("in").unwrap_err().message.contains("the world knows"));
}

#[test]
fn the_reader_knows_every_keyword_that_is_offered() {
    for (old, new) in [
        (":adl", "| :adl"),
        ("(:functions", "(|) (:functions"),
        ("    :effect", " | :effect"),
        (":ordering", "| :ordering"),
    ] {
        let keywords = offered(old, new);
        assert!(keywords.len() > 2, "{new}");
        for keyword in keywords {
            let found = complaints(&with(DOMAIN, old, &new.replace('|', &keyword)), PROBLEM).concat();
            assert!(!found.contains("not a keyword") && !found.contains("unknown req"), "{keyword}: {found}");
        }
    }
}
