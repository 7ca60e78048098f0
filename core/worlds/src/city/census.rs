//! Watches a city minute by minute, and counts who is where and who goes out late. It sees what
//! students do, and nothing of their minds.
//!
//! A **late goer** is a student whose first outing of the day is to a venue that they had passed up
//! for half an hour at home: it was open, and they had the time and the money for it. So someone who
//! waits for opening time or for money is none, nor is someone who takes a quarter of an hour to
//! notice. A shift or a class in between starts the count afresh.

use serde::Serialize;
use ts_rs::TS;

use super::clock::{DAY_STARTS, HOUR};
use super::{City, CityAction, CityPlaceId, CityPlaceKind, CityWeekday, names, venue};
use crate::AgentId;

const LEAST_WAIT: u32 = 30;
/// Of one day's late goers. The rest are only counted.
const MOST_LISTED: usize = 60;
/// The venues one by one, and then all places of each of these kinds.
const KINDS: [(CityPlaceKind, &str); 4] = [
    (CityPlaceKind::Home, "homes"),
    (CityPlaceKind::Restaurant, "restaurants"),
    (CityPlaceKind::School, "schools"),
    (CityPlaceKind::Workplace, "workplaces"),
];
const GROUPS: usize = venue::COUNT + KINDS.len();

#[derive(Clone, Debug, Default)]
pub struct CityCensus {
    /// The last is still being counted.
    pub days: Vec<CityDay>,
    /// By student.
    evenings: Vec<Evening>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CityDay {
    pub weekday: CityWeekday,
    pub first_tick: u32,
    pub hours: Vec<CityHour>,
    /// How many went out with no such wait.
    pub straight: u32,
    pub late: u32,
    pub late_goers: Vec<CityLateGoer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CityHour {
    /// From 24 on, it is past midnight.
    pub hour: u32,
    /// How many of its minutes were watched.
    pub minutes: u32,
    /// By group of places: the students inside, summed over those minutes.
    pub student_minutes: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CityLateGoer {
    pub student: u32,
    pub name: String,
    pub venue: CityPlaceId,
    /// The minutes for which they passed it up, and its highest traffic in those.
    pub waited: u32,
    pub peak_traffic: u32,
    /// When they set out, as a tick and as a minute of the day, and the traffic then.
    pub tick: u32,
    pub minute: u32,
    pub traffic: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Evening {
    has_been_out: bool,
    /// By venue.
    waits: [Wait; venue::COUNT],
    /// The start of the latest walk.
    departure: Option<Departure>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Wait {
    minutes: u32,
    peak_traffic: u32,
}

#[derive(Clone, Copy, Debug)]
struct Departure {
    to: CityPlaceId,
    tick: u32,
    minute: u32,
    traffic: u32,
}

impl CityCensus {
    /// The names of the groups of places. A venue's group has the index of its place.
    pub fn groups(city: &City) -> Vec<&'static str> {
        let venues = city.places()[..venue::COUNT].iter().map(|place| place.name);
        venues.chain(KINDS.map(|(_, name)| name)).collect()
    }

    /// For every tick in turn, once the students have been told what to do.
    pub fn observe(&mut self, city: &City, tick: u32) {
        let minute = city.now.minute_of_long_day();
        let mut day = self.days.pop_if(|_| minute != DAY_STARTS).unwrap_or_else(|| {
            self.evenings = vec![Evening::default(); city.students.len()];
            let (weekday, hours, late_goers) = (city.now.start_of_day().weekday(), Vec::new(), Vec::new());
            CityDay { weekday, first_tick: tick, hours, straight: 0, late: 0, late_goers }
        });
        count_crowds(city, &mut day.hours, minute / HOUR);
        for (agent, evening) in (0..).map(AgentId).zip(&mut self.evenings) {
            if !evening.has_been_out {
                evening.follow(city, agent, tick, &mut day);
            }
        }
        self.days.push(day);
    }
}

fn count_crowds(city: &City, hours: &mut Vec<CityHour>, hour: u32) {
    let unwatched = || CityHour { hour, minutes: 0, student_minutes: vec![0; GROUPS] };
    let mut tally = hours.pop_if(|last| last.hour == hour).unwrap_or_else(unwatched);
    tally.minutes += 1;
    for (index, (place, crowd)) in city.places().iter().zip(&city.crowds).enumerate() {
        let kind = KINDS.iter().position(|&(kind, _)| kind == place.kind);
        tally.student_minutes[kind.map_or(index, |kind| venue::COUNT + kind)] += crowd;
    }
    hours.push(tally);
}

impl Evening {
    fn follow(&mut self, city: &City, agent: AgentId, tick: u32, day: &mut CityDay) {
        let action = city.running_action(agent);
        let earlier = self.departure.take();
        match action {
            Some(CityAction::Rest(_)) => {
                for (venue, wait) in (0..).map(CityPlaceId).zip(&mut self.waits) {
                    if city.is_open(venue)
                        && city.money(agent) > city.price(venue)
                        && city.has_time_for(agent, venue)
                    {
                        wait.minutes += 1;
                        wait.peak_traffic = wait.peak_traffic.max(city.traffic(venue));
                    }
                }
            }
            Some(CityAction::Work(_) | CityAction::Study(_)) => *self = Self::default(),
            Some(CityAction::Walk(to)) => {
                let now =
                    Departure { to, tick, minute: city.now.minute_of_long_day(), traffic: city.traffic(to) };
                self.departure = earlier.filter(|earlier| earlier.to == to).or(Some(now));
            }
            Some(CityAction::Enjoy(venue)) => {
                self.has_been_out = true;
                let Wait { minutes: waited, peak_traffic } = self.waits[venue.index()];
                let Some(Departure { tick, minute, traffic, .. }) = earlier.filter(|_| waited >= LEAST_WAIT)
                else {
                    return day.straight += 1;
                };
                day.late += 1;
                if day.late_goers.len() < MOST_LISTED {
                    let (student, name) = (agent.0, names::student_name(agent.index()));
                    day.late_goers.push(CityLateGoer {
                        student,
                        name,
                        venue,
                        waited,
                        peak_traffic,
                        tick,
                        minute,
                        traffic,
                    });
                }
            }
            Some(CityAction::Eat(_)) | None => self.departure = earlier,
        }
    }
}
