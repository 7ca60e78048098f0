//! Which predicates and functions some formulas read. A change in any other can be ignored.

use planarium_pddl::model::*;

use super::binding::{Binding, Cell};

pub struct Reads<'a> {
    domain: &'a Domain,
    predicates: Vec<bool>,
    functions: Vec<bool>,
}

impl<'a> Reads<'a> {
    pub fn nothing(domain: &'a Domain) -> Self {
        let (predicates, functions) =
            (vec![false; domain.predicates.len()], vec![false; domain.functions.len()]);
        Self { domain, predicates, functions }
    }

    /// All that has a say in which goal and which plan are chosen.
    pub fn of_choices(domain: &'a Domain, goals: &[Goal]) -> Self {
        let mut reads = Self::nothing(domain);
        for action in &domain.actions {
            reads.condition(&action.precondition).effect(&action.effect);
        }
        for method in &domain.methods {
            reads.method(method);
        }
        for goal in goals {
            reads.goal(goal);
        }
        reads
    }

    pub fn of_invariants(domain: &'a Domain) -> Self {
        let mut reads = Self::nothing(domain);
        let of_actions = domain.actions.iter().flat_map(|action| &action.acting.invariant);
        for invariant in of_actions.chain(domain.methods.iter().flat_map(|method| &method.invariant)) {
            reads.condition(invariant);
        }
        reads
    }

    pub fn includes(&self, cell: &Cell) -> bool {
        match cell {
            Cell::Fact(fact) => self.predicates[fact.predicate.index()],
            Cell::Number(fluent) => self.functions[fluent.function.index()],
        }
    }

    /// Indexes into [`Binding::changeable`].
    pub fn cells(&self, binding: &Binding) -> Vec<usize> {
        (0..binding.changeable.len()).filter(|&index| self.includes(&binding.changeable[index].0)).collect()
    }

    pub fn method(&mut self, method: &Method) {
        self.condition(&method.precondition);
        method.score.iter().for_each(|score| self.score(score));
    }

    pub fn goal(&mut self, goal: &Goal) {
        self.condition(&goal.when);
        if let Aim::Achieve(condition) = &goal.aim {
            self.condition(condition);
        }
    }

    /// Through derived predicates too, which may form a long chain, hence the stack.
    pub fn condition(&mut self, condition: &Condition) -> &mut Self {
        let (domain, mut open) = (self.domain, vec![condition]);
        while let Some(condition) = open.pop() {
            match &condition.kind {
                ConditionKind::Atom(Atom { predicate, .. }) => {
                    if !std::mem::replace(&mut self.predicates[predicate.index()], true) {
                        open.extend(domain.rules_of(*predicate).map(|rule| &rule.body));
                    }
                }
                ConditionKind::Compare(_, left, right) => {
                    self.expression(left);
                    self.expression(right);
                }
                ConditionKind::Not(inner)
                | ConditionKind::Exists(_, inner)
                | ConditionKind::Forall(_, inner) => open.push(inner),
                ConditionKind::And(parts) | ConditionKind::Or(parts) => open.extend(parts),
                ConditionKind::Imply(premise, conclusion) => open.extend([&**premise, conclusion]),
                ConditionKind::Equal(..) | ConditionKind::IsA(..) => {}
            }
        }
        self
    }

    fn effect(&mut self, effect: &Effect) {
        match &effect.kind {
            EffectKind::Add(_) | EffectKind::Delete(_) => {}
            EffectKind::Assign(_, operand) | EffectKind::Update(_, _, operand) => self.expression(operand),
            EffectKind::And(parts) => parts.iter().for_each(|part| self.effect(part)),
            EffectKind::When(condition, inner) => self.condition(condition).effect(inner),
            EffectKind::Forall(_, inner) => self.effect(inner),
        }
    }

    fn score(&mut self, score: &Score) {
        match &score.kind {
            ScoreKind::Value(expression) => self.expression(expression),
            ScoreKind::Test(condition) => _ = self.condition(condition),
            ScoreKind::Not(inner) => self.score(inner),
            ScoreKind::And(parts) | ScoreKind::Or(parts) | ScoreKind::Arithmetic(_, parts) => {
                parts.iter().for_each(|part| self.score(part))
            }
        }
    }

    fn expression(&mut self, expression: &Expression) {
        match expression {
            Expression::Fluent(fluent) => self.functions[fluent.function.index()] = true,
            Expression::Arithmetic(_, operands) => operands.iter().for_each(|each| self.expression(each)),
            Expression::Number(_) | Expression::TotalTime => {}
        }
    }
}
