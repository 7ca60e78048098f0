//! Each rule of the city, shown by commanding one student.

use planarium_base::ActionStatus::{self, Done, Failed, Running};
use planarium_worlds::city::CityAction::{self, Eat, Enjoy, Rest, Study, Walk, Work};
use planarium_worlds::city::CityWeekday::{Friday, Monday, Saturday, Tuesday};
use planarium_worlds::city::{City, CityPlaceId, CityPlaceKind, CitySettings, CityTraffic, CityWeekday};
use planarium_worlds::{AgentId, World};

const ADA: AgentId = AgentId(0);

fn at(start_day: CityWeekday, start_hour: u32) -> CitySettings {
    CitySettings { students: 1, start_day, start_hour, savings: 10_000, ..CitySettings::default() }
}

fn city(settings: CitySettings) -> City {
    City::new(settings, 1).unwrap()
}

fn named(city: &City, name: &str) -> CityPlaceId {
    CityPlaceId::new(city.places().iter().position(|place| place.name == name).unwrap())
}

fn wait(city: &mut City, minutes: u32) {
    (0..minutes).for_each(|_| city.tick(&mut Vec::new()));
}

/// Returns the minutes waited.
fn wait_until(city: &mut City, condition: impl Fn(&City) -> bool) -> u32 {
    for minutes in 0..7 * 24 * 60 {
        if condition(city) {
            return minutes;
        }
        wait(city, 1);
    }
    panic!("it did not happen within a week");
}

/// Returns how the action ended, and after how many minutes.
fn perform(city: &mut City, action: CityAction) -> (ActionStatus, u32) {
    city.command(ADA, Some(action));
    let minutes = wait_until(city, |city| city.status(ADA) != Running);
    (city.status(ADA), minutes)
}

fn go_to(city: &mut City, name: &str) -> CityPlaceId {
    let place = named(city, name);
    assert_eq!(perform(city, Walk(place)).0, Done);
    place
}

#[test]
fn every_walk_takes_as_long_as_predicted() {
    let mut city = city(at(Monday, 4));
    let places: Vec<_> = (0..city.places().len()).map(CityPlaceId::new).collect();
    for to in places.iter().flat_map(|&from| places.iter().flat_map(move |&to| [from, to])) {
        let predicted = city.walking_minutes(ADA, to);
        assert_eq!(perform(&mut city, Walk(to)), (Done, predicted));
        assert_eq!(city.place(ADA), Some(to));
    }
}

#[test]
fn a_walk_along_one_street_is_the_doorsteps_and_the_pavement_between() {
    let mut city = city(CitySettings { walking_speed: 10, ..at(Monday, 4) });
    let (library, lab) = (go_to(&mut city, "library"), named(&city, "science-lab"));
    let (from, to) = (city.places()[library.index()].door, city.places()[lab.index()].door);
    let scenery = city.scenery();
    let doorstep = scenery.nodes[scenery.next_node[lab.index()][library.index()] as usize].y - from.y;
    assert_eq!(city.walking_minutes(ADA, lab), (to.x - from.x + 2 * doorstep).cast_unsigned().div_ceil(10));
}

#[test]
fn a_walker_turns_round_in_the_middle_of_a_street() {
    let mut city = city(at(Monday, 4));
    let (home, factory) = (city.home(ADA), named(&city, "factory"));
    city.command(ADA, Some(Walk(factory)));
    wait(&mut city, 3);
    assert_eq!((city.place(ADA), city.frame().inside[0]), (None, -1));
    assert_eq!(perform(&mut city, Walk(home)), (Done, 3));
}

#[test]
fn an_idle_student_stands_still() {
    let mut city = city(at(Monday, 4));
    city.command(ADA, Some(Walk(named(&city, "factory"))));
    wait(&mut city, 3);
    city.command(ADA, None);
    let before = city.frame();
    wait(&mut city, 5);
    assert_eq!((city.status(ADA), city.frame().x, city.frame().y), (Done, before.x, before.y));
}

#[test]
fn actions_fail_from_afar() {
    let mut city = city(at(Friday, 18));
    go_to(&mut city, "oak-house");
    let (cafe, bar) = (named(&city, "cafe"), named(&city, "sports-bar"));
    for action in [Eat(cafe), Enjoy(bar), Rest(city.home(ADA)), Walk(CityPlaceId(999))] {
        assert_eq!(perform(&mut city, action), (Failed, 0), "{action:?}");
    }
}

