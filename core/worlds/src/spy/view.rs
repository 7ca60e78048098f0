//! What the painter sees. Rooms are referred to by their index in [`SpyScenery::rooms`].

use serde::Serialize;
use ts_rs::TS;

use super::{SpyAgent, SpyContents, SpyOffer, SpyOutcome, SpyThing, SpyWorld};
use crate::AgentId;

/// Rooms that touch are linked: side by side by a door, one above the other by a ladder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SpyRoom {
    pub name: String,
    pub column: u32,
    /// From the top.
    pub row: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SpyScenery {
    pub columns: u32,
    pub rows: u32,
    pub rooms: Vec<SpyRoom>,
    pub exit: u32,
    /// What a spy needs to escape.
    pub items: Vec<SpyThing>,
    /// The length of a round.
    pub steps: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SpyFrame {
    pub round: u32,
    /// Steps played in this round.
    pub step: u32,
    /// By room.
    pub contents: Vec<SpyContents>,
    /// White, then black.
    pub spies: [SpyAgent; 2],
    /// Present between rounds.
    pub outcome: Option<SpyOutcome>,
    /// From 0 to 4 between rounds, and 0 in play.
    pub ticks_since_outcome: u32,
    /// Present while the user plays.
    pub play: Option<SpyPlay>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SpyPlay {
    pub spy: u32,
    /// The rooms that it has yet to walk through.
    pub route: Vec<u32>,
    pub offers: Vec<SpyOffer>,
}

impl SpyScenery {
    pub(super) fn of(world: &SpyWorld) -> Self {
        let house = &world.house;
        let rooms: Vec<_> = (house.rooms().zip(&house.cells))
            .map(|(room, cell)| SpyRoom { name: house.name(room).into(), column: cell.column, row: cell.row })
            .collect();
        Self {
            columns: rooms.iter().map(|room| room.column + 1).max().unwrap_or(0),
            rows: rooms.iter().map(|room| room.row + 1).max().unwrap_or(0),
            rooms,
            exit: house.exit().0,
            items: world.items().to_vec(),
            steps: world.settings.steps,
        }
    }
}

impl SpyFrame {
    pub(super) fn of(world: &SpyWorld) -> Self {
        Self {
            round: world.round,
            step: world.step,
            contents: world.contents.clone(),
            spies: world.spies.clone(),
            outcome: world.outcome,
            ticks_since_outcome: world.ticks_since_outcome,
            play: world.player.as_ref().map(|player| SpyPlay {
                spy: player.spy,
                route: player.route.iter().map(|room| room.0).collect(),
                offers: world.offers(AgentId(player.spy)),
            }),
        }
    }
}
