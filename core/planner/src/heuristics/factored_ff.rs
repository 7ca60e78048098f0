//! The FF heuristic in steps, on the [factored graph](crate::factoring). It takes no numbers.
//!
//! Costs are small whole numbers, so the queue is a bucket for each (Dial 1969), and a rule's count of unmet
//! preconditions shares a word with the sum of the others' costs.
//! Invariant: a node's supporter was complete before the node left the queue, so the plan has no circle.
//! Cost: linear in the size of the graph.

use super::Query;
use crate::budget::{Budget, Resumable};
use crate::cost::{self, Cost, INFINITE};
use crate::factoring::{RelaxedGraph, members};
use crate::task::{Literal, OperatorId};
use std::ops::Range;
use std::sync::Arc;

/// h_add can grow exponentially. Higher costs count as this, which still gives a relaxed plan.
const HIGHEST: u32 = 4095;
const UNREACHED: u32 = u32::MAX;
const END: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(crate) struct FactoredFf {
    graph: Arc<RelaxedGraph>,
    /// For each rule: the sum in the high half, and the count in the low. `fresh` is what a state starts with.
    tallies: Vec<u64>,
    fresh: Arc<[u64]>,
    /// For each node.
    costs: Vec<u32>,
    supporters: Vec<OperatorId>,
    is_goal: Vec<bool>,
    /// For each cost, its newest entry. An entry is a node and the next entry.
    buckets: Vec<u32>,
    entries: Vec<(Literal, u32)>,
    level: u32,
    top: u32,
    goals_left: usize,
    unreset_nodes: Range<usize>,
    unreset_rules: Range<usize>,
    unread_words: Range<usize>,
    unread_negations: Range<usize>,
    consumers: Range<usize>,
    is_explored: bool,
    needed: Vec<Literal>,
    purposes: Vec<Literal>,
    /// The last evaluation that needed each literal, that took any achiever of it, and that chose each operator.
    needed_in: Vec<u32>,
    helpful_in: Vec<u32>,
    chosen_in: Vec<u32>,
    evaluation: u32,
    total: Cost,
    /// What the steps of the last relaxed plan cost.
    pub price: Cost,
    step: Vec<u32>,
    shared: Vec<Literal>,
}

impl FactoredFf {
    pub fn new(graph: Arc<RelaxedGraph>, query: Query, budget: &mut Budget) -> Resumable<Self> {
        let (nodes, literals, operators) =
            (graph.node_count, graph.literal_count, query.task.operators.relaxed_len());
        budget.reserve(4 * graph.rules.len() + 5 * nodes + 2 * literals + operators, 4)?;
        let tally = |rule: usize| {
            u64::from(graph.rules[rule].is_step) << 32 | graph.preconditions.places(rule).len() as u64
        };
        let mut is_goal = vec![false; nodes];
        query.goal.literals.iter().for_each(|literal| is_goal[literal.index()] = true);
        Ok(Self {
            tallies: vec![0; graph.rules.len()],
            fresh: (0..graph.rules.len()).map(tally).collect(),
            costs: vec![0; nodes],
            supporters: vec![OperatorId(0); nodes],
            is_goal,
            buckets: vec![END; HIGHEST as usize + 1],
            entries: Vec::new(),
            level: 0,
            top: 0,
            goals_left: 0,
            unreset_nodes: 0..0,
            unreset_rules: 0..0,
            unread_words: 0..0,
            unread_negations: 0..0,
            consumers: 0..0,
            is_explored: false,
            needed: Vec::new(),
            purposes: Vec::new(),
            needed_in: vec![0; literals],
            helpful_in: vec![0; literals],
            chosen_in: vec![0; operators],
            evaluation: 0,
            total: 0,
            price: 0,
            step: Vec::new(),
            shared: Vec::new(),
            graph,
        })
    }

    pub fn start(&mut self, query: Query) {
        self.buckets[self.level as usize..=self.top as usize].fill(END);
        self.entries.clear();
        self.purposes.clear();
        (self.level, self.top, self.goals_left) = (0, 0, query.goal.literals.len());
        (self.unreset_nodes, self.unreset_rules) = (0..self.costs.len(), 0..self.tallies.len());
        (self.unread_words, self.unread_negations) =
            (0..query.state.fact_words(), 0..self.graph.negations.len());
        (self.is_explored, self.total, self.price) = (false, 0, 0);
        self.evaluation += 1;
    }

    #[inline(never)]
    pub fn run(&mut self, query: Query, budget: &mut Budget) -> Resumable<Cost> {
        if !self.is_explored {
            self.reset(query, budget)?;
            if !self.explore(budget)? {
                return Ok(INFINITE);
            }
            self.is_explored = true;
            self.needed.extend(query.goal.literals.iter().filter(|goal| !query.state.satisfies(&[**goal])));
        }
        while let Some(literal) = budget.pop(&mut self.needed)? {
            if std::mem::replace(&mut self.needed_in[literal.index()], self.evaluation) != self.evaluation {
                self.purposes.push(literal);
                self.support(literal, query, budget);
            }
        }
        Ok(self.total)
    }

    /// Whether the last relaxed plan achieves the literal for a purpose.
    #[inline]
    pub fn needs(&self, literal: Literal) -> bool {
        self.needed_in[literal.index()] == self.evaluation
    }

    /// All of those.
    pub fn purposes(&self) -> &[Literal] {
        &self.purposes
    }

    #[inline]
    pub fn cost(&self, literal: Literal) -> u32 {
        self.costs[literal.index()]
    }

    #[inline]
    pub fn has_chosen(&self, relaxed: OperatorId) -> bool {
        self.chosen_in[relaxed.index()] == self.evaluation
    }

