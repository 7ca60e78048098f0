//! The bundled examples. Links store differences from them, so a released revision never changes:
//! an edit adds a new one, and the old stays in this table.

use serde::Serialize;
use ts_rs::TS;

use super::manifest::Manifest;
use super::{Origin, Scenario};
use crate::source::{Diagnostic, Source, suggest};

struct Bundle {
    id: &'static str,
    revision: u32,
    /// The heading that the gallery puts it under.
    group: &'static str,
    engines: &'static [&'static str],
    /// The tick that its card shows.
    picture: u32,
    files: fn() -> Files,
}

type Files = &'static [(&'static str, &'static str)];

/// A function with the name of the example's kit, so that the other kits can leave its texts out.
macro_rules! files {
    ($kit:ident, $folder:literal: $($name:literal),+) => {{
        fn $kit() -> Files {
            &[$(($name, include_str!(concat!(env!("EXAMPLES"), "/", $folder, "/", $name)))),+]
        }
        $kit
    }};
}

/// An SF-HRP example. Its source is `agent.xml`, unless others are named.
macro_rules! reactive {
    ($id:literal, $group:expr, $picture:literal) => {
        reactive!($id, $group, $picture, "agent.xml")
    };
    ($id:literal, $group:expr, $picture:literal, $($name:literal),+) => {
        Bundle {
            id: $id,
            revision: 1,
            group: $group,
            engines: &["SF-HRP"],
            picture: $picture,
            files: files!(sfhrp, $id: "scenario.toml", $($name),+),
        }
    };
}

/// A rung of the HTN ladder.
macro_rules! guard {
    ($id:literal, $picture:literal) => {
        Bundle {
            id: $id,
            revision: 1,
            group: TASKS,
            engines: &["HTN"],
            picture: $picture,
            files: files!(guard, $id: "scenario.toml", "guard.hddl"),
        }
    };
}

/// A classical problem, played as it is.
macro_rules! problem {
    ($id:literal, $picture:literal, $($name:literal),+) => {
        Bundle {
            id: $id,
            revision: 1,
            group: PROBLEMS,
            engines: &["PDDL"],
            picture: $picture,
            files: files!(pddl, $id: "scenario.toml", $($name),+),
        }
    };
}

const START: &str = "Three kinds of mind";
const PROBLEMS: &str = "Problems and plans";
const STORIES: &str = "Stories from plans";
const RULES: &str = "Rules that react";
const FLAGS: &str = "Flags";
const PHASES: &str = "Phases";
const TASKS: &str = "Tasks and methods";

