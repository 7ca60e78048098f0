use planarium::internal::{Act, Input, Link, Playback, Stop};
use planarium::{Run, Scenario, Source};

use crate::support::*;

const DOGS: &str = r#"format = 1
world = "dog"
seed = 1
ticks = 600

# The usual one.
[[minds]]
name = "Keen"
sources = ["keen.xml"]   # four rules

[[minds]]
name = "Very lazy"
agents = []
sources = ["lazy.xml"]
think-every = 60
"#;

/// The flat dog, and on the bench a copy that seldom thinks. `more` ends the manifest.
pub fn dogs(more: &str) -> Scenario {
    let example = Scenario::example("dog-fetch-a").unwrap();
    let text = &example.files[example.position_of("agent.xml").unwrap()].text;
    let read = |name: &str| Some(Source::new(name, text));
    Scenario::from_manifest(Source::new("scenario.toml", format!("{DOGS}{more}")), read)
}

pub fn with_mind(scenario: &Scenario, wish: &str) -> Scenario {
    let mut changed = scenario.clone();
    changed.take_mind(wish).unwrap();
    changed
}

/// A manifest alone, with a mind for each of these lines. The switch reads no source.
fn seated(world: &str, minds: &[&str]) -> Scenario {
    let entry = |(place, keys): (usize, &&str)| format!("[[minds]]\n{keys}\nsources = [\"{place}.xml\"]\n");
    let entries: String = minds.iter().enumerate().map(entry).collect();
    let manifest = format!("format = 1\nworld = \"{world}\"\n{entries}");
    Scenario::from_manifest(Source::new("scenario.toml", manifest), |_| None)
}

fn minds(scenario: &Scenario) -> Vec<String> {
    scenario.roster().unwrap().seats.into_iter().map(|seat| seat.mind.unwrap_or_default()).collect()
}

#[test]
fn switching_plays_the_other_mind_and_switching_back_restores_every_byte() {
    for ending in ["\n", "\r\n"] {
        let mut keen = dogs("");
        keen.files[0].text = DOGS.replace('\n', ending);
        let lazy = with_mind(&keen, "Very lazy");
        let moved = DOGS.replace("agents = []\n", "").replace("\"Keen\"\n", "\"Keen\"\nagents = []\n");
        assert_eq!(lazy.files[0].text, moved.replace('\n', ending));
        assert_eq!(lazy.roster().unwrap().benched, ["keen.xml"]);
        assert_ne!(play(&lazy, 200).1, play(&keen, 200).1);
        assert_eq!(with_mind(&lazy, "Keen"), keen);
        assert_eq!(with_mind(&keen, "Keen"), keen);
    }
}

#[test]
fn a_comment_outlives_the_key_that_it_stood_beside() {
    let scenario = seated("dog", &["name = 'A'", "name = 'B'\nagents = [] # my second try"]);
    let switched = with_mind(&scenario, "B");
    assert!(switched.files[0].text.contains("name = 'B'\n            # my second try\nsources"));
    assert_eq!(with_mind(&switched, "A"), scenario);
}

#[test]
fn sides_change_one_at_a_time_and_may_share_a_mind() {
    let entries = ["name = 'A'\nagents = ['white']", "name = 'B'\nagents = []", "name = 'C'"];
    let start = seated("spy", &entries);
    assert!(start.roster().unwrap().has_sides);
    // From every seating, every choice changes that side and no other.
    for (white, black) in
        ["A", "B", "C"].into_iter().flat_map(|white| ["A", "B", "C"].map(|black| (white, black)))
    {
        let now = with_mind(&with_mind(&start, &format!("BLACK={black}")), white);
        assert_eq!(minds(&now), [white, black]);
        for next in ["A", "B", "C"] {
            assert_eq!(minds(&with_mind(&now, &format!("white={next}"))), [next, black]);
            assert_eq!(minds(&with_mind(&now, &format!("black={next}"))), [white, next]);
        }
    }
}

