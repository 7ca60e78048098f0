use std::rc::Rc;

use planarium_base::{ActionStatus, Random};
use planarium_sfhrp::{self as sfhrp, Command};
use wasm_bindgen::prelude::*;

use crate::behaviour::{Behaviour, Names};
use crate::objects::{Surroundings, Whereabouts};

/// How the command that the agent last started is going.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Status {
    Running,
    Done,
    Failed,
}

/// All but `CarryOn` drop the running command. The last three start one, on the agent's `subject`.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Decision {
    CarryOn,
    Idle,
    Perform,
    Gather,
    PutAway,
}

#[wasm_bindgen]
pub struct Agent {
    agent: sfhrp::Agent,
    names: Rc<Names>,
    whereabouts: Vec<Whereabouts>,
    subject: u32,
}

#[wasm_bindgen]
impl Agent {
    /// Every condition starts false, and every object out of reach. Agents with one seed draw
    /// differently if their streams differ.
    #[wasm_bindgen(constructor)]
    pub fn new(behaviour: &Behaviour, seed: u32, stream: u32) -> Self {
        Self {
            agent: sfhrp::Agent::new(behaviour.rules.clone(), Random::new(seed, stream)),
            names: behaviour.names.clone(),
            whereabouts: vec![Whereabouts::UNKNOWN; behaviour.names.classes.len()],
            subject: 0,
        }
    }

    /// The value lasts until it is set again. Returns false if the behaviour has no such condition.
    #[wasm_bindgen(js_name = setCondition)]
    pub fn set_condition(&mut self, condition: u32, holds: bool) -> bool {
        let leaf = self.names.leaves.get(condition as usize).copied().flatten();
        leaf.map(|leaf| self.agent.set_condition(leaf, holds)).is_some()
    }

    /// For a game that does not track changes: sets up to 32 conditions with consecutive ids in one
    /// call. The lowest bit is the first's value.
    #[wasm_bindgen(js_name = setConditions)]
    pub fn set_conditions(&mut self, first: u32, count: u32, bits: u32) {
        let leaves = self.names.leaves.iter().skip(first as usize).take(count.min(u32::BITS) as usize);
        for (at, leaf) in leaves.enumerate() {
            leaf.inspect(|&leaf| self.agent.set_condition(leaf, bits >> at & 1 == 1));
        }
    }

    /// The nearest object of a class is its best, and `Infinity` is out of reach. Returns false if
    /// the world has no such object.
    #[wasm_bindgen(js_name = setObject)]
    pub fn set_object(&mut self, object: u32, held: bool, distance: f32) -> bool {
        self.whereabouts
            .get_mut(object as usize)
            .map(|it| *it = Whereabouts { is_held: held, distance })
            .is_some()
    }

    /// `tick` times the sticky rules. `status` is ignored while the agent is idle.
    pub fn decide(&mut self, tick: u32, status: Status) -> Decision {
        let status = match status {
            Status::Running => ActionStatus::Running,
            Status::Done => ActionStatus::Done,
            Status::Failed => ActionStatus::Failed,
        };
        let objects = Surroundings { whereabouts: &self.whereabouts, classes: &self.names.classes };
        let (decision, subject) = match self.agent.decide(tick, status, &objects, &mut ()) {
            sfhrp::Decision::CarryOn => return Decision::CarryOn,
            sfhrp::Decision::Idle => return Decision::Idle,
            sfhrp::Decision::Start(Command::Perform(action)) => {
                (Decision::Perform, self.agent.behaviour()[action].call.word.0)
            }
            sfhrp::Decision::Start(Command::Gather(object)) => (Decision::Gather, object.0),
            sfhrp::Decision::Start(Command::PutAway(object)) => (Decision::PutAway, object.0),
        };
        self.subject = subject;
        decision
    }

    /// The id of the action or object of the command last started.
    #[wasm_bindgen(getter)]
    pub fn subject(&self) -> u32 {
        self.subject
    }

    /// Goes on with a changed behaviour of the same world. `holding` lists the true conditions.
    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(&mut self, behaviour: &Behaviour, tick: u32, holding: &[u32]) {
        self.agent.take_over(behaviour.rules.clone(), tick, |fact| holding.contains(&fact.word.0), &mut ());
        self.names = behaviour.names.clone();
        self.whereabouts.resize(self.names.classes.len(), Whereabouts::UNKNOWN);
    }
}
