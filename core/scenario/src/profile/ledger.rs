//! Things that are on or off as a run goes by, with the time that each was on.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::source::Lines;

/// Later ones still count, but are left out of a trace.
const MOST_INTERVALS: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ProfileKind")]
pub enum Kind {
    Phase,
    Rule,
    Condition,
    Action,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "ProfileRow")]
pub struct Row {
    pub kind: Kind,
    /// The plan of a phase or a rule, or what a condition guards.
    pub owner: String,
    pub name: String,
    /// For which it ran, or held.
    pub ticks: u32,
    /// Of the times that it began. For a condition, of its flips either way after tick 0.
    pub count: u32,
    /// The tick at which it first ran, or held.
    pub first: Option<u32>,
    /// In the newest text. None if it is not there.
    pub lines: Option<Lines>,
}

#[derive(Clone, Copy)]
pub struct Interval {
    pub row: usize,
    pub from: u32,
    pub to: u32,
}

#[derive(Default)]
pub struct Ledger {
    /// Each with the tick since which it is on.
    rows: Vec<(Row, Option<u32>)>,
    by_key: BTreeMap<String, usize>,
    closed: Vec<Interval>,
}

impl Ledger {
    /// Finds or adds a row. Rows go by name, so that they outlast a hot edit.
    pub fn row(&mut self, kind: Kind, owner: &str, name: &str, lines: Option<Lines>) -> usize {
        // A rule may move to another plan, and is still the same rule.
        let key = format!("{} {}\0{name}", kind as u8, if kind == Kind::Rule { "" } else { owner });
        let index = *self.by_key.entry(key).or_insert(self.rows.len());
        if index == self.rows.len() {
            let (owner, name) = (String::new(), name.into());
            self.rows.push((Row { kind, owner, name, ticks: 0, count: 0, first: None, lines: None }, None));
        }
        let (row, _) = &mut self.rows[index];
        (row.owner, row.lines) = (owner.into(), lines);
        index
    }

    pub fn set(&mut self, index: usize, is_on: bool, now: u32) {
        let (row, since) = &mut self.rows[index];
        if since.is_some() == is_on {
            return;
        }
        row.count += u32::from(if row.kind == Kind::Condition { now > 0 } else { is_on });
        row.first.get_or_insert(now);
        let Some(from) = std::mem::replace(since, is_on.then_some(now)) else { return };
        row.ticks += now - from;
        if self.closed.len() < MOST_INTERVALS {
            self.closed.push(Interval { row: index, from, to: now });
        }
    }

    /// For what begins and ends within a decision, unless it is on already.
    pub fn blink(&mut self, index: usize, now: u32) {
        if self.rows[index].1.is_none() {
            self.set(index, true, now);
            self.set(index, false, now);
        }
    }

    /// Before a new text's rows are looked up.
    pub fn unplace(&mut self) {
        self.rows.iter_mut().for_each(|(row, _)| row.lines = None);
    }

    /// Turns off what the newest text lacks.
    pub fn close_unplaced(&mut self, now: u32) {
        for index in 0..self.rows.len() {
            if self.rows[index].0.lines.is_none() && self.rows[index].0.kind != Kind::Action {
                self.set(index, false, now);
            }
        }
    }

    pub fn rows(&self, now: u32) -> Vec<Row> {
        let total = |(row, since): &(Row, Option<u32>)| Row {
            ticks: row.ticks + now - since.unwrap_or(now),
            ..row.clone()
        };
        self.rows.iter().map(total).collect()
    }

    pub fn is_cut(&self) -> bool {
        self.closed.len() == MOST_INTERVALS
    }

    pub fn intervals(&self, now: u32) -> impl Iterator<Item = Interval> {
        let open = self
            .rows
            .iter()
            .enumerate()
            .filter_map(move |(row, entry)| Some(Interval { row, from: entry.1?, to: now }));
        self.closed.iter().copied().chain(open)
    }
}
