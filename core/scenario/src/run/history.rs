//! What the timeline shows: a lane of actions and thoughts for each agent, a lane of phases for each SF-HRP
//! plan, and marks for what happened.

use std::collections::VecDeque;

use planarium_sfhrp::Phase;
use planarium_worlds::AgentId;
use serde::Serialize;
use ts_rs::TS;

use super::log::Log;
use super::thoughts::{SearchMark, Spell, Thoughts};
use crate::representations::Vocabulary;

/// Of marks, and of all lanes' entries together. Past this the oldest are dropped.
const MOST_KEPT: usize = 100_000;
/// The most that are drawn side by side.
pub(super) const COLUMNS: u32 = 500;
const MOST_PLANS: usize = 24;

pub struct History {
    /// The last tick recorded.
    pub known: u32,
    /// By agent.
    actions: Vec<VecDeque<Stretch>>,
    /// By agent. Each entry's `text` names the plan, and its `kind` is the phase.
    phases: Vec<VecDeque<Stretch>>,
    /// By agent.
    thoughts: Vec<Thoughts>,
    marks: VecDeque<Mark>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Timeline {
    /// Nothing is shown beyond this tick.
    pub known: u32,
    pub marks: Vec<Mark>,
    pub lanes: Vec<Lane>,
    /// Of the inspected agent, highest first.
    pub plans: Vec<Lane>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    pub tick: u32,
    pub text: String,
    pub is_edit: bool,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Lane {
    /// Of the agent or the plan.
    pub name: String,
    /// Each lasts until the next.
    pub stretches: Vec<Stretch>,
    /// These four are of an agent's lane only.
    pub agent: u32,
    pub spells: Vec<Spell>,
    pub goals: Vec<Stretch>,
    pub searches: Vec<SearchMark>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Stretch {
    pub tick: u32,
    pub text: String,
    /// Equal for actions of one type, or for one phase. None while idle or finished.
    pub kind: Option<u32>,
}

impl History {
    pub fn new(agents: usize) -> Self {
        let lanes = vec![VecDeque::new(); agents];
        Self {
            known: 0,
            actions: lanes.clone(),
            phases: lanes,
            thoughts: vec![Thoughts::default(); agents],
            marks: VecDeque::new(),
        }
    }

    pub fn record(&mut self, tick: u32, log: Log, vocabulary: &Vocabulary) {
        self.known = tick;
        for happening in log.happenings {
            push(
                &mut self.marks,
                Mark { tick, text: happening.text, is_edit: happening.kind == "EDIT" },
                MOST_KEPT,
            );
        }
        let room = MOST_KEPT / self.actions.len();
        for (agent, command) in log.commands {
            let (lane, command) = (&mut self.actions[agent.index()], command.as_ref());
            let text = command.map_or("idle".into(), |command| command.phrase(vocabulary));
            if lane.back().is_none_or(|last| last.text != text) {
                push(
                    lane,
                    Stretch { tick, text, kind: command.map(|command| command.kind(vocabulary)) },
                    room,
                );
            }
        }
        for (agent, note) in log.notes {
            self.thoughts[agent.index()].record(tick, note, room);
        }
        for (agent, text, phase) in log.phases {
            push(&mut self.phases[agent.index()], Stretch { tick, text, kind: Some(phase as u32) }, room);
        }
    }

    pub fn forget_after(&mut self, tick: u32) {
        self.known = tick;
        self.marks.retain(|mark| mark.tick <= tick);
        self.thoughts.iter_mut().for_each(|thoughts| thoughts.forget_after(tick));
        for lane in self.actions.iter_mut().chain(&mut self.phases) {
            lane.retain(|entry| entry.tick <= tick);
        }
    }

    pub fn marks(&self, length: u32) -> Vec<Mark> {
        thin(self.marks.iter(), length, |mark| mark.tick).cloned().collect()
    }

    pub fn actions(&self, agent: AgentId, name: &str, length: u32) -> Lane {
        let stretches = thin(self.actions[agent.index()].iter(), length, |entry| entry.tick);
        let thoughts = &self.thoughts[agent.index()];
        Lane {
            name: name.into(),
            stretches: stretches.cloned().collect(),
            agent: agent.0,
            spells: thoughts.spells(length, self.known),
            goals: thoughts.goals(length),
            searches: thoughts.marks(length),
        }
    }

    /// A lane for each of these plans, and then for any that a hot edit adds or removes.
    pub fn plans<'a>(&'a self, agent: AgentId, present: &[&'a str], length: u32) -> Vec<Lane> {
        let (entries, mut names) = (&self.phases[agent.index()], Vec::new());
        for name in present.iter().copied().chain(entries.iter().map(|entry| &*entry.text)) {
            if names.len() < MOST_PLANS && !names.contains(&name) {
                names.push(name);
            }
        }
        let stretch = |entry: &Stretch| {
            let phase =
                Phase::ALL.into_iter().find(|&phase| Some(phase as u32) == entry.kind).unwrap_or_default();
            Stretch {
                tick: entry.tick,
                text: phase.name().into(),
                kind: entry.kind.filter(|_| phase != Phase::Finish),
            }
        };
        let lane = |name: &str| {
            let own = thin(entries.iter().filter(|entry| entry.text == name), length, |entry| entry.tick);
            Lane { name: name.into(), stretches: own.map(stretch).collect(), ..Lane::default() }
        };
        names.into_iter().map(lane).collect()
    }
}

pub(super) fn push<T>(queue: &mut VecDeque<T>, entry: T, room: usize) {
    queue.push_back(entry);
    if queue.len() > room {
        queue.pop_front();
    }
}

/// The last entry of each column.
pub(super) fn thin<'a, T: 'a>(
    entries: impl Iterator<Item = &'a T>,
    length: u32,
    tick: fn(&T) -> u32,
) -> impl Iterator<Item = &'a T> {
    let (mut entries, width) = (entries.peekable(), length.div_ceil(COLUMNS).max(1));
    std::iter::from_fn(move || {
        let first = entries.next()?;
        let rest = std::iter::from_fn(|| entries.next_if(|next| tick(next) / width == tick(first) / width));
        rest.last().or(Some(first))
    })
}
