//! What the dog can carry. It has one mouth, and can wear the raincoat besides.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ball::Side;
use super::yard::{DEPTH, WIDTH};
use super::{DogBallPlace, DogPoint, DogWorld};

const FLIGHT_TICKS: i32 = 20;
const FENCE_HEIGHT: i32 = 1_300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DogThing {
    Ball,
    Stick,
    Frisbee,
    Bone,
    Raincoat,
}

impl DogThing {
    pub const ALL: [Self; 5] = [Self::Ball, Self::Stick, Self::Frisbee, Self::Bone, Self::Raincoat];

    pub fn name(self) -> &'static str {
        ["ball", "stick", "frisbee", "bone", "raincoat"][self as usize]
    }

    /// Where it lies at first. The ball starts with the player instead.
    fn spot(self) -> DogPoint {
        const SPOTS: [(i32, i32); 5] = [(0, 0), (7_600, 4_700), (5_600, 2_200), (4_000, 4_900), (600, 1_500)];
        let (x, y) = SPOTS[self as usize];
        DogPoint { x, y }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DogItemPlace {
    Ground,
    Mouth,
    /// The raincoat, on the dog.
    Worn,
    /// Tossed, on its way to the ground or the fence.
    Air,
    Basket,
    /// The bone, in the flower bed.
    Buried,
    /// On top of the back fence, out of reach.
    Fence,
}

/// Any thing but the ball, which has physics of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct DogItem {
    pub thing: DogThing,
    pub place: DogItemPlace,
    pub at: DogPoint,
    /// Zero unless it is in the air, or on the fence (1300).
    pub height: i32,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Item {
    pub thing: DogThing,
    /// Where it is, or will be once its flight is over.
    pub place: DogItemPlace,
    pub rest: DogPoint,
    /// The ticks of that flight that are left.
    pub flight: i32,
    from: DogPoint,
    from_height: i32,
}

impl Item {
    pub fn new(thing: DogThing) -> Self {
        let rest = thing.spot();
        Self { thing, place: DogItemPlace::Ground, rest, flight: 0, from: rest, from_height: 0 }
    }

    pub fn is_held(&self) -> bool {
        matches!(self.place, DogItemPlace::Mouth | DogItemPlace::Worn)
    }

    pub fn tick(&mut self, mouth: DogPoint) {
        self.flight = (self.flight - 1).max(0);
        if self.is_held() {
            self.rest = mouth;
        }
    }

    pub fn view(&self) -> DogItem {
        let blend = |from: i32, to: i32| to + (from - to) * self.flight / FLIGHT_TICKS;
        let height = if self.place == DogItemPlace::Fence { FENCE_HEIGHT } else { 0 };
        DogItem {
            thing: self.thing,
            place: if self.flight > 0 { DogItemPlace::Air } else { self.place },
            at: DogPoint { x: blend(self.from.x, self.rest.x), y: blend(self.from.y, self.rest.y) },
            height: blend(self.from_height, height) + 14 * self.flight * (FLIGHT_TICKS - self.flight),
        }
    }
}

impl DogWorld {
    pub(super) fn item(&self, thing: DogThing) -> Option<&Item> {
        self.items.iter().find(|item| item.thing == thing)
    }

    pub fn holds(&self, thing: DogThing) -> bool {
        match thing {
            DogThing::Ball => self.ball.place == DogBallPlace::Dog,
            _ => self.item(thing).is_some_and(Item::is_held),
        }
    }

    pub fn in_mouth(&self) -> Option<DogThing> {
        DogThing::ALL.into_iter().find(|&thing| thing != DogThing::Raincoat && self.holds(thing))
    }

    /// In the basket, or buried.
    pub fn is_put_away(&self, thing: DogThing) -> bool {
        let is_away = |item: &Item| matches!(item.place, DogItemPlace::Basket | DogItemPlace::Buried);
        self.item(thing).map_or(thing == DogThing::Ball && self.ball.in_basket, is_away)
    }

    /// From the dog. None if it is out of reach, as the ball is while the player has no mind to throw it.
    pub fn distance_to(&self, thing: DogThing) -> Option<u32> {
        let at = match thing {
            DogThing::Ball if self.ball.place == DogBallPlace::Player && !self.player_plays() => return None,
            DogThing::Ball => self.ball.landing(),
            _ => self.item(thing).filter(|item| item.place != DogItemPlace::Fence)?.rest,
        };
        Some(at.distance(self.pet.figure.at).unsigned_abs())
    }

    pub(super) fn set_down(&mut self, thing: DogThing, place: DogItemPlace, at: DogPoint) {
        if let Some(item) = self.items.iter_mut().find(|item| item.thing == thing) {
            (item.place, item.rest) = (place, at);
        } else {
            self.ball.put_down(at, place == DogItemPlace::Basket);
        }
    }

    /// Returns whether it flies: it must be in the yard, and not at its goal already.
    fn toss(&mut self, thing: DogThing, place: DogItemPlace, rest: DogPoint) -> bool {
        let moves = |item: &&mut Item| item.thing == thing && (item.place, item.rest) != (place, rest);
        let Some(item) = self.items.iter_mut().find(moves) else { return false };
        let DogItem { at: from, height: from_height, .. } = item.view();
        *item = Item { thing, place, rest, flight: FLIGHT_TICKS, from, from_height };
        true
    }

    pub(super) fn take_away(&mut self) {
        let Some(thing) = self.in_mouth() else { return };
        let x = self.pet.figure.at.x;
        let x = if x < WIDTH / 2 { x + 3_800 } else { x - 3_800 };
        let target = DogPoint { x, y: self.random.between(1_200, DEPTH - 600) };
        if !self.toss(thing, DogItemPlace::Ground, target) {
            self.ball.give_to(Side::Player);
            self.ball.throw(700, target);
        }
        self.tell("THING_TAKEN", "The {0} is taken from the dog and tossed away.", thing.name());
    }

    pub(super) fn withhold(&mut self, thing: DogThing) {
        let changes = if thing == DogThing::Ball {
            let was_kept = self.ball.kept;
            self.ball.give_to(Side::Player);
            (self.ball.at, self.ball.kept, self.player.aim) = (self.player.figure.at, true, None);
            !was_kept
        } else {
            self.toss(thing, DogItemPlace::Fence, DogPoint { x: 5_900 + 800 * thing as i32, y: 0 })
        };
        if changes {
            self.tell("THING_WITHHELD", "The {0} is put out of reach.", thing.name());
        }
    }

    pub(super) fn offer(&mut self, thing: DogThing) {
        let changes = match thing {
            DogThing::Ball => std::mem::take(&mut self.ball.kept),
            _ => !self.holds(thing) && self.toss(thing, DogItemPlace::Ground, thing.spot()),
        };
        if changes {
            self.tell("THING_OFFERED", "The {0} is back in play.", thing.name());
        }
    }
}
