//! The landmark-cut heuristic, which is admissible and at least h_max.
//!
//! Link each operator's costliest precondition, by h_max, to its effects. The *goal zone* is the
//! literals linked to the costliest goal by operators that cost nothing. Every plan uses one of the
//! operators that lead into the zone from the state's side, so the cheapest price in that *cut* is
//! added to the estimate and taken off them all. This repeats until h_max is 0.
//!
//! The parts of an operator share its price, so a cut that holds one discounts them all, and a comparison
//! needs an achiever only once. That can fall below h_max, so with parts the estimate is the higher of the two.
//!
//! Source: Helmert and Domshlak, "Landmarks, critical paths and abstractions" (2009).
//! Invariant: the estimate plus the cheapest plan at the remaining prices is at most the real cost.
//! Cost: a pass over the task for each cut, and each cut makes one more operator free.

use super::Query;
use super::exploration::{Combine, Exploration, Extent};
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

#[derive(Clone, Debug)]
pub(crate) struct LmCut {
    exploration: Exploration,
    /// If operators have parts: h_max, its value, and for each operator the last round that discounted it.
    max: Option<Box<Subgoaling>>,
    floor: Cost,
    discounted_in: Vec<u64>,
    phase: Phase,
    estimate: Cost,
    /// What remains of each operator's cost.
    prices: Vec<Cost>,
    prices_to_reset: Range<usize>,
    /// For each literal: `round` in the goal zone, `round + 1` on the state's side, else older.
    marks: Vec<u64>,
    round: u64,
    /// Marked literals whose links have not been followed, and the links left of the current one.
    frontier: Vec<Literal>,
    literal: Literal,
    links: Range<usize>,
    facts_to_seed: Range<usize>,
    cut: Vec<OperatorId>,
    cheapest_in_cut: Cost,
}

impl LmCut {
    pub(super) fn bytes(task: &Task) -> u64 {
        let operators = &task.operators;
        let shared =
            if operators.has_parts() { Subgoaling::bytes(task) + 8 * operators.len() as u64 } else { 0 };
        Exploration::bytes(task)
            + shared
            + 12 * (operators.relaxed_len() as u64 + task.literal_count() as u64)
    }

    pub(super) fn new(query: Query) -> Self {
        let operators = &query.task.operators;
        Self {
            max: operators.has_parts().then(|| Box::new(Subgoaling::new(query, Combine::Max))),
            floor: 0,
            discounted_in: vec![0; if operators.has_parts() { operators.len() } else { 0 }],
            exploration: Exploration::new(query, Combine::Max, Extent::Everything),
            phase: Phase::Explore,
            estimate: 0,
            prices: vec![0; operators.relaxed_len()],
            prices_to_reset: 0..0,
            marks: vec![0; query.task.literal_count()],
            round: 0,
            frontier: Vec::new(),
            literal: Literal::ALWAYS,
            links: 0..0,
            facts_to_seed: 0..0,
            cut: Vec::new(),
            cheapest_in_cut: INFINITE,
        }
    }

    pub(super) fn start(&mut self, task: &Task) {
        self.exploration.start(task);
        self.max.iter_mut().for_each(|max| max.start(task));
        self.phase = Phase::Floor;
        self.estimate = 0;
        self.prices_to_reset = 0..task.operators.relaxed_len();
    }

