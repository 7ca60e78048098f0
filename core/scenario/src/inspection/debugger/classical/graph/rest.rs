//! The rest of a node's state: its derived facts and its numbers, and how its action changed them.

use planarium_planner::State;
use serde::Serialize;
use ts_rs::TS;

use super::super::words::number;
use super::Words;
use super::detail::MOST_FACTS;
use crate::inspection::facts::FactEntry;

#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(rename = "SearchChips")]
pub struct Chips {
    pub entries: Vec<FactEntry>,
    /// Those left out.
    pub more: u32,
}

#[derive(Default)]
pub struct Rest {
    pub derived: Chips,
    pub numbers: Chips,
    pub changes: Vec<FactEntry>,
}

fn entry(text: String, holds: bool, changed: bool) -> FactEntry {
    FactEntry { text, holds, stands_out: false, changed }
}

fn chips<T>(all: &[T], text: impl Fn(&T) -> String) -> Chips {
    let entries = all.iter().take(MOST_FACTS).map(|each| entry(text(each), true, false)).collect();
    Chips { entries, more: all.len().saturating_sub(MOST_FACTS) as u32 }
}

impl Rest {
    pub fn of(parent: &State, state: &State, words: &Words) -> Self {
        let (insight, printer) = (&words.insight, words.printer());
        let derived = insight.derived_facts(parent, state);
        let (old, mut numbers) = (insight.numbers(parent), insight.numbers(state));
        let value = |value: f64| if value.is_nan() { "no value".into() } else { number(value) };
        let flipped = derived.iter().filter(|(_, [was, is])| was != is).map(|(fact, [_, is])| {
            entry(format!("{} {}", if *is { "+" } else { "−" }, printer.fact(fact)), *is, true)
        });
        let moved = old.iter().zip(&numbers).filter(|(old, new)| old.1.to_bits() != new.1.to_bits());
        let moved = moved.map(|(old, (fluent, new))| {
            entry(format!("{} {} → {}", printer.fluent(fluent), value(old.1), value(*new)), true, true)
        });
        let changes = flipped.take(MOST_FACTS).chain(moved.take(MOST_FACTS)).collect();
        numbers.retain(|each| !each.1.is_nan());
        let holding: Vec<_> = derived.iter().filter(|(_, [_, is])| *is).collect();
        Self {
            derived: chips(&holding, |(fact, _)| printer.fact(fact)),
            numbers: chips(&numbers, |(fluent, value)| {
                format!("{} = {}", printer.fluent(fluent), number(*value))
            }),
            changes,
        }
    }
}
