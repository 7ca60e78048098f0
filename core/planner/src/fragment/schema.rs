use super::conditions::{Test, literals};
use super::costs::{check_amount, is_total_cost};
use super::refuse;
use planarium_base::{Diagnostics, Span};
use planarium_pddl::model::{
    Action, Atom, Domain, Effect, EffectKind, Expression, FunctionId, Operator, Slot, Term, TypeId,
};

/// Numbers the tables that grounding joins: predicates first, then types, then functions. Having a
/// type and having a value are facts like any other, so one join serves all three.
#[derive(Clone, Copy)]
pub(crate) struct Relations<'a>(pub &'a Domain);

impl Relations<'_> {
    pub fn of_type(self, of: TypeId) -> usize {
        self.0.predicates.len() + of.index()
    }

    pub fn of_function(self, function: FunctionId) -> usize {
        self.0.predicates.len() + self.0.types.len() + function.index()
    }

    pub fn arities(self) -> impl Iterator<Item = usize> {
        let predicates = self.0.predicates.iter().map(|predicate| predicate.parameters.len());
        let functions = self.0.functions.iter().map(|function| function.parameters.len());
        predicates.chain(self.0.types.iter().map(|_| 1)).chain(functions)
    }
}

/// A relation applied to terms.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub relation: usize,
    pub terms: Vec<Term>,
}

impl Pattern {
    fn of(atom: &Atom) -> Self {
        Self { relation: atom.predicate.index(), terms: atom.terms.clone() }
    }

    /// Replaces the contents of `tuple` by the objects that the terms stand for.
    #[inline]
    pub fn instantiate(&self, arguments: &[u32], tuple: &mut Vec<u32>) {
        tuple.clear();
        tuple.extend(self.terms.iter().map(|term| match term {
            Term::Variable(slot) => arguments[slot.index()],
            Term::Object(object) => object.0,
        }));
    }
}

/// An action as flat lists.
#[derive(Clone, Debug, Default)]
pub(crate) struct Schema {
    pub arity: usize,
    /// Mentions every parameter, if only by its type.
    pub required: Vec<Pattern>,
    pub forbidden: Vec<Pattern>,
    /// Two terms, and whether they must be the same.
    pub equalities: Vec<(Term, Term, bool)>,
    pub adds: Vec<Pattern>,
    pub deletes: Vec<Pattern>,
    /// The action increases `total-cost` by all of these numbers and fluents.
    pub cost_numbers: Vec<f64>,
    pub cost_fluents: Vec<(Pattern, Span)>,
}

impl Schema {
    pub(super) fn new(domain: &Domain, action: &Action, diagnostics: &mut Diagnostics) -> Self {
        let mut schema = Self { arity: action.scope.arity, ..Self::default() };
        for literal in literals(&action.precondition, diagnostics) {
            match literal.test {
                Test::Atom(atom) if literal.is_positive => schema.required.push(Pattern::of(atom)),
                Test::Atom(atom) => schema.forbidden.push(Pattern::of(atom)),
                Test::Equal(left, right) => schema.equalities.push((left, right, literal.is_positive)),
            }
        }
        for (slot, parameter) in action.scope.parameters().iter().enumerate() {
            let terms = vec![Term::Variable(Slot::new(slot))];
            schema.required.push(Pattern { relation: Relations(domain).of_type(parameter.of), terms });
        }
        schema.add_effect(domain, &action.effect, diagnostics);
        schema
    }

    fn add_effect(&mut self, domain: &Domain, effect: &Effect, diagnostics: &mut Diagnostics) {
        let span = effect.span;
        match &effect.kind {
            EffectKind::Add(atom) => self.adds.push(Pattern::of(atom)),
            EffectKind::Delete(atom) => self.deletes.push(Pattern::of(atom)),
            EffectKind::And(parts) => {
                parts.iter().for_each(|part| self.add_effect(domain, part, diagnostics))
            }
            EffectKind::Update(Operator::Add, target, amount) if is_total_cost(domain, target.function) => {
                self.add_cost(domain, amount, span, diagnostics);
            }
            EffectKind::Update(..) | EffectKind::Assign(..) => {
                let hint = "use objects for the amounts, with a fact like `(next n1 n2)`";
                refuse(span, "numeric effects other than `(increase (total-cost) ...)`", hint, diagnostics);
            }
            EffectKind::When(..) => {
                let hint = "write one action for when the condition holds, and one for when it does not";
                refuse(span, "conditional effects (`when`)", hint, diagnostics);
            }
            EffectKind::Forall(..) => {
                let hint = "write the effect out for each object, or handle one object an action";
                refuse(span, "universal effects (`forall`)", hint, diagnostics);
            }
        }
    }

    fn add_cost(&mut self, domain: &Domain, amount: &Expression, span: Span, diagnostics: &mut Diagnostics) {
        const HINT: &str = "increase `total-cost` by a number, or by a function whose values `:init` gives";
        match amount {
            &Expression::Number(number) => {
                check_amount(number, span, &|| "this cost".into(), diagnostics);
                self.cost_numbers.push(number);
            }
            Expression::Fluent(fluent) if is_total_cost(domain, fluent.function) => {
                refuse(span, "costs that depend on `total-cost`", HINT, diagnostics);
            }
            Expression::Fluent(fluent) => {
                let relation = Relations(domain).of_function(fluent.function);
                let pattern = Pattern { relation, terms: fluent.terms.clone() };
                // An action whose cost has no value cannot be applied.
                self.required.push(pattern.clone());
                self.cost_fluents.push((pattern, span));
            }
            Expression::Arithmetic(..) => refuse(span, "costs with arithmetic", HINT, diagnostics),
        }
    }
}
