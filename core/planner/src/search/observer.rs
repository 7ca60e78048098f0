use crate::task::{Literal, OperatorId, Task};
use planarium_pddl::model::Fact;

planarium_base::ids! {
    /// Nodes are numbered in the order they are generated, from 0 for the start.
    NodeId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A new node. It joins the frontier unless its h is infinite.
    Generated,
    /// A successor was dropped, because an earlier node has its state. The id and h are that node's;
    /// the parent, operator and g are those of the dropped path.
    Duplicate,
    /// The node's successors follow.
    Expanded,
    GoalReached,
}

/// A path from the start to a state, or in backward search from the goal to a subgoal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    pub id: NodeId,
    /// `None` for the start, like the operator.
    pub parent: Option<NodeId>,
    /// What led here from the parent. [`Task::step`](crate::Task::step) names it.
    pub operator: Option<OperatorId>,
    /// The cost of the path.
    pub g: f64,
    /// The estimate of the rest: infinite at a dead end, and `None` in a search without a heuristic.
    pub h: Option<f64>,
}

/// Facts, each with whether it must hold or must not.
pub type Subgoal = Vec<(Fact, bool)>;

/// What only some searches have to tell.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// Iterative deepening starts again, numbering its nodes from 0.
    DepthLimit(u32),
    /// The node is at the depth limit, so it is not expanded.
    CutOff(NodeId),
    /// Hill-climbing commits to this node, whose h is the lowest yet.
    Climbed(NodeId),
    /// In `lama`, an estimate of this node is the lowest yet, so preferred operators get extra turns.
    Boosted(NodeId),
    /// `lama` has removed this many steps from its plan. The nodes of the shorter one follow.
    Shortened(u32),
    /// What follows is of this search of a portfolio, which numbers its own nodes. Search 0 begins unannounced.
    Turn(u32, Role),
    /// h² has ruled out this many operators, or found dead ends. New searches replace the old.
    Restart(u32),
    /// The last plan is the answer, and whether it is proved to be a cheapest one.
    Settled(bool),
    /// In backward search, what the node of the next event needs.
    Needs(Subgoal),
    /// Regressing through the operator gives a subgoal that no reachable state satisfies.
    Pruned(OperatorId, Subgoal),
    /// The planning graph has a new level of literals, and these actions before it, no-ops aside.
    Level { level: u32, actions: usize, literals: usize, mutexes: u64 },
    /// Every later level is the same as this one.
    LevelledOff(u32),
    /// At this level a goal is missing, or two are mutex.
    GoalsApart(u32),
    /// Graphplan looks for actions that give these goals at this level.
    Seeks(u32, Subgoal),
    /// It tries an operator for one goal, or with `None` the goal's no-op.
    Tries(Option<OperatorId>, Subgoal),
    /// The goals last sought at this level cannot be had, which is remembered.
    Failed(u32),
    /// The goals just sought have failed at this level before.
    FailedBefore(u32),
    /// An extraction added no failure at this level, where the graph levelled off: there is no plan.
    NoNewFailure(u32),
    /// Graphplan has a plan of this many parallel steps.
    Extracted(u32),
}

/// What a search of a portfolio is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Like `lama`.
    Greedy,
    /// The same, and it follows each relaxed plan as far as it can. The nodes on the way have no h.
    Lookahead,
    /// Best-first width search. Its h is the number of goals left.
    Width,
    /// Lazy weighted A*, with the weight in hundredths.
    Weighted(u32),
    /// Lazy A*.
    Cheapest,
}

/// What happens in the queues of `lama`, which hold operators and not nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queueing {
    /// An operator of the node being expanded, and whether it is preferred.
    Waits(OperatorId, bool),
    /// That node has no more.
    Listed,
    /// It is the turn of this node's operator, in this queue, counting from 0.
    Taken(NodeId, OperatorId, u8),
}

pub(crate) fn subgoal(task: &Task, literals: &[Literal]) -> Subgoal {
    literals.iter().filter_map(|&literal| Some((task.facts.fact(literal)?, literal.is_positive()))).collect()
}

/// Watches a search without changing it. Pass `&mut ()` to watch nothing.
pub trait Observer {
    /// When false, events are not even put together.
    fn is_watching(&self) -> bool {
        true
    }

    fn observe(&mut self, event: Event, node: Node);

    fn remark(&mut self, _: Remark) {}

    /// The next node generated takes over the state or subgoal of this one.
    fn supersede(&mut self, _: NodeId) {}

    fn queue(&mut self, _: Queueing) {}
}

/// Makes the remark only if someone is watching.
#[inline]
pub(crate) fn tell(observer: &mut dyn Observer, remark: impl FnOnce() -> Remark) {
    if observer.is_watching() {
        observer.remark(remark());
    }
}

impl Observer for () {
    fn is_watching(&self) -> bool {
        false
    }

    fn observe(&mut self, _: Event, _: Node) {}
}

/// Records every event.
impl Observer for Vec<(Event, Node)> {
    fn observe(&mut self, event: Event, node: Node) {
        self.push((event, node));
    }
}
