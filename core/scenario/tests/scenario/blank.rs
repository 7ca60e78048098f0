use serde_json::json;

use crate::bench::*;
use crate::support::*;

fn started(scenario: &planarium::Scenario) -> String {
    let (events, _) = play(scenario, 20);
    let started = of_kind(&events, "agent", "ACTION_SEL").into_iter();
    started
        .map(|event| format!("{} {}", event.tick, event.text.as_ref().unwrap()))
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn switches_choose_rules_and_an_action_lasts_until_the_user_ends_it() {
    let sequence = "<action><type>Aim</type><param>door</param><param>3</param></action><action><type>Fire</type></action>";
    let text = behaviour(&[rule("hit", 1, "seen", sequence), rule("wait", 0, "", "Wait")], "");
    let inputs =
        [(2, switch("SEEN", true)), (5, json!("fail")), (9, json!("finish")), (12, switch("seen", false))];
    assert_eq!(started(&bench(&text, inputs)), "0 Wait, 3 Aim(door, 3), 6 Aim(door, 3), 10 Fire, 13 Wait");
}

#[test]
fn objects_are_gathered_by_hand_and_can_be_taken_out_of_reach() {
    let init =
        r#"<init reacquire="true"><list><object>key</object></list><list><class>tool</class></list></init>"#;
    let text = behaviour(&[rule("work", 0, "", "OPEN")], init);
    let inputs = [(1, json!("finish")), (4, json!({ "place": ["key", "gone"] })), (7, json!("finish"))];
    assert_eq!(started(&bench(&text, inputs)), "0 gather the key, 2 OPEN, 5 gather the tool, 8 OPEN");
}

#[test]
fn inputs_that_mean_nothing_change_nothing() {
    let text = behaviour(&[rule("work", 0, "GO", "RUN")], "");
    let inputs = [
        (1, json!("finish")),
        (2, switch("STOP", true)),
        (3, json!({ "place": ["key", "held"] })),
        (4, json!(7)),
    ];
    assert_eq!(play(&bench(&text, inputs), 9), play(&bench(&text, []), 9));
}

#[test]
fn a_name_keeps_the_parameters_of_its_first_mention() {
    let far = "NEAR</type><param>3</param></elem><elem><type>NEAR</type></elem><and/><!--";
    let text = behaviour(&[rule("r", 0, far, "GO")], "").replace("<!--</type></elem>", "");
    assert!(only_diagnostic(&bench(&text, [])).starts_with("NEAR: `NEAR` takes 1 parameter, but has 0"));
}

#[test]
fn too_many_switches_are_refused() {
    let rules: Vec<_> = (0..201).map(|at| rule(&format!("r{at}"), 0, &format!("S{at}"), "GO")).collect();
    assert!(only_diagnostic(&bench(&behaviour(&rules, ""), [])).contains("room for 200 switches"));
    assert_eq!(planarium::check(bench(&behaviour(&rules[..200], ""), []).files()), []);
}

#[test]
fn every_word_has_its_value_at_the_tick() {
    let text = behaviour(&[rule("run", 1, "GO", "RUN"), rule("stop", 0, "RED", "STOP")], "");
    let playback = at(&bench(&text, [(2, switch("GO", true))]), 3);
    let words = playback.outline().vocabulary.into_iter().flat_map(|section| section.words);
    let values = playback.values(0);
    let listed = words.filter_map(|word| {
        let entry = values.iter().find(|group| group.name == word.key)?.entries.first()?;
        Some(format!("{} {}", word.usage, entry.text))
    });
    assert_eq!(listed.collect::<Vec<_>>(), ["GO true", "RED false", "RUN running"]);
}
