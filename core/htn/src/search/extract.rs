//! Reads the plan off the path that succeeded, one frame at a time.

use super::agenda::Subject;
use super::{Phase, Search};
use crate::bindings::Value;
use crate::{Decomposition, Node, NodeId, Resolution};
use planarium_pddl::model::{Callee, ObjectId, Step};

/// The first frame is that of the constraints, and has no node.
pub fn node_of(frame: u32) -> NodeId {
    NodeId(frame.saturating_sub(1))
}

impl Search {
    pub(super) fn extract(&mut self, index: u32) -> Phase {
        self.meter.charge(1);
        if index == 0 {
            self.extract_remainder();
        }
        let frame = &self.frames[index as usize];
        let Subject::Task(position) = frame.subject else { return Phase::Extract(index + 1) };
        let entry = &self.agenda[position];
        let arguments: Vec<_> =
            self.agenda.arguments(position).iter().map(|&each| self.settle(each)).collect();
        let resolution = match entry.callee {
            Callee::Action(action) => {
                self.plan.steps.push(Step { action, arguments: arguments.clone() });
                Resolution::Step(self.plan.steps.len() as u32 - 1)
            }
            Callee::Task(_) => {
                let scope = &self.model.domain.methods[frame.method.index()].scope;
                Resolution::Method(Decomposition {
                    method: frame.method,
                    bindings: frame.environment.parameters(scope).map(|each| self.settle(each)).collect(),
                    children: Vec::new(),
                    options: frame.options.clone().unwrap_or_default(),
                    chosen: frame.options.is_some().then(|| frame.started - 1),
                })
            }
        };
        let parent = entry.parent.map(node_of);
        match parent.map(|parent| &mut self.plan.nodes[parent.index()].resolution) {
            Some(Resolution::Method(parent)) => parent.children.push(node_of(index)),
            _ => self.plan.roots.push(node_of(index)),
        }
        let (callee, span, depth) = (entry.callee, entry.span, entry.depth);
        self.plan.nodes.push(Node { callee, arguments, span, parent, depth, resolution });
        Phase::Extract(index + 1)
    }

    /// Any object of its sort will do for a variable that nothing ever needed.
    fn settle(&self, value: Value) -> ObjectId {
        self.bindings.witness(value).expect("a parameter's sort is never empty")
    }
}
