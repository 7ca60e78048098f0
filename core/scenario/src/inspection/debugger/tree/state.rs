//! The state after a choice, and how it differs from the state after another.

use planarium_pddl::format_number;
use serde::Serialize;
use ts_rs::TS;

use super::*;
use crate::inspection::count;
use crate::inspection::facts::{FactEntry, FactGroup};

/// Of one predicate or function, besides those that changed.
const MOST_ENTRIES: usize = 24;
const FEW_ENTRIES: usize = 4;
const MOST_CHANGES: usize = 60;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "StepState")]
pub struct State {
    /// Such as "after (go-to hall)".
    pub title: String,
    /// What the changes are: "Changed" or "Undone".
    pub heading: &'static str,
    pub changes: Vec<FactEntry>,
    pub facts: Vec<FactGroup>,
}

impl Trace {
    pub(super) fn state(&self, title: String, heading: &'static str, from: ChoiceId, to: ChoiceId) -> State {
        let (mut changes, mut groups) = (Vec::new(), Vec::<(Phrase, Vec<FactEntry>, usize)>::new());
        for (cell, (was, value)) in self.cells.iter().zip(self.values(from).into_iter().zip(self.values(to)))
        {
            let (changed, holds) = (was != value, value.is_some());
            if !changed && !holds {
                continue;
            }
            let (name, arguments) = (self.phrases.text(cell.name), self.phrases.text(cell.arguments));
            let entry = |words: &[&str]| {
                let words: Vec<_> = words.iter().copied().filter(|word| !word.is_empty()).collect();
                FactEntry { text: words.join(" "), holds, stands_out: false, changed }
            };
            let number = |value: Option<f64>| value.map_or("none".into(), format_number);
            let sign = if !changed {
                ""
            } else if holds {
                "+"
            } else {
                "−"
            };
            if changed && changes.len() < MOST_CHANGES {
                let whole = format!("({})", format!("{name} {arguments}").trim_end());
                changes.push(match cell.is_number {
                    true => entry(&[&whole, &number(was), "→", &number(value)]),
                    false => entry(&[sign, &whole]),
                });
            }
            let group = groups.iter().rposition(|group| group.0 == cell.name).unwrap_or_else(|| {
                groups.push((cell.name, Vec::new(), 0));
                groups.len() - 1
            });
            let (_, entries, left_out) = &mut groups[group];
            if entries.len() >= MOST_ENTRIES + if changed { MOST_CHANGES } else { 0 } {
                *left_out += 1;
            } else if cell.is_number {
                entries.push(entry(&[arguments, &number(value)]));
            } else {
                entries.push(entry(&[sign, if arguments.is_empty() { "true" } else { arguments }]));
            }
        }
        // Long lists, such as a map, would bury the rest.
        groups.sort_by_key(|(_, entries, left_out)| (*left_out > 0, entries.len() > FEW_ENTRIES));
        let facts = groups.into_iter().map(|(name, mut entries, left_out)| {
            let text = format!("and {}", count(left_out as u64, "other"));
            entries.extend((left_out > 0).then_some(FactEntry {
                text,
                holds: false,
                stands_out: false,
                changed: false,
            }));
            FactGroup { name: self.phrases.text(name).into(), entries }
        });
        State { title, heading, changes, facts: facts.collect() }
    }

    /// By cell. Going back from the head, the first change met is the one that stands.
    fn values(&self, head: ChoiceId) -> Vec<Option<f64>> {
        let mut values = vec![None; self.cells.len()];
        for choice in self.chain(head).chain([ChoiceId(0)]) {
            for &(cell, value) in part(&self.changes, &self[choice].changes).iter().rev() {
                values[cell.index()].get_or_insert(value);
            }
        }
        values.into_iter().map(Option::flatten).collect()
    }
}
