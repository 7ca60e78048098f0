//! The exercises that come with the lessons. Each is the lecturer's copy.

use serde::Serialize;
use ts_rs::TS;

use crate::document::Scenario;
use crate::source::Source;

macro_rules! exercise {
    ($id:literal: $($name:literal),+) => {
        ($id, exercise!(@files $id: "scenario.toml", "exercise.toml", $($name),+))
    };
    (@files $id:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!(env!("EXAMPLES"), "/exercises/", $id, "/", $name)))),+]
    };
}

/// In the order of the course.
const EXERCISES: &[(&str, &[(&str, &str)])] = &[
    exercise!("out-of-the-rain": "agent.xml", "secret-agent.xml"),
    exercise!("finish-your-dinner": "agent.xml", "secret-agent.xml"),
    exercise!("a-tidy-dog": "agent.xml", "secret-agent.xml"),
    exercise!("mend-the-robot": "robot.pddl", "removal.pddl",
        "secret-robot.pddl", "secret-checks.toml", "secret-cellar.pddl"),
    exercise!("model-the-dragon": "domain.pddl", "problem.pddl", "secret-domain.pddl", "secret-problem.pddl"),
    exercise!("bind-john": "quest.pddl", "dragon.pddl", "secret-scenario.toml"),
    exercise!("quick-and-short": "blocks.pddl", "towers.pddl", "secret-scenario.toml"),
    exercise!("two-cooks": "kitchen.pddl", "soup.pddl", "alone.pddl", "secret-kitchen.pddl"),
    exercise!("the-van-never-arrives": "post.hddl", "round.hddl", "loaded.hddl", "empty.hddl", "secret-post.hddl"),
    exercise!("the-greater-need": "guard.hddl", "secret-guard.hddl"),
    exercise!("outspy": "spy.pddl", "secret-spy.pddl"),
];

/// Each with its id.
pub fn exercises() -> Vec<(&'static str, Scenario)> {
    let scenario = |files: &[(&str, &str)]| Scenario {
        origin: None,
        files: files.iter().map(|(name, text)| Source::from_bytes(*name, text.as_bytes())).collect(),
        inputs: Vec::new(),
    };
    EXERCISES.iter().map(|(id, files)| (*id, scenario(files))).collect()
}

/// One for the gallery.
#[derive(Serialize, TS)]
pub struct BundledExercise {
    pub id: String,
    pub title: String,
    pub summary: String,
    /// The lecturer's copy.
    pub scenario: Scenario,
}

pub fn bundled_exercises() -> Vec<BundledExercise> {
    let described = |(id, scenario): (&str, Scenario)| {
        let text = |key| scenario.written().ok().and_then(|it| it.string(key).map(String::from));
        let [title, summary] = ["title", "summary"].map(|key| text(key).unwrap_or_default());
        BundledExercise { id: id.into(), title, summary, scenario }
    };
    exercises().into_iter().map(described).collect()
}
