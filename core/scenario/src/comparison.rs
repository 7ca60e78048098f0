//! The city's attendance in two runs that differ by one switch. The manifest says which, and all
//! else is shared: the seed, the settings, the user's edits and the inputs. Like the profiler, it
//! plays copies from the start, a slice at a time, so that no run pays for it unless asked.

use planarium_worlds::city::{City, CityCensus, CityDay};
use serde::Serialize;
use ts_rs::TS;

use crate::document::switch::Switch;
use crate::document::{Input, Scenario};
use crate::run::log::Log;
use crate::run::setup::Setup;
use crate::run::simulation::Simulation;
use crate::source::Diagnostic;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    /// Why there is no other run to show, if the manifest names one.
    pub obstacle: Option<Diagnostic>,
    /// The label of the switch.
    pub switch: Option<String>,
    /// Whether it covers the timeline. Until then it has only the days that are over.
    pub is_whole: bool,
    /// The groups of places that are counted.
    pub groups: Vec<&'static str>,
    /// With the switch off, and then on.
    pub sides: Vec<Side>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Side {
    pub name: String,
    /// Whether this is the run on the stage.
    pub is_shown: bool,
    pub days: Vec<CityDay>,
}

pub struct Comparer {
    obstacle: Option<Diagnostic>,
    switch: Option<String>,
    runs: Vec<Watched>,
}

struct Watched {
    name: String,
    is_shown: bool,
    simulation: Simulation,
    census: CityCensus,
}

impl Comparer {
    /// From tick 0 of the run on show, before anyone has decided.
    pub(crate) fn new(shown: &Simulation, switches: &[Switch], inputs: &[Input]) -> Self {
        let mut runs = vec![Watched::new("This run", true, shown.clone(), inputs)];
        let mut working = switches.iter().filter(|switch| switch.benched.is_none());
        let Some((switch, [on, off])) = working.find_map(|it| Some((it, it.names()?))) else {
            return Self { obstacle: None, switch: None, runs };
        };
        let files = shown.sources.iter().map(|(_, source)| source.clone()).collect();
        let mut scenario = Scenario { origin: None, files, inputs: Vec::new() };
        let was_on = switch.is_on(&scenario.files);
        let flipped = scenario.flip(&switch.label).map_err(|refusal| vec![refusal]);
        let obstacle = match flipped.and_then(|()| Setup::new(&scenario, None)) {
            Ok(Setup { simulation, .. }) => {
                let (this, other) = if was_on { (on, off) } else { (off, on) };
                runs[0].name = this.into();
                runs.insert(usize::from(!was_on), Watched::new(other, false, simulation, inputs));
                None
            }
            Err(diagnostics) => diagnostics.into_iter().find(Diagnostic::is_error),
        };
        Self { obstacle, switch: Some(switch.label.clone()), runs }
    }

    /// Plays both runs towards a tick for about this much effort, and says whether they are there.
    pub(crate) fn play(&mut self, inputs: &[Input], until: u32, most_effort: u64) -> bool {
        let mut effort = 0;
        while self.runs[0].simulation.tick < until && effort < most_effort {
            for run in &mut self.runs {
                let mut log = Log::default();
                run.simulation.advance(inputs, &mut log);
                run.observe();
                effort += log.effort;
            }
        }
        self.runs[0].simulation.tick >= until
    }

    pub(crate) fn comparison(&self, until: u32) -> Comparison {
        let is_whole = self.runs[0].simulation.tick >= until;
        let side = |run: &Watched| {
            let days = &run.census.days;
            let over = days.len().saturating_sub(usize::from(!is_whole));
            Side { name: run.name.clone(), is_shown: run.is_shown, days: days[..over].to_vec() }
        };
        Comparison {
            obstacle: self.obstacle.clone(),
            switch: self.switch.clone(),
            is_whole,
            groups: city(&self.runs[0].simulation).map_or(Vec::new(), CityCensus::groups),
            sides: self.runs.iter().map(side).collect(),
        }
    }
}

impl Watched {
    fn new(name: &str, is_shown: bool, mut simulation: Simulation, inputs: &[Input]) -> Self {
        simulation.decide(inputs, &mut Log::default());
        let mut watched = Self { name: name.into(), is_shown, simulation, census: CityCensus::default() };
        watched.observe();
        watched
    }

    fn observe(&mut self) {
        if let Some(city) = city(&self.simulation) {
            self.census.observe(city, self.simulation.tick);
        }
    }
}

fn city(simulation: &Simulation) -> Option<&City> {
    simulation.environment.world().downcast_ref()
}
