use planarium::internal::{Act, Input, Playback, Stop};
use planarium::{Scenario, Source};

use crate::support::*;

fn with(id: &str, more: &str) -> Scenario {
    let mut scenario = Scenario::example(id).unwrap();
    scenario.files[0].text += more;
    scenario
}

fn captioned(caption: &str) -> Stop {
    Stop { caption: caption.into(), ..Stop::default() }
}

fn captions(scenario: &Scenario) -> Vec<String> {
    scenario.stops().into_iter().map(|stop| stop.caption).collect()
}

fn staged(scenario: &Scenario, index: usize) -> Scenario {
    let mut staged = scenario.clone();
    staged.stage(index).unwrap();
    staged
}

/// The Sussman anomaly, and a spare problem with another goal.
fn two_problems() -> Scenario {
    let mut scenario = Scenario::example("blocks").unwrap();
    let text = &scenario.files[2].text;
    let other = format!("{}(:goal (on b a)))", &text[..text.find("(:goal").unwrap()]);
    scenario.add_file(&Source::new("easy.pddl", other)).unwrap();
    scenario.choose_problem("sussman.pddl").unwrap();
    scenario
}

#[test]
fn every_part_of_a_stop_is_read_as_it_was_written_and_the_run_stays_the_same() {
    let stop = Stop {
        caption: "\"Why?\" <b>\\ für\n[[stops]]".into(),
        tick: 12,
        step: Some(3),
        panes: vec!["sources".into(), "stage".into()],
        file: Some("parcels.hddl".into()),
        lines: Some((2, 4)),
        agent: Some(at(&with("couriers", ""), 0).outline().agents[0].clone()),
        tab: Some("plan".into()),
        plan: Some("p".into()),
        rule: Some("r".into()),
        node: Some(0),
        large: true,
        problem: Some("parcels.hddl".into()),
        search: Some("wastar".into()),
        heuristic: Some("ff".into()),
        weight: Some(1.5),
        versus: Some("wastar".into()),
        versus_heuristic: Some("hadd".into()),
        versus_weight: Some(4.0),
        saved_plan: Some("parcels.hddl".into()),
        switches: Some(vec!["Branch and bound".into()]),
        // A problem has no minds to choose from. `mind_switch.rs` holds these two.
        minds: Vec::new(),
        compare: Vec::new(),
    };
    let (plain, mut scenario) = (with("couriers", ""), with("couriers", ""));
    scenario.add_stop(0, &stop).unwrap();
    let playback = at(&scenario, 20);
    assert_eq!(playback.outline().stops, [stop]);
    assert_eq!((playback.outline().diagnostics.len(), playback.digest()), (0, at(&plain, 20).digest()));

    scenario.change_stop(0, &captioned("Bare")).unwrap();
    assert_eq!(scenario, with("couriers", "\n[[stops]]\ncaption = \"Bare\"\ntick = 0\n"));
    scenario.remove_stop(0).unwrap();
    assert_eq!(scenario, plain);
}

#[test]
fn stops_are_added_anywhere_and_reordered_with_their_comments() {
    let text = "\n# About a\n[[stops]]\ncaption = '''a'''\ntick = 3  # early\n\n[[stops]]\ncaption = \"b\"";
    for text in [text.into(), text.replace('\n', "\r\n")] {
        let mut scenario = with("dog-fetch-a", &text);
        scenario.add_stop(1, &captioned("c")).unwrap();
        assert_eq!(captions(&scenario), ["a", "c", "b"]);
        scenario.move_stop(0, 2).unwrap();
        scenario.change_stop(2, &Stop { tick: 4, ..captioned("a") }).unwrap();
        assert_eq!(captions(&scenario), ["c", "b", "a"]);
        let last = "# About a\n[[stops]]\ncaption = '''a'''\ntick = 4  # early\n";
        assert!(scenario.files[0].text.replace('\r', "").ends_with(last), "{}", scenario.files[0].text);
        scenario.remove_stop(2).unwrap();
        scenario.remove_stop(0).unwrap();
        assert_eq!(captions(&scenario), ["b"]);
        assert!(!scenario.files[0].text.contains("About a"));
        assert!(scenario.move_stop(0, 1).is_err() && scenario.remove_stop(1).is_err());
        assert!(scenario.stage(1).is_err());
    }
}

#[test]
fn stops_on_one_line_are_read_but_not_rewritten() {
    let mut scenario = edited("dog-fetch-a", &[("scenario", "world", "stops = [{ caption = 'a' }]\nworld")]);
    assert_eq!(captions(&scenario), ["a"]);
    assert!(scenario.add_stop(1, &captioned("b")).unwrap_err().hint.contains("[[stops]]"));
    assert!(scenario.remove_stop(0).is_err());
}

#[test]
fn a_slip_in_a_stop_is_an_error_at_its_place() {
    let long = format!("caption = '{}'", "é".repeat(301));
    for (key, said) in [
        ("tik = 3", "tik: a stop has no key `tik`; did you mean `tick`?"),
        ("tick = -1", "-1: this is not a number that a stop can have here; write a whole number from 0 to"),
        ("step = 0", "0: this is not a number"),
        ("caption = 3", "3: this should be text"),
        (&long, "this caption is too long"),
        ("panes = 'stage'", "'stage': this should be a list"),
        ("large = 'yes'", "'yes': this should be `true` or `false`"),
        ("file = 'agent.xml'\nlines = [4, 2]", "[4, 2]: these are no lines"),
        ("lines = [1, 2]", "[1, 2]: `lines` needs a `file`"),
        ("search = 'wastar'\nweight = nan", "nan: this is no weight"),
    ] {
        let scenario = with("dog-fetch-a", &format!("[[stops]]\n{key}"));
        assert!(only_diagnostic(&scenario).contains(said), "{}", only_diagnostic(&scenario));
        assert!(Playback::new(&scenario).is_err());
    }
    assert!(only_diagnostic(&with("dog-fetch-a", "[stops]\ntick = 1")).contains("double brackets"));
}

