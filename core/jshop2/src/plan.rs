//! A plan, with the decomposition that led to it.

use crate::facts::{Facts, part};
use crate::model::RuleKind;
use crate::observer::{Branch, Changes, Node};
use crate::print::Atom;
use crate::search::{Agenda, Decision};
use crate::state::State;

/// A copy of the search's path when it had no task left.
#[derive(Clone, Debug)]
pub struct Solution {
    pub cost: f64,
    pub path: Vec<Decision>,
    pub agenda: Agenda,
    /// With the trail of their changes.
    pub facts: Facts,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub(crate) solution: Solution,
    /// After the plan, with the facts' trail unsettled.
    pub(crate) names: State,
}

#[derive(Clone, Copy)]
pub struct PlanNode<'a> {
    /// An operator's task shows what its precondition has bound.
    pub node: Node<'a>,
    /// None for an operator.
    pub branch: Option<Branch<'a>>,
    /// Of the plan up to and including this node.
    pub total: f64,
    #[doc(hidden)]
    pub changes: Changes<'a>,
}

impl Plan {
    pub fn cost(&self) -> f64 {
        self.solution.cost
    }

    /// Each as `(!operator argument ...)`, those with `!!` included.
    pub fn steps(&self) -> Vec<String> {
        self.nodes().filter(|each| each.branch.is_none()).map(|each| each.node.task.to_string()).collect()
    }

    /// The tree, in the order in which it was planned: parents come first, and operators in the plan's
    /// order. Siblings' ids rise in the order of the source.
    pub fn nodes(&self) -> impl Iterator<Item = PlanNode<'_>> {
        let (State { domain, terms, .. }, Solution { path, agenda, .. }) = (&self.names, &self.solution);
        let mut before = 0;
        path.iter().filter_map(move |decision| {
            let trail = std::mem::replace(&mut before, decision.changes)..decision.changes;
            let changes = Changes(&self.names, part(&self.names.facts.trail, &trail));
            let mut node = agenda.node(terms, decision.task)?;
            let is_method = domain.rule(decision.rule).kind == RuleKind::Method;
            if !is_method {
                node.task = Atom { arguments: part(&agenda.arguments, &decision.step), ..node.task };
            }
            let branch = is_method.then(|| domain.branch(decision.rule, decision.branch));
            Some(PlanNode { node, branch, total: decision.total, changes })
        })
    }
}
