use crate::OperatorId;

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

/// A path from the start to a state.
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

/// Watches a search without changing it. Pass `&mut ()` to watch nothing, at no cost.
pub trait Observer {
    /// When false, events are not even put together.
    const IS_WATCHING: bool = true;

    fn observe(&mut self, event: Event, node: Node);
}

impl Observer for () {
    const IS_WATCHING: bool = false;

    fn observe(&mut self, _: Event, _: Node) {}
}

/// Records everything.
impl Observer for Vec<(Event, Node)> {
    fn observe(&mut self, event: Event, node: Node) {
        self.push((event, node));
    }
}
