//! The task while it is put together, and the leaves of formulas: what each means with given objects.

use super::Input;
use super::costs::Costs;
use super::database::{Database, Relation};
use super::definitions::Definitions;
use crate::budget::{Budget, Resumable};
use crate::fragment::{Pattern, Relations};
use crate::store::TupleSet;
use crate::task::arithmetic::Token;
use crate::task::{
    Change, Draft, Effect, Effects, Facts, Feature, Features, Labels, Literal, Numbers, Operators,
};
use planarium_base::Span;
use planarium_pddl::model::FunctionId;

#[derive(Clone, Debug)]
pub(super) struct Builder {
    pub facts: Facts,
    /// Empty for a predicate that is not derived, whose rows have moved to the facts.
    pub relations: Vec<Relation>,
    pub operators: Operators,
    pub effects: Effects,
    pub definitions: Definitions,
    pub numbers: Numbers,
    /// For each function in the state, the variable of its first row.
    pub first_variables: Vec<usize>,
    pub costs: Costs,
    pub features: Features,
    /// The object in each slot of the formula being expanded.
    pub arguments: Vec<u32>,
    /// The operator being built: its preconditions, its plain effects, and the others.
    pub draft: Draft,
    pub plain: Vec<Literal>,
    pub others: Vec<Effect>,
    /// Whether one of its effects always happens and never has a value.
    pub is_undefined: bool,
    /// The conditional effect being gathered.
    condition: Vec<Literal>,
    conditional: Vec<Literal>,
    pub tuple: Vec<u32>,
    pub code: Vec<Token>,
}

impl Builder {
    pub fn new(input: &Input, database: Database, budget: &mut Budget) -> Resumable<Self> {
        let mut relations = database.relations;
        let mut definitions = Definitions::new();
        let predicates = relations[..input.domain.predicates.len()].iter_mut().enumerate();
        let facts = Facts::new(predicates.map(|(predicate, relation)| {
            let is_derived = input.program.definitions[predicate].is_some();
            definitions.heads.push(vec![Literal::NEVER; if is_derived { relation.rows.len() } else { 0 }]);
            let (changeable, none) = (relation.changeable_rows(), TupleSet::new(relation.rows.width()));
            if is_derived { (none, 0) } else { (std::mem::replace(&mut relation.rows, none), changeable) }
        }));
        definitions.first_fact = facts.count();
        budget.reserve(definitions.heads.iter().map(Vec::len).sum(), 4 + 12)?;
        let mut builder = Self {
            facts,
            relations,
            operators: Operators::default(),
            effects: Effects::default(),
            definitions,
            numbers: Numbers::default(),
            first_variables: Vec::new(),
            costs: Costs::new(input),
            features: Features::default(),
            arguments: vec![0; input.program.width],
            draft: Draft::default(),
            plain: Vec::new(),
            others: Vec::new(),
            is_undefined: false,
            condition: Vec::new(),
            conditional: Vec::new(),
            tuple: Vec::new(),
            code: Vec::new(),
        };
        builder.number_variables(input, budget)?;
        Ok(builder)
    }

    /// Of a predicate or a type.
    #[inline]
    pub fn literal(&mut self, input: &Input, pattern: &Pattern) -> Literal {
        pattern.instantiate(&self.arguments, &mut self.tuple);
        let (relation, tuple) = (pattern.relation, &self.tuple);
        match input.program.definitions.get(relation) {
            Some(None) => self.facts.literal(relation, tuple),
            Some(Some(_)) => self.relations[relation]
                .rows
                .find(tuple)
                .map_or(Literal::NEVER, |row| self.definitions.head(relation, row, &mut self.facts)),
            None => Literal::ALWAYS.with_sign(self.relations[relation].rows.find(tuple).is_some()),
        }
    }

    /// Gives the operator an effect on a fact.
    pub fn set(
        &mut self,
        literal: Literal,
        condition: &[Literal],
        span: Span,
        budget: &mut Budget,
    ) -> Resumable {
        // Deleting what cannot hold does nothing, and an effect that adds it cannot happen.
        if literal.fact() == Literal::ALWAYS.fact() {
            return Ok(());
        }
        if condition.is_empty() {
            self.plain.push(literal);
            return Ok(());
        }
        self.features.note(Feature::ConditionalEffects, span);
        if condition != self.condition {
            self.end_conditional_effect(budget)?;
            self.condition.clear();
            self.condition.extend(condition);
        }
        self.conditional.push(literal);
        Ok(())
    }

    /// How many literals of the operator's effects wait to be stored.
    pub fn gathered(&self) -> usize {
        self.plain.len() + self.conditional.len()
    }

    fn end_conditional_effect(&mut self, budget: &mut Budget) -> Resumable {
        if !self.conditional.is_empty() {
            let condition = self.effects.literals.len() as u32;
            self.effects.literals.push(&self.condition, budget)?;
            self.effects.literals.push(&self.conditional, budget)?;
            self.conditional.clear();
            budget.reserve(1, 36)?;
            self.others.push(Effect { condition, change: Change::Facts(condition + 1) });
        }
        Ok(())
    }

    /// Once every formula has been expanded.
    pub fn take_labels(&mut self, input: &Input) -> Labels {
        let mut labels = Labels { heads: std::mem::take(&mut self.definitions.heads), ..Labels::default() };
        let mut rows =
            |relation: usize| std::mem::replace(&mut self.relations[relation].rows, TupleSet::new(0));
        for predicate in 0..labels.heads.len() {
            labels.derived.push(rows(predicate));
        }
        for (function, usage) in input.program.usages.iter().enumerate() {
            let relation = Relations(&input.domain).of_function(FunctionId::new(function));
            labels.functions.push(if usage.is_in_state() { rows(relation) } else { TupleSet::new(0) });
        }
        labels
    }

    /// Keeps the operator whose precondition and effect have been expanded.
    pub fn end_operator(&mut self, input: &Input, step: &[u32], budget: &mut Budget) -> Resumable {
        self.end_conditional_effect(budget)?;
        let is_possible = !std::mem::take(&mut self.is_undefined);
        self.costs.end_operator(input, is_possible);
        if is_possible {
            // For its gain.
            budget.reserve(1, 8)?;
            if !self.others.is_empty() {
                while self.effects.of.len() < self.operators.len() {
                    self.effects.of.push(&[], budget)?;
                }
                self.effects.of.push(&self.others, budget)?;
            }
            self.draft.finish(&self.plain);
            self.operators.push(step, &self.draft, budget)?;
        }
        self.plain.clear();
        self.others.clear();
        Ok(())
    }
}