    pub(super) fn run(&mut self, query: Query, budget: &mut Budget) -> Resumable<Cost> {
        loop {
            match self.phase {
                Phase::Floor => {
                    self.floor = self.max.as_mut().map_or(Ok(0), |max| max.run(query, budget))?;
                    self.phase = Phase::Explore;
                    continue;
                }
                Phase::Explore => {
                    while let Some(operators) = budget.chunk_of_words(&mut self.prices_to_reset)? {
                        self.prices[operators.clone()]
                            .copy_from_slice(&query.task.operators.costs[operators]);
                    }
                    if self.exploration.run(query, &self.prices, budget)? == INFINITE {
                        return Ok(INFINITE);
                    }
                }
                Phase::MarkGoalZone => {
                    self.mark_goal_zone(query.task, budget)?;
                    self.phase = Phase::FindCut;
                    continue;
                }
                Phase::FindCut => {
                    self.find_cut(query, budget)?;
                    self.estimate = cost::add(self.estimate, self.cheapest_in_cut);
                    self.phase = Phase::Discount;
                    continue;
                }
                Phase::Discount => {
                    while let Some(operator) = budget.pop(&mut self.cut)? {
                        self.discount(query.task, operator, budget);
                    }
                    self.exploration.repair(query, &self.prices, budget)?;
                }
            }
            budget.charge_words(query.goal.literals.len());
            let cost_of = |literal: &Literal| self.exploration.costs[literal.index()];
            match query.goal.literals.iter().copied().max_by_key(cost_of) {
                Some(costliest) if cost_of(&costliest) > 0 => self.start_round(query.task, costliest),
                _ => return Ok(self.estimate.max(self.floor)),
            }
        }
    }

    /// Takes the cut's price off a relaxed operator and all that share its owner, once a round.
    #[inline]
    fn discount(&mut self, task: &Task, operator: OperatorId, budget: &mut Budget) {
        let owner = task.operators.owner(operator);
        if let Some(round) = self.discounted_in.get_mut(owner.index())
            && std::mem::replace(round, self.round) == self.round
        {
            return;
        }
        let parts = task.operators.parts(owner);
        budget.charge(parts.len());
        for each in std::iter::once(owner).chain(parts.map(OperatorId::new)) {
            self.prices[each.index()] -= self.cheapest_in_cut;
            if self.exploration.costliest_precondition(each).is_some() {
                self.exploration.lower(task, each, &self.prices, budget);
            }
        }
    }

    fn start_round(&mut self, task: &Task, costliest_goal: Literal) {
        self.phase = Phase::MarkGoalZone;
        self.round += 2;
        self.facts_to_seed = 0..task.facts.count();
        self.cheapest_in_cut = INFINITE;
        self.mark(costliest_goal, self.round);
    }

    fn mark_goal_zone(&mut self, task: &Task, budget: &mut Budget) -> Resumable {
        loop {
            while let Some(places) = budget.chunk(&mut self.links)? {
                for &operator in task.achievers.at(places) {
                    if self.prices[operator.index()] == 0
                        && let Some(precondition) = self.exploration.costliest_precondition(operator)
                    {
                        self.mark(precondition, self.round);
                    }
                }
            }
            let Some(literal) = budget.pop(&mut self.frontier)? else { return Ok(()) };
            self.links = task.achievers.places(literal.index());
        }
    }

    fn find_cut(&mut self, Query { task, state, .. }: Query, budget: &mut Budget) -> Resumable {
        while let Some(facts) = budget.chunk(&mut self.facts_to_seed)? {
            for literal in facts.map(|fact| state.literal(fact)) {
                if !task.consumers.places(literal.index()).is_empty() {
                    self.mark(literal, self.round + 1);
                }
            }
        }
        loop {
            while let Some(places) = budget.chunk(&mut self.links)? {
                for &operator in task.consumers.at(places) {
                    if self.exploration.costliest_precondition(operator) != Some(self.literal) {
                        continue;
                    }
                    let effects = self.exploration.effects(task, operator);
                    budget.charge(effects.len());
                    if effects.iter().any(|effect| self.marks[effect.index()] == self.round) {
                        self.cut.push(operator);
                        self.cheapest_in_cut = self.cheapest_in_cut.min(self.prices[operator.index()]);
                    } else {
                        effects.iter().for_each(|&effect| self.mark(effect, self.round + 1));
                    }
                }
            }
            let Some(literal) = budget.pop(&mut self.frontier)? else { return Ok(()) };
            (self.literal, self.links) = (literal, task.consumers.places(literal.index()));
        }
    }

    #[inline]
    fn mark(&mut self, literal: Literal, side: u64) {
        if self.marks[literal.index()] < self.round {
            self.marks[literal.index()] = side;
            self.frontier.push(literal);
        }
    }
}
