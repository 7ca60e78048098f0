//! What happens to a link on its way, and links that no release would make.

use base64::Engine;
use planarium::internal::{Act, Input, Link};
use planarium::{Scenario, Source};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::links::full_link;
use crate::support::*;

const CUT: &str = "this link was cut short";
const MANGLED: &str = "this link was mangled on its way";
const NEWER: &str = "this link was made by a newer version of Planarium";

/// A plain one, one with everything, and one of no example.
fn links() -> [Link; 3] {
    let plain = Link { tick: Some(120), digest: Some("5eed00".into()), ..Link::new(edited("blank", &[])) };
    [plain, full_link(), Link::new(problem("(define (domain d))", "", ""))]
}

fn refusal(address: &str) -> String {
    Link::parse(address).map_or_else(|error| error.message, |_| "it opens".into())
}

/// Made from the documentation, and not by the code under test.
fn sealed(example: &str, data: &Value) -> String {
    let low_bits = |text: &str| {
        text.bytes().fold(0x8422_2325_u32, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x1b3))
    };
    let packed = miniz_oxide::deflate::compress_to_vec(data.to_string().as_bytes(), 1);
    let data = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packed);
    let head = format!("000000{:04x}", low_bits("&&") & 0xffff);
    let sum = low_bits(&format!("{example}&&&{data}&{head}")) & 0xff_ffff;
    format!("v=1&example={example}&data={data}&check={head}{sum:06x}")
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    for link in links() {
        let whole = Link { view: Some("theme=dark&stop=2".into()), ..link }.to_fragment().unwrap();
        for end in 1..whole.len() {
            for after in ["", "…", ")."] {
                assert_eq!(refusal(&format!("https://example.org/#{}{after}", &whole[..end])), CUT, "{end}");
            }
        }
    }
}

#[test]
fn a_character_that_is_changed_lost_or_added_never_opens_another_scenario() {
    for link in links() {
        let whole = link.to_fragment().unwrap();
        let changes = ["", "0", "7", "a", "Z", "_", "&", "=", "%", ".", " ", "é"];
        for (at, lost, new) in
            (0..whole.len()).flat_map(|at| changes.map(|new| [(at, 0, new), (at, 1, new)])).flatten()
        {
            let changed = format!("{}{new}{}", &whole[..at], &whole[at + lost..]);
            let field =
                whole[..at].rsplit('&').next().unwrap().trim_end_matches(|c: char| c.is_ascii_digit());
            match Link::parse(&format!("#{changed}")) {
                // Digits of the moment are anyone's to change.
                Ok(opened) if opened != link && ["tick=", "step=", "agent="].contains(&field) => {
                    assert_eq!((opened.scenario, opened.digest), (link.scenario.clone(), None), "{changed}");
                }
                Ok(opened) => assert_eq!(Link { view: None, ..opened }, link, "{changed}"),
                Err(error) if error.message == NEWER => assert_eq!(field, "v=", "{changed}"),
                // A check that has lost digits, to an escape too, is one that was cut, for all that anyone can tell.
                Err(error) if error.message == CUT => {
                    assert!(at >= whole.len() - 16 && (lost == 1 || new == "%"), "{changed}");
                }
                Err(error) => assert_eq!(error.message, MANGLED, "{changed}"),
            }
        }
    }
}

#[test]
fn what_mail_and_chat_programs_do_is_forgiven() {
    let link = Link { view: Some("file=my%20dog.xml".into()), ..full_link() };
    let whole = format!("https://example.org/#{}", link.to_fragment().unwrap());
    let escaped = |text: &str| -> String {
        let escape = |c: char| if c.is_alphanumeric() { c.into() } else { format!("%{:02x}", c as u8) };
        text.chars().map(escape).collect()
    };
    let wrapped = |text: &str, at: &str| {
        text.as_bytes().chunks(29).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(at)
    };
    for address in [
        format!("({whole})."),
        format!("<{whole}>,"),
        format!("“{whole}”!\n"),
        format!("{whole}%22%3E"),
        whole.replace('&', "&amp;"),
        whole.replace('&', "&amp;amp;"),
        whole.replace('&', "&#38;"),
        escaped(&whole),
        whole.replace(&whole[21..], &escaped(&escaped(&whole[21..]))),
        wrapped(&whole, "\r\n"),
        wrapped(&whole, "\n> "),
        wrapped(&whole, "\u{200b}"),
    ] {
        assert_eq!(Link::parse(&address).as_ref(), Ok(&link), "{address}");
    }
    let whole = full_link().to_fragment().unwrap();
    for fragment in [whole.replace('&', "%26"), whole.replace('=', "%3D"), wrapped(&whole, "%20")] {
        assert_eq!(Link::parse(&fragment), Ok(full_link()), "{fragment}");
    }
}

