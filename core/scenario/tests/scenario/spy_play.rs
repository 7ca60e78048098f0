//! Spy vs. Spy with a human player, and in a house of one's own.

use planarium::internal::{Act, HouseDraft, HouseEdit, Input, Playback, diagnose};
use planarium::{Scenario, Severity};
use serde_json::{Value, json};

use crate::support::{edited, play};

const HOUSE: &str =
    "house = '''\nattic study\nhall  .\n\nattic: white money\nstudy: black key\nhall: exit passport\n'''";

fn with_house(house: &str) -> Scenario {
    edited("spy-vs-spy", &[("scenario.toml", "[settings]\n", &format!("[settings]\n{house}\n"))])
}

fn with_inputs(mut scenario: Scenario, inputs: &[(u32, Value)]) -> Scenario {
    scenario.inputs =
        inputs.iter().map(|(tick, it)| Input { tick: *tick, act: Act::World(it.clone()) }).collect();
    scenario
}

fn edit(manifest: &str, round: u32, edit: Value) -> HouseDraft {
    HouseDraft::new(manifest, round, serde_json::from_value(edit).unwrap()).unwrap()
}

#[test]
fn a_played_spys_mind_rests_and_takes_up_again_when_handed_back() {
    let example = Scenario::example("spy-vs-spy").unwrap();
    let mut reactive = example.clone();
    let manifest = "format = 1\nworld = \"spy\"\n[[minds]]\nsources = [\"sf-hrp.xml\"]\n";
    reactive.replace("scenario.toml", manifest).unwrap();
    for (scenario, side, name) in
        [(example.clone(), 0, "white"), (example, 1, "black"), (reactive, 0, "white")]
    {
        let inputs =
            [(3, json!({ "take-over": side })), (4, json!({ "go": "left" })), (8, json!("hand-back"))];
        let scenario = with_inputs(scenario, &inputs);
        let (events, digest) = play(&scenario, 20);
        let own = || events.iter().filter(|event| event.agent.as_deref() == Some(name));
        assert_eq!(own().find(|event| (5..=8).contains(&event.tick)), None);
        assert!(own().any(|event| event.tick > 8 && event.kind == "ACTION_SEL"));
        assert!(own().all(|event| event.tick > 9 || event.kind != "MISMATCH"));

        let mut playback = Playback::new(&scenario).unwrap();
        assert!(playback.seek(20, u64::MAX) && playback.seek(6, u64::MAX));
        let inspection = playback.moment(side).inspection;
        assert!(inspection.sentence.contains("yours to play") && inspection.notices.is_empty());
        assert!(playback.seek(20, u64::MAX));
        assert_eq!(playback.digest(), digest);
    }
}

#[test]
fn inputs_that_the_house_does_not_know_do_nothing() {
    let junk =
        [json!(null), json!({ "take-over": -1 }), json!({ "take-over": 7 }), json!({ "do": "attack" })];
    let scenario = with_house(HOUSE);
    assert_eq!(play(&with_inputs(scenario.clone(), &junk.map(|it| (1, it))), 6), play(&scenario, 6));
}

#[test]
fn minds_play_in_a_drawn_house_and_survive_one_that_is_cut_in_two() {
    let one_each = HOUSE.replace("key", "key money passport").replace("white", "white key");
    assert_eq!(diagnose(&with_house(&one_each)), []);
    assert!(play(&with_house(&one_each), 60).0.iter().any(|event| event.kind == "ESCAPED"));
    let (events, _) = play(&with_house(&HOUSE.replace("attic study", "attic . study")), 110);
    assert!(events.iter().any(|event| event.kind == "TIMED_OUT"));
}

#[test]
fn a_bad_map_is_an_error_and_a_hopeless_one_a_warning_each_at_its_word() {
    let cases = [
        ("black key", "black kye", Severity::Error, "study: black ", "did you mean `key`?"),
        ("hall  .", "hall  attic", Severity::Error, "hall  ", "`attic2`"),
        ("exit ", "", Severity::Error, "", "`attic: exit`"),
        ("black key", "black key bomb", Severity::Warning, "", "put the cutters in a safe room"),
    ];
    for ((old, new, severity, before, hint), line_end) in
        cases.into_iter().zip(["\n", "\r\n"].into_iter().cycle())
    {
        let scenario = with_house(&HOUSE.replace(old, new).replace('\n', line_end));
        let [found] = &diagnose(&scenario)[..] else { panic!("{:?}", diagnose(&scenario)) };
        assert!(found.severity == severity && found.hint.contains(hint), "{found:?}");
        let at = found.location.as_ref().unwrap();
        let line = scenario.files[0].text.lines().nth(at.line as usize - 1).unwrap();
        assert_eq!(&line[..at.column as usize - 1], before);
        assert!(line.contains(new) || line.starts_with("house ="), "{line}");
    }
}

#[test]
fn the_editor_starts_from_the_round_on_show_and_changes_only_its_settings() {
    let old = "format = 1 # one\nworld = \"spy\"\nseed = 4\n\n[settings]\nrooms = 30 # many\nsteps = 60\n";
    let scenario = |text: &str| {
        let mut scenario = Scenario::example("spy-vs-spy").unwrap();
        scenario.replace("scenario.toml", text).unwrap();
        scenario
    };
    let mut playback = Playback::new(&scenario(old)).unwrap();
    assert!(playback.seek(65, u64::MAX));
    let look = HouseDraft::new(old, 2, HouseEdit::Look).unwrap();
    assert_eq!(json!(look.frame.contents), json!(playback.moment(0).frame)["contents"]);
    assert_eq!((&*look.manifest, look.is_generated), (old, true));

    let built = edit(old, 2, json!({ "use": ["empty", [-1, 0]] }));
    assert_eq!((built.scenery.rooms.len(), built.scenery.items.len(), built.shift), (31, 4, [-1, 0]));
    assert_eq!(built.frame.contents[1..], look.frame.contents);
    assert!(old.lines().all(|line| built.manifest.contains(line)) && !built.is_generated);
    assert_eq!(diagnose(&scenario(&built.manifest)), []);

    let harder = edit(&built.manifest, 2, json!({ "need": 5 }));
    assert_eq!(harder.findings[0].sentence, "Neither spy can escape: no room has the film.");
    assert_eq!(edit(&harder.manifest, 2, json!({ "generate": 15 })).manifest, old.replace("30", "15"));
}

#[test]
fn the_editor_takes_settings_however_they_are_written() {
    let house = r#""a b # '''\na: white black exit""#;
    let ways = [
        String::new(),
        format!("settings.house = {house}\n"),
        format!("settings = {{ house = {house}, steps = 50 }}\n"),
        format!("settings = {{ steps = 50, house = {house} }}\n"),
        format!("[settings]\r\nhouse = {house} # mine\r\n"),
    ];
    for way in ways {
        let put = json!({ "use": [{ "place": { "thing": "film" } }, [-1, 0]] });
        let drawn = edit(&format!("format = 1\nworld = \"spy\"\n{way}"), 1, put);
        assert!(!drawn.is_generated && drawn.manifest.contains("# mine") == way.contains("# mine"));
        let generated = edit(&drawn.manifest, 1, json!({ "generate": 70 }));
        assert_eq!((generated.is_generated, generated.scenery.rooms.len()), (true, 70), "{way}");
    }
    for broken in
        ["format = ", "format = 1\nworld = \"dog\"", "format = 1\nworld = \"spy\"\nsettings.house = \"?\""]
    {
        assert!(HouseDraft::new(broken, 1, HouseEdit::Look).is_err());
    }
}
