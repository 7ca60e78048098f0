//! Lists the steps that can be taken in a state, by backtracking over each action's parameters.
//!
//! Invariant: each conjunct of a precondition is tested as soon as its last parameter has an object.
//! Cost: objectsᵏ for k parameters that no conjunct narrows, so it works in slices.

use crate::witness::mentioned;
use crate::{Interpreter, State};
use planarium_pddl::model::*;

#[derive(Clone, Debug, Default)]
pub struct Applicable {
    /// Those found so far, action by action.
    pub steps: Vec<Step>,
    action: usize,
    schedule: Option<Schedule>,
    /// For the first few parameters of the schedule, the place of each one's object in its range.
    path: Vec<usize>,
}

#[derive(Clone, Debug)]
struct Schedule {
    /// In the order in which the precondition first mentions them, each with its objects.
    parameters: Vec<(Slot, Vec<ObjectId>)>,
    /// For each conjunct, how many of those it waits for.
    depths: Vec<usize>,
}

impl Schedule {
    fn of(action: &Action, interpreter: Interpreter) -> Self {
        let mut order: Vec<Slot> = Vec::new();
        let mut depth_of = |slot: Slot| {
            order.extend((!order.contains(&slot)).then_some(slot));
            order.iter().take_while(|&&each| each != slot).count() + 1
        };
        let mut depth = |part| {
            let mut slots = Vec::new();
            mentioned(part, &mut slots);
            slots.into_iter().filter(|slot| slot.index() < action.scope.arity).map(&mut depth_of).max()
        };
        let depths =
            action.precondition.conjuncts().into_iter().map(|part| depth(part).unwrap_or(0)).collect();
        let unmentioned: Vec<_> =
            (0..action.scope.arity).map(Slot::new).filter(|it| !order.contains(it)).collect();
        let ranged =
            |slot: Slot| (slot, interpreter.objects_of(action.scope.variables[slot.index()].of).collect());
        Self { parameters: order.into_iter().chain(unmentioned).map(ranged).collect(), depths }
    }
}

impl Applicable {
    /// Tries this many more objects, and says whether the list is complete. The state must not change.
    pub fn advance(&mut self, interpreter: Interpreter, state: &State, mut tries: u64) -> bool {
        while let Some(action) = interpreter.domain.actions.get(self.action) {
            let schedule = self.schedule.get_or_insert_with(|| Schedule::of(action, interpreter));
            let (parts, mut bindings) =
                (action.precondition.conjuncts(), vec![None; action.scope.variables.len()]);
            loop {
                let Some(left) = tries.checked_sub(1) else { return false };
                tries = left;
                let (depth, mut is_spent) = (self.path.len(), false);
                for ((slot, range), &place) in schedule.parameters.iter().zip(&self.path) {
                    bindings[slot.index()] = range.get(place).copied();
                    is_spent |= place == range.len();
                }
                let mut due = parts.iter().zip(&schedule.depths).filter(|(_, due)| **due == depth);
                if is_spent {
                    self.path.pop();
                } else if due.all(|(part, _)| interpreter.holds_with(part, &action.scope, &bindings, state)) {
                    if depth < action.scope.arity {
                        self.path.push(0);
                        continue;
                    }
                    let arguments = bindings[..depth].iter().flatten().copied().collect();
                    let step = Step { action: ActionId::new(self.action), arguments };
                    self.steps.extend(interpreter.effects(&step, state).is_ok().then_some(step));
                }
                let Some(last) = self.path.last_mut() else { break };
                *last += 1;
            }
            (self.action, self.schedule) = (self.action + 1, None);
        }
        true
    }
}
