//! Spy vs. Spy, after the first case study of Černý and Gemrot: two spies race through a house for
//! one item of every kind, and then for the exit. One tick is one step, and rounds follow for ever.

mod agent;
mod deal;
mod house;
mod map;
mod player;
mod settings;
mod step;
mod things;
mod view;

use std::sync::Arc;

use planarium_base::{ActionStatus, Random};
use serde::Serialize;
use ts_rs::TS;

use crate::{AgentId, Happening, SettingError, World};
use player::Player;
use step::Step;

pub use agent::{SpyAction, SpyAgent, SpyDeath, SpyDeed};
pub use house::{SpyHouse, SpyRoomId};
pub use map::{SpyFault, SpyFinding, SpyMap, SpyPiece, SpyTool};
pub use player::{SpyDirection, SpyInput, SpyOffer};
pub use settings::SpySettings;
pub use things::{SpyContents, SpyThing, SpyTrap};
pub use view::{SpyFrame, SpyPlay, SpyRoom, SpyScenery};

const NAMES: [&str; 2] = ["white", "black"];
/// How long the outcome of a round is shown.
const INTERVAL_TICKS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SpyOutcome {
    WhiteEscaped,
    BlackEscaped,
    BothEscaped,
    TimedOut,
}

#[derive(Clone, Debug, Serialize)]
pub struct SpyWorld {
    #[serde(skip)]
    house: Arc<SpyHouse>,
    #[serde(skip)]
    settings: Arc<SpySettings>,
    /// Apart from the dice of play, so that a seed gives the same deals whoever plays them.
    #[serde(skip)]
    dealer: Random,
    #[serde(skip)]
    random: Random,
    round: u32,
    step: u32,
    outcome: Option<SpyOutcome>,
    ticks_since_outcome: u32,
    contents: Vec<SpyContents>,
    spies: [SpyAgent; 2],
    commands: [Option<SpyAction>; 2],
    statuses: [ActionStatus; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Player>,
}

impl SpyWorld {
    pub const WHITE: AgentId = AgentId(0);
    pub const BLACK: AgentId = AgentId(1);

    pub fn house(&self) -> &SpyHouse {
        &self.house
    }

    /// What a spy needs to escape.
    pub fn items(&self) -> &'static [SpyThing] {
        self.settings.items()
    }

    pub fn contents(&self, room: SpyRoomId) -> &SpyContents {
        &self.contents[room.index()]
    }

    pub fn spy(&self, agent: AgentId) -> &SpyAgent {
        &self.spies[agent.index()]
    }

    /// From 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// False between rounds, when every action fails.
    pub fn in_play(&self) -> bool {
        self.outcome.is_none()
    }

    fn begin_round(&mut self) {
        for (index, spy) in self.spies.iter_mut().enumerate() {
            let start = self.house.starts[(index + self.round as usize) % 2];
            let traps = self.settings.starting_traps();
            *spy = SpyAgent {
                room: start,
                start,
                traps,
                wins: spy.wins,
                reward: spy.reward,
                ..SpyAgent::default()
            };
        }
        let drawn = self.house.furnishing.clone();
        self.contents = drawn.unwrap_or_else(|| deal::deal(&self.house, &self.settings, &mut self.dealer));
        self.round += 1;
        (self.step, self.outcome, self.ticks_since_outcome) = (0, None, 0);
    }

    fn play_step(&mut self, actions: [Option<SpyAction>; 2], happenings: &mut Vec<Happening>) {
        self.step += 1;
        for spy in &mut self.spies {
            spy.deed = SpyDeed::Waited;
            spy.earn(-self.settings.step_cost);
        }
        Step { world: self, happenings }.resolve(actions);
        self.outcome = match self.spies.each_ref().map(|spy| spy.deed == SpyDeed::Escaped) {
            [true, true] => Some(SpyOutcome::BothEscaped),
            [true, false] => Some(SpyOutcome::WhiteEscaped),
            [false, true] => Some(SpyOutcome::BlackEscaped),
            [false, false] => (self.step == self.settings.steps).then_some(SpyOutcome::TimedOut),
        };
        match self.outcome {
            Some(SpyOutcome::WhiteEscaped) => self.spies[0].wins += 1,
            Some(SpyOutcome::BlackEscaped) => self.spies[1].wins += 1,
            Some(SpyOutcome::TimedOut) => {
                let text = format!("Nobody has escaped in {} steps.", self.step);
                happenings.push(Happening { kind: "TIMED_OUT", agent: None, text });
            }
            Some(SpyOutcome::BothEscaped) | None => {}
        }
    }

