//! What conditions and effects mean, after Fox and Long's PDDL2.1 (2003).
//!
//! Invariant: every part of an effect is evaluated in the state before its action.
//! Cost: `forall` tries every object of its type, so k nested variables cost objectsᵏ. `exists` prunes.

use crate::changes::Pending;
use crate::witness::can_hold_while;
use crate::{Change, State};
use planarium_base::Span;
use planarium_pddl::model::*;

/// The object in each slot of a scope.
pub(crate) type Bindings = Vec<Option<ObjectId>>;

#[derive(Clone, Copy, Debug)]
pub struct Interpreter<'a> {
    pub domain: &'a Domain,
    pub objects: &'a [Object],
}

/// Why a step cannot be taken.
#[derive(Clone, Debug)]
pub enum Obstacle<'a> {
    /// The argument at this position is not of its parameter's type.
    WrongType(usize),
    /// The first part of the precondition that is false.
    False(&'a Condition),
    /// This effect reads this number, which has no value. Without one, it divides by zero or overflows.
    Undefined(Span, Option<GroundFluent>),
}

/// The variables of one scope, while its formulas are evaluated.
struct Frame<'a> {
    scope: &'a Scope,
    bindings: Bindings,
    state: &'a State,
}

impl<'a> Frame<'a> {
    fn new(scope: &'a Scope, arguments: &[ObjectId], state: &'a State) -> Self {
        let mut bindings: Bindings = arguments.iter().copied().map(Some).collect();
        bindings.resize(scope.variables.len(), None);
        Self { scope, bindings, state }
    }

    fn object(&self, term: Term) -> ObjectId {
        match term {
            Term::Object(object) => object,
            Term::Variable(slot) => self.bindings[slot.index()].expect("the reader refuses free variables"),
        }
    }

    fn objects(&self, terms: &[Term]) -> Vec<ObjectId> {
        terms.iter().map(|&term| self.object(term)).collect()
    }

    fn fact(&self, atom: &Atom) -> Fact {
        Fact { predicate: atom.predicate, arguments: self.objects(&atom.terms) }
    }

    fn fluent(&self, fluent: &Fluent) -> GroundFluent {
        GroundFluent { function: fluent.function, arguments: self.objects(&fluent.terms) }
    }

    fn value(&self, expression: &Expression) -> Option<f64> {
        match expression {
            Expression::Number(value) => Some(*value),
            Expression::TotalTime => None,
            Expression::Fluent(fluent) => self.state.number(&self.fluent(fluent)),
            Expression::Arithmetic(operator, operands) => {
                let (first, rest) = operands.split_first()?;
                rest.iter()
                    .try_fold(self.value(first)?, |left, right| operator.apply(left, self.value(right)?))
            }
        }
    }

    /// The first number in an expression that has no value.
    fn unvalued(&self, expression: &Expression) -> Option<GroundFluent> {
        match expression {
            Expression::Fluent(fluent) => {
                Some(self.fluent(fluent)).filter(|each| self.state.number(each).is_none())
            }
            Expression::Arithmetic(_, operands) => operands.iter().find_map(|each| self.unvalued(each)),
            Expression::Number(_) | Expression::TotalTime => None,
        }
    }
}

