//! How new a state is among those with the same estimate: 1 if it has a fact that none of them had, 2 if it
//! has such a pair of facts, and otherwise 3. Trying novel states leads a search off a plateau.
//!
//! Source: Lipovetzky and Geffner, "Best-first width search" (2017).
//! Cost: for each true fact, a look-up and a pass over the packed state.

use crate::budget::{Budget, Resumable};
use crate::factoring::members;
use crate::store::{Arena, TupleSet};
use crate::task::{Literal, State};
use std::ops::Range;

/// A state wider than this has too many pairs to track, so its novelty is 1 or 3.
const MOST_WORDS_FOR_PAIRS: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Novelty {
    /// Each estimate with each fact that has held at it.
    seen: TupleSet,
    /// For each of those, the facts that have held with it.
    partners: Option<Arena<u32>>,
    estimate: u32,
    unread_words: Range<usize>,
    true_facts: Vec<Literal>,
    novelty: u32,
}

impl Novelty {
    pub fn new(state: &State) -> Self {
        Self::with_pairs_up_to(MOST_WORDS_FOR_PAIRS, state)
    }

    pub fn with_pairs_up_to(words: usize, state: &State) -> Self {
        Self {
            seen: TupleSet::new(2),
            partners: (state.fact_words() <= words).then(|| Arena::new(state.fact_words())),
            estimate: 0,
            unread_words: 0..0,
            true_facts: Vec::new(),
            novelty: 3,
        }
    }

    pub fn start(&mut self, state: &State, estimate: u32) {
        (self.estimate, self.unread_words, self.novelty) = (estimate, 0..state.fact_words(), 3);
    }

    /// For a state whose parent had the same estimate. Only its new facts can make it novel.
    pub fn start_after(&mut self, parent: &State, state: &State, estimate: u32) {
        (self.estimate, self.novelty) = (estimate, 3);
        for (index, (old, new)) in parent.words().iter().zip(&state.words()[..state.fact_words()]).enumerate()
        {
            self.true_facts.extend(members((new & !old).into()).map(|bit| Literal::of(32 * index + bit)));
        }
    }

    /// Also notes the state as seen.
    pub fn run(&mut self, state: &State, budget: &mut Budget) -> Resumable<u32> {
        loop {
            while let Some(fact) = budget.pop(&mut self.true_facts)? {
                self.note(fact, state, budget)?;
            }
            let Some(word) = budget.next(&mut self.unread_words)? else { return Ok(self.novelty) };
            self.true_facts.extend(state.facts_in_word(word));
        }
    }

    fn note(&mut self, fact: Literal, state: &State, budget: &mut Budget) -> Resumable {
        let (row, is_new) = self.seen.insert(&[self.estimate, fact.0], budget)?;
        if is_new {
            self.novelty = 1;
        }
        let Some(partners) = &mut self.partners else { return Ok(()) };
        if is_new {
            budget.reserve(state.fact_words(), 4)?;
            partners.push();
        }
        budget.charge_words(state.fact_words());
        let mut unseen = 0;
        for (seen, word) in partners.get_mut(row).iter_mut().zip(state.words()) {
            unseen |= word & !*seen;
            *seen |= word;
        }
        if unseen != 0 {
            self.novelty = self.novelty.min(2);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of each state in turn, given as its estimate and its true facts.
    fn novelties(fact_count: usize, states: &[(u32, &[usize])]) -> Vec<u32> {
        let mut novelty = Novelty::new(&State::new(fact_count, &[]));
        let measure = |&(estimate, facts): &(u32, &[usize])| {
            let mut state = State::new(fact_count, &[]);
            facts.iter().for_each(|&fact| state.make_true(Literal::of(fact)));
            novelty.start(&state, estimate);
            novelty.run(&state, &mut Budget::unlimited()).unwrap()
        };
        states.iter().map(measure).collect()
    }

    const STATES: [(u32, &[usize]); 5] =
        [(7, &[1, 2]), (7, &[2, 40]), (7, &[1, 40]), (7, &[1, 2, 40]), (6, &[1])];

    #[test]
    fn a_state_is_novel_by_a_fact_or_a_pair_among_those_with_its_estimate() {
        assert_eq!(novelties(50, &STATES), [1, 1, 2, 3, 1]);
    }

    #[test]
    fn a_large_task_tracks_no_pairs() {
        assert_eq!(novelties(5000, &STATES), [1, 1, 3, 3, 1]);
    }
}
