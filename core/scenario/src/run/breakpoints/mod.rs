//! Breakpoints, and the hunt for the next or the last place where one is hit.
//!
//! Invariant: a hunt plays its own copy of the run, so the run knows nothing of breakpoints. Whether a tick or a
//! step is a hit does not depend on where the hunt started, or on which way it goes.

pub mod events;
pub mod facts;
mod hunt;
mod review;
mod running;
mod scan;
pub mod sites;
mod watch;
mod words;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::source::Lines;
pub(super) use hunt::Hunt;
pub use review::Review;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Breakpoint {
    /// Of the file's newest sound text, from 1.
    Line {
        file: String,
        line: u32,
    },
    /// Such as `(at ?who hall)`. Without `becomes`, and for a number, any change is a hit.
    Fact {
        pattern: String,
        becomes: Option<bool>,
    },
    Event {
        name: String,
    },
    /// Without a plan, of any.
    Phase {
        phase: String,
        plan: Option<String>,
    },
}

/// A tick, or a step of an agent's thinking in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Position {
    pub tick: u32,
    pub agent: u32,
    pub step: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Quest {
    pub breakpoints: Vec<Breakpoint>,
    /// It is never the answer. Without a step, all of its tick's thinking is looked at, either way.
    pub from: Position,
    pub is_backward: bool,
    /// Whether to look at steps, rather than ticks.
    pub is_inside: bool,
    /// The last tick to look at going forwards, if not the end of the timeline.
    pub until: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Finding {
    /// Ask again.
    Looking { tick: u32 },
    /// With a cause for each breakpoint that is hit there.
    Hit { at: Position, causes: Vec<Cause> },
    /// As far as this tick.
    Nothing { tick: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "HitCause")]
pub struct Cause {
    /// Its place in the quest.
    pub breakpoint: usize,
    /// Such as "rule catch starts".
    pub clause: String,
    pub lines: Option<Lines>,
}
