//! What comes to disturb the dog, and goes again by itself.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::needs::FULL;
use super::yard::{DEPTH, WIDTH};
use super::{DogPoint, DogPose, DogProp, DogThing, DogWorld};
use DogVisitor::{Rain, Squirrel, Stranger, Wasp};

const STRANGER_TICKS: u32 = 240;
const RAIN_TICKS: u32 = 420;
const LEAVING_TICKS: u32 = 45;
/// The wasp stings after this long at the dog's nose, but not in mid-swat. The nose is sore for twice as long.
const STING_TICKS: u32 = 60;
const WET: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DogVisitor {
    Squirrel,
    Stranger,
    Rain,
    Wasp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DogVisit {
    pub at: DogPoint,
    pub height: i32,
    pub faces_left: bool,
    /// Since it came.
    pub ticks: u32,
    /// 0 while it is here. Then it counts from 1 to 45, and the visit is over.
    pub leaving: u32,
}

impl DogVisit {
    fn go(&mut self, goal: DogPoint, speed: i32) {
        self.faces_left = goal.x < self.at.x || (goal.x == self.at.x && self.faces_left);
        self.at = self.at.towards(goal, speed);
    }
}

impl DogVisitor {
    pub const ALL: [Self; 4] = [Squirrel, Stranger, Rain, Wasp];

    /// As it comes, and as it goes.
    fn news(self) -> [&'static str; 2] {
        [
            ["A squirrel runs onto the lawn.", "The squirrel gets away."],
            ["A stranger stops at the gate.", "The stranger walks on."],
            ["It starts to rain.", "The rain stops."],
            ["A wasp makes for the dog.", "The wasp flies off."],
        ][self as usize]
    }
}

impl DogWorld {
    /// One that is leaving does not count.
    pub(super) fn visit(&self, visitor: DogVisitor) -> Option<DogVisit> {
        self.visits[visitor as usize].filter(|visit| visit.leaving == 0)
    }

    /// The wasp counts once it has reached the dog.
    pub fn is_here(&self, visitor: DogVisitor) -> bool {
        self.visit(visitor).is_some() && (visitor != Wasp || self.pestered_ticks > 0)
    }

    pub fn is_wet(&self) -> bool {
        self.wetness >= WET
    }

    pub(super) fn admit(&mut self, visitor: DogVisitor) {
        if self.visit(visitor).is_some() {
            return;
        }
        let (at, height) = match visitor {
            Squirrel => (DogPoint { x: 1_500, y: DEPTH }, 0),
            Stranger | Rain => (DogProp::Gate.at(), 0),
            Wasp => {
                self.pestered_ticks = 0;
                (self.pet.mouth().beside(DogPoint { x: WIDTH / 2, y: 0 }, 3_000), 2_400)
            }
        };
        self.visits[visitor as usize] =
            Some(DogVisit { at, height, faces_left: false, ticks: 0, leaving: 0 });
        self.tell("VISITOR_CAME", visitor.news()[0], "");
    }

    pub(super) fn dismiss(&mut self, visitor: DogVisitor) {
        if let Some(visit) = self.visit(visitor) {
            self.visits[visitor as usize] = Some(DogVisit { leaving: 1, ..visit });
            self.tell("VISITOR_LEFT", visitor.news()[1], "");
        }
    }

    pub(super) fn move_visitors(&mut self) {
        self.sore_ticks = self.sore_ticks.saturating_sub(1);
        for visitor in DogVisitor::ALL {
            let Some(mut visit) = self.visits[visitor as usize] else { continue };
            visit.ticks += 1;
            let is_over = visit.leaving == 0 && self.stay(visitor, &mut visit);
            if visit.leaving > 0 {
                leave(visitor, &mut visit);
            }
            self.visits[visitor as usize] = Some(visit).filter(|visit| visit.leaving <= LEAVING_TICKS);
            if is_over {
                self.dismiss(visitor);
            }
        }
    }

    /// Returns whether it has done what it came for.
    fn stay(&mut self, visitor: DogVisitor, visit: &mut DogVisit) -> bool {
        let nose = self.pet.mouth();
        match visitor {
            Squirrel => {
                visit.go(DogProp::Tree.at(), if visit.at.distance(nose) < 1_200 { 190 } else { 100 });
                visit.at == DogProp::Tree.at()
            }
            Stranger => visit.ticks >= STRANGER_TICKS,
            Rain => {
                if !self.is_sheltered() && !self.holds(DogThing::Raincoat) {
                    self.wetness = (self.wetness + 1).min(FULL);
                    if self.wetness == WET {
                        self.tell_of_dog("DOG_SOAKED", "The dog is wet through.", "");
                    }
                }
                visit.ticks >= RAIN_TICKS
            }
            Wasp => {
                visit.go(nose, 260);
                visit.height = (visit.height - 120).max(1_100);
                if self.pestered_ticks > 0 || visit.at == nose {
                    self.pestered_ticks = self.pestered_ticks.saturating_add(1);
                }
                let stings = self.pestered_ticks >= STING_TICKS && self.pet.figure.pose != DogPose::Swat;
                if stings {
                    self.sore_ticks = 2 * STING_TICKS;
                    self.tell_of_dog("DOG_STUNG", "The wasp stings the dog.", "");
                }
                stings
            }
        }
    }
}

fn leave(visitor: DogVisitor, visit: &mut DogVisit) {
    visit.leaving += 1;
    match visitor {
        Squirrel if visit.at != DogProp::Tree.at() => visit.go(DogProp::Tree.at(), 300),
        Squirrel => visit.height = (visit.height + 110).min(2_000),
        Stranger => visit.at.x += 50,
        Rain => {}
        Wasp => {
            visit.go(DogPoint { x: WIDTH, y: 0 }, 150);
            visit.height += 130;
        }
    }
}
