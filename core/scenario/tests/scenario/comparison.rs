//! The plain city beside the possibilistic one, and Warnick's late goers.

use planarium::Scenario;
use planarium::internal::{Act, Comparison, Input, Playback};
use planarium_worlds::city::CityDay;
use serde_json::{json, to_value};

use crate::support::*;

/// The first evening, from 17:00 until midnight.
fn evening(edits: &[(&str, &str, &str)]) -> Scenario {
    edited("city", &[&[("scenario", "ticks = 10080", "ticks = 420")], edits].concat())
}

fn compared(scenario: &Scenario) -> Comparison {
    let mut playback = Playback::new(scenario).unwrap();
    assert!(playback.compare(u64::MAX));
    playback.comparison().unwrap()
}

/// The first day of the plain city, and of the possibilistic one.
fn first_days(scenario: &Scenario) -> [CityDay; 2] {
    let sides = compared(scenario).sides;
    assert_eq!([&sides[0].name, &sides[1].name], ["Plain", "Possibilistic"]);
    [0, 1].map(|side| sides[side].days[0].clone())
}

fn holding_traffic(tick: u32, hundredths: u32) -> impl Iterator<Item = Input> {
    (0..3).map(move |venue| Input { tick, act: Act::World(json!({ "traffic": [venue, hundredths] })) })
}

#[test]
fn over_many_seeds_only_the_possibilistic_city_has_late_goers() {
    let (seeds, mut with_late_goers) = (21, 0);
    for seed in 0..seeds {
        // From before any venue opens, so that many have to wait for one in both cities.
        let day = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"][seed % 7];
        let [plain, possibilistic] = first_days(&evening(&[
            ("scenario", "seed = 1", &format!("seed = {seed}")),
            ("scenario", "\"friday\"", &format!("'{day}'")),
            ("scenario", "start-hour = 17", "start-hour = 14"),
            ("scenario", "ticks = 420", "ticks = 600"),
        ]));
        assert!(plain.late == 0 && plain.straight > 30, "seed {seed}: {plain:?}");
        let CityDay { straight, late, late_goers, .. } = possibilistic;
        assert!(straight > 30 && straight > 2 * late, "seed {seed}: {straight} straight out, {late} late");
        for goer in late_goers {
            assert!(goer.traffic < goer.peak_traffic, "seed {seed}: {goer:?}");
        }
        with_late_goers += usize::from(late > 0);
    }
    assert!(with_late_goers * 10 >= seeds * 9, "{with_late_goers} of {seeds}");
}

#[test]
fn nobody_goes_late_unless_traffic_falls_and_counts() {
    assert!(first_days(&evening(&[]))[1].late > 0);
    assert_eq!(first_days(&evening(&[("student", "(not (traffic ?v))", "0")]))[1].late, 0);
    let mut steady = evening(&[]);
    steady.inputs = holding_traffic(0, 80).collect();
    assert_eq!(first_days(&steady)[1].late, 0);
}

#[test]
fn waiting_at_home_for_money_or_for_opening_time_is_not_going_late() {
    let start = |hour| ("scenario", "start-hour = 17", hour);
    let saturday = ("scenario", "\"friday\"", "'saturday'");
    let broke = ("scenario", "students = 60", "students = 60\nsavings = 1\nallowance = 0");
    let whole_day = ("scenario", "ticks = 420", "ticks = 1000");
    for edits in
        [&[start("start-hour = 7"), saturday, whole_day][..], &[start("start-hour = 7"), whole_day, broke]]
    {
        let [plain, _] = first_days(&evening(edits));
        assert!(plain.late == 0 && plain.straight > 15, "{plain:?}");
    }
}

#[test]
fn a_late_goer_is_found_whatever_made_them_wait() {
    let dawdling = ("plain", ":precondition (open ?v)", ":precondition (and (open ?v) (< (traffic ?v) 0.6))");
    let declared = ("plain", "(money)", "(money) (traffic ?v - venue)");
    assert!(first_days(&evening(&[dawdling, declared]))[0].late > 30);
}

#[test]
fn a_late_goer_sets_out_from_home_at_the_tick_given() {
    let scenario = evening(&[]);
    let [_, day] = first_days(&scenario);
    let (events, _) = play(&scenario, 420);
    let groups = compared(&scenario).groups;
    assert_eq!(day.late_goers.len(), day.late as usize);
    for goer in day.late_goers {
        let steps = of_kind(&events, &goer.name, "ACTION_SEL");
        let at = steps.iter().position(|step| step.tick == goer.tick).unwrap();
        assert_eq!(steps[at].text, Some(format!("(walk {})", groups[goer.venue.index()])));
        assert!(steps[..at].iter().any(|step| step.action.as_deref() == Some("rest")));
        assert!(steps[..at].iter().all(|step| step.action.as_deref() != Some("enjoy")));
    }
}

#[test]
fn attendance_is_what_the_stage_shows() {
    let scenario = evening(&[]);
    let mut playback = at(&scenario, 0);
    let mut at_the_bar = 0;
    for tick in 120..180 {
        playback.seek(tick, u64::MAX);
        at_the_bar += to_value(playback.moment(0).frame).unwrap()["crowds"][1].as_u64().unwrap() as u32;
    }
    let hour = &first_days(&scenario)[1].hours[2];
    assert_eq!((hour.hour, hour.minutes, hour.student_minutes[1]), (19, 60, at_the_bar));
    assert!(at_the_bar > 0);
}

#[test]
fn neither_the_side_on_show_nor_the_slices_change_the_comparison() {
    let mut scenario = evening(&[]);
    scenario.inputs = holding_traffic(100, 10).collect();
    let whole = compared(&scenario);
    scenario.flip("Possibilistic domain").unwrap();
    let mut playback = Playback::new(&scenario).unwrap();
    while !playback.compare(50_000) {
        assert!(playback.comparison().unwrap().sides.iter().all(|side| side.days.is_empty()));
    }
    for (one, other) in whole.sides.iter().zip(playback.comparison().unwrap().sides) {
        assert_eq!((&one.name, &one.days, one.is_shown), (&other.name, &other.days, !other.is_shown));
    }
}

#[test]
fn an_error_in_the_other_domain_is_located_and_leaves_the_run_on_show() {
    let short = ("scenario", "ticks = 420", "ticks = 9");
    let broken = compared(&evening(&[short, ("plain", "(walk ?p)", "(wlak ?p)")]));
    assert_eq!(broken.obstacle.unwrap().location.unwrap().file, "plain.hddl");
    assert!(broken.sides.len() == 1 && broken.sides[0].is_shown);
    let alone = compared(&evening(&[short, ("scenario", "compare =", "#")]));
    assert!(alone.obstacle.is_none() && alone.sides.len() == 1);
}

#[test]
fn a_faulty_compare_is_a_located_diagnostic() {
    assert!(only_diagnostic(&evening(&[("scenario", ", \"Plain\"", "")])).contains("takes two names"));
    let second = ("scenario", "label = \"Traffic", "compare = ['a', 'b']\nlabel = \"Traffic");
    assert!(only_diagnostic(&evening(&[second])).contains("only the first switch"));
}
