//! Points in the yard, what walls hide, and the shortest way round them.
//!
//! A way is a shortest path in the visibility graph of the buildings' corners, found by Bellman-Ford
//! relaxation. There are six corners, so it is cheap enough to find afresh at every step.

use serde::Serialize;
use ts_rs::TS;

/// From the back left of the yard, in units of about 2 cm. It serves as a direction too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GuardPoint {
    pub x: i32,
    pub y: i32,
}

/// The ground under a building that stands out into the yard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GuardBlock {
    pub left: i32,
    pub back: i32,
    pub right: i32,
    pub front: i32,
}

pub(super) const fn point(x: i32, y: i32) -> GuardPoint {
    GuardPoint { x, y }
}

/// The stable, and the guardhouse against the left wall.
pub(super) const BLOCKS: [GuardBlock; 2] = [
    GuardBlock { left: 410, back: 300, right: 630, front: 390 },
    GuardBlock { left: 0, back: 410, right: 240, front: 500 },
];
/// How far feet keep from a wall.
const ELBOW_ROOM: i32 = 25;
const CORNERS: [GuardPoint; 6] =
    [point(365, 255), point(675, 255), point(365, 435), point(675, 435), point(290, 360), point(290, 545)];

impl GuardPoint {
    pub fn to(self, other: Self) -> Self {
        point(other.x - self.x, other.y - self.y)
    }

    pub fn dot(self, other: Self) -> i32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> i32 {
        self.dot(self).isqrt()
    }

    pub fn distance(self, other: Self) -> i32 {
        self.to(other).length()
    }

    /// The same direction at another length.
    pub(super) fn scaled(self, length: i32) -> Self {
        let own = self.length().max(1);
        point(self.x * length / own, self.y * length / own)
    }

    pub fn has_in_view(self, other: Self) -> bool {
        !BLOCKS.iter().any(|block| block.cuts(self, other))
    }

    fn can_walk_straight_to(self, other: Self) -> bool {
        !BLOCKS.iter().any(|block| block.grown().cuts(self, other))
    }

    /// The corners of the shortest way, and then its end.
    pub fn way_to(self, end: Self) -> Vec<Self> {
        if self.can_walk_straight_to(end) {
            return vec![end];
        }
        // For each corner: how far the end is, and the corner that comes next.
        let mut onward = CORNERS.map(|at| at.can_walk_straight_to(end).then(|| (at.distance(end), None)));
        let best_from = |from: Self, onward: &[Option<(i32, Option<usize>)>]| {
            (0..CORNERS.len())
                .filter(|&next| CORNERS[next] != from && from.can_walk_straight_to(CORNERS[next]))
                .filter_map(|next| Some((from.distance(CORNERS[next]) + onward[next]?.0, Some(next))))
                .min()
        };
        // No way turns more than three corners.
        for _ in 0..2 {
            for (index, &corner) in CORNERS.iter().enumerate() {
                onward[index] = onward[index].into_iter().chain(best_from(corner, &onward)).min();
            }
        }
        let first = best_from(self, &onward).and_then(|(_, corner)| corner);
        let corners = std::iter::successors(first, |&corner| onward[corner]?.1);
        corners.map(|corner| CORNERS[corner]).chain([end]).collect()
    }

    pub fn walking_distance(self, end: Self) -> i32 {
        self.way_to(end).iter().fold((self, 0), |(from, sum), &to| (to, sum + from.distance(to))).1
    }

    /// One step along the shortest way.
    pub(super) fn step(self, end: Self, pace: i32) -> Self {
        let (mut at, mut left) = (self, pace);
        for corner in self.way_to(end) {
            if at.distance(corner) > left {
                let stride = at.to(corner).scaled(left);
                let next = point(at.x + stride.x, at.y + stride.y);
                return BLOCKS.iter().fold(next, |next, block| block.grown().expel(next));
            }
            (at, left) = (corner, left - at.distance(corner));
        }
        end
    }
}

impl GuardBlock {
    fn grown(self) -> Self {
        let Self { left, back, right, front } = self;
        Self {
            left: left - ELBOW_ROOM,
            back: back - ELBOW_ROOM,
            right: right + ELBOW_ROOM,
            front: front + ELBOW_ROOM,
        }
    }

    /// Whether the line between two points passes through the inside. Touching does not count.
    fn cuts(self, from: GuardPoint, to: GuardPoint) -> bool {
        let Self { left, back, right, front } = self;
        let overlaps = |a: i32, b: i32, low, high| a.max(b) > low && a.min(b) < high;
        if !overlaps(from.x, to.x, left, right) || !overlaps(from.y, to.y, back, front) {
            return false;
        }
        let across = point(from.y - to.y, to.x - from.x);
        let sides = [(left, back), (right, back), (left, front), (right, front)]
            .map(|(x, y)| across.dot(from.to(point(x, y))));
        sides.iter().any(|&side| side > 0) && sides.iter().any(|&side| side < 0)
    }

    /// Rounding can leave a step just inside, from where no way would lead out.
    fn expel(self, at: GuardPoint) -> GuardPoint {
        let Self { left, back, right, front } = self;
        if at.x <= left || at.x >= right || at.y <= back || at.y >= front {
            return at;
        }
        let edges = [point(left, at.y), point(right, at.y), point(at.x, back), point(at.x, front)];
        edges.into_iter().min_by_key(|&edge| at.distance(edge)).unwrap_or(at)
    }
}
