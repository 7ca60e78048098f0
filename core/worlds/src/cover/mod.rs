//! The Cover Game, after the second case study of Černý and Gemrot: two teams of two shoot it out among
//! walls and low cover. An agent is a team. It gives one order a tick, so a turn takes two ticks.

mod body;
mod frame;
mod grid;
mod map;
mod orders;
mod roles;
mod settings;
mod sight;
mod spots;
mod tactics;
mod turn;
mod view;
mod walks;

use std::cmp::Ordering;
use std::sync::Arc;

use planarium_base::{ActionStatus, Random};
use serde::Serialize;

use crate::{AgentId, Happening, SettingError, World};
use turn::Turn;

pub use body::{CoverBody, CoverBodyId};
pub use map::CoverMap;
pub use orders::{CoverAction, CoverManner, CoverOrder, CoverPlace, CoverRole};
pub use settings::CoverSettings;
pub use view::*;

planarium_base::ids! {
    /// `row * columns + column`.
    #[derive(Serialize)]
    CoverTileId,
}

const TEAMS: [&str; 2] = ["red", "blue"];
const TICKS_PER_TURN: u32 = 2;
/// How long the outcome of a game is shown.
const INTERVAL_TICKS: u32 = 10;

#[derive(Clone, Debug, Serialize)]
pub struct CoverWorld {
    #[serde(skip)]
    map: Arc<CoverMap>,
    #[serde(skip)]
    settings: Arc<CoverSettings>,
    #[serde(skip)]
    random: Random,
    game: u32,
    turn: u32,
    ticks_since_turn: u32,
    bodies: [CoverBody; 4],
    /// Of the last turn.
    shots: Vec<CoverShot>,
    /// In this game.
    kills: [u32; 2],
    /// Red's kills less its deaths, in all games.
    red_lead: i32,
    /// Those that no body has yet been given.
    commands: [Option<CoverOrder>; 2],
    statuses: [ActionStatus; 2],
}

impl CoverWorld {
    pub const RED: AgentId = AgentId(0);
    pub const BLUE: AgentId = AgentId(1);

    pub fn map(&self) -> &Arc<CoverMap> {
        &self.map
    }

    pub fn body(&self, id: CoverBodyId) -> &CoverBody {
        &self.bodies[id.index()]
    }

    /// From 1. None between games, when every order fails.
    pub fn game(&self) -> Option<u32> {
        (self.turns_left() > 0).then_some(self.game)
    }

    pub fn turns_left(&self) -> u32 {
        self.settings.turns - self.turn
    }

    /// A team's kills less its deaths, in this game.
    pub fn lead(&self, team: AgentId) -> i32 {
        self.kills[team.index()].cast_signed() - self.kills[1 - team.index()].cast_signed()
    }

    /// In the last turn.
    pub fn was_suppressed(&self, id: CoverBodyId) -> bool {
        self.shots.iter().any(|shot| shot.suppressing && shot.target == id.0)
    }

    fn outcome(&self) -> Option<CoverOutcome> {
        self.game().is_none().then(|| match self.lead(Self::RED).cmp(&0) {
            Ordering::Greater => CoverOutcome::RedWon,
            Ordering::Less => CoverOutcome::BlueWon,
            Ordering::Equal => CoverOutcome::Drawn,
        })
    }

    fn newborn(&self, tile: CoverTileId) -> CoverBody {
        CoverBody { tile, health: self.settings.health, ..CoverBody::default() }
    }

    fn begin_game(&mut self) {
        for team in 0..2 {
            let mut spawns = self.map.grid.spawns[team].clone();
            self.random.shuffle(&mut spawns);
            self.bodies[2 * team] = self.newborn(spawns[0].min(spawns[1]));
            self.bodies[2 * team + 1] = self.newborn(spawns[0].max(spawns[1]));
        }
        self.game += 1;
        (self.turn, self.ticks_since_turn, self.kills) = (0, 0, [0; 2]);
        self.shots.clear();
    }