#[test]
fn actions_fail_in_the_wrong_kind_of_place() {
    let mut city = city(at(Friday, 18));
    let neighbours = go_to(&mut city, "oak-house");
    for action in [Eat, Work, Study, Enjoy, Rest].map(|action| action(neighbours)) {
        assert_eq!(perform(&mut city, action), (Failed, 0), "{action:?}");
    }
}

#[test]
fn hunger_lasts_until_the_meal_is_finished_and_the_meal_is_paid_once() {
    let mut city = city(CitySettings { hungry_after: 60, ..at(Saturday, 9) });
    let cafe = go_to(&mut city, "cafe");
    wait_until(&mut city, |city| city.is_hungry(ADA));
    let money = city.money(ADA);
    city.command(ADA, Some(Eat(cafe)));
    wait(&mut city, 24);
    assert!(city.is_hungry(ADA) && city.has_paid(ADA, cafe));
    assert_eq!(perform(&mut city, Eat(cafe)), (Done, 1));
    assert_eq!((city.money(ADA), city.has_paid(ADA, cafe)), (money - 8, false));
    assert_eq!(wait_until(&mut city, |city| city.is_hungry(ADA)), 60);
}

#[test]
fn without_money_only_home_is_left() {
    let mut city = city(CitySettings { savings: 0, ..at(Friday, 18) });
    let cafe = go_to(&mut city, "cafe");
    assert_eq!(perform(&mut city, Eat(cafe)).0, Failed);
    let bar = go_to(&mut city, "sports-bar");
    assert_eq!(perform(&mut city, Enjoy(bar)).0, Failed);
    let home = go_to(&mut city, "alder-house");
    assert_eq!([Eat(home), Rest(home)].map(|action| perform(&mut city, action)), [(Done, 25), (Done, 60)]);
}

#[test]
fn nobody_grows_hungry_in_their_sleep() {
    let mut city = city(CitySettings { hungry_after: 60, ..at(Monday, 1) });
    wait(&mut city, 5 * 60);
    assert!(city.is_bedtime(ADA) && !city.is_hungry(ADA));
    assert_eq!(city.frame().sleepers[city.home(ADA).index()], 1);
}

#[test]
fn a_venue_is_paid_once_a_visit() {
    let mut city = city(at(Friday, 17));
    let alley = go_to(&mut city, "bowling-alley");
    let money = city.money(ADA);
    assert_eq!([(); 2].map(|()| perform(&mut city, Enjoy(alley))), [(Done, 60); 2]);
    assert_eq!(city.money(ADA), money - 20);
    go_to(&mut city, "market");
    go_to(&mut city, "bowling-alley");
    perform(&mut city, Enjoy(alley));
    assert_eq!(city.money(ADA), money - 40);
}

#[test]
fn a_visit_ends_at_closing_time_and_cannot_begin_after_it() {
    let mut city = city(at(Friday, 19));
    let stadium = go_to(&mut city, "stadium");
    wait_until(&mut city, |city| city.minute() == 21 * 60 + 50);
    assert_eq!(perform(&mut city, Enjoy(stadium)), (Done, 10));
    assert_eq!(perform(&mut city, Enjoy(stadium)), (Failed, 0));
}

#[test]
fn the_stadium_opens_on_game_days_only() {
    let is_open = |settings| {
        let city = city(settings);
        city.is_open(named(&city, "stadium"))
    };
    assert!(is_open(at(Friday, 19)) && !is_open(at(Tuesday, 19)));
    assert!(is_open(CitySettings { game_days: vec![Tuesday], ..at(Tuesday, 19) }));
}

#[test]
fn setting_out_when_due_earns_the_whole_shift() {
    let mut city = city(CitySettings { allowance: 0, hungry_after: 1440, ..at(Monday, 4) });
    wait_until(&mut city, |city| city.is_due_at_work(ADA));
    let (job, money) = (city.job(ADA), city.money(ADA));
    perform(&mut city, Walk(job));
    assert_eq!(perform(&mut city, Work(job)), (Done, 15 + 210));
    assert_eq!(city.money(ADA), money + 3 * 16);
    assert_eq!(perform(&mut city, Work(job)).0, Failed);
}

