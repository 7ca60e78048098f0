//! Runs a planner for one agent, after the sense, plan, act loop of Černý and Gemrot: between two
//! steps it checks that the plan still works, and that no better goal has come up.
//!
//! Invariant: thinking is paid for in work units, so many a tick. An agent whose search is not over
//! finishes its step and then waits.

pub mod belief;
pub mod binding;
mod conclusion;
mod deliberation;
mod effects;
pub mod engine;
mod execution;
pub mod job;
mod mind;
mod question;
mod reads;
mod rivalry;
mod slips;
mod states;
mod vigilance;

use std::rc::Rc;

use planarium_base::{ActionStatus, Limit};
use planarium_pddl::model::Step;

use super::{Tally, Turn};
use belief::{Belief, Memory};
pub use deliberation::Standing;
use engine::{Engine, Found, Search};
use job::Job;
pub use mind::{Mind, refuse_excess};
pub use question::Question;
pub use rivalry::record;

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
    /// What it believed when it last took stock. Kept only if it replans on change.
    seen: Option<Rc<Belief>>,
    /// The latest plan in which options were scored, and its tick. It is only for show.
    pub last_choice: Option<(u32, Rc<Found>)>,
    pub tally: Tally,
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
    /// Of the search that made its topmost choices.
    seed: u32,
    /// The step that is running, or is the next to. At a pause, it is past the last.
    pub current: usize,
    /// What the planning-only effects of the finished steps have made so.
    pub assumed: Memory,
    /// About the latest plan that ranked lower.
    pub passed_over: Option<Rc<str>>,
    is_started: bool,
}

impl Pursuit {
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
    /// A plan that replaces the running one only if it ranks higher.
    Rival,
    /// The rest of a plan that has come to a pause.
    Resume,
}

#[derive(Clone)]
pub struct Thinking {
    pub goal: usize,
    pub purpose: Purpose,
    seed: u32,
    pub since: u32,
    pub belief: Rc<Belief>,
    /// None while the domain is being grounded.
    pub job: Option<Job<Search>>,
}

#[derive(Clone)]
pub struct Running {
    pub step: Step,
    before: Rc<Belief>,
    /// In which its `:while`s last held. None if it has none to watch.
    checked: Option<Rc<Belief>>,
}

/// Why a search gave no steps to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoPlan,
    EmptyPlan,
    GaveUp(Limit),
    Cancelled,
    Unsupported,
    Mistake,
}

impl Refusal {
    pub fn clause(self) -> &'static str {
        match self {
            Self::NoPlan => "no plan exists",
            Self::EmptyPlan => "the plan has no steps",
            Self::GaveUp(Limit::Depth) => "the search went too deep and gave up",
            Self::GaveUp(Limit::DeadEnd) => "hill-climbing met a dead end and gave up",
            Self::GaveUp(Limit::Order) => "the tasks cannot be done in the order listed",
            Self::GaveUp(Limit::Feature) => {
                "this search or heuristic takes only STRIPS; `gbfs` with `ff` takes more"
            }
            Self::GaveUp(_) => "the search ran out of memory and gave up",
            Self::Cancelled => "the search was cancelled",
            Self::Mistake => "the search ran into a mistake in the domain",
            Self::Unsupported => "this search cannot take the problem",
        }
    }
}

#[derive(Clone)]
struct SetAside {
    refusal: Refusal,
    clause: Rc<str>,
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
            seen: None,
            last_choice: None,
            tally: Tally::default(),
            mind,
        }
    }

    pub fn decide(&mut self, turn: &mut Turn) {
        let episode = turn.environment.episode().filter(|_| !turn.environment.is_played(turn.agent));
        if episode != self.episode {
            self.start_afresh(episode, turn);
        }
        if episode.is_none() {
            return;
        }
        let (was_acting, goes_on) = (self.running.is_some(), turn.status() == ActionStatus::Running);
        if goes_on {
            self.check_invariants(turn);
        }
        let is_busy = goes_on && self.running.is_some();
        let is_watchful = self.mind.replans_on_change;
        let is_turn = self.mind.think_every.map_or(is_watchful, |every| turn.is_due(every));
        if is_busy && self.thinking.is_none() && !(is_turn && (!is_watchful || self.has_stirred(turn))) {
            return;
        }

        let ended = self.running.take_if(|_| !is_busy);
        if let Some(ended) = &ended {
            self.end_step(ended, turn);
        }
        let belief = Rc::new(Belief::observe(&self.mind.binding, turn.environment, turn.agent, &self.memory));
        let is_due = if is_watchful {
            self.has_news(&belief, ended.as_ref().or(self.running.as_ref()))
        } else {
            is_turn
        };
        // What has changed during a long search is still news after it.
        let basis = self.thinking.as_ref().map_or(&belief, |thinking| &thinking.belief).clone();
        if !is_busy || is_due || self.thinking.is_some() {
            let state = self.mind.state(&belief);
            if !is_busy {
                self.monitor(&state, turn);
            }
            self.deliberate(&belief, &state, is_due, turn);
        }

        if self.thinking.is_none() {
            self.seen = is_watchful.then_some(basis);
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
            self.pursuit.take_if(|pursuit| pursuit.step().is_none());
            let refusal = Refusal::Cancelled;
            self.set_aside[thinking.goal] = Some(SetAside {
                refusal,
                clause: refusal.clause().into(),
                tick: thinking.since,
                belief: None,
            });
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
            tally: self.tally,
            ..Self::new(self.mind.clone())
        };
    }
}