impl<'a> Interpreter<'a> {
    /// The first conjunct of `condition` that is false, with `arguments` for the scope's parameters.
    pub fn first_false<'c>(
        self,
        condition: &'c Condition,
        scope: &Scope,
        arguments: &[ObjectId],
        state: &State,
    ) -> Option<&'c Condition> {
        self.false_conjunct(condition, &mut Frame::new(scope, arguments, state))
    }

    fn false_conjunct<'c>(self, condition: &'c Condition, frame: &mut Frame) -> Option<&'c Condition> {
        match &condition.kind {
            ConditionKind::And(parts) => parts.iter().find_map(|part| self.false_conjunct(part, frame)),
            _ => (!self.holds(condition, frame)).then_some(condition),
        }
    }

    pub fn value(self, expression: &Expression, state: &State) -> Option<f64> {
        Frame::new(&Scope::default(), &[], state).value(expression)
    }

    /// Takes a step, and returns what it really changed. An obstacle leaves the state as it was.
    pub fn apply(self, step: &Step, state: &mut State) -> Result<Vec<Change>, Obstacle<'a>> {
        Ok(self.effects(step, state)?.commit(state))
    }

    pub(crate) fn effects(self, step: &Step, state: &State) -> Result<Pending, Obstacle<'a>> {
        let action = &self.domain.actions[step.action.index()];
        let mut typed = step.arguments.iter().zip(action.scope.parameters());
        if let Some(position) = typed.position(|(&object, parameter)| !self.is_a(object, parameter.of)) {
            return Err(Obstacle::WrongType(position));
        }
        if let Some(part) = self.first_false(&action.precondition, &action.scope, &step.arguments, state) {
            return Err(Obstacle::False(part));
        }
        let mut pending = Pending::default();
        let mut frame = Frame::new(&action.scope, &step.arguments, state);
        self.collect(&action.effect, &mut frame, &mut pending)?;
        Ok(pending)
    }

    /// What a part of a step's effect states, even where that is so already. Nothing, if it is undefined.
    pub fn stated(self, effect: &Effect, step: &Step, state: &State) -> Vec<Change> {
        let mut pending = Pending::default();
        let mut frame = Frame::new(&self.domain.actions[step.action.index()].scope, &step.arguments, state);
        self.collect(effect, &mut frame, &mut pending).map_or(Vec::new(), |()| pending.stated())
    }

    /// For a condition that mentions no unbound parameter.
    pub(crate) fn holds_with(
        self,
        condition: &Condition,
        scope: &Scope,
        bindings: &Bindings,
        state: &State,
    ) -> bool {
        self.holds(condition, &mut Frame { scope, bindings: bindings.clone(), state })
    }

    pub(crate) fn value_with(
        self,
        expression: &Expression,
        scope: &Scope,
        bindings: &Bindings,
        state: &State,
    ) -> Option<f64> {
        Frame { scope, bindings: bindings.clone(), state }.value(expression)
    }

    pub(crate) fn unvalued(
        self,
        expression: &Expression,
        scope: &Scope,
        bindings: &Bindings,
        state: &State,
    ) -> Option<GroundFluent> {
        Frame { scope, bindings: bindings.clone(), state }.unvalued(expression)
    }

    /// Fills the slots with the first objects for which `body` is false, if there are any.
    pub(crate) fn counterexample(
        self,
        slots: &[Slot],
        body: &Condition,
        scope: &Scope,
        bindings: &mut Bindings,
        state: &State,
    ) -> bool {
        let mut frame = Frame { scope, bindings: bindings.clone(), state };
        let is_found = self.any(slots, &mut frame, &mut |frame| !self.holds(body, frame));
        slots.iter().for_each(|slot| bindings[slot.index()] = frame.bindings[slot.index()]);
        is_found
    }

    pub(crate) fn is_a(self, object: ObjectId, of: TypeId) -> bool {
        self.domain.is_a(&self.objects[object.index()], of)
    }

    pub(crate) fn objects_of(self, of: TypeId) -> impl Iterator<Item = ObjectId> {
        (0..self.objects.len()).map(ObjectId::new).filter(move |&object| self.is_a(object, of))
    }

    fn holds(self, condition: &Condition, frame: &mut Frame) -> bool {
        match &condition.kind {
            _ if !frame.state.spend(1) => false,
            ConditionKind::Atom(atom) => self.is_true(&frame.fact(atom), frame.state),
            ConditionKind::Equal(left, right) => frame.object(*left) == frame.object(*right),
            ConditionKind::IsA(term, of) => self.is_a(frame.object(*term), *of),
            ConditionKind::Compare(comparison, left, right) => frame
                .value(left)
                .zip(frame.value(right))
                .is_some_and(|(left, right)| comparison.holds(left, right)),
            ConditionKind::Not(inner) => !self.holds(inner, frame),
            ConditionKind::And(parts) => parts.iter().all(|part| self.holds(part, frame)),
            ConditionKind::Or(parts) => parts.iter().any(|part| self.holds(part, frame)),
            ConditionKind::Imply(premise, conclusion) => {
                !self.holds(premise, frame) || self.holds(conclusion, frame)
            }
            ConditionKind::Exists(slots, body) => {
                let mut bindings = frame.bindings.clone();
                slots.iter().for_each(|slot| bindings[slot.index()] = None);
                let may_try = &mut || frame.state.spend(1);
                frame.state.spend(self.objects.len() / 8);
                can_hold_while(self, (body, None), frame.scope, slots, bindings, frame.state, may_try)
            }
            ConditionKind::Forall(slots, body) => {
                !self.any(slots, frame, &mut |frame| !self.holds(body, frame))
            }
        }
    }

    /// Whether `test` passes for some way of filling the slots.
    fn any(self, slots: &[Slot], frame: &mut Frame, test: &mut dyn FnMut(&mut Frame) -> bool) -> bool {
        let ranges: Vec<Vec<ObjectId>> = slots
            .iter()
            .map(|slot| self.objects_of(frame.scope.variables[slot.index()].of).collect())
            .collect();
        any_combination(&ranges, &mut |objects| {
            for (slot, &object) in slots.iter().zip(objects) {
                frame.bindings[slot.index()] = Some(object);
            }
            test(frame) || frame.state.has_run_out()
        })
    }

    fn collect(self, effect: &Effect, frame: &mut Frame, pending: &mut Pending) -> Result<(), Obstacle<'a>> {
        let undefined = |fluent| Obstacle::Undefined(effect.span, fluent);
        match &effect.kind {
            _ if !frame.state.spend(1) => {}
            EffectKind::Add(atom) => pending.add(frame.fact(atom)),
            EffectKind::Delete(atom) => pending.delete(frame.fact(atom)),
            EffectKind::Assign(fluent, value) => {
                let value = frame.value(value).ok_or_else(|| undefined(frame.unvalued(value)))?;
                pending.set(frame.fluent(fluent), value, None, effect.span);
            }
            EffectKind::Update(operator, fluent, by) => {
                let fluent = frame.fluent(fluent);
                // Two increases of one fluent in one action add up.
                let Some(old) = pending.number(&fluent).or_else(|| frame.state.number(&fluent)) else {
                    return Err(undefined(Some(fluent)));
                };
                let value = frame.value(by).and_then(|by| operator.apply(old, by));
                pending.set(
                    fluent,
                    value.ok_or_else(|| undefined(frame.unvalued(by)))?,
                    Some(*operator),
                    effect.span,
                );
            }
            EffectKind::And(parts) => parts.iter().try_for_each(|part| self.collect(part, frame, pending))?,
            EffectKind::When(condition, inner) => {
                if self.holds(condition, frame) {
                    self.collect(inner, frame, pending)?;
                }
            }
            EffectKind::Forall(slots, inner) => {
                let mut result = Ok(());
                self.any(slots, frame, &mut |frame| {
                    result = self.collect(inner, frame, pending);
                    result.is_err()
                });
                result?;
            }
        }
        Ok(())
    }
}

/// Tries each way of taking one object from every range, until `test` passes.
fn any_combination(ranges: &[Vec<ObjectId>], test: &mut dyn FnMut(&[ObjectId]) -> bool) -> bool {
    let Some(mut objects) = ranges.iter().map(|range| range.first().copied()).collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let mut digits = vec![0; ranges.len()];
    while !test(&objects) {
        let Some(turning) = (0..ranges.len()).rfind(|&at| digits[at] + 1 < ranges[at].len()) else {
            return false;
        };
        digits[turning] += 1;
        digits[turning + 1..].fill(0);
        for at in turning..ranges.len() {
            objects[at] = ranges[at][digits[at]];
        }
    }
    true
}
