//! Of the steps that can never be taken, finds the one that was most likely meant: the one that lacks the
//! least. It is a branch and bound over the objects.

use super::chain::Link;
use super::needs::{Need, Prospects};
use super::sites::{Bindings, Site};
use planarium_base::Span;
use planarium_pddl::model::*;

/// The most objects tried for the variables of one effect.
const TRIES: usize = 4000;
/// Of a step that seems to lack nothing. What stops it is unknown, and no odder step is blamed instead.
const UNKNOWN_ODDNESS: usize = 3;

pub(super) struct Trial<'a, 'p> {
    prospects: &'p Prospects<'a, 'p>,
    /// What the chain has needed so far.
    seen: &'p [Need<'a>],
    tries: usize,
    /// Of the best step. Lower is a likelier story.
    oddness: usize,
    pub best: Option<Link<'a>>,
}

impl<'a, 'p> Trial<'a, 'p> {
    pub fn new(prospects: &'p Prospects<'a, 'p>, seen: &'p [Need<'a>]) -> Self {
        Self { prospects, seen, tries: 0, oddness: usize::MAX, best: None }
    }

    /// Tries objects for the variables that are not bound, for the sake of one effect or of the action itself.
    pub fn consider(&mut self, id: ActionId, site: Option<&Site<'a>>, bound: &mut Bindings) {
        self.tries = TRIES;
        self.bind(id, site, bound);
    }

    fn bind(&mut self, id: ActionId, site: Option<&Site<'a>>, bound: &mut Bindings) {
        let (prospects, lacks) = (self.prospects, self.lacks(id, site, bound));
        let scope = &prospects.domain.actions[id.index()].scope;
        let oddness = lacks.iter().map(|(need, _)| self.oddness_of(need)).sum();
        if self.oddness <= oddness {
            return;
        }
        let mut slots =
            (0..scope.arity).map(Slot::new).chain(site.iter().flat_map(|site| &site.slots).copied());
        let Some(slot) = slots.find(|slot| bound[slot.index()].is_none()) else {
            let step =
                Step { action: id, arguments: bound[..scope.arity].iter().flatten().copied().collect() };
            let oddness = if lacks.is_empty() { UNKNOWN_ODDNESS } else { oddness };
            if oddness < self.oddness {
                let lack = lacks.into_iter().min_by_key(|(need, _)| self.seen.contains(need));
                (self.oddness, self.best) = (oddness, lack.map(|(needs, span)| Link { step, needs, span }));
            }
            return;
        };
        for object in (0..prospects.problem.objects.len()).map(ObjectId::new) {
            if self.tries == 0 {
                break;
            }
            self.tries -= 1;
            if prospects.fits(object, scope, slot) {
                bound[slot.index()] = Some(object);
                self.bind(id, site, bound);
            }
        }
        bound[slot.index()] = None;
    }

    /// What the action lacks to be taken, and then to have this effect.
    fn lacks(&self, id: ActionId, site: Option<&Site<'a>>, bound: &mut Bindings) -> Vec<(Need<'a>, Span)> {
        let (prospects, mut lacks) = (self.prospects, Vec::new());
        let action = &prospects.domain.actions[id.index()];
        let guards = site.iter().flat_map(|site| &site.guards).copied();
        for part in action.precondition.conjuncts().into_iter().chain(guards) {
            lacks.extend(prospects.lack(part, &action.scope, bound).map(|need| (need, part.span)));
        }
        let certain =
            prospects.sites[id.index()].iter().filter(|each| each.guards.is_empty() && each.slots.is_empty());
        for each in certain.chain(site) {
            let need = prospects
                .lack_in_effect(each, bound)
                .filter(|need| lacks.iter().all(|(other, _)| other != need));
            lacks.extend(need.map(|need| (need, each.effect.span)));
        }
        lacks
    }

    /// A step is seldom meant if it lacks a fact that no action changes, unless the mirror image of that holds.
    fn oddness_of(&self, need: &Need<'a>) -> usize {
        match need {
            _ if self.seen.contains(need) => 20,
            Need::Test(test) if matches!(test.condition.kind, ConditionKind::Equal(..)) => 10,
            Need::Fact(fact, true) => {
                let mut changed = self.prospects.sites.iter().flatten().filter_map(Site::literal);
                let mirror = Fact { arguments: fact.arguments.iter().rev().copied().collect(), ..*fact };
                if changed.any(|(atom, _)| atom.predicate == fact.predicate) {
                    2
                } else if self.prospects.can_be(&mirror, true) {
                    3
                } else {
                    4
                }
            }
            _ => 2,
        }
    }
}
