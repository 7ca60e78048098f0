use planarium_base::limits::STUDENTS;
use serde::Deserialize;

use super::CityWeekday;
use crate::SettingError;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct CitySettings {
    pub students: u32,
    pub start_day: CityWeekday,
    pub start_hour: u32,
    pub traffic: CityTraffic,
    /// The percentage of all students that fills a venue, when traffic comes from the students.
    pub venue_capacity: u32,
    pub game_days: Vec<CityWeekday>,
    pub bowling_price: u32,
    pub bar_price: u32,
    pub game_price: u32,
    /// At a restaurant. A meal at home is free.
    pub meal_price: u32,
    /// For an hour of work.
    pub wage: u32,
    /// Paid to every student at midnight.
    pub allowance: u32,
    /// Students start with up to this much, and spend a quarter of any more each midnight.
    pub savings: u32,
    /// Waking minutes from the end of a meal to hunger.
    pub hungry_after: u32,
    pub meal_minutes: u32,
    /// The shortest stay that is worth the walk to a venue, and how long enjoying and resting take.
    pub stay_minutes: u32,
    /// Map units a minute.
    pub walking_speed: u32,
}

/// Where the traffic of a venue comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CityTraffic {
    /// A table by day and hour.
    Table,
    /// The students who are really there.
    Students,
}

impl Default for CitySettings {
    fn default() -> Self {
        Self {
            students: 60,
            start_day: CityWeekday::Friday,
            start_hour: 17,
            traffic: CityTraffic::Table,
            venue_capacity: 25,
            game_days: vec![CityWeekday::Wednesday, CityWeekday::Friday, CityWeekday::Saturday],
            bowling_price: 20,
            bar_price: 15,
            game_price: 60,
            meal_price: 8,
            wage: 16,
            allowance: 15,
            savings: 200,
            hungry_after: 360,
            meal_minutes: 25,
            stay_minutes: 60,
            walking_speed: 20,
        }
    }
}

impl CitySettings {
    pub(super) fn check(&self) -> Result<(), SettingError> {
        [
            ("students", self.students, 1..=STUDENTS),
            ("start-hour", self.start_hour, 0..=23),
            ("venue-capacity", self.venue_capacity, 1..=100),
            ("bowling-price", self.bowling_price, 0..=1000),
            ("bar-price", self.bar_price, 0..=1000),
            ("game-price", self.game_price, 0..=1000),
            ("meal-price", self.meal_price, 0..=1000),
            ("wage", self.wage, 0..=1000),
            ("allowance", self.allowance, 0..=1000),
            ("savings", self.savings, 0..=10_000),
            ("hungry-after", self.hungry_after, 60..=1440),
            ("meal-minutes", self.meal_minutes, 1..=120),
            ("stay-minutes", self.stay_minutes, 1..=180),
            ("walking-speed", self.walking_speed, 10..=100),
        ]
        .into_iter()
        .try_for_each(|(name, value, allowed)| SettingError::check(name, value, allowed))
    }
}
