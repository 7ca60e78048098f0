//! For each literal, the literals that every relaxed plan for it passes through: its label.
//!
//! A literal that holds at the start has only itself. An operator passes on the union of its preconditions'
//! labels, and a literal keeps itself and what all its achievers pass on.
//!
//! Source: Zhu and Givan, "Landmark extraction via planning graph propagation" (2003).
//! Invariant: a label only shrinks once it is made, so all fit in one array.
//! Cost: each operator is visited again whenever the label of one of its preconditions shrinks.

use super::Query;
use crate::budget::{Budget, Resumable};
use crate::task::{Literal, OperatorId, Task};
use std::collections::VecDeque;
use std::ops::Range;

/// Any part of a label is still true, and without a limit a long corridor would take its length squared.
const LONGEST_LABEL: usize = 256;

#[derive(Clone, Debug, Default)]
pub(super) struct Labels {
    items: Vec<Literal>,
    /// For each literal, where its label lies. Empty until it is reached.
    places: Vec<Range<u32>>,
    /// For each literal, whether a precondition or the goal names it. No other needs a label.
    is_wanted: Vec<bool>,
    /// The literals whose consumers have not seen their label as it is now.
    changed: VecDeque<Literal>,
    is_changed: Vec<bool>,
    /// What the operator being visited passes on, as a list and as a flag for each literal.
    passed: Vec<Literal>,
    is_passed: Vec<bool>,
    unread_goals: Range<usize>,
    unread_facts: Range<usize>,
    consumers: Range<usize>,
}

impl Labels {
    pub fn bytes(task: &Task) -> u64 {
        (8 + 4 + 4 + 3) * task.literal_count() as u64
    }

    pub fn new(Query { task, goal, .. }: Query) -> Self {
        let flags = vec![false; task.literal_count()];
        Self {
            items: Vec::new(),
            places: vec![0..0; task.literal_count()],
            is_wanted: flags.clone(),
            changed: VecDeque::new(),
            is_changed: flags.clone(),
            passed: Vec::new(),
            is_passed: flags,
            unread_goals: 0..goal.literals.len(),
            unread_facts: 0..task.facts.count(),
            consumers: 0..0,
        }
    }

    /// Empty if the literal cannot be reached.
    #[inline]
    pub fn of(&self, literal: Literal) -> &[Literal] {
        let places = &self.places[literal.index()];
        &self.items[places.start as usize..places.end as usize]
    }

    pub fn run(&mut self, Query { task, state, goal }: Query, budget: &mut Budget) -> Resumable {
        while let Some(goals) = budget.chunk(&mut self.unread_goals)? {
            goal.literals[goals].iter().for_each(|literal| self.is_wanted[literal.index()] = true);
        }
        while let Some(facts) = budget.chunk(&mut self.unread_facts)? {
            for literal in facts.map(|fact| state.literal(fact)) {
                for each in [literal, literal.negated()] {
                    self.is_wanted[each.index()] |= !task.consumers.places(each.index()).is_empty();
                }
                self.offer(literal, budget)?;
            }
        }
        loop {
            while let Some(place) = budget.next(&mut self.consumers)? {
                self.visit(task, task.consumers.at(place..place + 1)[0], budget)?;
            }
            let Some(&literal) = self.changed.front() else { return Ok(()) };
            budget.begin_piece()?;
            self.changed.pop_front();
            self.is_changed[literal.index()] = false;
            self.consumers = task.consumers.places(literal.index());
        }
    }

    fn visit(&mut self, task: &Task, operator: OperatorId, budget: &mut Budget) -> Resumable {
        let preconditions = task.operators.preconditions(operator);
        // One that has changed will have its own turn, and bring this operator back.
        let is_ready =
            |each: &Literal| !self.is_changed[each.index()] && !self.places[each.index()].is_empty();
        if !preconditions.iter().all(is_ready) {
            return Ok(());
        }
        for precondition in preconditions {
            let places = &self.places[precondition.index()];
            budget.charge_words(places.len());
            for &literal in &self.items[places.start as usize..places.end as usize] {
                if !std::mem::replace(&mut self.is_passed[literal.index()], true) {
                    self.passed.push(literal);
                }
            }
        }
        budget.charge(preconditions.len() + task.operators.effects(operator).len());
        for &effect in task.operators.effects(operator) {
            self.offer(effect, budget)?;
        }
        self.passed.drain(..).for_each(|literal| self.is_passed[literal.index()] = false);
        Ok(())
    }

    /// Makes a literal's label from what is passed on, or cuts it down to that.
    #[inline]
    fn offer(&mut self, literal: Literal, budget: &mut Budget) -> Resumable {
        if !self.is_wanted[literal.index()] {
            return Ok(());
        }
        let places = &mut self.places[literal.index()];
        let old_end = places.end;
        if places.start == places.end {
            let passed = &self.passed[..self.passed.len().min(LONGEST_LABEL - 1)];
            budget.reserve(1 + passed.len(), 4)?;
            places.start = self.items.len() as u32;
            self.items.push(literal);
            self.items.extend(passed);
            places.end = self.items.len() as u32;
        } else {
            budget.charge_words(places.len());
            places.end = places.start + 1;
            for place in places.end..old_end {
                let item = self.items[place as usize];
                self.items[places.end as usize] = item;
                places.end += u32::from(self.is_passed[item.index()]);
            }
        }
        if places.end != old_end && !std::mem::replace(&mut self.is_changed[literal.index()], true) {
            self.changed.push_back(literal);
        }
        Ok(())
    }
}
