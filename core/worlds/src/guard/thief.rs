//! The thief: over the front wall, to the treasury by the darkest way, and back to his rope.

use serde::Serialize;
use ts_rs::TS;

use super::GuardPlace::{self, Armoury, Guardhouse, Stable, Tower, Treasury, Well};
use super::geometry::point;
use super::{GuardPoint, GuardWorld};

const SNEAK: i32 = 7;
/// Faster than the guard runs, but he can do it only once.
const BOLT: i32 = 34;
const FLEE: i32 = 14;
pub(super) const CLIMB_TICKS: u32 = 15;
const STEAL_TICKS: u32 = 50;
const STARTLE_TICKS: u32 = 4;
const HIDE_TICKS: u32 = 120;
pub(super) const CAUGHT_TICKS: u32 = 25;

/// Where he can come over the wall, and the places that he passes from there.
const WAYS_IN: [(GuardPoint, &[GuardPlace]); 3] = [
    (point(130, 720), &[Guardhouse, Tower, Armoury, Treasury]),
    (point(320, 720), &[Stable, Well, Treasury]),
    (point(860, 720), &[Well, Treasury]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum GuardThiefPhase {
    ClimbIn,
    Sneak,
    Steal,
    Startled,
    /// For cover.
    Bolt,
    Hide,
    /// For his rope. He can still be caught.
    Flee,
    /// For his rope, without the gold. The guard has done with him.
    Scared,
    ClimbOut,
    Caught,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GuardThief {
    pub at: GuardPoint,
    pub rope: GuardPoint,
    pub phase: GuardThiefPhase,
    /// In this phase.
    pub ticks: u32,
    pub has_gold: bool,
    /// Where he bolts for, or hides.
    pub cover: Option<GuardPlace>,
    /// The places still to pass, the last first.
    ahead: Vec<GuardPlace>,
    can_bolt: bool,
    has_blundered: bool,
}

impl GuardThief {
    pub fn is_at_large(&self) -> bool {
        use GuardThiefPhase::*;
        !matches!(self.phase, ClimbIn | Scared | ClimbOut | Caught)
    }

    fn begin(&mut self, phase: GuardThiefPhase) {
        (self.phase, self.ticks) = (phase, 0);
    }

    /// True on arrival.
    fn make_for(&mut self, end: GuardPoint, pace: i32) -> bool {
        self.at = self.at.step(end, pace);
        self.at == end
    }
}

/// Beside the spot where the guard would stand.
pub(super) fn nook(place: GuardPlace) -> GuardPoint {
    point(place.spot().x + 62, place.spot().y + 22)
}

impl GuardWorld {
    pub(super) fn send_thief(&mut self) {
        if self.thief.is_some() {
            return;
        }
        let mut ways = WAYS_IN;
        self.random.shuffle(&mut ways);
        let shadows = |places: &[GuardPlace]| places.iter().filter(|&&place| !self.is_lit(place)).count();
        let (rope, places) = ways.into_iter().max_by_key(|(_, places)| shadows(places)).unwrap_or(ways[0]);
        self.thief = Some(GuardThief {
            at: rope,
            rope,
            phase: GuardThiefPhase::ClimbIn,
            ticks: 0,
            has_gold: false,
            cover: None,
            ahead: places.iter().rev().copied().collect(),
            can_bolt: self.settings.thief_hides,
            has_blundered: false,
        });
        self.tell("THIEF_CAME", "A thief climbs the wall.".into());
    }

    pub(super) fn move_thief(&mut self) {
        use GuardThiefPhase::*;
        let Some(mut thief) = self.thief.take() else { return };
        thief.ticks += 1;
        let phase = thief.phase;
        match phase {
            ClimbIn if thief.ticks >= CLIMB_TICKS => thief.begin(Sneak),
            Sneak => self.sneak(&mut thief),
            Steal if thief.ticks >= STEAL_TICKS => {
                thief.has_gold = true;
                thief.begin(Flee);
                self.hear(Treasury);
            }
            Startled if thief.ticks >= STARTLE_TICKS => {
                thief.cover = self.cover_from(thief.at).filter(|_| thief.can_bolt);
                thief.can_bolt = false;
                thief.begin(if thief.cover.is_some() { Bolt } else { Flee });
            }
            Bolt if thief.make_for(thief.cover.map_or(thief.at, nook), BOLT) => thief.begin(Hide),
            Hide if thief.ticks >= HIDE_TICKS => {
                (thief.cover, thief.ahead) = (None, vec![Treasury]);
                thief.begin(Sneak);
            }
            Flee | Scared if thief.make_for(thief.rope, if phase == Flee { FLEE } else { BOLT }) => {
                self.slip_away(&thief);
                thief.begin(ClimbOut);
            }
            ClimbOut if thief.ticks >= CLIMB_TICKS => return,
            Caught if thief.ticks >= CAUGHT_TICKS => return,
            _ => {}
        }
        self.thief = Some(thief);
    }

    /// He knocks something over at the first place that he passes.
    fn sneak(&mut self, thief: &mut GuardThief) {
        let Some(&place) = thief.ahead.last() else { return thief.begin(GuardThiefPhase::Steal) };
        if thief.make_for(nook(place), SNEAK) {
            thief.ahead.pop();
            if !std::mem::replace(&mut thief.has_blundered, true) {
                self.hear(place);
            }
        }
    }

    /// Of the places that he is nearer to than the guard is, the farthest from the guard.
    fn cover_from(&self, at: GuardPoint) -> Option<GuardPlace> {
        let from_guard = |place: &GuardPlace| self.at.walking_distance(nook(*place));
        let is_safe = |place: &GuardPlace| at.walking_distance(nook(*place)) < from_guard(place);
        GuardPlace::ALL.into_iter().filter(is_safe).max_by_key(from_guard)
    }

    fn slip_away(&mut self, thief: &GuardThief) {
        (self.glimpse, self.last_seen) = (0, None);
        if thief.has_gold {
            self.tally.stolen += 1;
            self.tell("GOLD_STOLEN", "The thief gets away with a bag of gold.".into());
        } else if thief.phase == GuardThiefPhase::Flee {
            self.count_scared();
        }
    }

    pub(super) fn startle_thief(&mut self) {
        use GuardThiefPhase::*;
        if let Some(thief) = self.thief.as_mut().filter(|thief| matches!(thief.phase, Sneak | Steal | Hide)) {
            thief.begin(Startled);
        }
    }

    pub(super) fn scare_thief(&mut self) {
        if self.stop_thief(GuardThiefPhase::Scared) {
            self.count_scared();
        }
    }

    pub(super) fn catch_thief(&mut self) {
        if self.stop_thief(GuardThiefPhase::Caught) {
            self.tally.caught += 1;
            self.tell("THIEF_CAUGHT", "The guard catches the thief.".into());
        }
    }

    fn count_scared(&mut self) {
        self.tally.scared += 1;
        self.tell("THIEF_SCARED", "The thief is scared off, empty-handed.".into());
    }

    /// False if there is none to stop.
    fn stop_thief(&mut self, phase: GuardThiefPhase) -> bool {
        let Some(thief) = self.thief.as_mut().filter(|thief| thief.is_at_large()) else { return false };
        thief.has_gold = false;
        thief.begin(phase);
        (self.glimpse, self.last_seen) = (0, None);
        true
    }
}
