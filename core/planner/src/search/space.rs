//! What every forward search shares: the tree of nodes, the table of reached states, and expansion.
//!
//! Nodes are only ever added. A cheaper path to a known state is a new node, and the table points to
//! the newest, so the tree at any earlier time is a prefix of this one.
//! Cost: 32 bytes a node, and 16 bytes a state besides its bits.

use super::observer::{Event, Node, NodeId, Observer};
use super::successors::Successors;
use crate::budget::{Budget, Resumable};
use crate::cost::{self, Cost};
use crate::heuristics::{Lineage, Query};
use crate::store::{Arena, TupleSet};
use crate::task::{Derivation, Goal, OperatorId, State, Task, Transition};
use std::sync::Arc;

const ROOT: NodeId = NodeId(0);
const NO_OPERATOR: OperatorId = OperatorId(u32::MAX);

/// The h of a node that a search has only passed through.
pub(super) const UNESTIMATED: Cost = cost::INFINITE - 2;

/// A node as it is stored. The root has no operator, and its parent means nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Path {
    state: u32,
    parent: NodeId,
    pub operator: OperatorId,
    pub g: Cost,
    pub h: Cost,
}

/// A successor that is not yet a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Child {
    pub path: Path,
    /// The newest node with the same state, if there is one.
    pub rival: Option<NodeId>,
}

#[derive(Clone, Debug)]
pub(super) struct Space {
    pub task: Arc<Task>,
    goal: Goal,
    has_heuristic: bool,
    nodes: Arena<Path>,
    states: TupleSet,
    /// For each state, its newest node.
    reached: Arena<NodeId>,
    successors: Successors,
    transition: Transition,
    derivation: Derivation,
    /// The child whose derived facts are being worked out.
    unfinished: Option<Path>,
    /// The node being expanded, and its state.
    parent: NodeId,
    parent_state: State,
    /// The state of the latest child, or of the node last visited.
    state: State,
    pub expanded: u64,
    pub generated: u64,
}

