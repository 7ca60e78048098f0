//! Conditions and effects as one kind of tree, with negation pushed down to the leaves.

use super::{Pattern, Relations};
use planarium_base::Span;
use planarium_pddl::model::*;

planarium_base::ids! {
    FormulaId,
}

/// How many parts must hold. The parts of an effect all happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Needs {
    All,
    Any,
}

/// In a leaf, the flag is false if it is negated.
#[derive(Clone, Debug)]
pub(crate) enum Formula {
    Holds(Pattern, bool),
    Same(Term, Term, bool),
    Compare(Comparison, [Expression; 2], bool),
    Parts(Needs, Vec<FormulaId>),
    /// Each variable comes with the relation that lists its objects.
    Each(Needs, Vec<(Slot, usize)>, FormulaId),
    /// A condition and an effect.
    When(FormulaId, FormulaId),
    Set(Pattern, bool),
    /// Without an operator, an assignment.
    Update(Option<Operator>, Fluent, Expression),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Formulas(Vec<(Formula, Span)>);

impl Formulas {
    pub fn get(&self, id: FormulaId) -> &Formula {
        &self.0[id.index()].0
    }

    pub fn span(&self, id: FormulaId) -> Span {
        self.0[id.index()].1
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Formula, Span)> {
        self.0.iter()
    }

    pub fn add(&mut self, formula: Formula, span: Span) -> FormulaId {
        self.0.push((formula, span));
        FormulaId::new(self.0.len() - 1)
    }
}

/// Translates the formulas of one scope.
pub(super) struct Translator<'a> {
    pub relations: Relations<'a>,
    pub scope: &'a Scope,
    pub formulas: &'a mut Formulas,
}

impl Translator<'_> {
    pub fn condition(&mut self, condition: &Condition, is_positive: bool) -> FormulaId {
        let (all, any) = if is_positive { (Needs::All, Needs::Any) } else { (Needs::Any, Needs::All) };
        let formula = match &condition.kind {
            ConditionKind::Atom(atom) => Formula::Holds(Pattern::of(atom), is_positive),
            &ConditionKind::Equal(left, right) => Formula::Same(left, right, is_positive),
            &ConditionKind::IsA(term, of) => Formula::Holds(self.relations.is_a(term, of), is_positive),
            ConditionKind::Compare(comparison, left, right) => {
                Formula::Compare(*comparison, [left.clone(), right.clone()], is_positive)
            }
            ConditionKind::Not(inner) => return self.condition(inner, !is_positive),
            ConditionKind::And(parts) => self.parts(all, parts, is_positive),
            ConditionKind::Or(parts) => self.parts(any, parts, is_positive),
            ConditionKind::Imply(premise, conclusion) => {
                let parts =
                    vec![self.condition(premise, !is_positive), self.condition(conclusion, is_positive)];
                Formula::Parts(any, parts)
            }
            ConditionKind::Forall(slots, body) => {
                Formula::Each(all, self.ranges(slots), self.condition(body, is_positive))
            }
            ConditionKind::Exists(slots, body) => {
                Formula::Each(any, self.ranges(slots), self.condition(body, is_positive))
            }
        };
        self.formulas.add(formula, condition.span)
    }

    pub fn effect(&mut self, effect: &Effect) -> FormulaId {
        let formula = match &effect.kind {
            EffectKind::Add(atom) => Formula::Set(Pattern::of(atom), true),
            EffectKind::Delete(atom) => Formula::Set(Pattern::of(atom), false),
            EffectKind::Assign(target, value) => Formula::Update(None, target.clone(), value.clone()),
            EffectKind::Update(operator, target, by) => {
                Formula::Update(Some(*operator), target.clone(), by.clone())
            }
            EffectKind::And(parts) => {
                Formula::Parts(Needs::All, parts.iter().map(|part| self.effect(part)).collect())
            }
            EffectKind::When(condition, inner) => {
                Formula::When(self.condition(condition, true), self.effect(inner))
            }
            EffectKind::Forall(slots, inner) => {
                Formula::Each(Needs::All, self.ranges(slots), self.effect(inner))
            }
        };
        self.formulas.add(formula, effect.span)
    }

    /// That each parameter has its type.
    pub fn typing(&self) -> Vec<Pattern> {
        let parameters = self.scope.parameters().iter().enumerate();
        parameters.map(|(slot, each)| self.relations.is_a(Term::Variable(Slot::new(slot)), each.of)).collect()
    }

    fn parts(&mut self, needs: Needs, parts: &[Condition], is_positive: bool) -> Formula {
        Formula::Parts(needs, parts.iter().map(|part| self.condition(part, is_positive)).collect())
    }

    fn ranges(&self, slots: &[Slot]) -> Vec<(Slot, usize)> {
        slots
            .iter()
            .map(|&slot| (slot, self.relations.of_type(self.scope.variables[slot.index()].of)))
            .collect()
    }
}
