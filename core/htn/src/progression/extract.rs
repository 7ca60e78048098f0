//! Reads the plan off a path that has done every task.

use super::Progression;
use crate::ground::Kind;
use crate::ground::{Head, ground, objects};
use crate::{Decomposition, Node, NodeId, Plan, Resolution};
use planarium_pddl::model::{ObjectId, Step, Term};

impl Progression {
    pub(super) fn extract(&mut self) -> Plan {
        self.meter.charge(self.path.len() as u64);
        // By place on the path: the places of the subtasks.
        let mut children: Vec<Vec<usize>> = (0..self.path.len())
            .map(|index| vec![0; self.graph().subtasks(self.way_at(index)).len()])
            .collect();
        let mut plan = Plan::default();
        for (index, frame) in self.path.iter().enumerate().skip(1) {
            let task = &self.network.tasks[frame.change.task as usize];
            children[task.parent as usize][task.place as usize] = index;
            if let Kind::Action(action) = self.graph().schema(self.way_at(index)).kind {
                plan.steps.push(Step { action, arguments: self.arguments_at(index) });
            }
        }
        let mut open: Vec<(usize, Option<NodeId>)> =
            children[0].iter().rev().map(|&top| (top, None)).collect();
        while let Some((index, parent)) = open.pop() {
            let (frame, id) = (self.path[index], NodeId::new(plan.nodes.len()));
            let task = &self.network.tasks[frame.change.task as usize];
            let Head::Call(callee) = self.head(task.vertex) else { continue };
            let resolution = match self.graph().schema(self.way_at(index)).kind {
                Kind::Method(method) => Resolution::Method(Decomposition {
                    method,
                    bindings: self.bindings_at(index, &children[index]),
                    children: Vec::new(),
                    options: Default::default(),
                    chosen: None,
                }),
                _ => Resolution::Step(frame.steps - 1),
            };
            match parent.map(|parent| &mut plan.nodes[parent.index()].resolution) {
                Some(Resolution::Method(parent)) => parent.children.push(id),
                _ => plan.roots.push(id),
            }
            let (arguments, span, depth) = (self.arguments_at(index), task.span, task.level - 1);
            plan.nodes.push(Node { callee, arguments, span, parent, depth, resolution });
            open.extend(children[index].iter().rev().map(|&child| (child, Some(id))));
        }
        plan
    }

    pub(super) fn way_at(&self, index: usize) -> u32 {
        self.frontier.nodes[self.path[index].node as usize].way
    }

    fn arguments_at(&self, index: usize) -> Vec<ObjectId> {
        let (graph, way) = (self.graph(), self.way_at(index));
        graph
            .schema(way)
            .terms
            .iter()
            .filter_map(|&term| ground(term, graph.bindings(way)).object())
            .collect()
    }

    /// A parameter that was left open is what its subtask chose, or else the first object that fits.
    fn bindings_at(&self, index: usize, children: &[usize]) -> Vec<ObjectId> {
        let way = self.way_at(index);
        let (schema, mut bindings) = (self.graph().schema(way), objects(self.graph().bindings(way)));
        for (part, &child) in schema.parts.iter().zip(children) {
            for (term, object) in part.terms.iter().zip(self.arguments_at(child)) {
                if let Term::Variable(slot) = term {
                    bindings[slot.index()] = Some(object);
                }
            }
        }
        let typed = bindings.into_iter().zip(&schema.scope.variables);
        typed
            .map(|(object, each)| object.unwrap_or_else(|| self.bindings.sorts.members(each.of.into())[0]))
            .collect()
    }
}
