use planarium::internal::{Act, Input, Link};
use planarium::{Run, Scenario, Source};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;

use crate::support::*;

/// With every field, and data.
pub fn full_link() -> Link {
    let mut scenario = edited("dog-fetch-a", &[("agent", "<prio>2</prio>", "<prio>4</prio> <!-- é -->")]);
    scenario.inputs.push(Input { tick: 5, act: Act::World(json!({ "tap": { "x": 9000, "y": 2000 } })) });
    let digest = Some(play(&scenario, 177).1[..6].into());
    Link { tick: Some(177), step: Some(11), agent: 2, digest, ..Link::new(scenario) }
}

/// At the tick that takes the most digits.
fn length(scenario: Scenario, step: Option<u32>) -> usize {
    let link = Link { tick: Some(Run::LAST_TICK), step, ..Link::new(scenario) };
    link.to_fragment().unwrap().len()
}

fn with_line(example: &Scenario, file: usize, number: usize, line: &str) -> Scenario {
    let mut scenario = example.clone();
    let mut lines: Vec<&str> = example.files[file].text.split('\n').collect();
    lines[number] = line;
    scenario.files[file].text = lines.join("\n");
    scenario
}

#[test]
fn an_example_at_any_tick_and_step_takes_under_80_characters() {
    for &id in &*EXAMPLES {
        assert!(length(edited(id, &[]), Some(99_998)) < 80, "{id}");
    }
}

#[test]
fn one_edited_line_of_any_source_takes_under_250_characters() {
    for &id in &*EXAMPLES {
        let example = edited(id, &[]);
        for (index, file) in example.files.iter().enumerate() {
            let lines: Vec<&str> = file.text.split('\n').collect();
            let longest = (0..lines.len()).max_by_key(|&number| lines[number].len()).unwrap();
            let mut words: Vec<&str> = lines[longest].split(' ').collect();
            let middle = words.len() / 2;
            words[middle] = "marmalade";
            let rewritten = "    :precondition (and (awake ?who) (not (locked ?gate)) (> (fuel ?van) 12))";
            let edits = [(longest, &words.join(" ")[..]), (0, rewritten), (lines.len() / 2, rewritten)];
            for (number, line) in edits {
                let length = length(with_line(&example, index, number, line), None);
                assert!(length < 250, "{id}, {}:{} takes {length}", file.name, number + 1);
            }
        }
    }
}

#[test]
fn text_between_two_changes_is_not_repeated() {
    let mut scenario = edited("city", &[]);
    let text = &mut scenario.files[1].text;
    *text = format!("; one {} two", text.trim());
    assert!(text.len() > 2000 && length(scenario, None) < 250);
}

#[test]
fn a_file_that_is_renamed_copied_or_removed_stays_short() {
    let changes: [fn(&mut Vec<Source>); 3] = [
        |files| files[1].name = "mine.hddl".into(),
        |files| files.push(Source::new("copy.hddl", &files[1].text)),
        |files| drop(files.remove(1)),
    ];
    for change in changes {
        let mut link = Link::new(edited("city", &[]));
        change(&mut link.scenario.files);
        let fragment = link.to_fragment().unwrap();
        assert!(fragment.len() < 250, "{fragment}");
        assert_eq!(Link::parse(&fragment).unwrap(), link);
    }
}

#[test]
fn a_scenario_from_an_unknown_example_travels_whole() {
    let mut link = Link::new(edited("city", &[]));
    link.scenario.origin.as_mut().unwrap().revision = 99;
    assert_eq!(Scenario::from_link(&link.to_fragment().unwrap()).unwrap().files, link.scenario.files);
}

#[test]
fn an_address_can_be_written_by_hand() {
    let link = Link::parse("https://example.org/#example=city&theme=dark&tick=120&step=3&agent=4.").unwrap();
    let view = Some("theme=dark".into());
    assert_eq!(
        link,
        Link { tick: Some(120), step: Some(2), agent: 4, view, ..Link::new(edited("city", &[])) }
    );
    assert_eq!(Link::parse("example=city&tick=99999999999").unwrap().tick, Some(Run::LAST_TICK));
}

