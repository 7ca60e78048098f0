//! The lawn and its geometry. Lengths are in millimetres, and speeds in millimetres a tick.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(super) const WIDTH: i32 = 11_000;
pub(super) const DEPTH: i32 = 5_600;

/// A place on the lawn: `x` from its left edge, `y` from its far edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct DogPoint {
    pub x: i32,
    pub y: i32,
}

/// As seen on the stage: up is away from the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DogDirection {
    Up,
    Down,
    Left,
    Right,
}

impl DogPoint {
    /// The nearest place on the lawn.
    pub(super) fn inside(self) -> Self {
        Self { x: self.x.clamp(0, WIDTH), y: self.y.clamp(0, DEPTH) }
    }

    pub(super) fn shifted(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y }.inside()
    }

    pub(super) fn stepped(self, direction: DogDirection, length: i32) -> Self {
        match direction {
            DogDirection::Up => self.shifted(0, -length),
            DogDirection::Down => self.shifted(0, length),
            DogDirection::Left => self.shifted(-length, 0),
            DogDirection::Right => self.shifted(length, 0),
        }
    }

    pub(super) fn distance(self, other: Self) -> i32 {
        ((self.x - other.x).pow(2) + (self.y - other.y).pow(2)).isqrt()
    }

    /// `stride` along the straight line to `goal`, or `goal` itself if that is nearer.
    pub(super) fn towards(self, goal: Self, stride: i32) -> Self {
        let distance = self.distance(goal);
        if distance <= stride {
            return goal;
        }
        self.shifted((goal.x - self.x) * stride / distance, (goal.y - self.y) * stride / distance)
    }

    /// `gap` to the left or right: on the side of `comer`, unless the lawn ends there.
    pub(super) fn beside(self, comer: Self, gap: i32) -> Self {
        let offset = if comer.x < self.x { -gap } else { gap };
        let fits = (0..=WIDTH).contains(&(self.x + offset));
        self.shifted(if fits { offset } else { -offset }, 0)
    }
}