    /// Whether the last relaxed plan has the operator, or a part of it whose condition holds. Any achiever stands
    /// in for a step that is no operator.
    #[inline]
    pub fn prefers(
        &self,
        operator: OperatorId,
        Query { task, state, .. }: Query,
        budget: &mut Budget,
    ) -> bool {
        let (effects, parts) = (task.operators.effects(operator), task.operators.parts(operator));
        budget.charge_words(effects.len() + parts.len());
        let is_taken = |part| self.has_chosen(part) && state.satisfies(task.operators.preconditions(part));
        self.has_chosen(operator)
            || effects.iter().any(|effect| self.helpful_in[effect.index()] == self.evaluation)
            || parts.map(OperatorId::new).any(is_taken)
    }

    fn reset(&mut self, Query { state, .. }: Query, budget: &mut Budget) -> Resumable {
        while let Some(nodes) = budget.chunk_of_words(&mut self.unreset_nodes)? {
            self.costs[nodes].fill(UNREACHED);
        }
        while let Some(rules) = budget.chunk_of_words(&mut self.unreset_rules)? {
            self.tallies[rules.clone()].copy_from_slice(&self.fresh[rules]);
        }
        let mut holds = |literal: Literal| {
            self.costs[literal.index()] = 0;
            if self.is_goal[literal.index()] || !self.graph.consumers.places(literal.index()).is_empty() {
                self.entries.push((literal, self.buckets[0]));
                self.buckets[0] = self.entries.len() as u32 - 1;
            }
        };
        while let Some(words) = budget.chunk(&mut self.unread_words)? {
            words.for_each(|word| state.facts_in_word(word).for_each(&mut holds));
        }
        while let Some(chunk) = budget.chunk(&mut self.unread_negations)? {
            let negations = self.graph.negations[chunk].iter().copied();
            negations.filter(|&literal| state.satisfies(&[literal])).for_each(&mut holds);
        }
        Ok(())
    }

    /// Whether the goal is reached.
    fn explore(&mut self, budget: &mut Budget) -> Resumable<bool> {
        let graph = &*self.graph;
        let (tallies, costs, buckets) = (&mut self.tallies[..], &mut self.costs[..], &mut self.buckets[..]);
        loop {
            while let Some(places) = budget.chunk_of_light_work(&mut self.consumers)? {
                let change = (u64::from(self.level) << 32).wrapping_sub(1);
                for &rule in graph.consumers.at(places) {
                    let tally = tallies[rule.index()].wrapping_add(change);
                    tallies[rule.index()] = tally;
                    if tally as u32 != 0 {
                        continue;
                    }
                    let cost = ((tally >> 32) as u32).clamp(self.level, HIGHEST);
                    for &head in graph.heads.row(rule.index()) {
                        if cost < costs[head.index()] {
                            (costs[head.index()], self.supporters[head.index()]) = (cost, rule);
                            let next =
                                std::mem::replace(&mut buckets[cost as usize], self.entries.len() as u32);
                            self.entries.push((head, next));
                            self.top = self.top.max(cost);
                        }
                    }
                }
            }
            if self.goals_left == 0 {
                return Ok(true);
            }
            while buckets[self.level as usize] == END {
                if self.level == self.top {
                    return Ok(false);
                }
                self.level += 1;
            }
            budget.begin_piece()?;
            let (node, next) = self.entries[buckets[self.level as usize] as usize];
            buckets[self.level as usize] = next;
            if costs[node.index()] == self.level {
                self.goals_left -= usize::from(self.is_goal[node.index()]);
                self.consumers = graph.consumers.places(node.index());
            }
        }
    }

    /// Puts the literal's supporter in the plan. Its arguments are those that its shared nodes choose.
    #[inline]
    fn support(&mut self, literal: Literal, Query { task, state, .. }: Query, budget: &mut Budget) {
        let (graph, mut rule) = (&*self.graph, self.supporters[literal.index()].index());
        let (first, waiting) = (graph.rules[rule], self.needed.len());
        self.step.clear();
        loop {
            budget.charge(1);
            for &node in graph.preconditions.row(rule) {
                if graph.is_shared(node) {
                    self.shared.push(node);
                } else if self.costs[node.index()] > 0 || !state.satisfies(&[node]) {
                    self.needed.push(node);
                }
            }
            let Some(node) = self.shared.pop() else { break };
            if self.step.is_empty() {
                self.step.extend(task.operators.row(first.origin));
            }
            rule = self.supporters[node.index()].index();
            let theirs = task.operators.row(graph.rules[rule].origin);
            members(graph.rules[rule].chooses.into()).for_each(|at| self.step[1 + at] = theirs[1 + at]);
        }
        let operator = if self.step.is_empty() { Some(first.origin) } else { graph.operator(&self.step) };
        let Some(operator) = operator.filter(|&operator| task.is_useful(operator)) else {
            self.helpful_in[literal.index()] = self.evaluation;
            self.total += 1;
            self.price = cost::add(self.price, task.operators.costs[first.origin.index()]);
            return;
        };
        if std::mem::replace(&mut self.chosen_in[operator.index()], self.evaluation) == self.evaluation {
            return self.needed.truncate(waiting);
        }
        // The parts of an operator are one step.
        let owner = task.operators.owner(operator);
        let is_paid = owner != operator
            && task
                .operators
                .parts(owner)
                .chain([owner.index()])
                .any(|other| other != operator.index() && self.chosen_in[other] == self.evaluation);
        if first.is_step && !is_paid {
            self.total += 1;
            self.price = cost::add(self.price, task.operators.costs[operator.index()]);
        }
    }
}
