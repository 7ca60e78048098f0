//! Finds operators that no plan from one start to one goal needs, and makes a task without them.
//!
//! The pruned task keeps every id, so its states and plans are the whole task's. Only its indexes differ.
//! Invariant: it has a plan as cheap as any that the whole task has.

mod goal_order;
mod pairs;
mod relevance;

pub(crate) use pairs::Pairs;

use crate::budget::{Budget, Resumable};
use crate::factoring::members;
use crate::heuristics::Query;
use crate::store::{BitMatrix, Rows};
use crate::task::{Indexing, Literal, OperatorId, State, Task};
use relevance::Relevance;
use std::sync::Arc;

/// What is known so far.
#[derive(Clone, Debug)]
pub(crate) struct Findings {
    /// For each operator.
    pub is_useful: Vec<bool>,
    /// The pairs of facts that can hold together on the way to the goal.
    pub pairs: Option<Arc<BitMatrix>>,
    /// Whether a state that can be reached may have another pair, which makes it a dead end.
    pub has_dead_ends: bool,
    /// For each goal, the places of those that it would undo. No rows until the pairs are known.
    pub followers: Rows<u32>,
}

impl Findings {
    pub fn none(task: &Task, budget: &mut Budget) -> Resumable<Self> {
        budget.reserve(task.operators.len(), 1)?;
        Ok(Self {
            is_useful: vec![true; task.operators.len()],
            pairs: None,
            has_dead_ends: false,
            followers: Rows::default(),
        })
    }

    pub fn orders_goals(&self) -> bool {
        self.followers.item_count() > 0
    }

    /// Whether an operator that applies would add a fact beside one that it cannot stand with.
    #[inline]
    pub fn forbid(&self, operator: OperatorId, state: &State, task: &Task, budget: &mut Budget) -> bool {
        let Some(pairs) = self.pairs.as_ref().filter(|_| self.has_dead_ends) else { return false };
        let effects = task.operators.effects(operator);
        task.operators.adds(operator).iter().any(|add| {
            budget.charge(1 + state.fact_words() / 8);
            pairs.row(add.fact()).iter().enumerate().any(|(index, partners)| {
                let mut strangers = members(state.wide_word(index) & !partners);
                strangers.any(|bit| !effects.contains(&Literal::of(64 * index + bit).negated()))
            })
        })
    }
}

/// Drops the irrelevant operators too, and indexes the rest.
#[derive(Clone, Debug)]
pub(crate) struct Pruning {
    findings: Findings,
    relevance: Relevance,
    indexing: Indexing,
}

impl Pruning {
    pub fn new(findings: Findings, query: Query, budget: &mut Budget) -> Resumable<Self> {
        Ok(Self { findings, relevance: Relevance::new(query, budget)?, indexing: Indexing::default() })
    }

    pub fn run(&mut self, task: &Arc<Task>, budget: &mut Budget) -> Resumable<Arc<Task>> {
        let (operators, findings) = (&task.operators, &mut self.findings);
        let relevant = self.relevance.run(task, &findings.is_useful, budget)?;
        if relevant.count == operators.len() && findings.pairs.is_none() {
            return Ok(task.clone());
        }
        // Rules have no owner, and all stay.
        let is_kept =
            |relaxed: OperatorId| *relevant.operators.get(operators.owner(relaxed).index()).unwrap_or(&true);
        let indexes = self.indexing.run(operators, task.literal_count(), &is_kept, budget)?;
        let findings = Findings { is_useful: relevant.operators.clone(), ..findings.clone() };
        Ok(Arc::new(task.pruned(indexes, findings)))
    }
}
