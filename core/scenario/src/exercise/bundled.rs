//! The exercises that come with the lessons. Each is the lecturer's copy.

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
    exercise!("mend-the-robot": "robot.pddl", "removal.pddl", "secret-robot.pddl", "secret-checks.toml", "secret-cellar.pddl"),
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
