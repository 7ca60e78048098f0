//! Runs a planner for one agent, after the sense, plan, act loop of Černý and Gemrot: between two
//! steps it checks that the plan still works, and that no better goal has come up.
//!
//! Invariant: thinking is paid for in work units, so many a tick. An agent whose search is not over
//! finishes its step and then waits.

pub mod belief;
pub mod binding;
mod deliberation;
pub mod engine;
mod execution;
pub mod job;
mod mind;
mod slips;
mod states;

use std::rc::Rc;

use planarium_base::{ActionStatus, Limit};
use planarium_pddl::model::Step;

use super::Turn;
use belief::{Belief, Memory};
pub use deliberation::Standing;
use engine::{Engine, Found, Search};
use job::Job;
pub use mind::Mind;

#[derive(Clone)]
pub struct Deliberative {
    pub mind: Rc<Mind>,
    engine: Engine,
    pub episode: Option<u32>,
    pub memory: Memory,
    pub pursuit: Option<Pursuit>,
    pub thinking: Option<Thinking>,
    /// The step that the world is carrying out.
    pub running: Option<Running>,
    /// By goal.
    set_aside: Vec<Option<SetAside>>,
    /// Why the last plan was dropped, if it did not reach its end.
    pub setback: Option<Rc<str>>,
    /// How the last step's outcome differed from its model.
    pub mismatch: Option<Rc<str>>,
    /// When a search last ended.
    pub decided_at: u32,
    /// The latest plan in which options were scored, and its tick. It is only for show.
    pub last_choice: Option<(u32, Rc<Found>)>,
}

/// A plan being followed.
#[derive(Clone)]
pub struct Pursuit {
    /// Indexes [`Mind::goals`].
    pub goal: usize,
    pub plan: Rc<Found>,
    /// What it was planned from, when, and with how many units.
    pub belief: Rc<Belief>,
    pub made_at: u32,
    pub spent: u64,
    /// The step that is running, or is the next to.
    pub current: usize,
    is_started: bool,
}

#[derive(Clone)]
pub struct Thinking {
    pub goal: usize,
    pub since: u32,
    pub belief: Rc<Belief>,
    /// None while the domain is being grounded.
    pub job: Option<Job<Search>>,
}

#[derive(Clone)]
pub struct Running {
    pub step: Step,
    before: Rc<Belief>,
}

/// Why a search gave no steps to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoPlan,
    EmptyPlan,
    GaveUp(Limit),
    Cancelled,
}

impl Refusal {
    pub fn clause(self) -> &'static str {
        match self {
            Self::NoPlan => "no plan exists",
            Self::EmptyPlan => "the plan has no steps",
            Self::GaveUp(Limit::Depth) => "the search went too deep and gave up",
            Self::GaveUp(Limit::DeadEnd) => "hill-climbing met a dead end and gave up",
            Self::GaveUp(Limit::Feature) => {
                "this search or heuristic takes only STRIPS; `gbfs` with `ff` takes more"
            }
            Self::GaveUp(_) => "the search ran out of memory and gave up",
            Self::Cancelled => "the search was cancelled",
        }
    }
}

#[derive(Clone)]
struct SetAside {
    refusal: Refusal,
    tick: u32,
    /// The goal is tried again once the agent believes otherwise. None: not in this episode.
    belief: Option<Rc<Belief>>,
}

impl Deliberative {
    pub fn new(mind: Rc<Mind>) -> Self {
        Self {
            engine: mind.engine.clone(),
            episode: None,
            memory: mind.first_memory(),
            pursuit: None,
            thinking: None,
            running: None,
            set_aside: vec![None; mind.goals.len()],
            setback: None,
            mismatch: None,
            decided_at: 0,
            last_choice: None,
            mind,
        }
    }

    pub fn decide(&mut self, turn: &mut Turn) {
        let episode = turn.environment.episode();
        if episode != self.episode {
            self.start_afresh(episode, turn);
        }
        let is_busy = self.running.is_some() && turn.status() == ActionStatus::Running;
        let is_due = self.mind.think_every.is_some_and(|every| turn.is_due(every));
        if episode.is_none() || (is_busy && !is_due && self.thinking.is_none()) {
            return;
        }

        let ended = self.running.take_if(|_| !is_busy);
        if let Some(ended) = &ended {
            self.end_step(ended, turn);
        }
        let belief = Rc::new(Belief::observe(&self.mind.binding, turn.environment, turn.agent, &self.memory));
        let state = self.mind.state(&belief);
        if !is_busy {
            self.monitor(&state, turn);
        }
        self.deliberate(&belief, &state, is_due, turn);

        let was_acting = ended.is_some() || is_busy;
        if self.thinking.is_none() {
            self.start_step(belief, turn);
        }
        if was_acting && self.running.is_none() {
            turn.command(None);
        }
    }

    pub fn cancel_search(&mut self) {
        if let Some(thinking) = self.thinking.take() {
            thinking.job.inspect(Job::let_go);
            self.engine.cancel();
            self.set_aside[thinking.goal] =
                Some(SetAside { refusal: Refusal::Cancelled, tick: thinking.since, belief: None });
        }
    }

    fn start_afresh(&mut self, episode: Option<u32>, turn: &mut Turn) {
        if self.running.is_some() {
            turn.command(None);
        }
        self.thinking.take().and_then(|thinking| thinking.job).inspect(Job::let_go);
        *self = Self {
            engine: self.engine.clone(),
            episode,
            decided_at: self.decided_at,
            ..Self::new(self.mind.clone())
        };
    }
}
