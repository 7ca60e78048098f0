//! A world with no rules of its own. The user sets its switches, and ends each action by hand.

use planarium_base::ActionStatus;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{AgentId, Happening, SettingError, World};

/// How many past actions are on show.
const REMEMBERED: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BlankSettings {
    /// The switches that start on.
    pub on: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum BlankAction {
    Perform(String),
    Gather(String),
    PutAway(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BlankInput {
    Switch(String, bool),
    /// Puts an object somewhere.
    Place(String, BlankPlace),
    /// The running action is done.
    Finish,
    Fail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BlankPlace {
    Held,
    Near,
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BlankOutcome {
    Done,
    Failed,
    /// Another took its place.
    Dropped,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct BlankFrame {
    pub switches: Vec<(String, bool)>,
    pub objects: Vec<(String, BlankPlace)>,
    /// The running action, and for how many ticks it has run.
    pub action: Option<(String, u32)>,
    /// The last few actions, newest first.
    pub past: Vec<(String, BlankOutcome)>,
    pub finished: i32,
}

#[derive(Clone, Debug, Serialize)]
pub struct BlankWorld {
    frame: BlankFrame,
    action: Option<BlankAction>,
    status: ActionStatus,
    #[serde(skip)]
    settings: BlankSettings,
    #[serde(skip)]
    untold: Vec<Happening>,
}

/// Case and spaces do not count.
fn is_same(one: &str, other: &str) -> bool {
    let [one, other] =
        [one, other].map(|name| name.bytes().filter(|&it| it != b' ').map(|it| it.to_ascii_lowercase()));
    one.eq(other)
}

fn entry<'a, T>(entries: &'a mut [(String, T)], name: &str) -> Option<&'a mut T> {
    entries.iter_mut().find(|entry| is_same(&entry.0, name)).map(|entry| &mut entry.1)
}

impl BlankWorld {
    /// Replaces the switches and the objects. Those that it had before stay as they were.
    pub fn furnish(&mut self, switches: Vec<String>, objects: Vec<String>) {
        let mut old = std::mem::take(&mut self.frame.switches);
        for name in switches {
            let starts_on = self.settings.on.iter().any(|each| is_same(each, &name));
            let on = entry(&mut old, &name).map_or(starts_on, |on| *on);
            self.frame.switches.push((name, on));
        }
        let mut old = std::mem::take(&mut self.frame.objects);
        for name in objects {
            let place = entry(&mut old, &name).map_or(BlankPlace::Near, |place| *place);
            self.frame.objects.push((name, place));
        }
    }

    pub fn is_on(&self, switch: usize) -> bool {
        self.frame.switches[switch].1
    }

    pub fn place(&self, object: &str) -> Option<BlankPlace> {
        self.frame.objects.iter().find(|entry| entry.0 == object).map(|entry| entry.1)
    }

    fn put(&mut self, object: &str, to: BlankPlace) {
        entry(&mut self.frame.objects, object).into_iter().for_each(|place| *place = to);
    }

    fn end(&mut self, outcome: BlankOutcome) {
        let (Some(action), Some((name, _))) = (self.action.take(), self.frame.action.take()) else { return };
        match (outcome, action) {
            (BlankOutcome::Done, BlankAction::Gather(object)) => self.put(&object, BlankPlace::Held),
            (BlankOutcome::Done, BlankAction::PutAway(object)) => self.put(&object, BlankPlace::Near),
            _ => {}
        }
        match outcome {
            BlankOutcome::Done => self.tell("ACTION_DONE", format!("{name} is done.")),
            BlankOutcome::Failed => self.tell("ACTION_FAILED", format!("{name} fails.")),
            BlankOutcome::Dropped => {}
        }
        self.status = if outcome == BlankOutcome::Failed { ActionStatus::Failed } else { ActionStatus::Done };
        self.frame.finished += i32::from(outcome == BlankOutcome::Done);
        self.frame.past.insert(0, (name, outcome));
        self.frame.past.truncate(REMEMBERED);
    }

    fn tell(&mut self, kind: &'static str, text: String) {
        self.untold.push(Happening { kind, agent: None, text });
    }
}

impl World for BlankWorld {
    type Settings = BlankSettings;
    type Action = BlankAction;
    type Input = BlankInput;
    type Scenery = ();
    type Frame = BlankFrame;

    const TICKS_PER_SECOND: u32 = 10;
    const EVENTS: &[&str] = &["ACTION_DONE", "ACTION_FAILED", "SWITCHED"];

    fn new(settings: BlankSettings, _: u32) -> Result<Self, SettingError> {
        let (frame, status) = (BlankFrame::default(), ActionStatus::Done);
        Ok(Self { frame, action: None, status, settings, untold: Vec::new() })
    }

    fn agents(&self) -> Vec<String> {
        vec!["agent".into()]
    }

    fn command(&mut self, _: AgentId, action: Option<BlankAction>) {
        self.end(BlankOutcome::Dropped);
        self.frame.action = action.as_ref().map(|action| match action {
            BlankAction::Perform(name) => (name.clone(), 0),
            BlankAction::Gather(object) => (format!("gather {object}"), 0),
            BlankAction::PutAway(object) => (format!("put {object} away"), 0),
        });
        self.status = if action.is_some() { ActionStatus::Running } else { ActionStatus::Done };
        self.action = action;
    }

    fn status(&self, _: AgentId) -> ActionStatus {
        self.status
    }

    fn input(&mut self, input: &BlankInput) {
        match *input {
            BlankInput::Switch(ref name, to) => {
                if entry(&mut self.frame.switches, name).is_some_and(|on| std::mem::replace(on, to) != to) {
                    self.tell("SWITCHED", format!("{name} is switched {}.", if to { "on" } else { "off" }));
                }
            }
            BlankInput::Place(ref object, to) => self.put(object, to),
            BlankInput::Finish => self.end(BlankOutcome::Done),
            BlankInput::Fail => self.end(BlankOutcome::Failed),
        }
    }

    fn tick(&mut self, happenings: &mut Vec<Happening>) {
        self.frame.action.iter_mut().for_each(|(_, ticks)| *ticks += 1);
        happenings.append(&mut self.untold);
    }

    fn score(&self, _: AgentId) -> i32 {
        self.frame.finished
    }

    fn scenery(&self) {}

    fn frame(&self) -> BlankFrame {
        self.frame.clone()
    }
}