impl Space {
    pub fn new(task: Arc<Task>, start: State, goal: Goal, has_heuristic: bool) -> Self {
        Self {
            task,
            goal,
            has_heuristic,
            nodes: Arena::new(1),
            states: TupleSet::new(start.words().len()),
            reached: Arena::new(1),
            successors: Successors::default(),
            transition: Transition::default(),
            derivation: Derivation::default(),
            unfinished: None,
            parent: ROOT,
            parent_state: start.clone(),
            state: start,
            expanded: 0,
            generated: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn state_count(&self) -> usize {
        self.states.len()
    }

    pub fn path(&self, node: NodeId) -> Path {
        self.nodes.get(node.index())[0]
    }

    /// The parent of a node and the operator between them. `None` for the root.
    pub fn origin(&self, node: NodeId) -> Option<(NodeId, OperatorId)> {
        let path = self.path(node);
        (path.operator != NO_OPERATOR).then_some((path.parent, path.operator))
    }

    /// Whether a cheaper path to the node's state has been found since.
    pub fn is_superseded(&self, node: NodeId) -> bool {
        self.reached.get(self.path(node).state as usize)[0] != node
    }

    /// About the latest child, or the node last visited.
    pub fn query(&self) -> Query<'_> {
        Query { task: &self.task, state: &self.state, goal: &self.goal }
    }

    /// Tests the latest child, or the node last visited.
    pub fn is_goal(&self, budget: &mut Budget) -> bool {
        budget.charge_words(self.goal.literals.len());
        self.goal.holds_in(&self.state)
    }

    pub fn visit(&mut self, node: NodeId, budget: &mut Budget) {
        budget.charge_words(self.states.width());
        self.state.unpack(self.states.get(self.path(node).state as usize));
    }

    /// Starts on the successors of the node last visited.
    pub fn expand(&mut self, node: NodeId, observer: &mut dyn Observer) {
        self.parent = node;
        self.parent_state.unpack(self.state.words());
        self.successors.start(&self.parent_state);
        self.expanded += 1;
        self.report(Event::Expanded, node, observer);
    }

    pub fn abandon_expansion(&mut self) {
        self.successors = Successors::default();
    }

    /// The next successor of the node being expanded. The very first child is the start itself. Each
    /// must be kept or dropped before the next is asked for, and one without a rival must be kept.
    pub fn next_child(&mut self, budget: &mut Budget) -> Resumable<Option<Child>> {
        let Some(path) = self.next_result(budget)? else { return Ok(None) };
        self.admit(path, budget).map(Some)
    }

    /// The first half of [`Self::next_child`], for a search that may forget a successor at once, uncounted.
    #[inline]
    pub fn next_result(&mut self, budget: &mut Budget) -> Resumable<Option<Path>> {
        match self.generated {
            0 => budget.begin_piece().map(|()| Some(Path { operator: NO_OPERATOR, ..Path::default() })),
            _ => self.next_path(budget),
        }
    }

    #[inline]
    pub fn admit(&mut self, mut path: Path, budget: &mut Budget) -> Resumable<Child> {
        self.generated += 1;
        budget.charge_words(2 * self.states.width());
        let (state, is_new) = self.states.insert(self.state.words(), budget)?;
        let rival = (!is_new).then(|| self.reached.get(state)[0]);
        path.state = state as u32;
        Ok(Child { path, rival })
    }

    /// Of the node being expanded.
    pub fn parent_state(&self) -> &State {
        &self.parent_state
    }

    /// For a search that makes successors later: the next operator of the node being expanded.
    pub fn next_operator(&mut self, budget: &mut Budget) -> Resumable<Option<OperatorId>> {
        self.successors.next(&self.task, &self.parent_state, budget)
    }

    /// Between expansions, makes the result of an operator the one next child, if it has a result.
    pub fn follow(&mut self, parent: NodeId, operator: OperatorId, budget: &mut Budget) {
        budget.charge_words(self.states.width());
        self.parent = parent;
        self.parent_state.unpack(self.states.get(self.path(parent).state as usize));
        self.apply(operator, budget);
    }

    pub fn lineage(&self, child: Child) -> Lineage {
        let parent = if self.nodes.len() == 0 { 0 } else { self.path(child.path.parent).state };
        Lineage { state: child.path.state as usize, parent: parent as usize }
    }

    /// Applies the next operator that can be applied, and leaves its result in `state`.
    #[inline]
    fn next_path(&mut self, budget: &mut Budget) -> Resumable<Option<Path>> {
        while self.unfinished.is_none() {
            let Some(operator) = self.next_operator(budget)? else { return Ok(None) };
            self.apply(operator, budget);
        }
        self.derivation.run(&self.task, &mut self.state, budget)?;
        Ok(self.unfinished.take())
    }

    #[inline]
    fn apply(&mut self, operator: OperatorId, budget: &mut Budget) {
        let task = &*self.task;
        if self.transition.apply(task, operator, &self.parent_state, &mut self.state, budget).is_some() {
            let g = cost::add(self.path(self.parent).g, task.operators.costs[operator.index()]);
            self.unfinished = Some(Path { parent: self.parent, operator, g, ..Path::default() });
            self.derivation.start(task, &mut self.state);
        }
    }

    /// The metric of the plan that ends at a node, or its length if there is no metric.
    pub fn metric(&self, mut node: NodeId, budget: &mut Budget) -> f64 {
        let Some(irregular) = &self.task.irregular else { return self.task.pricing.total(self.path(node).g) };
        let words = |node| self.states.get(self.path(node).state as usize);
        let mut end = self.state.clone();
        end.unpack(words(node));
        let mut steps = Vec::new();
        while let Some((parent, operator)) = self.origin(node) {
            steps.push((operator, words(parent)));
            node = parent;
        }
        steps.reverse();
        irregular.value(&self.task, &steps, &end, budget)
    }

    pub fn keep(
        &mut self,
        child: Child,
        budget: &mut Budget,
        observer: &mut dyn Observer,
    ) -> Resumable<NodeId> {
        budget.reserve(1, 32 + 4)?;
        let node = NodeId::new(self.nodes.len());
        self.nodes.push()[0] = child.path;
        match child.rival {
            Some(rival) => {
                self.reached.get_mut(child.path.state as usize)[0] = node;
                observer.supersede(rival);
            }
            None => self.reached.push()[0] = node,
        }
        self.report(Event::Generated, node, observer);
        Ok(node)
    }

    pub fn drop_duplicate(&self, path: Path, rival: NodeId, observer: &mut dyn Observer) {
        if observer.is_watching() {
            let path = Path { h: self.path(rival).h, ..path };
            observer
                .observe(Event::Duplicate, self.describe(rival, path, Some((path.parent, path.operator))));
        }
    }

    pub fn report(&self, event: Event, node: NodeId, observer: &mut dyn Observer) {
        if observer.is_watching() {
            observer.observe(event, self.describe(node, self.path(node), self.origin(node)));
        }
    }

    fn describe(&self, id: NodeId, path: Path, origin: Option<(NodeId, OperatorId)>) -> Node {
        let (scale, (parent, operator)) = (self.task.pricing.scale, origin.unzip());
        Node {
            id,
            parent,
            operator,
            g: scale.value(path.g),
            h: (self.has_heuristic && path.h != UNESTIMATED).then(|| scale.value(path.h)),
        }
    }
}
