//! The map: four streets from west to east, the side streets between them, and the places, each with
//! its door on the north side of a street.

use serde::Serialize;
use ts_rs::TS;

use super::CitySettings;
use super::streets::{CityPoint, Lane, Position, Streets};
use super::venue::{self, Venue};

planarium_base::ids! {
    /// Indexes [`City::places`](super::City::places).
    #[derive(Serialize, TS)]
    CityPlaceId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CityPlaceKind {
    Home,
    Restaurant,
    School,
    Workplace,
    /// Somewhere to spend free time.
    Venue,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CityPlace {
    pub name: &'static str,
    pub kind: CityPlaceKind,
    pub door: CityPoint,
}

/// A centre line, from its west or north end to its east or south end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CityStreet {
    pub from: CityPoint,
    pub to: CityPoint,
}

pub const WIDTH: i32 = 1000;
pub const HEIGHT: i32 = 800;
/// From the middle of a street to the middle of either pavement.
pub const PAVEMENT_OFFSET: i32 = 17;
/// From the middle of a street to a door.
const DOOR_OFFSET: i32 = 30;
/// The y of each main street.
const MAIN_STREETS: [i32; 4] = [190, 380, 570, 760];
/// The x of each side street, and the main street at its north end.
const SIDE_STREETS: [(i32, usize); 7] =
    [(215, 0), (750, 0), (215, 1), (530, 1), (830, 1), (340, 2), (680, 2)];
/// Through the park, and over the street to the lecture hall.
pub const FOOTPATH: CityStreet = CityStreet {
    from: CityPoint { x: 480, y: MAIN_STREETS[0] - PAVEMENT_OFFSET },
    to: CityPoint { x: 480, y: MAIN_STREETS[1] - PAVEMENT_OFFSET },
};

/// Name, kind, x and main street. The venues come first, in the order of [`venue::all`].
const PLACES: [(&str, CityPlaceKind, i32, usize); 24] = {
    use CityPlaceKind::*;
    [
        ("bowling-alley", Venue, 100, 2),
        ("sports-bar", Venue, 630, 2),
        ("stadium", Venue, 865, 0),
        ("cafe", Restaurant, 295, 1),
        ("pizzeria", Restaurant, 668, 1),
        ("diner", Restaurant, 443, 2),
        ("library", School, 295, 0),
        ("lecture-hall", School, 480, 0),
        ("science-lab", School, 655, 0),
        ("office", Workplace, 835, 1),
        ("market", Workplace, 308, 2),
        ("factory", Workplace, 795, 3),
        ("alder-house", Home, 55, 0),
        ("aspen-house", Home, 145, 0),
        ("beech-house", Home, 55, 1),
        ("birch-house", Home, 145, 1),
        ("cedar-house", Home, 945, 1),
        ("elm-house", Home, 757, 2),
        ("hazel-house", Home, 925, 2),
        ("holly-house", Home, 65, 3),
        ("maple-house", Home, 160, 3),
        ("oak-house", Home, 255, 3),
        ("pine-house", Home, 425, 3),
        ("willow-house", Home, 595, 3),
    ]
};

/// All that is the same for every student and at every tick.
#[derive(Debug)]
pub struct Town {
    pub settings: CitySettings,
    pub places: Vec<CityPlace>,
    /// A venue's index here is its place's.
    pub venues: [Venue; venue::COUNT],
    /// A place's index is its door's.
    pub streets: Streets,
}

impl Town {
    pub fn new(settings: CitySettings) -> Self {
        let places = Vec::from(PLACES.map(|(name, kind, x, street)| {
            let door = CityPoint { x, y: MAIN_STREETS[street] - DOOR_OFFSET };
            CityPlace { name, kind, door }
        }));
        let doors: Vec<CityPoint> = places.iter().map(|place| place.door).collect();
        let doorsteps = doors
            .iter()
            .map(|&door| Lane(door, CityPoint { y: door.y + DOOR_OFFSET - PAVEMENT_OFFSET, ..door }));
        let lanes: Vec<Lane> =
            roads().flat_map(pavements).chain(doorsteps).chain([Lane(FOOTPATH.from, FOOTPATH.to)]).collect();
        Self { venues: venue::all(&settings), streets: Streets::new(&doors, &lanes), places, settings }
    }

    pub fn places_of(&self, kind: CityPlaceKind) -> Vec<CityPlaceId> {
        (0..self.places.len())
            .filter(|&place| self.places[place].kind == kind)
            .map(CityPlaceId::new)
            .collect()
    }

    pub fn place_at(&self, position: Position) -> Option<CityPlaceId> {
        let place = CityPlaceId(position.ahead);
        (position.left == 0 && place.index() < self.places.len()).then_some(place)
    }

    pub fn walking_minutes(&self, from: Position, to: CityPlaceId) -> u32 {
        self.streets.distance(from, to.0).div_ceil(self.settings.walking_speed)
    }
}

pub fn roads() -> impl Iterator<Item = CityStreet> {
    let main =
        MAIN_STREETS.map(|y| CityStreet { from: CityPoint { x: 0, y }, to: CityPoint { x: WIDTH, y } });
    let side = SIDE_STREETS.map(|(x, north)| CityStreet {
        from: CityPoint { x, y: MAIN_STREETS[north] },
        to: CityPoint { x, y: MAIN_STREETS[north + 1] },
    });
    main.into_iter().chain(side)
}

/// They run on past both ends of the road, which makes the crossings of a junction.
fn pavements(CityStreet { from, to }: CityStreet) -> [Lane; 2] {
    let corner = |end: CityPoint, east: i32, south: i32| CityPoint {
        x: end.x + east * PAVEMENT_OFFSET,
        y: end.y + south * PAVEMENT_OFFSET,
    };
    [-1, 1].map(|side| {
        if from.y == to.y {
            Lane(corner(from, -1, side), corner(to, 1, side))
        } else {
            Lane(corner(from, side, -1), corner(to, side, 1))
        }
    })
}
