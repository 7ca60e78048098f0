//! The dog's body: how it carries out each action. It never chooses one.

use planarium_base::{ActionStatus, Random};
use serde::Serialize;
use ts_rs::TS;

use super::ball::{Ball, DogBallPlace, Side};
use super::luck::Luck;
use super::{DogFigure, DogPoint};
use ActionStatus::{Done, Failed, Running};

const SPEED: i32 = 150;
const CARRYING_SPEED: i32 = 110;
/// From the middle of the dog to its mouth.
const MUZZLE: i32 = 650;
const REACH: i32 = 850;
const WAITING_DISTANCE: i32 = 2_600;
const THROWING_DISTANCES: std::ops::RangeInclusive<i32> = 3_200..=5_500;
const THROWING_HEIGHT: i32 = 1_300;
/// A leap reaches its top in this many ticks.
const LEAP_TICKS: u32 = 7;
const LEAP_GRAVITY: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum DogAction {
    /// Runs to a loose ball and picks it up. While the player holds it, comes near and waits.
    GetBall,
    /// Leaps for the player's throw, or watches its own.
    CatchBall,
    /// Carries the ball within range of the player and tosses it.
    ThrowBall,
    DropBall,
    Idle,
    Rejoice,
    Shake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DogPose {
    Sit,
    /// Eager for the player to throw.
    Wait,
    Watch,
    Run,
    Leap,
    /// Mouth to the ground.
    Stoop,
    Toss,
    Rejoice,
    Shake,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Pet {
    pub figure: DogFigure<DogPose>,
    pub status: ActionStatus,
    /// The action in progress.
    action: Option<DogAction>,
    action_ticks: u32,
    rise: i32,
    luck: Luck,
}

impl Pet {
    pub fn new(catch_rate: f64) -> Self {
        Self {
            figure: DogFigure::new(DogPoint { x: 8_200, y: 2_400 }, true, DogPose::Sit),
            status: Done,
            action: None,
            action_ticks: 0,
            rise: 0,
            luck: Luck::new(catch_rate),
        }
    }

    pub fn command(&mut self, action: Option<DogAction>) {
        self.action = action;
        self.action_ticks = 0;
        self.status = if action.is_some() { Running } else { Done };
    }

    pub fn tick(&mut self, ball: &mut Ball, player: DogPoint, random: &mut Random) {
        self.action_ticks = self.action_ticks.saturating_add(1);
        let holding = ball.place == DogBallPlace::Dog;
        let (pose, status) = match self.action {
            None => (self.rest(ball, player), self.status),
            Some(DogAction::ThrowBall | DogAction::DropBall) if !holding => (self.rest(ball, player), Failed),
            Some(DogAction::GetBall) => self.get(ball),
            Some(DogAction::CatchBall) => self.catch(ball, random),
            Some(DogAction::ThrowBall) => self.throw(ball, player, random),
            Some(DogAction::DropBall) => self.put_down(ball),
            Some(DogAction::Idle) => (self.rest(ball, player), self.done_after(30)),
            Some(DogAction::Rejoice) => (DogPose::Rejoice, self.done_after(42)),
            Some(DogAction::Shake) => (DogPose::Shake, self.done_after(32)),
        };
        self.status = status;
        if status != Running {
            self.action = None;
        }
        self.figure.height = (self.figure.height + self.rise).max(0);
        self.rise = if self.figure.height > 0 { self.rise - LEAP_GRAVITY } else { 0 };
        self.figure.hold(if self.figure.height > 0 { DogPose::Leap } else { pose });
        if ball.place == DogBallPlace::Dog {
            ball.at = self.mouth();
        }
    }

    fn mouth(&self) -> DogPoint {
        self.figure.at.shifted(if self.figure.faces_left { -MUZZLE } else { MUZZLE }, 0)
    }

    fn done_after(&self, ticks: u32) -> ActionStatus {
        if self.action_ticks >= ticks { Done } else { Running }
    }

    fn has_held(&self, pose: DogPose, ticks: u32) -> bool {
        self.figure.pose == pose && self.figure.pose_ticks >= ticks
    }

    fn rest(&mut self, ball: &Ball, player: DogPoint) -> DogPose {
        self.figure.face(if ball.place == DogBallPlace::Dog { player } else { ball.at });
        if ball.place == DogBallPlace::Air { DogPose::Watch } else { DogPose::Sit }
    }

    /// Runs to `post`, and there turns to `target` and takes the pose `arrived`.
    fn approach(&mut self, post: DogPoint, target: DogPoint, arrived: DogPose) -> DogPose {
        if self.figure.run(post, SPEED) {
            return DogPose::Run;
        }
        self.figure.face(target);
        arrived
    }

    fn get(&mut self, ball: &mut Ball) -> (DogPose, ActionStatus) {
        let (gap, arrived) = match ball.place {
            DogBallPlace::Dog => return (DogPose::Sit, Done),
            DogBallPlace::Player => (WAITING_DISTANCE, DogPose::Wait),
            DogBallPlace::Air | DogBallPlace::Ground => (MUZZLE, DogPose::Watch),
        };
        let pose = self.approach(ball.landing().beside(self.figure.at, gap), ball.at, arrived);
        if !ball.can_be_picked_up(self.figure.at, REACH) {
            return (pose, Running);
        }
        self.figure.face(ball.at);
        if !self.has_held(DogPose::Stoop, 4) {
            return (DogPose::Stoop, Running);
        }
        ball.give_to(Side::Dog);
        (DogPose::Stoop, Done)
    }

    fn catch(&mut self, ball: &mut Ball, random: &mut Random) -> (DogPose, ActionStatus) {
        if ball.place != DogBallPlace::Air {
            let saw_a_catch = self.action_ticks > 1 && ball.place == DogBallPlace::Player;
            return (DogPose::Watch, if saw_a_catch { Done } else { Failed });
        }
        if !ball.flies_to(Side::Dog) {
            self.figure.face(ball.at);
            return (DogPose::Watch, Running);
        }
        let (spot, ticks_left) = ball.interception();
        // It waits beyond the spot, so as to face the ball as it comes.
        let pose = self.approach(spot.beside(ball.landing(), MUZZLE), ball.at, DogPose::Watch);
        let in_range = self.figure.at.distance(spot) <= REACH + SPEED * LEAP_TICKS as i32;
        if ticks_left == LEAP_TICKS && in_range && self.figure.height == 0 {
            self.rise = LEAP_GRAVITY * LEAP_TICKS as i32;
        }
        if ball.can_be_caught(Side::Dog, self.figure.at, REACH) {
            if self.luck.succeeds(random) {
                ball.give_to(Side::Dog);
                return (pose, Done);
            }
            ball.fumble();
        }
        (pose, Running)
    }

    fn throw(&mut self, ball: &mut Ball, player: DogPoint, random: &mut Random) -> (DogPose, ActionStatus) {
        if self.figure.height > 0 {
            return (DogPose::Leap, Running);
        }
        // A player who keeps chasing the dog cannot put the throw off for ever.
        let settled = self.figure.pose == DogPose::Toss || self.action_ticks > 90;
        if !settled && !THROWING_DISTANCES.contains(&self.figure.at.distance(player)) {
            self.figure.run(player.beside(self.figure.at, 4_000), CARRYING_SPEED);
            return (DogPose::Run, Running);
        }
        self.figure.face(player);
        if !self.has_held(DogPose::Toss, 14) {
            return (DogPose::Toss, Running);
        }
        ball.throw(
            THROWING_HEIGHT,
            player.shifted(random.between(-1_200, 1_200), random.between(-1_200, 1_200)),
        );
        (DogPose::Toss, Done)
    }

    fn put_down(&mut self, ball: &mut Ball) -> (DogPose, ActionStatus) {
        if !self.has_held(DogPose::Stoop, 8) {
            return (DogPose::Stoop, Running);
        }
        ball.put_down(self.mouth());
        (DogPose::Stoop, Done)
    }
}
