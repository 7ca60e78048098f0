//! What lies about the house. Things of one kind are interchangeable.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SpyThing {
    Key,
    Passport,
    Money,
    Plans,
    Film,
    Cutters,
    Umbrella,
    Mallet,
}

impl SpyThing {
    pub const ALL: [Self; 8] = {
        use SpyThing::*;
        [Key, Passport, Money, Plans, Film, Cutters, Umbrella, Mallet]
    };
    /// What a spy may need to escape. A house uses the first few.
    pub const ITEMS: [Self; 5] = [Self::Key, Self::Passport, Self::Money, Self::Plans, Self::Film];
    pub const WEAPON: Self = Self::Mallet;

    pub fn name(self) -> &'static str {
        match self {
            Self::Key => "key",
            Self::Passport => "passport",
            Self::Money => "money",
            Self::Plans => "plans",
            Self::Film => "film",
            Self::Cutters => "cutters",
            Self::Umbrella => "umbrella",
            Self::Mallet => "mallet",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SpyTrap {
    Bomb,
    Bucket,
}

impl SpyTrap {
    /// A house uses the first few.
    pub const ALL: [Self; 2] = [Self::Bomb, Self::Bucket];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bomb => "bomb",
            Self::Bucket => "bucket",
        }
    }

    /// What disarms it.
    pub fn remover(self) -> SpyThing {
        match self {
            Self::Bomb => SpyThing::Cutters,
            Self::Bucket => SpyThing::Umbrella,
        }
    }
}

/// What is in a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct SpyContents {
    /// In order of arrival. A kind can occur more than once.
    pub things: Vec<SpyThing>,
    pub trap: Option<SpyTrap>,
}

/// Removes one `wanted` from `list`. False if there is none.
pub(super) fn take<T: PartialEq>(list: &mut Vec<T>, wanted: T) -> bool {
    list.iter().position(|entry| *entry == wanted).map(|index| list.remove(index)).is_some()
}
