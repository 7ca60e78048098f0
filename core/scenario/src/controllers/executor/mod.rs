//! The plan executor of Soares de Lima's lecture: it plans for a problem file, and takes the steps
//! one by one. When the user disturbs the world, it checks the rest of the plan, and plans again if
//! that no longer works.
//!
//! Invariant: the state changes only by the plan's steps and by disturbances, so nothing needs checking
//! in between.

pub mod anytime;
pub mod classical;
pub mod guide;
pub mod hddl;
pub mod jshop2;
mod planner;
pub mod script;

use std::any::Any;
use std::rc::Rc;

use planarium_base::ActionStatus;

use super::Turn;
use super::deliberative::Refusal;
use super::deliberative::job::Allowance;
use crate::environment::{Command, Environment};
use crate::inspection::{Inspection, Intent, Subject};
use crate::problem::Model;
use crate::problem::world::ProblemWorld;
use crate::run::kit::Kit;
use crate::run::log::Report;
use anytime::{Anytime, Standing};
use guide::{Guide, Steer};
pub use planner::{Failure, Planner, StateOf, StepOf};

/// A plan, and how far it has come.
pub struct Course<P: Planner> {
    pub plan: Rc<P::Plan>,
    /// The step that is executing. Those before it are completed, and those after it are ready.
    pub current: usize,
    /// The state when the plan was last checked, and the step that was then current.
    pub checked: Rc<(StateOf<P>, usize)>,
}

pub enum Phase<P: Planner> {
    Searching { search: P::Search, since: u32 },
    Executing,
    Failed(Rc<Failure>),
    Guided(Guide<P::Model>),
}

pub struct Executor<P: Planner> {
    pub planner: Rc<P>,
    pub phase: Phase<P>,
    /// Unless it is executing, this is the plan that broke.
    pub course: Option<Course<P>>,
    /// What broke the last plan.
    pub setback: Option<Rc<str>>,
    /// The latest search's plans, if it is one that improves them.
    pub anytime: Option<Anytime>,
    pub decided_at: u32,
    /// How many steps it has taken, of all its plans.
    pub completed: u32,
    /// How many of the world's disturbances it knows of.
    noticed: u32,
    work_per_tick: u32,
}

/// An [`Executor`] of any planner.
pub trait Execution: Any {
    fn boxed_clone(&self) -> Box<dyn Execution>;
    fn decide(&mut self, turn: &mut Turn);
    fn cancel_search(&mut self);
    fn steer(&mut self, steer: &Steer, turn: &mut Turn);
    fn inspect(&self, subject: &Subject) -> Inspection;
    fn intent(&self, now: u32) -> Intent;
    /// Until the end of its plan, or 0 while it searches. None at rest.
    fn ticks_left(&self, environment: &dyn Environment) -> Option<u32>;
    /// The units that an unfinished search has been granted since a tick.
    fn search_since(&self, tick: u32, now: u32) -> u64;
    fn kit(&self) -> Kit;
}

impl Clone for Box<dyn Execution> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

impl<P: Planner> Executor<P> {
    pub fn new(planner: P, work_per_tick: u32) -> Self {
        let search = planner.search(&planner.model().initial(), None);
        Self {
            planner: Rc::new(planner),
            phase: Phase::Searching { search, since: 0 },
            course: None,
            setback: None,
            anytime: None,
            decided_at: 0,
            completed: 0,
            noticed: 0,
            work_per_tick,
        }
    }

    pub fn world(environment: &dyn Environment) -> &ProblemWorld<P::Model> {
        (environment as &dyn Any).downcast_ref().expect("an executor is cast with its own world")
    }

    /// The plan that is being followed, or has been to its end.
    pub fn followed(&self) -> Option<&Course<P>> {
        self.course.as_ref().filter(|_| matches!(self.phase, Phase::Executing))
    }

    pub fn step(&self) -> Option<&StepOf<P>> {
        let planned = self.followed().and_then(|course| P::steps(&course.plan).get(course.current));
        planned.or_else(|| self.guide()?.step())
    }

    /// What would go wrong with the rest of the plan.
    fn fault(&self, course: &Course<P>, mut state: StateOf<P>) -> Option<String> {
        let model = self.planner.model();
        for (number, step) in (1..).zip(P::steps(&course.plan)).skip(course.current) {
            if let Err(need) = model.apply(step, &mut state) {
                return Some(format!("step {number}, {}, needs {need}", model.deed(step).0));
            }
        }
        let missed = model.goals(&state).into_iter().find(|goal| !goal.holds)?;
        Some(format!("the goal needs {}", missed.text))
    }

    fn reconsider(&mut self, turn: &mut Turn) {
        let state = Self::world(turn.environment).state.clone();
        match self.followed().map(|course| self.fault(course, state.clone())) {
            Some(None) => {
                self.course.iter_mut().for_each(|it| it.checked = Rc::new((state.clone(), it.current)));
                let sentence = "The world has changed, but the plan still works.";
                return turn.narrate(|narrator| narrator.tell(0, sentence.into(), self.planner.span()));
            }
            Some(Some(fault)) => {
                let sentence = format!("At tick {} the plan broke: {fault}, which would not hold.", turn.now);
                turn.narrate(|narrator| narrator.tell(0, sentence.clone(), self.planner.span()));
                turn.report(|| Report { kind: "PLAN_BROKEN", text: Some(fault), ..Report::default() });
                turn.command(None);
                self.setback = Some(sentence.into());
            }
            None => self.cancel_search(),
        }
        let search = self.planner.search(&state, self.course.as_ref());
        (self.phase, self.anytime) = (Phase::Searching { search, since: turn.now }, None);
    }

