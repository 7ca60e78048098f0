//! A castle yard at night, with one guard. It is small enough for a one-screen HTN, and has enough
//! to go wrong for every idea of acting on one.

mod actions;
mod disturbances;
mod geometry;
mod need;
mod places;
mod senses;
mod settings;
mod thief;
mod view;

use std::sync::Arc;

use planarium_base::{ActionStatus, Random};
use serde::Serialize;
use ts_rs::TS;

use crate::{AgentId, Happening, SettingError, World};

pub use actions::{GuardAction, GuardPose};
pub use disturbances::{GuardCat, GuardInput};
pub use geometry::{GuardBlock, GuardPoint};
pub use need::GuardNeed;
pub use places::{GuardPlace, GuardThing};
pub use settings::{GuardCue, GuardSettings};
pub use thief::{GuardThief, GuardThiefPhase};
pub use view::{GuardFrame, GuardScenery, GuardSite};

/// How the night has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct GuardTally {
    pub caught: i32,
    pub scared: i32,
    pub stolen: i32,
    pub lit: i32,
}

impl GuardTally {
    fn score(self) -> i32 {
        10 * self.caught + 3 * self.scared - 10 * self.stolen + self.lit
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct GuardWorld {
    #[serde(skip)]
    settings: Arc<GuardSettings>,
    #[serde(skip)]
    random: Random,
    /// Apart from the other dice, so that trouble comes at the same ticks whatever the guard does.
    #[serde(skip)]
    timing: Random,
    /// What has happened since the last tick ended.
    #[serde(skip)]
    news: Vec<Happening>,
    clock: u32,
    /// The tick of the next thief, gust and cat.
    due: [u32; 3],

    at: GuardPoint,
    facing: GuardPoint,
    /// Where he last arrived or, in a chase, the nearest. So there is always exactly one.
    place: GuardPlace,
    pose: GuardPose,
    strides: i32,
    action: Option<GuardAction>,
    /// The ticks spent on it.
    progress: u32,
    status: ActionStatus,
    /// By thing.
    carried: [bool; 3],
    hunger: GuardNeed,
    tiredness: GuardNeed,
    /// For how many more ticks he can follow the thief.
    glimpse: u32,
    last_seen: Option<GuardPlace>,
    /// By place: for how many more ticks he remembers a noise.
    noises: [u32; 7],

    lit: [bool; 7],
    blown_at: [Option<u32>; 7],
    pebble: Option<(GuardPlace, u32)>,
    locked: bool,
    /// Whether the key is in the yard at all.
    key_is_about: bool,
    thief: Option<GuardThief>,
    cat: Option<GuardCat>,
    tally: GuardTally,
}

impl GuardWorld {
    pub const GUARD: AgentId = AgentId(0);

    pub fn place(&self) -> GuardPlace {
        self.place
    }

    pub fn has(&self, thing: GuardThing) -> bool {
        self.carried[thing as usize]
    }

    /// Whether it is where it is kept. The brazier never runs out of flames.
    pub fn lies(&self, thing: GuardThing) -> bool {
        match thing {
            GuardThing::Flame => true,
            GuardThing::Key => self.key_is_about && !self.has(thing),
            GuardThing::Spear => !self.has(thing),
        }
    }

    pub fn is_lit(&self, place: GuardPlace) -> bool {
        self.lit[place.index()]
    }

    pub fn is_locked(&self) -> bool {
        self.locked
    }

    pub fn hunger(&self) -> GuardNeed {
        self.hunger
    }

    pub fn tiredness(&self) -> GuardNeed {
        self.tiredness
    }

    /// To the nearest second.
    pub fn seconds_between(from: GuardPlace, to: GuardPlace) -> i32 {
        let each_second = actions::WALK * Self::TICKS_PER_SECOND.cast_signed();
        (from.spot().walking_distance(to.spot()) + each_second / 2) / each_second
    }

    fn tell(&mut self, kind: &'static str, text: String) {
        self.news.push(Happening { kind, agent: None, text });
    }

    fn tell_guard(&mut self, kind: &'static str, text: String) {
        self.news.push(Happening { kind, agent: Some(Self::GUARD), text });
    }
}

impl World for GuardWorld {
    type Settings = GuardSettings;
    type Action = GuardAction;
    type Input = GuardInput;
    type Scenery = GuardScenery;
    type Frame = GuardFrame;

    const TICKS_PER_SECOND: u32 = 10;
    const EVENTS: &[&str] = &[
        "ACTION_FAILED",
        "BELL_RUNG",
        "CAT_SHOOED",
        "FLAME_OUT",
        "GOLD_STOLEN",
        "KEY_MOVED",
        "LOCKED",
        "NOISE",
        "THIEF_CAME",
        "THIEF_CAUGHT",
        "THIEF_LOST",
        "THIEF_SCARED",
        "THIEF_SEEN",
        "TORCH_LIT",
        "TORCH_OUT",
        "UNLOCKED",
    ];

    fn new(settings: GuardSettings, seed: u32) -> Result<Self, SettingError> {
        settings.check()?;
        let start = settings.start;
        let mut world = Self {
            random: Random::new(seed, 0),
            timing: Random::new(seed, 1),
            news: Vec::new(),
            clock: 0,
            due: [0; 3],
            at: start.spot(),
            facing: start.spot().to(start.next().spot()).scaled(1000),
            place: start,
            pose: GuardPose::Stand,
            strides: 0,
            action: None,
            progress: 0,
            status: ActionStatus::Done,
            carried: [false, false, settings.armed],
            hunger: GuardNeed::new(settings.hunger),
            tiredness: GuardNeed::new(settings.tiredness),
            glimpse: 0,
            last_seen: None,
            noises: [0; 7],
            lit: GuardPlace::ALL.map(|place| !settings.dark.contains(&place)),
            blown_at: [None; 7],
            pebble: None,
            locked: settings.locked,
            key_is_about: settings.key,
            thief: None,
            cat: None,
            tally: GuardTally::default(),
            settings: Arc::new(settings),
        };
        // The first of each comes early, so that nobody waits long for it.
        world.due = world.chances().map(|(every, _)| world.wait(every) / 3);
        Ok(world)
    }

    fn agents(&self) -> Vec<String> {
        vec!["guard".into()]
    }

    fn command(&mut self, _: AgentId, action: Option<GuardAction>) {
        (self.action, self.progress) = (action, 0);
        self.status = if action.is_some() { ActionStatus::Running } else { ActionStatus::Done };
    }

    fn status(&self, _: AgentId) -> ActionStatus {
        self.status
    }

    fn input(&mut self, input: &GuardInput) {
        self.obey(*input);
    }

    fn tick(&mut self, happenings: &mut Vec<Happening>) {
        self.clock += 1;
        self.disturb();
        self.act();
        if self.pose != GuardPose::Eat {
            self.hunger.rise(self.settings.hunger_ticks);
        }
        if self.pose != GuardPose::Doze {
            self.tiredness.rise(self.settings.tiredness_ticks);
        }
        self.move_thief();
        self.watch();
        happenings.append(&mut self.news);
    }

    fn score(&self, _: AgentId) -> i32 {
        self.tally.score()
    }

    fn scenery(&self) -> GuardScenery {
        GuardScenery::of(self)
    }

    fn frame(&self) -> GuardFrame {
        GuardFrame::of(self)
    }
}
