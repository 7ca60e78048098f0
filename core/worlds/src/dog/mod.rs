//! A yard with a dog, which is the agent, and a player, who is the user or automatic.
//!
//! Their game of fetch is that of chapter 3 of the SF-HRP thesis. A tick moves the ball, then the dog, then
//! the player, so the dog wins a tie for a loose ball. The ball is always in exactly one [`DogBallPlace`].

mod actions;
mod ball;
mod chores;
mod figure;
mod input;
mod luck;
mod needs;
mod pet;
mod player;
mod props;
mod settings;
mod things;
mod view;
mod visitors;
mod yard;

use std::rc::Rc;

use planarium_base::{ActionStatus, Random};
use serde::Serialize;

use crate::{AgentId, Happening, SettingError, World};
use ball::{Ball, Side};
use needs::Needs;
use pet::Pet;
use player::Player;
use things::Item;

pub use actions::DogAction;
pub use ball::DogBallPlace;
pub use figure::DogFigure;
pub use input::{DogCue, DogInput};
pub use needs::{DogNeed, FULL};
pub use pet::DogPose;
pub use player::DogPlayerPose;
pub use props::{DogPlace, DogProp};
pub use settings::DogSettings;
pub use things::{DogItem, DogItemPlace, DogThing};
pub use view::{DogBall, DogFrame, DogScenery, DogSite};
pub use visitors::{DogVisit, DogVisitor};
pub use yard::{DogDirection, DogPoint};

#[derive(Clone, Debug, Serialize)]
pub struct DogWorld {
    clock: u32,
    game_on: bool,
    ball: Ball,
    pet: Pet,
    player: Player,
    items: Vec<Item>,
    needs: Needs,
    /// By [`DogVisitor`].
    visits: [Option<DogVisit>; 4],
    wetness: u32,
    /// Since the wasp reached the dog.
    pestered_ticks: u32,
    sore_ticks: u32,
    /// Why an action last failed, and for how much longer that is shown.
    setback: String,
    setback_ticks: u32,
    /// When each cue of the script comes next.
    due: Vec<u32>,
    /// What the next tick will report.
    #[serde(skip)]
    news: Vec<Happening>,
    #[serde(skip)]
    settings: Rc<DogSettings>,
    #[serde(skip)]
    random: Random,
    /// Apart, so that the script runs alike whatever the dog does.
    #[serde(skip)]
    script_random: Random,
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

    /// Whether the ball is in the air, and the dog did not throw it.
    pub fn is_ball_coming(&self) -> bool {
        self.ball.place == DogBallPlace::Air && self.ball.last_holder != Side::Dog
    }

    /// Whether a need is high, or the dog is in the middle of meeting it.
    pub fn is_pressing(&self, need: DogNeed) -> bool {
        self.level(need) > needs::PRESSING
            || (self.pet.status == ActionStatus::Running && self.pet.figure.pose == need.pose())
    }

    pub fn level(&self, need: DogNeed) -> u32 {
        self.needs.level(need)
    }

    /// What is left in the bowl that meets a need.
    pub fn supply(&self, need: DogNeed) -> u32 {
        self.locate(DogPlace::Prop(need.met_at())).map_or(0, |_| self.needs.supply(need))
    }

    fn player_plays(&self) -> bool {
        self.game_on && !self.ball.kept
    }

    fn tell(&mut self, kind: &'static str, sentence: &str, name: &str) {
        self.news.push(Happening { kind, agent: None, text: fill(sentence, name) });
    }

    fn tell_of_dog(&mut self, kind: &'static str, sentence: &str, name: &str) {
        self.news.push(Happening { kind, agent: Some(Self::DOG), text: fill(sentence, name) });
    }
}

fn fill(sentence: &str, name: &str) -> String {
    sentence.replace("{0}", &name.replace('-', " "))
}

impl World for DogWorld {
    type Settings = DogSettings;
    type Action = DogAction;
    type Input = DogInput;
    type Scenery = DogScenery;
    type Frame = DogFrame;

    const TICKS_PER_SECOND: u32 = 30;
    const EVENTS: &[&str] = &[
        "ACTION_FAILED",
        "BALL_CAUGHT",
        "BALL_MISSED",
        "BALL_THROWN",
        "BOWLS_FILLED",
        "DOG_SOAKED",
        "DOG_STUNG",
        "NEED_MET",
        "THING_DROPPED",
        "THING_GATHERED",
        "THING_OFFERED",
        "THING_PUT_AWAY",
        "THING_TAKEN",
        "THING_WITHHELD",
        "VISITOR_CAME",
        "VISITOR_LEFT",
    ];

    fn new(settings: DogSettings, seed: u32) -> Result<Self, SettingError> {
        settings.check()?;
        let player = Player::new(settings.catch_rate, settings.takeover_seconds * Self::TICKS_PER_SECOND);
        let things = DogThing::ALL[1..].iter().filter(|thing| settings.things.contains(thing));
        let mut world = Self {
            clock: 0,
            game_on: settings.game_on,
            ball: Ball::with_player(player.figure.at),
            pet: Pet::new(settings.dog_catch_rate),
            player,
            items: things.map(|&thing| Item::new(thing)).collect(),
            needs: Needs::new(),
            visits: [None; 4],
            wetness: 0,
            pestered_ticks: 0,
            sore_ticks: 0,
            setback: String::new(),
            setback_ticks: 0,
            due: settings.script.iter().map(|cue| cue.at).collect(),
            news: Vec::new(),
            settings: Rc::new(settings),
            random: Random::new(seed, 0),
            script_random: Random::new(seed, u32::MAX),
        };
        world.follow_script();
        Ok(world)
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
        self.obey(*input);
    }

    fn tick(&mut self, happenings: &mut Vec<Happening>) {
        let before = self.ball.place;
        self.clock += 1;
        self.ball.tick();
        self.move_dog();
        let plays = self.player_plays();
        self.player.tick(&mut self.ball, self.pet.figure.at, plays, &mut self.random);
        self.news.extend(happening(before, &self.ball));
        for item in &mut self.items {
            item.tick(self.pet.mouth());
        }
        self.needs.tick(self.settings.rates());
        self.move_visitors();
        self.follow_script();
        happenings.append(&mut self.news);
    }

    fn score(&self, _: AgentId) -> i32 {
        self.player.balls_received
    }

    fn scenery(&self) -> DogScenery {
        DogScenery::of(&self.settings)
    }

    fn frame(&self) -> DogFrame {
        DogFrame::of(self)
    }
}

/// Of the game of fetch, all that is worth telling is a flight that starts or ends.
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
