//! What derived predicates mean: the least set of facts that is closed under the rules, stratum by stratum.
//!
//! Source: Thiébaux, Hoffmann and Nebel, "In defense of PDDL axioms" (2005). Only the facts that are asked
//! for are worked out. Within a stratum a fact counts as false until a rule proves it, and whatever read
//! it is then tried again.
//! Invariant: a rule never denies its own stratum, so a fact once proved stays proved.

use crate::state::Map;
use crate::{Interpreter, State};
use planarium_pddl::model::{Fact, Rule};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What is known of the derived facts of one state. A copy starts afresh, and each thread needs its own.
#[derive(Debug, Default)]
pub(crate) struct Memo(Mutex<Option<Box<Table>>>);

#[derive(Debug, Default)]
struct Table {
    settled: Map<Fact, bool>,
    /// The strata being worked on, each lower than the one before, and the fact being tried in each.
    trying: Vec<(u32, Fact)>,
    /// Facts that a try took to be false, each with the fact that was being tried.
    assumed: Vec<(Fact, Fact)>,
}

impl Clone for Memo {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Memo {
    fn with<T>(&self, action: impl FnOnce(&mut Table) -> T) -> T {
        let mut table: MutexGuard<_> = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        action(table.get_or_insert_default())
    }
}

impl Interpreter<'_> {
    /// Whether a fact holds, be it derived or not.
    pub fn is_true(self, fact: &Fact, state: &State) -> bool {
        let Some(&Rule { stratum, .. }) = self.domain.rules_of(fact.predicate).next() else {
            return state.holds(fact);
        };
        let known = state.derived.with(|table| {
            table.settled.get(fact).copied().or_else(|| {
                let (_, reader) = table.trying.last().filter(|(current, _)| *current == stratum)?;
                table.assumed.push((fact.clone(), reader.clone()));
                Some(false)
            })
        });
        known.unwrap_or_else(|| self.settle(fact, stratum, state))
    }

    /// Settles a fact, and all that it depends on.
    fn settle(self, wanted: &Fact, stratum: u32, state: &State) -> bool {
        let memo = &state.derived;
        let (mut agenda, mut met) = (vec![wanted.clone()], vec![wanted.clone()]);
        let mut readers: Map<Fact, Vec<Fact>> = Map::from_iter([(wanted.clone(), Vec::new())]);
        let earlier = memo.with(|table| table.assumed.len());
        while let Some(fact) = agenda.pop() {
            if memo.with(|table| table.settled.contains_key(&fact)) {
                continue;
            }
            memo.with(|table| table.trying.push((stratum, fact.clone())));
            let is_proved = self.domain.rules_of(fact.predicate).any(|rule| self.proves(rule, &fact, state));
            let assumed = memo.with(|table| {
                table.trying.pop();
                table.assumed.split_off(earlier)
            });
            if is_proved {
                agenda.extend(readers.remove(&fact).unwrap_or_default());
                memo.with(|table| table.settled.insert(fact, true));
                continue;
            }
            for (read, reader) in assumed {
                if !readers.contains_key(&read) {
                    agenda.push(read.clone());
                    met.push(read.clone());
                }
                readers.entry(read).or_default().push(reader);
            }
        }
        memo.with(|table| {
            for fact in met {
                table.settled.entry(fact).or_insert(false);
            }
            table.settled[wanted]
        })
    }

    fn proves(self, rule: &Rule, fact: &Fact, state: &State) -> bool {
        let mut typed = fact.arguments.iter().zip(rule.scope.parameters());
        typed.all(|(&object, parameter)| self.is_a(object, parameter.of))
            && self.first_false(&rule.body, &rule.scope, &fact.arguments, state).is_none()
    }
}
