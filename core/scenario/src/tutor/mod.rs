//! Answers for a student who plans by hand, reads a plan, or doubts a domain, in the world `problem`.
//!
//! Invariant: nothing here affects a run. Long work is kept from one call to the next, for as long as the
//! question and the state stay the same, so not asking again cancels it.

mod advice;
mod choices;
mod effects;
mod inquiry;
mod links;
mod never;
mod seat;
mod suspects;
mod why_not;

use planarium_validate::State;
use serde::Serialize;
use ts_rs::TS;

pub use advice::{HandEstimate, Hint};
pub use choices::Choices;
pub use links::PlanView;
pub use never::{Never, NeverOutcome};
pub use seat::Seat;
pub use why_not::WhyNot;

use crate::tasks::validate::Validation;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "status", content = "value", rename_all = "kebab-case")]
pub enum Reply<T> {
    /// Ask again. It has looked at this many states or steps.
    Working(u32),
    Ready(T),
    /// Not in this world or language.
    Unavailable,
}

/// The work in hand, for one playback.
#[derive(Default)]
pub struct Tutor {
    listing: Option<(State, choices::Listing)>,
    estimates: Vec<(State, advice::Estimating)>,
    hint: Option<(State, advice::Hinting)>,
    rival: Option<inquiry::Inquiry>,
    hunt: Option<never::Hunt>,
    pub verdict: Option<Validation>,
}

impl Tutor {
    /// Frees what unfinished searches hold.
    pub fn rest(&mut self) {
        self.hint = None;
        self.hunt.take_if(|hunt| !hunt.is_over());
        self.rival.take_if(|rival| rival.outcome().is_none());
    }
}

/// The work for this state, begun afresh if it was for another.
fn about<'a, T>(kept: &'a mut Option<(State, T)>, state: &State, begin: impl FnOnce() -> T) -> &'a mut T {
    kept.take_if(|(old, _)| old != state);
    &mut kept.get_or_insert_with(|| (state.clone(), begin())).1
}
