//! What the executor asks of an engine.

use std::rc::Rc;

use planarium_base::{Diagnostic, Diagnostics, Span};

use super::Course;
use crate::controllers::Turn;
use crate::controllers::deliberative::Refusal;
use crate::controllers::deliberative::job::{Allowance, Best};
use crate::inspection::{Detail, Grounds, capitalised};
use crate::problem::Model;
use crate::problem::legible::Legible;
use crate::run::kit::Kit;
use crate::source::Sources;

pub type StateOf<P> = <<P as Planner>::Model as Model>::State;
pub type StepOf<P> = <<P as Planner>::Model as Model>::Step;

/// An engine, set up for one problem.
pub trait Planner: Sized + 'static {
    const KIT: Kit;

    type Model: Legible;
    type Plan;
    /// A clone is part of a checkpoint.
    type Search: Clone;

    fn model(&self) -> &Rc<Self::Model>;
    /// Of what the problem asks for.
    fn span(&self) -> Span;

    /// From this state, for what the earlier plan has left undone.
    fn search(&self, state: &StateOf<Self>, earlier: Option<&Course<Self>>) -> Self::Search;
    /// Nothing while the search goes on.
    fn think(
        &self,
        search: &mut Self::Search,
        allowance: &mut Allowance,
        turn: &mut Turn,
    ) -> Option<Result<Self::Plan, Failure>>;
    /// Of an anytime search that has a plan, with the units that it has been granted.
    fn best(&self, _: &Self::Search) -> Option<(Best<Self::Plan>, u64)> {
        None
    }
    fn let_go(search: &Self::Search);
    fn steps(plan: &Self::Plan) -> &[StepOf<Self>];

    /// A warning about how a plan was found.
    fn caveat(&self, _: &Self::Plan) -> Option<String> {
        None
    }

    fn detail(&self, course: Option<&Course<Self>>, sources: &Sources) -> Detail;
    /// Why the current step is taken, and the source that says so.
    fn grounds(&self, course: &Course<Self>) -> Grounds;
}

/// Why a search gave no plan.
pub struct Failure {
    pub refusal: Refusal,
    /// Sentences, each with its place.
    pub reasons: Vec<(String, Span)>,
}

impl Failure {
    pub(super) fn told(refusal: Refusal, diagnostics: Diagnostics) -> Self {
        let reason = |found: Diagnostic| {
            (format!("{}: {}.", capitalised(&found.message), found.hint).replace('`', ""), found.span)
        };
        Self { refusal, reasons: diagnostics.into_sorted().into_iter().map(reason).collect() }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self { refusal, reasons: Vec::new() }
    }
}
