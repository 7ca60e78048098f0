//! The reactive rules that turn a role into one of the game's actions. They know what the team knows and
//! choose only what it could have ordered, so a role saves thinking and gives no other advantage.

use super::{
    CoverAction as Action, CoverBodyId as Body, CoverManner as Manner, CoverPlace, CoverRole, CoverRoleKind,
    CoverRoleView, CoverTileId as Tile, CoverWorld,
};

const ANY_DISTANCE: u32 = u32::MAX;

/// An action, and the tile that it makes for.
type Choice = (Action, Option<Tile>);

pub struct Player<'a> {
    pub world: &'a CoverWorld,
    pub id: Body,
}

impl Player<'_> {
    pub fn play(&self, role: CoverRole) -> (Action, CoverRoleView) {
        let (action, destination) = match role {
            CoverRole::Defend => self.defend(),
            CoverRole::Overwatch => (self.overwatch(), None),
            CoverRole::Attack(enemy, manner) => self.attack(self.id.enemy(enemy), manner),
            CoverRole::Move(CoverPlace::Tile(tile), manner) => self.go(Some(tile), manner),
            CoverRole::Move(place, manner) => self.go(self.world.find(self.id, place, ANY_DISTANCE), manner),
        };
        let kind = match role {
            CoverRole::Defend => CoverRoleKind::Defend,
            CoverRole::Overwatch => CoverRoleKind::Overwatch,
            CoverRole::Attack(_, Manner::Careful) => CoverRoleKind::AttackCarefully,
            CoverRole::Attack(_, Manner::Reckless) => CoverRoleKind::AttackRecklessly,
            CoverRole::Move(_, Manner::Careful) => CoverRoleKind::MoveCarefully,
            CoverRole::Move(_, Manner::Reckless) => CoverRoleKind::MoveRecklessly,
        };
        let target = if let CoverRole::Attack(enemy, _) = role { Some(self.id.enemy(enemy).0) } else { None };
        (action, CoverRoleView { kind, target, destination: destination.map(|tile| tile.0) })
    }

    /// Runs to the nearest tile that is not exposed, and there takes full cover if it can.
    fn defend(&self) -> Choice {
        let Self { world, id } = *self;
        if world.is_exposed(id, self.here()) {
            let refuge = world.nearest(id, ANY_DISTANCE, &|tile| !world.is_exposed(id, tile));
            return self.go(refuge, Manner::Reckless);
        }
        let can_duck = world.map.is_by_cover(self.here()) && !world.body(id).is_in_full_cover;
        (if can_duck { Action::TakeFullCover } else { Action::Wait }, None)
    }

    /// Suppresses the enemy that is likeliest to hit its partner, or else shoots.
    fn overwatch(&self) -> Action {
        let Self { world, id } = *self;
        let threat = |enemy: Body| world.chance_at(world.body(enemy).tile, id.partner());
        let [first, second] = id.enemies();
        let worst = if threat(second) > threat(first) { second } else { first };
        if world.body(id).can_suppress() && threat(worst) > 0.0 && self.sees(self.here(), worst) {
            return Action::Suppress(worst.member());
        }
        let target = world.target(id);
        if self.sees(self.here(), target) { Action::Shoot(target.member()) } else { Action::Wait }
    }

    /// Shoots if it can, and otherwise closes in. A careful body first steps into cover, if some is at hand.
    fn attack(&self, enemy: Body, manner: Manner) -> Choice {
        let Self { world, id } = *self;
        let is_in_sight = self.sees(self.here(), enemy);
        let is_post = |tile| self.sees(tile, enemy) && !world.is_exposed(id, tile);
        let post = match manner {
            Manner::Careful => world.nearest(id, if is_in_sight { 1 } else { ANY_DISTANCE }, &is_post),
            Manner::Reckless => None,
        };
        match post.filter(|&post| post != self.here()) {
            None if is_in_sight => (Action::Shoot(enemy.member()), None),
            None => self.go(Some(world.body(enemy).tile), manner),
            post => self.go(post, manner),
        }
    }

    /// Moves as near to the goal as it can. A careful body that cannot arrive takes the safest tile
    /// that is nearer by over half a move.
    fn go(&self, goal: Option<Tile>, manner: Manner) -> Choice {
        let Self { world, id } = *self;
        let Some(goal) = goal else { return (Action::Wait, None) };
        let left = |tile| world.map.walks(goal).length(tile);
        let merit = |tile| {
            let is_worth_it =
                manner == Manner::Careful && left(tile) + world.map.stride / 2 < left(self.here());
            (tile != goal, if is_worth_it { world.danger(id, tile) } else { f64::INFINITY }, left(tile))
        };
        let nearer = |&tile: &Tile| left(tile) < left(self.here()) && world.is_free(id, tile);
        let tiles = world.map.moves(self.here()).filter(nearer);
        let best = tiles.reduce(|best, tile| if merit(tile) < merit(best) { tile } else { best });
        (best.map_or(Action::Wait, Action::Move), Some(goal))
    }

    fn here(&self) -> Tile {
        self.world.body(self.id).tile
    }

    fn sees(&self, from: Tile, enemy: Body) -> bool {
        self.world.map.sees(from, self.world.body(enemy).tile)
    }
}
