use planarium_pddl::model::{
    Condition, ConditionKind, Effect, EffectKind, Expression, Score, ScoreKind, Slot, Term,
};

/// The free variables of formulas, in the order of their first mention.
#[derive(Default)]
pub struct Mentions(pub Vec<Slot>);

impl Mentions {
    pub fn terms(mut self, terms: &[Term]) -> Self {
        for term in terms {
            if let Term::Variable(slot) = term
                && !self.0.contains(slot)
            {
                self.0.push(*slot);
            }
        }
        self
    }

    pub fn condition(self, condition: &Condition) -> Self {
        match &condition.kind {
            ConditionKind::Atom(atom) => self.terms(&atom.terms),
            ConditionKind::Equal(left, right) => self.terms(&[*left, *right]),
            ConditionKind::IsA(term, _) => self.terms(&[*term]),
            ConditionKind::Compare(_, left, right) => self.expression(left).expression(right),
            ConditionKind::Not(inner) => self.condition(inner),
            ConditionKind::And(parts) | ConditionKind::Or(parts) => parts.iter().fold(self, Self::condition),
            ConditionKind::Imply(premise, conclusion) => self.condition(premise).condition(conclusion),
            ConditionKind::Exists(slots, body) | ConditionKind::Forall(slots, body) => {
                self.condition(body).without(slots)
            }
        }
    }

    pub fn effect(self, effect: &Effect) -> Self {
        match &effect.kind {
            EffectKind::Add(atom) | EffectKind::Delete(atom) => self.terms(&atom.terms),
            EffectKind::Assign(fluent, operand) | EffectKind::Update(_, fluent, operand) => {
                self.terms(&fluent.terms).expression(operand)
            }
            EffectKind::And(parts) => parts.iter().fold(self, Self::effect),
            EffectKind::When(condition, body) => self.condition(condition).effect(body),
            EffectKind::Forall(slots, body) => self.effect(body).without(slots),
        }
    }

    pub fn score(self, score: &Score) -> Self {
        match &score.kind {
            ScoreKind::Value(expression) => self.expression(expression),
            ScoreKind::Test(condition) => self.condition(condition),
            ScoreKind::Not(inner) => self.score(inner),
            ScoreKind::And(parts) | ScoreKind::Or(parts) | ScoreKind::Arithmetic(_, parts) => {
                parts.iter().fold(self, Self::score)
            }
        }
    }

    fn expression(self, expression: &Expression) -> Self {
        match expression {
            Expression::Number(_) | Expression::TotalTime => self,
            Expression::Fluent(fluent) => self.terms(&fluent.terms),
            Expression::Arithmetic(_, operands) => operands.iter().fold(self, Self::expression),
        }
    }

    fn without(mut self, quantified: &[Slot]) -> Self {
        self.0.retain(|slot| !quantified.contains(slot));
        self
    }
}
