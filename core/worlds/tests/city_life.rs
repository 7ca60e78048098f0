//! The town as a whole: its settings, its population, and weeks of life under Warnick's policy.

use std::collections::BTreeSet;

use planarium_base::{ActionStatus, Digest};
use planarium_worlds::city::{
    City, CityAction, CityPlaceId, CityPlaceKind, CitySettings, CityTraffic, CityWeekday,
};
use planarium_worlds::{AgentId, World};
use serde::Deserialize;
use serde::de::value::{Error, MapDeserializer};

const DAY: u32 = 24 * 60;

fn students() -> impl Iterator<Item = AgentId> {
    (0..CitySettings::default().students).map(AgentId)
}

fn places_of(city: &City, kind: CityPlaceKind) -> impl DoubleEndedIterator<Item = CityPlaceId> {
    (0..city.places().len()).filter(move |&place| city.places()[place].kind == kind).map(CityPlaceId::new)
}

fn can_pay(city: &City, agent: AgentId, place: CityPlaceId) -> bool {
    city.has_paid(agent, place) || city.money(agent) >= city.price(place)
}

fn possible_venues(city: &City, agent: AgentId) -> impl DoubleEndedIterator<Item = CityPlaceId> {
    places_of(city, CityPlaceKind::Venue)
        .filter(move |&venue| city.has_time_for(agent, venue) && can_pay(city, agent, venue))
}

fn choose(city: &City, agent: AgentId) -> CityAction {
    let home = city.home(agent);
    if city.is_hungry(agent) {
        let restaurants =
            places_of(city, CityPlaceKind::Restaurant).filter(|&place| can_pay(city, agent, place));
        let nearest =
            [home].into_iter().chain(restaurants).min_by_key(|&place| city.walking_minutes(agent, place));
        CityAction::Eat(nearest.unwrap())
    } else if city.is_due_at_work(agent) {
        CityAction::Work(city.job(agent))
    } else if city.is_due_in_class(agent) {
        CityAction::Study(city.school(agent))
    } else {
        let possibility = |&venue: &CityPlaceId| city.preference(agent, venue).max(100 - city.traffic(venue));
        let best = possible_venues(city, agent).rev().max_by_key(possibility);
        best.filter(|venue| possibility(venue) > city.preference(agent, home))
            .map_or(CityAction::Rest(home), CityAction::Enjoy)
    }
}

/// Students think four times an hour, and whenever an action ends.
fn live(city: &mut City, minutes: u32) {
    for _ in 0..minutes {
        for agent in students() {
            assert_ne!(city.status(agent), ActionStatus::Failed);
            if city.status(agent) == ActionStatus::Done || (city.minute() + agent.0).is_multiple_of(15) {
                let action = choose(city, agent);
                let is_there = city.place(agent) == Some(action.place());
                city.command(agent, Some(if is_there { action } else { CityAction::Walk(action.place()) }));
            }
        }
        city.tick(&mut Vec::new());
    }
}

fn town(seed: u32) -> City {
    City::new(CitySettings::default(), seed).unwrap()
}

#[test]
fn settings_have_kebab_case_names_and_defaults() {
    let read = |name, value| {
        CitySettings::deserialize(MapDeserializer::<_, Error>::new([(name, value)].into_iter()))
    };
    let expected = CitySettings { start_day: CityWeekday::Monday, ..CitySettings::default() };
    assert_eq!(read("start-day", "monday"), Ok(expected));
    assert!(read("start_day", "monday").is_err());
}

#[test]
fn a_setting_out_of_range_is_named() {
    let error = City::new(CitySettings { students: 10_001, ..CitySettings::default() }, 1).unwrap_err();
    assert_eq!((error.name, error.expected.as_str()), ("students", "from 1 to 10000"));
}

#[test]
fn ten_thousand_students_have_a_name_each() {
    let city = City::new(CitySettings { students: 10_000, ..CitySettings::default() }, 1).unwrap();
    assert_eq!(BTreeSet::from_iter(city.agents()).len(), 10_000);
}

#[test]
fn the_streets_are_alive_from_the_start() {
    for city in (0..10).map(town) {
        assert!(students().filter(|&agent| city.place(agent).is_none()).count() >= 10);
    }
}

#[test]
fn the_seed_decides_the_run_and_a_clone_is_a_checkpoint() {
    let digest_a_day_later = |mut city: City| {
        live(&mut city, DAY);
        let mut digest = Digest::default();
        digest.add(&city);
        digest
    };
    let city = town(1);
    assert_eq!(digest_a_day_later(city.clone()), digest_a_day_later(town(1)));
    assert_ne!(digest_a_day_later(city), digest_a_day_later(town(2)));
}

#[test]
fn everybody_sleeps_at_home() {
    let mut city = town(1);
    live(&mut city, 11 * 60);
    for _ in 0..7 {
        assert_eq!(city.frame().sleepers.iter().sum::<u32>(), 60);
        live(&mut city, DAY);
    }
}

#[test]
fn the_frame_says_who_is_asleep_and_where() {
    let mut city = town(1);
    live(&mut city, 6 * 60);
    let frame = city.frame();
    let mut sleepers = vec![0; city.places().len()];
    for agent in students().filter(|agent| frame.asleep[agent.index()]) {
        assert!(city.is_bedtime(agent));
        sleepers[city.place(agent).unwrap().index()] += 1;
    }
    assert_eq!(sleepers, frame.sleepers);
    assert!(frame.asleep.contains(&true) && frame.asleep.contains(&false));
}

#[test]
fn only_the_traffic_table_brings_townsfolk() {
    let settings = CitySettings { traffic: CityTraffic::Students, ..CitySettings::default() };
    assert!(!City::new(settings, 1).unwrap().scenery().has_townsfolk);
    assert!(town(1).scenery().has_townsfolk);
}

#[test]
fn after_weeks_students_are_neither_broke_nor_rich() {
    let mut city = town(1);
    live(&mut city, 42 * DAY);
    let mut purses: Vec<_> = students().map(|agent| city.money(agent)).collect();
    purses.sort();
    assert!(purses[5] < 60 && purses[15] >= 20 && purses[30] >= 60 && purses[59] < 500, "{purses:?}");
    assert!(students().all(|agent| city.score(agent) > 0));
}

#[test]
fn most_go_straight_out_and_a_few_go_home_first() {
    let (mut straight, mut late) = (0, 0);
    for mut city in (0..10).map(town) {
        let (mut stayed_in, mut went_out) = (BTreeSet::new(), BTreeSet::new());
        for _ in 0..7 * 60 {
            live(&mut city, 1);
            for agent in students() {
                let choice = choose(&city, agent);
                if went_out.contains(&agent) || city.place(agent) != Some(choice.place()) {
                    continue;
                }
                match choice {
                    CityAction::Rest(_) if possible_venues(&city, agent).next().is_some() => {
                        stayed_in.insert(agent)
                    }
                    CityAction::Enjoy(_) => went_out.insert(agent),
                    _ => continue,
                };
            }
        }
        straight += went_out.difference(&stayed_in).count();
        late += went_out.intersection(&stayed_in).count();
    }
    assert!(straight > 300 && (10..straight / 3).contains(&late), "{straight} straight, {late} late");
}