#[test]
fn a_bad_link_says_what_is_wrong_with_it() {
    let whole = full_link().to_fragment().unwrap();
    for (link, expected) in [
        (&whole.replace("v=1", "v=2")[..], NEWER),
        ("#v=2&who=knows", NEWER),
        (&sealed("not-yet-written", &json!({})), NEWER),
        (&whole.to_lowercase(), MANGLED),
        (&format!("{}...{}", &whole[..40], &whole[80..]), MANGLED),
        (&whole.replace("dog-fetch-a", "dog-fetch-b"), MANGLED),
        (&format!("{}&view=stage", &whole[..60]), CUT),
        ("#example=city&rev=99", "this link is for a newer revision of the example `city`"),
        ("#example=town", "there is no example `town`"),
        ("#example=city&tick=soon", "this link's `tick` is not a number"),
        ("#tick=4", "this link names no scenario"),
        ("#url=week.json", "this link only names the scenario file `week.json`"),
    ] {
        assert_eq!(refusal(link), expected, "{link}");
    }
}

#[test]
fn data_that_no_release_makes_is_refused() {
    assert_eq!(refusal(&sealed("city", &json!({ "files": [["new", ["é", [0, 5]]]] }))), "it opens");
    for data in [
        json!({ "files": 3 }),
        json!({ "files": [["new", [[4_000_000_000_u32, 4_000_000_000_u32]]]] }),
        json!({ "files": [["new", ["é"]]], "inputs": [[1, "edit", ["new", [[0, 1]]]]] }),
        json!({ "order": ["scenario.toml", "scenario.toml"] }),
        json!({ "inputs": [[-1, "world", null]] }),
        json!({ "inputs": [[1, "dance", null]] }),
    ] {
        assert_eq!(refusal(&sealed("city", &data)), MANGLED, "{data}");
    }
}

#[test]
fn a_small_link_cannot_unpack_to_a_huge_scenario() {
    let edit = json!([1, "edit", ["student.hddl", [[0, 1000]]]]);
    for data in [
        json!({ "files": [["student.hddl", vec![[0, 1000]; 9000]]] }),
        json!({ "inputs": vec![edit; 9000] }),
        json!({ "files": vec![json!(["a", []]); 1001] }),
        json!({ "inputs": vec![json!([1, "world", 0]); 100_001] }),
        json!({ "padding": " ".repeat(8 << 20) }),
    ] {
        assert_eq!(refusal(&sealed("city", &data)), "this link holds too much");
    }
}

#[test]
fn nothing_is_made_that_would_not_open() {
    let mut scenario = Scenario::example("blank").unwrap();
    let act = Act::Edit(Source::new("agent.xml", " ".repeat(1 << 20)));
    scenario.inputs = (0..8).map(|tick| Input { tick, act: act.clone() }).collect();
    let link = Link::new(scenario);
    for made in [link.to_fragment(), link.to_file()] {
        assert_eq!(made.unwrap_err().message, "this scenario holds too much");
    }
}

proptest! {
    #[test]
    fn any_address_opens_or_gets_a_hint(
        address in "(v=1|check=|example=city|tick=|url=|data=|%|%2|%26|&|=|#|é|[0-9a-f]{1,16}|\\PC){0,12}",
    ) {
        prop_assert!(Link::parse(&address).err().is_none_or(|error| !error.hint.is_empty()));
    }
}
