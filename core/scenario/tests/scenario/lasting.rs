//! Links and scenario files last. The fixtures are what a release wrote, and must open for good.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use planarium::internal::{Act, Input, Link, examples};
use planarium::{Scenario, Source};
use serde_json::json;

use crate::support::*;

const REMEDY: &str = "released links must last: add a revision of the example. \
    Before the first release, run `REWRITE_FIXTURES=1 cargo test --test scenario lasting`";

const NAMES: [&str; 5] = ["sfhrp", "pddl", "hddl", "jshop2", "own"];

static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    if std::env::var_os("REWRITE_FIXTURES").is_some() {
        rewrite(&folder);
    }
    folder
});

fn fixture(name: &str) -> String {
    fs::read_to_string(FOLDER.join(name)).unwrap()
}

/// As a link, and as a scenario file.
fn opened(name: &str) -> (Link, Link) {
    let link = Link::parse(&fixture(&format!("{name}.link")));
    let file = Link::from_file(&Source::new(name, fixture(&format!("{name}.planarium.json"))));
    (link.unwrap_or_else(|error| panic!("{name}: {}; {REMEDY}", error.message)), file.unwrap())
}

/// A link has only differences from its example, and the file has every text in full.
#[test]
fn each_link_opens_the_texts_inputs_and_moment_of_its_file() {
    for name in NAMES {
        let (link, file) = opened(name);
        assert!(link == file, "{name} opens something else now; {REMEDY}");
        assert_eq!((link.tick, link.step, link.view.as_deref()), (Some(90), Some(1), Some("tab=plan")));
    }
}

#[test]
fn each_plays_as_it_did_and_its_inputs_still_count() {
    for name in NAMES {
        let link = opened(name).1;
        let digest = play(&link.scenario, 90).1;
        assert!(link.digest.is_some());
        assert!(link.difference(&digest).is_none(), "{name} plays differently now; see docs/link-format.md");
        for index in 0..link.scenario.inputs.len() {
            let mut without = link.scenario.clone();
            if !matches!(without.inputs.remove(index).act, Act::CancelSearch(_)) {
                assert_ne!(play(&without, 90).1, digest, "input {index} of {name} does nothing");
            }
        }
    }
}

/// `expected.toml` holds each revision's text, but it would go with its example.
#[test]
fn no_released_revision_is_gone() {
    for line in fixture("revisions.txt").lines() {
        let (id, revision) = line.split_once(' ').unwrap();
        assert!(Scenario::revision(id, Some(revision.parse().unwrap())).is_ok(), "{line}: {REMEDY}");
    }
}

fn rewrite(folder: &Path) {
    let write = |name: &str, text: String| fs::write(folder.join(name), text).unwrap();
    fs::create_dir_all(folder).unwrap();
    for (name, scenario) in NAMES.into_iter().zip(scenarios()) {
        let (digest, view) = (Some(play(&scenario, 90).1), Some("tab=plan".into()));
        let link = Link { tick: Some(90), step: Some(1), digest, view, ..Link::new(scenario) };
        write(&format!("{name}.link"), format!("https://example.org/#{}\n", link.to_fragment().unwrap()));
        write(&format!("{name}.planarium.json"), link.to_file().unwrap());
    }
    let origins = examples().into_iter().filter_map(|example| example.scenario.origin);
    write("revisions.txt", origins.map(|origin| format!("{} {}\n", origin.id, origin.revision)).collect());
}

/// Each has an edit and inputs. Only SF-HRP takes hot edits.
fn scenarios() -> [Scenario; 5] {
    let world = |tick, input| Input { tick, act: Act::World(input) };
    let set = |word, arguments: &[&str], value: bool| json!({ "set": [{ "word": word, "arguments": arguments, "value": value }] });
    let mut dog = edited("dog-fetch-a", &[("agent", "<prio>3</prio>", "<prio>4</prio> <!-- für Émile -->")]);
    let hot = |tick, old, new| Input {
        tick,
        act: Act::Edit(Source::new("agent.xml", dog.files[1].text.replace(old, new))),
    };
    dog.inputs = vec![
        world(2, json!({ "tap": { "x": 9000, "y": 2000 } })),
        hot(10, "ACTION_DOG_GET_BALL", "ACTION_DOG_IDLE"),
        hot(60, "<prio>4</prio>", "<prio>5</prio>"),
    ];
    let mut blocks = edited("blocks", &[("sussman", "(:init", "(:init ; edited")]);
    blocks.inputs = vec![world(1, json!({ "drag": { "thing": "B", "onto": ["C"] } }))];
    let mut guard = edited("guard-tasks", &[("scenario", "seed = 1", "seed = 7")]);
    guard.inputs = vec![world(20, json!("gust")), Input { tick: 30, act: Act::CancelSearch(0) }];
    let mut taxi = edited("taxi", &[("evening", "(cash ada 20)", "(cash ada 25)")]);
    taxi.rename_file("evening.shop", "night.shop").unwrap();
    taxi.inputs = vec![world(3, set("taxi", &["cab1"], false))];
    let mut own = problem(
        "(define (domain lamps) (:predicates (on ?l))\n  (:action light :parameters (?l) :effect (on ?l)))\n",
        "(define (problem two) (:domain lamps) (:objects a b) (:init) (:goal (and (on a) (on b))))\n",
        "",
    );
    own.inputs = vec![world(60, set("on", &["a"], false))];
    [dog, blocks, guard, taxi, own]
}
