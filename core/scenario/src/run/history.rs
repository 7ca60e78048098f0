//! What the timeline shows: a lane of actions for each agent, and marks for what happened.

use std::collections::VecDeque;

use planarium_worlds::AgentId;
use serde::Serialize;
use ts_rs::TS;

use super::log::Log;
use crate::environment::Command;
use crate::representations::Vocabulary;

/// Of marks, and of all lanes' entries together. Past this the oldest are dropped.
const MOST_KEPT: usize = 100_000;
/// The most that are drawn side by side.
const COLUMNS: u32 = 500;

pub struct History {
    /// The last tick recorded.
    pub known: u32,
    lanes: Vec<VecDeque<(u32, Option<Command>)>>,
    marks: VecDeque<Mark>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Timeline {
    /// Nothing is shown beyond this tick.
    pub known: u32,
    pub marks: Vec<Mark>,
    pub lanes: Vec<Lane>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Mark {
    pub tick: u32,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Lane {
    pub agent: u32,
    /// Each lasts until the next.
    pub stretches: Vec<Stretch>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Stretch {
    pub tick: u32,
    pub text: String,
    /// Equal for actions of one type. None while idle.
    pub kind: Option<u32>,
}

impl History {
    pub fn new(agents: usize) -> Self {
        Self { known: 0, lanes: vec![VecDeque::new(); agents], marks: VecDeque::new() }
    }

    pub fn record(&mut self, tick: u32, log: Log) {
        self.known = tick;
        for happening in log.happenings {
            push(&mut self.marks, Mark { tick, text: happening.text }, MOST_KEPT);
        }
        let room = MOST_KEPT / self.lanes.len();
        for (agent, command) in log.commands {
            let lane = &mut self.lanes[agent.index()];
            if lane.back().is_none_or(|(_, last)| *last != command) {
                push(lane, (tick, command), room);
            }
        }
    }

    pub fn forget_after(&mut self, tick: u32) {
        self.known = tick;
        self.marks.retain(|mark| mark.tick <= tick);
        self.lanes.iter_mut().for_each(|lane| lane.retain(|entry| entry.0 <= tick));
    }

    pub fn timeline(
        &self,
        agents: impl Iterator<Item = AgentId>,
        length: u32,
        vocabulary: &Vocabulary,
    ) -> Timeline {
        let width = length.div_ceil(COLUMNS).max(1);
        let stretch = |(tick, command): &(u32, Option<Command>)| Stretch {
            tick: *tick,
            text: command.as_ref().map_or("idle".into(), |command| command.phrase(vocabulary)),
            kind: command.as_ref().map(|command| command.kind(vocabulary)),
        };
        let lane = |agent: AgentId| Lane {
            agent: agent.0,
            stretches: thin(&self.lanes[agent.index()], |entry| entry.0 / width).map(stretch).collect(),
        };
        let marks = thin(&self.marks, |mark| mark.tick / width).cloned().collect();
        Timeline { known: self.known, marks, lanes: agents.map(lane).collect() }
    }
}

fn push<T>(queue: &mut VecDeque<T>, entry: T, room: usize) {
    queue.push_back(entry);
    if queue.len() > room {
        queue.pop_front();
    }
}

/// The last entry of each column.
fn thin<T>(entries: &VecDeque<T>, column: impl Fn(&T) -> u32) -> impl Iterator<Item = &T> {
    let is_last = move |&(index, entry): &(usize, &T)| {
        entries.get(index + 1).is_none_or(|next| column(next) != column(entry))
    };
    entries.iter().enumerate().filter(is_last).map(|(_, entry)| entry)
}
