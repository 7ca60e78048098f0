//! Follows a fact that can never hold back through the actions that would add it. Grounding has dropped
//! those actions, so this works on the lifted model, and asks the task only which facts can hold.

use crate::task::{Literal, Task};
use planarium_base::Span;
use planarium_pddl::model::*;

/// The most objects tried for the parameters of one action.
const TRIES: usize = 4000;
const MOST_LINKS: usize = 12;

/// A step, and a precondition of it that can never hold.
#[derive(Clone, Debug)]
pub struct Link {
    pub step: Step,
    pub needs: Fact,
    pub span: Span,
}

/// Each step would add what the one before it needs.
#[derive(Clone, Debug)]
pub struct Chain {
    pub links: Vec<Link>,
    /// The last fact needed. It is not in the initial state.
    pub root: Fact,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NothingAdds,
    /// The action would add the root if this parameter took this object. No other adds it.
    WrongType(ActionId, Slot, ObjectId),
    /// The root was needed earlier in the chain.
    Circle,
    Untraced,
}

pub(super) struct Tracer<'a> {
    pub task: &'a Task,
    pub domain: &'a Domain,
    pub problem: &'a Problem,
}

type Bindings = Vec<Option<ObjectId>>;
/// Lower is a likelier story.
type Ranked = (usize, Link);

impl Tracer<'_> {
    pub fn chain(&self, goal: &Condition, keep_going: &mut dyn FnMut() -> bool) -> Option<Chain> {
        let root = self.missing(goal, &[])?;
        let (mut seen, mut chain) = (Vec::new(), Chain { links: Vec::new(), root, cause: Cause::Untraced });
        while chain.links.len() < MOST_LINKS && keep_going() {
            if seen.contains(&chain.root) {
                return Some(Chain { cause: Cause::Circle, ..chain });
            }
            seen.push(chain.root.clone());
            let (mut best, mut cause) = (None, Cause::NothingAdds);
            for (index, action) in self.domain.actions.iter().enumerate() {
                let (id, size) = (ActionId::new(index), action.scope.variables.len());
                for mut bindings in
                    adds(&action.effect).iter().filter_map(|add| unify(add, &chain.root, size))
                {
                    let misfit = (0..size).find_map(|slot| {
                        let object = bindings[slot].filter(|&object| !self.fits(object, action, slot))?;
                        Some(Cause::WrongType(id, Slot::new(slot), object))
                    });
                    if misfit.is_none() && !keep_going() {
                        return Some(chain);
                    } else if misfit.is_none() {
                        cause = Cause::Untraced;
                        self.bind(id, &mut bindings, &seen, &mut { TRIES }, &mut best);
                    } else if cause == Cause::NothingAdds {
                        cause = misfit?;
                    }
                }
            }
            let Some((_, link)) = best else { return Some(Chain { cause, ..chain }) };
            chain.root = link.needs.clone();
            chain.links.push(link);
        }
        Some(chain)
    }

    pub fn obstacle(&self, action: ActionId) -> Option<Link> {
        let (mut bindings, mut best) = (vec![None; self.domain.actions[action.index()].scope.arity], None);
        self.bind(action, &mut bindings, &[], &mut { TRIES }, &mut best);
        best.map(|(_, link)| link)
    }

    /// Branch and bound for the step that lacks the least.
    fn bind(
        &self,
        id: ActionId,
        bound: &mut Bindings,
        seen: &[Fact],
        tries: &mut usize,
        best: &mut Option<Ranked>,
    ) {
        let action = &self.domain.actions[id.index()];
        let parts = action.precondition.conjuncts();
        let lacks: Vec<_> =
            parts.iter().filter_map(|part| Some((self.missing(part, bound)?, part.span))).collect();
        let rank = lacks.iter().map(|(fact, _)| self.oddness(fact, seen)).sum();
        if best.as_ref().is_some_and(|best| best.0 <= rank) {
            return;
        }
        let Some(slot) = (0..action.scope.arity).find(|&slot| bound[slot].is_none()) else {
            if let Some((needs, span)) = lacks.into_iter().min_by_key(|(fact, _)| seen.contains(fact)) {
                let arguments = bound[..action.scope.arity].iter().flatten().copied().collect();
                *best = Some((rank, Link { step: Step { action: id, arguments }, needs, span }));
            }
            return;
        };
        for object in (0..self.problem.objects.len()).map(ObjectId::new) {
            if *tries == 0 {
                break;
            }
            *tries -= 1;
            if self.fits(object, action, slot) {
                bound[slot] = Some(object);
                self.bind(id, bound, seen, tries, best);
            }
        }
        bound[slot] = None;
    }

    /// A fact that actions change is the likeliest to be missed, and then one whose mirror image holds.
    fn oddness(&self, fact: &Fact, seen: &[Fact]) -> usize {
        let mirror =
            Fact { predicate: fact.predicate, arguments: fact.arguments.iter().rev().copied().collect() };
        let is_changed = |action: &Action| changes(&action.effect, fact.predicate);
        if seen.contains(fact) {
            20
        } else if self.domain.actions.iter().any(is_changed) {
            2
        } else if self.can_hold(&mirror) {
            3
        } else {
            4
        }
    }

    fn fits(&self, object: ObjectId, action: &Action, slot: usize) -> bool {
        self.domain.is_a(&self.problem.objects[object.index()], action.scope.variables[slot].of)
    }

    fn can_hold(&self, fact: &Fact) -> bool {
        let arguments: Vec<u32> = fact.arguments.iter().map(|object| object.0).collect();
        self.task.facts.literal(fact.predicate.index(), &arguments) != Literal::NEVER
    }

    /// The fact, if the condition is a plain one that is fully bound and can never hold.
    fn missing(&self, condition: &Condition, bound: &[Option<ObjectId>]) -> Option<Fact> {
        let ConditionKind::Atom(atom) = &condition.kind else { return None };
        let objects = atom.terms.iter().map(|term| match *term {
            Term::Object(object) => Some(object),
            Term::Variable(slot) => *bound.get(slot.index())?,
        });
        let fact = Fact { predicate: atom.predicate, arguments: objects.collect::<Option<_>>()? };
        (self.domain.rules_of(atom.predicate).next().is_none() && !self.can_hold(&fact)).then_some(fact)
    }
}

fn adds(effect: &Effect) -> Vec<&Atom> {
    match &effect.kind {
        EffectKind::Add(atom) => vec![atom],
        EffectKind::And(parts) => parts.iter().flat_map(adds).collect(),
        EffectKind::When(_, inner) | EffectKind::Forall(_, inner) => adds(inner),
        _ => Vec::new(),
    }
}

fn changes(effect: &Effect, predicate: PredicateId) -> bool {
    match &effect.kind {
        EffectKind::Add(atom) | EffectKind::Delete(atom) => atom.predicate == predicate,
        EffectKind::And(parts) => parts.iter().any(|part| changes(part, predicate)),
        EffectKind::When(_, inner) | EffectKind::Forall(_, inner) => changes(inner, predicate),
        _ => false,
    }
}

fn unify(atom: &Atom, fact: &Fact, slots: usize) -> Option<Bindings> {
    let mut bindings = vec![None; slots];
    let matches = |(term, &object): (&Term, &ObjectId)| match *term {
        Term::Object(constant) => constant == object,
        Term::Variable(slot) => *bindings[slot.index()].get_or_insert(object) == object,
    };
    (atom.predicate == fact.predicate && atom.terms.iter().zip(&fact.arguments).all(matches))
        .then_some(bindings)
}
