//! Formulas as flat lists of what they mention.

use crate::model::*;
use planarium_base::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Tested,
    Added,
    Deleted,
}

#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub role: Role,
    pub atom: &'a Atom,
    pub span: Span,
    /// Under no `when` or `forall`.
    pub is_certain: bool,
}

/// An effect on a number.
pub struct Update<'a> {
    /// None for an assignment.
    pub operator: Option<Operator>,
    pub fluent: &'a Fluent,
    pub span: Span,
    /// The innermost `when` or `forall` that it stands under.
    pub under: Option<Span>,
}

#[derive(Default)]
pub struct Uses<'a> {
    pub atoms: Vec<Use<'a>>,
    pub terms: Vec<Term>,
    /// The numbers whose values are needed.
    pub read: Vec<(FunctionId, Span)>,
    pub updates: Vec<Update<'a>>,
}

impl<'a> Uses<'a> {
    pub fn of(action: &'a Action) -> Self {
        let mut uses = Self::default();
        uses.condition(&action.precondition);
        uses.effect(&action.effect, None);
        uses
    }

    pub fn with(&self, role: Role) -> impl Iterator<Item = Use<'a>> {
        self.atoms.iter().copied().filter(move |each| each.role == role)
    }

    pub fn condition(&mut self, condition: &'a Condition) {
        match &condition.kind {
            ConditionKind::Atom(atom) => self.atom(Role::Tested, atom, condition.span, false),
            ConditionKind::Equal(left, right) => self.terms.extend([left, right]),
            ConditionKind::IsA(term, _) => self.terms.push(*term),
            ConditionKind::Compare(_, left, right) => {
                self.expression(left, condition.span);
                self.expression(right, condition.span);
            }
            ConditionKind::Not(inner) | ConditionKind::Exists(_, inner) | ConditionKind::Forall(_, inner) => {
                self.condition(inner);
            }
            ConditionKind::And(parts) | ConditionKind::Or(parts) => {
                parts.iter().for_each(|each| self.condition(each))
            }
            ConditionKind::Imply(premise, conclusion) => {
                self.condition(premise);
                self.condition(conclusion);
            }
        }
    }

    fn effect(&mut self, effect: &'a Effect, under: Option<Span>) {
        let (is_certain, span) = (under.is_none(), effect.span);
        match &effect.kind {
            EffectKind::Add(atom) => self.atom(Role::Added, atom, span, is_certain),
            EffectKind::Delete(atom) => self.atom(Role::Deleted, atom, span, is_certain),
            EffectKind::Assign(fluent, value) => {
                self.updates.push(Update { operator: None, fluent, span, under });
                self.terms.extend(&fluent.terms);
                self.expression(value, span);
            }
            EffectKind::Update(operator, fluent, value) => {
                self.updates.push(Update { operator: Some(*operator), fluent, span, under });
                self.fluent(fluent, span);
                self.expression(value, span);
            }
            EffectKind::And(parts) => parts.iter().for_each(|part| self.effect(part, under)),
            EffectKind::When(condition, inner) => {
                self.condition(condition);
                self.effect(inner, Some(span));
            }
            EffectKind::Forall(_, inner) => self.effect(inner, Some(span)),
        }
    }

    fn atom(&mut self, role: Role, atom: &'a Atom, span: Span, is_certain: bool) {
        self.terms.extend(&atom.terms);
        self.atoms.push(Use { role, atom, span, is_certain });
    }

    fn fluent(&mut self, fluent: &Fluent, span: Span) {
        self.terms.extend(&fluent.terms);
        self.read.push((fluent.function, span));
    }

    fn expression(&mut self, expression: &Expression, span: Span) {
        match expression {
            Expression::Number(_) | Expression::TotalTime => {}
            Expression::Fluent(fluent) => self.fluent(fluent, span),
            Expression::Arithmetic(_, operands) => {
                operands.iter().for_each(|each| self.expression(each, span))
            }
        }
    }
}

/// The facts that must hold for a condition to, or with `truth` false, those that must not.
pub fn required(condition: &Condition, truth: bool) -> Vec<(&Atom, Span)> {
    let mut found = Vec::new();
    for part in condition.conjuncts() {
        let (inner, is_positive) = match &part.kind {
            ConditionKind::Not(inner) => (&inner.kind, false),
            other => (other, true),
        };
        if let ConditionKind::Atom(atom) = inner
            && is_positive == truth
        {
            found.push((atom, part.span));
        }
    }
    found
}

pub fn same(one: &Atom, other: &Atom) -> bool {
    one.predicate == other.predicate && one.terms == other.terms
}

/// Slips between two parts are sought among this many of each, which keeps the search short.
pub const MOST_COMPARED: usize = 500;

/// A fact that a condition both forbids and requires.
pub fn contradiction(condition: &Condition) -> Option<Span> {
    let needed = required(condition, true);
    let mut forbidden = required(condition, false).into_iter().take(MOST_COMPARED);
    forbidden.find(|(atom, _)| needed.iter().any(|(each, _)| same(each, atom))).map(|(_, span)| span)
}
