//! Finds a part of a lifted condition that can never be met, even if actions undo nothing.
//!
//! Invariant: what it names holds in no state that can be reached. It may miss a part, as it does every
//! derived fact.

use super::ranges::Ranges;
use super::sites::{Bindings, Site, ground, objects};
use crate::fragment::for_each_fluent;
use crate::heuristics::ever_reached;
use crate::task::{OperatorId, State, Task};
use planarium_pddl::model::*;

/// The most objects tried for the quantifiers of one condition.
const MOST_CHOICES: usize = 200;

#[derive(Clone, Debug)]
pub enum Need<'a> {
    /// That a fact be true, or that it be false.
    Fact(Fact, bool),
    /// That a number have a value.
    Value(GroundFluent),
    Test(Test<'a>),
}

/// A comparison, an equality, a disjunction or an `exists`.
#[derive(Clone, Debug)]
pub struct Test<'a> {
    pub condition: &'a Condition,
    /// False if the condition is to be false.
    pub is_wanted: bool,
    pub scope: &'a Scope,
    pub bindings: Vec<Option<ObjectId>>,
}

impl PartialEq for Need<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Fact(one, truth), Self::Fact(other, other_truth)) => (one, truth) == (other, other_truth),
            (Self::Value(one), Self::Value(other)) => one == other,
            (Self::Test(one), Self::Test(other)) => {
                std::ptr::eq(one.condition, other.condition) && one.bindings == other.bindings
            }
            _ => false,
        }
    }
}

pub(super) struct Prospects<'a, 't> {
    task: &'t Task,
    pub domain: &'a Domain,
    pub problem: &'a Problem,
    /// For each action.
    pub sites: Vec<Vec<Site<'a>>>,
    pub is_taken: Vec<bool>,
    /// For each literal.
    is_reached: Vec<bool>,
    pub ranges: Ranges,
}

impl<'a, 't> Prospects<'a, 't> {
    pub fn new(task: &'t Task, start: &State, domain: &'a Domain, problem: &'a Problem) -> Self {
        let sites: Vec<_> = domain.actions.iter().map(Site::all_of).collect();
        let (mut ranges, is_reached) = (Ranges::initial(domain, problem), ever_reached(task, start));
        let (mut loose, mut is_taken) = (ranges.clone(), vec![false; domain.actions.len()]);
        sites
            .iter()
            .flatten()
            .filter_map(Site::update)
            .for_each(|(_, fluent, _)| loose.free(fluent.function));
        // Until the ranges are known, effects are judged as if whatever changes could be anything.
        let rough = Self { task, domain, problem, sites, is_taken: Vec::new(), is_reached, ranges: loose };
        for operator in (0..task.operator_count()).map(OperatorId::new) {
            if !task.operators.preconditions(operator).iter().all(|each| rough.is_reached[each.index()]) {
                continue;
            }
            let step = task.step(operator);
            let scope = &domain.actions[step.action.index()].scope;
            is_taken[step.action.index()] = true;
            for site in &rough.sites[step.action.index()] {
                let Some((_, fluent, _)) = site.update() else { continue };
                let mut bound: Vec<_> = step.arguments.iter().copied().map(Some).collect();
                bound.resize(scope.variables.len(), None);
                if site.guards.iter().all(|guard| rough.lack(guard, scope, &mut bound).is_none()) {
                    ranges.allow(fluent, &bound, rough.ranges.moves(site, &bound));
                }
            }
        }
        Self { is_taken, ranges, ..rough }
    }

    /// Whatever has an unbound variable is taken to be possible.
    pub fn lack(&self, condition: &'a Condition, scope: &'a Scope, bound: &mut Bindings) -> Option<Need<'a>> {
        Inquiry { prospects: self, scope, bound, choices: MOST_CHOICES }.lack(condition, true)
    }

    /// A number that an effect reads, and that never has a value.
    pub fn lack_in_effect(&self, site: &Site, bound: &Bindings) -> Option<Need<'a>> {
        let (operator, fluent, amount) = site.update()?;
        let target = operator.and_then(|_| self.unvalued(fluent, bound));
        target.or_else(|| self.lack_in_expression(amount, bound))
    }

    pub fn can_be(&self, fact: &Fact, truth: bool) -> bool {
        let arguments: Vec<u32> = fact.arguments.iter().map(|object| object.0).collect();
        self.is_reached[self.task.facts.literal(fact.predicate.index(), &arguments).with_sign(truth).index()]
    }

    pub fn fits(&self, object: ObjectId, scope: &Scope, slot: Slot) -> bool {
        self.domain.is_a(&self.problem.objects[object.index()], scope.variables[slot.index()].of)
    }

    fn lack_in_expression(&self, expression: &Expression, bound: &Bindings) -> Option<Need<'a>> {
        let mut need = None;
        for_each_fluent(expression, &mut |fluent| {
            need = need.take().or_else(|| self.unvalued(fluent, bound))
        });
        need
    }

    fn unvalued(&self, fluent: &Fluent, bound: &Bindings) -> Option<Need<'a>> {
        ground(fluent, bound).filter(|fluent| !self.ranges.can_have_value(fluent)).map(Need::Value)
    }
}

