//! A student's panel, and what its sliders do.

use planarium::Scenario;
use planarium::internal::{Act, Input, Playback};
use serde_json::{Value, json, to_value};

use crate::support::*;

fn moment(playback: &Playback, student: u32) -> Value {
    to_value(playback.moment(student)).unwrap()
}

/// Acts, and goes on one tick.
fn adjust(playback: &mut Playback, input: Value) {
    playback.act(Act::World(input));
    playback.seek(playback.tick() + 1, u64::MAX);
}

/// At 18:00, with a student who has chosen home although only the crowd speaks against the bar.
fn homebody() -> (Playback, u32) {
    let playback = at(&edited("city", &[]), 60);
    let is_it = |&student: &u32| {
        let options = moment(&playback, student)["choice"]["options"].clone();
        let is_open =
            |option: &Value| option["text"] == "go-out sports-bar" && option["score"]["value"] != 0.0;
        chosen(&playback, student).starts_with("stay-home") && options.as_array().unwrap().iter().any(is_open)
    };
    let student = (0..60).find(is_it).unwrap();
    (playback, student)
}

fn chosen(playback: &Playback, student: u32) -> String {
    moment(playback, student)["choice"]["options"][0]["text"].as_str().unwrap_or_default().into()
}

#[test]
fn a_preference_flips_the_choice_in_the_next_tick() {
    let (mut playback, student) = homebody();
    for (preference, choice) in [(100, "go-out sports-bar"), (0, "stay-home"), (100, "go-out sports-bar")] {
        adjust(&mut playback, json!({ "preference": [student, 1, preference] }));
        assert!(chosen(&playback, student).starts_with(choice), "{preference}");
    }
}

#[test]
fn held_traffic_flips_the_choice_until_it_is_handed_back() {
    let (mut playback, student) = homebody();
    let bar = |playback: &Playback| moment(playback, student)["portrait"]["tastes"][2].clone();
    adjust(&mut playback, json!({ "traffic": [1, 0] }));
    assert_eq!(chosen(&playback, student), "go-out sports-bar");
    assert_eq!((&bar(&playback)["traffic"], &bar(&playback)["isHeld"]), (&json!(0), &json!(true)));
    adjust(&mut playback, json!({ "traffic": [1, null] }));
    assert!(chosen(&playback, student).starts_with("stay-home"));
    assert_eq!(bar(&playback), bar(&at(&edited("city", &[]), 62)));
}

#[test]
fn an_input_that_means_nothing_does_nothing() {
    let mut scenario = Scenario::example("city").unwrap();
    let usual = play(&scenario, 20);
    let preferences = [[60, 0, 50], [0, 3, 50], [0, 13, 50], [0, u32::MAX, 50], [0, 0, 101]];
    let inputs = preferences.map(|it| json!({ "preference": it })).into_iter();
    let inputs = inputs.chain([[3, 50], [0, 101]].map(|it| json!({ "traffic": it })));
    scenario.inputs = inputs.map(|input| Input { tick: 2, act: Act::World(input) }).collect();
    assert_eq!(play(&scenario, 20), usual);
}

#[test]
fn a_students_day_tells_what_they_did_since_three_in_the_morning() {
    // Monday, at 22:00.
    let scenario = edited("city", &[("scenario", "\"friday\"", "'sunday'"), ("scenario", "= 60", "= 6")]);
    let (playback, (events, _)) = (at(&scenario, 1740), play(&scenario, 1740));
    for (student, name) in (0..).zip(playback.outline().agents) {
        let portrait = &moment(&playback, student)["portrait"];
        let [done, due] = ["done", "due"].map(|key| portrait[key].as_array().unwrap());
        assert_eq!((&done[0]["from"], &done[done.len() - 1]["to"]), (&json!(3 * 60), &json!(22 * 60)));
        let steps = of_kind(&events, &name, "ACTION_SEL");
        let meals = steps.iter().filter(|step| step.tick > 600 && step.action.as_deref() == Some("eat"));
        let noted =
            done.iter().filter(|spell| spell["activity"] == "meal").map(|spell| spell["from"].clone());
        assert_eq!(noted.collect::<Vec<_>>(), meals.map(|step| json!(step.tick - 420)).collect::<Vec<_>>());
        let last_class =
            |spells: &[Value]| spells.iter().rfind(|it| it["activity"] == "class").unwrap()["place"].clone();
        assert_eq!(last_class(done), last_class(due));
    }
}

#[test]
fn the_last_choice_stays_on_show_while_a_student_sleeps() {
    let choice = &moment(&at(&edited("city", &[("scenario", "= 60", "= 1")]), 600), 0)["choice"];
    assert_eq!(choice["task"], "(stay-occupied)");
    assert!((280..=420).contains(&choice["tick"].as_u64().unwrap()), "{choice}");
}

#[test]
fn each_switch_changes_the_run_and_the_plain_domain_ignores_traffic() {
    let digest = |flips: &[&str]| {
        let mut scenario = Scenario::example("city").unwrap();
        flips.iter().for_each(|label| scenario.flip(label).unwrap());
        assert_eq!(planarium::check(scenario.files()), []);
        play(&scenario, 90).1
    };
    let (domain, traffic) = ("Possibilistic domain", "Traffic from students");
    assert!(digest(&[]) != digest(&[domain]) && digest(&[]) != digest(&[traffic]));
    assert_eq!(digest(&[domain]), digest(&[domain, traffic]));
}
