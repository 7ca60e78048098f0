use super::Literal;
use crate::budget::{Budget, Resumable};
use crate::cost::Cost;
use crate::store::Rows;
use planarium_pddl::model::{ActionId, ObjectId, Step};
use std::ops::Range;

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

impl Draft {
    /// Puts the lists in order, and sorts these effects into adds and deletes.
    pub fn finish(&mut self, effects: &[Literal]) {
        let Self { preconditions, adds, deletes, .. } = self;
        adds.clear();
        deletes.clear();
        effects
            .iter()
            .for_each(|&each| if each.is_positive() { adds.push(each) } else { deletes.push(each) });
        for list in [&mut *preconditions, adds, deletes] {
            list.retain(|&literal| literal != Literal::ALWAYS);
            list.sort_unstable();
            list.dedup();
        }
        // Deletes apply first, so a fact that is both deleted and added ends up true.
        deletes.retain(|literal| adds.binary_search(&literal.negated()).is_err());
        if !preconditions.iter().any(|literal| literal.is_positive()) {
            preconditions.insert(0, Literal::ALWAYS);
        }
    }
}

/// All operators, a column for each of their parts.
///
/// The same columns go on with operators that only the relaxed heuristics apply. First come the *parts* of
/// each operator in turn: one for each conditional effect, and one for each comparison that it may bring
/// about. A part has its owner's cost and preconditions. Then come the rules, which are free. So a
/// heuristic sees one flat STRIPS task, which for a STRIPS task is the task itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct Operators {
    /// The action, then its arguments.
    steps: Rows<u32>,
    /// Three rows an operator: preconditions, adds and deletes.
    literals: Rows<Literal>,
    /// For each part, its operator.
    owners: Vec<OperatorId>,
    /// For each operator, how many parts it and those before it have. Empty in a STRIPS task.
    part_ends: Vec<u32>,
    pub costs: Vec<Cost>,
    pub precondition_counts: Vec<u32>,
    pub lowest_cost: Option<Cost>,
    pub have_negative_preconditions: bool,
}

impl Operators {
    pub fn push(&mut self, step: &[u32], draft: &Draft, budget: &mut Budget) -> Resumable {
        self.steps.push(step, budget)?;
        self.push_relaxed(draft, budget)
    }

    /// Adds a part to the first operator whose parts have not been ended.
    pub fn push_part(&mut self, draft: &Draft, budget: &mut Budget) -> Resumable {
        budget.reserve(1, 4)?;
        self.owners.push(OperatorId::new(self.part_ends.len()));
        self.push_relaxed(draft, budget)
    }

    pub fn end_parts(&mut self, budget: &mut Budget) -> Resumable {
        self.part_ends.push(self.owners.len() as u32);
        budget.reserve(1, 4)
    }

    pub fn push_relaxed(&mut self, draft: &Draft, budget: &mut Budget) -> Resumable {
        for row in [&draft.preconditions, &draft.adds, &draft.deletes] {
            self.literals.push(row, budget)?;
        }
        budget.reserve(1, 12)?;
        self.costs.push(draft.cost);
        self.precondition_counts.push(draft.preconditions.len() as u32);
        self.have_negative_preconditions |= draft.preconditions.iter().any(|literal| !literal.is_positive());
        Ok(())
    }

    /// Of the real operators.
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// With the parts and rules.
    pub fn relaxed_len(&self) -> usize {
        self.costs.len()
    }

    pub fn has_parts(&self) -> bool {
        !self.owners.is_empty()
    }

    /// The operator that a part belongs to. Anything else is its own owner.
    #[inline]
    pub fn owner(&self, relaxed: OperatorId) -> OperatorId {
        self.owners.get(relaxed.index().wrapping_sub(self.len())).copied().unwrap_or(relaxed)
    }

    #[inline]
    pub fn parts(&self, operator: OperatorId) -> Range<usize> {
        let Some(&end) = self.part_ends.get(operator.index()) else { return 0..0 };
        let start = operator.index().checked_sub(1).map_or(0, |previous| self.part_ends[previous]);
        self.len() + start as usize..self.len() + end as usize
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

    /// The action, then its arguments.
    #[inline]
    pub fn row(&self, operator: OperatorId) -> &[u32] {
        self.steps.row(operator.index())
    }

    /// From this operator to the last of its action. The parts and rules are one last group.
    pub fn of_same_action(&self, start: usize) -> Range<usize> {
        if start >= self.len() {
            return start..self.relaxed_len();
        }
        let (mut last, mut end) = (start, self.len());
        while last + 1 < end {
            let middle = last.midpoint(end);
            *if self.steps.row(middle)[0] == self.steps.row(start)[0] { &mut last } else { &mut end } =
                middle;
        }
        start..end
    }

    pub fn step(&self, operator: OperatorId) -> Step {
        let row = self.steps.row(operator.index());
        Step { action: ActionId(row[0]), arguments: row[1..].iter().copied().map(ObjectId).collect() }
    }

    pub fn bytes(&self) -> u64 {
        let words = 3 * self.relaxed_len() + self.owners.len() + self.part_ends.len();
        self.steps.bytes() + self.literals.bytes() + 4 * words as u64
    }
}
