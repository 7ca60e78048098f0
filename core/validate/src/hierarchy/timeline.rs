//! The states along a plan. Only one is held, and it is moved by redoing and undoing what steps changed.

use crate::state::Map;
use crate::{Change, Interpreter, State};
use planarium_pddl::model::{Problem, Step};

pub struct Timeline {
    pub state: State,
    /// How many steps lead to `state`.
    at: usize,
    /// For each step, its changes. That of a number comes with the value before.
    changes: Vec<Vec<(Change, Option<f64>)>>,
}

impl Timeline {
    /// Every step can be taken.
    pub fn new(interpreter: Interpreter, problem: &Problem, steps: &[Step]) -> Self {
        let mut state = State::initial(problem);
        let mut numbers: Map<_, _> = problem.numbers.iter().cloned().collect();
        let mut with_old = |change| {
            let old = match &change {
                Change::Set(fluent, value) => numbers.insert(fluent.clone(), *value),
                _ => None,
            };
            (change, old)
        };
        let take =
            |step| interpreter.apply(step, &mut state).into_iter().flatten().map(&mut with_old).collect();
        Self { changes: steps.iter().map(take).collect(), state: State::initial(problem), at: 0 }
    }

    pub fn steps(&self) -> usize {
        self.changes.len()
    }

    /// Returns how many steps and changes it passed.
    pub fn seek(&mut self, target: usize) -> usize {
        let mut passed = 0;
        while self.at != target {
            let is_forward = self.at < target;
            let step = if is_forward { self.at } else { self.at - 1 };
            for (change, old) in &self.changes[step] {
                match (change, old) {
                    (Change::Added(fact), _) => self.state.set_fact(fact.clone(), is_forward),
                    (Change::Deleted(fact), _) => self.state.set_fact(fact.clone(), !is_forward),
                    (Change::Set(fluent, new), _) if is_forward => {
                        self.state.set_number(fluent.clone(), *new)
                    }
                    (Change::Set(fluent, _), Some(old)) => self.state.set_number(fluent.clone(), *old),
                    (Change::Set(fluent, _), None) => self.state.forget_number(fluent),
                }
            }
            self.at = step + usize::from(is_forward);
            passed += 1 + self.changes[step].len();
        }
        passed
    }
}
