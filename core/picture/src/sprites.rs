//! What things look like. A name that says what a thing is gets the matching sprite.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Sprite {
    Ball,
    Block,
    Claw,
    Crane,
    Crate,
    Lift,
    Pawn,
    Person,
    Plane,
    Robot,
    Slab,
    Truck,
}

/// For pieces that stand on a place or ride in another.
const NAMES: &[(Sprite, &[&str])] = &[
    (Sprite::Ball, &["ball"]),
    (Sprite::Crate, &["box", "cargo", "crate", "package", "parcel"]),
    (Sprite::Person, &["agent", "character", "child", "hero", "npc", "passenger", "person", "player"]),
    (Sprite::Plane, &["aircraft", "airplane", "plane"]),
    (Sprite::Robot, &["robot", "rover"]),
    (Sprite::Truck, &["car", "lorry", "truck", "van"]),
];

impl Sprite {
    /// Ignores case and a number at the end, as in `Truck-12`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let stem = name.trim_end_matches(|c: char| !c.is_alphabetic());
        let found = NAMES.iter().find(|(_, names)| names.iter().any(|each| each.eq_ignore_ascii_case(stem)));
        found.map(|&(sprite, _)| sprite)
    }
}
