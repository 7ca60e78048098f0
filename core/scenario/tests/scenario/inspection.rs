use planarium::Scenario;
use serde_json::{Value, json, to_value};

use crate::bench::*;
use crate::support::*;

/// The sentence, the first lit line, and the detail.
fn inspect(scenario: &Scenario, tick: u32, agent: u32) -> (String, String, Value) {
    let inspection = at(scenario, tick).moment(agent).inspection;
    let lit = inspection.lit.as_ref().map_or("", |lit| line(scenario, &lit.file, lit.first));
    (inspection.sentence, lit.trim().into(), to_value(inspection.detail).unwrap())
}

fn column<'a>(rows: &'a Value, key: &str) -> Vec<&'a str> {
    rows.as_array().unwrap().iter().map(|row| row[key].as_str().unwrap_or_default()).collect()
}

#[test]
fn a_rule_is_lit_and_explained() {
    let (sentence, lit, detail) = inspect(&edited("dog-fetch-a", &[]), 0, 0);
    assert_eq!(sentence, "rule-get runs: the dog has no ball, and rule-catch needs the ball in the air.");
    assert_eq!(lit, "<rule id=\"rule-get\">");
    assert_eq!(detail["plans"][0]["phase"], "execution");
    assert_eq!(
        column(&detail["plans"][0]["rules"], "state"),
        ["inactive", "active", "inactive", "preactive"]
    );
}

#[test]
fn every_part_of_a_condition_has_its_value() {
    let postfix = "A</type></elem><elem><type>B</type></elem><or/><elem><type>C</type></elem><or/><not/>\
        <elem><type>A</type></elem><or/><elem><type>COND_TRUE";
    let text = behaviour(&[rule("r", 0, postfix, "X").replace("</cond>", "<and/></cond>")], "");
    fn written(part: &Value) -> String {
        let operands = Vec::from_iter(part["operands"].as_array().unwrap().iter().map(written)).join(" ");
        let sign = if part["holds"] == true { "+" } else { "-" };
        format!("{sign}{}[{operands}]", part["text"].as_str().unwrap()).replace("[]", "")
    }
    let (.., detail) = inspect(&bench(&text, [(0, switch("B", true))]), 1, 0);
    assert_eq!(
        written(&detail["plans"][0]["rules"][0]["releaser"]),
        "-and[-or[-not[+or[-A +B -C]] -A] +always]"
    );
}

#[test]
fn a_suspended_plan_is_on_the_stack_and_a_sticky_rule_counts_down() {
    let sticky =
        rule("late", 0, "BELL", "ANSWER").replace("<exec", "<flags><sticky/></flags><sttout>9</sttout><exec");
    let high = r#"<agent><sfhrplan id="high"><cond><elem><type>FIRE</type></elem></cond><hrplan entry="flee">
        <plan id="flee"><rule><prio>0</prio><cond/><exec type="action">RUN</exec></rule></plan></hrplan></sfhrplan>"#;
    let text = behaviour(&[rule("work", 1, "", "WORK"), sticky], "").replace("<agent>", high);
    let inputs = [(0, switch("BELL", true)), (1, switch("BELL", false)), (3, switch("FIRE", true))];
    let (.., detail) = inspect(&bench(&text, inputs), 6, 0);
    let low = &detail["plans"][1];
    assert_eq!((&detail["stack"], &low["returnsTo"]), (&json!(["top", "high"]), &json!("execution")));
    assert_eq!((&low["trail"], &low["since"]), (&json!(["execution", "switch out", "switched"]), &json!(4)));
    assert_eq!(column(&low["rules"], "state"), ["suspended", "preactive"]);
    assert_eq!(low["rules"][1]["timer"], json!([5, 9]));
}

#[test]
fn a_step_is_explained_by_the_later_step_that_needs_it() {
    let (sentence, lit, detail) = inspect(&spies(&[]), 3, 0);
    assert_eq!(
        sentence,
        "White means to go to the lounge: (pick-up passport lounge) needs (at lounge), at step 3 of get-away."
    );
    assert_eq!(lit, "(:action move");
    let current = column(&detail["steps"], "progress").iter().position(|&each| each == "current").unwrap();
    assert_eq!(detail["steps"][current]["adds"], json!(["(at lounge)"]));
}