    fn sit_out(&mut self, actions: [Option<SpyAction>; 2], happenings: &mut Vec<Happening>) {
        for (index, spy) in self.spies.iter_mut().enumerate() {
            spy.deed = SpyDeed::Waited;
            if actions[index].is_some() {
                self.statuses[index] = ActionStatus::Failed;
            }
        }
        self.ticks_since_outcome += 1;
        if self.ticks_since_outcome == INTERVAL_TICKS {
            self.begin_round();
            let text = format!("Round {} begins.", self.round);
            happenings.push(Happening { kind: "ROUND_STARTED", agent: None, text });
        }
    }
}

impl World for SpyWorld {
    type Settings = SpySettings;
    type Action = SpyAction;
    type Input = SpyInput;
    type Scenery = SpyScenery;
    type Frame = SpyFrame;

    const TICKS_PER_SECOND: u32 = 2;
    const EVENTS: &[&str] = &[
        "ATTACK_MISSED",
        "ESCAPED",
        "KILLED",
        "PICKED_UP",
        "ROUND_STARTED",
        "TIMED_OUT",
        "TRAP_DISARMED",
        "TRAP_SET",
    ];

    fn new(settings: SpySettings, seed: u32) -> Result<Self, SettingError> {
        settings.check()?;
        let mut dealer = Random::new(seed, 0);
        let house = match settings.house.as_deref().map(SpyMap::read) {
            None => SpyHouse::generate(settings.rooms, &mut dealer),
            Some(Ok(map)) => SpyHouse::drawn(&map),
            Some(Err(_)) => return Err(SettingError { name: "house", expected: "a map".into() }),
        };
        let mut world = Self {
            house: Arc::new(house),
            settings: Arc::new(settings),
            random: Random::new(dealer.below(u32::MAX), 0),
            dealer,
            round: 0,
            step: 0,
            outcome: None,
            ticks_since_outcome: 0,
            contents: Vec::new(),
            spies: Default::default(),
            commands: [None; 2],
            statuses: [ActionStatus::Done; 2],
            player: None,
        };
        world.begin_round();
        Ok(world)
    }

    fn agents(&self) -> Vec<String> {
        NAMES.map(String::from).into()
    }

    fn command(&mut self, agent: AgentId, action: Option<SpyAction>) {
        if self.is_played(agent) {
            return;
        }
        self.commands[agent.index()] = action;
        self.statuses[agent.index()] =
            if action.is_some() { ActionStatus::Running } else { ActionStatus::Done };
    }

    fn status(&self, agent: AgentId) -> ActionStatus {
        self.statuses[agent.index()]
    }

    fn input(&mut self, input: &SpyInput) {
        self.obey(*input);
    }

    fn is_played(&self, agent: AgentId) -> bool {
        self.player.as_ref().is_some_and(|player| player.spy == agent.0)
    }

    fn tick(&mut self, happenings: &mut Vec<Happening>) {
        let mut actions = std::mem::take(&mut self.commands);
        let mut player = self.player.take();
        if let Some(player) = &mut player {
            // The mind's last command stands, so that taking over costs no step.
            let action = &mut actions[player.spy as usize];
            *action = player.next_action(self).or(*action);
        }
        for spy in &mut self.spies {
            spy.death = None;
        }
        if self.in_play() {
            self.play_step(actions, happenings);
        } else {
            self.sit_out(actions, happenings);
        }
        // Orders end with a death, and with the round.
        self.player = player.map(|player| {
            let goes_on = self.in_play() && self.spies[player.spy as usize].death.is_none();
            if goes_on { player } else { Player::of(player.spy) }
        });
    }

    fn score(&self, agent: AgentId) -> i32 {
        self.spy(agent).reward
    }

    fn scenery(&self) -> SpyScenery {
        SpyScenery::of(self)
    }

    fn frame(&self) -> SpyFrame {
        SpyFrame::of(self)
    }
}
