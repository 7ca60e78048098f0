use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{SpyRoomId, SpyThing, SpyTrap};

/// Each is done or failed after one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SpyAction {
    /// To a neighbouring room.
    Move(#[ts(type = "number")] SpyRoomId),
    /// Fails if the spy already carries one of that kind.
    PickUp(SpyThing),
    Disarm,
    SetTrap(SpyTrap),
    /// Fails on a miss.
    Attack,
    /// Leaves through the exit room, with one item of every kind.
    Escape,
}

/// What came of a spy's last step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SpyDeed {
    #[default]
    Waited,
    /// Tried what the rules do not allow, or died first.
    Failed,
    Moved,
    PickedUp {
        thing: SpyThing,
    },
    Disarmed {
        trap: SpyTrap,
    },
    SetTrap {
        trap: SpyTrap,
    },
    Attacked {
        hit: bool,
    },
    Escaped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SpyDeath {
    #[ts(type = "number")]
    pub room: SpyRoomId,
    /// None if the other spy did it.
    pub trap: Option<SpyTrap>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct SpyAgent {
    #[ts(type = "number")]
    pub room: SpyRoomId,
    /// Where it began this round, and returns when it dies.
    #[ts(type = "number")]
    pub start: SpyRoomId,
    /// At most one of each kind.
    pub carried: Vec<SpyThing>,
    /// Those it has yet to set.
    pub traps: Vec<SpyTrap>,
    pub deed: SpyDeed,
    /// If it died in the last step.
    pub death: Option<SpyDeath>,
    /// Rounds in which it alone escaped.
    pub wins: u32,
    /// Over all rounds.
    pub reward: i32,
}

impl SpyAgent {
    pub(super) fn earn(&mut self, reward: i32) {
        self.reward = self.reward.saturating_add(reward);
    }
}