#[test]
fn every_score_on_show_is_the_possibility_formula_of_its_parts() {
    let (scenario, mut seen) = (edited("city", &[]), 0);
    let playback = at(&scenario, 90);
    for agent in 0..60 {
        let detail = to_value(playback.moment(agent).inspection.detail).unwrap();
        let options = detail["tasks"][0]["options"].as_array().unwrap();
        for option in options.iter().filter(|option| option["text"].as_str().unwrap().starts_with("go-out")) {
            let value =
                |path: &str| option["score"].pointer(&format!("{path}/value")).unwrap().as_f64().unwrap();
            let (time, money) = (value("/parts/0"), value("/parts/1"));
            let (traffic, preference) = (value("/parts/2/parts/0/parts/0"), value("/parts/2/parts/1"));
            assert_eq!(value(""), time.min(money).min((1.0 - traffic).max(preference)));
            seen += 1;
        }
        assert!(options.iter().skip(1).all(|option| option["chosen"] == false));
    }
    assert!(seen > 100);
}

#[test]
fn a_loops_rounds_stand_side_by_side_and_one_action_is_current() {
    let (sentence, _, detail) = inspect(&spies(&[]), 0, 1);
    assert_eq!(
        sentence,
        "Black means to go to the gallery: (take money gallery) is done by walk-in, given (safe gallery)."
    );
    let rows = detail["tasks"].as_array().unwrap();
    assert!(rows.iter().filter(|row| row["text"] == "(get-away)").map(|row| &row["depth"]).eq([0; 4].iter()));
    assert_eq!(rows.iter().filter(|row| row["progress"] == "current" && row["method"].is_null()).count(), 1);
}

#[test]
fn each_engine_tells_its_thinking_and_points_at_its_source() {
    for (id, agent, sentence, source) in [
        ("dog-fetch-a", 0, "rule-catch", "<cond id=\"ball-flies\">"),
        ("spies", 0, "(move ", "(:action move"),
        ("spies", 1, "leave does not apply: it needs", "(forall (?t - thing) (not (needs ?t)))"),
        ("city", 0, "The goal work is passed over: it needs (due-at-work).", "(:goal work"),
    ] {
        let scenario = if id == "spies" { spies(&[]) } else { edited(id, &[]) };
        let thoughts = thoughts(&mut at(&scenario, 0), agent);
        let thought = thoughts.iter().find(|thought| thought.sentence.starts_with(sentence));
        let lit = thought.unwrap_or_else(|| panic!("{thoughts:#?}")).lit.as_ref().unwrap();
        assert!(line(&scenario, &lit.file, lit.first).contains(source), "{id}: {lit:?}");
    }
}

#[test]
fn each_kind_of_search_tells_its_own_steps() {
    for (search, sentence) in [
        ("\"ids\"", "A new round starts, with a depth limit of 1."),
        ("\"backward\"", "The search starts from the goal, at node 0, which needs ("),
        ("\"graphplan\"", "Level 1 of the planning graph has "),
    ] {
        let edits = [
            ("scenario", "\"gbfs\"", search),
            ("scenario", "\"ff\"", "\"hadd\""),
            ("scenario", "rooms = 15", "rooms = 6"),
        ];
        let thoughts = thoughts(&mut at(&spies(&edits), 0), 0);
        assert!(thoughts.iter().any(|thought| thought.sentence.starts_with(sentence)), "{thoughts:#?}");
    }
}

#[test]
fn the_timeline_is_known_ahead_and_forgotten_when_the_future_changes() {
    let mut playback = at(&edited("dog-fetch-a", &[]), 100);
    while !playback.look_ahead(10_000) {}
    let timeline = playback.timeline(0);
    assert_eq!((timeline.known, playback.tick()), (1800, 100));
    assert!(timeline.marks.last().unwrap().tick > 1500 && timeline.lanes[0].stretches.len() > 20);

    playback.act(planarium::internal::Act::World(json!({ "game": false })));
    while !playback.look_ahead(10_000) {}
    let last = playback.timeline(0).lanes[0].stretches.pop().unwrap();
    assert_eq!((last.tick, last.kind), (101, None));
}

#[test]
fn a_failed_step_is_told_with_what_the_world_said_of_it() {
    let notices = at(&spies(&[]), 11).moment(0).inspection.notices;
    let expected = "(pick-up passport gym) failed, as White is killed by a bomb in the gym.";
    assert!(notices[0].ends_with(expected), "{notices:?}");
}

#[test]
fn between_rounds_the_last_decision_is_one_that_has_thoughts() {
    let scenario = spies(&[]);
    let inspection = at(&scenario, 20).moment(1).inspection;
    assert_eq!(inspection.sentence, "Black waits for the next round.");
    assert!(!thoughts(&mut at(&scenario, inspection.decided_at), 1).is_empty());
}
