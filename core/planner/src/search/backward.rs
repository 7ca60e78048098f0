//! Backward search regresses the goal until the start satisfies it. A node is a *subgoal*: literals
//! that must hold. An action is *relevant* if it achieves one of them and undoes none, and before it
//! the subgoal is the rest of them and its preconditions.
//!
//! Source: Russell and Norvig, "Artificial Intelligence: A Modern Approach", 4th edition, section
//! 11.2.2. As in HSPr (Bonet and Geffner, "Planning as heuristic search", 2001), the order is that of
//! weighted A*, estimates come from one table, and a subgoal with a mutex pair is pruned.
//! Invariant: from any state that satisfies a node, the actions back to the root reach the goal.
//! Cost: one serial planning graph, then the square of its size for each subgoal.

use super::observer::{Event, Node, NodeId, Observer, Remark, subgoal, tell};
use super::{Plan, Strategy, weighted_astar};
use crate::budget::{Budget, Resumable};
use crate::cost::{self, Cost};
use crate::heuristics::{Distances, Query};
use crate::store::{Arena, LiteralSet, TupleSet};
use crate::task::{Literal, OperatorId, Task};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

#[derive(Clone, Copy, Debug, Default)]
struct Path {
    subgoal: u32,
    /// The parent, and the operator that leads from this subgoal to the parent's.
    origin: Option<(NodeId, OperatorId)>,
    g: Cost,
    h: Cost,
}

#[derive(Clone, Debug)]
pub(super) struct Backward {
    distances: Distances,
    weight: u32,
    nodes: Arena<Path>,
    subgoals: TupleSet,
    /// For each subgoal, its cheapest node.
    reached: Arena<NodeId>,
    frontier: BinaryHeap<Reverse<((Cost, Cost), NodeId)>>,
    /// The node being expanded, its literals whose achievers are still to list, and those listed.
    parent: NodeId,
    unread: Vec<Literal>,
    unlisted: Range<usize>,
    achievers: BinaryHeap<Reverse<OperatorId>>,
    set: LiteralSet,
    pub expanded: u64,
    pub generated: u64,
}

impl Backward {
    pub fn new(strategy: Strategy, query: Query, budget: &mut Budget) -> Resumable<Self> {
        let set = LiteralSet::new(query.task.literal_count());
        budget.reserve(1, query.task.achievers.bytes())?;
        Ok(Self {
            distances: Distances::new(strategy.heuristic, query, budget)?,
            weight: strategy.weight_percent,
            nodes: Arena::new(1),
            subgoals: TupleSet::new(set.words.len()),
            reached: Arena::new(1),
            frontier: BinaryHeap::new(),
            parent: NodeId(0),
            unread: Vec::new(),
            unlisted: 0..0,
            achievers: BinaryHeap::new(),
            set,
            expanded: 0,
            generated: 0,
        })
    }

