//! What an agent is in the middle of: a plan, a search and a step.

use std::rc::Rc;

use planarium_pddl::model::Step;

use super::Question;
use super::belief::{Belief, Memory};
use super::engine::{Found, Search};
use super::job::Job;

/// A plan being followed.
#[derive(Clone)]
pub struct Pursuit {
    /// Indexes [`Mind::goals`](super::Mind::goals).
    pub goal: usize,
    pub plan: Rc<Found>,
    /// What it was planned from, when, and with how many units.
    pub belief: Rc<Belief>,
    pub made_at: u32,
    pub spent: u64,
    /// Of the search that made its topmost choices.
    pub(super) seed: u32,
    /// The step that is running, or is the next to. At a pause, it is past the last.
    pub current: usize,
    /// What the planning-only effects of the finished steps have made so.
    pub assumed: Memory,
    /// About the latest plan that ranked lower.
    pub passed_over: Option<Rc<str>>,
    pub(super) is_started: bool,
    /// It arrived spoiled, and is followed only as far as it works.
    pub is_makeshift: bool,
    pub(super) asked: Option<Rc<Question>>,
}

impl Pursuit {
    pub(super) fn new(thinking: &Thinking, plan: Rc<Found>, current: usize) -> Self {
        Self {
            goal: thinking.goal,
            plan,
            belief: thinking.belief.clone(),
            made_at: 0,
            spent: 0,
            seed: thinking.seed,
            current,
            assumed: Memory::default(),
            passed_over: None,
            is_started: false,
            is_makeshift: false,
            asked: None,
        }
    }

    /// None at a pause.
    pub fn step(&self) -> Option<&Step> {
        self.plan.steps().get(self.current)
    }
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A plan to follow, in the place of any other.
    Fresh,
    /// The same, though the running plan is for this goal, and nothing speaks against it.
    Review,
    /// A plan that replaces the running one only if it ranks higher.
    Rival,
    /// The rest of a plan that has come to a pause.
    Resume,
}

#[derive(Clone)]
pub struct Thinking {
    pub goal: usize,
    pub purpose: Purpose,
    pub(super) seed: u32,
    pub since: u32,
    pub belief: Rc<Belief>,
    /// The same, or if it was acting then, what it believed as it came to rest.
    pub(super) rest: Rc<Belief>,
    /// The steps that it has finished since.
    pub(super) taken: Vec<Step>,
    /// None while the domain is being grounded.
    pub job: Option<Job<Search>>,
}

#[derive(Clone)]
pub struct Running {
    pub step: Step,
    pub(super) before: Rc<Belief>,
    /// In which its `:while`s last held. None if it has none to watch.
    pub(super) checked: Option<Rc<Belief>>,
}
