//! The executor with its planner set aside. Its steps are the user's picks, or a saved plan's.
//!
//! Invariant: a step starts only if it can be taken, and nothing is ever planned. A saved plan waits at a
//! step that cannot be taken; a pick that cannot is dropped, with the picks after it.

use std::rc::Rc;

use planarium_base::{ActionStatus, Diagnostics, SourceId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::script::Script;
use super::{Executor, Phase, Planner, StepOf};
use crate::controllers::Turn;
use crate::problem::Model;
use crate::problem::legible::Legible;
use crate::run::log::Report;

/// Says who chooses the next action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Steer {
    /// The user does. These steps, written as a plan, follow those picked before. There may be none.
    Take(String),
    /// The planner does, from the present state.
    HandBack,
}

pub struct Guide<M: Model> {
    /// None if the user picks.
    pub script: Option<Rc<Script>>,
    /// Those that led here come first, whoever chose them.
    pub steps: Rc<Vec<M::Step>>,
    pub current: usize,
    pub is_underway: bool,
    /// What the current step of a saved plan lacks.
    pub fault: Option<Rc<str>>,
    /// As for a [`Course`](super::Course).
    pub checked: Rc<(M::State, usize)>,
    /// The tick of the last pick.
    pub picked_at: Option<u32>,
}

impl<M: Model> Clone for Guide<M> {
    fn clone(&self) -> Self {
        let (script, steps, fault) = (self.script.clone(), self.steps.clone(), self.fault.clone());
        Self { script, steps, fault, checked: self.checked.clone(), ..*self }
    }
}

impl<M: Model> Guide<M> {
    pub fn new(steps: Vec<M::Step>, current: usize, checked: Rc<(M::State, usize)>) -> Self {
        let steps = steps.into();
        Self { script: None, steps, current, is_underway: false, fault: None, checked, picked_at: None }
    }

    pub fn step(&self) -> Option<&M::Step> {
        self.steps.get(self.current).filter(|_| self.is_underway)
    }
}

impl<P: Planner> Executor<P> {
    pub fn guide(&self) -> Option<&Guide<P::Model>> {
        if let Phase::Guided(guide) = &self.phase { Some(guide) } else { None }
    }

    pub(super) fn obey(&mut self, steer: &Steer, turn: &mut Turn) {
        self.setback = None;
        match steer {
            Steer::Take(text) => {
                let mut guide = self.take_over(turn);
                let mut diagnostics = Diagnostics::default();
                let picks = self.planner.model().read_plan(text, SourceId(0), &mut diagnostics);
                let known: Vec<_> = picks.iter().map_while(|(_, step)| step.clone().ok()).collect();
                if known.len() < picks.len() || diagnostics.error_count() > 0 {
                    let sentence =
                        format!("At tick {} a pick was dropped: this problem has no such step.", turn.now);
                    self.setback = Some(sentence.into());
                }
                guide.picked_at = if known.is_empty() { guide.picked_at } else { Some(turn.now) };
                Rc::make_mut(&mut guide.steps).extend(known);
                self.phase = Phase::Guided(guide);
            }
            Steer::HandBack if self.guide().is_some() => {
                turn.command(None);
                let search = self.planner.search(&Self::world(turn.environment).state, self.course.as_ref());
                (self.phase, self.anytime) = (Phase::Searching { search, since: turn.now + 1 }, None);
            }
            Steer::HandBack => {}
        }
    }

    /// Drops whatever anyone else had in hand, but for the steps that are done.
    fn take_over(&mut self, turn: &mut Turn) -> Guide<P::Model> {
        let done = |steps: &[StepOf<P>], current: usize, checked| {
            Guide::new(steps[..current].to_vec(), current, Rc::clone(checked))
        };
        let guide = match (self.guide(), self.followed()) {
            (Some(guide), _) if guide.script.is_none() => return guide.clone(),
            (Some(guide), _) => done(&guide.steps, guide.current, &guide.checked),
            (_, Some(course)) => done(P::steps(&course.plan), course.current, &course.checked),
            _ => Guide::new(Vec::new(), 0, Rc::new((Self::world(turn.environment).state.clone(), 0))),
        };
        if let Phase::Searching { search, .. } = &self.phase {
            P::let_go(search);
        }
        turn.command(None);
        guide
    }

    /// Settles which step is under way, if any.
    pub(super) fn follow(&mut self, turn: &mut Turn) {
        let (Phase::Guided(guide), model) = (&mut self.phase, self.planner.model()) else { return };
        let (world, status, was_underway) = (Self::world(turn.environment), turn.status(), guide.is_underway);
        let is_disturbed = self.noticed != world.frame.disturbances;
        self.noticed = world.frame.disturbances;
        if was_underway && status == ActionStatus::Done {
            (guide.current, self.completed) = (guide.current + 1, self.completed + 1);
        }
        if is_disturbed {
            guide.checked = Rc::new((world.state.clone(), guide.current));
        } else if guide.fault.is_some() || (was_underway && status == ActionStatus::Running) {
            return;
        }
        let step = guide.steps.get(guide.current);
        let has_failed = was_underway && status == ActionStatus::Failed;
        let lack = step.and_then(|step| match model.apply(step, &mut world.state.clone()) {
            Ok(()) => has_failed.then(|| "could not be carried out".into()),
            Err(need) => Some(format!("needs {need}")),
        });
        let fault = step
            .zip(lack)
            .map(|(step, lack)| format!("step {}, {}, {lack}", guide.current + 1, model.deed(step).0));
        guide.is_underway = step.is_some() && fault.is_none();
        if was_underway && !guide.is_underway {
            turn.command(None);
            if step.is_none() && guide.script.is_some() {
                turn.report(|| Report { kind: "PLAN_DONE", ..Report::default() });
            }
        }
        if fault.is_some() && fault.as_deref() != guide.fault.as_deref() {
            turn.report(|| Report { kind: "PLAN_BROKEN", text: fault.clone(), ..Report::default() });
        }
        match fault {
            Some(fault) if guide.script.is_none() => {
                Rc::make_mut(&mut guide.steps).truncate(guide.current);
                self.setback = Some(format!("At tick {} a pick was dropped: {fault}.", turn.now).into());
            }
            fault => guide.fault = fault.map(Into::into),
        }
    }
}
