//! What a team can tell a body to do. Allies and enemies are both numbered 0 and 1, so that the same
//! orders serve either team.

use serde::Serialize;

use super::{CoverBodyId as Body, CoverTileId as Tile, CoverWorld};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum CoverOrder {
    Act(u32, CoverAction),
    Assign(u32, CoverRole),
}

/// The game's own actions. Each takes a body's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum CoverAction {
    Move(Tile),
    Shoot(u32),
    Suppress(u32),
    TakeFullCover,
    Wait,
}

/// Each chooses one of the game's actions in every turn that it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum CoverRole {
    Defend,
    Overwatch,
    Attack(u32, CoverManner),
    Move(CoverPlace, CoverManner),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum CoverManner {
    Careful,
    Reckless,
}

/// A tile, or the nearest free tile of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum CoverPlace {
    Tile(Tile),
    /// Not exposed, and with an enemy in sight.
    Vantage,
    /// Not exposed, and with a clear shot at an enemy.
    Flank,
    /// Out of the enemies' sight.
    Hideout,
}

impl CoverOrder {
    pub(super) fn ally(self) -> u32 {
        let (Self::Act(ally, _) | Self::Assign(ally, _)) = self;
        ally
    }
}

impl CoverWorld {
    /// Gives a body its order for this turn, or says why it cannot have it.
    pub(super) fn give(&mut self, id: Body, order: CoverOrder) -> Result<(), String> {
        let (action, role) = match order {
            CoverOrder::Act(_, action) => (Some(action), None),
            CoverOrder::Assign(_, role) => (None, Some(role)),
        };
        if let Some(objection) = action.and_then(|action| self.objection(id, action)) {
            return Err(format!("{} {objection}.", id.name()));
        }
        let body = &mut self.bodies[id.index()];
        (body.has_order, body.action) = (true, action);
        body.role = role.map(|role| (role, self.settings.role_turns));
        Ok(())
    }

    fn objection(&self, id: Body, action: CoverAction) -> Option<String> {
        let (body, map) = (self.body(id), &self.map);
        match action {
            CoverAction::Move(to) if !map.is_one_move(body.tile, to) => {
                Some(format!("cannot move from {} to {}", map.name(body.tile), map.name(to)))
            }
            CoverAction::Shoot(enemy) | CoverAction::Suppress(enemy)
                if !map.sees(body.tile, self.body(id.enemy(enemy)).tile) =>
            {
                Some(format!("cannot see {}", id.enemy(enemy).name()))
            }
            CoverAction::Suppress(_) if body.reloading > 0 => Some("cannot suppress again so soon".into()),
            CoverAction::TakeFullCover if !map.is_by_cover(body.tile) => Some("has no cover to take".into()),
            _ => None,
        }
    }
}
