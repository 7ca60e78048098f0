//! What a painter is given.

use serde::Serialize;
use ts_rs::TS;

use super::{City, CityPlace, CityPlaceId, CityPoint, CityStreet, CityTraffic, CityWeekday, town};
use crate::{AgentId, World};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CityScenery {
    pub width: i32,
    pub height: i32,
    pub roads: Vec<CityStreet>,
    /// From the middle of a road to the middle of either pavement.
    pub pavement_offset: i32,
    pub footpath: CityStreet,
    pub places: Vec<CityPlace>,
    /// Where walkers can turn. A place's index is also its door's node.
    pub nodes: Vec<CityPoint>,
    /// By place, then by node: the next node on the shortest way to that place.
    pub next_node: Vec<Vec<u32>>,
    /// The students' names.
    pub students: Vec<String>,
    /// Whether traffic comes from the table, and so counts townsfolk who are not simulated.
    pub has_townsfolk: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CityFrame {
    pub weekday: CityWeekday,
    /// Since midnight.
    pub minute: u32,
    pub game_on: bool,
    /// By place.
    pub open: Vec<bool>,
    /// By place, in hundredths.
    pub traffic: Vec<u32>,
    /// By place: how many students are inside.
    pub crowds: Vec<u32>,
    /// By place: how many of those are asleep.
    pub sleepers: Vec<u32>,
    /// By student, like all that follow: the place they are in, or -1 in the street.
    pub inside: Vec<i32>,
    pub asleep: Vec<bool>,
    pub x: Vec<i32>,
    pub y: Vec<i32>,
    /// The node last passed.
    pub behind: Vec<u32>,
    /// The node being approached.
    pub ahead: Vec<u32>,
}

impl CityScenery {
    pub(super) fn of(city: &City) -> Self {
        Self {
            width: town::WIDTH,
            height: town::HEIGHT,
            roads: town::roads().collect(),
            pavement_offset: town::PAVEMENT_OFFSET,
            footpath: town::FOOTPATH,
            places: city.town.places.clone(),
            nodes: city.town.streets.nodes.clone(),
            next_node: city.town.streets.next_node.clone(),
            students: city.agents(),
            has_townsfolk: city.town.settings.traffic == CityTraffic::Table,
        }
    }
}

impl CityFrame {
    pub(super) fn of(city: &City) -> Self {
        let places = (0..city.places().len()).map(CityPlaceId::new);
        let agents = (0..city.students.len()).map(AgentId::new);
        let positions = city.students.iter().map(|student| student.position);
        let points = positions.clone().map(|position| city.town.streets.point(position));
        let (x, y) = points.map(|point| (point.x, point.y)).unzip();
        let (behind, ahead) = positions.map(|position| (position.behind, position.ahead)).unzip();
        let mut sleepers = vec![0; places.len()];
        for agent in agents.clone().filter(|&agent| city.is_asleep(agent)) {
            sleepers[city.home(agent).index()] += 1;
        }
        Self {
            weekday: city.weekday(),
            minute: city.minute(),
            game_on: city
                .town
                .venues
                .iter()
                .flat_map(|venue| venue.games)
                .any(|games| games.includes(city.now)),
            open: places.clone().map(|place| city.is_open(place)).collect(),
            traffic: places.map(|place| city.traffic(place)).collect(),
            crowds: city.crowds.clone(),
            sleepers,
            asleep: agents.clone().map(|agent| city.is_asleep(agent)).collect(),
            inside: agents.map(|agent| city.place(agent).map_or(-1, |place| place.0.cast_signed())).collect(),
            x,
            y,
            behind,
            ahead,
        }
    }
}
