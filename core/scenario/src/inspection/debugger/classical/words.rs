//! A task's operators and literals, in the names of the user's files.

use planarium_base::Span;
use planarium_pddl::{Printer, format_number};
use planarium_planner::{Insight, Literal, OperatorId};

use crate::inspection::{Names, count};

/// In one sentence.
const MOST_LITERALS: usize = 8;

pub struct Words {
    pub insight: Insight,
    pub names: Names,
}

impl Words {
    pub fn printer(&self) -> Printer<'_> {
        Printer::new(&self.names.domain, &self.names.objects)
    }

    pub fn operator(&self, operator: OperatorId) -> String {
        self.printer().step(&self.insight.task.step(operator))
    }

    /// Of the operator's action.
    pub fn span(&self, operator: OperatorId) -> Span {
        self.names.domain.actions[self.insight.task.step(operator).action.index()].span
    }

    pub fn literal(&self, literal: Literal) -> String {
        match self.insight.fact(literal).map(|fact| self.printer().fact(&fact)) {
            Some(fact) if literal.is_positive() => fact,
            Some(fact) => format!("(not {fact})"),
            None => "a compound condition".into(),
        }
    }

    pub fn list(&self, literals: &[Literal]) -> String {
        let mut parts: Vec<_> = literals.iter().take(MOST_LITERALS).map(|&each| self.literal(each)).collect();
        if literals.len() > MOST_LITERALS {
            parts.push(count((literals.len() - MOST_LITERALS) as u64, "other"));
        }
        match parts.pop() {
            None => "nothing".into(),
            Some(only) if parts.is_empty() => only,
            Some(last) => format!("{} and {last}", parts.join(", ")),
        }
    }
}

pub fn number(value: f64) -> String {
    if value.is_infinite() { "∞".into() } else { format_number(value) }
}