    /// A plan from the query's state, or `None` if there is none.
    pub fn run(
        &mut self,
        query: Query,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<Option<Plan>> {
        let task = query.task;
        if self.generated == 0 {
            self.distances.measure(query, budget)?;
            self.set.insert_all(&query.goal.literals);
            self.generate(Path::default(), query, budget, observer)?;
        }
        loop {
            while let Some(operator) = self.next_achiever(task, budget)? {
                let (parent, effects) = (self.load(self.parent, budget), task.operators.effects(operator));
                if !effects.iter().any(|effect| self.set.contains(effect.negated())) {
                    self.set.remove_all(effects);
                    self.set.insert_all(task.operators.preconditions(operator));
                    let g = cost::add(parent.g, task.operators.costs[operator.index()]);
                    let path = Path { origin: Some((self.parent, operator)), g, ..parent };
                    self.generate(path, query, budget, observer)?;
                }
            }
            let Some(&Reverse((_, node))) = self.frontier.peek() else { return Ok(None) };
            budget.begin_piece()?;
            self.frontier.pop();
            let path = self.load(node, budget);
            if self.reached.get(path.subgoal as usize)[0] != node {
                continue;
            }
            let literals = self.set.to_vec();
            if query.state.satisfies(&literals) {
                self.report(Event::GoalReached, node, path, task, observer);
                return Ok(Some(self.plan(path, task, budget)));
            }
            (self.parent, self.unread) = (node, literals);
            self.expanded += 1;
            self.report(Event::Expanded, node, path, task, observer);
        }
    }

    /// The operators that achieve a literal of the node being expanded, each once, in order.
    fn next_achiever(&mut self, task: &Task, budget: &mut Budget) -> Resumable<Option<OperatorId>> {
        loop {
            while let Some(places) = budget.chunk(&mut self.unlisted)? {
                task.achievers.at(places).iter().for_each(|&operator| self.achievers.push(Reverse(operator)));
            }
            let Some(literal) = budget.pop(&mut self.unread)? else { break };
            self.unlisted = task.achievers.places(literal.index());
        }
        let Some(&Reverse(operator)) = self.achievers.peek() else { return Ok(None) };
        budget.begin_piece()?;
        while self.achievers.peek() == Some(&Reverse(operator)) {
            self.achievers.pop();
        }
        Ok(Some(operator))
    }

    /// Makes a node of the subgoal in `set`, unless it is impossible or known at no greater cost.
    fn generate(
        &mut self,
        mut path: Path,
        query: Query,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable {
        let (task, literals) = (query.task, self.set.to_vec());
        self.generated += 1;
        path.h = self.distances.estimate(&literals, query, budget);
        if let (cost::INFINITE, Some((_, operator))) = (path.h, path.origin) {
            tell(observer, || Remark::Pruned(operator, subgoal(task, &literals)));
            return Ok(());
        }
        let (row, is_new) = self.subgoals.insert(&self.set.words, budget)?;
        if is_new {
            self.reached.push();
        } else {
            let rival = self.reached.get(row)[0];
            if self.nodes.get(rival.index())[0].g <= path.g {
                self.report(Event::Duplicate, rival, path, task, observer);
                return Ok(());
            }
            observer.supersede(rival);
        }
        budget.reserve(1, 32 + 4 + 24)?;
        let node = NodeId::new(self.nodes.len());
        path.subgoal = row as u32;
        self.nodes.push()[0] = path;
        self.reached.get_mut(row)[0] = node;
        if path.h != cost::INFINITE {
            self.frontier.push(Reverse((weighted_astar::priority(path.g, path.h, self.weight), node)));
        }
        self.report(Event::Generated, node, path, task, observer);
        Ok(())
    }

    /// Puts a node's subgoal in `set`.
    fn load(&mut self, node: NodeId, budget: &mut Budget) -> Path {
        let path = self.nodes.get(node.index())[0];
        budget.charge_words(2 * self.subgoals.width());
        self.set.words.copy_from_slice(self.subgoals.get(path.subgoal as usize));
        path
    }

    /// The way back to the root is the plan, first step first.
    fn plan(&self, mut path: Path, task: &Task, budget: &mut Budget) -> Plan {
        let mut operators = Vec::new();
        while let Some((parent, operator)) = path.origin {
            operators.push(operator);
            path = self.nodes.get(parent.index())[0];
        }
        budget.charge(operators.len());
        Plan::of_strips(&operators, task)
    }

    fn report(&self, event: Event, id: NodeId, path: Path, task: &Task, observer: &mut dyn Observer) {
        if observer.is_watching() {
            let (scale, (parent, operator)) = (task.pricing.scale, path.origin.unzip());
            let (g, h) = (scale.value(path.g), Some(scale.value(path.h)));
            observer.remark(Remark::Needs(subgoal(task, &self.set.to_vec())));
            observer.observe(event, Node { id, parent, operator, g, h });
        }
    }
}
