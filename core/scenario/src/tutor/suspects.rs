//! Formulas for a student to start from. The commonest slip is a missing delete, which leaves a thing in two
//! places at once.

use std::collections::HashSet;

use planarium_pddl::model::PredicateId;

use super::effects::making;
use super::seat::Seat;

const MOST: usize = 3;

impl Seat<'_> {
    /// For each predicate that actions add, and whose last argument is unique at the start: that it has two.
    pub fn suspects(&self) -> Vec<String> {
        let (domain, facts) = (&self.model.domain, &self.model.problem.facts);
        let suspect = |index: usize| {
            let (id, signature) = (PredicateId::new(index), &domain.predicates[index]);
            let (subjects, mut seen) = (signature.parameters.len().checked_sub(1)?, HashSet::new());
            let mut own = facts.iter().filter(|fact| fact.predicate == id);
            let is_unique = own.all(|fact| seen.insert(&fact.arguments[..subjects])) && !seen.is_empty();
            making(domain, id, true).next().filter(|_| is_unique)?;
            let head =
                ["", " ?x", " ?x ?y"].get(subjects).map(|subject| format!("{}{subject}", signature.name))?;
            Some(format!("(and ({head} ?a) ({head} ?b) (not (= ?a ?b)))"))
        };
        (0..domain.predicates.len()).filter_map(suspect).take(MOST).collect()
    }
}
