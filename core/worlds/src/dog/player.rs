//! The dog's partner. The user's orders and the automatic player's choices drive the same body.

use planarium_base::Random;
use serde::Serialize;
use ts_rs::TS;

use super::ball::{Ball, DogBallPlace, Side};
use super::luck::Luck;
use super::yard::{DEPTH, WIDTH};
use super::{DogDirection, DogFigure, DogPoint};

const SPEED: i32 = 115;
/// From the middle of the player to the hands.
const ARM: i32 = 400;
const REACH: i32 = 750;
/// Long enough to bridge the pause before a held key repeats.
const STEP: i32 = 1_400;
const SIGHT_STEP: i32 = 700;
const THROWING_HEIGHT: i32 = 2_100;
const WIND_UP_TICKS: u32 = 9;
const FOLLOW_THROUGH_TICKS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DogPlayerPose {
    Stand,
    Run,
    WindUp,
    FollowThrough,
    /// Hands up for a catch.
    Reach,
    Stoop,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Player {
    pub figure: DogFigure<DogPlayerPose>,
    /// Where the user sent the player.
    pub goal: Option<DogPoint>,
    /// Where the throw that is being wound up will land.
    pub aim: Option<DogPoint>,
    /// Where the user points with the keys.
    pub sight: Option<DogPoint>,
    /// Balls that came from the dog.
    pub balls_received: i32,
    /// Until the automatic player takes over.
    user_ticks: u32,
    takeover_ticks: u32,
    /// The user has switched the automatic player off.
    manual: bool,
    /// Until the automatic player throws.
    pause_ticks: u32,
    luck: Luck,
}

impl Player {
    pub fn new(catch_rate: f64, takeover_ticks: u32) -> Self {
        Self {
            figure: DogFigure::new(DogPoint { x: 1_800, y: 3_400 }, false, DogPlayerPose::Stand),
            goal: None,
            aim: None,
            sight: None,
            balls_received: 0,
            user_ticks: 0,
            takeover_ticks,
            manual: false,
            pause_ticks: 3,
            luck: Luck::new(catch_rate),
        }
    }

    pub fn is_automatic(&self) -> bool {
        self.user_ticks == 0 && !self.manual
    }

    pub fn set_automatic(&mut self, on: bool) {
        (self.manual, self.user_ticks) = (!on, 0);
    }

    pub fn order_throw(&mut self, target: DogPoint) {
        (self.goal, self.aim, self.user_ticks) = (None, Some(target), self.takeover_ticks);
    }

    pub fn order_run(&mut self, goal: DogPoint) {
        (self.goal, self.aim, self.user_ticks) = (Some(goal), None, self.takeover_ticks);
    }

    pub fn order_step(&mut self, direction: DogDirection) {
        self.order_run(self.figure.at.stepped(direction, STEP));
    }

    pub fn order_aim(&mut self, direction: DogDirection) {
        let sight = self.sight.unwrap_or(DogPoint { x: WIDTH / 2, y: DEPTH / 2 });
        (self.sight, self.user_ticks) = (Some(sight.stepped(direction, SIGHT_STEP)), self.takeover_ticks);
    }

    /// Somewhere well across the lawn, and not straight at the dog.
    pub fn choose_target(&self, dog: DogPoint, random: &mut Random) -> DogPoint {
        let from = self.figure.at.x;
        let x = if from < WIDTH / 2 {
            random.between(from + 4_200, WIDTH - 500)
        } else {
            random.between(500, from - 4_200)
        };
        let target = DogPoint { x, y: random.between(300, DEPTH - 300) };
        if target.distance(dog) > 1_500 { target } else { DogPoint { x, y: (target.y + DEPTH / 2) % DEPTH } }
    }

    pub fn tick(&mut self, ball: &mut Ball, dog: DogPoint, game_on: bool, random: &mut Random) {
        if self.is_automatic() && game_on && ball.place == DogBallPlace::Player && self.aim.is_none() {
            self.pause_ticks = self.pause_ticks.saturating_sub(1);
            if self.pause_ticks == 0 {
                self.aim = Some(self.choose_target(dog, random));
            }
        }
        let pose = match self.aim {
            Some(target) => self.throw(ball, target),
            None => {
                let goal = if self.is_automatic() { self.choose_goal(ball, game_on) } else { self.goal };
                let pose = self.go(goal, ball, dog);
                self.receive(ball, random).unwrap_or(pose)
            }
        };
        self.figure.hold(pose);
        self.user_ticks = self.user_ticks.saturating_sub(1);
        self.goal = self.goal.filter(|&goal| goal != self.figure.at && !self.is_automatic());
        self.sight = self.sight.filter(|_| !self.is_automatic());
        if ball.place == DogBallPlace::Player {
            ball.at = self.figure.at;
        }
    }

    fn choose_goal(&self, ball: &Ball, game_on: bool) -> Option<DogPoint> {
        let at = self.figure.at;
        // The dog has the first go at a loose ball, above all at one that was thrown for it.
        let patience = if ball.last_holder == Side::Dog { 25 } else { 90 };
        if ball.flies_to(Side::Player) {
            Some(ball.interception().0.beside(ball.landing(), ARM))
        } else if game_on && ball.ticks_on_ground > patience {
            Some(ball.at.beside(at, ARM))
        } else if game_on && ball.place == DogBallPlace::Player {
            // Catches lead the player astray. Coming back keeps the game in the middle of the picture.
            Some(DogPoint { x: at.x.clamp(1_000, WIDTH - 1_000), y: at.y.clamp(1_000, DEPTH - 1_000) })
        } else {
            None
        }
    }

    fn go(&mut self, goal: Option<DogPoint>, ball: &Ball, dog: DogPoint) -> DogPlayerPose {
        if goal.is_some_and(|goal| self.figure.run(goal, SPEED)) {
            return DogPlayerPose::Run;
        }
        if self.figure.pose == DogPlayerPose::FollowThrough && self.figure.pose_ticks < FOLLOW_THROUGH_TICKS {
            return DogPlayerPose::FollowThrough;
        }
        self.figure.face(if ball.place == DogBallPlace::Player { dog } else { ball.at });
        if ball.flies_to(Side::Player) { DogPlayerPose::Reach } else { DogPlayerPose::Stand }
    }

    fn throw(&mut self, ball: &mut Ball, target: DogPoint) -> DogPlayerPose {
        self.figure.face(target);
        if self.figure.pose != DogPlayerPose::WindUp || self.figure.pose_ticks < WIND_UP_TICKS {
            return DogPlayerPose::WindUp;
        }
        self.aim = None;
        ball.throw(THROWING_HEIGHT, target);
        DogPlayerPose::FollowThrough
    }

    /// Catches or picks up a ball within reach. The user never fumbles.
    fn receive(&mut self, ball: &mut Ball, random: &mut Random) -> Option<DogPlayerPose> {
        if ball.can_be_caught(Side::Player, self.figure.at, REACH) {
            if !self.is_automatic() || self.luck.succeeds(random) {
                self.take(ball, random);
            } else {
                ball.fumble();
            }
            return Some(DogPlayerPose::Reach);
        }
        if ball.can_be_picked_up(self.figure.at, REACH) {
            self.figure.face(ball.at);
            if self.figure.pose == DogPlayerPose::Stoop && self.figure.pose_ticks >= 6 {
                self.take(ball, random);
            }
            return Some(DogPlayerPose::Stoop);
        }
        None
    }

    fn take(&mut self, ball: &mut Ball, random: &mut Random) {
        self.balls_received += i32::from(ball.last_holder == Side::Dog);
        self.pause_ticks = 45 + random.below(20);
        ball.give_to(Side::Player);
    }
}
