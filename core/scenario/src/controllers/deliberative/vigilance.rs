//! What an agent attends to in the middle of an action: its `:while`s, and news.
//!
//! Cost: a tick in which nothing has changed only reads the cells in question, and builds no state.

use std::rc::Rc;

use planarium_pddl::model::{Condition, Name, ObjectId, Scope};
use planarium_validate::State;

use super::belief::{self, Belief};
use super::binding::Cell;
use super::{Deliberative, Mind, Pursuit, Running};
use crate::controllers::Turn;

/// A `:while` that is in force.
struct Invariant<'a> {
    condition: &'a Condition,
    owner: &'a Name,
    scope: &'a Scope,
    arguments: &'a [ObjectId],
}

impl Pursuit {
    /// Those of the methods above the current step, from the top down, and then its own.
    fn invariants<'a>(&'a self, mind: &'a Mind) -> Vec<Invariant<'a>> {
        let mut found = Vec::new();
        if let Some(step) = self.step() {
            let action = &mind.domain.actions[step.action.index()];
            let (owner, scope, arguments) = (&action.name, &action.scope, &step.arguments[..]);
            found.extend(action.acting.invariant.iter().map(|condition| Invariant {
                condition,
                owner,
                scope,
                arguments,
            }));
        }
        for (_, how) in self.plan.tree().into_iter().flat_map(|tree| tree.above(self.current)) {
            let method = &mind.domain.methods[how.method.index()];
            let (owner, scope, arguments) = (&method.name, &method.scope, &how.bindings[..]);
            found.extend(method.invariant.iter().map(|condition| Invariant {
                condition,
                owner,
                scope,
                arguments,
            }));
        }
        found.reverse();
        found
    }

    pub(super) fn is_guarded(&self, mind: &Mind) -> bool {
        !mind.guarded.is_empty() && !self.invariants(mind).is_empty()
    }

    /// A clause about the outermost `:while` that is false.
    pub(super) fn broken_invariant(&self, mind: &Mind, state: &State) -> Option<String> {
        self.invariants(mind).into_iter().find_map(|Invariant { condition, owner, scope, arguments }| {
            let part = mind.interpreter().first_false(condition, scope, arguments, state)?;
            let bindings: Vec<_> = arguments.iter().copied().map(Some).collect();
            let needed = mind.printer().condition(part, scope, &bindings);
            Some(format!("{owner} goes on only while {needed}, which no longer holds"))
        })
    }
}

impl Deliberative {
    /// Drops the plan and ends its running step, if a `:while` over that has become false.
    pub(super) fn check_invariants(&mut self, turn: &mut Turn) {
        let mind = &*self.mind;
        let (Some(running), Some(pursuit)) = (&mut self.running, &self.pursuit) else { return };
        let Some(checked) = running.checked.as_mut().filter(|it| it.is_stale(&mind.guarded, mind, turn))
        else {
            return;
        };
        *checked = Rc::new(Belief::observe(&mind.binding, turn.environment, turn.agent, &self.memory));
        if let Some(why) = pursuit.broken_invariant(mind, &pursuit.assume(mind.state_in_turn(checked))) {
            self.running = None;
            self.drop_plan(why, turn);
        }
    }

    /// Whether anything that bears on its choices has changed since it last took stock.
    pub(super) fn has_stirred(&self, turn: &Turn) -> bool {
        self.seen.as_ref().is_none_or(|seen| seen.is_stale(&self.mind.watched, &self.mind, turn))
    }

    /// The same, leaving out what the latest step itself foresaw.
    pub(super) fn has_news(&self, belief: &Belief, latest: Option<&Running>) -> bool {
        let (mind, Some(seen)) = (&*self.mind, &self.seen) else { return false };
        let mut changes = belief.changes(seen, &mind.watched, &mind.binding).peekable();
        let (Some(_), Some(Running { step, before, .. })) = (changes.peek(), latest) else {
            return changes.next().is_some();
        };
        let (action, before) = (&mind.domain.actions[step.action.index()], mind.state_in_turn(before));
        let effects = match &action.acting.effects {
            Some(kinds) => vec![&kinds.lasting, &kinds.expected],
            None => vec![&action.effect],
        };
        let stated = effects.into_iter().flat_map(|effect| mind.interpreter().stated(effect, step, &before));
        let foreseen: Vec<_> = stated.map(belief::outcome).collect();
        // A number may pass through other values on its way.
        changes.any(|(cell, now)| {
            !foreseen
                .iter()
                .any(|(each, value)| each == cell && (*value == now || matches!(cell, Cell::Number(_))))
        })
    }
}
