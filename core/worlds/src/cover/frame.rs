//! Fills in what the painter sees.

use super::{
    CoverAim, CoverBodyId as Body, CoverBodyView, CoverDeed, CoverFooting, CoverFrame, CoverScenery,
    CoverShelter, CoverStance, CoverTileId as Tile, CoverWorld,
};

pub fn percent(chance: f64) -> u32 {
    (chance * 100.0).round() as u32
}

fn numbers(tiles: &[Tile]) -> Vec<u32> {
    tiles.iter().map(|tile| tile.0).collect()
}

impl CoverScenery {
    pub(super) fn of(world: &CoverWorld) -> Self {
        let grid = &world.map.grid;
        let shelters = |tile| {
            let faces = |side| u8::from(grid.is_floor(tile) && grid.has_cover_on(tile, side));
            faces((0, -1)) | faces((1, 0)) << 1 | faces((0, 1)) << 2 | faces((-1, 0)) << 3
        };
        Self {
            columns: grid.columns,
            rows: grid.rows,
            tiles: grid.tiles.clone(),
            shelters: grid.all().map(shelters).collect(),
            cover_distance: world.settings.cover_distance,
            spawns: grid.spawns.each_ref().map(|spawns| numbers(spawns)),
            names: Body::ALL.map(Body::name),
            health: world.settings.health,
            turns: world.settings.turns,
        }
    }
}

impl CoverFrame {
    pub(super) fn of(world: &CoverWorld) -> Self {
        Self {
            game: world.game,
            turn: world.turn,
            ticks_since_turn: world.ticks_since_turn,
            bodies: Body::ALL.map(|id| CoverBodyView::of(world, id)),
            shots: world.shots.clone(),
            kills: world.kills,
            outcome: world.outcome(),
        }
    }
}

/// A body's tile, its health, and whether it is in full cover.
type Standing = (Tile, u32, bool);

fn now(world: &CoverWorld, id: Body) -> Standing {
    let body = world.body(id);
    (body.tile, body.health, body.is_in_full_cover)
}

fn under_fire(world: &CoverWorld, id: Body) -> Standing {
    let (body, record) = (world.body(id), &world.body(id).last_turn);
    let Some((health, was_in_full_cover)) = record.began else { return now(world, id) };
    let fired = matches!(record.deed, CoverDeed::Shot | CoverDeed::Suppressed);
    (record.died_at.or(record.came_from).unwrap_or(body.tile), health, was_in_full_cover && !fired)
}

impl CoverFooting {
    fn of(world: &CoverWorld, id: Body, standing: fn(&CoverWorld, Body) -> Standing) -> Self {
        let ((tile, health, is_in_full_cover), map) = (standing(world, id), &world.map);
        let aim = |enemy: Body| {
            let (to, _, ducks) = standing(world, enemy);
            let chance = world.chance(tile, to, ducks);
            map.sees(tile, to).then(|| CoverAim {
                enemy: enemy.0,
                chance: percent(chance),
                open_chance: percent(world.chance_by(1.0, tile, to)),
                suppressed_chance: percent(world.settings.suppressed_factor * chance),
                shelter: match (map.shelters(to, tile), ducks) {
                    (false, _) => CoverShelter::Open,
                    (true, false) => CoverShelter::Cover,
                    (true, true) => CoverShelter::FullCover,
                },
            })
        };
        Self {
            tile: tile.0,
            health,
            stance: match (is_in_full_cover, map.is_by_cover(tile)) {
                (true, _) => CoverStance::FullCover,
                (false, true) => CoverStance::InCover,
                (false, false) => CoverStance::Standing,
            },
            sees: map.sight.row(tile).to_vec(),
            aims: id.enemies().into_iter().filter_map(aim).collect(),
        }
    }
}

impl CoverBodyView {
    fn of(world: &CoverWorld, id: Body) -> Self {
        let (here, record, map) = (world.body(id).tile, &world.body(id).last_turn, &world.map);
        let CoverFooting { tile, health, stance, sees, aims } = CoverFooting::of(world, id, now);
        // A role ends with its body's death.
        let destination =
            record.role.as_ref().and_then(|role| role.destination).filter(|_| record.died_at.is_none());
        Self {
            tile,
            path: numbers(&map.path(record.came_from.unwrap_or(here), here)),
            health,
            healed: record.healed,
            stance,
            deed: record.deed,
            suppressed: world.was_suppressed(id),
            role: record.role.clone(),
            died_at: record.died_at.map(|tile| tile.0),
            route: destination
                .iter()
                .flat_map(|&end| map.path(here, Tile(end)))
                .skip(1)
                .map(|tile| tile.0)
                .collect(),
            before: CoverFooting::of(world, id, under_fire),
            sees,
            aims,
        }
    }
}
