//! What students can do, and what a minute of it changes.

use planarium_base::ActionStatus;
use serde::Serialize;

use super::clock::HOUR;
use super::{City, CityPlaceId, CityPlaceKind};
use crate::AgentId;

/// All but walking need the student to be at the place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum CityAction {
    /// By the shortest way, from wherever the student is.
    Walk(CityPlaceId),
    /// At a restaurant or at home, until fed.
    Eat(CityPlaceId),
    /// At the student's job, until the shift that is due ends.
    Work(CityPlaceId),
    /// At the student's school, until the class that is due ends.
    Study(CityPlaceId),
    /// At an open venue, for a while or until it closes.
    Enjoy(CityPlaceId),
    /// At home, for a while.
    Rest(CityPlaceId),
}

impl CityAction {
    pub fn place(self) -> CityPlaceId {
        use CityAction::*;
        let (Walk(place) | Eat(place) | Work(place) | Study(place) | Enjoy(place) | Rest(place)) = self;
        place
    }
}

impl City {
    /// Nothing but the action itself changes what it needs, so it can only fail at the start.
    pub(super) fn status_at_start(&self, agent: AgentId, action: CityAction) -> ActionStatus {
        let place = action.place();
        let Some(kind) = self.places().get(place.index()).map(|place| place.kind) else {
            return ActionStatus::Failed;
        };
        let is_there = self.place(agent) == Some(place);
        let is_home = place == self.home(agent);
        let can_pay = self.can_afford(agent, place);
        let is_possible = match action {
            CityAction::Walk(_) if is_there => return ActionStatus::Done,
            CityAction::Walk(_) => true,
            _ if !is_there => false,
            CityAction::Eat(_) => self.can_eat_at(agent, place),
            CityAction::Work(_) => place == self.job(agent) && self.is_due_at_work(agent),
            CityAction::Study(_) => place == self.school(agent) && self.is_due_in_class(agent),
            CityAction::Enjoy(_) => kind == CityPlaceKind::Venue && self.is_open(place) && can_pay,
            CityAction::Rest(_) => is_home,
        };
        if is_possible { ActionStatus::Running } else { ActionStatus::Failed }
    }

    pub(super) fn grow_hungry(&mut self, agent: AgentId) {
        if self.is_asleep(agent) || matches!(self.running_action(agent), Some(CityAction::Eat(_))) {
            return;
        }
        let is_hungry = self.is_hungry(agent);
        let student = &mut self.students[agent.index()];
        student.minutes_hungry += u32::from(is_hungry);
        student.hunger += 1;
    }

    /// Spends the minute that starts now.
    pub(super) fn act(&mut self, agent: AgentId) {
        let Some(action) = self.running_action(agent) else { return };
        let price = self.price(action.place());
        let (town, profile) = (&*self.town, &self.profiles[agent.index()]);
        let student = &mut self.students[agent.index()];
        let (settings, next_minute) = (&town.settings, self.now.after(1));

        if matches!(action, CityAction::Eat(_) | CityAction::Enjoy(_)) && !student.has_paid {
            student.money -= price;
            student.has_paid = true;
        }
        student.minutes_at_action += 1;
        let has_stayed = student.minutes_at_action >= settings.stay_minutes;
        let is_done = match action {
            CityAction::Walk(place) => {
                (student.has_paid, student.minutes_eaten) = (false, 0);
                student.position = town.streets.walk(student.position, place.0, settings.walking_speed);
                town.place_at(student.position) == Some(place)
            }
            CityAction::Eat(_) => {
                student.minutes_eaten += 1;
                let is_fed = student.minutes_eaten >= settings.meal_minutes;
                if is_fed {
                    (student.hunger, student.minutes_eaten, student.has_paid) = (0, 0, false);
                }
                is_fed
            }
            // Whoever comes early waits, and earns nothing by it.
            CityAction::Work(_) => profile.job.times.current(self.now).is_some_and(|shift| {
                student.minutes_worked += 1;
                if student.minutes_worked.is_multiple_of(HOUR) {
                    student.money += settings.wage;
                }
                shift.end == next_minute
            }),
            CityAction::Study(_) => profile.school.times.current(self.now).is_some_and(|class| {
                student.minutes_studied += 1;
                class.end == next_minute
            }),
            CityAction::Enjoy(place) => has_stayed || !town.venues[place.index()].hours.includes(next_minute),
            CityAction::Rest(_) => has_stayed,
        };
        if is_done {
            student.status = ActionStatus::Done;
        }
    }

    pub(super) fn running_action(&self, agent: AgentId) -> Option<CityAction> {
        let student = &self.students[agent.index()];
        student.action.filter(|_| student.status == ActionStatus::Running)
    }
}
