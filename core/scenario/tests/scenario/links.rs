use planarium::internal::{Act, Input, Link};
use planarium::{Scenario, Source};
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

fn fragment(scenario: Scenario, tick: u32) -> String {
    Link { scenario, tick: Some(tick), agent: 0 }.to_fragment().unwrap()
}

fn opened(address: &str) -> (Scenario, u32) {
    let link = Link::parse(address).unwrap();
    (link.scenario, link.tick.unwrap())
}

fn disturbed_and_edited() -> Scenario {
    let mut scenario = edited("dog-fetch-a", &[("agent", "<prio>2</prio>", "<prio>4</prio> <!-- é -->")]);
    scenario.inputs.push(Input { tick: 5, act: Act::World(json!({ "tap": { "x": 9000, "y": 2000 } })) });
    scenario
}

#[test]
fn links_are_short() {
    assert_eq!(fragment(edited("spy-vs-spy", &[]), 120), "example=spy-vs-spy&rev=1&v=1&tick=120");
    assert!(fragment(edited("city", &[("student", "(not (traffic ?v))", "0.5")]), 10_000).len() < 250);
}

#[test]
fn a_scenario_that_lost_a_file_of_its_example_travels_whole() {
    let mut scenario = edited("city", &[]);
    scenario.files.remove(1);
    assert_eq!(opened(&fragment(scenario.clone(), 0)).0.files, scenario.files);
}

#[test]
fn a_link_of_version_1_opens_whole() {
    let link = include_str!("../fixtures/link-1.txt");
    assert_eq!(opened(link), (disturbed_and_edited(), 77));
}

#[test]
fn what_mail_programs_do_to_a_link_is_forgiven() {
    let whole = fragment(disturbed_and_edited(), 77);
    for mangled in
        [format!("{whole})."), whole.replace('&', "&amp;"), whole.replace('&', "%26").replace('=', "%3D")]
    {
        assert_eq!(opened(&mangled), (disturbed_and_edited(), 77));
    }
}

#[test]
fn a_bad_link_says_what_is_wrong_with_it() {
    let whole = fragment(disturbed_and_edited(), 0);
    for (link, expected) in [
        (&whole[..whole.len() - 20], "this link is damaged: its data cannot be unpacked"),
        ("#example=city&v=2", "this link was made by a newer version of Planarium"),
        ("#example=city&rev=99", "this link is for a newer revision of the example `city`"),
        ("#example=town", "there is no example `town`"),
        ("#example=city&tick=soon", "this link is damaged: its `tick` is not a number"),
        ("#tick=4", "this link is damaged: it names no example and holds no scenario"),
    ] {
        assert_eq!(Scenario::from_link(link).unwrap_err().message, expected);
    }
}

#[test]
fn a_small_link_cannot_unpack_to_a_huge_scenario() {
    use base64::Engine;
    let data = json!({ "files": [["student.hddl", vec![[0, 100]; 5000]]] }).to_string();
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(data.as_bytes(), 6);
    let link =
        format!("example=city&data={}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packed));
    assert!(Scenario::from_link(&link).unwrap_err().message.contains("cannot be unpacked"));
}

proptest! {
    #[test]
    fn any_edits_come_back(
        id in 0..4usize,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..200usize, "(\\PC|\r|\n){0,30}"), 0..5),
        (tick, agent, has_origin) in (prop::option::of(0..1_000_000u32), 0..60u32, any::<bool>()),
    ) {
        let mut scenario = edited(EXAMPLES[id], &[]);
        for (place, length, new) in edits {
            let file: &mut Source = place.get_mut(&mut scenario.files);
            let mut letters: Vec<char> = file.text.chars().collect();
            let start = place.index(letters.len() + 1);
            letters.splice(start..letters.len().min(start + length), new.chars());
            file.text = letters.into_iter().collect();
        }
        scenario.origin.take_if(|_| !has_origin);
        let link = Link { scenario, tick, agent };
        prop_assert_eq!(Link::parse(&link.to_fragment().unwrap()).unwrap(), link);
    }
}
