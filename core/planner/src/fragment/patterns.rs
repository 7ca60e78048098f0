use planarium_pddl::model::{Atom, Domain, Fluent, FunctionId, Term, TypeId};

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

    pub(super) fn is_a(self, term: Term, of: TypeId) -> Pattern {
        Pattern { relation: self.of_type(of), terms: vec![term] }
    }

    pub(super) fn has_value(self, fluent: &Fluent) -> Pattern {
        Pattern { relation: self.of_function(fluent.function), terms: fluent.terms.clone() }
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
    pub(super) fn of(atom: &Atom) -> Self {
        Self { relation: atom.predicate.index(), terms: atom.terms.clone() }
    }

    /// Replaces the contents of `tuple` by the objects that the terms stand for.
    #[inline]
    pub fn instantiate(&self, arguments: &[u32], tuple: &mut Vec<u32>) {
        instantiate(&self.terms, arguments, tuple);
    }
}

#[inline]
pub(crate) fn instantiate(terms: &[Term], arguments: &[u32], tuple: &mut Vec<u32>) {
    tuple.clear();
    tuple.extend(terms.iter().map(|&term| object(term, arguments)));
}

#[inline]
pub(crate) fn object(term: Term, arguments: &[u32]) -> u32 {
    match term {
        Term::Variable(slot) => arguments[slot.index()],
        Term::Object(object) => object.0,
    }
}
