//! The plot explorer: plays a scene for many seeds, a tick at a time, and gathers their plots.

use super::Production;
use super::tree::Plots;
use crate::document::{Input, Scenario};
use crate::run::log::Log;
use crate::run::setup::Setup;
use crate::run::simulation::Simulation;
use crate::source::Diagnostic;

pub struct Explorer {
    /// At tick 0, before anyone has decided.
    start: Simulation,
    inputs: Vec<Input>,
    next_seed: u32,
    playing: Option<Simulation>,
    plots: Plots,
}

impl Explorer {
    /// Seeds count up from `first_seed`. With it come the scenario's warnings.
    pub fn new(scenario: &Scenario, first_seed: u32) -> Result<(Self, Vec<Diagnostic>), Vec<Diagnostic>> {
        let Setup { simulation, warnings, .. } = Setup::new(scenario, None)?;
        if Production::of(&*simulation.environment).is_none() {
            return Err(vec![Diagnostic::in_call("only a scene has plots", "try the example `treasure`")]);
        }
        let inputs = scenario.inputs_in_order();
        Ok((
            Self { start: simulation, inputs, next_seed: first_seed, playing: None, plots: Plots::default() },
            warnings,
        ))
    }

    pub fn plots(&self) -> &Plots {
        &self.plots
    }

    /// Plays one tick.
    pub fn advance(&mut self) {
        let mut simulation = self.playing.take().unwrap_or_else(|| {
            let mut fresh = self.start.clone();
            Production::of_mut(&mut *fresh.environment).reseed(self.next_seed);
            fresh.decide(&self.inputs, &mut Log::default());
            fresh
        });
        let production = Production::of_mut(&mut *simulation.environment);
        if production.director().ending.is_some() {
            self.plots.add(production, self.next_seed);
            self.next_seed = self.next_seed.wrapping_add(1);
        } else {
            simulation.advance(&self.inputs, &mut Log::default());
            self.playing = Some(simulation);
        }
    }
}
