//! An action's effects as a flat list.

use planarium_pddl::model::*;

/// One add, delete, assignment or update, and what it stands under.
#[derive(Clone)]
pub(super) struct Site<'a> {
    pub effect: &'a Effect,
    /// Of the `when`s around it.
    pub guards: Vec<&'a Condition>,
    /// Of the `forall`s around it.
    pub slots: Vec<Slot>,
}

impl<'a> Site<'a> {
    pub fn all_of(action: &'a Action) -> Vec<Self> {
        let mut sites = Vec::new();
        Self { effect: &action.effect, guards: Vec::new(), slots: Vec::new() }.flatten(&mut sites);
        sites
    }

    fn flatten(mut self, sites: &mut Vec<Self>) {
        match &self.effect.kind {
            EffectKind::And(parts) => {
                parts.iter().for_each(|effect| Self { effect, ..self.clone() }.flatten(sites));
            }
            EffectKind::When(guard, effect) => {
                self.guards.extend(guard.conjuncts());
                Self { effect, ..self }.flatten(sites);
            }
            EffectKind::Forall(slots, effect) => {
                self.slots.extend(slots);
                Self { effect, ..self }.flatten(sites);
            }
            _ => sites.push(self),
        }
    }

    /// The fact that it adds (true) or deletes (false).
    pub fn literal(&self) -> Option<(&'a Atom, bool)> {
        match &self.effect.kind {
            EffectKind::Add(atom) => Some((atom, true)),
            EffectKind::Delete(atom) => Some((atom, false)),
            _ => None,
        }
    }

    /// Its operator, which an assignment lacks, its fluent and its amount.
    pub fn update(&self) -> Option<(Option<Operator>, &'a Fluent, &'a Expression)> {
        match &self.effect.kind {
            EffectKind::Assign(fluent, amount) => Some((None, fluent, amount)),
            EffectKind::Update(operator, fluent, amount) => Some((Some(*operator), fluent, amount)),
            _ => None,
        }
    }
}

/// The object in each slot of a scope, where one has been chosen.
pub(super) type Bindings = [Option<ObjectId>];

/// None unless every term is bound.
pub(super) fn objects(terms: &[Term], bound: &Bindings) -> Option<Vec<ObjectId>> {
    let object = |term: &Term| match *term {
        Term::Object(object) => Some(object),
        Term::Variable(slot) => bound[slot.index()],
    };
    terms.iter().map(object).collect()
}

pub(super) fn ground(fluent: &Fluent, bound: &Bindings) -> Option<GroundFluent> {
    Some(GroundFluent { function: fluent.function, arguments: objects(&fluent.terms, bound)? })
}

/// The bindings of a scope under which the terms are these objects.
pub(super) fn unify(terms: &[Term], objects: &[ObjectId], scope: &Scope) -> Option<Vec<Option<ObjectId>>> {
    let mut bindings = vec![None; scope.variables.len()];
    let matches = |(term, &object): (&Term, &ObjectId)| match *term {
        Term::Object(constant) => constant == object,
        Term::Variable(slot) => *bindings[slot.index()].get_or_insert(object) == object,
    };
    terms.iter().zip(objects).all(matches).then_some(bindings)
}
