//! The landmark count: how many landmarks the path to a state has not passed, plus how many it has passed and
//! needs again. One is needed again if it is false, and is a goal or a need of one not yet passed. The count
//! depends on the path, ignores costs and is not admissible.
//!
//! Source: Richter and Westphal, "The LAMA planner" (2010).
//! Cost: a pass over the landmarks and their needs, and a bit a landmark for each state.

use super::Query;
use super::landmarks::Landmarks;
use crate::budget::{Budget, Resumable};
use crate::cost::Cost;
use crate::store::Arena;
use crate::task::{Literal, OperatorId, Task};
use std::ops::Range;

/// The number of a state, and of the one before it on its path. The start is 0, and is its own parent.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lineage {
    pub state: usize,
    pub parent: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct LandmarkCount {
    landmarks: Landmarks,
    /// For each state, a bit for each landmark that its path has passed. `None` until they are found.
    passed: Option<Arena<u32>>,
    /// Once prepared, the number of each literal that is a landmark.
    numbers: Vec<u32>,
    lineage: Lineage,
    is_begun: bool,
    unread: Range<usize>,
    /// For each literal, the last evaluation that counted it. Numbering them saves clearing.
    counted_in: Vec<u32>,
    evaluation: u32,
    count: Cost,
}

impl LandmarkCount {
    pub fn new(query: Query, budget: &mut Budget) -> Resumable<Self> {
        budget.reserve(1, Self::bytes(query.task))?;
        Ok(Self {
            landmarks: Landmarks::new(query),
            passed: None,
            numbers: Vec::new(),
            lineage: Lineage::default(),
            is_begun: false,
            unread: 0..0,
            counted_in: vec![0; query.task.literal_count()],
            evaluation: 0,
            count: 0,
        })
    }

    fn bytes(task: &Task) -> u64 {
        Landmarks::bytes(task) + 4 * task.literal_count() as u64
    }

    /// Finds the landmarks now, so that copies need not. The query's state is the start.
    pub fn prepare(&mut self, query: Query, budget: &mut Budget) -> Resumable {
        self.landmarks.find(query, budget)?;
        self.landmarks.forget_labels();
        budget.reserve(query.task.literal_count(), 4)?;
        self.numbers = vec![u32::MAX; query.task.literal_count()];
        (0..)
            .zip(&self.landmarks.literals)
            .for_each(|(number, literal)| self.numbers[literal.index()] = number);
        self.passed = Some(Arena::new(self.landmarks.literals.len() / 32 + 1));
        Ok(())
    }

    /// Once prepared, notes what a step to a state passes, without counting.
    pub fn pass(&mut self, lineage: Lineage, effects: &[Literal], budget: &mut Budget) -> Resumable {
        let Some(passed) = &mut self.passed else { return Ok(()) };
        inherit(passed, lineage, self.landmarks.literals.len() / 32 + 1, budget)?;
        for number in effects.iter().map(|effect| self.numbers[effect.index()] as usize) {
            if let Some(word) = passed.get_mut(lineage.state).get_mut(number / 32) {
                *word |= 1 << (number % 32);
            }
        }
        Ok(())
    }

    /// Turns to a new state. Its parent must have been counted.
    pub fn start(&mut self, lineage: Lineage) {
        (self.lineage, self.is_begun, self.count) = (lineage, false, 0);
        self.evaluation += 1;
    }

    /// Whether the operator achieves a landmark that was last counted.
    pub fn prefers(&self, operator: OperatorId, task: &Task, budget: &mut Budget) -> bool {
        let effects = task.operators.effects(operator);
        budget.charge_words(effects.len());
        effects.iter().any(|effect| self.counted_in[effect.index()] == self.evaluation)
    }

    pub fn run(&mut self, query: Query, budget: &mut Budget) -> Resumable<Cost> {
        if self.passed.is_none() {
            self.landmarks.find(query, budget)?;
        }
        let Landmarks { literals, needs, .. } = &self.landmarks;
        let (state, width) = (self.lineage.state, literals.len() / 32 + 1);
        let passed = self.passed.get_or_insert_with(|| Arena::new(width));
        if !std::mem::replace(&mut self.is_begun, true) {
            inherit(passed, self.lineage, width, budget)?;
            self.unread = 0..literals.len();
        }
        let bits = passed.get_mut(state);
        let mut count = |literal: Literal| {
            let last = std::mem::replace(&mut self.counted_in[literal.index()], self.evaluation);
            self.count += Cost::from(last != self.evaluation);
        };
        while let Some(chunk) = budget.chunk(&mut self.unread)? {
            for index in chunk {
                let (word, bit) = (&mut bits[index / 32], 1 << (index % 32));
                if query.state.satisfies(&[literals[index]]) {
                    *word |= bit;
                } else if *word & bit == 0 {
                    count(literals[index]);
                    budget.charge_words(needs.row(index).len());
                    let missing = needs.row(index).iter().filter(|&&need| !query.state.satisfies(&[need]));
                    missing.for_each(|&need| count(need));
                } else if index < query.goal.literals.len() {
                    count(literals[index]);
                }
            }
        }
        Ok(self.count)
    }
}

#[inline]
fn inherit(
    passed: &mut Arena<u32>,
    Lineage { state, parent }: Lineage,
    width: usize,
    budget: &mut Budget,
) -> Resumable {
    while passed.len() <= state {
        budget.reserve(width, 4)?;
        passed.push();
    }
    budget.charge_words(width);
    (0..width).for_each(|word| passed.get_mut(state)[word] = passed.get(parent)[word]);
    Ok(())
}
