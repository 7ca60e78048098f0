//! A world and its controllers at one tick. A clone is a checkpoint.

use std::rc::Rc;

use planarium_worlds::{AgentId, Happening};

use super::log::Log;
use crate::controllers::executor::guide::Steer;
use crate::controllers::{Controller, Turn};
use crate::document::{Act, Input};
use crate::environment::Environment;
use crate::inspection::Subject;
use crate::scene::Production;
use crate::source::Sources;

/// Roughly what a tick costs for each agent, in the units that searches count.
const EFFORT_PER_AGENT: u64 = 200;

#[derive(Clone)]
pub struct Simulation {
    pub tick: u32,
    pub environment: Box<dyn Environment>,
    pub controllers: Vec<Controller>,
    pub names: Rc<[String]>,
    pub sources: Rc<Sources>,
    /// Counts the hot edits that have taken over.
    pub edition: u32,
}

impl Simulation {
    /// One tick: the user's inputs, then the world's rules, then hot edits, then each agent's turn.
    pub fn advance(&mut self, inputs: &[Input], log: &mut Log) {
        for input in at(inputs, self.tick) {
            match &input.act {
                Act::World(value) => self.environment.input(value),
                Act::CancelSearch(agent) => {
                    if let Some(controller) = self.controllers.get_mut(*agent as usize) {
                        controller.cancel_search();
                        if matches!(controller, Controller::Actor) {
                            Production::of_mut(&mut *self.environment).cancel_search(*agent as usize);
                        }
                    }
                }
                Act::Steer(steer) => self.steer(steer, log),
                Act::Edit(_) => {}
            }
        }
        let told = log.happenings.len();
        self.environment.tick(&mut log.happenings);
        for Happening { kind, .. } in &log.happenings[told..] {
            debug_assert!(self.environment.events().contains(kind), "add {kind} to the world's `EVENTS`");
        }
        self.tick += 1;
        self.decide(inputs, log);
    }

    /// Agents also decide before the first tick, so that tick 0 has something to show.
    pub fn decide(&mut self, inputs: &[Input], log: &mut Log) {
        at(inputs, self.tick).filter_map(Input::edit).for_each(|edit| self.play_edit(edit, log));
        let Self { tick, environment, controllers, names, sources, .. } = self;
        for (agent, (controller, name)) in (0..).map(AgentId).zip(controllers.iter_mut().zip(names.iter())) {
            controller.decide(&mut Turn {
                now: *tick,
                agent,
                name,
                environment: &mut **environment,
                sources,
                log,
            });
            log.effort += EFFORT_PER_AGENT;
        }
    }

    fn steer(&mut self, steer: &Steer, log: &mut Log) {
        let Self { tick, environment, controllers, names, sources, .. } = self;
        if let [Controller::Executor(executor)] = &mut controllers[..] {
            let (agent, name, environment) = (AgentId(0), &names[0], &mut **environment);
            executor.steer(steer, &mut Turn { now: *tick, agent, name, environment, sources, log });
        }
    }

    pub fn subject(&self, agent: AgentId) -> Subject<'_> {
        let (name, environment) = (&self.names[agent.index()], &*self.environment);
        Subject { now: self.tick, agent, name, environment, sources: &self.sources }
    }
}

fn at(inputs: &[Input], tick: u32) -> impl Iterator<Item = &Input> {
    inputs[inputs.partition_point(|input| input.tick < tick)..]
        .iter()
        .take_while(move |input| input.tick == tick)
}