#[test]
fn a_crowd_changes_together_but_for_those_with_a_mind_of_their_own() {
    let mut town = seated("city", &["name = 'A'", "name = 'B'\nagents = []"]);
    let third = town.roster().unwrap().seats[2].agent.clone();
    town.take_mind(&format!("{third}=B")).unwrap();
    assert!(minds(&town).iter().all(|mind| mind == "B"));
    assert!(!town.files[0].text.contains(&third), "a list would not follow the number of students");

    let own = format!("name = 'Own'\nagents = ['{third}']");
    let town = seated("city", &["name = 'A'\nagents = []", &own, "name = 'B'"]);
    assert_eq!(minds(&with_mind(&town, "A"))[..4], ["A", "A", "Own", "A"]);
    assert_eq!(minds(&with_mind(&town, &format!("{third}=A")))[..4], ["B", "B", "A", "B"]);
}

#[test]
fn a_mind_without_a_name_can_be_switched_back_to() {
    let inline = "format = 1\nworld = 'dog'\nminds = [{ sources = ['a.xml'] }, { name = 'B', agents = [], sources = [] }]";
    let inline = Scenario::from_manifest(Source::new("scenario.toml", inline), |_| None);
    for (scenario, name) in [(seated("dog", &["", "name = 'B'\nagents = []"]), "0.xml"), (inline, "a.xml")] {
        let away = with_mind(&scenario, "B");
        assert_eq!(minds(&away), ["B"]);
        assert_eq!(minds(&with_mind(&away, name)), [name]);
    }
}

#[test]
fn the_usual_three_are_offered_first_and_only_where_there_is_a_choice() {
    let names = ["Random", "HTN", "SF-HRP"].map(|name| format!("name = '{name}'\nagents = []"));
    let offered = seated("dog", &names.each_ref().map(|it| &**it)).roster().unwrap().minds;
    assert_eq!(offered.iter().map(|mind| &*mind.name).collect::<Vec<_>>(), ["SF-HRP", "HTN", "Random"]);
    for scenario in
        [seated("dog", &["name = 'A'"]), seated("spy", &["agents = ['white']", ""]), problem("", "", "")]
    {
        assert!(scenario.roster().unwrap().minds.is_empty());
        assert!(scenario.clone().take_mind("A").unwrap_err().message.contains("no minds to choose from"));
    }
}

#[test]
fn a_wrong_name_is_refused_with_the_right_ones() {
    let refusal = |wish: &str| dogs("").take_mind(wish).map_err(|it| format!("{}; {}", it.message, it.hint));
    assert_eq!(refusal("Kean").unwrap_err(), "the scenario has no mind `Kean`; did you mean `Keen`?");
    assert!(refusal("GOAP").unwrap_err().ends_with("choose from `Keen`, `Very lazy`"));
    assert_eq!(refusal("dgo=Keen").unwrap_err(), "this world has no agent `dgo`; did you mean `dog`?");
    assert_eq!(refusal("very-LAZY"), Ok(()));
}

#[test]
fn a_broken_benched_mind_is_reported_but_stops_no_run() {
    let mut scenario = dogs("");
    let sound = play(&scenario, 50).1;
    scenario.replace("lazy.xml", &scenario.files[1].text.replacen("<prio>2<", "<prio>two<", 1)).unwrap();
    assert!(only_diagnostic(&scenario).starts_with("two: "));
    assert_eq!(scenario.diagnose_bench()[0].location.as_ref().unwrap().file, "lazy.xml");
    assert_eq!(play(&scenario, 50).1, sound);
    assert!(Playback::new(&scenario).unwrap().outline().diagnostics.is_empty());

    let broken = with_mind(&scenario, "Very lazy");
    assert!(Run::new(&broken).is_err() && broken.diagnose_bench().is_empty());
    assert_eq!(with_mind(&broken, "Keen"), scenario);
    let twin = dogs("[[minds]]\nname = 'Keen'\nagents = []\nsources = ['lazy.xml']\n");
    assert!(only_diagnostic(&twin).starts_with("'Keen': an earlier mind has this name"));
}

