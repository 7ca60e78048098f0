//! Turns the reachable ground actions into operators, in an order that a reader can predict, and
//! builds the indexes that every search on the task will share.

use super::Input;
use super::database::{Database, Relation};
use crate::budget::{Budget, Resumable};
use crate::cost::{self, Cost};
use crate::fragment::{Pattern, Schema};
use crate::store::{Inversion, MergeSort, Rows, TupleSet};
use crate::task::{Draft, Facts, Literal, OperatorId, Operators, Task};
use std::mem::take;
use std::ops::Range;

#[derive(Clone, Debug)]
pub(super) struct Assembly {
    steps: TupleSet,
    sort: MergeSort,
    unbuilt: Range<usize>,
    builder: Builder,
    operators: Operators,
    inversion: Inversion,
    consumers: Option<Rows<OperatorId>>,
    achievers: Option<Rows<OperatorId>>,
}

impl Assembly {
    pub fn new(input: &Input, database: Database, steps: TupleSet, budget: &mut Budget) -> Resumable<Self> {
        let mut predicates = database.relations;
        let others = predicates.split_off(input.domain.predicates.len());
        let facts = Facts::new(predicates.into_iter().map(|relation| {
            let changeable = relation.changeable_rows();
            (relation.rows, changeable)
        }));
        Ok(Self {
            sort: MergeSort::new(steps.len(), budget)?,
            unbuilt: 0..steps.len(),
            operators: Operators::default(),
            inversion: Inversion::new(steps.len(), 2 * facts.count()),
            builder: Builder { facts, others, draft: Draft::default(), tuple: Vec::new() },
            steps,
            consumers: None,
            achievers: None,
        })
    }

    pub fn run(&mut self, input: &Input, budget: &mut Budget) -> Resumable<Task> {
        let order = self.sort.run(&self.steps, budget)?;
        while let Some(index) = budget.next(&mut self.unbuilt)? {
            let step = self.steps.get(order[index] as usize);
            let schema = &input.schemas[step[0] as usize];
            budget.charge(schema.required.len() + schema.forbidden.len());
            budget.charge(schema.adds.len() + schema.deletes.len());
            self.operators.push(
                &step[..=schema.arity],
                self.builder.build(input, schema, &step[1..]),
                budget,
            )?;
        }

        let operators = &self.operators;
        let fresh = || Inversion::new(operators.len(), 2 * self.builder.facts.count());
        let consumers = match &mut self.consumers {
            Some(consumers) => consumers,
            missing => {
                let consumers = self.inversion.run(&|operator| operators.preconditions(operator), budget)?;
                self.inversion = fresh();
                missing.insert(consumers)
            }
        };
        let achievers = match &mut self.achievers {
            Some(achievers) => achievers,
            missing => {
                let achievers = self.inversion.run(&|operator| operators.effects(operator), budget)?;
                self.inversion = fresh();
                missing.insert(achievers)
            }
        };
        let watchers = self.inversion.run(&|operator| watched(operators, consumers, operator), budget)?;
        Ok(Task {
            facts: std::mem::replace(&mut self.builder.facts, Facts::new(std::iter::empty())),
            operators: take(&mut self.operators),
            pricing: input.pricing,
            features: Default::default(),
            consumers: take(consumers),
            achievers: take(achievers),
            watchers,
        })
    }
}

/// The positive precondition that the fewest operators share, which tends to be the least often true.
fn watched<'a>(
    operators: &'a Operators,
    consumers: &Rows<OperatorId>,
    operator: OperatorId,
) -> &'a [Literal] {
    let positive = operators.preconditions(operator).iter().filter(|literal| literal.is_positive());
    positive.min_by_key(|literal| consumers.places(literal.index()).len()).map_or(&[], std::slice::from_ref)
}

#[derive(Clone, Debug)]
struct Builder {
    facts: Facts,
    /// The relations after the predicates: types and functions.
    others: Vec<Relation>,
    draft: Draft,
    tuple: Vec<u32>,
}

impl Builder {
    fn build(&mut self, input: &Input, schema: &Schema, arguments: &[u32]) -> &Draft {
        let predicates = input.domain.predicates.len();
        let Self { facts, draft, tuple, .. } = self;
        let mut fill = |list: &mut Vec<Literal>, positive: &[Pattern], negative: &[Pattern]| {
            list.clear();
            for (patterns, is_positive) in [(positive, true), (negative, false)] {
                for pattern in patterns.iter().filter(|pattern| pattern.relation < predicates) {
                    pattern.instantiate(arguments, tuple);
                    let literal = facts.literal(pattern.relation, tuple);
                    list.push(if is_positive { literal } else { literal.negated() });
                }
            }
            list.retain(|&literal| literal != Literal::ALWAYS);
            list.sort_unstable();
            list.dedup();
        };
        fill(&mut draft.preconditions, &schema.required, &schema.forbidden);
        fill(&mut draft.adds, &schema.adds, &[]);
        fill(&mut draft.deletes, &[], &schema.deletes);
        // Deletes apply first, so a fact that is both deleted and added ends up true.
        draft.deletes.retain(|literal| draft.adds.binary_search(&literal.negated()).is_err());
        if !draft.preconditions.iter().any(|literal| literal.is_positive()) {
            draft.preconditions.insert(0, Literal::ALWAYS);
        }
        self.draft.cost = if input.pricing.has_metric { self.cost(input, schema, arguments) } else { 1 };
        &self.draft
    }

    fn cost(&mut self, input: &Input, schema: &Schema, arguments: &[u32]) -> Cost {
        let numbers = schema.cost_numbers.iter().map(|&number| input.pricing.scale.cost(number));
        let fluents = schema.cost_fluents.iter().filter_map(|(pattern, _)| {
            let function = &self.others[pattern.relation - input.domain.predicates.len()];
            pattern.instantiate(arguments, &mut self.tuple);
            function.rows.find(&self.tuple).map(|row| function.values[row])
        });
        numbers.chain(fluents).fold(0, cost::add)
    }
}
