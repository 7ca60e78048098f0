//! A scenario at a moment, as the part of an address after `#` or as one file. `docs/link-format.md`
//! gives both formats. Whatever a release has written must open in every later one.

mod check;
mod data;
mod faults;
mod fields;
mod file;
mod fragment;
mod patch;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Scenario;
use crate::source::{Diagnostic, Source};

/// Of links and of scenario files.
const VERSION: u32 = 1;

/// A scenario, and where to look.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Link {
    pub scenario: Scenario,
    /// None plays from the start.
    pub tick: Option<u32>,
    /// The one being inspected.
    pub agent: u32,
    /// Inside the tick's thinking. From 0, though an address counts from 1, as the page does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub step: Option<u32>,
    /// How the run's digest began at that tick, when it was shared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub digest: Option<String>,
    /// The fields that only the page knows, as an address has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub view: Option<String>,
    /// The address of a scenario file that holds this very scenario, to be named in its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub url: Option<String>,
}

impl Link {
    /// One that plays from the start.
    pub fn new(scenario: Scenario) -> Self {
        Self { scenario, tick: None, agent: 0, step: None, digest: None, view: None, url: None }
    }

    /// With the fields that have the page say which check failed at this moment, and why.
    pub(crate) fn of_failure(self, check: &str, why: &str) -> Self {
        let [check, why] = [check, why].map(fields::escape);
        Self { view: Some(format!("failed={check}&why={why}")), ..self }
    }

    /// None unless the text is meant as a scenario file, or is a link that was pasted.
    pub fn within(source: &Source) -> Option<Result<Self, Diagnostic>> {
        let whole = crate::pasted::unfenced(&source.text);
        let text = whole.trim_start_matches(|c: char| c.is_whitespace() || c == '<');
        let is_address = ["https://", "http://", "file://"].iter().any(|scheme| text.starts_with(scheme));
        if is_address && text.contains('#') {
            return Some(Self::parse(text));
        }
        whole.trim_start().starts_with('{').then(|| Self::from_file(source))
    }

    /// A warning, if a run that has this digest at the link's tick is not the one that was shared.
    pub fn difference(&self, digest: &str) -> Option<Diagnostic> {
        let (tick, shared) = self.tick.zip(self.digest.as_deref())?;
        (!digest.starts_with(shared)).then(|| faults::plays_differently(tick))
    }
}

impl Scenario {
    /// The scenario in a share link, with its edits and inputs.
    pub fn from_link(address: &str) -> Result<Self, Diagnostic> {
        Link::parse(address).map(|link| link.scenario)
    }
}
