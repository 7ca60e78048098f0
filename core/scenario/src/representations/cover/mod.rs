//! The Cover Game as one team sees it, in words that are the same for either team. It sees everything
//! but the other team's orders, and it sees its own as if they were carried out.

mod bodies;
mod orders;
mod tiles;

use planarium_base::descriptor::TypeId;
use planarium_worlds::AgentId;
use planarium_worlds::cover::{CoverBodyId as Body, CoverPlace, CoverTileId as Tile, CoverWorld};

use super::Representation;

type Words = Representation<CoverWorld>;

/// Places that need no variable to name them. Their ordinals follow those of any map's tiles.
const POSITIONS: [(&str, CoverPlace); 3] =
    [("vantage", CoverPlace::Vantage), ("flank", CoverPlace::Flank), ("hideout", CoverPlace::Hideout)];
const FIRST_POSITION: u32 = 1 << 16;

#[derive(Clone, Copy)]
struct Types {
    body: TypeId,
    ally: TypeId,
    enemy: TypeId,
    place: TypeId,
    position: TypeId,
    tile: TypeId,
}

/// The allies' ordinals are 0 and 1, and the enemies' 2 and 3.
fn body_of(team: AgentId, ordinal: u32) -> Body {
    Body(ordinal ^ (2 * team.0))
}

/// Where the team takes a body to be.
fn tile_of(world: &CoverWorld, team: AgentId, ordinal: u32) -> Tile {
    let body = world.body(body_of(team, ordinal));
    if ordinal < 2 { body.next_tile() } else { body.tile }
}

fn place_of(ordinal: u32) -> CoverPlace {
    let position = ordinal.checked_sub(FIRST_POSITION);
    position.map_or(CoverPlace::Tile(Tile(ordinal)), |index| POSITIONS[index as usize].1)
}

pub fn represent(world: &CoverWorld) -> Words {
    let mut words = Words::new();
    words.episode = CoverWorld::game;
    let body = words.kind("body", None, "one of the four fighters");
    let ally = words.kind("ally", Some(body), "a body of this team");
    let enemy = words.kind("enemy", Some(body), "a body of the other team");
    let place = words.kind("place", None, "a position or a tile");
    let help = "the nearest tile with cover and an enemy in sight, with a clear shot too, or out of sight";
    let position = words.kind("position", Some(place), help);
    let tile = words.kind("tile", Some(place), "a tile of floor, by its column and row");
    let spot = words.kind("spot", Some(tile), "a spawn point, a tile by cover, or a waypoint between those");
    for (ordinal, name) in (0..).zip(["ally-1", "ally-2", "enemy-1", "enemy-2"]) {
        words.object(name, if ordinal < 2 { ally } else { enemy }, ordinal);
    }
    for (ordinal, (name, _)) in (FIRST_POSITION..).zip(POSITIONS) {
        words.object(name, position, ordinal);
    }
    let (map, spots) = (world.map(), world.map().spots());
    // Spots come first, so that a problem lists the objects of each type together.
    for (of, is_spot) in [(spot, true), (tile, false)] {
        for each in map.floor().filter(|each| spots[each.index()] == is_spot) {
            words.object(&map.name(each), of, each.0);
        }
    }
    let types = Types { body, ally, enemy, place, position, tile };
    bodies::add(&mut words, types);
    tiles::add(&mut words, types, map.clone());
    orders::add(&mut words, types);
    words
}
