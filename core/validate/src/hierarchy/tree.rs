//! A decomposition that is known to be a tree, with the steps below each node.

use super::{Decomposition, Fault, Rejection};
use crate::Interpreter;
use crate::state::Map;
use planarium_pddl::model::*;

pub struct Tree<'a, 'p> {
    pub interpreter: Interpreter<'a>,
    pub plan: &'p Decomposition,
    /// The nodes, each before its children.
    pub preorder: Vec<usize>,
    /// For each node, the first and the last step below it.
    pub extents: Vec<Option<(usize, usize)>>,
    methods: Vec<Schema<'a>>,
    initial: Schema<'a>,
}

/// A method, or the initial network.
pub struct Schema<'a> {
    pub scope: &'a Scope,
    pub precondition: &'a Condition,
    pub task_terms: &'a [Term],
    pub subtasks: &'a [Subtask],
    pub predecessors: Vec<Vec<usize>>,
    pub successors: Vec<Vec<usize>>,
    /// For each subtask, the next one that nothing tells from it.
    pub twins: Vec<Option<usize>>,
}

impl<'a> Schema<'a> {
    fn new(
        network: Option<&'a Network>,
        scope: &'a Scope,
        precondition: &'a Condition,
        task_terms: &'a [Term],
    ) -> Self {
        let subtasks = network.map_or(&[][..], |network| &network.subtasks);
        let mut predecessors = vec![Vec::new(); subtasks.len()];
        let mut successors = predecessors.clone();
        for &(before, after) in network.iter().flat_map(|network| &network.ordering) {
            predecessors[after as usize].push(before as usize);
            successors[before as usize].push(after as usize);
        }
        let (mut twins, mut next) = (vec![None; subtasks.len()], Map::default());
        for (at, subtask) in subtasks.iter().enumerate().rev() {
            twins[at] = next.insert((subtask.callee, &subtask.terms, &predecessors[at], &successors[at]), at);
        }
        drop(next);
        Self { scope, precondition, task_terms, subtasks, predecessors, successors, twins }
    }
}

impl<'a, 'p> Tree<'a, 'p> {
    pub fn new(
        domain: &'a Domain,
        problem: &'a Problem,
        plan: &'p Decomposition,
    ) -> Result<Self, Rejection<'a>> {
        let preorder = preorder(plan)?;
        let mut extents = vec![None; plan.nodes.len()];
        for (step, leaf) in plan.leaves().into_iter().enumerate() {
            extents[leaf] = Some((step, step));
        }
        for &node in preorder.iter().rev() {
            let below = plan.nodes[node].children.iter().chain([&node]).filter_map(|&each| extents[each]);
            extents[node] = below.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)));
        }
        let schema = |method: &'a Method| {
            Schema::new(Some(&method.network), &method.scope, &method.precondition, &method.task_terms)
        };
        Ok(Self {
            interpreter: Interpreter { domain, objects: &problem.objects },
            plan,
            preorder,
            extents,
            methods: domain.methods.iter().map(schema).collect(),
            initial: Schema::new(problem.network.as_ref(), &problem.scope, &problem.constraints, &[]),
        })
    }

    /// Of a task's line, or of the root line.
    pub fn schema(&self, node: Option<usize>) -> &Schema<'a> {
        let method = node.and_then(|node| self.plan.nodes[node].method);
        method.map_or(&self.initial, |method| &self.methods[method.index()])
    }

    pub fn children(&self, node: Option<usize>) -> &'p [usize] {
        node.map_or(&self.plan.roots, |node| &self.plan.nodes[node].children)
    }
}

fn preorder<'a>(plan: &Decomposition) -> Result<Vec<usize>, Rejection<'a>> {
    let (mut order, mut is_reached) = (Vec::new(), vec![false; plan.nodes.len()]);
    let mut open: Vec<_> = plan.roots.iter().rev().map(|&root| (None, root)).collect();
    while let Some((parent, node)) = open.pop() {
        if std::mem::replace(&mut is_reached[node], true) {
            return Err(Rejection { node: parent, fault: Fault::UsedTwice(node) });
        }
        order.push(node);
        open.extend(plan.nodes[node].children.iter().rev().map(|&child| (Some(node), child)));
    }
    // Of a stray subtree, the top is to blame.
    let mut is_listed = is_reached.clone();
    plan.nodes.iter().flat_map(|node| &node.children).for_each(|&child| is_listed[child] = true);
    match [is_listed, is_reached].iter().find_map(|marks| marks.iter().position(|&mark| !mark)) {
        Some(stray) => Err(Rejection { node: Some(stray), fault: Fault::Orphan }),
        None => Ok(order),
    }
}
