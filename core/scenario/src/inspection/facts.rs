//! What an agent knows, as a list.

use planarium_base::descriptor::{Call, WordKind};
use planarium_pddl::format_number;
use planarium_pddl::model::ObjectId;
use planarium_sfhrp::Behaviour;
use serde::Serialize;
use ts_rs::TS;

use super::{MOST_ROWS, Subject};
use crate::controllers::deliberative::Mind;
use crate::controllers::deliberative::belief::Belief;
use crate::controllers::deliberative::binding::Cell;

/// The facts or numbers of one word.
#[derive(Clone, Debug, Serialize, TS)]
pub struct FactGroup {
    pub name: String,
    pub entries: Vec<FactEntry>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FactEntry {
    /// The arguments, a number's value, and how it has changed.
    pub text: String,
    pub holds: bool,
    /// A true fact or a running action, in a list that has others too.
    pub stands_out: bool,
    /// Since the plan was made.
    pub changed: bool,
}

impl Subject<'_> {
    /// The facts that a behaviour asks about, and the world's plain numbers.
    pub(super) fn conditions(&self, behaviour: &Behaviour) -> Vec<FactGroup> {
        let descriptor = &self.environment.vocabulary().descriptor;
        let numbers = descriptor.words_of(WordKind::Number).filter(|(_, word)| word.parameters.is_empty());
        let numbers: Vec<_> = numbers.map(|(word, _)| Call { word, arguments: Vec::new() }).collect();
        let mut groups: Vec<FactGroup> = Vec::new();
        for call in behaviour.leaves().map(|leaf| leaf.1).take(MOST_ROWS).chain(&numbers) {
            let (name, entry) = (&descriptor.word(call.word).name, self.value(call));
            match groups.iter_mut().find(|group| group.name == *name) {
                Some(group) => group.entries.push(entry),
                None => groups.push(FactGroup { name: name.clone(), entries: vec![entry] }),
            }
        }
        groups
    }
}

/// What holds, and what has stopped holding since `then`.
pub fn changes(mind: &Mind, now: &Belief, then: &Belief) -> Vec<FactGroup> {
    let mut groups: Vec<FactGroup> = Vec::new();
    for (cell, value) in now.cells(&mind.binding) {
        let was = then.value(&mind.binding, cell).unwrap_or(0.0);
        let changed = was != value;
        let (name, arguments) = match cell {
            Cell::Fact(fact) => (&mind.domain.predicates[fact.predicate.index()].name, &fact.arguments),
            Cell::Number(fluent) => (&mind.domain.functions[fluent.function.index()].name, &fluent.arguments),
        };
        let is_fact = matches!(cell, Cell::Fact(_));
        // A number that is 0 for most objects would bury the few that count.
        if value == 0.0 && !changed && (is_fact || !arguments.is_empty()) {
            continue;
        }
        let mut words: Vec<String> =
            arguments.iter().map(|&object| object_name(mind, object).into()).collect();
        match cell {
            Cell::Number(_) => words.push(format_number(value)),
            Cell::Fact(_) if words.is_empty() => words.push("true".into()),
            Cell::Fact(_) => {}
        }
        match cell {
            Cell::Number(_) if changed => words.push(format!("(was {})", format_number(was))),
            Cell::Fact(_) if changed => words.insert(0, if value == 0.0 { "−" } else { "+" }.into()),
            _ => {}
        }
        let entry =
            FactEntry { text: words.join(" "), holds: !is_fact || value != 0.0, stands_out: false, changed };
        match groups.last_mut().filter(|group| group.name == name.text) {
            Some(group) => group.entries.push(entry),
            None => groups.push(FactGroup { name: name.text.clone(), entries: vec![entry] }),
        }
    }
    groups
}

fn object_name(mind: &Mind, object: ObjectId) -> &str {
    &mind.binding.objects[object.index()].name.text
}
