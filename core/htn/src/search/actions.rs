//! Primitive tasks. The matcher has worked out every effect in the old state before any is applied.

use super::{Phase, Search, Slice};
use crate::Reason;
use crate::matching::Edit;
use planarium_pddl::model::{ActionId, Callee};

impl Search {
    pub(super) fn start_action(&mut self, action: ActionId, slice: &mut Slice) -> Phase {
        let scope = &slice.model.domain.actions[action.index()].scope;
        let environment = self.bindings.open(scope);
        self.top_mut().environment = environment;
        let mut head = environment.parameters(scope).zip(self.agenda.arguments(self.top_entry()));
        let fits = head.all(|(parameter, &argument)| self.bindings.unify(parameter, argument));
        if fits && self.start_matching(scope, environment) {
            Phase::Match
        } else {
            self.reject(Reason::Arguments, Phase::Abandon, slice)
        }
    }

    pub(super) fn apply(&mut self, index: u32, deleting: bool, slice: &mut Slice) -> Phase {
        self.meter.charge(1);
        let Some(effect) = self.matcher.effects.get(index as usize) else {
            return if deleting {
                Phase::Apply { effect: 0, deleting: false }
            } else {
                self.finish_action(slice)
            };
        };
        if matches!(effect.edit, Edit::Delete(_)) == deleting
            && self.trail.apply(&mut self.state, effect, &self.matcher.effect_arguments).is_none()
        {
            return self.reject(Reason::Undefined(effect.span), Phase::Undo, slice);
        }
        Phase::Apply { effect: index + 1, deleting }
    }

    fn finish_action(&mut self, slice: &mut Slice) -> Phase {
        self.statistics.actions_applied += 1;
        let entry = &self.agenda[self.top_entry()];
        if let Callee::Action(action) = entry.callee {
            self.report_action_applied(action, slice);
        }
        Phase::TakeUp(entry.next)
    }
}
