//! Running a scenario. A [`Run`] goes forwards; a [`Playback`] also goes back, and can be disturbed.

pub mod breakpoints;
mod checkpoints;
pub mod history;
mod hot_edit;
pub mod kit;
mod length;
pub mod lineup;
pub mod log;
pub mod playback;
mod posing;
pub mod setup;
pub mod simulation;
mod stepping;
mod thoughts;
pub mod tutoring;
pub mod view;

use crate::document::{Input, Scenario};
use crate::source::{Audience, Diagnostic};
pub use length::Length;
use log::{Event, Log};
use setup::Setup;
use simulation::Simulation;

/// A scenario being played from its start.
pub struct Run {
    simulation: Simulation,
    inputs: Vec<Input>,
    length: Length,
    warnings: Vec<Diagnostic>,
    /// Those of the current tick.
    events: Vec<Event>,
}

impl Run {
    /// No run goes further.
    pub const LAST_TICK: u32 = planarium_base::limits::TICKS;

    /// Checks the scenario, and lets its agents make their first decision. Fails with the errors and
    /// any warnings.
    pub fn new(scenario: &Scenario) -> Result<Self, Vec<Diagnostic>> {
        Self::with_seed(scenario, None)
    }

    /// `seed` takes the place of the scenario's own.
    #[doc(hidden)]
    pub fn with_seed(scenario: &Scenario, seed: Option<u32>) -> Result<Self, Vec<Diagnostic>> {
        let Setup { manifest, mut simulation, warnings, .. } = Setup::new(scenario, seed)?;
        let (inputs, mut log) = (scenario.inputs_in_order(), Log::reporting());
        simulation.decide(&inputs, &mut log);
        let events = log.into_events(0, &simulation.names).collect();
        let mut length = Length::of(&manifest);
        length.observe(&simulation);
        Ok(Self { simulation, inputs, length, warnings, events })
    }

    /// Plays one tick. False, and nothing happens, at [`Run::LAST_TICK`].
    pub fn advance(&mut self) -> bool {
        if self.tick() == Self::LAST_TICK {
            return false;
        }
        let mut log = Log::reporting();
        self.simulation.advance(&self.inputs, &mut log);
        self.length.observe(&self.simulation);
        self.events = log.into_events(self.tick(), &self.simulation.names).collect();
        true
    }

    /// Plays up to a tick, and keeps no events.
    #[doc(hidden)]
    pub fn skip_to(&mut self, tick: u32) {
        while self.tick() < tick.min(Self::LAST_TICK) {
            self.simulation.advance(&self.inputs, &mut Log::default());
            self.length.observe(&self.simulation);
            self.events.clear();
        }
    }

    pub fn tick(&self) -> u32 {
        self.simulation.tick
    }

    /// How many ticks the scenario asks for. For a problem that asks for none, this changes as the agent
    /// plans, and stays a little after it comes to rest.
    pub fn length(&self) -> u32 {
        self.length.ticks(&self.inputs)
    }

    /// What happened in the current tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// A hash of every tick's world state and actions so far, as 16 hexadecimal digits.
    pub fn digest(&self) -> String {
        self.simulation.environment.digest().to_string()
    }

    /// Each agent's name and score.
    #[doc(hidden)]
    pub fn scores(&self) -> Vec<(String, i32)> {
        let Simulation { names, environment, .. } = &self.simulation;
        (0..)
            .zip(names.iter())
            .map(|(id, name)| (name.clone(), environment.score(planarium_worlds::AgentId(id))))
            .collect()
    }

    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

/// What is wrong with a scenario and its benched minds, without running it.
pub fn check_scenario(scenario: &Scenario) -> Vec<Diagnostic> {
    let mut found = Setup::new(scenario, None).map_or_else(|diagnostics| diagnostics, |setup| setup.warnings);
    let mut benched = scenario.check_bench(Audience::Reader);
    // A file may serve two minds.
    benched.retain(|each| !found.contains(each));
    found.append(&mut benched);
    found
}
