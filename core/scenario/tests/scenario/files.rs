//! A user's own files: what they open as, how they are rearranged, and how long they play.

use planarium::internal::{Act, Import, Playback, decode, import};
use planarium::{Run, Scenario, Source};

use crate::support::{edited, problem};

const DOMAIN: &str = "(define (domain Hall) (:predicates (at ?x) (door ?x ?y))
  (:action go :parameters (?x ?y) :precondition (and (at ?x) (door ?x ?y)) :effect (and (at ?y) (not (at ?x)))))";
const AGENT: &str = r#"<agent><sfhrplan id="a"><cond/><hrplan entry="p"><plan id="p">
  <rule id="r"><prio>0</prio><cond/><exec type="action">DEED</exec></rule></plan></hrplan></sfhrplan></agent>"#;

fn going_to(room: &str) -> String {
    format!(
        "(define (problem p) (:domain hall) (:objects a b c d) (:init (at a) (door a b) (door b c)) (:goal (at {room})))"
    )
}

fn bring(files: &[(&str, &str)], open: Option<&Scenario>) -> Import {
    import(&files.iter().map(|(name, text)| Source::new(*name, *text)).collect::<Vec<_>>(), open)
}

fn opened(files: &[(&str, &str)]) -> Scenario {
    let mut import = bring(files, None);
    assert_eq!((import.scenarios.len(), &import.refusals[..]), (1, &[][..]));
    import.scenarios.remove(0).scenario
}

fn hall() -> Scenario {
    opened(&[("near", &going_to("b")), ("d", DOMAIN), ("far", &going_to("c"))])
}

fn names(scenario: &Scenario) -> Vec<&str> {
    scenario.files[1..].iter().map(|file| &*file.name).collect()
}

/// The tick at which it ends, and its steps, once it has been a folder.
fn played(scenario: &Scenario) -> (u32, usize) {
    let read = |name: &str| scenario.files.iter().find(|file| file.name == name).cloned();
    let folder = Scenario::from_manifest(scenario.files[0].clone(), read);
    assert_eq!(folder.files.len(), scenario.files.len());
    let (mut run, mut steps) = (Run::new(&folder).unwrap(), 0);
    while run.tick() < run.length() {
        steps += run.events().iter().filter(|event| event.kind == "ACTION_SEL").count();
        run.advance();
    }
    (run.tick(), steps)
}

#[test]
fn content_tells_a_domain_from_its_problems_and_either_can_be_chosen() {
    let mut scenario = hall();
    assert_eq!(scenario.problems().names, ["near", "far"]);
    assert_eq!(played(&scenario).1, 1);
    scenario.choose_problem("far").unwrap();
    assert_eq!((scenario.problems().chosen.unwrap(), played(&scenario).1), ("far".into(), 2));
    let link = planarium::internal::Link::new(scenario.clone());
    assert_eq!(Scenario::from_link(&link.to_fragment().unwrap()).unwrap(), scenario);
}

#[test]
fn one_file_may_hold_both_definitions_and_take_another_problem() {
    let scenario = opened(&[("both", &format!("{DOMAIN}\n{}", going_to("c")))]);
    assert_eq!(played(&scenario).1, 2);
    let mut joined = bring(&[("near", &going_to("b"))], Some(&scenario)).joined.unwrap();
    assert_eq!(played(&joined).1, 1);
    joined.choose_problem("both").unwrap();
    assert_eq!(played(&joined).1, 2);
}

#[test]
fn a_domain_alone_gets_a_sound_starter_which_makes_way_for_a_problem() {
    let scenario = opened(&[("d", DOMAIN)]);
    assert!(scenario.files[2].text.contains("; (door _ _)"));
    assert_eq!(played(&scenario).1, 0);
    let joined = bring(&[("p", &going_to("c"))], Some(&scenario)).joined.unwrap();
    assert_eq!((names(&joined), played(&joined).1), (vec!["d", "p"], 2));
}

#[test]
fn a_joining_problem_never_overwrites_its_namesake() {
    let joined = bring(&[("near", &going_to("d"))], Some(&hall())).joined.unwrap();
    assert_eq!(names(&joined), ["d", "near", "far", "near-2"]);
    assert_eq!(joined.files[2].text, going_to("b"));
}

