use planarium::internal::{Act, Input, Profile, ProfileKind, Profiler};
use planarium::{Scenario, Source};
use serde_json::{Value, json};

use crate::bench::*;
use crate::support::*;

fn profiler(scenario: &Scenario) -> Profiler {
    let (mut profiler, length, _) = Profiler::open(scenario, None, None).unwrap();
    assert!(profiler.play(&scenario.inputs_in_order(), length, u64::MAX));
    profiler
}

/// As `name ticks/count`, for those that were ever on.
fn rows(profile: &Profile, kind: ProfileKind) -> String {
    let rows = profile.rows.iter().filter(|row| row.kind == kind && row.first.is_some());
    let name = |row: &planarium::internal::ProfileRow| {
        if row.name.is_empty() { row.owner.clone() } else { row.name.clone() }
    };
    rows.map(|row| format!("{} {}/{}", name(row), row.ticks, row.count)).collect::<Vec<_>>().join(", ")
}

pub fn warnings(scenario: &Scenario) -> Vec<String> {
    profiler(scenario)
        .profile()
        .warnings
        .into_iter()
        .map(|it| format!("{} at {}: {}", it.kind, it.from, it.message))
        .collect()
}

fn worker() -> String {
    let rules = [
        rule("won", 3, "WON", "success"),
        rule("unused", 2, "NO", "X"),
        rule("work", 1, "GO", "WORK"),
        rule("rest", 0, "", "REST"),
    ];
    behaviour(&rules, "<term><succ>CHEER</succ></term>")
}

/// Each takes effect a tick later: work from 10 to 30, a success at 50, and its cheer until 60.
fn working_day() -> Scenario {
    let inputs = [
        (9, switch("GO", true)),
        (29, switch("GO", false)),
        (49, switch("WON", true)),
        (54, switch("WON", false)),
        (59, json!("finish")),
    ];
    bench(&worker(), inputs)
}

#[test]
fn time_and_counts_are_those_of_the_run() {
    let profile = profiler(&working_day()).profile();
    assert_eq!(
        rows(&profile, ProfileKind::Phase),
        "initialization 0/2, execution 90/2, termination 10/1, finish 0/1"
    );
    assert_eq!(rows(&profile, ProfileKind::Rule), "won 0/1, work 20/1, rest 70/3");
    assert_eq!(rows(&profile, ProfileKind::Condition), "plan top 100/0, won 5/2, work 20/2, rest 100/0");
    assert_eq!(rows(&profile, ProfileKind::Action), "REST 70/3, WORK 20/1, CHEER 10/1");
    assert_eq!(profile.warnings.len(), 0);
}

