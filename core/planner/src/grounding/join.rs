//! Finds the arguments with which an action's precondition matches the published facts.
//!
//! This is backtracking with the fail-first rule (Haralick and Elliott 1980): after each match, it
//! goes on with the pattern for which the index has the fewest candidates.
//! Invariant: every test whose variables are all bound has passed.
//! Cost: a piece of work tries one fact, and looks once at each test of the action.

use super::database::{Candidates, Database};
use crate::budget::{Budget, Resumable};
use crate::fragment::{Pattern, Schema};
use planarium_pddl::model::Term;

const UNBOUND: usize = usize::MAX;

/// A pattern being matched, and the facts still to try for it.
#[derive(Clone, Copy, Debug)]
struct Choice {
    pattern: usize,
    candidates: Candidates,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Join {
    pub arguments: Vec<u32>,
    /// For each parameter, how many choices were open when it was bound.
    depths: Vec<usize>,
    choices: Vec<Choice>,
    /// Whether the newest bindings have yet to be tested.
    is_untested: bool,
    tuple: Vec<u32>,
}

impl Join {
    /// Starts on all the matches of an action.
    pub fn start(&mut self, schema: &Schema) {
        self.arguments.resize(schema.width, 0);
        self.depths.clear();
        self.depths.resize(schema.width, UNBOUND);
        self.is_untested = true;
    }

    /// Starts on the matches in which one of the required patterns is the given fact.
    pub fn start_with(&mut self, schema: &Schema, pattern: usize, fact: &[u32]) {
        self.start(schema);
        self.is_untested = self.unify(&schema.required[pattern], fact);
    }

    pub fn is_finished(&self) -> bool {
        !self.is_untested && self.choices.is_empty()
    }

    /// Whether there is another match. It is left in `arguments`.
    pub fn next(&mut self, schema: &Schema, database: &Database, budget: &mut Budget) -> Resumable<bool> {
        while !self.is_finished() {
            budget.begin_piece()?;
            if !std::mem::take(&mut self.is_untested) {
                self.try_next_candidate(schema, database);
                continue;
            }
            budget.charge(schema.required.len() + schema.forbidden.len() + schema.equalities.len());
            if self.passes_new_tests(schema, database) {
                match self.narrowest_choice(schema, database) {
                    Some(choice) => self.choices.push(choice),
                    None => return Ok(true),
                }
            }
        }
        Ok(false)
    }

    fn try_next_candidate(&mut self, schema: &Schema, database: &Database) {
        let depth = self.choices.len();
        self.depths.iter_mut().filter(|bound| **bound >= depth).for_each(|bound| *bound = UNBOUND);
        let choice = &mut self.choices[depth - 1];
        let pattern = &schema.required[choice.pattern];
        match database.next_row(&mut choice.candidates) {
            Some(row) => {
                self.is_untested = self.unify(pattern, database.relations[pattern.relation].rows.get(row));
            }
            None => self.choices.truncate(depth - 1),
        }
    }

    fn unify(&mut self, pattern: &Pattern, fact: &[u32]) -> bool {
        pattern.terms.iter().zip(fact).all(|(&term, &object)| match term {
            Term::Variable(slot) if self.depths[slot.index()] == UNBOUND => {
                self.depths[slot.index()] = self.choices.len();
                self.arguments[slot.index()] = object;
                true
            }
            _ => self.value(term) == Some(object),
        })
    }

    /// Runs the tests whose last variable has just been bound. A negative precondition fails only on
    /// a static fact: any other may be false at some time.
    fn passes_new_tests(&mut self, schema: &Schema, database: &Database) -> bool {
        let depth = self.choices.len();
        for &(left, right, must_be_same) in &schema.equalities {
            if self.depth(&[left, right]) == depth && (self.value(left) == self.value(right)) != must_be_same
            {
                return false;
            }
        }
        let just_matched = self.choices.last().map(|choice| choice.pattern);
        for (index, pattern) in schema.required.iter().enumerate() {
            if Some(index) != just_matched && self.depth(&pattern.terms) == depth {
                pattern.instantiate(&self.arguments, &mut self.tuple);
                if !database.is_published(pattern.relation, &self.tuple) {
                    return false;
                }
            }
        }
        for pattern in &schema.forbidden {
            if self.depth(&pattern.terms) == depth {
                pattern.instantiate(&self.arguments, &mut self.tuple);
                if database.is_static(pattern.relation, &self.tuple) {
                    return false;
                }
            }
        }
        true
    }

    /// `None` when every parameter is bound.
    fn narrowest_choice(&self, schema: &Schema, database: &Database) -> Option<Choice> {
        let open = schema.required.iter().enumerate().filter(|(_, each)| self.depth(&each.terms) == UNBOUND);
        let choices = open.map(|(index, pattern)| {
            let mut candidates = database.all_rows(pattern.relation);
            for (position, &term) in pattern.terms.iter().enumerate() {
                let indexed =
                    self.value(term).map(|object| database.rows_with(pattern.relation, position, object));
                candidates = indexed.filter(|rows| rows.count < candidates.count).unwrap_or(candidates);
            }
            Choice { pattern: index, candidates }
        });
        choices.min_by_key(|choice| choice.candidates.count)
    }

    fn value(&self, term: Term) -> Option<u32> {
        match term {
            Term::Variable(slot) => {
                (self.depths[slot.index()] != UNBOUND).then(|| self.arguments[slot.index()])
            }
            Term::Object(object) => Some(object.0),
        }
    }

    /// The depth at which the last of these terms was bound.
    fn depth(&self, terms: &[Term]) -> usize {
        terms.iter().fold(0, |deepest, term| match term {
            Term::Variable(slot) => deepest.max(self.depths[slot.index()]),
            Term::Object(_) => deepest,
        })
    }
}
