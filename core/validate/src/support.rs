//! The facts and numbers that make a true condition true: what a causal link carries.
//!
//! Invariant: of an `or` and of an `exists`, only the first way that it holds is followed.
//! Cost: that of the condition for each part visited, and at most [`MOST_VISITS`] are.

use crate::interpreter::Bindings;
use crate::witness::can_hold;
use crate::{Interpreter, State};
use planarium_pddl::model::*;

const MOST_VISITS: u32 = 5000;
/// Of derived facts, one behind another.
const MOST_DEPTH: u32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Support {
    /// With whether it has to hold.
    Fact(Fact, bool),
    Number(GroundFluent),
}

impl Interpreter<'_> {
    /// For a condition that holds and has no parameters.
    pub fn support(self, condition: &Condition, scope: &Scope, state: &State) -> Vec<Support> {
        let mut tracer = Tracer { interpreter: self, state, found: Vec::new(), visits: 0, depth: 0 };
        tracer.condition(condition, true, scope, &mut bound(scope, &[]));
        tracer.found
    }

    /// For a step that can be taken: of its precondition, and of the conditional effects that it sets off.
    pub fn support_of_step(self, step: &Step, state: &State) -> Vec<Support> {
        let Action { precondition, effect, scope, .. } = &self.domain.actions[step.action.index()];
        let mut tracer = Tracer { interpreter: self, state, found: Vec::new(), visits: 0, depth: 0 };
        tracer.condition(precondition, true, scope, &mut bound(scope, &step.arguments));
        tracer.effect(effect, scope, &mut bound(scope, &step.arguments));
        tracer.found
    }
}

fn bound(scope: &Scope, arguments: &[ObjectId]) -> Bindings {
    (0..scope.variables.len()).map(|slot| arguments.get(slot).copied()).collect()
}

fn objects(terms: &[Term], bindings: &Bindings) -> Vec<ObjectId> {
    let object = |term: &Term| match *term {
        Term::Object(object) => Some(object),
        Term::Variable(slot) => bindings[slot.index()],
    };
    terms.iter().filter_map(object).collect()
}

struct Tracer<'a> {
    interpreter: Interpreter<'a>,
    state: &'a State,
    found: Vec<Support>,
    visits: u32,
    depth: u32,
}

