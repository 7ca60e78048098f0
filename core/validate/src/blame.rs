//! Why a condition is false at some point of a plan, found by playing the plan again.

use crate::{Interpreter, State};
use planarium_pddl::model::*;

/// A condition that is false, narrowed to the part and the objects that make it so.
#[derive(Clone, Debug)]
pub struct Blame<'a> {
    pub part: &'a Condition,
    /// For each slot of the scope. Those of `forall`s around the part are a counterexample.
    pub bindings: Vec<Option<ObjectId>>,
    /// The index of the last step that turned the part false. None if it has been false from the start.
    pub undone_by: Option<usize>,
    /// If the part compares numbers, the value of each side.
    pub sides: Option<[Option<f64>; 2]>,
    /// The first of those numbers that has no value.
    pub unvalued: Option<GroundFluent>,
}

/// `condition` is false after `steps`, all of which can be taken. `arguments` are for the scope's parameters.
pub fn blame<'a>(
    interpreter: Interpreter,
    problem: &Problem,
    steps: &[Step],
    (condition, scope, arguments): (&'a Condition, &Scope, &[ObjectId]),
) -> Blame<'a> {
    let mut bindings: Vec<_> = arguments.iter().copied().map(Some).collect();
    bindings.resize(scope.variables.len(), None);
    let last = replay(interpreter, problem, steps, &mut |_, _| {});
    let part = narrow(interpreter, condition, scope, &mut bindings, &last);
    let mut undone_by = None;
    replay(interpreter, problem, steps, &mut |next, state| {
        if interpreter.holds_with(part, scope, &bindings, state) {
            undone_by = Some(next);
        }
    });
    let compared = match &part.kind {
        ConditionKind::Compare(_, left, right) => Some([left, right]),
        _ => None,
    };
    let sides = compared.map(|sides| sides.map(|side| interpreter.value_with(side, scope, &bindings, &last)));
    let unvalued =
        compared.iter().flatten().find_map(|side| interpreter.unvalued(side, scope, &bindings, &last));
    Blame { part, bindings, undone_by, sides, unvalued }
}

/// Shows `visit` the state before each step, and returns the last state.
fn replay(
    interpreter: Interpreter,
    problem: &Problem,
    steps: &[Step],
    visit: &mut dyn FnMut(usize, &State),
) -> State {
    let mut state = State::initial(problem);
    for (index, step) in steps.iter().enumerate() {
        visit(index, &state);
        if interpreter.apply(step, &mut state).is_err() {
            break;
        }
    }
    state
}

fn narrow<'a>(
    interpreter: Interpreter,
    condition: &'a Condition,
    scope: &Scope,
    bindings: &mut Vec<Option<ObjectId>>,
    state: &State,
) -> &'a Condition {
    let culprit = match &condition.kind {
        ConditionKind::And(parts) => {
            parts.iter().find(|part| !interpreter.holds_with(part, scope, bindings, state))
        }
        ConditionKind::Forall(slots, body) => {
            interpreter.counterexample(slots, body, scope, bindings, state).then_some(&**body)
        }
        _ => None,
    };
    culprit.map_or(condition, |culprit| narrow(interpreter, culprit, scope, bindings, state))
}
