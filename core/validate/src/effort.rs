//! The interpreter cannot be interrupted, so formulas that would keep it too long are found beforehand.

use crate::Interpreter;
use planarium_base::Span;
use planarium_pddl::model::*;

/// An effect takes memory as well as time, so it is allowed this many times fewer choices.
const EFFECT_WEIGHT: u64 = 20;

/// Looks for a quantifier that, with those around it, ranges over more than `most` choices of objects.
pub struct Effort<'a> {
    pub interpreter: Interpreter<'a>,
    pub most: u64,
}

impl Effort<'_> {
    pub fn excess_in_action(&self, action: &Action) -> Option<Span> {
        self.excess_in(&action.precondition, &action.scope)
            .or_else(|| self.effect(&action.effect, &action.scope, 1))
    }

    pub fn excess_in_rules(&self) -> Option<Span> {
        self.interpreter.domain.rules.iter().find_map(|rule| self.excess_in(&rule.body, &rule.scope))
    }

    pub fn excess_in(&self, condition: &Condition, scope: &Scope) -> Option<Span> {
        self.condition(condition, scope, 1)
    }

    fn condition(&self, condition: &Condition, scope: &Scope, around: u64) -> Option<Span> {
        let within = |part| self.condition(part, scope, around);
        let (choices, body) = match &condition.kind {
            ConditionKind::Not(inner) => return within(inner),
            ConditionKind::And(parts) | ConditionKind::Or(parts) => return parts.iter().find_map(within),
            ConditionKind::Imply(premise, conclusion) => {
                return within(premise).or_else(|| within(conclusion));
            }
            ConditionKind::Forall(slots, body) => (self.choices(slots, scope, around), body),
            ConditionKind::Exists(slots, body) => {
                // The facts that hold narrow the choice for a variable that a required fact mentions.
                let free: Vec<Slot> = slots
                    .iter()
                    .copied()
                    .filter(|&slot| !is_guarded(self.interpreter.domain, slot, body))
                    .collect();
                (self.choices(&free, scope, around), body)
            }
            _ => return None,
        };
        if choices > self.most { Some(condition.span) } else { self.condition(body, scope, choices) }
    }

    fn effect(&self, effect: &Effect, scope: &Scope, around: u64) -> Option<Span> {
        match &effect.kind {
            EffectKind::And(parts) => parts.iter().find_map(|part| self.effect(part, scope, around)),
            EffectKind::When(condition, inner) => {
                self.condition(condition, scope, around).or_else(|| self.effect(inner, scope, around))
            }
            EffectKind::Forall(slots, inner) => match self.choices(slots, scope, around) {
                choices if choices > self.most / EFFECT_WEIGHT => Some(effect.span),
                choices => self.effect(inner, scope, choices),
            },
            _ => None,
        }
    }

    fn choices(&self, slots: &[Slot], scope: &Scope, around: u64) -> u64 {
        let objects =
            |slot: &Slot| self.interpreter.objects_of(scope.variables[slot.index()].of).count() as u64;
        slots.iter().map(objects).fold(around, u64::saturating_mul)
    }
}

fn is_guarded(domain: &Domain, slot: Slot, body: &Condition) -> bool {
    body.conjuncts().iter().any(|part| match &part.kind {
        ConditionKind::Atom(atom) => {
            atom.terms.contains(&Term::Variable(slot)) && domain.rules_of(atom.predicate).next().is_none()
        }
        _ => false,
    })
}
