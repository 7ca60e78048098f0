//! Finds every fact and ground action that could be reached if actions deleted nothing.
//!
//! Source: the semi-naive Datalog evaluation of Helmert, "Concise finite-domain representations for
//! PDDL planning tasks" (2009). Each action is joined once with the given facts. After that, each
//! new fact starts only the joins in which it takes part.
//! Invariant: between facts, every action that matches the published facts has been found.
//! Cost: that of the joins, which follows the reachable facts and not the tuples of objects.

use super::database::Database;
use super::join::Join;
use crate::budget::{Budget, Resumable};
use crate::fragment::Schema;
use crate::store::TupleSet;
use std::ops::Range;

#[derive(Clone, Debug)]
pub(super) struct Reachability {
    /// Each is an action and its arguments, padded with zeros to the same width.
    pub steps: TupleSet,
    /// For each relation, the actions that require it, and in which of their patterns.
    triggers: Vec<Vec<(usize, usize)>>,
    unjoined_actions: Range<usize>,
    /// The relation of the newest published fact, and its triggers still to run.
    relation: usize,
    pending_triggers: Range<usize>,
    /// The action being joined.
    action: usize,
    join: Join,
    tuple: Vec<u32>,
}

impl Reachability {
    pub fn new(schemas: &[Schema], relations: usize) -> Self {
        let mut triggers = vec![Vec::new(); relations];
        for (action, schema) in schemas.iter().enumerate() {
            for (index, pattern) in schema.required.iter().enumerate() {
                triggers[pattern.relation].push((action, index));
            }
        }
        Self {
            steps: TupleSet::new(1 + schemas.iter().map(|schema| schema.arity).max().unwrap_or(0)),
            triggers,
            unjoined_actions: 0..schemas.len(),
            relation: 0,
            pending_triggers: 0..0,
            action: 0,
            join: Join::default(),
            tuple: Vec::new(),
        }
    }

    pub fn run(&mut self, schemas: &[Schema], database: &mut Database, budget: &mut Budget) -> Resumable {
        loop {
            if !self.join.is_finished() {
                while self.join.next(&schemas[self.action], database, budget)? {
                    self.record_match(&schemas[self.action], database, budget)?;
                }
            } else if let Some(action) = budget.next(&mut self.unjoined_actions)? {
                self.action = action;
                self.join.start(&schemas[action]);
            } else if let Some(trigger) = budget.next(&mut self.pending_triggers)? {
                let (action, pattern) = self.triggers[self.relation][trigger];
                let relation = &database.relations[self.relation];
                self.action = action;
                self.join.start_with(&schemas[action], pattern, relation.rows.get(relation.published - 1));
            } else if let Some(relation) = database.publish_next(budget)? {
                self.relation = relation;
                self.pending_triggers = 0..self.triggers[relation].len();
            } else {
                return Ok(());
            }
        }
    }

    fn record_match(&mut self, schema: &Schema, database: &mut Database, budget: &mut Budget) -> Resumable {
        let mut is_new = true;
        if let Some(action) = schema.action {
            self.tuple.clear();
            self.tuple.push(action);
            self.tuple.extend(&self.join.arguments[..schema.arity]);
            self.tuple.resize(self.steps.width(), 0);
            // A fact that fits two patterns of one action finds the same match twice.
            (_, is_new) = self.steps.insert(&self.tuple, budget)?;
        }
        if is_new {
            budget.charge(1 + schema.adds.len());
            for pattern in &schema.adds {
                pattern.instantiate(&self.join.arguments, &mut self.tuple);
                database.reach(pattern.relation, &self.tuple, budget)?;
            }
        }
        Ok(())
    }
}
