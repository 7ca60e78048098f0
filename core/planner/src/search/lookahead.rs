//! Follows a relaxed plan in the real task for as long as it can, to cross many states for one estimate.
//!
//! A *purpose* is a literal that the relaxed plan needs and that has not been achieved yet. Each step takes an
//! operator that serves one, whether or not it is the plan's own. Of those it takes the one that gets least in
//! the way: it undoes the fewest goals, and then disables the fewest other purposes.
//!
//! Source: Vidal, "A lookahead strategy for heuristic search planning" (2004).
//! Cost: the successors of each state on the way. There are no more steps than purposes.

use super::successors::Successors;
use crate::budget::{Budget, Resumable};
use crate::heuristics::{FactoredFf, Query};
use crate::task::{Literal, OperatorId};

/// More are not weighed against each other.
const MOST_CANDIDATES: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Lookahead {
    successors: Successors,
    /// For each literal, the last walk that achieved it.
    achieved_in: Vec<u32>,
    walk: u32,
    /// Each with the purpose that it serves.
    candidates: Vec<(OperatorId, Literal)>,
    /// For each literal, how many candidates need it.
    demand: Vec<u8>,
}

impl Lookahead {
    pub fn new(Query { task, .. }: Query, budget: &mut Budget) -> Resumable<Self> {
        budget.reserve(task.literal_count(), 5)?;
        Ok(Self {
            successors: Successors::default(),
            achieved_in: vec![0; task.literal_count()],
            walk: 0,
            candidates: Vec::new(),
            demand: vec![0; task.literal_count()],
        })
    }

    /// Turns to a new relaxed plan.
    pub fn begin(&mut self) {
        self.walk += 1;
    }

    /// Turns to the next state of the walk.
    pub fn start(&mut self, query: Query) {
        self.successors.start(query.state);
        self.candidates.clear();
    }

    /// The next step, if there is one.
    pub fn run(
        &mut self,
        ff: &FactoredFf,
        query: Query,
        budget: &mut Budget,
    ) -> Resumable<Option<OperatorId>> {
        let (Query { task, state, goal }, operators) = (query, &query.task.operators);
        while let Some(operator) = self.successors.next(task, state, budget)? {
            let is_purpose = |each: &&Literal| {
                ff.needs(**each) && self.achieved_in[each.index()] != self.walk && !state.satisfies(&[**each])
            };
            let Some(&purpose) = operators.effects(operator).iter().find(is_purpose) else { continue };
            let is_full = self.candidates.len() == MOST_CANDIDATES;
            match self.candidates.iter_mut().find(|candidate| candidate.1 == purpose) {
                Some(rival) if ff.has_chosen(operator) && !ff.has_chosen(rival.0) => rival.0 = operator,
                None if !is_full => self.candidates.push((operator, purpose)),
                _ => {}
            }
        }
        let needs = || self.candidates.iter().flat_map(|candidate| operators.preconditions(candidate.0));
        needs().for_each(|literal| self.demand[literal.index()] += 1);
        budget.charge(2 * self.candidates.len());
        let harm = |&&(operator, purpose): &&(OperatorId, Literal)| {
            let (mut goals, mut others) = (0, 0);
            for lost in operators.effects(operator).iter().map(|effect| effect.negated()) {
                let is_own = operators.preconditions(operator).contains(&lost);
                goals += u32::from(state.satisfies(&[lost]) && goal.literals.binary_search(&lost).is_ok());
                others += u32::from(self.demand[lost.index()]) - u32::from(is_own);
            }
            (goals, others, !ff.has_chosen(operator), ff.cost(purpose))
        };
        let best = self.candidates.iter().min_by_key(harm).map(|candidate| candidate.0);
        needs().for_each(|literal| self.demand[literal.index()] = 0);
        let achieved = best.map_or(&[][..], |operator| operators.effects(operator));
        achieved.iter().for_each(|literal| self.achieved_in[literal.index()] = self.walk);
        Ok(best)
    }
}
