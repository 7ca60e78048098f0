//! The ball's flight, bounce and roll. It never leaves the lawn.

use serde::Serialize;
use ts_rs::TS;

use super::yard::{DEPTH, DogPoint, WIDTH};

const GRAVITY: i32 = 12;
/// A falling ball can be caught between these heights.
const CATCH_HEIGHTS: std::ops::RangeInclusive<i32> = 700..=1700;
/// A bouncing ball can be picked up below this height.
const PICK_UP_HEIGHT: i32 = 400;

/// A flight ends when the ball first touches the lawn: a bouncing ball is on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DogBallPlace {
    Dog,
    Player,
    Air,
    Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Side {
    Dog,
    Player,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Ball {
    pub place: DogBallPlace,
    pub at: DogPoint,
    pub height: i32,
    pub last_holder: Side,
    /// The player holds it and will not play.
    pub kept: bool,
    pub in_basket: bool,
    /// A fumbled ball cannot be caught again in the same flight.
    fumbled: bool,
    /// Since it first touched the ground.
    pub ticks_on_ground: u32,
    velocity: DogPoint,
    rise: i32,
}

impl Ball {
    pub fn with_player(at: DogPoint) -> Self {
        Self {
            place: DogBallPlace::Player,
            at,
            height: 0,
            last_holder: Side::Player,
            kept: false,
            in_basket: false,
            fumbled: false,
            ticks_on_ground: 0,
            velocity: DogPoint::default(),
            rise: 0,
        }
    }

    pub fn give_to(&mut self, holder: Side) {
        let place = if holder == Side::Dog { DogBallPlace::Dog } else { DogBallPlace::Player };
        *self = Self { place, last_holder: holder, ..Self::with_player(self.at) };
    }

    /// Sends it from `height` along the arc that lands on `target`.
    pub fn throw(&mut self, height: i32, target: DogPoint) {
        let ticks = 36 + self.at.distance(target) / 900;
        self.place = DogBallPlace::Air;
        self.kept = false;
        self.height = height;
        self.velocity = DogPoint { x: (target.x - self.at.x) / ticks, y: (target.y - self.at.y) / ticks };
        self.rise = GRAVITY * (ticks - 1) / 2 - height / ticks;
    }

    pub fn put_down(&mut self, at: DogPoint, in_basket: bool) {
        (self.place, self.at, self.in_basket) = (DogBallPlace::Ground, at, in_basket);
    }

    /// Knocks it up and onwards, off a nose or a hand.
    pub fn fumble(&mut self) {
        self.fumbled = true;
        self.rise = 70;
    }

    pub fn flies_to(&self, catcher: Side) -> bool {
        self.place == DogBallPlace::Air && self.last_holder != catcher && !self.fumbled
    }

    pub fn can_be_caught(&self, catcher: Side, from: DogPoint, reach: i32) -> bool {
        self.flies_to(catcher)
            && self.rise < 0
            && CATCH_HEIGHTS.contains(&self.height)
            && from.distance(self.at) <= reach
    }

    pub fn can_be_picked_up(&self, from: DogPoint, reach: i32) -> bool {
        // A ball that has only just landed must be seen on the ground for a tick.
        self.ticks_on_ground > 0 && self.height <= PICK_UP_HEIGHT && from.distance(self.at) <= reach
    }

    /// Where, and in how many ticks, it will have fallen low enough to catch.
    pub fn interception(&self) -> (DogPoint, u32) {
        self.fall_to(*CATCH_HEIGHTS.end())
    }

    /// Where the flight will end, or where the ball is if it is not flying.
    pub fn landing(&self) -> DogPoint {
        self.fall_to(0).0
    }

    fn fall_to(&self, height: i32) -> (DogPoint, u32) {
        let (mut ball, mut ticks) = (self.clone(), 0);
        while ball.place == DogBallPlace::Air && (ball.rise >= 0 || ball.height > height) {
            ball.tick();
            ticks += 1;
        }
        (ball.at, ticks)
    }

    pub fn tick(&mut self) {
        match self.place {
            DogBallPlace::Dog | DogBallPlace::Player => return,
            DogBallPlace::Ground => self.ticks_on_ground = self.ticks_on_ground.saturating_add(1),
            DogBallPlace::Air => {}
        }
        if !(0..=WIDTH).contains(&(self.at.x + self.velocity.x)) {
            self.velocity.x /= -2;
        }
        if !(0..=DEPTH).contains(&(self.at.y + self.velocity.y)) {
            self.velocity.y /= -2;
        }
        self.at = self.at.shifted(self.velocity.x, self.velocity.y);
        self.height += self.rise;
        self.rise -= GRAVITY;
        if self.height <= 0 {
            self.touch_ground();
        }
    }

    fn touch_ground(&mut self) {
        let bounces = self.rise < -5 * GRAVITY;
        let percent_kept = if bounces { 60 } else { 94 };
        self.place = DogBallPlace::Ground;
        self.height = 0;
        self.rise = if bounces { -self.rise * 2 / 5 } else { 0 };
        self.velocity.x = self.velocity.x * percent_kept / 100;
        self.velocity.y = self.velocity.y * percent_kept / 100;
    }
}
