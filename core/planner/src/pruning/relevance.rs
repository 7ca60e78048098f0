//! An operator is relevant if it achieves a literal of the goal, or a precondition of a relevant operator.
//!
//! Beyond STRIPS a literal counts with its negation, since a plan may have to keep a condition from holding.
//! With numbers every operator is relevant.
//!
//! Source: Nebel, Dimopoulos and Koehler, "Ignoring irrelevant facts and operators in plan generation" (1997).
//! Cost: linear in the size of the task.

use crate::budget::{Budget, Resumable};
use crate::heuristics::Query;
use crate::task::{Feature, Literal, Task};
use std::ops::Range;

#[derive(Clone, Debug)]
pub(super) struct Relevant {
    pub operators: Vec<bool>,
    pub count: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Relevance {
    relevant: Relevant,
    is_wanted: Vec<bool>,
    /// Wanted literals whose achievers are still to visit, and the rest of the current one's.
    waiting: Vec<Literal>,
    literal: Literal,
    achievers: Range<usize>,
    is_strips: bool,
}

impl Relevance {
    pub fn new(Query { task, goal, .. }: Query, budget: &mut Budget) -> Resumable<Self> {
        budget.reserve(task.operators.len() + 5 * task.literal_count(), 1)?;
        let (has_numbers, all) = (task.features.place(Feature::Numbers).is_some(), task.operators.len());
        let mut relevance = Self {
            relevant: Relevant {
                operators: vec![has_numbers; all],
                count: if has_numbers { all } else { 0 },
            },
            is_wanted: vec![false; task.literal_count()],
            waiting: Vec::new(),
            literal: Literal::ALWAYS,
            achievers: 0..0,
            is_strips: task.features.is_empty(),
        };
        if !has_numbers {
            relevance.want(&goal.literals);
        }
        Ok(relevance)
    }

    /// Among the useful operators.
    pub fn run(&mut self, task: &Task, is_useful: &[bool], budget: &mut Budget) -> Resumable<&Relevant> {
        loop {
            while let Some(places) = budget.chunk(&mut self.achievers)? {
                for &relaxed in task.achievers.at(places) {
                    let owner = task.operators.owner(relaxed).index();
                    let preconditions = task.operators.preconditions(relaxed);
                    if is_useful.get(owner) == Some(&false)
                        || (self.is_strips && preconditions.contains(&self.literal))
                    {
                        continue;
                    }
                    if let Some(is_relevant) = self.relevant.operators.get_mut(owner) {
                        self.relevant.count += usize::from(!std::mem::replace(is_relevant, true));
                    }
                    self.want(preconditions);
                }
            }
            let Some(literal) = budget.pop(&mut self.waiting)? else { return Ok(&self.relevant) };
            (self.literal, self.achievers) = (literal, task.achievers.places(literal.index()));
        }
    }

    #[inline]
    fn want(&mut self, literals: &[Literal]) {
        for &literal in literals {
            if !std::mem::replace(&mut self.is_wanted[literal.index()], true) {
                self.waiting.push(literal);
                if !self.is_strips {
                    self.is_wanted[literal.negated().index()] = true;
                    self.waiting.push(literal.negated());
                }
            }
        }
    }
}
