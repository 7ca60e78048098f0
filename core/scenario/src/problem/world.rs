//! A problem's state, and the one action that is under way in it. An action takes time, and has its
//! effects at its end. One whose binding fails never ends, so its agent waits, and does not try it for ever.

use std::rc::Rc;

use planarium_base::{ActionStatus, Diagnostics, Digest};
use planarium_picture::Scene;
use planarium_worlds::{AgentId, Happening};
use serde::Deserialize;

use super::Model;
use super::binding::{self, Binding, Cue, Performance, Script};
use super::drawing::Drawing;
use super::settings::Settings;
use super::view::{Goal, Mishap, ProblemFrame, ProblemInput, ProblemScenery, Statement, Underway};
use crate::environment::{Command, Environment};
use crate::representations::Vocabulary;
use crate::worlds::{Frame, Scenery};

pub struct ProblemWorld<M: Model> {
    pub model: Rc<M>,
    pub state: M::State,
    /// Its action is the one that `step` names.
    pub frame: ProblemFrame,
    pub step: Option<M::Step>,
    /// Of the step, if it is bound.
    pub performance: Option<Performance>,
    /// By action.
    bindings: Rc<[Option<Binding>]>,
    status: ActionStatus,
    pub action_ticks: u32,
    news: Vec<Happening>,
    drawing: Rc<Drawing>,
    vocabulary: Rc<Vocabulary>,
    digest: Digest,
}

impl<M: Model> ProblemWorld<M> {
    pub fn new(model: Rc<M>, manifest: &str, settings: &Settings, diagnostics: &mut Diagnostics) -> Self {
        let (mut drawing, mut digest) = (Drawing::new(model.sketch(), model.statements()), Digest::default());
        drawing.take_hints(settings, diagnostics);
        digest.add(&drawing.statements);
        let (state, scene) = (model.initial(), drawing.scene(&[], &Scene::default()).into());
        let (goals, things) = (model.goals(&state).into(), &drawing.picture().cast.things);
        let bindings =
            settings.bindings.map(|_| binding::read(manifest, &model.signatures(), things, diagnostics));
        Self {
            frame: ProblemFrame { scene, goals, action: None, mishap: None, disturbances: 0 },
            step: None,
            performance: None,
            bindings: bindings.unwrap_or_default().into(),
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

    pub fn picture(&self) -> ProblemScenery {
        self.drawing.scenery()
    }

    /// The thing of this name, if the stage shows it.
    pub fn drawn(&self, name: &str) -> Option<usize> {
        self.drawing.drawn(name)
    }

    pub fn start(&mut self, step: M::Step) {
        self.digest.add(&self.model.deed(&step).0);
        (self.step, self.status) = (Some(step), ActionStatus::Running);
        self.foresee(0);
    }

    /// Of the step under way. None if there is none, or it has failed.
    pub fn ticks_left(&self) -> Option<u32> {
        let [spent, all] = self.frame.action.as_ref()?.ticks;
        Some(self.performance.as_ref().map_or(all - spent, Performance::ticks_left))
    }

    /// Works out how the step will go on from the present state, after this many ticks.
    fn foresee(&mut self, spent: u32) {
        let Some(step) = &self.step else { return };
        let ((deed, _), mut state) = (self.model.deed(step), self.state.clone());
        let is_possible = self.model.apply(step, &mut state).is_ok();
        let after = self.drawing.scene(&self.model.differences(&state), &self.frame.scene);
        // If a disturbance has spoiled the step, that is for the agent to notice, and no fault of the binding.
        if let Some(Some(binding)) = self.bindings.get(deed.kind as usize).filter(|_| is_possible) {
            let cue = Cue {
                deed: &deed,
                drawing: &self.drawing,
                scene: &self.frame.scene,
                ticks: self.action_ticks,
            };
            let performance = Performance::new(Script::new(binding, &cue, after), spent);
            return self.performance.insert(performance).show(&mut self.frame);
        }
        let all = if deed.is_instant { 1 } else { self.action_ticks };
        let (things, ticks) = (self.drawing.things(&deed.arguments).collect(), [spent.min(all - 1), all]);
        self.frame.action = Some(Underway { things, ticks, after: after.into(), verb: None });
    }

    /// Whether the step is over.
    fn play_on(&mut self) -> bool {
        let Some(action) = &mut self.frame.action else { return false };
        action.ticks[0] += 1;
        let Some(performance) = &mut self.performance else { return action.ticks[0] == action.ticks[1] };
        if performance.has_ended() {
            return true;
        }
        performance.spent += 1;
        if action.ticks[0] == action.ticks[1] {
            performance.show(&mut self.frame);
            self.digest.add(&self.frame.scene.pieces);
        }
        let failure = |it: &Mishap| Happening { kind: "ACTION_FAILED", agent: None, text: it.text.clone() };
        self.news.extend(self.frame.mishap.as_ref().map(failure));
        false
    }

    /// Shows the state as it is, whatever verbs have done.
    fn redraw(&mut self, differences: &[Statement]) {
        (self.performance, self.frame.mishap) = (None, None);
        self.frame.scene = self.drawing.scene(differences, &self.frame.scene).into();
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
        self.redraw(&differences);
        self.frame.goals = goals.into();
    }
}

impl<M: Model> Clone for ProblemWorld<M> {
    fn clone(&self) -> Self {
        Self {
            model: self.model.clone(),
            state: self.state.clone(),
            frame: self.frame.clone(),
            step: self.step.clone(),
            performance: self.performance.clone(),
            bindings: self.bindings.clone(),
            news: self.news.clone(),
            drawing: self.drawing.clone(),
            vocabulary: self.vocabulary.clone(),
            ..*self
        }
    }
}

impl<M: Model> Environment for ProblemWorld<M> {
    fn boxed_clone(&self) -> Box<dyn Environment> {
        Box::new(self.clone())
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

    fn events(&self) -> &'static [&'static str] {
        &["ACTION_FAILED", "DISTURBED", "GOAL_REACHED"]
    }

    /// This only drops the action in progress. [`Self::start`] then takes the step itself.
    fn command(&mut self, _: AgentId, _: Option<&Command>) {
        (self.step, self.frame.action, self.status) = (None, None, ActionStatus::Done);
        if self.performance.is_some() {
            self.redraw(&self.model.differences(&self.state));
        }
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
        // A step that has failed is tried afresh.
        let spent = |action: &Underway| self.performance.as_ref().map_or(action.ticks[0], |it| it.spent);
        let spent = self.frame.action.as_ref().map_or(0, spent);
        self.take_stock();
        self.foresee(spent);
    }

    fn tick(&mut self, happenings: &mut Vec<Happening>) {
        let is_over = self.play_on();
        if let Some(step) = self.step.take_if(|_| is_over) {
            self.frame.action = None;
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
        Scenery::Problem(self.picture())
    }

    fn frame(&self) -> Frame {
        Frame::Problem(self.frame.clone())
    }
}
