//! Turns the reachable ground actions into operators, in an order that a reader can predict, then grounds
//! the goals and the rules, and builds the indexes that every search on the task will share.

use super::Input;
use super::builder::Builder;
use super::database::Database;
use super::definitions::{Layer, OR};
use super::expansion::Expansion;
use super::relaxation::Relaxation;
use crate::budget::{Budget, Resumable};
use crate::store::{MergeSort, TupleSet};
use crate::task::{Facts, Feature, Indexing, Irregular, Literal, Pricing, Rules, Task};
use planarium_base::Span;
use planarium_pddl::model::PredicateId;
use std::mem::take;
use std::ops::Range;
use std::sync::Arc;

/// What the formula being expanded is for.
#[derive(Clone, Copy, Debug)]
enum Purpose {
    /// Of the step in this row.
    Precondition(usize),
    Effect(usize),
    Goal(Span),
    Rule(Literal),
}

#[derive(Clone, Debug)]
pub(super) struct Assembly {
    steps: TupleSet,
    sort: MergeSort,
    unbuilt_steps: Range<usize>,
    unbuilt_goals: Range<usize>,
    purpose: Option<Purpose>,
    expansion: Expansion,
    builder: Builder,
    goals: Vec<(Span, Vec<Literal>)>,
    /// Begun when all of the above is over.
    relaxation: Option<(Relaxation, Pricing, Option<Irregular>)>,
    indexing: Indexing,
}

impl Assembly {
    pub fn new(input: &Input, database: Database, steps: TupleSet, budget: &mut Budget) -> Resumable<Self> {
        let mut builder = Builder::new(input, database, budget)?;
        builder.definitions.layer.stratum = input.top_stratum();
        Ok(Self {
            sort: MergeSort::new(steps.len(), budget)?,
            unbuilt_steps: 0..steps.len(),
            unbuilt_goals: 0..input.program.goals.len(),
            purpose: None,
            expansion: Expansion::default(),
            builder,
            goals: Vec::new(),
            steps,
            relaxation: None,
            indexing: Indexing::default(),
        })
    }

    pub fn run(&mut self, input: &Input, budget: &mut Budget) -> Resumable<Task> {
        while self.purpose.is_some() || self.begin_formula(input, budget)? {
            self.expansion.run(input, &mut self.builder, budget)?;
            self.end_formula(input, budget)?;
        }
        let builder = &mut self.builder;
        let (relaxation, pricing, irregular) = match &mut self.relaxation {
            Some(begun) => begun,
            missing => {
                let (pricing, irregular) = builder.costs.settle(input, &mut builder.operators);
                missing.insert((Relaxation::new(builder, budget)?, pricing, irregular))
            }
        };
        relaxation.run(builder, budget)?;
        let operators = &builder.operators;
        let [consumers, achievers, watchers] =
            self.indexing.run(operators, 2 * builder.facts.count(), &|_| true, budget)?;
        if let Some(irregular) = irregular.as_ref().filter(|irregular| irregular.counts_steps) {
            builder.features.note(Feature::Numbers, irregular.reason.1);
        }
        let first =
            operators.relaxed_len() - builder.definitions.denials.len() - builder.definitions.rules.len();
        let (labels, definitions) = (builder.take_labels(input), &mut builder.definitions);
        Ok(Task {
            facts: std::mem::replace(&mut builder.facts, Facts::new(std::iter::empty())).into(),
            operators: take(&mut builder.operators).into(),
            effects: take(&mut builder.effects).into(),
            rules: Arc::new(Rules {
                predicates: input.domain.rules.iter().map(|rule| rule.predicate).collect(),
                first_fact: definitions.first_fact,
                first,
                strata: take(&mut definitions.strata),
                stratum_count: definitions.stratum_count,
            }),
            numbers: take(&mut builder.numbers).into(),
            labels: labels.into(),
            goals: take(&mut self.goals),
            pricing: *pricing,
            irregular: irregular.take().map(Arc::new),
            features: builder.features,
            schemas: input.program.schemas.as_slice().into(),
            findings: None,
            consumers,
            achievers,
            watchers,
        })
    }

    /// Whether there was one left.
    fn begin_formula(&mut self, input: &Input, budget: &mut Budget) -> Resumable<bool> {
        let (program, builder) = (&input.program, &mut self.builder);
        let order = self.sort.run(&self.steps, budget)?;
        let (purpose, formula) = if let Some(index) = budget.next(&mut self.unbuilt_steps)? {
            let step = self.steps.get(order[index] as usize);
            let action = program.actions[step[0] as usize];
            budget.charge(action.size);
            builder.arguments[..step.len() - 1].copy_from_slice(&step[1..]);
            (Purpose::Precondition(order[index] as usize), action.precondition)
        } else if let Some(index) = budget.next(&mut self.unbuilt_goals)? {
            (Purpose::Goal(program.goals[index].0), program.goals[index].1)
        } else if let Some((predicate, row)) = budget.pop(&mut builder.definitions.undefined)? {
            let (predicate, row) = (predicate as usize, row as usize);
            let formula = program.definitions[predicate].expect("only derived facts wait for rules");
            let arguments = builder.relations[predicate].rows.get(row);
            builder.arguments[..arguments.len()].copy_from_slice(arguments);
            builder.features.note(Feature::DerivedPredicates, program.formulas.span(formula));
            builder.definitions.layer = layer(input, PredicateId::new(predicate));
            (Purpose::Rule(builder.definitions.heads[predicate][row]), formula)
        } else {
            return Ok(false);
        };
        self.purpose = Some(purpose);
        self.expansion.start(formula, input, builder, budget)?;
        Ok(true)
    }

    fn end_formula(&mut self, input: &Input, budget: &mut Budget) -> Resumable {
        let (builder, literals) = (&mut self.builder, &mut self.expansion.literals);
        match self.purpose.take() {
            Some(Purpose::Precondition(row)) if literals[..] != [Literal::NEVER] => {
                builder.draft.preconditions.clone_from(literals);
                self.purpose = Some(Purpose::Effect(row));
                let effect = input.program.actions[self.steps.get(row)[0] as usize].effect;
                self.expansion.start(effect, input, builder, budget)?;
            }
            Some(Purpose::Effect(row)) => {
                let step = self.steps.get(row);
                builder.end_operator(
                    input,
                    &step[..=input.domain.actions[step[0] as usize].scope.arity],
                    budget,
                )?;
            }
            Some(Purpose::Goal(span)) => {
                budget.reserve(literals.len(), 4)?;
                self.goals.push((span, literals.clone()));
            }
            Some(Purpose::Rule(head)) => {
                literals.push(OR);
                budget.charge(literals.len());
                builder.definitions.define(head, literals, &mut builder.facts, budget)?;
                if !builder.definitions.layer.is_deniable {
                    builder.definitions.denials.push(&[head.negated()], budget)?;
                }
            }
            Some(Purpose::Precondition(_)) | None => {}
        }
        Ok(())
    }
}

fn layer(input: &Input, predicate: PredicateId) -> Layer {
    let rule = input.domain.rules_of(predicate).next();
    rule.map_or(Layer::default(), |rule| Layer { stratum: rule.stratum, is_deniable: !rule.is_recursive })
}