#[test]
fn view_fields_can_be_appended_and_the_last_one_counts() {
    let link = Link { view: Some("theme=dark&tab=plan".into()), ..full_link() };
    let opened =
        Link::parse(&(link.to_fragment().unwrap() + "&view=stage&theme=light&stop=12&file=a%26b.xml"));
    let view = Some("tab=plan&view=stage&theme=light&stop=12&file=a%26b.xml".into());
    assert_eq!(opened.unwrap(), Link { view, ..link });
}

#[test]
fn a_tick_that_is_changed_by_hand_opens_there_with_no_digest_to_miss() {
    let (link, whole) = (full_link(), full_link().to_fragment().unwrap());
    for changed in [whole.replace("tick=177", "tick=30"), whole.clone() + "&tick=30"] {
        assert_eq!(Link::parse(&changed).unwrap(), Link { tick: Some(30), digest: None, ..link.clone() });
    }
    let from_the_start = Link::parse(&whole.replace("&tick=177&step=12", "&stop=12")).unwrap();
    assert_eq!((from_the_start.tick, from_the_start.digest), (None, None));
}

#[test]
fn a_moment_that_plays_differently_opens_whole_and_says_so() {
    let digest = play(&full_link().scenario, 177).1;
    assert_eq!(full_link().difference(&digest), None);
    let older = Link { digest: Some("0badd1".into()), ..full_link() };
    let opened = Link::parse(&older.to_fragment().unwrap()).unwrap();
    assert_eq!(opened, older);
    let warning = opened.difference(&digest).unwrap();
    assert!(!warning.is_error() && warning.message.starts_with("tick 177 plays differently"));
}

const TEXT: &str = "(\\PC|\r|\n|\"|\\\\|é|è){0,30}";

/// Where, how many letters go, and what comes.
type Splice = (Index, usize, String);

fn splice() -> impl Strategy<Value = Splice> {
    (any::<Index>(), 0..200usize, TEXT)
}

fn spliced(text: &str, (place, length, new): &Splice) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let start = place.index(letters.len() + 1);
    letters.splice(start..letters.len().min(start + length), new.chars());
    letters.into_iter().collect()
}

prop_compose! {
    fn any_scenario()(
        (id, has_origin) in (prop::sample::select(&EXAMPLES[..]), any::<bool>()),
        changes in prop::collection::vec((0..8, any::<Index>(), splice()), 0..6),
        inputs in prop::collection::vec((0..3, 0..3u32, any::<Index>(), splice()), 0..6),
    ) -> Scenario {
        let mut scenario = edited(id, &[]);
        scenario.origin.take_if(|_| !has_origin);
        for (count, (kind, which, splice)) in changes.iter().enumerate() {
            let (files, name) = (&mut scenario.files, format!("{count}{}", splice.2));
            let index = which.index(files.len());
            match kind {
                0 => files[index].name = name,
                1 => files.push(Source::new(name, spliced(&files[index].text, splice))),
                2 if files.len() > 1 => drop(files.remove(index)),
                3 => files.swap(0, index),
                _ => files[index].text = spliced(&files[index].text, splice),
            }
        }
        let (mut tick, mut newest) = (0, scenario.files.clone());
        for (kind, later, which, splice) in inputs {
            let file: &mut Source = which.get_mut(&mut newest);
            file.text = spliced(&file.text, &splice);
            let act = match kind {
                0 => Act::World(json!({ splice.2: [splice.1, -0.25, null] })),
                1 => Act::CancelSearch(later),
                _ => Act::Edit(file.clone()),
            };
            tick += later;
            scenario.inputs.push(Input { tick, act });
        }
        scenario
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(128))]
    #[test]
    fn any_scenario_and_moment_come_back_from_a_link_and_from_a_file(
        scenario in any_scenario(),
        (tick, step) in (prop::option::of(0..=Run::LAST_TICK), prop::option::of(0..100_000u32)),
        (agent, digest) in (0..60u32, prop::option::of("[1-9a-f][0-9a-f]{5}")),
        view in prop::option::of("theme=(dark|light)(&file=[a-z]{1,8}%20[a-z]\\.xml)?"),
    ) {
        let digest = digest.filter(|_| tick.is_some());
        let link = Link { tick, step, agent, digest, view, ..Link::new(scenario) };
        prop_assert_eq!(&Link::parse(&link.to_fragment().unwrap()).unwrap(), &link);
        let file = Source::from_bytes("week.planarium.json", link.to_file().unwrap().as_bytes());
        prop_assert_eq!(Link::from_file(&file).unwrap(), link);
    }
}