#[test]
fn a_benched_file_can_be_renamed_and_is_missed_once_removed() {
    let mut scenario = dogs("");
    scenario.rename_file("lazy.xml", "idle.xml").unwrap();
    assert_eq!(scenario.files[0].text, DOGS.replace("lazy.xml", "idle.xml"));
    scenario.remove_file("idle.xml").unwrap();
    assert!(
        Run::new(&scenario).is_ok() && only_diagnostic(&scenario).contains("there is no file `idle.xml`")
    );
}

#[test]
fn hot_edits_wait_on_the_bench_and_only_cancelled_searches_are_dropped() {
    let mut keen = dogs("");
    let edit = Source::new("keen.xml", keen.files[1].text.replacen("<prio>2<", "<prio>9<", 1));
    keen.inputs = vec![Input { tick: 5, act: Act::Edit(edit) }, Input { tick: 9, act: Act::CancelSearch(0) }];
    let lazy = with_mind(&keen, "Very lazy");
    assert_eq!(lazy.inputs, keen.inputs[..1]);
    let has_edit = |scenario| play(scenario, 10).0.iter().any(|event| event.kind.starts_with("EDIT"));
    assert!(!has_edit(&lazy) && at(&lazy, 0).outline().diagnostics.is_empty());
    assert!(has_edit(&with_mind(&lazy, "Keen")));
}

#[test]
fn a_switch_that_only_touches_a_benched_mind_names_it() {
    let switch = |file, on, off| {
        format!("[[switches]]\nlabel = '{off}'\nfile = '{file}'\non = '{on}'\noff = '{off}'\n")
    };
    let switches = [
        switch("keen.xml", "<prio>2<", "<prio>4<"),
        switch("scenario.toml", "think-every = 60", "think-every = 6"),
        switch("scenario.toml", "seed = 1", "seed = 2"),
    ];
    let benched = |scenario: &Scenario| -> Vec<_> {
        at(scenario, 0).outline().switches.into_iter().map(|it| it.benched.unwrap_or_default()).collect()
    };
    let keen = dogs(&switches.concat());
    assert_eq!(benched(&keen), ["", "Very lazy", ""]);
    assert_eq!(benched(&with_mind(&keen, "Very lazy")), ["Keen", "", ""]);
}

#[test]
fn a_stop_keeps_its_minds_and_plays_them() {
    let entries = ["name = 'A'\nagents = ['white']", "name = 'B'\nagents = ['black']"];
    let cases = [
        (dogs(""), "Very lazy", r#"mind = "Very lazy""#),
        (seated("spy", &entries), "black=A", r#"mind = { white = "A", black = "A" }"#),
    ];
    for (mut scenario, wish, written) in cases {
        let wanted = with_mind(&scenario, wish);
        let compare = scenario.roster().unwrap().minds.into_iter().map(|mind| mind.name).collect();
        let stop = Stop { compare, ..wanted.setting().unwrap() };
        scenario.add_stop(0, &stop).unwrap();
        assert!(scenario.files[0].text.contains(written) && scenario.stops()[0].compare == stop.compare);
        scenario.stage(0).unwrap();
        assert_eq!(minds(&scenario), minds(&wanted));
    }
    for (keys, told) in [
        ("mind = 'Kean'", "there is no mind `Kean`, so this stop does without it"),
        ("mind = { cat = 'Keen' }", "there is no agent `cat`"),
        ("mind = 3", "this should be text"),
        ("compare = ['Keen']", "two or three minds can be compared"),
    ] {
        assert!(only_diagnostic(&dogs(&format!("[[stops]]\n{keys}\n"))).contains(told), "{keys}");
    }
}

#[test]
fn an_address_chooses_a_mind_and_then_expects_no_digest() {
    let link = Link { tick: Some(9), digest: Some("abcdef".into()), ..Link::new(dogs("")) };
    let fragment = link.to_fragment().unwrap();
    let opened = Link::parse(&format!("#{fragment}&mind=dog%3DVery%20lazy")).unwrap();
    assert_eq!(
        (opened.scenario, opened.digest, opened.view),
        (with_mind(&link.scenario, "Very lazy"), None, None)
    );
    assert!(Link::parse(&format!("#{fragment}&mind=Kean")).unwrap_err().hint.contains("`Keen`"));
}
