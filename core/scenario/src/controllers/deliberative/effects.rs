//! What becomes of each kind of effect when its step has succeeded.
//!
//! | Kind | Of the agent's own words | Of the world's words |
//! | --- | --- | --- |
//! | `:effect` | Goes to memory | A difference is noted |
//! | `:planning-effect` | Is assumed until the plan ends | Nothing |
//! | `:expected-effect` | Is refused when the mind is read | A difference ends the plan |

use planarium_pddl::model::{Effect, Step};
use planarium_validate::State;

use super::belief::{self, Memory};
use super::binding::Cell;
use super::{Deliberative, Mind, Pursuit, Running};
use crate::controllers::Turn;
use crate::run::log::Report;

/// Of an agent's memory, and of a plan's assumptions, beyond the numbers that it starts with.
const MOST_CELLS: usize = 20_000;

/// Every belief holds a copy of the memory, so one that is full counts as a check that is too costly.
fn remember(memory: &mut Memory, cell: Cell, value: f64, mind: &Mind) {
    if memory.len() < MOST_CELLS + mind.binding.remembered.len() || memory.contains_key(&cell) {
        memory.insert(cell, value);
    } else {
        mind.gauge.set(0);
    }
}

impl Pursuit {
    /// The state with the plan's assumptions laid over it.
    pub(super) fn assume(&self, mut state: State) -> State {
        for (cell, &value) in &self.assumed {
            match cell.clone() {
                Cell::Fact(fact) => state.set_fact(fact, value != 0.0),
                Cell::Number(fluent) => state.set_number(fluent, value),
            }
        }
        state
    }

    fn note_assumptions(&mut self, mind: &Mind, step: &Step, before: &State) {
        let action = &mind.domain.actions[step.action.index()];
        if action.acting.effects.is_none() && self.assumed.is_empty() {
            return;
        }
        let before = self.assume(before.clone());
        let planning =
            action.acting.effects.iter().flat_map(|kinds| stated(mind, &kinds.planning, step, &before));
        for (cell, value) in planning.filter(|(cell, _)| !mind.binding.is_supplied(cell)) {
            remember(&mut self.assumed, cell, value, mind);
        }
        // An assumption must not hide what a lasting effect does to the same cell.
        for (cell, value) in stated(mind, &action.effect, step, &before) {
            self.assumed.entry(cell).and_modify(|assumed| *assumed = value);
        }
    }
}

impl Deliberative {
    pub(super) fn take_in_effects(&mut self, Running { step, before, .. }: &Running, turn: &mut Turn) {
        let mind = self.mind.clone();
        let (action, before) = (&mind.domain.actions[step.action.index()], mind.state_in_turn(before));
        let kinds = action.acting.effects.as_deref();
        for (cell, modelled) in stated(&mind, kinds.map_or(&action.effect, |it| &it.lasting), step, &before) {
            let was = match &cell {
                Cell::Fact(fact) => Some(u8::from(before.holds(fact)).into()),
                Cell::Number(fluent) => before.number(fluent),
            };
            if was == Some(modelled) {
                continue;
            }
            if !mind.binding.is_supplied(&cell) {
                remember(&mut self.memory, cell, modelled, &mind);
            } else if let (None, Some(difference)) =
                (&self.mismatch, difference(&mind, &cell, modelled, turn))
            {
                let sentence =
                    format!("The model says that {} makes {difference}.", mind.printer().step(step));
                turn.report(|| Report {
                    kind: "MISMATCH",
                    text: Some(sentence.clone()),
                    ..Report::default()
                });
                self.mismatch = Some(sentence.into());
            }
        }
        let Some(pursuit) = &mut self.pursuit else { return };
        let mut expected = kinds
            .into_iter()
            .flat_map(|it| stated(&mind, &it.expected, step, &pursuit.assume(before.clone())));
        match expected.find_map(|(cell, value)| difference(&mind, &cell, value, turn)) {
            Some(difference) => self
                .drop_plan(format!("{} was expected to make {difference}", mind.printer().step(step)), turn),
            None => pursuit.note_assumptions(&mind, step, &before),
        }
        self.drop_if_too_costly(turn);
    }
}

fn stated(mind: &Mind, effect: &Effect, step: &Step, before: &State) -> Vec<(Cell, f64)> {
    mind.interpreter().stated(effect, step, before).into_iter().map(belief::outcome).collect()
}

/// Such as "(lit gate) true, but in the world it is false".
fn difference(mind: &Mind, cell: &Cell, modelled: f64, turn: &Turn) -> Option<String> {
    let call = mind.binding.changeable.iter().chain(&mind.binding.fixed).find(|(each, _)| each == cell);
    let real = call.map_or(0.0, |(_, call)| turn.environment.read(turn.agent, call));
    (real != modelled).then(|| {
        let (modelled, real) = (cell.word(modelled), cell.word(real));
        format!("{} {modelled}, but in the world it is {real}", mind.print_cell(cell))
    })
}
