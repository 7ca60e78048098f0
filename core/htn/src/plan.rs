use crate::Remainder;
use planarium_base::Span;
use planarium_pddl::model::{Callee, Domain, MethodId, Object, ObjectId, Step};
use std::sync::Arc;

planarium_base::ids! {
    /// Indexes [`Plan::nodes`].
    NodeId,
}

/// The actions to perform, and the decomposition that led to them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// In the order of execution, which is that of the tree unless tasks interleave.
    pub steps: Vec<Step>,
    /// The tree in pre-order: a task comes before its subtasks, and they before the next task.
    pub nodes: Vec<Node>,
    /// The top tasks, in order.
    pub roots: Vec<NodeId>,
    /// Empty unless the plan ends at a pause.
    pub remainder: Remainder,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub callee: Callee,
    pub arguments: Vec<ObjectId>,
    /// Of the subtask, in its parent's method or in the initial network.
    pub span: Span,
    pub parent: Option<NodeId>,
    /// 0 for a top task.
    pub depth: u32,
    pub resolution: Resolution,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Resolution {
    /// Indexes [`Plan::steps`].
    Step(u32),
    Method(Decomposition),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decomposition {
    pub method: MethodId,
    /// One for each parameter of the method.
    pub bindings: Vec<ObjectId>,
    pub children: Vec<NodeId>,
    /// Everything that was scored, in the order of trying. Empty if the task selects by priority.
    pub options: Arc<[Scored]>,
    /// Indexes `options`. Those before it led to no plan.
    pub chosen: Option<u32>,
}

/// One option of a task that selects by utility, or at random, in which case its score is its weight.
#[derive(Clone, Debug, PartialEq)]
pub struct Scored {
    pub method: MethodId,
    /// One for each parameter of the method. `None` if it was left for a subtask to bind.
    pub bindings: Vec<Option<ObjectId>>,
    pub score: f64,
    /// The value of each `Score` in the method's formula, in pre-order, so the first is `score`.
    pub terms: Vec<f64>,
}

impl Node {
    /// None for an action.
    pub fn decomposition(&self) -> Option<&Decomposition> {
        match &self.resolution {
            Resolution::Method(how) => Some(how),
            Resolution::Step(_) => None,
        }
    }
}

impl Plan {
    /// The tasks above a step, the nearest first. Past the last step, those above the pause.
    pub fn above(&self, step: usize) -> impl Iterator<Item = (&Node, &Decomposition)> {
        let nearest = match self.nodes.iter().find(|node| node.resolution == Resolution::Step(step as u32)) {
            Some(leaf) => leaf.parent,
            None => self.remainder.tasks.first().and_then(|task| task.parent),
        };
        let node = |id: NodeId| &self.nodes[id.index()];
        std::iter::successors(nearest.map(node), move |below| below.parent.map(node))
            .filter_map(|node| Some((node, node.decomposition()?)))
    }

    /// The plan format of the 2020 International Planning Competition, from `==>` to `<==`.
    pub fn to_ipc(&self, domain: &Domain, objects: &[Object]) -> String {
        let ids = |nodes: &[NodeId]| nodes.iter().map(|id| format!(" {}", id.0)).collect::<String>();
        let (mut actions, mut tasks) = (vec![String::new(); self.steps.len()], String::new());
        for (id, node) in self.nodes.iter().enumerate() {
            let name = match node.callee {
                Callee::Action(action) => &domain.actions[action.index()].name,
                Callee::Task(task) => &domain.tasks[task.index()].name,
            };
            let arguments: String =
                node.arguments.iter().map(|object| format!(" {}", objects[object.index()].name)).collect();
            match &node.resolution {
                Resolution::Step(step) => actions[*step as usize] = format!("{id} {name}{arguments}\n"),
                Resolution::Method(Decomposition { method, children, .. }) => {
                    let method = &domain.methods[method.index()].name;
                    tasks += &format!("{id} {name}{arguments} -> {method}{}\n", ids(children));
                }
            }
        }
        format!("==>\n{}root{}\n{tasks}<==\n", actions.concat(), ids(&self.roots))
    }
}
