//! Runs a planner for one agent, after the sense, plan, act loop of Černý and Gemrot: between two
//! steps it checks that the plan still works, and that no better goal has come up.
//!
//! Invariant: thinking is paid for in work units, so many a tick. An agent whose search is not over
//! finishes its step and then waits, since a plan starts where its search did. Only a routine review of a
//! working plan holds nothing up.

pub mod belief;
pub mod binding;
mod conclusion;
mod deliberation;
mod effects;
pub mod engine;
mod execution;
mod intentions;
pub mod job;
mod mind;
mod overtaking;
mod question;
mod reads;
mod refusal;
mod rivalry;
mod slips;
mod stakes;
mod standing;
mod states;
mod vigilance;

use std::rc::Rc;

use planarium_base::ActionStatus;

use super::notes::{Cause, End, Note};
use super::{Tally, Turn};
use belief::{Belief, Memory};
use engine::{Engine, Found};
pub use intentions::{Purpose, Pursuit, Running, Thinking};
use job::Job;
pub use mind::{Mind, refuse_excess};
pub use question::{Goal, Question};
pub use refusal::Refusal;
pub use rivalry::record;
pub use standing::Standing;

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
    /// The latest search.
    asked: Option<Rc<Question>>,
    /// Why it has no plan, or why it is searching.
    pub cause: Cause,
    /// The units of the searches that were dropped since it last took up a plan.
    lost: u64,
    /// The goal that the timeline was last told of, and whether it has yet to hear of a cancelled search.
    told: Option<usize>,
    is_cancelled: bool,
    /// Why the last plan or search was dropped, if it did not reach its end.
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
            asked: None,
            cause: Cause::NoPlan,
            lost: 0,
            told: None,
            is_cancelled: false,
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
        if std::mem::take(&mut self.is_cancelled) {
            turn.note(Note::Ended(End::Failed(Refusal::Cancelled), 0));
        }
        if episode.is_some() {
            self.mind.begin_turn();
            self.take_turn(turn);
            self.tally.count_turn(self.running.is_some());
        }
        let goal = self.goal();
        if std::mem::replace(&mut self.told, goal) != goal {
            turn.note(Note::Pursues(goal.map(|goal| Goal(self.mind.clone(), goal))));
        }
    }

    /// The one that it is thinking about, or else acting for.
    fn goal(&self) -> Option<usize> {
        self.thinking.as_ref().map(|thinking| thinking.goal).or(self.pursuit.as_ref().map(|it| it.goal))
    }

    /// The search that is running, or that made the plan, or else the latest.
    pub fn question(&self) -> Option<&Question> {
        let is_searching = self.thinking.as_ref().is_some_and(|thinking| thinking.job.is_some());
        self.pursuit.as_ref().filter(|_| !is_searching).map_or(&self.asked, |it| &it.asked).as_deref()
    }

    fn take_turn(&mut self, turn: &mut Turn) {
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
        // What its own step has changed does not overtake its search.
        if let Some(thinking) = &mut self.thinking
            && (is_busy || (ended.is_some() && turn.status() == ActionStatus::Done))
        {
            thinking.rest = belief.clone();
        }
        let is_due = if is_watchful {
            self.has_news(&belief, ended.as_ref().or(self.running.as_ref()))
        } else {
            is_turn
        };
        // What has changed during a long search is still news after it.
        let basis = self.thinking.as_ref().map_or(&belief, |thinking| &thinking.belief).clone();
        if !is_busy || is_due || self.thinking.is_some() {
            let state = self.mind.state_in_turn(&belief);
            if !is_busy {
                self.monitor(&state, turn);
            }
            self.deliberate(&belief, &state, is_due, turn);
        }

        if self.thinking.is_none() {
            self.seen = is_watchful.then_some(basis);
        }
        if self.thinking.as_ref().is_none_or(|thinking| thinking.purpose == Purpose::Review) {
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
            self.set_aside_for_good(thinking.goal, Refusal::Cancelled, thinking.since);
            self.is_cancelled = true;
        }
    }

    /// Until the next episode.
    fn set_aside_for_good(&mut self, goal: usize, refusal: Refusal, tick: u32) {
        self.set_aside[goal] =
            Some(SetAside { refusal, clause: refusal.clause().into(), tick, belief: None });
    }

    /// Ends thinking that has lost its point through no fault of its own.
    fn abandon(&self, thinking: Thinking, why: &str, turn: &mut Turn) {
        let paid = thinking.job.inspect(Job::let_go).map_or(0, |job| job.paid());
        turn.note(Note::Ended(End::Dropped(why.into()), paid));
    }

    fn start_afresh(&mut self, episode: Option<u32>, turn: &mut Turn) {
        if self.running.is_some() {
            turn.command(None);
        }
        if let Some(thinking) = self.thinking.take() {
            self.abandon(thinking, "the round ended", turn);
        }
        *self = Self {
            engine: self.engine.clone(),
            episode,
            decided_at: self.decided_at,
            tally: self.tally,
            told: self.told,
            is_cancelled: self.is_cancelled,
            ..Self::new(self.mind.clone())
        };
    }
}
