//! The plot explorer: plays a scene for many seeds, and merges the plots into a tree. As in Schnieders, a
//! plot is the sequence of actions other than moving. Here its ending closes it.

use serde::Serialize;
use ts_rs::TS;

use super::Production;
use super::story::Kind;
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

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Plots {
    pub runs: u32,
    /// A tree, in which each comes after its parent.
    pub beats: Vec<Beat>,
}

/// One sentence, after all those above it.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Beat {
    pub parent: Option<usize>,
    pub text: String,
    /// The team that acts.
    pub team: Option<usize>,
    /// On the last of a plot, the id of its ending.
    pub ending: Option<String>,
    /// How many runs came this way, the seed of the first, and its tick here.
    pub runs: u32,
    pub seed: u32,
    pub tick: u32,
    #[serde(skip)]
    children: Vec<usize>,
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

impl Plots {
    fn add(&mut self, production: &Production, seed: u32) {
        let (world, mut parent) = (&production.world, None::<usize>);
        self.runs += 1;
        for line in world.story.0.iter().filter(|line| matches!(line.kind, Kind::Deed | Kind::Ending)) {
            let is_it = |&at: &usize| self.beats[at].parent == parent && self.beats[at].text == line.text;
            let known = match parent {
                Some(parent) => self.beats[parent].children.iter().copied().find(is_it),
                None => (0..self.beats.len()).find(is_it),
            };
            let at = known.unwrap_or(self.beats.len());
            if known.is_none() {
                let ending = production.director().ending.as_ref().filter(|_| line.kind == Kind::Ending);
                self.beats.push(Beat {
                    parent,
                    text: line.text.clone(),
                    team: line.agent.map(|agent| world.troupe.agents[agent].team),
                    ending: ending.map(|(ending, _)| ending.id()),
                    runs: 0,
                    seed,
                    tick: line.tick,
                    children: Vec::new(),
                });
                parent.into_iter().for_each(|parent| self.beats[parent].children.push(at));
            }
            self.beats[at].runs += 1;
            parent = Some(at);
        }
    }

    /// Each whole plot, the most frequent first.
    pub fn whole(&self) -> Vec<Vec<&Beat>> {
        let path = |last| {
            let mut beats: Vec<_> =
                std::iter::successors(Some(last), |it: &&Beat| Some(&self.beats[it.parent?])).collect();
            beats.reverse();
            beats
        };
        let mut lasts: Vec<_> = self.beats.iter().filter(|beat| beat.ending.is_some()).collect();
        lasts.sort_by_key(|last| std::cmp::Reverse(last.runs));
        lasts.into_iter().map(path).collect()
    }
}
