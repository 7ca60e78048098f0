//! The seven places of the yard, and the three things to carry.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::geometry::{GuardPoint, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum GuardPlace {
    Gate,
    Guardhouse,
    Tower,
    Armoury,
    Treasury,
    Well,
    Stable,
}

impl GuardPlace {
    /// In the order of the round.
    pub const ALL: [Self; 7] =
        [Self::Gate, Self::Guardhouse, Self::Tower, Self::Armoury, Self::Treasury, Self::Well, Self::Stable];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn name(self) -> &'static str {
        ["gate", "guardhouse", "tower", "armoury", "treasury", "well", "stable"][self.index()]
    }

    pub fn next(self) -> Self {
        Self::ALL[(self.index() + 1) % Self::ALL.len()]
    }

    /// Where one stands, in the middle of its torch's light.
    pub fn spot(self) -> GuardPoint {
        match self {
            Self::Gate => point(520, 670),
            Self::Guardhouse => point(210, 590),
            Self::Tower => point(200, 70),
            Self::Armoury => point(490, 70),
            Self::Treasury => point(790, 70),
            Self::Well => point(810, 500),
            Self::Stable => point(540, 460),
        }
    }

    pub(super) fn nearest(to: GuardPoint) -> Self {
        Self::ALL.into_iter().min_by_key(|place| place.spot().distance(to)).unwrap_or(Self::Gate)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum GuardThing {
    Flame,
    Key,
    Spear,
}

impl GuardThing {
    pub const ALL: [Self; 3] = [Self::Flame, Self::Key, Self::Spear];

    pub fn name(self) -> &'static str {
        ["flame", "key", "spear"][self as usize]
    }

    /// Where it is kept.
    pub fn home(self) -> GuardPlace {
        [GuardPlace::Gate, GuardPlace::Stable, GuardPlace::Armoury][self as usize]
    }
}
