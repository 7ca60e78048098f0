//! The profiler of SF-HRP agents: where the time went, and what looks wrong. It plays a copy of the
//! run from the start, so that no run pays for it unless asked.

mod export;
mod ledger;
mod recorder;
mod symptoms;

use planarium_worlds::AgentId;
use serde::Serialize;
use ts_rs::TS;

use crate::controllers::Controller;
use crate::controllers::reactive::Heard;
use crate::document::{Input, Scenario};
use crate::run::log::Log;
use crate::run::setup::Setup;
use crate::run::simulation::Simulation;
use crate::source::{Diagnostic, suggest};
pub use ledger::{Kind, Row};
use recorder::Recorder;
use symptoms::{Symptom, Symptoms};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    pub agent: String,
    /// It covers the time from tick 0 to this one.
    pub ticks: u32,
    pub ticks_per_second: u32,
    pub rows: Vec<Row>,
    pub warnings: Vec<Symptom>,
}

pub struct Profiler {
    simulation: Simulation,
    agent: AgentId,
    recorder: Recorder,
    symptoms: Symptoms,
}

impl Profiler {
    /// Of the named agent, or else the first that SF-HRP drives. It has played no tick yet. With the
    /// scenario's length and warnings.
    pub fn open(
        scenario: &Scenario,
        seed: Option<u32>,
        agent: Option<&str>,
    ) -> Result<(Self, u32, Vec<Diagnostic>), Vec<Diagnostic>> {
        let Setup { manifest, simulation, warnings, .. } = Setup::new(scenario, seed)?;
        let is_reactive = |&at: &usize| matches!(simulation.controllers[at], Controller::Reactive(_));
        let reactive = (0..simulation.names.len()).filter(is_reactive).map(|at| (at, &*simulation.names[at]));
        let found = reactive.clone().find(|(_, name)| agent.is_none_or(|it| it.eq_ignore_ascii_case(name)));
        let Some((index, _)) = found else {
            let (message, hint) = match agent {
                Some(name) => {
                    (format!("SF-HRP drives no agent `{name}`"), suggest(name, reactive.map(|it| it.1)))
                }
                None => (
                    "SF-HRP drives no agent in this scenario".into(),
                    "only its agents can be profiled".into(),
                ),
            };
            return Err(vec![Diagnostic::in_call(message, hint)]);
        };
        Ok((
            Self::new(simulation, AgentId::new(index), &scenario.inputs_in_order()),
            manifest.ticks(),
            warnings,
        ))
    }

    /// From tick 0, before anyone has decided.
    pub(crate) fn new(simulation: Simulation, agent: AgentId, inputs: &[Input]) -> Self {
        let environment = &simulation.environment;
        let symptoms = Symptoms::new(environment.ticks_per_second(), environment.ends_actions());
        let mut profiler = Self { simulation, agent, recorder: Recorder::default(), symptoms };
        profiler.listen(|simulation, log| simulation.decide(inputs, log));
        profiler
    }

    pub(crate) fn agent(&self) -> AgentId {
        self.agent
    }

    /// Plays towards a tick for about this much effort, and says whether it is there.
    pub fn play(&mut self, inputs: &[Input], until: u32, most_effort: u64) -> bool {
        let mut effort = 0;
        while self.simulation.tick < until && effort < most_effort {
            effort += self.listen(|simulation, log| simulation.advance(inputs, log));
        }
        self.simulation.tick >= until
    }

    fn listen(&mut self, play: impl FnOnce(&mut Simulation, &mut Log)) -> u64 {
        let mut log = Log { profiled: Some((self.agent, Heard::default())), ..Log::default() };
        play(&mut self.simulation, &mut log);
        let subject = self.simulation.subject(self.agent);
        if let (Controller::Reactive(controller), Some((_, heard))) =
            (&self.simulation.controllers[self.agent.index()], &log.profiled)
        {
            self.recorder.record(&subject, controller, heard);
            self.symptoms.observe(&subject, controller, heard);
        }
        log.effort
    }

    pub fn profile(&self) -> Profile {
        let Simulation { tick, environment, names, .. } = &self.simulation;
        Profile {
            agent: names[self.agent.index()].clone(),
            ticks: *tick,
            ticks_per_second: environment.ticks_per_second(),
            rows: self.recorder.ledger.rows(*tick),
            warnings: self.symptoms.found.clone(),
        }
    }
}
