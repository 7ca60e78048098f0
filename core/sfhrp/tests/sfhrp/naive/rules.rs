//! Rules 8 to 13: choosing a rule.

use std::collections::{BTreeMap, BTreeSet};

use planarium_base::Random;
use planarium_sfhrp::RuleState;

use super::holds;
use crate::model::{Does, Rule};

#[derive(Clone, Copy, PartialEq)]
pub enum Caller {
    Top(usize),
    Rule(usize),
}

pub enum Choice {
    /// Rules from the entry plan down to one that acts.
    Route(Vec<usize>),
    End {
        success: bool,
    },
    /// An interrupt-safe rule has ended, and everything above it is open again.
    Reopened,
}

pub struct Rules<'a> {
    written: &'a [Rule],
    random: Random,
    facts: String,
    /// The running rules, from the entry plan down.
    pub path: Vec<usize>,
    /// The running and suspended rules, each with how many of its actions are done.
    begun: BTreeMap<usize, usize>,
    /// Whose call each plan remembers.
    callers: BTreeMap<usize, Caller>,
    pub sticky_until: BTreeMap<usize, u32>,
    /// Those that ended a plan or saw their call end, in the last decision that chose rules.
    ended: BTreeSet<usize>,
    /// In this decision, in order, each with whether its call succeeded.
    passed_over: Vec<(usize, bool)>,
    has_chosen: bool,
}

impl<'a> Rules<'a> {
    pub fn new(written: &'a [Rule], random: Random) -> Self {
        let (path, begun, callers, sticky_until, ended, passed_over) = Default::default();
        Self {
            written,
            random,
            facts: String::new(),
            path,
            begun,
            callers,
            sticky_until,
            ended,
            passed_over,
            has_chosen: false,
        }
    }

    /// Rule 8. There is nothing `before` the first tick.
    pub fn observe(&mut self, before: Option<&str>, facts: &str, now: u32) {
        self.facts = facts.into();
        for (id, rule) in self.written.iter().enumerate() {
            let has_run = self.path.contains(&id) || self.ended.contains(&id);
            match (before.is_some_and(|before| holds(&rule.releaser, before)), holds(&rule.releaser, facts)) {
                (true, false) if rule.sticky && !has_run => {
                    _ = self.sticky_until.insert(id, now + rule.timeout)
                }
                (false, true) => _ = (self.sticky_until.remove(&id), self.ended.remove(&id)),
                _ => {}
            }
        }
        self.sticky_until.retain(|_, until| now < *until);
        self.sweep();
    }

    fn is_ready(&self, id: usize) -> bool {
        holds(&self.written[id].releaser, &self.facts) || self.sticky_until.contains_key(&id)
    }

    /// Rule 12: a suspended rule lasts while it is a candidate and its plan's caller lasts.
    fn sweep(&mut self) {
        for (id, rule) in self.written.iter().enumerate() {
            let is_called = match self.callers.get(&rule.plan) {
                Some(Caller::Rule(caller)) => self.begun.contains_key(caller),
                caller => caller.is_some(),
            };
            if !is_called {
                self.callers.remove(&rule.plan);
            }
            if !is_called || !(self.path.contains(&id) || self.is_ready(id)) {
                self.begun.remove(&id);
            }
        }
    }

    pub fn suspend(&mut self) {
        self.path.clear();
        self.sweep();
    }

    pub fn forget(&mut self, top: usize) {
        self.callers.retain(|_, caller| *caller != Caller::Top(top));
        self.suspend();
    }

    fn finish(&mut self, id: usize) {
        self.begun.remove(&id);
        self.sticky_until.remove(&id);
        self.path.truncate(self.path.iter().position(|&each| each == id).unwrap_or(usize::MAX));
        self.sweep();
    }

    /// Rule 10, for this level of the path and those below.
    pub fn is_held(&self, level: usize) -> bool {
        self.path.iter().skip(level).any(|&id| self.written[id].interrupt_safe)
    }

    pub fn begin_decision(&mut self) {
        self.passed_over.clear();
        self.has_chosen = false;
    }

    pub fn has_passed_over(&self) -> bool {
        !self.passed_over.is_empty()
    }

