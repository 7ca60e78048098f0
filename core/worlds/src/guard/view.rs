//! What the painter sees. Lists by place are in the order of [`GuardScenery::places`].

use serde::Serialize;
use ts_rs::TS;

use super::disturbances::CAT_LEAVES;
use super::geometry::BLOCKS;
use super::senses::{LANTERN_COSINE, LANTERN_REACH, TORCH_REACH};
use super::thief::{CAUGHT_TICKS, CLIMB_TICKS};
use super::{
    GuardAction, GuardBlock, GuardCat, GuardPlace, GuardPoint, GuardPose, GuardTally, GuardThief, GuardThing,
    GuardWorld,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GuardSite {
    pub name: GuardPlace,
    pub at: GuardPoint,
    /// By place: the corners of the way there, and its end.
    pub ways: Vec<Vec<GuardPoint>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GuardScenery {
    /// In the order of the round.
    pub places: Vec<GuardSite>,
    pub blocks: [GuardBlock; 2],
    pub lantern_reach: i32,
    /// Of half the beam's angle, in thousandths.
    pub lantern_cosine: i32,
    pub torch_reach: i32,
    pub climb_ticks: u32,
    /// For how long a caught thief stays in the picture.
    pub caught_ticks: u32,
    /// The ticks that the cat takes to leave.
    pub cat_ticks: u32,
    /// Whether each need rises by itself.
    pub hungers: bool,
    pub tires: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GuardFrame {
    pub at: GuardPoint,
    /// Of length 1000.
    pub facing: GuardPoint,
    pub pose: GuardPose,
    /// The distance that he has covered, for his legs.
    pub strides: i32,
    /// The place where he last arrived.
    pub place: usize,
    /// The place that he is going to, and the way there.
    pub bound_for: Option<usize>,
    pub way: Vec<GuardPoint>,
    pub has_flame: bool,
    pub has_key: bool,
    pub has_spear: bool,
    /// From 0 to 100.
    pub hunger: u32,
    pub tiredness: u32,
    pub sees_thief: bool,
    pub last_seen: Option<usize>,
    pub lit: [bool; 7],
    /// The tick at which each torch last blew out.
    pub blown_at: [Option<u32>; 7],
    pub noises: [bool; 7],
    /// Where the last pebble was thrown, and at which tick.
    pub pebble: Option<(usize, u32)>,
    pub locked: bool,
    pub key_on_hook: bool,
    pub thief: Option<GuardThief>,
    pub cat: Option<GuardCat>,
    pub tally: GuardTally,
    pub score: i32,
}

impl GuardScenery {
    pub(super) fn of(world: &GuardWorld) -> Self {
        let site = |name: GuardPlace| {
            let ways = GuardPlace::ALL.iter().map(|to| name.spot().way_to(to.spot())).collect();
            GuardSite { name, at: name.spot(), ways }
        };
        Self {
            places: GuardPlace::ALL.into_iter().map(site).collect(),
            blocks: BLOCKS,
            lantern_reach: LANTERN_REACH,
            lantern_cosine: LANTERN_COSINE,
            torch_reach: TORCH_REACH,
            climb_ticks: CLIMB_TICKS,
            caught_ticks: CAUGHT_TICKS,
            cat_ticks: CAT_LEAVES,
            hungers: world.settings.hunger_ticks > 0,
            tires: world.settings.tiredness_ticks > 0,
        }
    }
}

impl GuardFrame {
    pub(super) fn of(world: &GuardWorld) -> Self {
        let bound_for = match world.action {
            Some(GuardAction::Walk(place) | GuardAction::Run(place)) => Some(place),
            _ => None,
        };
        Self {
            at: world.at,
            facing: world.facing,
            pose: world.pose,
            strides: world.strides,
            place: world.place.index(),
            bound_for: bound_for.map(GuardPlace::index),
            way: bound_for.map(|place| world.at.way_to(place.spot())).unwrap_or_default(),
            has_flame: world.has(GuardThing::Flame),
            has_key: world.has(GuardThing::Key),
            has_spear: world.has(GuardThing::Spear),
            hunger: world.hunger.hundredths(),
            tiredness: world.tiredness.hundredths(),
            sees_thief: world.sees_thief(),
            last_seen: world.last_seen.map(GuardPlace::index),
            lit: world.lit,
            blown_at: world.blown_at,
            noises: world.noises.map(|ticks| ticks > 0),
            pebble: world.pebble.map(|(place, tick)| (place.index(), tick)),
            locked: world.locked,
            key_on_hook: world.lies(GuardThing::Key),
            thief: world.thief.clone(),
            cat: world.cat.clone(),
            tally: world.tally,
            score: world.tally.score(),
        }
    }
}
