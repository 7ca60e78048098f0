//! Follows a need that can never be met back through the effects that would meet it. Grounding has dropped
//! most of their actions, so this works on the lifted model.

use super::needs::{Need, Prospects, Test};
use super::ranges::Ranges;
use super::sites::{Site, ground, unify};
use super::trial::Trial;
use crate::fragment::for_each_fluent;
use planarium_base::Span;
use planarium_pddl::model::*;

const MOST_LINKS: usize = 12;

/// A step, and something that it or its effect needs and can never have.
#[derive(Clone, Debug)]
pub struct Link<'a> {
    pub step: Step,
    pub needs: Need<'a>,
    pub span: Span,
}

/// The first step would meet the goal's need, and each other that of the step before it.
#[derive(Clone, Debug)]
pub struct Chain<'a> {
    pub goal: Need<'a>,
    pub links: Vec<Link<'a>>,
    pub cause: Cause,
}

impl<'a> Chain<'a> {
    /// The last need, which the cause is about.
    pub fn root(&self) -> &Need<'a> {
        self.links.last().map_or(&self.goal, |link| &link.needs)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// No effect would meet the root. If that is a comparison, these are its sides at the start.
    NothingMeets(Option<(f64, f64)>),
    /// The action would meet the root if this variable took this object. No other would.
    WrongType(ActionId, Slot, ObjectId),
    /// The root was needed earlier in the chain.
    Circle,
    Untraced,
}

/// An effect that would meet a need, with the variables that this binds.
type Achiever<'a, 'p> = (ActionId, &'p Site<'a>, Vec<Option<ObjectId>>);

impl<'a> Prospects<'a, '_> {
    pub fn chain(&self, goal: &'a Condition, keep_going: &mut dyn FnMut() -> bool) -> Option<Chain<'a>> {
        let scope = &self.problem.scope;
        let goal = self.lack(goal, scope, &mut vec![None; scope.variables.len()])?;
        let (mut seen, mut chain) = (Vec::new(), Chain { goal, links: Vec::new(), cause: Cause::Untraced });
        while chain.links.len() < MOST_LINKS && keep_going() {
            if seen.contains(chain.root()) {
                return Some(Chain { cause: Cause::Circle, ..chain });
            }
            seen.push(chain.root().clone());
            let (mut trial, mut cause) = (Trial::new(self, &seen), self.without_achiever(chain.root()));
            for (id, site, mut bound) in self.achievers(chain.root()) {
                let scope = &self.domain.actions[id.index()].scope;
                let misfit = (0..bound.len()).map(Slot::new).find_map(|slot| {
                    let object = bound[slot.index()].filter(|&object| !self.fits(object, scope, slot))?;
                    Some(Cause::WrongType(id, slot, object))
                });
                match misfit {
                    None if !keep_going() => return Some(chain),
                    None => {
                        cause = Cause::Untraced;
                        trial.consider(id, Some(site), &mut bound);
                    }
                    Some(misfit) if matches!(cause, Cause::NothingMeets(_)) => cause = misfit,
                    Some(_) => {}
                }
            }
            let Some(link) = trial.best else { return Some(Chain { cause, ..chain }) };
            chain.links.push(link);
        }
        Some(chain)
    }

    pub fn obstacle(&self, action: ActionId) -> Option<Link<'a>> {
        let mut trial = Trial::new(self, &[]);
        trial.consider(
            action,
            None,
            &mut vec![None; self.domain.actions[action.index()].scope.variables.len()],
        );
        trial.best
    }

    fn without_achiever(&self, need: &Need) -> Cause {
        let Need::Test(Test { condition, bindings, .. }) = need else { return Cause::NothingMeets(None) };
        let ConditionKind::Compare(_, left, right) = &condition.kind else { return Cause::Untraced };
        let start = Ranges::initial(self.domain, self.problem);
        Cause::NothingMeets(start.value(left, bindings).zip(start.value(right, bindings)))
    }

    fn achievers(&self, need: &Need) -> Vec<Achiever<'a, '_>> {
        let mut found = Vec::new();
        for (index, sites) in self.sites.iter().enumerate() {
            for site in sites {
                let scope = &self.domain.actions[index].scope;
                self.meet(need, site, scope, &mut |bound| found.push((ActionId::new(index), site, bound)));
            }
        }
        found
    }

    /// Tells `visit` each way in which an effect would meet a need, or bring it nearer.
    fn meet(&self, need: &Need, site: &Site, scope: &Scope, visit: &mut dyn FnMut(Vec<Option<ObjectId>>)) {
        let change = |target: &Fluent, fluent: &GroundFluent| {
            unify(&target.terms, &fluent.arguments, scope).filter(|_| target.function == fluent.function)
        };
        match (need, site.literal(), site.update()) {
            (Need::Fact(fact, truth), Some((atom, made)), _)
                if (atom.predicate, made) == (fact.predicate, *truth) =>
            {
                unify(&atom.terms, &fact.arguments, scope).into_iter().for_each(visit);
            }
            (Need::Value(fluent), _, Some((None, target, _))) => {
                change(target, fluent).into_iter().for_each(visit)
            }
            (Need::Test(test), _, Some((_, target, _))) => {
                let ConditionKind::Compare(comparison, left, right) = &test.condition.kind else { return };
                let mut consider = |read: &Fluent| {
                    let Some(fluent) = ground(read, &test.bindings) else { return };
                    let helps = |bound: &Vec<_>| {
                        let more = Some((&fluent, self.ranges.moves(site, bound)));
                        self.ranges.permit((*comparison, left, right), test.is_wanted, &test.bindings, more)
                    };
                    change(target, &fluent).filter(helps).into_iter().for_each(&mut *visit);
                };
                [left, right].into_iter().for_each(|side| for_each_fluent(side, &mut consider));
            }
            _ => {}
        }
    }
}