#[test]
fn what_does_not_open_is_refused_by_name() {
    let other = going_to("b").replace("hall", "cave");
    for (text, why) in [
        (&*other, "is a problem for the domain `cave`"),
        ("0: (fly a b)\n1: (fly b c) ; there", "looks like a plan, but not for a domain that is open"),
        ("Dear all,\nthe goal (for now) is this.", "is in none of Planarium's languages"),
        ("<svg></svg>", "is in none of Planarium's languages"),
        (" \n", "is empty"),
    ] {
        let Import { scenarios, joined, refusals, .. } = bring(&[("x", text)], Some(&hall()));
        assert!(scenarios.is_empty() && joined.is_none());
        assert_eq!(refusals[0].message, format!("`x` {why}"));
    }
    assert_eq!(decode("x", b"\x89PNG\r\n\x1a\n\0\0").unwrap_err().message, "`x` is not a text file");
}

#[test]
fn a_broken_domain_opens_after_a_sound_one_and_shares_its_problem() {
    let files = [("bad", &DOMAIN[..DOMAIN.len() - 3]), ("good", DOMAIN), ("p", &going_to("b"))];
    let Import { scenarios, refusals, .. } = bring(&files, None);
    let opened: Vec<_> = scenarios.iter().map(|each| names(&each.scenario)).collect();
    assert_eq!((opened, refusals), (vec![vec!["good", "p"], vec!["bad", "p"]], vec![]));
}

#[test]
fn a_domain_that_is_named_after_a_problem_takes_that_one() {
    let files =
        [("p1-domain", DOMAIN), ("p2-domain", DOMAIN), ("p2", &going_to("c")), ("p1", &going_to("b"))];
    let scenarios = bring(&files, None).scenarios;
    let opened: Vec<_> = scenarios.iter().map(|each| names(&each.scenario)).collect();
    assert_eq!(opened, [["p1-domain", "p1"], ["p2-domain", "p2"]]);
}

#[test]
fn a_behaviour_goes_to_the_yard_only_if_its_names_bind_there() {
    for (action, world) in [("ACTION_DOG_IDLE", "dog"), ("SING", "blank")] {
        let scenario = opened(&[("a \"b\".xml", &AGENT.replace("DEED", action))]);
        assert!(scenario.files[0].text.contains(&format!("world = \"{world}\"")));
        assert!(Run::new(&scenario).is_ok());
    }
}

#[test]
fn a_folder_opens_as_it_is_even_with_a_broken_manifest() {
    for scenario in [Scenario::example("city").unwrap(), edited("blocks", &[("scenario", "= 1", "= [")])] {
        let inside = |file: &Source| Source::new(format!("x/{}", file.name), &file.text);
        let import = import(&scenario.files.iter().map(inside).collect::<Vec<_>>(), None);
        assert_eq!(import.scenarios[0].scenario.files, scenario.files);
    }
}

#[test]
fn the_manifest_follows_a_removal_and_a_renaming_and_keeps_its_comments() {
    let mut scenario = hall();
    scenario.files[0].text += "# mine\n";
    scenario.remove_file("near").unwrap();
    scenario.rename_file("far", "é.pddl").unwrap();
    scenario.retitle("A \"hall\" \\").unwrap();
    assert_eq!((names(&scenario), played(&scenario).1), (vec!["d", "é.pddl"], 2));
    assert!(scenario.files[0].text.ends_with("# mine\n"));
    assert_eq!(Playback::new(&scenario).unwrap().outline().title, "A \"hall\" \\");
    for bad in ["", "D", "../d", "scenario.toml"] {
        assert!(scenario.rename_file("é.pddl", bad).is_err() && scenario.create_file(bad).is_err());
    }
}

#[test]
fn a_switch_follows_a_renamed_file() {
    let mut scenario = Scenario::example("dog-two-ways").unwrap();
    scenario.rename_file("hrp.xml", "plain.xml").unwrap();
    let label = Playback::new(&scenario).unwrap().outline().switches[0].label.clone();
    scenario.flip(&label).unwrap();
    assert!(Run::new(&scenario).is_ok() && !scenario.files[0].text.contains("\"hrp.xml"));
}

#[test]
fn a_problem_with_no_ticks_ends_shortly_after_its_agent_rests() {
    let lasts = |room: &str, more: &str| {
        let scenario = problem(DOMAIN, &going_to(room), more);
        let mut playback = Playback::new(&scenario).unwrap();
        while !playback.look_ahead(1000) {}
        assert_eq!(playback.length(), played(&scenario).0);
        playback.length()
    };
    assert_eq!([lasts("b", ""), lasts("c", ""), lasts("d", "")], [12, 16, 8]);
    assert!(lasts("c", "work-per-tick = 1") > 16);
    let mut late = Playback::new(&problem(DOMAIN, &going_to("b"), "")).unwrap();
    late.seek(12, u64::MAX);
    late.act(Act::CancelSearch(0));
    assert_eq!(late.length(), 20);
}
