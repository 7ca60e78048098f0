//! Which predicates and functions the actions change, and which functions anything reads.

use crate::Model;
use crate::matching::{Edit, Program};
use planarium_pddl::model::{Expression, FunctionId, Score, ScoreKind};

#[derive(Debug)]
pub struct Usage {
    /// By predicate.
    pub is_changed: Vec<bool>,
    /// By function, like the next.
    pub is_updated: Vec<bool>,
    is_read: Vec<bool>,
}

impl Usage {
    /// `others` are programs outside the domain, such as a goal.
    pub fn new(model: &Model, others: &[&Program]) -> Self {
        let (domain, functions) = (&model.domain, vec![false; model.domain.functions.len()]);
        let is_changed = vec![false; domain.predicates.len()];
        let mut usage = Self { is_changed, is_updated: functions.clone(), is_read: functions };
        let own = model.actions.iter().chain(&model.methods).map(|programs| programs.for_call(true));
        for program in own.chain(others.iter().copied()) {
            program.expressions().for_each(|expression| usage.read(expression));
            for effect in program.effects() {
                match effect.edit {
                    Edit::Add(id) | Edit::Delete(id) => usage.is_changed[id.index()] = true,
                    Edit::Assign(id) | Edit::Update(_, id) => usage.is_updated[id.index()] = true,
                }
            }
        }
        domain.methods.iter().flat_map(|method| &method.score).for_each(|score| usage.read_score(score));
        usage
    }

    /// The functions that are only written, as `total-cost` is. Their values must not tell states apart,
    /// or walking in a circle would never repeat one.
    pub fn tallies(&self) -> impl Iterator<Item = FunctionId> {
        (0..self.is_read.len()).filter(|&id| self.is_updated[id] && !self.is_read[id]).map(FunctionId::new)
    }

    pub fn is_constant(&self, expression: &Expression) -> bool {
        match expression {
            Expression::Number(_) | Expression::TotalTime => true,
            Expression::Fluent(fluent) => !self.is_updated[fluent.function.index()],
            Expression::Arithmetic(_, operands) => operands.iter().all(|each| self.is_constant(each)),
        }
    }

    fn read(&mut self, expression: &Expression) {
        match expression {
            Expression::Number(_) | Expression::TotalTime => {}
            Expression::Fluent(fluent) => self.is_read[fluent.function.index()] = true,
            Expression::Arithmetic(_, operands) => operands.iter().for_each(|each| self.read(each)),
        }
    }

    fn read_score(&mut self, score: &Score) {
        match &score.kind {
            ScoreKind::Value(expression) => self.read(expression),
            ScoreKind::Test(_) => {}
            ScoreKind::Not(inner) => self.read_score(inner),
            ScoreKind::And(parts) | ScoreKind::Or(parts) | ScoreKind::Arithmetic(_, parts) => {
                parts.iter().for_each(|part| self.read_score(part));
            }
        }
    }
}
