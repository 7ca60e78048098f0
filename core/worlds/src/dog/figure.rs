use serde::Serialize;
use ts_rs::TS;

use super::DogPoint;

/// The body of the dog or of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DogFigure<Pose> {
    pub at: DogPoint,
    /// Above the lawn, in a leap.
    pub height: i32,
    pub faces_left: bool,
    pub pose: Pose,
    /// How long it has held this pose.
    pub pose_ticks: u32,
    /// The pose before, which the picture eases out of. One that only flickered does not count.
    pub last_pose: Pose,
}

impl<Pose: Copy + PartialEq> DogFigure<Pose> {
    pub(super) fn new(at: DogPoint, faces_left: bool, pose: Pose) -> Self {
        Self { at, height: 0, faces_left, pose, pose_ticks: 0, last_pose: pose }
    }

    /// Call once a tick.
    pub(super) fn hold(&mut self, pose: Pose) {
        if self.pose != pose && self.pose_ticks > 1 {
            self.last_pose = self.pose;
        }
        self.pose_ticks = if self.pose == pose { self.pose_ticks.saturating_add(1) } else { 0 };
        self.pose = pose;
    }

    pub(super) fn face(&mut self, target: DogPoint) {
        // Without some slack it would flicker under a ball that passes overhead.
        if (target.x - self.at.x).abs() > 100 {
            self.faces_left = target.x < self.at.x;
        }
    }

    /// Takes one stride towards `goal`. False if it was there already.
    pub(super) fn run(&mut self, goal: DogPoint, speed: i32) -> bool {
        let moves = self.at != goal;
        self.face(goal);
        self.at = self.at.towards(goal, speed);
        moves
    }
}
