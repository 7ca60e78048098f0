use std::collections::BTreeSet;
use std::path::Path;

use planarium::internal::Playback;
use planarium::{Run, Scenario};
use planarium_base::Digest;
use serde::Deserialize;

use crate::support::*;

#[derive(Deserialize)]
struct Expected {
    /// Of revision 1, and of each one after it.
    sources: String,
    #[serde(default, rename = "later-sources")]
    later_sources: Vec<String>,
    digest: String,
    events: Vec<String>,
}

fn expected(id: &str) -> Expected {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples").join(id).join("expected.toml");
    toml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

#[test]
fn every_folder_is_bundled() {
    let folder = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples")).unwrap();
    let scenarios = folder.map(Result::unwrap).filter(|entry| entry.path().join("scenario.toml").exists());
    let folders: BTreeSet<_> = scenarios.map(|entry| entry.file_name().into_string().unwrap()).collect();
    assert_eq!(folders, EXAMPLES.iter().map(|id| id.to_string()).collect());
}

#[test]
fn each_does_what_its_folder_expects() {
    for &id in &*EXAMPLES {
        let (scenario, expected) = (Scenario::example(id).unwrap(), expected(id));
        assert_eq!(planarium::check(scenario.files()), [], "{id}");
        // A scene's length is known only as it is played.
        let mut run = Run::new(&scenario).unwrap();
        let mut events = run.events().to_vec();
        while run.tick() < run.length() {
            run.advance();
            events.extend_from_slice(run.events());
        }
        let offered = Playback::new(&scenario).unwrap().review(&[]).events;
        for event in &events {
            assert!(offered.contains(&&*event.kind), "{id}: breakpoints do not know {}", event.kind);
        }
        for name in expected.events {
            let is_it = |event: &planarium::Event| event.kind == name || event.action.as_ref() == Some(&name);
            assert!(events.iter().any(is_it), "{id} has no {name}");
        }
        assert_eq!(run.digest(), expected.digest, "{id}");
    }
}

#[test]
fn a_released_revision_keeps_its_text() {
    for &id in &*EXAMPLES {
        let hash = |revision| {
            let mut digest = Digest::default();
            digest.add(Scenario::revision(id, Some(revision)).unwrap().files());
            digest.to_string()
        };
        let newest = Scenario::example(id).unwrap().origin.unwrap().revision;
        let Expected { sources, later_sources, .. } = expected(id);
        let (hashes, pinned): (Vec<_>, _) =
            ((1..=newest).map(hash).collect(), [vec![sources], later_sources]);
        assert_eq!(hashes, pinned.concat(), "links need each revision of {id} as it is: add a new one");
        assert!(Scenario::revision(id, Some(newest + 1)).is_err(), "list the newest revision of {id} first");
    }
}

#[test]
fn each_spy_spoils_the_others_plans_and_each_wins_some_rounds() {
    let (events, _) = play(&Scenario::example("spy-vs-spy").unwrap(), 400);
    for spy in ["white", "black"] {
        let broken = of_kind(&events, spy, "PLAN_BROKEN");
        assert!(broken.iter().any(|event| event.text.as_ref().unwrap().contains("needs (lies")), "{spy}");
        assert!(of_kind(&events, spy, "ESCAPED").len() >= 3, "{spy}");
    }
}

#[test]
fn a_dog_that_thinks_once_a_second_returns_fewer_balls() {
    let score = |every: &str| {
        let mut run = Run::new(&edited("dog-fetch-a", &[("scenario", "think-every = 1 ", every)])).unwrap();
        while run.tick() < 9000 {
            run.advance();
        }
        run.scores()[0].1
    };
    assert!(score("think-every = 30") < score("think-every = 1"));
}
