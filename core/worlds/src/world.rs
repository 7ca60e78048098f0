use planarium_base::ActionStatus;
use serde::{Serialize, de::DeserializeOwned};

planarium_base::ids! {
    /// Indexes [`World::agents`].
    AgentId,
}

/// A deterministic simulation: settings, a seed, commands and inputs decide everything it does.
///
/// A clone is a checkpoint, so what never changes is shared. What `Serialize` writes is the state
/// that a run's digest covers: all that changes, but not the seed or the random generator.
pub trait World: Clone + Serialize {
    /// The `[settings]` of a scenario. Each has a default.
    type Settings: DeserializeOwned + Default;
    /// What an agent can be told to do.
    type Action: Clone + PartialEq + Serialize;
    /// What the user can do. Inputs are stored in links, so any value must be harmless.
    type Input;
    /// What a painter needs once.
    type Scenery;
    /// What a painter needs at each tick.
    type Frame;

    /// At normal speed.
    const TICKS_PER_SECOND: u32;
    /// The kinds of its happenings. Breakpoints and the checks of exercises can name only these.
    const EVENTS: &[&str];

    fn new(settings: Self::Settings, seed: u32) -> Result<Self, SettingError>;

    /// The names of the agents, which never change.
    fn agents(&self) -> Vec<String>;

    /// Starts an action, dropping the one in progress. `None` leaves the agent idle.
    fn command(&mut self, agent: AgentId, action: Option<Self::Action>);

    /// Of the last command. It stays done or failed until the next; an idle agent is done.
    fn status(&self, agent: AgentId) -> ActionStatus;

    fn input(&mut self, input: &Self::Input);

    /// Whether the user has taken an agent over. Its mind then rests.
    fn is_played(&self, _: AgentId) -> bool {
        false
    }

    /// Whether the last tick gave an agent cause to think at once, without waiting for its turn.
    fn is_alerted(&self, _: AgentId) -> bool {
        false
    }

    /// Advances one tick, and adds what is worth telling.
    fn tick(&mut self, happenings: &mut Vec<Happening>);

    fn score(&self, agent: AgentId) -> i32;

    fn scenery(&self) -> Self::Scenery;

    fn frame(&self) -> Self::Frame;
}

/// Something notable that the world's rules brought about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Happening {
    /// One of [`World::EVENTS`], in the style of `BALL_CAUGHT`.
    pub kind: &'static str,
    pub agent: Option<AgentId>,
    /// One sentence.
    pub text: String,
}

/// A setting that is out of range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingError {
    /// As a scenario spells it.
    pub name: &'static str,
    /// Completes "it must be ...".
    pub expected: String,
}

impl SettingError {
    pub fn check<T: PartialOrd + std::fmt::Display>(
        name: &'static str,
        value: T,
        allowed: std::ops::RangeInclusive<T>,
    ) -> Result<(), Self> {
        if allowed.contains(&value) {
            return Ok(());
        }
        Err(Self { name, expected: format!("from {} to {}", allowed.start(), allowed.end()) })
    }
}