struct Inquiry<'a, 'i> {
    prospects: &'i Prospects<'a, 'i>,
    scope: &'a Scope,
    bound: &'i mut Bindings,
    choices: usize,
}

impl<'a> Inquiry<'a, '_> {
    fn lack(&mut self, condition: &'a Condition, is_wanted: bool) -> Option<Need<'a>> {
        let prospects = self.prospects;
        let is_lost = match (&condition.kind, is_wanted) {
            (ConditionKind::Atom(atom), _) => {
                let fact = Fact { predicate: atom.predicate, arguments: objects(&atom.terms, self.bound)? };
                let is_derived = prospects.domain.rules_of(atom.predicate).next().is_some();
                return (!is_derived && !prospects.can_be(&fact, is_wanted))
                    .then_some(Need::Fact(fact, is_wanted));
            }
            (ConditionKind::Not(inner), _) => return self.lack(inner, !is_wanted),
            (ConditionKind::And(parts), true) | (ConditionKind::Or(parts), false) => {
                return parts.iter().find_map(|part| self.lack(part, is_wanted));
            }
            (ConditionKind::Or(parts), true) | (ConditionKind::And(parts), false) => {
                parts.iter().all(|part| self.lack(part, is_wanted).is_some())
            }
            (ConditionKind::Imply(premise, conclusion), true) => {
                return self.lack(premise, false).and_then(|_| self.lack(conclusion, true));
            }
            (ConditionKind::Imply(premise, conclusion), false) => {
                return self.lack(premise, true).or_else(|| self.lack(conclusion, false));
            }
            (ConditionKind::Forall(slots, body), true) | (ConditionKind::Exists(slots, body), false) => {
                let mut need = None;
                self.all(slots, &mut |inquiry| {
                    need = inquiry.lack(body, is_wanted);
                    need.is_none()
                });
                return need;
            }
            (ConditionKind::Exists(slots, body), true) | (ConditionKind::Forall(slots, body), false) => {
                self.all(slots, &mut |inquiry| inquiry.lack(body, is_wanted).is_some())
            }
            (&ConditionKind::Equal(left, right), _) => {
                objects(&[left, right], self.bound).is_some_and(|pair| (pair[0] == pair[1]) != is_wanted)
            }
            (ConditionKind::Compare(comparison, left, right), _) => {
                let unvalued =
                    [left, right].iter().find_map(|side| prospects.lack_in_expression(side, self.bound));
                if is_wanted && unvalued.is_some() {
                    return unvalued;
                }
                !prospects.ranges.permit((*comparison, left, right), is_wanted, self.bound, None)
            }
            (ConditionKind::IsA(..), _) => false,
        };
        is_lost.then(|| {
            Need::Test(Test { condition, is_wanted, scope: self.scope, bindings: self.bound.to_vec() })
        })
    }

    /// Whether `test` is seen to pass for every way of filling the slots.
    fn all(&mut self, slots: &[Slot], test: &mut dyn FnMut(&mut Self) -> bool) -> bool {
        let Some((&slot, rest)) = slots.split_first() else { return test(self) };
        let (prospects, scope) = (self.prospects, self.scope);
        let objects = (0..prospects.problem.objects.len()).map(ObjectId::new);
        let passes = objects.filter(|&object| prospects.fits(object, scope, slot)).all(|object| {
            self.choices = self.choices.saturating_sub(1);
            self.bound[slot.index()] = Some(object);
            self.choices > 0 && self.all(rest, test)
        });
        self.bound[slot.index()] = None;
        passes
    }
}
