//! What stands in the yard, along the back and the right side, and the places that the dog can go to.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{DogPoint, DogThing, DogWorld};

/// The dog is near a place within this distance.
const NEAR: i32 = 1_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DogProp {
    Kennel,
    Basket,
    Gate,
    FlowerBed,
    Tree,
    FoodBowl,
    WaterBowl,
}

impl DogProp {
    pub const ALL: [Self; 7] = [
        Self::Kennel,
        Self::Basket,
        Self::Gate,
        Self::FlowerBed,
        Self::Tree,
        Self::FoodBowl,
        Self::WaterBowl,
    ];

    pub fn name(self) -> &'static str {
        ["kennel", "basket", "gate", "flower-bed", "tree", "food-bowl", "water-bowl"][self as usize]
    }

    pub fn at(self) -> DogPoint {
        const SITES: [(i32, i32); 7] = [
            (1_700, 0),
            (3_700, 300),
            (5_500, 0),
            (7_700, 200),
            (10_400, 0),
            (10_600, 2_600),
            (10_600, 4_600),
        ];
        let (x, y) = SITES[self as usize];
        DogPoint { x, y }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum DogPlace {
    Thing(DogThing),
    Prop(DogProp),
    Player,
}

impl DogPlace {
    pub fn name(self) -> &'static str {
        match self {
            Self::Thing(thing) => thing.name(),
            Self::Prop(prop) => prop.name(),
            Self::Player => "player",
        }
    }
}

impl DogWorld {
    /// None if this yard has no such thing. A thing that flies is where it will land.
    pub(super) fn locate(&self, place: DogPlace) -> Option<DogPoint> {
        match place {
            DogPlace::Thing(DogThing::Ball) => Some(self.ball.landing()),
            DogPlace::Thing(thing) => self.item(thing).map(|item| item.rest),
            DogPlace::Prop(prop) => self.settings.props.contains(&prop).then(|| prop.at()),
            DogPlace::Player => Some(self.player.figure.at),
        }
    }

    pub fn is_near(&self, place: DogPlace) -> bool {
        self.locate(place).is_some_and(|at| at.distance(self.pet.figure.at) <= NEAR)
    }

    /// Inside the kennel.
    pub fn is_sheltered(&self) -> bool {
        self.locate(DogPlace::Prop(DogProp::Kennel)) == Some(self.pet.figure.at)
    }
}
