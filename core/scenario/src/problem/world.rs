//! A problem's state, and the one action that is under way in it. An action takes time, and has its
//! effects at its end.

use std::collections::BTreeMap;
use std::rc::Rc;

use planarium_base::descriptor::{Call, ObjectId};
use planarium_base::{ActionStatus, Diagnostics, Digest};
use planarium_picture::{Scene, Sprite};
use planarium_worlds::{AgentId, Happening};
use serde::Deserialize;
use toml::Spanned;

use super::Model;
use super::drawing::Drawing;
use super::view::{Goal, ProblemFrame, ProblemInput, Statement, Underway};
use crate::environment::{Command, Environment};
use crate::representations::{Vocabulary, Whereabouts};
use crate::worlds::{Frame, Scenery};

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub action_ticks: u32,
    /// By object or type.
    pub sprites: BTreeMap<Spanned<String>, Sprite>,
    pub positions: BTreeMap<Spanned<String>, [i32; 2]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { action_ticks: 4, sprites: BTreeMap::new(), positions: BTreeMap::new() }
    }
}

pub struct ProblemWorld<M: Model> {
    pub model: Rc<M>,
    pub state: M::State,
    /// Its action is the one that `step` names.
    pub frame: ProblemFrame,
    step: Option<M::Step>,
    status: ActionStatus,
    action_ticks: u32,
    news: Vec<Happening>,
    drawing: Rc<Drawing>,
    vocabulary: Rc<Vocabulary>,
    digest: Digest,
}

impl<M: Model> ProblemWorld<M> {
    pub fn new(model: Rc<M>, settings: &Settings, diagnostics: &mut Diagnostics) -> Self {
        let (mut drawing, mut digest) = (Drawing::new(model.sketch(), model.statements()), Digest::default());
        drawing.take_hints(settings, diagnostics);
        digest.add(&drawing.statements);
        let (state, scene) = (model.initial(), drawing.scene(&[], &Scene::default()).into());
        Self {
            frame: ProblemFrame { scene, goals: model.goals(&state).into(), action: None, disturbances: 0 },
            step: None,
            status: ActionStatus::Done,
            action_ticks: settings.action_ticks,
            news: Vec::new(),
            drawing: drawing.into(),
            vocabulary: Rc::default(),
            model,
            state,
            digest,
        }
    }

    /// Of the initial state.
    pub fn statements(&self) -> &[Statement] {
        &self.drawing.statements
    }

    pub fn start(&mut self, step: M::Step) {
        self.digest.add(&self.model.deed(&step).0);
        self.frame.action = Some(self.foresee(&step, 0));
        (self.step, self.status) = (Some(step), ActionStatus::Running);
    }

    fn foresee(&self, step: &M::Step, ticks: u32) -> Underway {
        let mut state = self.state.clone();
        let _ = self.model.apply(step, &mut state);
        let (deed, _) = self.model.deed(step);
        Underway {
            things: self.drawing.things(&deed.arguments).collect(),
            ticks: [ticks, if deed.is_instant { 1 } else { self.action_ticks }],
            after: self.drawing.scene(&self.model.differences(&state), &self.frame.scene).into(),
        }
    }

    fn take_stock(&mut self) {
        let is_met = |goals: &[Goal]| !goals.is_empty() && goals.iter().all(|goal| goal.holds);
        let (differences, goals) = (self.model.differences(&self.state), self.model.goals(&self.state));
        if is_met(&goals) && !is_met(&self.frame.goals) {
            self.news.push(Happening {
                kind: "GOAL_REACHED",
                agent: None,
                text: "The goal is reached.".into(),
            });
        }
        self.digest.add(&differences);
        self.frame.scene = self.drawing.scene(&differences, &self.frame.scene).into();
        self.frame.goals = goals.into();
    }
}

impl<M: Model> Environment for ProblemWorld<M> {
    fn boxed_clone(&self) -> Box<dyn Environment> {
        Box::new(Self {
            model: self.model.clone(),
            state: self.state.clone(),
            frame: self.frame.clone(),
            step: self.step.clone(),
            news: self.news.clone(),
            drawing: self.drawing.clone(),
            vocabulary: self.vocabulary.clone(),
            ..*self
        })
    }

    fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    fn agents(&self) -> Vec<String> {
        vec!["agent".into()]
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
        (self.step, self.frame.action, self.status) = (None, None, ActionStatus::Done);
    }

    fn status(&self, _: AgentId) -> ActionStatus {
        self.status
    }

    fn input(&mut self, input: &serde_json::Value) {
        let mut statements = match ProblemInput::deserialize(input) {
            Ok(ProblemInput::Set(statements)) => statements,
            Ok(ProblemInput::Drag { thing, onto }) => {
                self.drawing.drag(&thing, &onto, &self.model.differences(&self.state))
            }
            Err(_) => return,
        };
        statements.retain(|statement| self.model.impose(statement, &mut self.state));
        if statements.is_empty() {
            return;
        }
        let clauses: Vec<_> = statements.iter().map(ToString::to_string).collect();
        self.news.push(Happening {
            kind: "DISTURBED",
            agent: None,
            text: format!("Now {}.", clauses.join(", ")),
        });
        self.frame.disturbances += 1;
        self.take_stock();
        let underway = self.step.as_ref().zip(self.frame.action.as_ref());
        self.frame.action = underway.map(|(step, action)| self.foresee(step, action.ticks[0]));
    }

    fn tick(&mut self, happenings: &mut Vec<Happening>) {
        self.frame.action.iter_mut().for_each(|action| action.ticks[0] += 1);
        let ended = self.frame.action.take_if(|action| action.ticks[0] == action.ticks[1]);
        if let Some(step) = self.step.take_if(|_| ended.is_some()) {
            let is_done = self.model.apply(&step, &mut self.state).is_ok();
            self.status = if is_done { ActionStatus::Done } else { ActionStatus::Failed };
            self.take_stock();
        }
        self.digest.add(&self.frame.action.as_ref().map(|action| action.ticks));
        happenings.append(&mut self.news);
    }

    fn digest(&self) -> Digest {
        self.digest
    }

    /// The parts of the goal that hold.
    fn score(&self, _: AgentId) -> i32 {
        self.frame.goals.iter().filter(|goal| goal.holds).count() as i32
    }

    fn scenery(&self) -> Scenery {
        Scenery::Problem(self.drawing.scenery())
    }

    fn frame(&self) -> Frame {
        Frame::Problem(self.frame.clone())
    }
}
