//! One student, as their panel shows them. Times are minutes since today's midnight, and a day runs
//! on past the next.

use serde::Serialize;
use ts_rs::TS;

use super::clock::{DAY, DAY_STARTS, Time};
use super::{City, CityAction, CityPlaceId, venue};
use crate::AgentId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CityPortrait {
    pub day_starts: u32,
    pub now: u32,
    pub money: u32,
    /// In hundredths of the way to being hungry.
    pub hunger: u32,
    /// What the student has done today.
    pub done: Vec<CitySpell>,
    /// Today's class, shift and bedtime, and the next meal, in the order of their starts.
    pub due: Vec<CitySpell>,
    /// Home, and then each venue.
    pub tastes: Vec<CityTaste>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CitySpell {
    pub from: u32,
    pub to: u32,
    pub activity: CityActivity,
    pub place: Option<CityPlaceId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CityActivity {
    Walk,
    Meal,
    Shift,
    Class,
    Outing,
    Home,
    Bed,
}

/// In hundredths.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CityTaste {
    pub place: CityPlaceId,
    pub preference: u32,
    /// None at home, and while a venue is closed.
    pub traffic: Option<u32>,
    /// Whether the user has taken the traffic over.
    pub is_held: bool,
}

impl City {
    pub fn portrait(&self, agent: AgentId) -> CityPortrait {
        let (student, home) = (&self.students[agent.index()], self.home(agent));
        let taste = |place: CityPlaceId| CityTaste {
            place,
            preference: self.preference(agent, place),
            traffic: (place != home && self.is_open(place)).then(|| self.traffic(place)),
            is_held: self.held_traffic.get(place.index()).is_some_and(Option::is_some),
        };
        let done = self.diaries[agent.index()].today(self.now).map(|(from, to, action)| {
            let activity = match action {
                CityAction::Walk(_) => CityActivity::Walk,
                CityAction::Eat(_) => CityActivity::Meal,
                CityAction::Work(_) => CityActivity::Shift,
                CityAction::Study(_) => CityActivity::Class,
                CityAction::Enjoy(_) => CityActivity::Outing,
                CityAction::Rest(_) => CityActivity::Home,
            };
            self.spell(from, to, activity, Some(action.place()))
        });
        CityPortrait {
            day_starts: DAY_STARTS,
            now: self.now.minute_of_long_day(),
            money: student.money,
            hunger: (100 * student.hunger / self.town.settings.hungry_after).min(100),
            done: done.collect(),
            due: self.due_today(agent),
            tastes: [home].into_iter().chain((0..venue::COUNT).map(CityPlaceId::new)).map(taste).collect(),
        }
    }

    fn due_today(&self, agent: AgentId) -> Vec<CitySpell> {
        let (profile, settings) = (&self.profiles[agent.index()], &self.town.settings);
        let (start, mut due) = (self.now.start_of_day(), Vec::<CitySpell>::new());
        let mut add = |spell: CitySpell| due.insert(due.partition_point(|it| it.from <= spell.from), spell);
        for (duty, activity) in [(profile.job, CityActivity::Shift), (profile.school, CityActivity::Class)] {
            if let Some(period) = duty.times.next(start).filter(|period| period.start < start.after(DAY)) {
                add(self.spell(period.start, period.end, activity, Some(duty.place)));
            }
        }
        if let Some(awake) = profile.waking_hours.next(start) {
            let fed_for = settings.hungry_after.saturating_sub(self.students[agent.index()].hunger);
            let meal = self.now.max(awake.start).after(fed_for);
            if meal < awake.end && !matches!(self.running_action(agent), Some(CityAction::Eat(_))) {
                add(self.spell(meal, meal.after(settings.meal_minutes), CityActivity::Meal, None));
            }
            add(self.spell(awake.end, start.after(DAY), CityActivity::Bed, None));
        }
        due
    }

    fn spell(&self, from: Time, to: Time, activity: CityActivity, place: Option<CityPlaceId>) -> CitySpell {
        let [from, to] = [from, to].map(|time| DAY_STARTS + time.minutes_since(self.now.start_of_day()));
        CitySpell { from, to, activity, place }
    }
}
