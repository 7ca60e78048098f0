//! A problem's state, and the one action that is under way in it. An action takes time, and has its
//! effects at its end.

use std::rc::Rc;

use planarium_base::descriptor::{Call, ObjectId};
use planarium_base::{ActionStatus, Digest};
use planarium_worlds::{AgentId, Happening};
use serde::Deserialize;

use super::Model;
use super::view::{ProblemFrame, ProblemInput, ProblemScenery, Statement, Underway};
use crate::environment::{Command, Environment};
use crate::representations::{Vocabulary, Whereabouts};
use crate::worlds::{Frame, Scenery};

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub action_ticks: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { action_ticks: 4 }
    }
}

pub struct ProblemWorld<M: Model> {
    pub model: Rc<M>,
    pub state: M::State,
    /// Counts the inputs that have changed the state.
    pub disturbances: u32,
    scenery: Rc<ProblemScenery>,
    action_ticks: u32,
    /// With the ticks that it has taken so far.
    underway: Option<(M::Step, u32)>,
    status: ActionStatus,
    news: Vec<Happening>,
    vocabulary: Rc<Vocabulary>,
    digest: Digest,
}

impl<M: Model> ProblemWorld<M> {
    pub fn new(model: Rc<M>, Settings { action_ticks }: Settings) -> Self {
        let (scenery, mut digest) = (Rc::new(model.scenery()), Digest::default());
        digest.add(&scenery.initial);
        Self {
            state: model.initial(),
            disturbances: 0,
            underway: None,
            status: ActionStatus::Done,
            news: Vec::new(),
            vocabulary: Rc::default(),
            model,
            scenery,
            action_ticks,
            digest,
        }
    }

    /// Of the initial state.
    pub fn statements(&self) -> &[Statement] {
        &self.scenery.initial
    }

    pub fn start(&mut self, step: M::Step) {
        self.digest.add(&self.model.deed(&step).0);
        (self.underway, self.status) = (Some((step, 0)), ActionStatus::Running);
    }

    fn has_reached_goal(&self) -> bool {
        let goals = self.model.goals(&self.state);
        !goals.is_empty() && goals.iter().all(|goal| goal.holds)
    }

    fn finish(&mut self, step: &M::Step, happenings: &mut Vec<Happening>) {
        let had_reached = self.has_reached_goal();
        let is_done = self.model.apply(step, &mut self.state).is_ok();
        self.status = if is_done { ActionStatus::Done } else { ActionStatus::Failed };
        self.digest.add(&self.model.differences(&self.state));
        if !had_reached && self.has_reached_goal() {
            let text = "The goal is reached.".into();
            happenings.push(Happening { kind: "GOAL_REACHED", agent: None, text });
        }
    }
}

impl<M: Model> Environment for ProblemWorld<M> {
    fn boxed_clone(&self) -> Box<dyn Environment> {
        Box::new(Self {
            model: self.model.clone(),
            state: self.state.clone(),
            scenery: self.scenery.clone(),
            underway: self.underway.clone(),
            news: self.news.clone(),
            vocabulary: self.vocabulary.clone(),
            ..*self
        })
    }

    fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    fn agents(&self) -> Vec<String> {
        vec!["the agent".into()]
    }

    fn ticks_per_second(&self) -> u32 {
        4
    }

    fn episode(&self) -> Option<u32> {
        Some(0)
    }

    /// The vocabulary is empty, since the executor reads the state itself.
    fn read(&self, _: AgentId, _: &Call) -> f64 {
        0.0
    }

    fn whereabouts(&self, _: AgentId, _: ObjectId) -> Whereabouts {
        Whereabouts::OutOfReach
    }

    /// This only drops the action in progress. [`Self::start`] then takes the step itself.
    fn command(&mut self, _: AgentId, _: Option<&Command>) {
        (self.underway, self.status) = (None, ActionStatus::Done);
    }

    fn status(&self, _: AgentId) -> ActionStatus {
        self.status
    }

    fn input(&mut self, input: &serde_json::Value) {
        let mut statements = ProblemInput::deserialize(input).unwrap_or_default();
        statements.retain(|statement| self.model.impose(statement, &mut self.state));
        if statements.is_empty() {
            return;
        }
        self.disturbances += 1;
        self.digest.add(&statements);
        let clauses: Vec<_> = statements.iter().map(ToString::to_string).collect();
        let text = format!("Now {}.", clauses.join(", and "));
        self.news.push(Happening { kind: "DISTURBED", agent: None, text });
    }

    fn tick(&mut self, happenings: &mut Vec<Happening>) {
        happenings.append(&mut self.news);
        match self.underway.take() {
            Some((step, ticks)) if ticks + 1 >= self.action_ticks => self.finish(&step, happenings),
            other => self.underway = other.map(|(step, ticks)| (step, ticks + 1)),
        }
        self.digest.add(&self.underway.as_ref().map(|(_, ticks)| ticks));
    }

    fn digest(&self) -> Digest {
        self.digest
    }

    /// The parts of the goal that hold.
    fn score(&self, _: AgentId) -> i32 {
        self.model.goals(&self.state).iter().filter(|goal| goal.holds).count() as i32
    }

    fn scenery(&self) -> Scenery {
        Scenery::Problem(ProblemScenery::clone(&self.scenery))
    }

    fn frame(&self) -> Frame {
        let underway = |(step, ticks): &(M::Step, u32)| Underway {
            deed: self.model.deed(step).0,
            share: f64::from(*ticks) / f64::from(self.action_ticks),
        };
        Frame::Problem(ProblemFrame {
            differences: self.model.differences(&self.state),
            goals: self.model.goals(&self.state),
            action: self.underway.as_ref().map(underway),
        })
    }
}