    /// An order for a body that has one already waits for the next turn.
    fn pass_on_order(&mut self, team: AgentId) -> Option<Happening> {
        let order = self.commands[team.index()]?;
        let id = CoverBodyId::of(team, order.ally());
        let given = match self.game() {
            Some(_) if self.body(id).has_order => return None,
            Some(_) => self.give(id, order),
            None => Err("the game is over.".into()),
        };
        self.commands[team.index()] = None;
        self.statuses[team.index()] = if given.is_ok() { ActionStatus::Done } else { ActionStatus::Failed };
        given.err().map(|text| Happening { kind: "ORDER_REFUSED", agent: Some(team), text })
    }

    fn play_turn(&mut self, happenings: &mut Vec<Happening>) {
        (self.turn, self.ticks_since_turn) = (self.turn + 1, 0);
        Turn { world: self, happenings }.play();
        let [red, blue] = self.kills;
        let text = match self.outcome() {
            Some(CoverOutcome::RedWon) => format!("Red wins by {red} to {blue}."),
            Some(CoverOutcome::BlueWon) => format!("Blue wins by {blue} to {red}."),
            Some(CoverOutcome::Drawn) => format!("The game is drawn at {red} all."),
            None => return,
        };
        happenings.push(Happening { kind: "GAME_OVER", agent: None, text });
    }
}

impl World for CoverWorld {
    type Settings = CoverSettings;
    type Action = CoverOrder;
    /// The user only watches.
    type Input = ();
    type Scenery = CoverScenery;
    type Frame = CoverFrame;

    const TICKS_PER_SECOND: u32 = 3;
    const EVENTS: &[&str] = &["GAME_OVER", "GAME_STARTED", "HIT", "KILLED", "ORDER_REFUSED", "SUPPRESSED"];

    fn new(settings: CoverSettings, seed: u32) -> Result<Self, SettingError> {
        settings.check()?;
        let mut world = Self {
            map: Arc::new(CoverMap::new(&settings)?),
            settings: Arc::new(settings),
            random: Random::new(seed, 0),
            game: 0,
            turn: 0,
            ticks_since_turn: 0,
            bodies: Default::default(),
            shots: Vec::new(),
            kills: [0; 2],
            red_lead: 0,
            commands: [None; 2],
            statuses: [ActionStatus::Done; 2],
        };
        world.begin_game();
        Ok(world)
    }

    fn agents(&self) -> Vec<String> {
        TEAMS.map(String::from).into()
    }

    fn command(&mut self, team: AgentId, order: Option<CoverOrder>) {
        self.commands[team.index()] = order;
        self.statuses[team.index()] =
            if order.is_some() { ActionStatus::Running } else { ActionStatus::Done };
    }

    fn status(&self, team: AgentId) -> ActionStatus {
        self.statuses[team.index()]
    }

    fn input(&mut self, (): &()) {}

    fn tick(&mut self, happenings: &mut Vec<Happening>) {
        let refusals = [Self::RED, Self::BLUE].map(|team| self.pass_on_order(team));
        self.ticks_since_turn += 1;
        if self.game().is_some() && self.ticks_since_turn == TICKS_PER_TURN {
            self.play_turn(happenings);
        } else if self.ticks_since_turn == INTERVAL_TICKS {
            self.begin_game();
            let text = format!("Game {} begins.", self.game);
            happenings.push(Happening { kind: "GAME_STARTED", agent: None, text });
        }
        // A planner takes its team's last news for the reason of a failure.
        happenings.extend(refusals.into_iter().flatten());
    }

    fn score(&self, team: AgentId) -> i32 {
        if team == Self::RED { self.red_lead } else { -self.red_lead }
    }

    fn scenery(&self) -> CoverScenery {
        CoverScenery::of(self)
    }

    fn frame(&self) -> CoverFrame {
        CoverFrame::of(self)
    }
}
