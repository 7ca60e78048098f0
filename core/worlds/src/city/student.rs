//! Who a student is, and how they are now. Both are drawn at random to begin with.

use planarium_base::{ActionStatus, Random};
use serde::Serialize;

use super::clock::{HOUR, Time, Timetable, WEEK};
use super::streets::Position;
use super::town::Town;
use super::{CityAction, CityPlaceId, CityPlaceKind, CitySettings, venue};

const CLASS_DAYS: usize = 5;
const SHIFT_DAYS: usize = 4;

/// Somewhere to be at set times.
#[derive(Clone, Copy, Debug)]
pub struct Duty {
    pub place: CityPlaceId,
    pub times: Timetable,
}

/// What never changes about a student. Preferences are in hundredths.
#[derive(Clone, Debug)]
pub struct Profile {
    pub home: CityPlaceId,
    pub job: Duty,
    pub school: Duty,
    /// From getting up until it is time to head for bed.
    pub waking_hours: Timetable,
    pub venue_preferences: [u32; venue::COUNT],
    pub home_preference: u32,
}

impl Profile {
    pub fn draw(town: &Town, number: u32, random: &mut Random) -> Self {
        let homes = town.places_of(CityPlaceKind::Home);
        let [workplace, school] = [CityPlaceKind::Workplace, CityPlaceKind::School].map(|kind| {
            let places = town.places_of(kind);
            places[random.below(places.len() as u32) as usize]
        });
        let mut shift_days = WEEK;
        random.shuffle(&mut shift_days);

        // One duty is in the morning and the other in the afternoon, with time to walk between them.
        let studies_first = random.below(2) == 0;
        let mut quarter_from = |minute: u32, quarters: u32| minute + 15 * random.below(quarters + 1);
        let (class_start, shift_start) = if studies_first {
            (quarter_from(8 * HOUR + 30, 4), quarter_from(13 * HOUR + 30, 4))
        } else {
            (quarter_from(13 * HOUR + 45, 6), quarter_from(8 * HOUR, 2))
        };
        let (rising, bedtime) = (quarter_from(6 * HOUR + 30, 4), quarter_from(22 * HOUR, 8));
        Self {
            home: homes[number as usize % homes.len()],
            job: Duty {
                place: workplace,
                times: Timetable::new(&shift_days[..SHIFT_DAYS], shift_start, 210),
            },
            school: Duty { place: school, times: Timetable::new(&WEEK[..CLASS_DAYS], class_start, 150) },
            waking_hours: Timetable::new(&WEEK, rising, bedtime - rising),
            venue_preferences: std::array::from_fn(|_| 5 + random.below(91)),
            home_preference: 10 + random.below(61),
        }
    }

    pub fn duties(&self) -> [Duty; 2] {
        [self.job, self.school]
    }

    /// At a duty, in bed, or else at home or somewhere on the way back from school.
    fn likely_position(&self, town: &Town, now: Time, random: &mut Random) -> Position {
        if let Some(duty) = self.duties().iter().find(|duty| duty.times.includes(now)) {
            return Position::at(duty.place.0);
        }
        if !self.waking_hours.includes(now) || random.below(4) == 0 {
            return Position::at(self.home.0);
        }
        let school = Position::at(self.school.place.0);
        let walked = 1 + random.below(town.streets.distance(school, self.home.0));
        town.streets.walk(school, self.home.0, walked)
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Student {
    pub position: Position,
    pub action: Option<CityAction>,
    pub status: ActionStatus,
    pub minutes_at_action: u32,
    pub money: u32,
    /// For this visit to a venue, or this meal at a restaurant.
    pub has_paid: bool,
    /// Waking minutes since the last meal ended.
    pub hunger: u32,
    /// Of the meal in progress. A new command does not reset them; leaving does.
    pub minutes_eaten: u32,
    pub minutes_worked: u32,
    pub minutes_studied: u32,
    pub minutes_hungry: u32,
}

impl Student {
    pub fn draw(town: &Town, profile: &Profile, now: Time, random: &mut Random) -> Self {
        let CitySettings { savings, hungry_after, .. } = town.settings;
        Self {
            money: savings - random.below(savings),
            hunger: random.below(hungry_after),
            position: profile.likely_position(town, now, random),
            action: None,
            status: ActionStatus::Done,
            minutes_at_action: 0,
            has_paid: false,
            minutes_eaten: 0,
            minutes_worked: 0,
            minutes_studied: 0,
            minutes_hungry: 0,
        }
    }

    /// The allowance keeps anyone from staying broke, and spending keeps anyone from growing rich.
    pub fn settle_accounts(&mut self, settings: &CitySettings) {
        self.money += settings.allowance;
        self.money -= self.money.saturating_sub(settings.savings) / 4;
    }
}
