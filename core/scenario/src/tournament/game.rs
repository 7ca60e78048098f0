//! Plays one game.

use planarium_worlds::AgentId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Tournament;
use super::staging::Staging;
use crate::controllers::Tally;
use crate::document::Scenario;
use crate::run::log::Log;
use crate::run::setup::Setup;
use crate::run::simulation::Simulation;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ArenaGame")]
pub struct Game {
    pub index: u32,
    pub map: String,
    pub speed: u32,
    pub seed: u32,
    pub ticks: u32,
    /// That of the game's scenario after those ticks.
    pub digest: String,
    pub sides: [Side; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ArenaSide")]
pub struct Side {
    pub entry: String,
    pub agent: String,
    pub reward: i32,
    /// The ticks in which it had no action under way.
    pub idle: u32,
    /// The work units that it took from its budget.
    #[ts(type = "number")]
    pub units: u64,
    /// How many plans it made, and the units that those searches took.
    pub plans: u32,
    #[ts(type = "number")]
    pub plan_units: u64,
}

impl Tournament {
    /// `index` must be below [`Self::count`].
    pub fn play(&self, index: u32) -> Game {
        let (staging, mut simulation) = self.start(index);
        let (episode, mut idle) = (simulation.environment.episode(), [0; 2]);
        simulation.decide(&[], &mut Log::default());
        while simulation.environment.episode() == episode {
            for (ticks, controller) in idle.iter_mut().zip(&simulation.controllers) {
                *ticks += u32::from(controller.is_idle());
            }
            simulation.advance(&[], &mut Log::default());
        }
        let entries = self.schedule.fixture(&self.design, index).entries;
        let side = |side: usize| {
            let Tally { units, plans, plan_units, .. } = simulation.controllers[side].tally();
            Side {
                entry: self.design.entries[entries[side]].name.clone(),
                agent: self.sides[side].clone(),
                reward: simulation.environment.score(AgentId::new(side)),
                idle: idle[side],
                units,
                plans,
                plan_units,
            }
        };
        Game {
            index,
            map: staging.map.name.clone(),
            speed: staging.speed,
            seed: staging.seed,
            ticks: simulation.tick,
            digest: simulation.environment.digest().to_string(),
            sides: [0, 1].map(side),
        }
    }

    /// A game to watch. Its timeline ends where the game does, so it is played first.
    pub fn scenario(&self, index: u32) -> Scenario {
        self.start(index).0.scenario(Some(self.play(index).ticks))
    }

    /// An entry that was sound on the seed that it was checked with, but is not on this one, stands still.
    fn start(&self, index: u32) -> (Staging<'_>, Simulation) {
        let (design, fixture) = (&self.design, self.schedule.fixture(&self.design, index));
        let with = |sides: &[usize]| {
            let player = |&side: &usize| (self.sides[side].as_str(), &design.entries[fixture.entries[side]]);
            let staging = Staging {
                world: &design.world,
                map: &design.maps[fixture.map],
                seed: fixture.seed,
                speed: design.speeds[fixture.speed],
                players: sides.iter().map(player).collect(),
            };
            let setup = Setup::new(&staging.scenario(None), None).ok()?;
            Some((staging, setup.simulation))
        };
        let started = [&[0, 1][..], &[0], &[1], &[]].into_iter().find_map(with);
        started.expect("the map was checked, and no seed spoils a world's settings")
    }
}
