//! Where each goal stands: whether it applies, and what its searches have come to.

use planarium_pddl::model::{Aim, Condition};
use planarium_validate::State;

use super::belief::Belief;
use super::{Deliberative, Refusal, SetAside};

/// Whether a goal is worth a search.
#[derive(Clone, Copy, Debug)]
pub enum Standing<'a> {
    Open,
    /// This part of its `:when` is false.
    NotNow(&'a Condition),
    Achieved,
    /// With a clause that says why.
    SetAside(&'a str),
}

impl Deliberative {
    pub fn standing(&self, index: usize, belief: &Belief, state: &State) -> Standing<'_> {
        match (self.relevance(index, state), &self.set_aside[index]) {
            (Standing::Open, Some(aside)) if aside.belief.as_deref().is_none_or(|then| then == belief) => {
                Standing::SetAside(&aside.clause)
            }
            (standing, _) => standing,
        }
    }

    /// The same, whatever its searches have come to.
    pub(super) fn relevance(&self, index: usize, state: &State) -> Standing<'_> {
        let too_costly = Standing::SetAside(Refusal::TooCostly.clause());
        if self.set_aside[index].as_ref().is_some_and(|aside| aside.refusal == Refusal::TooCostly) {
            return too_costly;
        }
        let goal = &self.mind.goals[index];
        let first_false = |condition| self.mind.interpreter().first_false(condition, &goal.scope, &[], state);
        let standing = match (first_false(&goal.when), &goal.aim) {
            (Some(part), _) => Standing::NotNow(part),
            (_, Aim::Achieve(condition)) if first_false(condition).is_none() => Standing::Achieved,
            _ => Standing::Open,
        };
        if state.has_run_out() { too_costly } else { standing }
    }

    pub fn is_set_aside(&self, goal: usize) -> bool {
        self.set_aside[goal].is_some()
    }

    /// When the search failed for the highest goal that has no plan, unless a higher one is pursued.
    pub fn failed_at(&self) -> Option<u32> {
        let higher = self.pursuit.as_ref().map_or(self.set_aside.len(), |pursuit| pursuit.goal);
        let has_failed = |aside: &&SetAside| matches!(aside.refusal, Refusal::NoPlan | Refusal::GaveUp(_));
        self.set_aside[..higher].iter().flatten().find(has_failed).map(|aside| aside.tick)
    }
}
