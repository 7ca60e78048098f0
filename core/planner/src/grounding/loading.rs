//! Fills the database with what is given: facts, the types of objects, and the values of functions.

use super::Input;
use super::database::Database;
use crate::budget::{Budget, Resumable};
use crate::fragment::Relations;
use planarium_pddl::model::{ObjectId, TypeId};
use std::ops::Range;

#[derive(Clone, Debug)]
pub(super) struct Loading {
    open_facts: Range<usize>,
    facts: Range<usize>,
    numbers: Range<usize>,
    objects: Range<usize>,
    /// Types still to give to an object.
    memberships: Vec<(ObjectId, TypeId)>,
    tuple: Vec<u32>,
}

impl Loading {
    pub fn new(input: &Input) -> Self {
        Self {
            open_facts: 0..input.open_facts.len(),
            facts: 0..input.problem.facts.len(),
            numbers: 0..input.problem.numbers.len(),
            objects: 0..input.problem.objects.len(),
            memberships: Vec::new(),
            tuple: Vec::new(),
        }
    }

    pub fn run(&mut self, input: &Input, database: &mut Database, budget: &mut Budget) -> Resumable {
        let Input { domain, problem, .. } = input;
        // Open facts come first, so that the changeable rows of a relation precede the static ones.
        while let Some(index) = budget.next(&mut self.open_facts)? {
            let fact = &input.open_facts[index];
            let (relation, arity) = (fact.predicate.index(), fact.arguments.len());
            let fits = domain.predicates.get(relation).is_some_and(|each| each.parameters.len() == arity);
            if fits && self.reach(relation, &fact.arguments, database, budget)? {
                database.relations[relation].open_rows += 1;
            }
        }
        while let Some(index) = budget.next(&mut self.facts)? {
            let fact = &problem.facts[index];
            self.reach(fact.predicate.index(), &fact.arguments, database, budget)?;
        }
        while let Some(index) = budget.next(&mut self.numbers)? {
            let (fluent, value) = &problem.numbers[index];
            let relation = Relations(domain).of_function(fluent.function);
            if self.reach(relation, &fluent.arguments, database, budget)? {
                budget.reserve(1, 8)?;
                database.relations[relation].values.push(*value);
            }
        }
        loop {
            while let Some((object, of)) = budget.pop(&mut self.memberships)? {
                if self.reach(Relations(domain).of_type(of), &[object], database, budget)? {
                    self.memberships.extend(domain.types[of.index()].parents.iter().map(|&of| (object, of)));
                }
            }
            let Some(index) = budget.next(&mut self.objects)? else { break };
            let types = problem.objects[index].types.iter().chain([&TypeId::OBJECT]);
            self.memberships.extend(types.map(|&of| (ObjectId::new(index), of)));
        }
        while database.publish_next(budget)?.is_some() {}
        Ok(())
    }

    fn reach(
        &mut self,
        relation: usize,
        arguments: &[ObjectId],
        database: &mut Database,
        budget: &mut Budget,
    ) -> Resumable<bool> {
        self.tuple.clear();
        self.tuple.extend(arguments.iter().map(|object| object.0));
        database.reach(relation, &self.tuple, budget)
    }
}
