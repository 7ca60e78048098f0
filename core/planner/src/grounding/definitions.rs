//! Ground rules: those of derived facts, and those of the fact that stands for each disjunction. Naming
//! disjunctions keeps a condition as small as it was written, where multiplying it out would not.
//!
//! The relaxed heuristics also need to know how a derived fact can become false. Such *denials* say that
//! each of its rules must have a false literal. Round a cycle of rules that would ask too much, since facts
//! that only hold each other up are false, so a recursive fact may be denied for nothing.

use crate::budget::{Budget, Resumable};
use crate::store::{Names, Rows};
use crate::task::{Facts, Literal};

/// Ends each conjunction in a list of alternatives.
pub(super) const OR: Literal = Literal::ALWAYS;

/// Where the formula being expanded stands.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layer {
    pub stratum: u32,
    /// Whether denials are made for it.
    pub is_deniable: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Definitions {
    pub layer: Layer,
    /// The facts before this one are those that actions change.
    pub first_fact: usize,
    /// For each derived predicate, the literal of each reachable fact, or `NEVER` until something reads it.
    pub heads: Vec<Vec<Literal>>,
    /// The predicate and row of each that has been read but has no rules yet.
    pub undefined: Vec<(u32, u32)>,
    /// Each row is a body and then its head.
    pub rules: Rows<Literal>,
    pub strata: Vec<u32>,
    pub stratum_count: usize,
    pub denials: Rows<Literal>,
    disjunctions: Names,
    pub tests: Names,
}

impl Definitions {
    pub fn new() -> Self {
        Self {
            layer: Layer::default(),
            first_fact: 0,
            heads: Vec::new(),
            undefined: Vec::new(),
            rules: Rows::default(),
            strata: Vec::new(),
            stratum_count: 0,
            denials: Rows::default(),
            disjunctions: Names::new(),
            tests: Names::new(),
        }
    }

    /// Numbers a derived fact when it is first read. One that nothing reads is left out of the task.
    pub fn head(&mut self, predicate: usize, row: usize, facts: &mut Facts) -> Literal {
        let head = &mut self.heads[predicate][row];
        if *head == Literal::NEVER {
            *head = facts.add();
            self.undefined.push((predicate as u32, row as u32));
        }
        *head
    }

    /// The fact that holds when one of the alternatives does.
    pub fn disjunction(
        &mut self,
        alternatives: &[Literal],
        facts: &mut Facts,
        budget: &mut Budget,
    ) -> Resumable<Literal> {
        budget.charge(alternatives.len());
        let layer = 2 * self.layer.stratum + u32::from(self.layer.is_deniable);
        let name =
            self.disjunctions.name(&mut alternatives.iter().map(|each| each.0).chain([layer]), budget)?;
        if let Some(known) = *name {
            return Ok(Literal(known));
        }
        let head = facts.add();
        *name = Some(head.0);
        self.define(head, alternatives, facts, budget)?;
        Ok(head)
    }

    pub fn define(
        &mut self,
        head: Literal,
        alternatives: &[Literal],
        facts: &mut Facts,
        budget: &mut Budget,
    ) -> Resumable {
        self.stratum_count = self.stratum_count.max(self.layer.stratum as usize + 1);
        let mut denial = Vec::new();
        for body in alternatives[..alternatives.len() - 1].split(|&literal| literal == OR) {
            self.rules.push(&[body, &[head]].concat(), budget)?;
            budget.reserve(1, 4)?;
            self.strata.push(self.layer.stratum);
            match body {
                _ if !self.layer.is_deniable => {}
                [only] => denial.push(only.negated()),
                _ => {
                    // No state has this fact. It is only a step in the relaxation.
                    let fails = facts.add();
                    body.iter()
                        .try_for_each(|literal| self.denials.push(&[literal.negated(), fails], budget))?;
                    denial.push(fails);
                }
            }
        }
        if self.layer.is_deniable {
            denial.push(head.negated());
            self.denials.push(&denial, budget)?;
        }
        Ok(())
    }
}
