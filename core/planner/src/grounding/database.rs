//! The facts reached so far, indexed by each of their arguments.
//!
//! A fact is first *reached*, and waits in a queue; joins see it only once it is *published*.

use crate::budget::{Budget, Resumable};
use crate::store::TupleSet;
use std::collections::VecDeque;

#[derive(Clone, Debug)]
pub(super) struct Relation {
    pub rows: TupleSet,
    /// The rows before this one are published.
    pub published: usize,
    /// Whether some action or rule changes facts of this relation.
    pub is_changed_by_actions: bool,
    /// The rows before this one are facts that the world may change.
    pub open_rows: usize,
    /// For a function, the value of each row that has one at the start. Those come first.
    pub values: Vec<f64>,
}

impl Relation {
    /// The rows from this one on are static.
    pub fn changeable_rows(&self) -> usize {
        if self.is_changed_by_actions { self.rows.len() } else { self.open_rows }
    }
}

/// Some published rows of one relation, newest first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidates {
    pub count: u32,
    /// Their next entry in the index, or `None` if they are simply the first `count` rows.
    entry: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    row: u32,
    next: Option<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Database {
    pub relations: Vec<Relation>,
    /// The relation of each fact that waits to be published.
    waiting: VecDeque<u32>,
    /// A key is a relation, an argument's position and the object there.
    keys: TupleSet,
    lists: Vec<Candidates>,
    entries: Vec<Entry>,
}

impl Database {
    pub fn new(arities: impl Iterator<Item = usize>) -> Self {
        let relations = arities.map(|arity| Relation {
            rows: TupleSet::new(arity),
            published: 0,
            is_changed_by_actions: false,
            open_rows: 0,
            values: Vec::new(),
        });
        Self {
            relations: relations.collect(),
            waiting: VecDeque::new(),
            keys: TupleSet::new(3),
            lists: Vec::new(),
            entries: Vec::new(),
        }
    }

    /// Whether the fact is new.
    pub fn reach(&mut self, relation: usize, tuple: &[u32], budget: &mut Budget) -> Resumable<bool> {
        let (_, is_new) = self.relations[relation].rows.insert(tuple, budget)?;
        if is_new {
            budget.reserve(1, 4)?;
            self.waiting.push_back(relation as u32);
        }
        Ok(is_new)
    }

    /// Publishes the fact that has waited longest, as one piece of work. Returns its relation, of
    /// which it is now the last published row.
    pub fn publish_next(&mut self, budget: &mut Budget) -> Resumable<Option<usize>> {
        let Some(&number) = self.waiting.front() else { return Ok(None) };
        budget.begin_piece()?;
        self.waiting.pop_front();
        let relation = &mut self.relations[number as usize];
        let (row, tuple) = (relation.published as u32, relation.rows.get(relation.published));
        relation.published += 1;
        // With its only argument known, a fact is looked up directly.
        if tuple.len() > 1 {
            budget.charge(tuple.len());
            budget.reserve(tuple.len(), 12)?;
            for (position, &object) in tuple.iter().enumerate() {
                let (key, is_new) = self.keys.insert(&[number, position as u32, object], budget)?;
                if is_new {
                    budget.reserve(1, 12)?;
                    self.lists.push(Candidates { count: 0, entry: None });
                }
                let list = &mut self.lists[key];
                let next = list.entry.replace(self.entries.len() as u32);
                list.count += 1;
                self.entries.push(Entry { row, next });
            }
        }
        Ok(Some(number as usize))
    }

    pub fn is_published(&self, relation: usize, tuple: &[u32]) -> bool {
        let relation = &self.relations[relation];
        relation.rows.find(tuple).is_some_and(|row| row < relation.published)
    }

    pub fn is_static(&self, relation: usize, tuple: &[u32]) -> bool {
        let relation = &self.relations[relation];
        relation.rows.find(tuple).is_some_and(|row| row >= relation.changeable_rows())
    }

    pub fn all_rows(&self, relation: usize) -> Candidates {
        Candidates { count: self.relations[relation].published as u32, entry: None }
    }

    /// For a relation of two or more arguments.
    pub fn rows_with(&self, relation: usize, position: usize, object: u32) -> Candidates {
        let key = self.keys.find(&[relation as u32, position as u32, object]);
        key.map_or(Candidates { count: 0, entry: None }, |key| self.lists[key])
    }

    pub fn next_row(&self, candidates: &mut Candidates) -> Option<usize> {
        candidates.count = candidates.count.checked_sub(1)?;
        let Some(entry) = candidates.entry else { return Some(candidates.count as usize) };
        let Entry { row, next } = self.entries[entry as usize];
        candidates.entry = next;
        Some(row as usize)
    }
}
