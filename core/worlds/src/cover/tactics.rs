//! What a body can tell of its situation. The roles ask this, and so do the minds.

use super::{CoverBodyId as Body, CoverPlace, CoverShelter, CoverTileId as Tile, CoverWorld};

impl CoverWorld {
    pub fn shelter(&self, target: Body, shooter: Tile) -> CoverShelter {
        let target = self.body(target);
        match (self.map.shelters(target.tile, shooter), target.is_in_full_cover) {
            (false, _) => CoverShelter::Open,
            (true, false) => CoverShelter::Cover,
            (true, true) => CoverShelter::FullCover,
        }
    }

    /// For a shooter that is not suppressed. It is 0 out of sight.
    pub fn chance(&self, from: Tile, to: Tile, is_in_full_cover: bool) -> f64 {
        let (map, settings) = (&self.map, &self.settings);
        let factor = match (map.sees(from, to), map.shelters(to, from), is_in_full_cover) {
            (false, ..) => return 0.0,
            (true, false, _) => 1.0,
            (true, true, false) => settings.cover_factor,
            (true, true, true) => settings.full_cover_factor,
        };
        self.chance_by(factor, from, to)
    }

    /// What distance leaves of the chance, given the factor for the target's cover.
    pub(super) fn chance_by(&self, factor: f64, from: Tile, to: Tile) -> f64 {
        let (map, settings) = (&self.map, &self.settings);
        factor * settings.accuracy / (1.0 + settings.falloff * (map.range(from, to) - 1.0).max(0.0))
    }

    pub(super) fn chance_at(&self, from: Tile, target: Body) -> f64 {
        self.chance(from, self.body(target).tile, self.body(target).is_in_full_cover)
    }

    /// Whether the one tile has the other in sight, with no cover in the way.
    pub fn has_clear_shot(&self, from: Tile, to: Tile) -> bool {
        self.map.sees(from, to) && !self.map.shelters(to, from)
    }

    /// Whether an enemy of this body would have a clear shot at it on the tile.
    pub fn is_exposed(&self, id: Body, tile: Tile) -> bool {
        self.enemy_tiles(id).into_iter().any(|enemy| self.has_clear_shot(enemy, tile))
    }

    pub fn is_seen(&self, id: Body, tile: Tile) -> bool {
        self.enemy_tiles(id).into_iter().any(|enemy| self.map.sees(enemy, tile))
    }

    /// One hit could kill it, and could not if it were unhurt.
    pub fn is_wounded(&self, id: Body) -> bool {
        self.body(id).health <= self.settings.most_damage.min(self.settings.health - 1)
    }

    /// Of the enemies in sight, the one that it would kill soonest. Failing that, the nearest.
    pub fn target(&self, id: Body) -> Body {
        let (here, [first, second]) = (self.body(id).next_tile(), id.enemies());
        let damage = (self.settings.least_damage + self.settings.most_damage) / 2;
        let merit = |enemy: Body| {
            let body = self.body(enemy);
            let pace = self.chance_at(here, enemy) / f64::from(body.health.div_ceil(damage));
            (self.map.sees(here, body.tile), pace, -self.map.distance(here, body.tile))
        };
        if merit(second) > merit(first) { second } else { first }
    }

    /// None if there is no such place within so many moves.
    pub fn find(&self, id: Body, place: CoverPlace, moves: u32) -> Option<Tile> {
        let flanks = |tile| self.enemy_tiles(id).into_iter().any(|enemy| self.has_clear_shot(tile, enemy));
        self.nearest(id, moves, &|tile| match place {
            CoverPlace::Tile(it) => tile == it,
            CoverPlace::Vantage => self.is_seen(id, tile) && !self.is_exposed(id, tile),
            CoverPlace::Flank => flanks(tile) && !self.is_exposed(id, tile),
            CoverPlace::Hideout => !self.is_seen(id, tile),
        })
    }

    /// The nearest free tile that suits, which may be its own.
    pub(super) fn nearest(&self, id: Body, moves: u32, suits: &dyn Fn(Tile) -> bool) -> Option<Tile> {
        let walks = self.map.walks(self.body(id).next_tile());
        walks
            .within(moves.saturating_mul(self.map.stride))
            .find(|&tile| suits(tile) && self.is_free(id, tile))
    }

    /// No enemy is on it, and the body's partner will not be.
    pub(super) fn is_free(&self, id: Body, tile: Tile) -> bool {
        self.body(id.partner()).next_tile() != tile && !self.enemy_tiles(id).contains(&tile)
    }

    /// How many hits it could expect in a turn on the tile.
    pub(super) fn danger(&self, id: Body, tile: Tile) -> f64 {
        self.enemy_tiles(id).into_iter().map(|enemy| self.chance(enemy, tile, false)).sum()
    }

    fn enemy_tiles(&self, id: Body) -> [Tile; 2] {
        id.enemies().map(|enemy| self.body(enemy).tile)
    }
}
