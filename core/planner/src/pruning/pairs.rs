//! h² in both directions: which pairs of facts can hold together in a state on the way to the goal.
//!
//! A sweep starts from the pairs of one end, and applies operators until no pair is new. An operator applies
//! if every pair of what it needs is reached. It then pairs what it gives with all that can stand beside those.
//! Backwards, it needs what holds after it and gives what it deletes. Each sweep keeps to the pairs and
//! operators that the last one reached. Negative conditions are ignored, which only lets more through.
//!
//! Source: Alcázar and Torralba, "A reminder about the importance of computing and exploiting invariants in
//! planning" (2015).
//! Cost: two bits a pair. An operator takes a pass over a row for each of its literals, whenever a row that it
//! needs has grown.

use super::Findings;
use super::goal_order::GoalOrdering;
use crate::budget::{Budget, Resumable};
use crate::heuristics::Query;
use crate::store::BitMatrix;
use crate::task::{Literal, OperatorId, Task};
use std::ops::Range;
use std::sync::Arc;

/// The two tables then take 16 MB.
const MOST_FACTS: usize = 8192;
const MOST_SWEEPS: u32 = 6;

/// Of 64 bits. Operations on rows are vectorised.
const WORDS_PER_UNIT: usize = 16;

/// For an operator that is known to be useless.
const USELESS: u64 = u64::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Pairs {
    /// What the last sweep reached, and what this one has.
    allowed: Option<BitMatrix>,
    reached: BitMatrix,
    /// Even sweeps go forwards.
    sweep: u32,
    /// Counts visits. For each fact, when its row last grew. For each operator, when it was last applied, or 0.
    clock: u64,
    grown_at: Vec<u64>,
    applied_at: Vec<u64>,
    last_growth: u64,
    round_began: u64,
    unfilled: Range<usize>,
    unvisited: Range<usize>,
    unjudged: Range<usize>,
    /// Of the pairs reached in this sweep and the last, and of the operators that this sweep ruled out.
    counts: [u64; 2],
    ruled_out: usize,
    has_dead_ends: bool,
    /// Begun after the last sweep.
    ordering: Option<GoalOrdering>,
    /// The facts of the sweep's end of the task, then scratch space.
    beside: Vec<u64>,
    before: Vec<usize>,
    after: Vec<usize>,
    given: Vec<usize>,
}

impl Pairs {
    /// `None` if the task is too large, or is more than STRIPS.
    pub fn new(query: Query, budget: &mut Budget) -> Resumable<Option<Self>> {
        let (task, facts) = (query.task, query.task.facts.count());
        if facts > MOST_FACTS || budget.is_too_much(2 * BitMatrix::bytes(facts)) || !task.features.is_empty()
        {
            return Ok(None);
        }
        budget.reserve(2, BitMatrix::bytes(facts))?;
        budget.reserve(facts + task.operators.len(), 8)?;
        let first = |index| if task.is_useful(OperatorId::new(index)) { 0 } else { USELESS };
        let mut pairs = Self {
            allowed: None,
            reached: BitMatrix::new(facts),
            sweep: 0,
            clock: 1,
            grown_at: vec![0; facts],
            applied_at: (0..task.operators.len()).map(first).collect(),
            last_growth: 0,
            round_began: 0,
            unfilled: 0..0,
            unvisited: 0..0,
            unjudged: 0..0,
            counts: [0; 2],
            ruled_out: 0,
            has_dead_ends: false,
            ordering: None,
            beside: vec![0; facts.div_ceil(64)],
            before: Vec::new(),
            after: Vec::new(),
            given: Vec::new(),
        };
        pairs.begin_sweep(query);
        Ok(Some(pairs))
    }

    /// The query's state is the start. `None` once the budget has spent `until`.
    pub fn run(&mut self, query: Query, until: u64, budget: &mut Budget) -> Resumable<Option<Findings>> {
        loop {
            if let (Some(ordering), Some(pairs)) = (&mut self.ordering, &self.allowed) {
                let is_useful = |operator: OperatorId| self.applied_at[operator.index()] != USELESS;
                return Ok(Some(Findings {
                    followers: ordering.run(query, pairs, is_useful, budget)?,
                    is_useful: self.applied_at.iter().map(|&time| time != USELESS).collect(),
                    pairs: self.allowed.take().map(Arc::new),
                    has_dead_ends: self.has_dead_ends,
                }));
            }
            while let Some(fact) = budget.next(&mut self.unfilled)? {
                self.fill(fact, budget);
            }
            while !self.unvisited.is_empty() {
                if budget.meter.spent() >= until {
                    return Ok(None);
                }
                let Some(operator) = budget.next(&mut self.unvisited)? else { break };
                if self.applied_at[operator] != USELESS {
                    self.visit(query.task, OperatorId::new(operator), budget);
                }
            }
            if self.last_growth >= self.round_began {
                self.clock += 1;
                (self.round_began, self.unvisited) = (self.clock, 0..self.applied_at.len());
                continue;
            }
            while let Some(operators) = budget.chunk_of_words(&mut self.unjudged)? {
                for time in &mut self.applied_at[operators] {
                    self.ruled_out += usize::from(*time == 0);
                    *time = if *time == 0 || *time == USELESS { USELESS } else { 0 };
                }
            }
            let has_learnt = self.ruled_out > 0 || self.counts[0] != self.counts[1];
            self.has_dead_ends |= self.sweep > 0 && has_learnt;
            self.allowed = Some(std::mem::replace(&mut self.reached, BitMatrix::new(0)));
            self.sweep += 1;
            if self.sweep == MOST_SWEEPS || (self.sweep > 1 && !has_learnt) {
                self.ordering = Some(GoalOrdering::default());
                continue;
            }
            self.reached = BitMatrix::new(self.grown_at.len());
            self.begin_sweep(query);
        }
    }

