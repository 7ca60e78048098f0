//! From a scenario's texts to a simulation that is ready to start.

use std::rc::Rc;

use planarium_base::Diagnostics;

use super::simulation::Simulation;
use crate::controllers::casting::Casting;
use crate::document::Scenario;
use crate::document::manifest::Manifest;
use crate::document::stops::{self, Stop};
use crate::document::switch::{self, Switch};
use crate::source::{Audience, Diagnostic, Sources};
use crate::worlds::Builder;
use crate::{problem, quest, scene};

pub struct Setup {
    pub manifest: Manifest,
    /// At tick 0, before anyone has decided.
    pub simulation: Simulation,
    pub switches: Vec<Switch>,
    pub stops: Vec<Stop>,
    pub warnings: Vec<Diagnostic>,
}

impl Setup {
    /// `seed` takes the place of the manifest's.
    pub fn new(scenario: &Scenario, seed: Option<u32>) -> Result<Self, Vec<Diagnostic>> {
        Self::for_audience(Audience::Reader, scenario, seed)
    }

    pub fn for_audience(
        audience: Audience,
        scenario: &Scenario,
        seed: Option<u32>,
    ) -> Result<Self, Vec<Diagnostic>> {
        let Some(first) = scenario.files.first() else {
            return Err(vec![Diagnostic::in_call("this scenario has no files", "it needs a manifest")]);
        };
        let sources = Rc::new(Sources::new(&scenario.files));
        let mut diagnostics = Diagnostics::default();
        let built = build(&first.text, &sources, seed, &mut diagnostics);
        let written = built.as_ref().map_or(&[][..], |(manifest, _)| &manifest.switches);
        let switches = switch::checked(written, &scenario.files, &mut diagnostics);
        let stops = match &built {
            Some((Manifest { stops: Some(_), .. }, simulation)) => {
                stops::read(&scenario.files, Some(&simulation.names), &mut diagnostics)
            }
            _ => Vec::new(),
        };
        let built = built.filter(|_| diagnostics.error_count() == 0);
        let diagnostics = sources.locate_for(audience, diagnostics);
        match built {
            Some((manifest, simulation)) => {
                Ok(Self { manifest, simulation, switches, stops, warnings: diagnostics })
            }
            None => Err(diagnostics),
        }
    }
}

/// What a playback would report of the scenario's files, without the cost of its first tick and its outline.
pub fn diagnose(scenario: &Scenario) -> Vec<Diagnostic> {
    Setup::for_audience(Audience::Editor, scenario, None).map_or_else(|errors| errors, |setup| setup.warnings)
}

fn build(
    text: &str,
    sources: &Rc<Sources>,
    seed: Option<u32>,
    diagnostics: &mut Diagnostics,
) -> Option<(Manifest, Simulation)> {
    let manifest = Manifest::read(text, diagnostics)?;
    let seed = seed.unwrap_or(manifest.seed);
    let (environment, controllers) = if manifest.world.get_ref() == "problem" {
        let (environment, executor) = problem::stage(&manifest, sources, seed, diagnostics)?;
        (environment, vec![executor])
    } else if manifest.world.get_ref() == "scene" {
        scene::stage(&manifest, sources, seed, diagnostics)?
    } else if manifest.world.get_ref() == "quest" {
        quest::stage(&manifest, sources, seed, diagnostics)?
    } else {
        let mut environment = Builder { manifest: &manifest, text, seed, diagnostics }.build()?;
        let controllers =
            Casting { environment: &mut *environment, sources, seed, diagnostics }.cast(&manifest.minds);
        (environment, controllers)
    };
    let names = environment.agents().into();
    Some((
        manifest,
        Simulation { tick: 0, environment, controllers, names, sources: sources.clone(), edition: 0 },
    ))
}
