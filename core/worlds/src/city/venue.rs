//! The places to spend free time: their hours, prices and usual traffic.

use super::clock::{HOUR, Time, Timetable, WEEK};
use super::{CitySettings, CityWeekday};
use crate::Happening;

pub const COUNT: usize = 3;

/// Added to the table's traffic on Friday and Saturday evenings.
const WEEKEND_RUSH: u32 = 5;

#[derive(Debug)]
pub struct Venue {
    title: &'static str,
    pub price: u32,
    pub hours: Timetable,
    /// When a game is played here.
    pub games: Option<Timetable>,
    /// In hundredths, at each full hour from opening to closing.
    traffic: &'static [u32],
}

/// The bowling alley, the sports bar and the stadium.
pub fn all(settings: &CitySettings) -> [Venue; COUNT] {
    let venue = |title, price, days: &[CityWeekday], opening_hour: u32, traffic: &'static [u32]| {
        let hours = Timetable::new(days, opening_hour * HOUR, (traffic.len() as u32 - 1) * HOUR);
        Venue { title, price, hours, games: None, traffic }
    };
    [
        venue("bowling alley", settings.bowling_price, &WEEK, 15, &[70, 75, 85, 90, 80, 60, 45, 35, 30, 25]),
        venue("sports bar", settings.bar_price, &WEEK, 16, &[75, 85, 90, 85, 70, 50, 40, 35, 30, 25]),
        Venue {
            games: Some(Timetable::new(&settings.game_days, 19 * HOUR, 3 * HOUR)),
            ..venue("stadium", settings.game_price, &settings.game_days, 17, &[75, 85, 95, 85, 70, 50])
        },
    ]
}

impl Venue {
    /// By the table, changing evenly between its hours. A closed venue has none.
    pub fn usual_traffic(&self, now: Time) -> u32 {
        let Some(open) = self.hours.current(now) else { return 0 };
        let minutes = now.minutes_since(open.start);
        let (hour, past) = ((minutes / HOUR) as usize, minutes % HOUR);
        let traffic = (self.traffic[hour] * (HOUR - past) + self.traffic[hour + 1] * past) / HOUR;
        let is_weekend = matches!(open.start.weekday(), CityWeekday::Friday | CityWeekday::Saturday);
        traffic + if is_weekend { WEEKEND_RUSH } else { 0 }
    }

    pub fn news(&self, now: Time) -> Option<Happening> {
        let starts = |times: Timetable| times.current(now).is_some_and(|period| period.start == now);
        let (kind, text) = if starts(self.hours) {
            ("VENUE_OPENED", format!("The {} opens.", self.title))
        } else if self.hours.includes(now.before(1)) && !self.hours.includes(now) {
            ("VENUE_CLOSED", format!("The {} closes.", self.title))
        } else if self.games.is_some_and(starts) {
            ("GAME_STARTED", format!("The game starts at the {}.", self.title))
        } else {
            return None;
        };
        Some(Happening { kind, agent: None, text })
    }
}