/// In the order of the gallery, and for each id the newest first.
const BUNDLES: &[Bundle] = &[
    reactive!("dog-day", START, 290, "agent.xml", "dog.pddl", "dog.hddl"),
    Bundle {
        id: "spy-vs-spy",
        revision: 1,
        group: START,
        engines: &["PDDL", "HTN"],
        picture: 8,
        files: files!(spy, "spy-vs-spy":
            "scenario.toml", "pddl-domain.pddl", "pddl-goals.pddl", "htn-tuned.hddl", "htn-goals.hddl",
            "htn-plain.hddl", "sf-hrp.xml", "random.hddl"),
    },
    Bundle {
        id: "cover-game",
        revision: 1,
        group: START,
        engines: &["SF-HRP", "PDDL", "HTN"],
        picture: 14,
        files: files!(cover, "cover-game":
            "scenario.toml", "roles.pddl", "roles.hddl", "roles.xml", "low.pddl", "low-alt.pddl", "random.hddl"),
    },
    Bundle {
        id: "city",
        revision: 1,
        group: START,
        engines: &["HTN"],
        picture: 8,
        files: files!(city, "city":
            "scenario.toml", "student.hddl", "goals.hddl", "student.pddl", "student.xml", "plain.hddl"),
    },
    problem!("robot", 8, "robot.pddl", "removal.pddl"),
    problem!("simple-game", 21, "game.pddl", "monster.pddl"),
    problem!("air-cargo", 15, "air-cargo.txt"),
    problem!("blocks", 14, "blocks.pddl", "sussman.pddl"),
    problem!("dragon", 68, "quest.pddl", "dragon.pddl"),
    Bundle {
        id: "treasure",
        revision: 1,
        group: STORIES,
        engines: &["Graphplan"],
        picture: 30,
        files: files!(scene, "treasure": "scenario.toml", "treasure.scene", "deeds.ops", "island.facts"),
    },
    Bundle {
        id: "quest",
        revision: 1,
        group: STORIES,
        engines: &["PDDL"],
        picture: 14,
        files: files!(quest, "quest": "scenario.toml", "quests.pddl", "rules.pddl", "harbour.pddl"),
    },
    reactive!("dog-fetch-a", RULES, 50, "agent.xml", "dog.pddl", "dog.hddl"),
    reactive!("dog-hierarchy", RULES, 150),
    reactive!("dog-lazy", RULES, 40),
    reactive!("dog-sticky", FLAGS, 66),
    reactive!("dog-releaser-safe", FLAGS, 62),
    reactive!("dog-interrupt-safe", FLAGS, 112),
    reactive!("dog-fetch-b", PHASES, 48),
    reactive!("dog-alternatives", PHASES, 44),
    reactive!("dog-switching", PHASES, 207),
    reactive!("dog-emergency", PHASES, 54),
    reactive!("dog-two-ways", PHASES, 50, "agent.xml", "hrp.xml"),
    guard!("guard-tasks", 28),
    guard!("guard-backtracking", 78),
    guard!("guard-recursion", 95),
    guard!("guard-while", 30),
    guard!("guard-effects", 42),
    guard!("guard-pause", 232),
    guard!("guard-selectors", 140),
    guard!("guard-interrupt", 110),
    Bundle {
        id: "guard-round",
        revision: 1,
        group: TASKS,
        engines: &["HTN"],
        picture: 254,
        files: files!(guard, "guard-round": "scenario.toml", "guard.hddl", "goals.hddl"),
    },
    Bundle {
        id: "couriers",
        revision: 1,
        group: "Searching a hierarchy",
        engines: &["HTN"],
        picture: 10,
        files: files!(hddl, "couriers": "scenario.toml", "courier.hddl", "parcels.hddl"),
    },
    Bundle {
        id: "taxi",
        revision: 1,
        group: "Searching a hierarchy",
        engines: &["JSHOP2"],
        picture: 6,
        files: files!(jshop2, "taxi": "scenario.toml", "travel.shop", "evening.shop"),
    },
    reactive!("blank", "Your own", 12),
];

/// An entry of the gallery.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Example {
    pub id: &'static str,
    pub group: &'static str,
    pub engines: &'static [&'static str],
    pub picture: u32,
    pub title: String,
    pub summary: String,
    pub scenario: Scenario,
}

fn ids() -> Vec<&'static str> {
    let mut ids: Vec<_> = BUNDLES.iter().map(|bundle| bundle.id).collect();
    ids.dedup();
    ids
}

pub fn examples() -> Vec<Example> {
    let entry = |id| {
        let &Bundle { group, engines, picture, .. } = BUNDLES.iter().find(|bundle| bundle.id == id)?;
        let scenario = Scenario::example(id).ok()?;
        let Manifest { title, summary, .. } =
            Manifest::read(&scenario.files[0].text, &mut Default::default())?;
        Some(Example { id, group, engines, picture, title, summary, scenario })
    };
    ids().into_iter().filter_map(entry).collect()
}

impl Scenario {
    /// The newest revision of a bundled example.
    pub fn example(id: &str) -> Result<Self, Diagnostic> {
        Self::revision(id, None)
    }

    #[doc(hidden)]
    pub fn revision(id: &str, revision: Option<u32>) -> Result<Self, Diagnostic> {
        let mut revisions = BUNDLES.iter().filter(|bundle| bundle.id == id).peekable();
        if revisions.peek().is_none() {
            let hint = suggest(id, ids());
            return Err(Diagnostic::in_call(format!("there is no example `{id}`"), hint));
        }
        let bundle = revisions.find(|bundle| revision.is_none_or(|wanted| wanted == bundle.revision));
        let bundle = bundle.ok_or_else(|| {
            let message = format!("this link is for a newer revision of the example `{id}`");
            Diagnostic::in_call(message, "open it in a newer Planarium")
        })?;
        Ok(Self {
            origin: Some(Origin { id: id.into(), revision: bundle.revision }),
            // A checkout on Windows may have given the files other line ends.
            files: (bundle.files)()
                .iter()
                .map(|(name, text)| Source::from_bytes(*name, text.as_bytes()))
                .collect(),
            inputs: Vec::new(),
        })
    }
}