#[test]
fn rows_follow_their_names_through_a_hot_edit() {
    let mut scenario = working_day();
    let renamed = worker().replace(r#"id="rest""#, r#"id="nap""#);
    scenario.inputs.push(Input { tick: 40, act: Act::Edit(Source::new("agent.xml", renamed)) });
    let profile = profiler(&scenario).profile();
    assert_eq!(rows(&profile, ProfileKind::Rule), "won 0/1, work 20/1, rest 20/2, nap 50/2");
    assert_eq!(
        rows(&profile, ProfileKind::Phase),
        rows(&profiler(&working_day()).profile(), ProfileKind::Phase)
    );
}

#[test]
fn a_playback_profiles_in_slices_and_again_after_an_act() {
    let mut playback = at(&working_day(), 80);
    assert!(playback.profile(0, 1).is_none());
    assert_eq!(playback.profile(0, u64::MAX).unwrap().csv(), profiler(&working_day()).csv());
    playback.act(Act::World(switch("NO", true)));
    assert!(playback.profile(0, u64::MAX).unwrap().csv().contains("rule,main,unused,19,1,81,"));
}

#[test]
fn a_rule_that_keeps_being_cut_short_dithers() {
    let flicker = |times: u32, on_for: u32| {
        bench(
            &worker(),
            (0..times)
                .flat_map(|at| [(at * 20, switch("GO", true)), (at * 20 + on_for, switch("GO", false))]),
        )
    };
    assert_eq!(
        warnings(&flicker(5, 3)),
        ["dithering at 1: work starts WORK and is interrupted at once, 5 times in a row."]
    );
    assert_eq!(warnings(&flicker(3, 3)).len() + warnings(&flicker(5, 15)).len(), 0);
}

#[test]
fn an_agent_is_stuck_when_it_keeps_failing_or_ending_at_once() {
    let failures = |last| {
        bench(&worker(), [(5, json!("fail")), (10, json!("fail")), (15, json!(last)), (20, json!("fail"))])
    };
    assert_eq!(warnings(&failures("fail")), ["stuck at 0: rest tries REST and fails, 4 times in a row."]);
    assert_eq!(warnings(&failures("finish")).len(), 0);
    let no_rule = bench(&behaviour(&[rule("work", 0, "GO", "WORK")], ""), [(9, switch("GO", true))]);
    assert_eq!(warnings(&no_rule), ["stuck at 0: top starts and ends without acting, 10 times in a row."]);
}

#[test]
fn an_agent_is_stuck_when_its_action_never_ends() {
    let mut scenario = Scenario::example("dog-fetch-a").unwrap();
    assert_eq!(warnings(&scenario), [""; 0]);
    scenario.inputs.push(Input { tick: 0, act: Act::World(json!({ "automatic": false })) });
    assert_eq!(
        warnings(&scenario),
        ["stuck at 0: rule-get has waited 20 seconds for ACTION_DOG_GET_BALL to end."]
    );
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let text = behaviour(&[rule("=1+2", 1, "A", "X"), rule("a,&quot;b", 0, "", "@Y")], "");
    let csv = profiler(&bench(&text, [])).csv();
    for line in ["rule,main,'=1+2,0,0,,never ran", r#"rule,main,"a,""b",100,1,0,"#, "action,,'@Y,100,1,0,"] {
        assert!(csv.split("\r\n").any(|each| each == line), "{line} is not in {csv}");
    }
}

#[test]
fn a_trace_has_named_tracks_of_intervals_that_never_overlap() {
    let trace: Value = serde_json::from_str(&profiler(&working_day()).trace()).unwrap();
    let events = trace["traceEvents"].as_array().unwrap();
    let track = |name: &str| {
        let thread = &events
            .iter()
            .find(|it| it["name"] == "thread_name" && it["args"]["name"] == name)
            .unwrap()["tid"];
        let own = events.iter().filter(|it| it["ph"] == "X" && it["tid"] == *thread && it["dur"] != 0);
        let tick = |value: &Value| value.as_u64().unwrap() / 100_000;
        own.map(|it| format!("{} {}+{}", it["name"].as_str().unwrap(), tick(&it["ts"]), tick(&it["dur"])))
            .collect::<Vec<_>>()
    };
    assert_eq!(track("Plan top"), ["execution 0+50", "termination 50+10", "execution 60+40"]);
    assert_eq!(track("Rules of main"), ["rest 0+10", "work 10+20", "rest 30+20", "rest 60+40"]);
    assert_eq!(track("Condition of won"), ["true 50+5"]);
}

#[test]
fn the_timeline_has_a_lane_of_phases_for_each_plan() {
    let lane = at(&working_day(), 100).timeline(0).plans.remove(0);
    let stretches = Vec::from_iter(lane.stretches.iter().map(|it| (it.tick, &*it.text)));
    assert_eq!(
        (&*lane.name, stretches),
        ("top", vec![(0, "execution"), (50, "termination"), (60, "execution")])
    );
}

#[test]
fn an_action_that_works_does_not_excuse_the_next_of_its_sequence() {
    let sequence = "<action><type>AIM</type></action><action><type>FIRE</type></action>";
    let inputs = (0..4).flat_map(|at| [(at * 20, json!("finish")), (at * 20 + 5, json!("fail"))]);
    let scenario = bench(&behaviour(&[rule("shoot", 0, "", sequence)], ""), inputs);
    assert_eq!(warnings(&scenario), ["stuck at 1: shoot tries FIRE and fails, 4 times in a row."]);
}

/// `top` calls `inner` while `GO` holds.
fn calling() -> String {
    let call = rule("call", 1, "GO", "X").replace(r#""action">X"#, r#""plan">inner"#);
    let inner = format!(
        r#"</plan><plan id="inner">{}{}</plan>"#,
        rule("won", 1, "WON", "success"),
        rule("work", 0, "", "WORK")
    );
    behaviour(&[call, rule("rest", 0, "", "REST")], "").replace("</plan>", &inner)
}

#[test]
fn a_caller_starts_once_however_its_plan_ends() {
    let profile =
        profiler(&bench(&calling(), [(9, switch("GO", true)), (19, switch("WON", true))])).profile();
    assert_eq!(rows(&profile, ProfileKind::Rule), "call 10/1, rest 90/2, won 0/1, work 10/1");
}

#[test]
fn a_plan_that_ends_at_once_is_stuck_even_while_another_acts() {
    let high = format!(
        r#"<agent><sfhrplan><cond/><hrplan entry="h"><plan id="h">{}</plan></hrplan></sfhrplan>"#,
        rule("r", 0, "NO", "X")
    );
    let scenario = bench(&calling().replace("<agent>", &high), (1..4).map(|at| (at * 10, json!("finish"))));
    assert_eq!(warnings(&scenario), ["stuck at 0: h starts and ends without acting, 4 times in a row."]);
}

#[test]
fn two_plans_without_ids_have_their_own_rows() {
    let twin = r#"<sfhrplan><cond/><hrplan entry="main"><plan id="x"><rule><prio>0</prio><cond/><exec type="fail"/></rule></plan></hrplan></sfhrplan></agent>"#;
    let profile =
        profiler(&bench(&calling().replace(r#" id="top""#, "").replace("</agent>", twin), [])).profile();
    let executions =
        profile.rows.iter().filter(|row| row.name == "execution").map(|row| (&*row.owner, row.ticks));
    assert_eq!(Vec::from_iter(executions), [("main", 100), ("main (sfhrplan 2)", 0)]);
}
