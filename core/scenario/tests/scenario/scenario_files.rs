use planarium::Source;
use planarium::internal::{Link, decode, import};

use crate::links::full_link;

fn read(text: &str) -> Result<Link, String> {
    Link::from_file(&Source::new("week.json", text)).map_err(|error| error.message)
}

fn hosted(address: &str, link: &Link) -> Link {
    Link::parse_with(address, Some(link.to_file().unwrap().as_bytes())).unwrap()
}

/// Shared again, it would make a link that never opens.
#[test]
fn a_digest_that_is_not_hexadecimal_is_refused() {
    let text = include_str!("../fixtures/format-1/pddl.planarium.json").replace("0aa944", "0aaé4");
    assert!(read(&text).unwrap_err().contains("its `digest` is not"));
}

#[test]
fn a_file_that_is_cut_anywhere_says_so() {
    let whole = full_link().to_file().unwrap();
    for end in (1..whole.len() - 1).filter(|&end| whole.is_char_boundary(end)) {
        assert_eq!(read(&whole[..end]).unwrap_err(), "`week.json` was cut short", "{end}");
    }
}

#[test]
fn a_bad_file_says_what_is_wrong_with_it() {
    let whole = full_link().to_file().unwrap();
    for (text, expected) in [
        (
            &whole.replace("\"planarium\": 1", "\"planarium\": 2")[..],
            "was made by a newer version of Planarium",
        ),
        (&whole.replace("177,", "177"), "is damaged: it stops being JSON at line 6, column 3"),
        (&whole.replace("177,", "\"soon\","), "is damaged: its `tick` is not as a scenario file has it"),
        ("{\"planarium\": 1}", "is damaged: its `files` is not as a scenario file has it"),
        ("{\"name\": \"planarium\"}", "is not a scenario file"),
        ("<!doctype html>", "is not a scenario file"),
        ("", "is not a scenario file"),
        (&(whole.clone() + &" ".repeat(8 << 20)), "holds too much"),
    ] {
        assert_eq!(read(text).unwrap_err(), format!("`week.json` {expected}"));
    }
}

#[test]
fn a_file_needs_nothing_of_its_example() {
    let opened = read(&full_link().to_file().unwrap().replace("dog-fetch-a", "not-yet-written")).unwrap();
    assert_eq!((opened.scenario.origin, opened.scenario.files), (None, full_link().scenario.files));
}

#[test]
fn a_tick_that_is_changed_in_the_file_has_no_digest_to_miss() {
    let opened = read(&full_link().to_file().unwrap().replace("\"tick\": 177", "\"tick\": 30")).unwrap();
    assert_eq!(opened, Link { tick: Some(30), digest: None, ..full_link() });
}

#[test]
fn an_address_that_names_a_file_adds_to_its_moment_and_view() {
    let filed = Link { view: Some("view=stage&theme=dark&tab=plan".into()), ..full_link() };
    let address = "#url=../week%203.json%3Fa=1%26b=2";
    assert_eq!(Link::url_in(address).unwrap().unwrap(), "../week 3.json?a=1&b=2");
    let as_filed = hosted(address, &filed);
    assert_eq!(as_filed.view.as_deref(), Some("theme=dark&tab=plan"));
    assert_eq!(Link { view: None, url: None, ..as_filed }, full_link());

    let moved = hosted("#url=week.json&tick=9&theme=light.", &filed);
    assert_eq!((moved.tick, moved.step, moved.digest), (Some(9), None, None));
    assert_eq!(moved.view.unwrap(), "tab=plan&theme=light");
}

#[test]
fn a_made_link_can_name_a_file_and_has_its_own_moment() {
    for tick in [None, Some(177)] {
        let (url, digest) =
            (Some("https://example.org/é (1).json?a=%20&b.".into()), tick.map(|_| "0badd1".into()));
        let link = Link { tick, digest, url, ..Link::new(full_link().scenario) };
        assert_eq!(hosted(&link.to_fragment().unwrap(), &full_link()), link);
    }
}

#[test]
fn a_file_or_a_link_that_is_brought_opens_at_its_moment() {
    let (file, fragment) = (full_link().to_file().unwrap(), full_link().to_fragment().unwrap());
    let pasted = format!("http://localhost/#{}\n{}\n", &fragment[..50], &fragment[50..]);
    let brought = [("week.json", &file[..]), ("", &file), ("", &pasted), ("half.json", &file[..99])];
    let made = import(&brought.map(|(name, text)| decode(name, text.as_bytes()).unwrap()), None);
    let links: Vec<_> = made.shared.iter().map(|shared| shared.link.clone()).collect();
    assert_eq!(links, vec![full_link(); 3]);
    assert!(made.shared[0].title.starts_with("Dog fetch") && made.scenarios.is_empty());
    assert_eq!(made.refusals.iter().map(|it| &it.message).collect::<Vec<_>>(), ["`half.json` was cut short"]);
}