#[test]
fn there_are_at_most_a_hundred_stops() {
    let mut scenario = with("dog-fetch-a", &"[[stops]]\n".repeat(100));
    assert_eq!(at(&scenario, 0).outline().stops.len(), 100);
    assert!(scenario.add_stop(0, &captioned("")).is_err());
    assert!(only_diagnostic(&with("dog-fetch-a", &"[[stops]]\n".repeat(500))).contains("too many stops"));
}

#[test]
fn a_name_that_has_gone_is_a_warning_and_the_stop_does_without_it() {
    for (key, said) in [
        ("file = 'agnt.xml'", "there is no file `agnt.xml`, so this stop does without it; did you mean"),
        ("agent = 'cat'", "there is no agent `cat`"),
        ("panes = ['map']", "there is no pane `map`"),
        ("problem = 'agent.xml'", "only the world `problem` has problems"),
    ] {
        let scenario = with("dog-fetch-a", &format!("[[stops]]\n{key}"));
        assert!(only_diagnostic(&scenario).contains(said), "{}", only_diagnostic(&scenario));
        assert_eq!(at(&scenario, 0).outline().stops, [Stop::default()]);
    }
}

#[test]
fn staging_what_is_being_played_changes_nothing() {
    for &id in &*EXAMPLES {
        let mut scenario = Scenario::example(id).unwrap();
        scenario.add_stop(0, &scenario.setting().unwrap()).unwrap();
        assert_eq!(staged(&scenario, 0), scenario, "{id}");
    }
}

#[test]
fn a_stop_brings_back_the_problem_and_the_search_that_it_was_made_with() {
    let mut scenario = two_problems();
    scenario.add_stop(0, &scenario.setting().unwrap()).unwrap();
    let first = at(&scenario, 40).digest();
    scenario.choose_problem("easy.pddl").unwrap();
    scenario.files[0].text =
        scenario.files[0].text.replacen("search = \"astar\"\nheuristic = \"hmax\"", "", 1);
    scenario.add_stop(1, &scenario.setting().unwrap()).unwrap();
    let second = at(&scenario, 40).digest();
    assert_ne!(first, second);

    scenario.inputs.push(Input { tick: 50, act: Act::CancelSearch(0) });
    let back = staged(&scenario, 0);
    assert_eq!((back.setting().unwrap(), at(&back, 40).digest()), (scenario.stops()[0].clone(), first));
    assert!(back.inputs.is_empty(), "they were for the other problem");
    assert!(back.files[0].text.contains("spare-sources = [\"easy.pddl\"]"));
    let on = staged(&back, 1);
    assert_eq!((on.setting().unwrap(), at(&on, 40).digest()), (scenario.stops()[1].clone(), second));
    assert_eq!(on.setting().unwrap().search.as_deref(), Some("default"));
}

#[test]
fn a_second_search_and_a_saved_plan_stay_with_their_own_stop() {
    let mut scenario = with("blocks", "");
    scenario.add_stop(0, &scenario.setting().unwrap()).unwrap();
    scenario.files.push(Source::new("mine.plan", "(pick-up B)"));
    let more = "[[minds]]\nversus = \"wastar\"\nversus-weight = 3\nplan = \"mine.plan\"";
    scenario.files[0].text = scenario.files[0].text.replacen("[[minds]]", more, 1);
    scenario.add_stop(1, &scenario.setting().unwrap()).unwrap();
    let extras = |scenario: &Scenario| {
        let Stop { versus, versus_weight, saved_plan, .. } = scenario.setting().unwrap();
        (versus, versus_weight, saved_plan)
    };
    let first = staged(&scenario, 0);
    assert_eq!(extras(&first), (None, None, None));
    assert_eq!(extras(&staged(&first, 1)), (Some("wastar".into()), Some(3.0), Some("mine.plan".into())));
}

#[test]
fn a_stop_flips_switches_even_one_that_stands_for_its_search() {
    let mut scenario = with("couriers", "");
    scenario.add_stop(0, &scenario.setting().unwrap()).unwrap();
    let mut flipped = scenario.clone();
    flipped.flip("Branch and bound").unwrap();
    flipped.flip("Deliveries may interleave").unwrap();
    assert_eq!(flipped.setting().unwrap().switches, Some(vec![]));
    assert_eq!(staged(&flipped, 0), scenario);
}

#[test]
fn stops_follow_a_file_that_is_renamed() {
    let mut scenario = two_problems();
    let easy = Some("easy.pddl".to_owned());
    scenario.add_stop(0, &Stop { file: easy.clone(), problem: easy, ..Stop::default() }).unwrap();
    scenario.rename_file("easy.pddl", "two.pddl").unwrap();
    let Stop { file, problem, .. } = scenario.stops().remove(0);
    assert_eq!([file.as_deref(), problem.as_deref()], [Some("two.pddl"); 2]);
}