#[test]
fn the_score_is_hours_attended_less_hours_hungry() {
    let mut city = city(CitySettings { hungry_after: 1440, ..at(Monday, 4) });
    let home = city.home(ADA);
    perform(&mut city, Eat(home));
    wait_until(&mut city, |city| city.is_due_in_class(ADA));
    let school = city.school(ADA);
    perform(&mut city, Walk(school));
    assert_eq!(perform(&mut city, Study(school)), (Done, 15 + 150));
    assert_eq!((city.score(ADA), city.is_due_in_class(ADA), city.is_hungry(ADA)), (2, false, false));
    wait_until(&mut city, |city| city.is_hungry(ADA));
    wait(&mut city, 150 + 60);
    assert_eq!(city.score(ADA), -1);
}

#[test]
fn time_for_a_venue_holds_from_setting_out_until_bedtime_or_closing() {
    let mut start = city(at(Saturday, 19));
    let bar = named(&start, "sports-bar");
    let mut last_chance = start.clone();
    while start.has_time_for(ADA, bar) {
        last_chance = start.clone();
        wait(&mut start, 1);
    }
    let walk = last_chance.walking_minutes(ADA, bar);
    last_chance.command(ADA, Some(Walk(bar)));
    assert_eq!(wait_until(&mut last_chance, |city| !city.has_time_for(ADA, bar)), walk + 60);
    assert!(last_chance.is_bedtime(ADA));
}

#[test]
fn there_is_no_time_for_a_venue_while_it_is_closed_or_a_duty_is_due() {
    let mut city = city(CitySettings { students: 60, ..at(Monday, 10) });
    let alley = named(&city, "bowling-alley");
    assert!(!(0..60).any(|agent| city.has_time_for(AgentId(agent), alley)));
    wait(&mut city, 5 * 60);
    let (busy, free): (Vec<_>, Vec<_>) =
        (0..60).map(AgentId).partition(|&agent| city.is_due_at_work(agent) || city.is_due_in_class(agent));
    assert!(!busy.is_empty() && !busy.iter().any(|&agent| city.has_time_for(agent, alley)));
    assert!(free.iter().any(|&agent| city.has_time_for(agent, alley)));
}

#[test]
fn the_table_peaks_early_in_the_evening_and_higher_at_the_weekend() {
    let traffic = |day, hour| {
        let city = city(at(day, hour));
        city.traffic(named(&city, "sports-bar"))
    };
    assert_eq!([12, 16, 18, 22].map(|hour| traffic(Monday, hour)), [0, 75, 90, 40]);
    assert!(traffic(Friday, 18) > traffic(Monday, 18));
}

#[test]
fn traffic_can_come_from_the_students_who_are_there() {
    let mut city = city(CitySettings { students: 8, traffic: CityTraffic::Students, ..at(Friday, 18) });
    assert_eq!(city.traffic(named(&city, "sports-bar")), 0);
    let bar = go_to(&mut city, "sports-bar");
    assert_eq!(city.traffic(bar), 50);
    (0..8).for_each(|agent| city.command(AgentId(agent), Some(Walk(bar))));
    wait(&mut city, 90);
    assert_eq!((city.traffic(bar), city.frame().crowds[bar.index()]), (100, 8));
}

#[test]
fn students_prefer_only_venues_and_their_own_home() {
    let city = city(at(Monday, 4));
    for (index, place) in city.places().iter().enumerate() {
        let id = CityPlaceId::new(index);
        let is_option = place.kind == CityPlaceKind::Venue || id == city.home(ADA);
        assert_eq!((1..=100).contains(&city.preference(ADA, id)), is_option, "{}", place.name);
    }
}

#[test]
fn midnight_pays_the_allowance_and_spends_a_quarter_of_the_excess() {
    let mut city = city(CitySettings { savings: 0, allowance: 100, ..at(Monday, 23) });
    wait(&mut city, 60);
    assert_eq!((city.weekday(), city.money(ADA)), (Tuesday, 75));
}

#[test]
fn a_game_day_has_its_news() {
    let mut city = city(at(Friday, 12));
    let mut happenings = Vec::new();
    (0..24 * 60).for_each(|_| city.tick(&mut happenings));
    let texts: Vec<_> = happenings.iter().map(|happening| happening.text.as_str()).collect();
    let expected = [
        "The bowling alley opens.",
        "The sports bar opens.",
        "The stadium opens.",
        "The game starts at the stadium.",
        "The stadium closes.",
        "Saturday begins.",
        "The bowling alley closes.",
        "The sports bar closes.",
    ];
    assert_eq!(texts, expected);
}
