//! What the guard can do. An action's needs are checked at every tick, so it can fail midway.

use planarium_base::ActionStatus;
use serde::Serialize;
use ts_rs::TS;

use super::geometry::point;
use super::{GuardPlace, GuardPoint, GuardThing, GuardWorld};

pub(super) const WALK: i32 = 13;
const RUN: i32 = 24;
/// With a need at its worst.
const TRUDGE: i32 = 9;
/// How near he must come to lay hands on the thief.
const REACH: i32 = 60;
/// The ticks that the worst hunger and the worst tiredness take to pass.
const MEAL: u32 = 40;
const NAP: u32 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum GuardAction {
    Walk(GuardPlace),
    Run(GuardPlace),
    Look,
    Take(GuardThing),
    PutBack(GuardThing),
    Light(GuardPlace),
    Unlock,
    Ring,
    Shout,
    Chase,
    Eat,
    Doze,
}

/// What he was seen to do in the last tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum GuardPose {
    Stand,
    Walk,
    Run,
    Look,
    Reach,
    Light,
    Ring,
    Shout,
    Eat,
    Doze,
}

impl GuardAction {
    /// Where he must be for it.
    pub fn place(self) -> Option<GuardPlace> {
        match self {
            Self::Take(thing) | Self::PutBack(thing) => Some(thing.home()),
            Self::Light(place) => Some(place),
            Self::Unlock => Some(GuardPlace::Armoury),
            Self::Ring => Some(GuardPlace::Tower),
            Self::Eat => Some(GuardPlace::Guardhouse),
            Self::Doze => Some(GuardPlace::Well),
            Self::Walk(_) | Self::Run(_) | Self::Look | Self::Shout | Self::Chase => None,
        }
    }
}

impl GuardWorld {
    pub(super) fn act(&mut self) {
        self.pose = GuardPose::Stand;
        let Some(action) = self.action else { return };
        if let Some(why) = self.obstacle(action) {
            self.tell_guard("ACTION_FAILED", format!("{why}."));
            (self.action, self.status) = (None, ActionStatus::Failed);
        } else if self.carry_on(action) {
            (self.action, self.status) = (None, ActionStatus::Done);
        }
    }

    fn obstacle(&self, action: GuardAction) -> Option<String> {
        use GuardAction::*;
        use GuardThing::*;
        if let Some(place) = action.place().filter(|&place| place != self.place) {
            return Some(format!("the guard is not at the {}", place.name()));
        }
        let lacks =
            |thing: GuardThing| (!self.has(thing)).then(|| format!("the guard has no {}", thing.name()));
        match action {
            Take(Spear) | PutBack(Spear) if self.locked => Some("the armoury is locked".into()),
            Take(thing) if !self.lies(thing) => Some(format!("the {} is not there", thing.name())),
            PutBack(thing) => lacks(thing),
            Light(_) => lacks(Flame),
            Unlock => lacks(Key),
            Chase if !self.sees_thief() => Some("the thief is out of sight".into()),
            _ => None,
        }
    }

    /// One tick of it. True if that was the last.
    fn carry_on(&mut self, action: GuardAction) -> bool {
        // He may have set off since he reached the place, and then he first steps back to it.
        if let Some(place) = action.place().filter(|place| place.spot() != self.at) {
            self.advance(place.spot(), WALK);
            return false;
        }
        self.progress += 1;
        let (pose, is_over) = match action {
            GuardAction::Walk(place) => return self.go(place, WALK),
            GuardAction::Run(place) => return self.go(place, RUN),
            GuardAction::Chase => return self.chase(),
            GuardAction::Look => {
                // A twentieth of a turn.
                let GuardPoint { x, y } = self.facing;
                self.facing = point(x * 951 - y * 309, x * 309 + y * 951);
                self.facing = point(self.facing.x / 1000, self.facing.y / 1000).scaled(1000);
                (GuardPose::Look, self.progress >= 20)
            }
            GuardAction::Take(_) | GuardAction::PutBack(_) => (GuardPose::Reach, self.progress >= 8),
            GuardAction::Unlock => (GuardPose::Reach, self.progress >= 15),
            GuardAction::Light(_) => (GuardPose::Light, self.progress >= 15),
            GuardAction::Ring => (GuardPose::Ring, self.progress >= 20),
            GuardAction::Shout => (GuardPose::Shout, self.progress >= 6),
            GuardAction::Eat => (GuardPose::Eat, self.hunger.ease(MEAL) && self.progress >= 10),
            GuardAction::Doze => (GuardPose::Doze, self.tiredness.ease(NAP) && self.progress >= 10),
        };
        self.pose = pose;
        if is_over {
            self.finish(action);
        }
        is_over
    }

    fn finish(&mut self, action: GuardAction) {
        match action {
            GuardAction::Take(thing) => self.carried[thing as usize] = true,
            GuardAction::PutBack(thing) => self.carried[thing as usize] = false,
            GuardAction::Light(place) => {
                self.carried[GuardThing::Flame as usize] = false;
                if !std::mem::replace(&mut self.lit[place.index()], true) {
                    self.tally.lit += 1;
                    self.tell("TORCH_LIT", format!("The torch at the {} burns again.", place.name()));
                }
            }
            GuardAction::Unlock => self.lock(false),
            GuardAction::Look => self.settle(self.place),
            GuardAction::Ring => {
                self.tell("BELL_RUNG", "The bell rings out.".into());
                self.scare_thief();
            }
            GuardAction::Shout => {
                if self.sees_thief() {
                    self.scare_thief();
                }
                self.shoo_cat();
            }
            _ => {}
        }
    }

    fn go(&mut self, place: GuardPlace, pace: i32) -> bool {
        self.advance(place.spot(), pace);
        let has_arrived = self.at == place.spot();
        if has_arrived {
            self.place = place;
            self.last_seen.take_if(|seen| *seen == place);
        }
        has_arrived
    }

    fn chase(&mut self) -> bool {
        let Some(quarry) = self.thief.as_ref().map(|thief| thief.at) else { return true };
        if self.at.distance(quarry) > REACH {
            self.advance(quarry, RUN);
            self.place = GuardPlace::nearest(self.at);
        }
        let has_him = self.at.distance(quarry) <= REACH;
        if has_him && self.has(GuardThing::Spear) {
            self.catch_thief();
        } else if has_him {
            self.scare_thief();
        }
        has_him
    }

    fn advance(&mut self, end: GuardPoint, pace: i32) {
        let is_spent = self.hunger.hundredths().max(self.tiredness.hundredths()) == 100;
        let pace = if is_spent { TRUDGE } else { pace };
        let next = self.at.step(end, pace);
        if next != self.at {
            self.facing = self.at.to(next).scaled(1000);
            self.pose = if pace == RUN { GuardPose::Run } else { GuardPose::Walk };
            self.strides += self.at.distance(next);
            self.at = next;
        }
    }
}
