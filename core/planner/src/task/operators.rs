use super::Literal;
use crate::budget::{Budget, Resumable};
use crate::cost::Cost;
use crate::store::Rows;
use planarium_pddl::model::{ActionId, ObjectId, Step};

planarium_base::ids! {
    /// A ground action of a [`Task`](crate::Task). Operators are numbered in the order of the
    /// domain's actions, and within one action by their arguments in the order of the objects.
    OperatorId,
}

/// One operator, while it is being put together. Each list is sorted, without repeats.
#[derive(Clone, Debug, Default)]
pub(crate) struct Draft {
    /// At least one is positive.
    pub preconditions: Vec<Literal>,
    pub adds: Vec<Literal>,
    /// Negative literals. None is also added, so effects can be applied in any order.
    pub deletes: Vec<Literal>,
    pub cost: Cost,
}

/// All operators, a column for each of their parts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Operators {
    /// The action, then its arguments.
    steps: Rows<u32>,
    /// Three rows an operator: preconditions, adds and deletes.
    literals: Rows<Literal>,
    pub costs: Vec<Cost>,
    pub precondition_counts: Vec<u32>,
    pub lowest_cost: Option<Cost>,
    pub have_negative_preconditions: bool,
}

impl Operators {
    pub fn push(&mut self, step: &[u32], draft: &Draft, budget: &mut Budget) -> Resumable {
        self.steps.push(step, budget)?;
        for row in [&draft.preconditions, &draft.adds, &draft.deletes] {
            self.literals.push(row, budget)?;
        }
        budget.reserve(1, 12)?;
        self.costs.push(draft.cost);
        self.precondition_counts.push(draft.preconditions.len() as u32);
        self.lowest_cost = Some(self.lowest_cost.map_or(draft.cost, |lowest| lowest.min(draft.cost)));
        self.have_negative_preconditions |= draft.preconditions.iter().any(|literal| !literal.is_positive());
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.costs.len()
    }

    #[inline]
    pub fn preconditions(&self, operator: OperatorId) -> &[Literal] {
        self.literals.row(3 * operator.index())
    }

    #[inline]
    pub fn adds(&self, operator: OperatorId) -> &[Literal] {
        self.literals.row(3 * operator.index() + 1)
    }

    /// Adds and deletes.
    #[inline]
    pub fn effects(&self, operator: OperatorId) -> &[Literal] {
        self.literals.joined(3 * operator.index() + 1..3 * operator.index() + 3)
    }

    pub fn step(&self, operator: OperatorId) -> Step {
        let row = self.steps.row(operator.index());
        Step { action: ActionId(row[0]), arguments: row[1..].iter().copied().map(ObjectId).collect() }
    }

    pub fn bytes(&self) -> u64 {
        self.steps.bytes() + self.literals.bytes() + 12 * self.len() as u64
    }
}
