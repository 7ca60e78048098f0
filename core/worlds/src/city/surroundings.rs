//! Questions that pick one place out of many. Of equal places, the first is picked.

use std::cmp::Reverse;

use super::streets::Position;
use super::{City, CityPlaceId, CityPlaceKind, venue};
use crate::AgentId;

impl City {
    pub fn minutes_between(&self, from: CityPlaceId, to: CityPlaceId) -> u32 {
        self.town.walking_minutes(Position::at(from.0), to)
    }

    /// It holds of exactly one place: the one that the student is in, or else the shortest walk away.
    pub fn is_nearest(&self, agent: AgentId, place: CityPlaceId) -> bool {
        if let Some(inside) = self.place(agent) {
            return inside == place;
        }
        let rank = |place: CityPlaceId| (self.walking_minutes(agent, place), place.0);
        let own = rank(place);
        self.all_places().all(|other| own <= rank(other))
    }

    pub fn nearest_restaurant(&self, agent: AgentId) -> CityPlaceId {
        let is_restaurant = |it: &CityPlaceId| self.places()[it.index()].kind == CityPlaceKind::Restaurant;
        let restaurants = self.all_places().filter(is_restaurant);
        restaurants.min_by_key(|&it| self.walking_minutes(agent, it)).expect("the town has restaurants")
    }

    /// Of those that are open, or else of all.
    pub fn favourite_venue(&self, agent: AgentId) -> CityPlaceId {
        let rank = |&it: &CityPlaceId| Reverse((self.is_open(it), self.preference(agent, it)));
        self.all_places().take(venue::COUNT).min_by_key(rank).expect("the town has venues")
    }

    fn all_places(&self) -> impl Iterator<Item = CityPlaceId> {
        (0..self.places().len()).map(CityPlaceId::new)
    }
}