    fn think(&mut self, turn: &mut Turn) {
        let Phase::Searching { search, .. } = &mut self.phase else { return };
        let outcome = if self.anytime.as_ref().is_some_and(|it| it.standing == Standing::Stopped) {
            self.planner.best(search).map(|(best, _)| Ok(best.output))
        } else {
            let mut allowance = Allowance { left: self.work_per_tick.into(), worked: 0 };
            let mut outcome = self.planner.think(search, &mut allowance, turn);
            turn.log.effort += allowance.worked;
            self.decided_at = turn.now;
            self.anytime =
                self.planner.best(search).map(|(best, granted)| Anytime::of(best, granted, &mut outcome));
            outcome
        };
        match outcome {
            None => {}
            Some(Ok(plan)) => {
                let steps = P::steps(&plan).iter().map(|step| self.planner.model().deed(step).0.to_string());
                let text = || Some(steps.collect::<Vec<_>>().join(" "));
                turn.report(|| Report { kind: "PLAN_FOUND", text: text(), ..Report::default() });
                let checked = Rc::new((Self::world(turn.environment).state.clone(), 0));
                self.course = Some(Course { plan: Rc::new(plan), current: 0, checked });
                self.phase = Phase::Executing;
            }
            Some(Err(failure)) => {
                let kind = if failure.refusal == Refusal::NoPlan { "NO_PLAN" } else { "GAVE_UP" };
                turn.report(|| Report {
                    kind,
                    text: Some(failure.refusal.clause().into()),
                    ..Report::default()
                });
                self.phase = Phase::Failed(Rc::new(failure));
            }
        }
    }

    fn start_step(&self, turn: &mut Turn) {
        let Some(step) = self.step().filter(|_| turn.status() != ActionStatus::Running) else { return };
        let (deed, _) = self.planner.model().deed(step);
        let (action, text) = (Some(deed.name.clone()), deed.to_string());
        turn.report(|| Report { kind: "ACTION_SEL", id: None, action, text: Some(text.clone()) });
        turn.command(Some(Command::Step { kind: deed.kind, text }));
        let world = (turn.environment as &mut dyn Any).downcast_mut::<ProblemWorld<P::Model>>();
        world.expect("an executor is cast with its own world").start(step.clone());
    }
}

impl<P: Planner> Execution for Executor<P> {
    fn boxed_clone(&self) -> Box<dyn Execution> {
        let phase = match &self.phase {
            Phase::Searching { search, since } => Phase::Searching { search: search.clone(), since: *since },
            Phase::Executing => Phase::Executing,
            Phase::Failed(failure) => Phase::Failed(failure.clone()),
            Phase::Guided(guide) => Phase::Guided(guide.clone()),
        };
        let copy = |it: &Course<P>| Course { plan: it.plan.clone(), checked: it.checked.clone(), ..*it };
        let (planner, course) = (self.planner.clone(), self.course.as_ref().map(copy));
        Box::new(Self {
            planner,
            phase,
            course,
            setback: self.setback.clone(),
            anytime: self.anytime.clone(),
            ..*self
        })
    }

    fn decide(&mut self, turn: &mut Turn) {
        if self.guide().is_some() {
            self.follow(turn);
            return self.start_step(turn);
        }
        if self.step().is_some() && turn.status() == ActionStatus::Done {
            self.completed += 1;
            self.course.iter_mut().for_each(|course| course.current += 1);
            if self.step().is_none() {
                turn.command(None);
                turn.report(|| Report { kind: "PLAN_DONE", ..Report::default() });
            }
        }
        let disturbances = Self::world(turn.environment).frame.disturbances;
        if std::mem::replace(&mut self.noticed, disturbances) != disturbances
            || turn.status() == ActionStatus::Failed
        {
            self.reconsider(turn);
        }
        self.think(turn);
        self.start_step(turn);
    }

    fn cancel_search(&mut self) {
        if let Phase::Searching { search, .. } = &self.phase {
            P::let_go(search);
            match &mut self.anytime {
                // Its next turn takes the plan.
                Some(anytime) => anytime.standing = Standing::Stopped,
                None => self.phase = Phase::Failed(Rc::new(Refusal::Cancelled.into())),
            }
        }
    }

    fn steer(&mut self, steer: &Steer, turn: &mut Turn) {
        self.obey(steer, turn);
    }

    fn inspect(&self, subject: &Subject) -> Inspection {
        subject.inspect_execution(self)
    }

    fn ticks_left(&self, environment: &dyn Environment) -> Option<u32> {
        let steps = match (self.followed(), self.guide()) {
            (Some(course), _) => (P::steps(&course.plan).len() - course.current) as u32,
            (_, Some(guide)) => (guide.steps.len() - guide.current) as u32,
            _ => return matches!(self.phase, Phase::Searching { .. }).then_some(0),
        };
        let world = Self::world(environment);
        let later = steps.saturating_sub(1);
        Some(world.ticks_left()?.saturating_add(later.saturating_mul(world.action_ticks)))
    }

    fn search_since(&self, tick: u32, now: u32) -> u64 {
        let Phase::Searching { since, .. } = self.phase else { return 0 };
        u64::from(now.saturating_sub(tick.max(since))) * u64::from(self.work_per_tick)
    }

    fn kit(&self) -> Kit {
        P::KIT
    }

    fn intent(&self, now: u32) -> Intent {
        let label = self.step().map(|step| self.planner.model().deed(step).0.to_string());
        let thinking = if let Phase::Searching { since, .. } = self.phase { now - since + 1 } else { 0 };
        Intent { thinking, label: label.unwrap_or_default(), route: Vec::new() }
    }
}
