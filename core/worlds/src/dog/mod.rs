//! A game of fetch between a dog, which is the agent, and a player, who is the user or automatic.
//!
//! The game is that of chapter 3 of the SF-HRP thesis. A tick moves the ball, then the dog, then the
//! player, so the dog wins a tie for a loose ball. The ball is always in exactly one [`DogBallPlace`].

mod ball;
mod figure;
mod luck;
mod pet;
mod player;
mod settings;
mod view;
mod yard;

use planarium_base::{ActionStatus, Random};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{AgentId, Happening, SettingError, World};
use ball::{Ball, Side};
use pet::Pet;
use player::Player;

pub use ball::DogBallPlace;
pub use figure::DogFigure;
pub use pet::{DogAction, DogPose};
pub use player::DogPlayerPose;
pub use settings::DogSettings;
pub use view::{DogBall, DogFrame, DogScenery};
pub use yard::{DogDirection, DogPoint};

/// What the user, as the player, can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DogInput {
    /// Throws there when holding the ball, and otherwise runs there.
    Tap(DogPoint),
    /// Runs there, even with the ball.
    Run(DogPoint),
    Step(DogDirection),
    /// Moves the sight, which starts in the middle of the lawn.
    Aim(DogDirection),
    /// Throws at the sight or, without one, where the automatic player might.
    Throw,
    /// Switches the game on or off.
    Game(bool),
    /// Hands over to the automatic player at once, or keeps it out until further notice.
    Automatic(bool),
}

#[derive(Clone, Debug, Serialize)]
pub struct DogWorld {
    game_on: bool,
    ball: Ball,
    pet: Pet,
    player: Player,
    #[serde(skip)]
    random: Random,
}

impl DogWorld {
    /// The only agent.
    pub const DOG: AgentId = AgentId(0);

    pub fn game_on(&self) -> bool {
        self.game_on
    }

    pub fn ball_place(&self) -> DogBallPlace {
        self.ball.place
    }
}

impl World for DogWorld {
    type Settings = DogSettings;
    type Action = DogAction;
    type Input = DogInput;
    type Scenery = DogScenery;
    type Frame = DogFrame;

    const TICKS_PER_SECOND: u32 = 30;

    fn new(settings: DogSettings, seed: u32) -> Result<Self, SettingError> {
        settings.check()?;
        let player = Player::new(settings.catch_rate, settings.takeover_seconds * Self::TICKS_PER_SECOND);
        Ok(Self {
            game_on: settings.game_on,
            ball: Ball::with_player(player.figure.at),
            pet: Pet::new(settings.dog_catch_rate),
            player,
            random: Random::new(seed, 0),
        })
    }

    fn agents(&self) -> Vec<String> {
        vec!["dog".into()]
    }

    fn command(&mut self, _: AgentId, action: Option<DogAction>) {
        self.pet.command(action);
    }

    fn status(&self, _: AgentId) -> ActionStatus {
        self.pet.status
    }

    fn input(&mut self, input: &DogInput) {
        let holding = self.ball.place == DogBallPlace::Player;
        match *input {
            DogInput::Tap(at) if holding => self.player.order_throw(at.inside()),
            DogInput::Tap(at) | DogInput::Run(at) => self.player.order_run(at.inside()),
            DogInput::Step(direction) => self.player.order_step(direction),
            DogInput::Aim(direction) => self.player.order_aim(direction),
            DogInput::Throw if holding => {
                let sight = self.player.sight;
                let target =
                    sight.unwrap_or_else(|| self.player.choose_target(self.pet.figure.at, &mut self.random));
                self.player.order_throw(target);
            }
            DogInput::Throw => {}
            DogInput::Game(on) => self.game_on = on,
            DogInput::Automatic(on) => self.player.set_automatic(on),
        }
    }

    fn tick(&mut self, happenings: &mut Vec<Happening>) {
        let before = self.ball.place;
        self.ball.tick();
        self.pet.tick(&mut self.ball, self.player.figure.at, &mut self.random);
        self.player.tick(&mut self.ball, self.pet.figure.at, self.game_on, &mut self.random);
        happenings.extend(happening(before, &self.ball));
    }

    fn score(&self, _: AgentId) -> i32 {
        self.player.balls_received
    }

    fn scenery(&self) -> DogScenery {
        DogScenery { width: yard::WIDTH, depth: yard::DEPTH }
    }

    fn frame(&self) -> DogFrame {
        DogFrame::of(self)
    }
}

/// Everything worth telling is a flight that starts or ends.
fn happening(before: DogBallPlace, ball: &Ball) -> Option<Happening> {
    use DogBallPlace::{Air, Dog, Ground, Player};
    let by_dog = Some(DogWorld::DOG);
    let (kind, agent, text) = match (before, ball.place) {
        (Dog, Air) => ("BALL_THROWN", by_dog, "The dog throws the ball."),
        (Player, Air) => ("BALL_THROWN", None, "The player throws the ball."),
        (Air, Dog) => ("BALL_CAUGHT", by_dog, "The dog catches the ball."),
        (Air, Player) => ("BALL_CAUGHT", None, "The player catches the ball."),
        (Air, Ground) if ball.last_holder == Side::Dog => {
            ("BALL_MISSED", None, "The player misses the ball.")
        }
        (Air, Ground) => ("BALL_MISSED", by_dog, "The dog misses the ball."),
        _ => return None,
    };
    Some(Happening { kind, agent, text: text.into() })
}
