//! The landmark-cut heuristic, which is admissible and at least h_max.
//!
//! Link each operator's costliest precondition, by h_max, to its effects. The *goal zone* is the
//! literals linked to the costliest goal by operators that cost nothing. Every plan uses one of the
//! operators that lead into the zone from outside, so the cheapest price in that *cut* is added to the
//! estimate and taken off them all. This repeats until h_max is 0.
//!
//! The source's cut leaves out operators that the state reaches only through the zone. They are kept here,
//! since finding them takes a pass over the whole task for each cut.
//!
//! The parts of an operator share its price, so a cut that holds one discounts them all. That can fall below
//! h_max, so with parts the estimate is the higher of the two.
//!
//! Source: Helmert and Domshlak, "Landmarks, critical paths and abstractions" (2009).
//! Invariant: the estimate plus the cheapest plan at the remaining prices is at most the real cost.
//! Cost: a pass over the task, then for each cut one over the zone and all that gets cheaper. Each cut makes
//! one more operator free.

use super::Query;
use super::exploration::{Combine, Exploration, Extent};
use super::prices::Prices;
use super::subgoaling::Subgoaling;
use crate::budget::{Budget, Resumable};
use crate::cost::{self, Cost, INFINITE};
use crate::task::{Literal, OperatorId, Task};
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
enum Phase {
    Floor,
    Explore,
    MarkGoalZone,
    FindCut,
    Discount,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Kept {
    pub operators: Vec<OperatorId>,
    /// Where each cut ends among those, and what it is worth.
    pub ends: Vec<(usize, Cost)>,
}

#[derive(Clone, Debug)]
pub(crate) struct LmCut {
    exploration: Exploration,
    /// If operators have parts: h_max, and its value.
    max: Option<Box<Subgoaling>>,
    floor: Cost,
    phase: Phase,
    estimate: Cost,
    pub(super) prices: Prices,
    /// For each literal: `round` in the goal zone, else older.
    marks: Vec<u64>,
    round: u64,
    /// Marked literals whose links have not been followed, and the links left of the current one.
    frontier: Vec<Literal>,
    links: Range<usize>,
    /// The operators that lead into the zone at a price, from outside it or not.
    entries: Vec<OperatorId>,
    cut: Vec<OperatorId>,
    cheapest_in_cut: Cost,
    /// The state's cuts, if it is asked to keep them.
    pub(super) kept: Option<Kept>,
}

impl LmCut {
    pub(super) fn bytes(task: &Task) -> u64 {
        let operators = &task.operators;
        let max = if operators.has_parts() { Subgoaling::bytes(task) } else { 0 };
        Exploration::bytes(task)
            + max
            + Prices::bytes(task)
            + 8 * operators.relaxed_len() as u64
            + 12 * task.literal_count() as u64
    }

    pub(super) fn new(query: Query) -> Self {
        let operators = &query.task.operators;
        Self {
            max: operators.has_parts().then(|| Box::new(Subgoaling::new(query, Combine::Max))),
            floor: 0,
            exploration: Exploration::new(query, Combine::Max, Extent::Everything),
            phase: Phase::Explore,
            estimate: 0,
            prices: Prices::new(query.task),
            marks: vec![0; query.task.literal_count()],
            round: 0,
            frontier: Vec::new(),
            links: 0..0,
            entries: Vec::new(),
            cut: Vec::new(),
            cheapest_in_cut: INFINITE,
            kept: None,
        }
    }

    pub(super) fn start(&mut self, task: &Task) {
        self.exploration.start(task);
        self.max.iter_mut().for_each(|max| max.start(task));
        self.phase = Phase::Floor;
        self.estimate = 0;
        self.prices.start(task);
    }

