//! What the tutor sees of a run, from the seat of its one agent.

use std::any::Any;

use planarium_pddl::model::Step;
use planarium_planner::Strategy;

use crate::controllers::Controller;
use crate::controllers::executor::classical::Classical;
use crate::controllers::executor::hddl::Hddl;
use crate::controllers::executor::{Executor, Planner};
use crate::problem::Model;
use crate::problem::pddl::{Pddl, Situation};
use crate::problem::world::ProblemWorld;
use crate::run::simulation::Simulation;
use crate::source::Sources;

pub struct Seat<'a> {
    pub world: &'a ProblemWorld<Pddl>,
    pub model: &'a Pddl,
    pub sources: &'a Sources,
    /// None for a hierarchy.
    pub strategy: Option<Strategy>,
    /// Of the plan in hand, whoever made it.
    pub steps: &'a [Step],
    pub current: usize,
    /// The state before some step, since which nothing has disturbed the world.
    pub from: (&'a Situation, usize),
    completed: u32,
    is_by_hand: bool,
}

/// Where the agent will be once it has taken the user's picks.
pub struct Prospect<'a> {
    pub situation: Situation,
    /// The step that leads there, and the situation before it.
    pub last: Option<(&'a Step, Situation)>,
    /// Since the start of the run.
    pub steps: u32,
}

impl<'a> Seat<'a> {
    /// None in another world, and for JSHOP2.
    pub fn of(simulation: &'a Simulation) -> Option<Self> {
        let [Controller::Executor(executor)] = &simulation.controllers[..] else { return None };
        let executor: &dyn Any = &**executor;
        match executor.downcast_ref::<Executor<Classical>>() {
            Some(classical) => Some(Self::new(classical, Some(classical.planner.strategy), simulation)),
            None => Some(Self::new(executor.downcast_ref::<Executor<Hddl>>()?, None, simulation)),
        }
    }

    fn new<P: Planner<Model = Pddl>>(
        executor: &'a Executor<P>,
        strategy: Option<Strategy>,
        simulation: &'a Simulation,
    ) -> Self {
        let world = Executor::<P>::world(&*simulation.environment);
        let (steps, current, from) = match (executor.guide(), executor.followed()) {
            (Some(guide), _) => (&guide.steps[..], guide.current, (&guide.checked.0, guide.checked.1)),
            (_, Some(course)) => {
                (P::steps(&course.plan), course.current, (&course.checked.0, course.checked.1))
            }
            _ => (&[][..], 0, (&world.state, 0)),
        };
        let is_by_hand = executor.guide().is_some_and(|guide| guide.script.is_none());
        let (model, sources, completed) = (&*world.model, &*simulation.sources, executor.completed);
        Self { world, model, sources, strategy, steps, current, from, completed, is_by_hand }
    }

    pub fn prospect(&self) -> Prospect<'a> {
        let (situation, from) = self.from;
        let picked = &self.steps[from..if self.is_by_hand { self.steps.len() } else { self.current }];
        let (mut situation, mut last, mut steps) = (situation.clone(), None, self.completed);
        for (index, step) in (from..).zip(picked) {
            let before = (index + 1 == from + picked.len()).then(|| situation.clone());
            if self.model.apply(step, &mut situation).is_err() {
                break;
            }
            (last, steps) = (before.map(|before| (step, before)), steps + u32::from(index >= self.current));
        }
        Prospect { situation, last, steps }
    }

    /// Whether the steps in hand are all that has happened since the start.
    pub fn is_whole_story(&self) -> bool {
        self.world.frame.disturbances == 0 && self.completed as usize == self.current
    }

    /// As a plan's file has them.
    pub fn written(&self, steps: &[Step]) -> String {
        steps.iter().map(|step| self.model.printer().step(step) + "\n").collect()
    }
}
