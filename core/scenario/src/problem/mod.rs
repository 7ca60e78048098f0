//! The world that plays a problem file. Its rules are the domain's own, so it has no representation.

pub mod binding;
mod changing;
mod drawing;
pub mod jshop2;
pub mod legible;
pub mod pddl;
mod settings;
mod setup;
mod sketch;
pub mod view;
pub mod world;

use planarium_base::Span;
use planarium_picture::Sketch;

pub use settings::Settings;
pub use setup::{WORK_PER_TICK, stage};
use view::{Deed, Goal, Statement};

/// A domain and a problem, in any language.
pub trait Model: 'static {
    /// A clone is part of a checkpoint, so it shares the initial state.
    type State: Clone;
    type Step: Clone;

    fn sketch(&self) -> Sketch;
    /// Of the initial state.
    fn statements(&self) -> Vec<Statement>;
    fn initial(&self) -> Self::State;
    /// What is no longer as it was at the start.
    fn differences(&self, state: &Self::State) -> Vec<Statement>;
    /// Each part of the goal, and whether it holds.
    fn goals(&self, state: &Self::State) -> Vec<Goal>;

    /// By [`Deed::kind`].
    fn signatures(&self) -> Vec<binding::Signature>;
    /// With the place of its action.
    fn deed(&self, step: &Self::Step) -> (Deed, Span);
    /// The error says what the step needs, and then the state is as it was.
    fn apply(&self, step: &Self::Step, state: &mut Self::State) -> Result<(), String>;
    /// Makes a statement so, and says whether that changed anything. One that means nothing here does not.
    fn impose(&self, statement: &Statement, state: &mut Self::State) -> bool;
}
