//! What a controller tells the timeline about its thinking. A crowd leaves many, so none is put into words here.

use std::rc::Rc;

use super::deliberative::{Goal, Question, Refusal};

#[derive(Clone)]
pub enum Note {
    /// Work that is no search: grounding, or an SF-HRP decision that outlasts its tick.
    Began(Labour),
    Asked(Question, Cause),
    /// Whatever was begun last, with the units that it took.
    Ended(End, u64),
    Pursues(Option<Goal>),
}

#[derive(Clone, Copy)]
pub enum Labour {
    Grounding,
    Decision,
}

/// Why a search began.
#[derive(Clone)]
pub enum Cause {
    NoPlan,
    PlanEnded,
    /// These two have a clause that says why.
    PlanBroke(Rc<str>),
    SearchDropped(Rc<str>),
    HigherGoal,
    /// The goal that it has a plan for is called for no longer.
    GoalLapsed,
    /// An earlier search for the goal found no steps.
    Retry,
    Review,
    News,
    Pause,
}

#[derive(Clone)]
pub enum End {
    Done,
    /// A plan with so many steps.
    Found(usize),
    /// A plan that is no better than the running one.
    PassedOver,
    Failed(Refusal),
    Dropped(Rc<str>),
}
