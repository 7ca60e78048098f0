use planarium::internal::Act;
use serde_json::{Value, json, to_value};

use super::*;
use crate::support::{at, of_kind, play};

/// Four students, from 05:00 on a Monday.
const MONDAY: [(&str, &str, &str); 3] = [
    ("scenario", "students = 60", "students = 4"),
    ("scenario", "\"friday\"", "'monday'"),
    ("scenario", "start-hour = 17", "start-hour = 5"),
];
/// From then until 02:00.
const DAY: u32 = 21 * 60;

/// The minutes of a student's day that went on an activity.
fn minutes(spells: &Value, activity: &str) -> u64 {
    let spells = spells.as_array().unwrap().iter().filter(|spell| spell["activity"] == activity);
    spells.map(|spell| spell["to"].as_u64().unwrap() - spell["from"].as_u64().unwrap()).sum()
}

#[test]
fn each_mind_attends_more_and_goes_hungry_less_than_chance() {
    assert_all_beat_chance("city", &MONDAY, 10, DAY);
}

#[test]
fn with_each_mind_students_attend_eat_go_out_and_sleep_at_home() {
    for mind in MINDS {
        let (playback, mut outings) = (at(&driven("city", mind, &MONDAY), DAY), 0);
        for student in 0..4 {
            let Value::Object(portrait) = to_value(playback.moment(student).portrait).unwrap() else {
                panic!()
            };
            let (done, due) = (&portrait["done"], &portrait["due"]);
            for duty in ["class", "shift"] {
                assert!(2 * minutes(done, duty) >= minutes(due, duty), "{mind}: {duty} of {student}");
            }
            assert!(minutes(due, "class") > 0 && minutes(done, "meal") >= 50, "{mind}: meals of {student}");
            assert_eq!(done.as_array().unwrap().last().unwrap()["activity"], "home", "{mind}");
            outings += minutes(done, "outing");
        }
        assert!(outings >= 60, "{mind}");
    }
}

#[test]
fn the_planner_fits_a_meal_in_on_the_way() {
    let (events, _) = play(&driven("city", "PDDL", &MONDAY), DAY);
    let actions = |plan: &str| plan.split('(').skip(1).map(|step| step[..3].to_owned()).collect::<Vec<_>>();
    let plans = texts(&events, "PLAN_FOUND");
    assert!(plans.iter().any(|plan| actions(plan).starts_with(&["wal", "eat", "wal"].map(String::from))));
    assert_eq!(count(&events, "NO_PLAN") + count(&events, "MISMATCH"), 0);
}

#[test]
fn cheaper_rest_keeps_the_planners_students_in() {
    let outings = |cost| {
        let edits = [("scenario", "= 60", "= 12"), ("student.pddl", "(total-cost) 60", cost)];
        let (events, _) = play(&driven("city", "PDDL", &edits), 240);
        events.iter().filter(|event| event.action.as_deref() == Some("enjoy")).count()
    };
    assert!(outings("(total-cost) 5") < outings("(total-cost) 60"));
}

#[test]
fn a_pronoun_is_each_students_own_place_in_events_and_on_the_stage() {
    let scenario = driven("city", "SF-HRP", &[MONDAY[0]]);
    let ((events, _), playback) = (play(&scenario, 0), at(&scenario, 0));
    let ada = of_kind(&events, "Ada", "ACTION_SEL")[0];
    assert_eq!(ada.text.as_deref(), Some("walk to the alder house"));
    let intent = playback.moment(0).intents[0].clone().unwrap();
    let home = to_value(playback.moment(0).portrait).unwrap()["tastes"][0]["place"].clone();
    assert_eq!((intent.label.as_str(), json!(intent.route)), ("walk to the alder house", json!([home])));
}

#[test]
fn the_sliders_move_a_student_with_any_mind() {
    for mind in MINDS {
        let mut playback = at(&driven("city", mind, &[MONDAY[0]]), 0);
        assert_eq!(playback.moment(0).intents[0].clone().unwrap().label, "walk to the alder house", "{mind}");
        playback.act(Act::World(json!({ "preference": [0, 1, 100] })));
        playback.seek(1, u64::MAX);
        assert_eq!(playback.moment(0).intents[0].clone().unwrap().label, "walk to the sports bar", "{mind}");
    }
}
