//! The dog's body, and how it plays ball. It never chooses an action.

use planarium_base::{ActionStatus, Random};
use serde::Serialize;
use ts_rs::TS;

use super::actions::Progress;
use super::ball::{Ball, DogBallPlace, Side};
use super::luck::Luck;
use super::{DogAction, DogFigure, DogPoint};
use ActionStatus::{Done, Failed, Running};

pub(super) const SPEED: i32 = 150;
pub(super) const CARRYING_SPEED: i32 = 110;
/// From the middle of the dog to its mouth.
pub(super) const MUZZLE: i32 = 650;
const REACH: i32 = 850;
const WAITING_DISTANCE: i32 = 2_600;
const THROWING_DISTANCES: std::ops::RangeInclusive<i32> = 3_200..=5_500;
const THROWING_HEIGHT: i32 = 1_300;
/// A leap reaches its top in this many ticks.
const LEAP_TICKS: u32 = 7;
const LEAP_GRAVITY: i32 = 20;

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
    /// An easy stroll.
    Walk,
    /// Nose to the grass.
    Sniff,
    /// Head in the bowl, a mouthful every 12 ticks.
    Eat,
    Drink,
    /// Awake, in the kennel.
    Lie,
    /// In the kennel.
    Sleep,
    /// With its front paws, in the flower bed.
    Dig,
    /// Worries what it has in its mouth.
    Chew,
    Bark,
    /// Bats at the wasp with a front paw, and keeps hold of what it carries.
    Swat,
    /// Stock still, head up and ears pricked.
    Listen,
    /// Chest down and rump up.
    Stretch,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Pet {
    pub figure: DogFigure<DogPose>,
    pub status: ActionStatus,
    /// The action in progress.
    action: Option<DogAction>,
    pub action_ticks: u32,
    /// Those of them that it has spent at work, and not on its way there.
    work_ticks: u32,
    /// Where it is going to sniff.
    pub scent: DogPoint,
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
            work_ticks: 0,
            scent: DogPoint::default(),
            rise: 0,
            luck: Luck::new(catch_rate),
        }
    }

    pub fn command(&mut self, action: Option<DogAction>) {
        self.action = action;
        (self.action_ticks, self.work_ticks) = (0, 0);
        self.status = if action.is_some() { Running } else { Done };
    }

    pub fn begin_tick(&mut self) -> Option<DogAction> {
        self.action_ticks = self.action_ticks.saturating_add(1);
        self.action
    }

    pub fn end_tick(&mut self, (pose, status): Progress, ball: &mut Ball) {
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

    pub fn mouth(&self) -> DogPoint {
        self.figure.at.shifted(if self.figure.faces_left { -MUZZLE } else { MUZZLE }, 0)
    }

    /// Holds a pose, and is done each time that it has worked for so many ticks.
    pub fn work(&mut self, pose: DogPose, ticks: u32) -> Progress {
        self.work_ticks = (self.work_ticks + 1) % ticks.max(1);
        (pose, if self.work_ticks == 0 { Done } else { Running })
    }

    fn has_held(&self, pose: DogPose, ticks: u32) -> bool {
        self.figure.pose == pose && self.figure.pose_ticks >= ticks
    }

    pub fn rest(&mut self, ball: &Ball, player: DogPoint) -> DogPose {
        self.figure.face(if ball.place == DogBallPlace::Dog { player } else { ball.at });
        if ball.place == DogBallPlace::Air { DogPose::Watch } else { DogPose::Sit }
    }

    /// Runs to `post`, and there turns to `target` and takes the pose `arrived`.
    pub fn approach(&mut self, post: DogPoint, target: DogPoint, arrived: DogPose) -> DogPose {
        if self.figure.run(post, SPEED) {
            return DogPose::Run;
        }
        self.figure.face(target);
        arrived
    }

    pub fn get(&mut self, ball: &mut Ball) -> Progress {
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

    pub fn catch(&mut self, ball: &mut Ball, random: &mut Random) -> Progress {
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

    pub fn throw(&mut self, ball: &mut Ball, player: DogPoint, random: &mut Random) -> Progress {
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
}
