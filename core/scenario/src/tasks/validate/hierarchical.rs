//! The verdict on a plan with its decomposition.

use planarium_base::Diagnostics;
use planarium_pddl::model::{Callee, Step};
use planarium_validate::hierarchy::{self, Fault, Rejection};

use super::{Judge, Judgement, PLAN, invalid};
use crate::tasks::objection::objection;

impl Judge<'_> {
    pub(super) fn decomposition(&self, text: &str, diagnostics: &mut Diagnostics) -> Option<Judgement> {
        let plan = hierarchy::read(text, PLAN, self.domain, self.problem, diagnostics)?;
        let steps: Vec<Step> = plan
            .nodes
            .iter()
            .filter_map(|node| match node.callee {
                Callee::Action(action) => Some(Step { action, arguments: node.arguments.clone() }),
                Callee::Task(_) => None,
            })
            .collect();
        if let Some(excess) = self.excess(&steps) {
            return Some(Err(excess));
        }
        let Rejection { node, fault } = match hierarchy::verify(self.domain, self.problem, &plan) {
            Ok(length) => return Some(Ok(length as f64)),
            Err(rejection) => rejection,
        };
        let earlier = plan.nodes[..node.unwrap_or_default()].iter();
        let taken = earlier.filter(|each| matches!(each.callee, Callee::Action(_))).count();
        let node = node.map(|index| &plan.nodes[index]);
        let span = node.map_or(plan.root_span, |node| node.span);
        let (message, hint) = match (fault, node.map(|node| node.callee)) {
            (Fault::Unsupported(span), _) => {
                let hint = "only totally ordered networks can be verified";
                diagnostics.error(span, "partial order is not supported", hint);
                return None;
            }
            (Fault::Goal(part), _) => return Some(Err(invalid(self.after(&steps).missed(part)))),
            (Fault::Action(obstacle), Some(Callee::Action(_))) => {
                return Some(Err(invalid(self.after(&steps[..taken]).obstacle(
                    span,
                    &steps[taken],
                    obstacle,
                ))));
            }
            (Fault::WrongMethod | Fault::Action(_), _) => {
                ("this method does not fit this task", "compare its `:task`")
            }
            (Fault::WrongSubtasks(_), _) => {
                ("these are not the subtasks that are called for", "compare their names, arguments and order")
            }
            (Fault::Precondition(_), _) => (
                "the precondition or the constraints do not hold here",
                "they are tested just before the first action below",
            ),
            (Fault::OutOfOrder, _) => {
                ("this action is out of order", "the methods put it elsewhere in the plan")
            }
            (Fault::UsedTwice, _) => ("this is used as a subtask twice", "each line has one parent"),
            (Fault::Orphan, _) => ("no task has this as a subtask", "each line must be reached from `root`"),
        };
        Some(Err(invalid(objection(span, message, hint))))
    }
}
