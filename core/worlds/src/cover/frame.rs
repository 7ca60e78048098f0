//! Fills in what the painter sees.

use super::{
    CoverAim, CoverBodyId as Body, CoverBodyView, CoverFrame, CoverScenery, CoverStance, CoverTileId as Tile,
    CoverWorld,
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
        Self {
            columns: grid.columns,
            rows: grid.rows,
            tiles: grid.tiles.clone(),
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

impl CoverBodyView {
    fn of(world: &CoverWorld, id: Body) -> Self {
        let (body, map) = (world.body(id), &world.map);
        let (tile, record) = (body.tile, &body.last_turn);
        let in_sight = id.enemies().into_iter().filter(|&enemy| map.sees(tile, world.body(enemy).tile));
        let aim = |enemy: Body| CoverAim {
            enemy: enemy.0,
            chance: percent(world.chance_at(tile, enemy)),
            shelter: world.shelter(enemy, tile),
        };
        Self {
            tile: tile.0,
            path: numbers(&map.path(record.came_from.unwrap_or(tile), tile)),
            health: body.health,
            healed: record.healed,
            stance: match (body.is_in_full_cover, map.is_by_cover(tile)) {
                (true, _) => CoverStance::FullCover,
                (false, true) => CoverStance::InCover,
                (false, false) => CoverStance::Standing,
            },
            deed: record.deed,
            suppressed: world.was_suppressed(id),
            role: record.role.clone(),
            died_at: record.died_at.map(|tile| tile.0),
            sees: map.sight.row(tile).to_vec(),
            aims: in_sight.map(aim).collect(),
        }
    }
}
