//! Two searches on one task, side by side. Each is recorded to its end, whatever the ticks allow the agent.
//!
//! A step here is a *turn* of each: one expansion, with all its successors. So the searches keep pace, and
//! the one that needs fewer expansions is seen to end first. Cost: two traces, and 12 bytes a turn.

mod view;

use std::ops::Range;

use planarium_base::Outcome;
use planarium_planner::Strategy;

use super::super::tree::Mark;
use super::code::name;
use super::log::Log;
use super::{Chapter, Classical};
use crate::inspection::{Grant, Names, Thought, count};
use crate::source::Sources;
pub use view::Lanes;

/// For each search: a few seconds, and a third of what a tick's recording may take.
const MOST_UNITS: u64 = 200_000_000;
const MOST_BYTES: u64 = 64 << 20;

/// Its last step, and the statistics by then.
#[derive(Clone, Copy, Default)]
struct Turn {
    last: u32,
    expanded: u32,
    generated: u32,
}

struct Lane {
    search: Classical,
    turns: Log<Turn>,
}

pub struct Pair([Lane; 2]);

impl Lane {
    fn record(&mut self, units: u64) -> bool {
        if self.bytes() > MOST_BYTES {
            self.search.search = None;
        }
        let (known, is_whole) = (self.search.steps(), self.search.record(units));
        for step in known..self.search.steps() {
            let (tally, before) = (self.search.trace.tally(step), self.turns.last().copied());
            let Turn { expanded, generated, .. } = before.unwrap_or_default();
            let turn = Turn {
                last: step,
                expanded: expanded + u32::from(tally.is_expansion),
                generated: generated + u32::from(tally.is_generation),
            };
            match self.turns.len().checked_sub(1).filter(|_| !tally.starts_turn) {
                Some(latest) => self.turns[latest] = turn,
                None => self.turns.push(turn),
            }
        }
        is_whole
    }

    fn bytes(&self) -> u64 {
        self.search.bytes() + 12 * u64::from(self.turns.len())
    }

    fn name(&self) -> String {
        name(self.search.words.insight.strategy)
    }

    /// The first step of a turn, and the turn. A search that is over stays at its last.
    fn turn(&self, step: u32) -> Option<(u32, Turn)> {
        let index = step.min(self.turns.len().checked_sub(1)?);
        Some((index.checked_sub(1).map_or(0, |before| self.turns[before].last + 1), self.turns[index]))
    }

    fn expanded(&self, step: u32) -> u64 {
        self.turn(step).map_or(0, |(_, turn)| turn.expanded.into())
    }

    fn is_over(&self, step: u32) -> bool {
        step + 1 >= self.turns.len()
    }

    /// How far it has come, as a clause.
    fn standing(&self, step: u32) -> String {
        let expanded = count(self.expanded(step), "expansion");
        let news = match &self.search.outcome {
            _ if !self.is_over(step) => "is still searching",
            Some(Outcome::Solved(_)) => "has a plan",
            Some(Outcome::Unsolvable) => "has proved that there is no plan",
            Some(Outcome::GaveUp(_)) => "has given up",
            None => "is recorded no further",
        };
        format!("{} {news} after {expanded}.", self.name())
    }
}

impl Pair {
    pub fn new(own: &Classical, other: Strategy) -> Self {
        let (insight, Names { domain, objects }) = (&own.words.insight, &own.words.names);
        Self([insight.strategy, other].map(|strategy| {
            let names = Names { domain: domain.clone(), objects: objects.clone() };
            let grant = Grant { before: 0, now: MOST_UNITS };
            Lane {
                search: Classical::new(insight.search_with(strategy), names, grant, own.span),
                turns: Log::default(),
            }
        }))
    }

    /// The agent's own search, and the steps that it takes in a turn.
    pub fn own_steps(&self, step: u32) -> (&Classical, Range<u32>) {
        let turn = self.0[0].turn(step).filter(|_| step < self.0[0].turns.len());
        (&self.0[0].search, turn.map_or(0..0, |(first, turn)| first..turn.last + 1))
    }

    pub fn marks(&self, start: u32) -> impl Iterator<Item = Mark> {
        self.0.iter().filter(|lane| lane.search.trace.is_solved()).map(move |lane| Mark {
            step: start + lane.turns.len() - 1,
            kind: "plan",
            text: format!("The plan of {}", lane.name()),
        })
    }
}

impl Chapter for Pair {
    /// One after the other, so that only one search holds memory.
    fn record(&mut self, units: u64) -> bool {
        self.0.iter_mut().all(|lane| lane.record(units))
    }

    fn bytes(&self) -> u64 {
        self.0.iter().map(Lane::bytes).sum()
    }

    fn steps(&self) -> u32 {
        self.0[0].turns.len().max(self.0[1].turns.len()).max(1)
    }

    fn depth(&self, _: u32) -> u32 {
        1
    }

    fn thought(&self, step: u32, sources: &Sources) -> Thought {
        let [one, other] = &self.0;
        let sentence = match step {
            0 if self.steps() > 1 => {
                format!(
                    "{} and {} take the same problem. At each step, each expands one node.",
                    one.name(),
                    other.name()
                )
            }
            _ if !one.is_over(step) && !other.is_over(step) && one.expanded(step) == other.expanded(step) => {
                format!("Both are still searching, after {} each.", count(one.expanded(step), "expansion"))
            }
            _ => format!("{} {}", one.standing(step), other.standing(step)),
        };
        Thought { depth: 1, sentence, lit: Some(sources.lines(one.search.span)), ruling: None }
    }

    fn pair(&self) -> Option<&Pair> {
        Some(self)
    }
}
