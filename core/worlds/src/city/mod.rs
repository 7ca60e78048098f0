//! A college town whose students eat, work, study and choose how to spend their evenings, after
//! Warnick, "A Demonstration of Possibilistic Hierarchical Task Networks for Believable Agent
//! Behavior" (2022). A tick is a minute, and costs the same for each student.

mod actions;
mod census;
mod clock;
mod diary;
mod input;
mod names;
mod portrait;
mod queries;
mod settings;
mod streets;
mod student;
mod surroundings;
mod town;
mod venue;
mod view;

use std::sync::Arc;

use planarium_base::{ActionStatus, Random};
use serde::Serialize;

use crate::{AgentId, Happening, SettingError, World};
pub use actions::CityAction;
pub use census::{CityCensus, CityDay};
pub use clock::CityWeekday;
use clock::Time;
use diary::Diary;
pub use input::CityInput;
pub use portrait::{CityActivity, CityPortrait};
pub use settings::{CitySettings, CityTraffic};
pub use streets::CityPoint;
use student::{Profile, Student};
use town::Town;
pub use town::{CityPlace, CityPlaceId, CityPlaceKind, CityStreet};
pub use view::{CityFrame, CityScenery};

#[derive(Clone, Debug, Serialize)]
pub struct City {
    #[serde(skip)]
    town: Arc<Town>,
    #[serde(skip)]
    profiles: Arc<[Profile]>,
    now: Time,
    students: Vec<Student>,
    /// How many students are inside each place.
    crowds: Vec<u32>,
    /// By venue: the traffic that the user has set.
    held_traffic: [Option<u32>; venue::COUNT],
    /// Those that the next tick will take in.
    waiting_inputs: Vec<CityInput>,
    /// Those that the last tick took in.
    fresh_inputs: Vec<CityInput>,
    #[serde(skip)]
    diaries: Vec<Diary>,
}

impl World for City {
    type Settings = CitySettings;
    type Action = CityAction;
    type Input = CityInput;
    type Scenery = CityScenery;
    type Frame = CityFrame;

    const TICKS_PER_SECOND: u32 = 6;
    const EVENTS: &[&str] = &["ADJUSTED", "GAME_STARTED", "NEW_DAY", "VENUE_CLOSED", "VENUE_OPENED"];

    fn new(settings: CitySettings, seed: u32) -> Result<Self, SettingError> {
        settings.check()?;
        let now = Time::first(settings.start_day, settings.start_hour);
        let town = Town::new(settings);
        let (profiles, students): (Vec<_>, Vec<_>) = (0..town.settings.students)
            .map(|number| {
                // A stream each, so that adding students leaves the earlier ones as they were.
                let mut random = Random::new(seed, number);
                let profile = Profile::draw(&town, number, &mut random);
                let student = Student::draw(&town, &profile, now, &mut random);
                (profile, student)
            })
            .unzip();
        let mut city = Self {
            crowds: vec![0; town.places.len()],
            diaries: vec![Diary::default(); students.len()],
            town: Arc::new(town),
            profiles: profiles.into(),
            now,
            students,
            held_traffic: [None; venue::COUNT],
            waiting_inputs: Vec::new(),
            fresh_inputs: Vec::new(),
        };
        city.count_crowds();
        Ok(city)
    }

    fn agents(&self) -> Vec<String> {
        (0..self.students.len()).map(names::student_name).collect()
    }

    fn command(&mut self, agent: AgentId, action: Option<CityAction>) {
        let status = action.map_or(ActionStatus::Done, |action| self.status_at_start(agent, action));
        let student = &mut self.students[agent.index()];
        (student.action, student.status, student.minutes_at_action) = (action, status, 0);
        self.diaries[agent.index()].note(self.now, action.filter(|_| status == ActionStatus::Running));
    }

    fn status(&self, agent: AgentId) -> ActionStatus {
        self.students[agent.index()].status
    }

    fn input(&mut self, input: &CityInput) {
        self.waiting_inputs.push(*input);
    }

    fn is_alerted(&self, agent: AgentId) -> bool {
        self.fresh_inputs.iter().any(|input| input.concerns(agent))
    }

    fn tick(&mut self, happenings: &mut Vec<Happening>) {
        self.fresh_inputs.clear();
        for input in std::mem::take(&mut self.waiting_inputs) {
            if let Some(happening) = self.take_in(input) {
                happenings.push(happening);
                self.fresh_inputs.push(input);
            }
        }
        for agent in (0..self.students.len()).map(AgentId::new) {
            self.grow_hungry(agent);
            self.act(agent);
        }
        self.now = self.now.after(1);
        self.count_crowds();
        if self.now.minute_of_day() == 0 {
            for student in &mut self.students {
                student.settle_accounts(&self.town.settings);
            }
            let text = format!("{:?} begins.", self.now.weekday());
            happenings.push(Happening { kind: "NEW_DAY", agent: None, text });
        }
        for venue in &self.town.venues {
            happenings.extend(venue.news(self.now));
        }
    }

    fn score(&self, agent: AgentId) -> i32 {
        let student = &self.students[agent.index()];
        let attended = student.minutes_worked + student.minutes_studied;
        (attended.cast_signed() - student.minutes_hungry.cast_signed()) / clock::HOUR.cast_signed()
    }

    fn scenery(&self) -> CityScenery {
        CityScenery::of(self)
    }

    fn frame(&self) -> CityFrame {
        CityFrame::of(self)
    }
}

impl City {
    fn count_crowds(&mut self) {
        self.crowds.fill(0);
        for place in self.students.iter().filter_map(|student| self.town.place_at(student.position)) {
            self.crowds[place.index()] += 1;
        }
    }
}