    pub(super) fn run(&mut self, query: Query, budget: &mut Budget) -> Resumable<Cost> {
        loop {
            match self.phase {
                Phase::Floor => {
                    self.floor = self.max.as_mut().map_or(Ok(0), |max| max.run(query, budget))?;
                    if self.floor == INFINITE {
                        return Ok(INFINITE);
                    }
                    self.phase = Phase::Explore;
                    continue;
                }
                Phase::Explore => {
                    self.prices.reset(query.task, self.max.as_ref().map(|max| &max.repetitions), budget)?;
                    if self.exploration.run(query, &self.prices.of, budget)? == INFINITE {
                        return Ok(INFINITE);
                    }
                }
                Phase::MarkGoalZone => {
                    self.mark_goal_zone(query.task, budget)?;
                    self.phase = Phase::FindCut;
                    continue;
                }
                Phase::FindCut => {
                    self.find_cut(budget)?;
                    self.estimate = cost::add(self.estimate, self.cheapest_in_cut);
                    self.phase = Phase::Discount;
                    continue;
                }
                Phase::Discount => {
                    while let Some(operator) = budget.pop(&mut self.cut)? {
                        self.discount(query.task, operator, budget);
                    }
                    self.exploration.repair(query, &self.prices.of, budget)?;
                    if let Some(Kept { operators, ends }) = &mut self.kept {
                        ends.push((operators.len(), self.cheapest_in_cut));
                    }
                }
            }
            budget.charge_words(query.goal.literals.len());
            let cost_of = |literal: &Literal| self.exploration.costs[literal.index()];
            match query.goal.literals.iter().copied().max_by_key(cost_of) {
                Some(costliest) if cost_of(&costliest) > 0 => self.start_round(costliest),
                _ => return Ok(self.estimate.div_ceil(self.prices.shares).max(self.floor)),
            }
        }
    }

    /// Takes the cut's price off a relaxed operator and all that share its owner.
    #[inline]
    fn discount(&mut self, task: &Task, operator: OperatorId, budget: &mut Budget) {
        let Some(owner) = self.prices.charge(task, operator, self.cheapest_in_cut, self.round) else {
            return;
        };
        if let Some(Kept { operators, .. }) = &mut self.kept {
            operators.push(owner);
        }
        let parts = task.operators.parts(owner);
        budget.charge(parts.len());
        for each in std::iter::once(owner).chain(parts.map(OperatorId::new)) {
            if self.exploration.costliest_precondition(each).is_some() {
                self.exploration.lower(task, each, &self.prices.of, budget);
            }
        }
    }

    fn start_round(&mut self, costliest_goal: Literal) {
        self.phase = Phase::MarkGoalZone;
        self.round += 1;
        self.cheapest_in_cut = INFINITE;
        self.mark(costliest_goal);
    }

    fn mark_goal_zone(&mut self, task: &Task, budget: &mut Budget) -> Resumable {
        loop {
            while let Some(places) = budget.chunk(&mut self.links)? {
                for &operator in task.achievers.at(places) {
                    match self.exploration.costliest_precondition(operator) {
                        Some(precondition) if self.prices.of[operator.index()] == 0 => {
                            self.mark(precondition)
                        }
                        Some(_) => self.entries.push(operator),
                        None => {}
                    }
                }
            }
            let Some(literal) = budget.pop(&mut self.frontier)? else { return Ok(()) };
            self.links = task.achievers.places(literal.index());
        }
    }

    fn find_cut(&mut self, budget: &mut Budget) -> Resumable {
        while let Some(operator) = budget.pop(&mut self.entries)? {
            let precondition = self.exploration.costliest_precondition(operator);
            if precondition.is_some_and(|literal| self.marks[literal.index()] < self.round) {
                self.cut.push(operator);
                self.cheapest_in_cut = self.cheapest_in_cut.min(self.prices.of[operator.index()]);
            }
        }
        Ok(())
    }

    #[inline]
    fn mark(&mut self, literal: Literal) {
        if std::mem::replace(&mut self.marks[literal.index()], self.round) < self.round {
            self.frontier.push(literal);
        }
    }
}
