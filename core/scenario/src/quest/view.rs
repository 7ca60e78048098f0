//! An adventure for the painter, and the user's inputs.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::problem::view::ProblemFrame;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum QuestInput {
    /// A step, as a plan would have it. Names outlast an edit.
    Do(String),
    Automatic(bool),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct QuestFrame {
    pub picture: ProblemFrame,
    /// What the player can do once the event under way is over.
    pub choices: Vec<QuestChoice>,
    /// The choice that waits for that.
    pub chosen: Option<String>,
    pub is_automatic: bool,
    /// The goals being pursued, from the main quest's down.
    pub aims: Vec<String>,
    pub ending: Option<QuestEnding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct QuestChoice {
    pub label: String,
    pub input: QuestInput,
    /// The things that its label names, for a click on the stage.
    pub things: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct QuestEnding {
    /// Says which of the endings it is.
    pub title: String,
    pub text: String,
}
