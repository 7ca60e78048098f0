//! Stops: the moments of a run that a lecturer steps through, kept in the manifest as `[[stops]]`.
//! `docs/stops.md` gives the format. They never change how the scenario itself plays.

mod editing;
mod reading;
mod staging;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use reading::read;

/// In characters. More would not fit on a slide.
const LONGEST_CAPTION: usize = 300;

/// As a stop's `search`: the one that a mind gets when it names none.
const DEFAULT_SEARCH: &str = "default";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Stop {
    pub caption: String,
    pub tick: u32,
    /// Inside the tick's thinking, from 1.
    pub step: Option<u32>,
    /// Empty for the usual ones.
    #[ts(type = r#"("sources" | "stage" | "inspector")[]"#)]
    pub panes: Vec<String>,
    pub file: Option<String>,
    /// The first and the last to light in `file`, from 1.
    pub lines: Option<(u32, u32)>,
    pub agent: Option<String>,
    #[ts(
        type = r#""watch" | "edit" | "profile" | "student" | "plan" | "attendance" | "by-hand" | "must-never" | "plans" | "story" | "plots" | null"#
    )]
    pub tab: Option<String>,
    /// The SF-HRP plan and rule that are picked.
    pub plan: Option<String>,
    pub rule: Option<String>,
    /// The debugger's picked row or node.
    pub node: Option<u32>,
    pub large: bool,
    /// The minds to show side by side. Empty for the usual panes.
    pub compare: Vec<String>,
    /// The rest say what is played. Whatever they leave out is as the scenario has it.
    pub problem: Option<String>,
    /// Each with its agent, or without for the first.
    pub minds: Vec<(Option<String>, String)>,
    pub search: Option<String>,
    pub heuristic: Option<String>,
    pub weight: Option<f64>,
    pub versus: Option<String>,
    pub versus_heuristic: Option<String>,
    pub versus_weight: Option<f64>,
    /// The mind's `plan`.
    pub saved_plan: Option<String>,
    /// The labels of those that are on.
    pub switches: Option<Vec<String>>,
}
