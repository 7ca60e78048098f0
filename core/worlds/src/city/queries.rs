//! What a student's mind may ask. No answer takes longer in a larger crowd.
//!
//! Questions about time are asked of the moment of arrival, which stays the same along a walk. So
//! acting on an answer never changes it, and nobody turns back and forth in the street.

use super::streets::Position;
use super::student::Duty;
use super::{City, CityAction, CityPlace, CityPlaceId, CityPlaceKind, CityTraffic, CityWeekday};
use crate::AgentId;

/// A duty is due this long before the last moment to set out: a mind that thinks four times an hour
/// is then never late.
const SPARE_MINUTES: u32 = 15;

impl City {
    pub fn places(&self) -> &[CityPlace] {
        &self.town.places
    }

    pub fn weekday(&self) -> CityWeekday {
        self.now.weekday()
    }

    /// Since midnight.
    pub fn minute(&self) -> u32 {
        self.now.minute_of_day()
    }

    /// Only venues ever close.
    pub fn is_open(&self, place: CityPlaceId) -> bool {
        self.town.venues.get(place.index()).is_none_or(|venue| venue.hours.includes(self.now))
    }

    /// Of a visit to a venue or a meal at a restaurant. Everything else is free.
    pub fn price(&self, place: CityPlaceId) -> u32 {
        match self.places()[place.index()].kind {
            CityPlaceKind::Venue => self.town.venues[place.index()].price,
            CityPlaceKind::Restaurant => self.town.settings.meal_price,
            _ => 0,
        }
    }

    /// In hundredths. Only an open venue has any.
    pub fn traffic(&self, place: CityPlaceId) -> u32 {
        let settings = &self.town.settings;
        let Some(venue) = self.town.venues.get(place.index()) else { return 0 };
        match (self.held_traffic[place.index()], settings.traffic) {
            (None, CityTraffic::Table) => venue.usual_traffic(self.now),
            _ if !self.is_open(place) => 0,
            (Some(held), _) => held,
            (None, CityTraffic::Students) => {
                let capacity = (settings.students * settings.venue_capacity).div_ceil(100);
                (100 * self.crowds[place.index()] / capacity).min(100)
            }
        }
    }

    /// None in the street.
    pub fn place(&self, agent: AgentId) -> Option<CityPlaceId> {
        self.town.place_at(self.students[agent.index()].position)
    }

    pub fn home(&self, agent: AgentId) -> CityPlaceId {
        self.profiles[agent.index()].home
    }

    pub fn job(&self, agent: AgentId) -> CityPlaceId {
        self.profiles[agent.index()].job.place
    }

    pub fn school(&self, agent: AgentId) -> CityPlaceId {
        self.profiles[agent.index()].school.place
    }

    /// In hundredths, for a venue or the student's own home. Anywhere else it is 0.
    pub fn preference(&self, agent: AgentId, place: CityPlaceId) -> u32 {
        let profile = &self.profiles[agent.index()];
        if place == profile.home {
            return profile.home_preference;
        }
        profile.venue_preferences.get(place.index()).copied().unwrap_or(0)
    }

    pub fn money(&self, agent: AgentId) -> u32 {
        self.students[agent.index()].money
    }

    /// Whether the student is at the place, and has paid for this visit or this meal.
    pub fn has_paid(&self, agent: AgentId, place: CityPlaceId) -> bool {
        self.students[agent.index()].has_paid && self.place(agent) == Some(place)
    }

    /// Whether the student has the price of a visit or a meal there, or has paid it.
    pub fn can_afford(&self, agent: AgentId, place: CityPlaceId) -> bool {
        self.has_paid(agent, place) || self.money(agent) >= self.price(place)
    }

    /// At home, or at a restaurant that the student can afford.
    pub fn can_eat_at(&self, agent: AgentId, place: CityPlaceId) -> bool {
        let is_restaurant = self.places()[place.index()].kind == CityPlaceKind::Restaurant;
        place == self.home(agent) || (is_restaurant && self.can_afford(agent, place))
    }

    /// Whether the student could ever do anything there.
    pub fn frequents(&self, agent: AgentId, place: CityPlaceId) -> bool {
        matches!(self.places()[place.index()].kind, CityPlaceKind::Restaurant | CityPlaceKind::Venue)
            || [self.home(agent), self.job(agent), self.school(agent)].contains(&place)
    }

    /// It stays true until a meal is finished.
    pub fn is_hungry(&self, agent: AgentId) -> bool {
        self.students[agent.index()].hunger >= self.town.settings.hungry_after
    }

    pub fn is_due_at_work(&self, agent: AgentId) -> bool {
        self.is_due(agent, self.profiles[agent.index()].job)
    }

    pub fn is_due_in_class(&self, agent: AgentId) -> bool {
        self.is_due(agent, self.profiles[agent.index()].school)
    }

    /// From when the student should head home for the night until they get up. The rest of the day
    /// is free time, apart from duties.
    pub fn is_bedtime(&self, agent: AgentId) -> bool {
        !self.profiles[agent.index()].waking_hours.includes(self.now)
    }

    /// Exactly as many ticks as the walk would take.
    pub fn walking_minutes(&self, agent: AgentId, place: CityPlaceId) -> u32 {
        self.town.walking_minutes(self.students[agent.index()].position, place)
    }

    /// Whether the student would find a venue open, and could stay a while before it closes, a duty
    /// is due or it is bedtime. For one who is there already, any minute is enough.
    pub fn has_time_for(&self, agent: AgentId, place: CityPlaceId) -> bool {
        let Some(venue) = self.town.venues.get(place.index()) else { return false };
        let profile = &self.profiles[agent.index()];
        let walk = self.walking_minutes(agent, place);
        let arrival = self.now.after(walk);
        let departure = arrival.after(if walk == 0 { 1 } else { self.town.settings.stay_minutes });
        let leaves_time_for = |duty: &Duty| {
            let onward = self.town.walking_minutes(Position::at(place.0), duty.place) + SPARE_MINUTES;
            // One that would be over before the student got there is lost anyway.
            let next = duty.times.next(self.now.after(self.walking_minutes(agent, duty.place)));
            next.is_none_or(|period| departure.after(onward) <= period.start)
        };
        venue.hours.current(arrival).is_some_and(|open| departure <= open.end)
            && profile.waking_hours.current(self.now).is_some_and(|day| departure <= day.end)
            && profile.duties().iter().all(leaves_time_for)
    }

    pub(super) fn is_asleep(&self, agent: AgentId) -> bool {
        self.place(agent) == Some(self.home(agent))
            && matches!(self.running_action(agent), None | Some(CityAction::Rest(_)))
            && self.is_bedtime(agent)
    }

    /// From when it is time to set out, for as long as the student could get there before the end.
    fn is_due(&self, agent: AgentId, duty: Duty) -> bool {
        let arrival = self.now.after(self.walking_minutes(agent, duty.place));
        duty.times.next(arrival).is_some_and(|period| period.start <= arrival.after(SPARE_MINUTES))
    }
}
