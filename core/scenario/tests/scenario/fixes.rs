//! The fixes that the page is offered.

use planarium::internal::{Playback, import};
use planarium::{Diagnostic, Scenario, Source, check};

use crate::support::{edited, problem};

fn diagnostics(scenario: &Scenario) -> Vec<Diagnostic> {
    Playback::new(scenario).map_or_else(|errors| errors, |playback| playback.outline().diagnostics)
}

/// Takes the first fix whose title starts so, and gives the text that results.
fn take(title: &str, scenario: &mut Scenario) -> String {
    let all = diagnostics(scenario);
    let mut offers = all.iter().flat_map(|each| each.fixes.iter().map(move |fix| (each, fix)));
    let (diagnostic, fix) =
        offers.find(|(_, fix)| fix.title.starts_with(title)).unwrap_or_else(|| panic!("{title}: {all:#?}"));
    let file =
        scenario.files.iter_mut().find(|it| it.name == diagnostic.location.as_ref().unwrap().file).unwrap();
    let mut units: Vec<u16> = file.text.encode_utf16().collect();
    assert_eq!(fix.length as usize, units.len());
    for change in fix.changes.iter().rev() {
        units.splice(change.from as usize..change.to as usize, change.insert.encode_utf16());
    }
    file.text = String::from_utf16(&units).unwrap();
    file.text.clone()
}

#[test]
fn a_fix_takes_a_slip_back() {
    let (quest, map) = (("dragon", "quest.pddl"), ("dragon", "dragon.pddl"));
    let (shop, manifest) = (("taxi", "travel.shop"), ("dragon", "scenario.toml"));
    for ((example, file), right, wrong, title) in [
        (quest, "(road ?a ?b) (road ?b ?a)", "(raod ?a ?b) (RAOD ?b ?a)", "Change to `road`"),
        (quest, ":effect", ":efect", "Change to `:effect`"),
        (quest, "(define", "(defien", "Change to `define`"),
        (quest, "(?k - knight", "(?k - knigt", "Change to `knight`"),
        (quest, "(?k - knight", "(?k knight", "Add `-`"),
        (quest, "(at ?k ?a)", "(at k ?a)", "Change to `?k`"),
        (quest, "(at ?k ?a)", "(at ?a ?k)", "Swap"),
        (quest, "(at ?k ?a)", "((at ?k ?a))", "Remove the outer"),
        (quest, "(at ?k ?a)", "(at ?k ?a", "Add `)`"),
        (quest, "(at ?k ?a)", "at ?k ?a)", "Add `(`"),
        (quest, "(road ?b ?a)))", "(road ?b ?a))))", "Remove `)`"),
        (quest, "(and (at ?k ?b)", "((at ?k ?b)", "Add `and`"),
        (quest, "; Gold", "// Gold", "Change to `;`"),
        (quest, "?k - knight ?a ?b - place", "?k – knight ?a ?b – place", "Replace each"),
        (map, "(at john village)", "(at jhon village)", "Change to `john`"),
        (map, "(:domain quest)", "(:domain qest)", "Change to `quest`"),
        (shop, "((!walk ?who", "((!wlak ?who", "Change to `!walk`"),
        (shop, "(:operator (!walk", "(:operator (walk", "Change to `!walk`"),
        (shop, "((at ?taxi ?to)))", "(at ?taxi ?to))", "Add the pair"),
        (shop, "((in ?who ?taxi)))", "((in ?who ?taxi))", "Add `)`"),
        (shop, "((in ?who ?taxi)))", "((in ?who ?taxi))))", "Remove `)`"),
        (("dog-fetch-a", "agent.xml"), "ACTION_DOG_IDLE", "ACTION_DOG_IDEL", "Change to"),
        (manifest, "\"problem\"", "\"porblem\"", "Change to `problem`"),
        (manifest, "summary", "sumary", "Change to `summary`"),
    ] {
        let sound =
            Scenario::example(example).unwrap().files.into_iter().find(|it| it.name == file).unwrap().text;
        let mut scenario = Scenario::example(example).unwrap();
        assert!(sound.contains(right), "{right}");
        scenario.files.iter_mut().find(|it| it.name == file).unwrap().text = sound.replacen(right, wrong, 1);
        assert_eq!(take(title, &mut scenario), sound, "{wrong}");
    }
}

#[test]
fn fixes_declare_what_is_missing() {
    let domain = "; 🐉\n(define (domain d)\n  (:predicates (at ?p - room))\n  (:action go
    :parameters (?a - room)\n    :precondition (and (at ?a) (not (locked ?a)))
    :effect (and (at ?b) (not (at ?a)))))";
    let task = "(define (problem p) (:domain d)\n  (:objects hall - room\n            cat)
  (:init (at hall) (locked cellar)) (:goal (at cellar)))";
    let scenario = &mut problem(domain, task, "");
    for title in ["Declare the type `room`", "Declare `(locked", "Add the parameter", "Add `:typing`"] {
        take(title, scenario);
    }
    let declared = "(define (domain d)\n  (:requirements :typing :negative-preconditions)\n  (:types room)
  (:predicates (at ?p - room)\n               (locked ?a - room))\n  (:action go\n    :parameters (?a - room ?b - room)";
    let text = take("Add `:negative", scenario);
    assert!(text.contains(declared), "{text}");
    // At the end, it would make the cat a room.
    assert!(take("Declare `cellar - room`", scenario).contains("(:objects cellar - room\n            hall"));
    assert_eq!(diagnostics(scenario), []);
}

#[test]
fn only_the_page_is_given_fixes() {
    let scenario = edited("dragon", &[("quest.pddl", "(slain ?m) (not", "(slian ?m) (not")]);
    assert_eq!(diagnostics(&scenario)[0].fixes.len(), 2);
    assert!(!serde_json::to_string(&check(&scenario.files)).unwrap().contains("fixes"));
}

#[test]
fn the_starter_of_a_lone_domain_draws_no_warning() {
    let costly =
        "(define (domain d) (:requirements :action-costs) (:predicates (a) (b)) (:functions (total-cost))
      (:action go :precondition (a) :effect (and (b) (increase (total-cost) 1))))";
    let domains = ["dragon", "couriers", "taxi"].map(|id| Scenario::example(id).unwrap().files.remove(1));
    for domain in domains.into_iter().chain([Source::new("d", costly)]) {
        assert_eq!(diagnostics(&import(&[domain], None).scenarios[0].scenario), []);
    }
}
