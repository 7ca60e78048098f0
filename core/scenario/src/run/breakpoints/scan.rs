//! Looks through one agent's thinking in one tick, in slices.

use std::ops::Range;

use planarium_worlds::AgentId;

use super::Cause;
use super::watch::Watch;
use crate::inspection::debugger::{Lens, Recording};

/// Roughly what looking at a step costs, in the units that searches count.
const EFFORT_PER_STEP: u64 = 20;

/// The step at which a hunt starts.
#[derive(Clone, Copy)]
pub enum Start {
    Step(u32),
    /// Counted from the start of the tick's last search.
    InSearch(u32),
}

pub enum Scanned {
    Unfinished,
    Hit(u32, Vec<Cause>),
    Nothing,
    /// The hunt starts at this step of a search, which an earlier tick took.
    StartsEarlier(u32),
}

pub struct Scan {
    pub agent: AgentId,
    pub recording: Recording,
    start: Option<Start>,
    /// Those still to look at, once the recording is whole.
    steps: Option<Range<u32>>,
    lens: Lens,
}

impl Scan {
    pub fn new(agent: AgentId, recording: Recording, start: Option<Start>) -> Self {
        Self { agent, recording, start, steps: None, lens: Lens::default() }
    }

    /// Takes what it uses from `effort`.
    pub fn advance(&mut self, watch: &Watch, is_backward: bool, effort: &mut u64) -> Scanned {
        let Self { recording, lens, .. } = self;
        let steps = match &mut self.steps {
            Some(steps) => steps,
            None => {
                if !recording.record(*effort) {
                    *effort = 0;
                    return Scanned::Unfinished;
                }
                let start = self.start.map(|start| match start {
                    Start::Step(step) => step,
                    Start::InSearch(step) => recording.last_search().saturating_add(step),
                });
                if let Some(step) = start.and_then(|step| recording.carried_over(step)) {
                    return Scanned::StartsEarlier(step);
                }
                self.steps.insert(match start {
                    Some(step) if is_backward => 0..step.min(recording.steps()),
                    Some(step) => step.saturating_add(1)..recording.steps(),
                    None => 0..recording.steps(),
                })
            }
        };
        while *effort > 0 {
            let Some(step) = (if is_backward { steps.next_back() } else { steps.next() }) else {
                return Scanned::Nothing;
            };
            *effort = effort.saturating_sub(EFFORT_PER_STEP);
            let causes = watch.inside(&recording.signs(step, &|word, rest| watch.reads(word, rest), lens));
            if !causes.is_empty() {
                return Scanned::Hit(step, causes);
            }
        }
        Scanned::Unfinished
    }
}
