use serde::Serialize;

use super::{CoverAction, CoverDeed, CoverRole, CoverRoleView, CoverTileId as Tile, TEAMS};
use crate::AgentId;

planarium_base::ids! {
    /// 0 and 1 are red's, and 2 and 3 are blue's.
    #[derive(Serialize)]
    CoverBodyId,
}

impl CoverBodyId {
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub fn of(team: AgentId, member: u32) -> Self {
        Self(team.0 * 2 + member)
    }

    pub fn team(self) -> AgentId {
        AgentId(self.0 / 2)
    }

    /// 0 or 1.
    pub fn member(self) -> u32 {
        self.0 % 2
    }

    pub fn partner(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn enemy(self, member: u32) -> Self {
        Self::of(AgentId(1 - self.team().0), member)
    }

    pub fn enemies(self) -> [Self; 2] {
        [self.enemy(0), self.enemy(1)]
    }

    /// Such as "red 1".
    pub fn name(self) -> String {
        format!("{} {}", TEAMS[self.team().index()], self.member() + 1)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CoverBody {
    pub tile: Tile,
    pub health: u32,
    pub is_in_full_cover: bool,
    /// For the coming turn. An older role does not count.
    pub has_order: bool,
    /// For the coming turn. A role chooses it only as the turn is played.
    pub action: Option<CoverAction>,
    /// With the turns that it has left.
    pub role: Option<(CoverRole, u32)>,
    /// The turns until it may suppress.
    pub(super) reloading: u32,
    pub(super) turns_unhit: u32,
    #[serde(skip)]
    pub(super) last_turn: Record,
}

/// What became of a body in a turn. It is only for show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Record {
    pub deed: CoverDeed,
    pub role: Option<CoverRoleView>,
    pub came_from: Option<Tile>,
    pub died_at: Option<Tile>,
    pub healed: u32,
    /// Its health as the turn began, and whether it was in full cover.
    pub began: Option<(u32, bool)>,
}

/// How its own team sees a body: as if its action were done. The other team does not know the action.
impl CoverBody {
    pub fn next_tile(&self) -> Tile {
        if let Some(CoverAction::Move(to)) = self.action { to } else { self.tile }
    }

    pub fn will_have_full_cover(&self) -> bool {
        match self.action {
            None | Some(CoverAction::Wait) => self.is_in_full_cover,
            Some(action) => action == CoverAction::TakeFullCover,
        }
    }

    pub fn can_suppress(&self) -> bool {
        self.reloading == 0 && !matches!(self.action, Some(CoverAction::Suppress(_)))
    }
}