    fn begin_sweep(&mut self, Query { state, goal, .. }: Query) {
        match &self.allowed {
            Some(allowed) if self.sweep % 2 == 1 => {
                self.beside.copy_from_slice(allowed.row(0));
                facts(&goal.literals, true).for_each(|fact| intersect(&mut self.beside, allowed.row(fact)));
            }
            _ => (0..).zip(&mut self.beside).for_each(|(index, word)| *word = state.wide_word(index)),
        }
        (self.unfilled, self.unjudged) = (0..self.grown_at.len(), 0..self.applied_at.len());
        (self.counts, self.ruled_out, self.last_growth) = ([0, self.counts[0]], 0, self.clock);
    }

    fn fill(&mut self, fact: usize, budget: &mut Budget) {
        budget.charge(self.beside.len() / WORDS_PER_UNIT);
        let row = if has(&self.beside, fact) { u64::MAX } else { 0 };
        let allowed = |word| self.allowed.as_ref().map_or(u64::MAX, |allowed| allowed.row(fact)[word]);
        self.reached.push(|word| row & self.beside[word] & allowed(word));
        self.counts[0] += self.reached.row(fact).iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
    }

    #[inline]
    fn visit(&mut self, task: &Task, operator: OperatorId, budget: &mut Budget) {
        let Self { before, after, given, beside, reached, grown_at, .. } = self;
        let (effects, is_forward) = (task.operators.effects(operator), self.sweep.is_multiple_of(2));
        let applied_at = self.applied_at[operator.index()];
        before.clear();
        before.extend(facts(task.operators.preconditions(operator), true));
        if is_forward && applied_at > 0 && before.iter().all(|&fact| grown_at[fact] < applied_at) {
            return;
        }
        after.clear();
        after.extend(before.iter().filter(|&&fact| !effects.contains(&Literal::of(fact).negated())));
        after.extend(facts(effects, true));
        let (needed, other) = if is_forward { (&*before, &*after) } else { (&*after, &*before) };
        budget.charge(1 + needed.len() / 2);
        let are_pairs = |facts: &[usize], table: &BitMatrix| {
            (0..facts.len()).all(|last| facts[..=last].iter().all(|&fact| table.get(facts[last], fact)))
        };
        let is_due = if applied_at == 0 {
            are_pairs(needed, reached) && self.allowed.as_ref().is_none_or(|table| are_pairs(other, table))
        } else {
            needed.is_empty() || needed.iter().any(|&fact| grown_at[fact] >= applied_at)
        };
        if !is_due {
            return;
        }
        self.clock += 1;
        self.applied_at[operator.index()] = self.clock;
        // Fact 0 always holds, so its row has every fact that is reached.
        beside.copy_from_slice(reached.row(0));
        needed.iter().for_each(|&fact| intersect(beside, reached.row(fact)));
        given.clear();
        given.extend(facts(effects, is_forward));
        if is_forward {
            facts(effects, false).for_each(|fact| beside[fact / 64] &= !(1 << (fact % 64)));
        }
        given.iter().for_each(|fact| beside[fact / 64] |= 1 << (fact % 64));
        if let Some(allowed) = &self.allowed {
            other.iter().for_each(|&fact| intersect(beside, allowed.row(fact)));
        }
        budget.charge((needed.len() + other.len() + given.len()) * beside.len() / WORDS_PER_UNIT);
        for &fact in given.iter().filter(|&&fact| has(beside, fact)) {
            if beside.iter().zip(reached.row(fact)).fold(0, |any, (word, seen)| any | (word & !seen)) == 0 {
                continue;
            }
            for (index, word) in beside.iter().enumerate() {
                let allowed = self.allowed.as_ref().map_or(u64::MAX, |allowed| allowed.row(fact)[index]);
                let mut new = word & allowed & !reached.row(fact)[index];
                *reached.word_mut(fact, index) |= new;
                budget.charge(new.count_ones() as usize / 4);
                while new != 0 {
                    let partner = 64 * index + new.trailing_zeros() as usize;
                    new &= new - 1;
                    *reached.word_mut(partner, fact / 64) |= 1 << (fact % 64);
                    self.counts[0] += 1 + u64::from(partner != fact);
                    (grown_at[fact], grown_at[partner], self.last_growth) =
                        (self.clock, self.clock, self.clock);
                }
            }
        }
    }
}

/// Of the literals with this sign.
#[inline]
fn facts(literals: &[Literal], are_positive: bool) -> impl Iterator<Item = usize> {
    literals.iter().filter(move |literal| literal.is_positive() == are_positive).map(|literal| literal.fact())
}

#[inline]
fn has(set: &[u64], fact: usize) -> bool {
    set[fact / 64] >> (fact % 64) & 1 == 1
}

#[inline]
fn intersect(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word &= other);
}