    /// Rules 9 and 10.
    fn winner(&mut self, plan: usize, route: &[usize]) -> Option<usize> {
        let running = self.path.get(route.len()).copied().filter(|_| self.path.starts_with(route));
        if running.is_some() && self.is_held(route.len()) {
            return running;
        }
        let is_candidate = |&id: &usize| match Some(id) == running {
            true => self.is_ready(id) || self.written[id].releaser_safe,
            false => self.is_ready(id) && self.passed_over.iter().all(|&(other, _)| other != id),
        };
        let own = (0..self.written.len()).filter(|&id| self.written[id].plan == plan);
        let mut tied = Vec::from_iter(own.filter(is_candidate));
        let highest = tied.iter().map(|&id| self.written[id].priority).max()?;
        tied.retain(|&id| self.written[id].priority == highest);
        if tied.len() == 1 {
            return Some(tied[0]);
        }
        running.filter(|id| tied.contains(id)).or_else(|| {
            let hat = Vec::from_iter(tied.iter().flat_map(|&id| vec![id; self.written[id].weight as usize]));
            Some(*self.random.pick(&hat).unwrap_or(&tied[0]))
        })
    }

    /// Each rule of a route, with its caller.
    fn calls(top: usize, route: &[usize]) -> impl Iterator<Item = (usize, Caller)> {
        route
            .iter()
            .copied()
            .zip([Caller::Top(top)].into_iter().chain(route.iter().map(|&id| Caller::Rule(id))))
    }

    /// Rule 13.
    pub fn choose(&mut self, top: usize, plan: usize, above: &[usize]) -> Choice {
        if !std::mem::replace(&mut self.has_chosen, true) {
            self.ended.clear();
        }
        while let Some(id) = self.winner(plan, above) {
            let route = [above, &[id]].concat();
            let success = match self.written[id].does {
                Does::Act(_) => return Choice::Route(route),
                Does::End { success } => {
                    self.ended.insert(id);
                    self.finish(id);
                    return Choice::End { success };
                }
                Does::Call(called) => match self.choose(top, called, &route) {
                    Choice::End { success } => success,
                    other => return other,
                },
            };
            let held = self.path.starts_with(&route) && self.written[id].interrupt_safe;
            self.ended.insert(id);
            self.passed_over.push((id, success));
            let is_own = Self::calls(top, &route)
                .all(|(id, by)| self.callers.get(&self.written[id].plan) == Some(&by));
            if is_own || !self.begun.contains_key(&id) {
                self.finish(id);
            }
            if held {
                return Choice::Reopened;
            }
        }
        let last = self.passed_over.iter().rfind(|&&(id, _)| self.written[id].plan == plan);
        Choice::End { success: last.is_some_and(|&(_, success)| success) }
    }

    /// Makes a route the running one, and returns its action.
    pub fn follow(&mut self, top: usize, route: &[usize]) -> &'static str {
        self.path.truncate(self.path.iter().zip(route).take_while(|(old, new)| old == new).count());
        self.sweep();
        for (id, caller) in Self::calls(top, route).skip(self.path.len()) {
            let plan = self.written[id].plan;
            if self.callers.get(&plan) != Some(&caller) {
                self.callers.remove(&plan);
                self.sweep();
                self.callers.insert(plan, caller);
            }
            self.begun.entry(id).or_insert(0);
            self.path.push(id);
        }
        self.action().expect("a finished rule starts over")
    }

    fn action(&self) -> Option<&'static str> {
        let id = self.path.last()?;
        let Does::Act(names) = self.written[*id].does else { return None };
        names.split(' ').nth(self.begun[id])
    }

    /// Rule 11.
    pub fn action_ended(&mut self, is_done: bool) {
        let id = *self.path.last().unwrap();
        *self.begun.get_mut(&id).unwrap() += 1;
        if !is_done || self.action().is_none() {
            self.finish(id);
        }
    }

    pub fn state(&self, id: usize, is_executing: bool) -> RuleState {
        if is_executing && self.path.contains(&id) {
            RuleState::Active
        } else if self.begun.contains_key(&id) {
            RuleState::Suspended
        } else if self.is_ready(id) {
            RuleState::Preactive
        } else {
            RuleState::Inactive
        }
    }
}
