//! The week, and things that recur in it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const HOUR: u32 = 60;
pub const DAY: u32 = 24 * HOUR;
/// In a diary or a chart an evening should be whole, so there a day ends when all venues have closed.
pub const DAY_STARTS: u32 = 3 * HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CityWeekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

pub const WEEK: [CityWeekday; 7] = {
    use CityWeekday::*;
    [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
};

/// Minutes since the start of a Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Time(u32);

impl Time {
    /// In the second week, so that there is always a yesterday.
    pub fn first(day: CityWeekday, hour: u32) -> Self {
        Self((7 + day as u32) * DAY + hour * HOUR)
    }

    pub fn after(self, minutes: u32) -> Self {
        Self(self.0 + minutes)
    }

    pub fn before(self, minutes: u32) -> Self {
        Self(self.0 - minutes)
    }

    pub fn minutes_since(self, earlier: Time) -> u32 {
        self.0 - earlier.0
    }

    pub fn minute_of_day(self) -> u32 {
        self.0 % DAY
    }

    /// The latest [`DAY_STARTS`].
    pub fn start_of_day(self) -> Self {
        self.before((self.0 - DAY_STARTS) % DAY)
    }

    /// Counts on past midnight, until the next day starts.
    pub fn minute_of_long_day(self) -> u32 {
        DAY_STARTS + self.minutes_since(self.start_of_day())
    }

    pub fn weekday(self) -> CityWeekday {
        WEEK[(self.0 / DAY % 7) as usize]
    }
}

/// From `start` up to, but without, `end`.
#[derive(Clone, Copy, Debug)]
pub struct Period {
    pub start: Time,
    pub end: Time,
}

/// The same hours on some days of every week. They may run past midnight.
#[derive(Clone, Copy, Debug)]
pub struct Timetable {
    days: [bool; 7],
    minute_of_day: u32,
    minutes: u32,
}

impl Timetable {
    pub fn new(days: &[CityWeekday], minute_of_day: u32, minutes: u32) -> Self {
        Self { days: WEEK.map(|day| days.contains(&day)), minute_of_day, minutes }
    }

    /// The period in progress, or else the one to come.
    pub fn next(&self, now: Time) -> Option<Period> {
        let today = now.0 / DAY;
        (today - 1..=today + 7)
            .filter(|day| self.days[(day % 7) as usize])
            .map(|day| Time(day * DAY + self.minute_of_day))
            .map(|start| Period { start, end: start.after(self.minutes) })
            .find(|period| now < period.end)
    }

    pub fn current(&self, now: Time) -> Option<Period> {
        self.next(now).filter(|period| period.start <= now)
    }

    pub fn includes(&self, now: Time) -> bool {
        self.current(now).is_some()
    }
}