impl Tracer<'_> {
    fn note(&mut self, support: Support) {
        self.found.extend((!self.found.contains(&support)).then_some(support));
    }

    /// `truth` is what the condition comes to.
    fn condition(&mut self, condition: &Condition, truth: bool, scope: &Scope, bindings: &mut Bindings) {
        self.visits += 1;
        if self.visits > MOST_VISITS {
            return;
        }
        let Self { interpreter, state, .. } = *self;
        let is =
            |part: &Condition, truth: bool| interpreter.holds_with(part, scope, bindings, state) == truth;
        let parts: Vec<(&Condition, bool)> = match &condition.kind {
            ConditionKind::Atom(atom) => {
                return self.fact(
                    Fact { predicate: atom.predicate, arguments: objects(&atom.terms, bindings) },
                    truth,
                );
            }
            ConditionKind::Compare(_, left, right) => {
                return [left, right].into_iter().for_each(|side| self.expression(side, bindings));
            }
            ConditionKind::Equal(..) | ConditionKind::IsA(..) => return,
            ConditionKind::Not(inner) => vec![(inner, !truth)],
            ConditionKind::And(parts) | ConditionKind::Or(parts) => {
                let needs_all = matches!(condition.kind, ConditionKind::And(_)) == truth;
                let deciding = parts.iter().filter(|part| needs_all || is(part, truth));
                deciding.take(if needs_all { parts.len() } else { 1 }).map(|part| (part, truth)).collect()
            }
            ConditionKind::Imply(premise, conclusion) if !truth => vec![(premise, true), (conclusion, false)],
            ConditionKind::Imply(premise, _) if is(premise, false) => vec![(premise, false)],
            ConditionKind::Imply(_, conclusion) => vec![(conclusion, true)],
            ConditionKind::Exists(slots, body) if truth => {
                self.witness(slots, body, scope, bindings);
                vec![(body, true)]
            }
            ConditionKind::Forall(slots, body) if !truth => {
                interpreter.counterexample(slots, body, scope, bindings, state);
                vec![(body, false)]
            }
            ConditionKind::Exists(slots, body) | ConditionKind::Forall(slots, body) => {
                return self.each(slots, scope, bindings, &|own, bindings| {
                    own.condition(body, truth, scope, bindings)
                });
            }
        };
        parts.into_iter().for_each(|(part, truth)| self.condition(part, truth, scope, bindings));
    }

    /// Fills the slots with the first objects for which `body` holds.
    fn witness(&self, slots: &[Slot], body: &Condition, scope: &Scope, bindings: &mut Bindings) {
        slots.iter().for_each(|slot| bindings[slot.index()] = None);
        for slot in slots {
            for object in self.interpreter.objects_of(scope.variables[slot.index()].of) {
                bindings[slot.index()] = Some(object);
                if can_hold(self.interpreter, body, scope, slots, bindings.clone(), self.state) {
                    break;
                }
            }
        }
    }

    /// Visits each way of filling the slots, counting through them as an odometer does.
    fn each(
        &mut self,
        slots: &[Slot],
        scope: &Scope,
        bindings: &mut Bindings,
        visit: &dyn Fn(&mut Self, &mut Bindings),
    ) {
        let range = |slot: &Slot| self.interpreter.objects_of(scope.variables[slot.index()].of).collect();
        let ranges: Vec<Vec<ObjectId>> = slots.iter().map(range).collect();
        for mut number in 0..ranges.iter().map(Vec::len).fold(1, usize::saturating_mul) {
            self.visits += 1;
            if self.visits > MOST_VISITS {
                return;
            }
            for (slot, range) in slots.iter().zip(&ranges) {
                bindings[slot.index()] = Some(range[number % range.len()]);
                number /= range.len();
            }
            visit(self, bindings);
        }
    }

    /// A derived fact rests on the first rule that proves it, or else on the failure of them all.
    fn fact(&mut self, fact: Fact, truth: bool) {
        let Self { interpreter, state, .. } = *self;
        if interpreter.domain.rules_of(fact.predicate).next().is_none() {
            return self.note(Support::Fact(fact, truth));
        }
        for Rule { scope, body, .. } in interpreter.domain.rules_of(fact.predicate) {
            let bindings = &mut bound(scope, &fact.arguments);
            if self.depth < MOST_DEPTH && interpreter.holds_with(body, scope, bindings, state) == truth {
                self.depth += 1;
                self.condition(body, truth, scope, bindings);
                self.depth -= 1;
                if truth {
                    return;
                }
            }
        }
    }

    fn expression(&mut self, expression: &Expression, bindings: &Bindings) {
        match expression {
            Expression::Fluent(Fluent { function, terms }) => self.note(Support::Number(GroundFluent {
                function: *function,
                arguments: objects(terms, bindings),
            })),
            Expression::Arithmetic(_, operands) => {
                operands.iter().for_each(|it| self.expression(it, bindings))
            }
            Expression::Number(_) | Expression::TotalTime => {}
        }
    }

    fn effect(&mut self, effect: &Effect, scope: &Scope, bindings: &mut Bindings) {
        match &effect.kind {
            EffectKind::And(parts) => parts.iter().for_each(|part| self.effect(part, scope, bindings)),
            EffectKind::When(condition, inner)
                if self.interpreter.holds_with(condition, scope, bindings, self.state) =>
            {
                self.condition(condition, true, scope, bindings);
                self.effect(inner, scope, bindings);
            }
            EffectKind::Forall(slots, inner) => {
                self.each(slots, scope, bindings, &|own, bindings| own.effect(inner, scope, bindings))
            }
            _ => {}
        }
    }
}
