//! The relaxed task as a graph of rules, in which the operators of an action share their work.
//!
//! To reach one effect, many operators of an action differ in arguments that do not concern each other: any
//! free hand will do, whichever way the robot came. Such a part of the precondition becomes a node of its own,
//! with a rule for each way to meet it, so a product of choices becomes their sum. The rules are projections of
//! the operators. They reach all that those do, and more only where an inequality or pruning left a gap.
//!
//! Source: the splitting of rules in Helmert, "Concise finite-domain representations for PDDL planning tasks"
//! (2009), as used for h_add by Corrêa, Francès, Pommerening and Helmert, "Delete-relaxation heuristics for
//! lifted classical planning" (2021). Here the split rules are ground once.

mod builder;
mod decomposition;
mod projection;

pub(crate) use builder::Factoring;
pub(crate) use decomposition::members;

use crate::budget::{Budget, Resumable};
use crate::store::{Rows, TupleSet};
use crate::task::{Literal, OperatorId};

/// Nodes are numbered as literals, and the shared ones come after the task's. Rules are numbered as operators.
#[derive(Clone, Debug, Default)]
pub(crate) struct RelaxedGraph {
    pub node_count: usize,
    pub literal_count: usize,
    /// For each rule. No rule is without a precondition.
    pub preconditions: Rows<Literal>,
    pub heads: Rows<Literal>,
    pub rules: Vec<Rule>,
    /// For each node, the rules that need it.
    pub consumers: Rows<OperatorId>,
    /// The negative literals that a rule or the goal needs.
    pub negations: Vec<Literal>,
    /// For each action that is factored, its first operator and the arguments of each in turn.
    operators: Vec<Option<(usize, TupleSet)>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rule {
    /// A relaxed operator that has it as a projection.
    pub origin: OperatorId,
    /// If its head is a shared node, a bit for each parameter that it chooses.
    pub chooses: u32,
    pub is_step: bool,
}

impl RelaxedGraph {
    #[inline]
    pub fn is_shared(&self, node: Literal) -> bool {
        node.index() >= self.literal_count
    }

    /// Of a factored action and its arguments.
    #[inline]
    pub fn operator(&self, step: &[u32]) -> Option<OperatorId> {
        let (first, rows) = self.operators.get(step[0] as usize)?.as_ref()?;
        Some(OperatorId::new(first + rows.find(&step[1..])?))
    }

    fn push(&mut self, rule: Rule, body: &[Literal], heads: &[Literal], budget: &mut Budget) -> Resumable {
        budget.reserve(1, 12)?;
        self.rules.push(rule);
        self.preconditions.push(if body.is_empty() { &[Literal::ALWAYS] } else { body }, budget)?;
        self.heads.push(heads, budget)
    }
}
