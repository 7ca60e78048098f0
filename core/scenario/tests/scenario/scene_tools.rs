//! What the page does with a scene: its inspector, its cutscenes, its plots and its files.

use planarium::internal::{Act, Detail, Explorer, Import, Input, Playback, import};
use planarium::{Scenario, Source, check};
use serde_json::{Value, json};

use crate::support::{at, edited, line, play, recording};

fn treasure() -> Scenario {
    Scenario::example("treasure").unwrap()
}

fn detail(playback: &Playback) -> Value {
    serde_json::to_value(playback.moment(0).inspection.detail).unwrap()
}

fn names(scenario: &Scenario) -> Vec<&str> {
    scenario.files[1..].iter().map(|file| &*file.name).collect()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

fn move_key(tick: u32) -> Input {
    let at = |place, value| json!({ "word": "at", "arguments": ["key", place], "value": value });
    Input { tick, act: Act::World(json!({ "set": [at("palm", false), at("beach", true)] })) }
}

#[test]
fn a_broken_plan_shows_its_step_and_the_rival_action() {
    let scenario = treasure();
    let events = play(&scenario, 200).0;
    let broken = events.iter().find(|event| event.kind == "PLAN_BROKEN").unwrap();
    let detail = detail(&at(&scenario, broken.tick));
    let team = list(&detail["teams"]).find(|team| !team["breach"].is_null()).unwrap();
    let breach = &team["breach"];
    let steps: Vec<_> = list(&breach["parts"]).filter(|part| part["isBroken"] == true).collect();
    assert_eq!(steps.len(), 1);
    assert!(broken.text.as_ref().unwrap().starts_with(steps[0]["text"].as_str().unwrap()));
    assert!(list(&breach["parts"]).all(|part| part["progress"] != "current"));
    assert!(list(&team["lanes"]).all(|lane| lane["agent"] != breach["culprit"]));
    let deed = events.iter().find(|event| event.kind == "DEED" && event.tick == broken.tick).unwrap();
    assert_eq!(breach["cause"], *deed.text.as_ref().unwrap());
}

#[test]
fn a_recalled_search_can_be_stepped_into_and_a_lack_of_plans_is_explained() {
    let mut playback = at(&treasure(), 0);
    for agent in [1, 3] {
        assert!(recording(&mut playback, agent).steps() > 5, "agent {agent}");
    }
    let hopeless = edited("treasure", &[("treasure", "has_Ada_gold", "has_Ada_palm")]);
    let inspection = at(&hopeless, 1).moment(0).inspection;
    assert!(inspection.notices.iter().any(|it| it.contains("(has Ada palm)")), "{:?}", inspection.notices);
}

#[test]
fn a_saved_script_has_the_whole_run_and_breaks_at_the_cue_that_is_interrupted() {
    let (mut scenario, mut playback) = (treasure(), Playback::new(&treasure()).unwrap());
    while !playback.look_ahead(u64::MAX) {}
    let script = playback.script().unwrap();
    assert_eq!(script, at(&scenario, 1000).script().unwrap());
    scenario.play_script(&script).unwrap();
    assert_eq!((names(&scenario).pop(), check(scenario.files())), (Some("cutscene.script"), vec![]));

    let taking = script.lines().find(|cue| cue.contains("TAKE") && cue.contains("key")).unwrap();
    let tick: u32 = taking.split(':').next().unwrap().parse().unwrap();
    scenario.inputs = vec![move_key(tick + 1)];
    let inspection = at(&scenario, 1000).moment(0).inspection;
    let lit = inspection.lit.unwrap();
    assert_eq!(line(&scenario, &lit.file, lit.first), taking);
    assert!(inspection.sentence.ends_with("that needs (at key palm)."), "{}", inspection.sentence);

    let ending =
        |it: &Scenario| play(it, 400).0.into_iter().find(|it| it.kind == "ENDING").unwrap().id.unwrap();
    assert_eq!(ending(&scenario), "script-broken");
    scenario.allow_replanning(true).unwrap();
    assert!(ending(&scenario).starts_with("team-"));
    scenario.set_script_aside().unwrap();
    assert!(matches!(at(&scenario, 0).moment(0).inspection.detail, Detail::Scene { script: None, .. }));
    let spare = "spare-sources = [\"cutscene.script\"]\n";
    assert_eq!(scenario.files[0].text.replace(spare, ""), treasure().files[0].text);
}

#[test]
fn replanning_is_turned_off_however_the_settings_are_written() {
    for (before, after) in [
        ("", ""),
        ("", "[settings] # mine\ntime-limit = 90"),
        ("", "[settings]"),
        ("", "[settings.names]\nkey = \"{it}\"\n"),
        ("settings = { time-limit = 90 }", ""),
        ("settings.time-limit = 90", ""),
    ] {
        let mut scenario = treasure();
        let mind = "[[minds]]\nsources = [\"treasure.scene\"]";
        scenario.files[0].text = format!("format = 1\nworld = \"scene\"\n{before}\n{mind}\n{after}");
        scenario.play_script("").unwrap();
        assert_eq!(detail(&at(&scenario, 0))["script"]["mayReplan"], false, "{}", scenario.files[0].text);
    }
}

#[test]
fn the_tree_of_plots_adds_up_and_each_branch_has_a_seed_that_plays_it() {
    let (mut explorer, _) = Explorer::new(&treasure(), 1).unwrap();
    while explorer.plots().runs < 12 {
        explorer.advance();
    }
    let tree = explorer.plots().tree();
    assert_eq!(tree.endings.iter().map(|ending| ending.runs).sum::<u32>(), 12);
    assert_eq!(tree.plots, explorer.plots().whole().len());
    let mut path: Vec<Vec<String>> = Vec::new();
    for (index, branch) in tree.branches.iter().enumerate() {
        let under = tree.branches[index + 1..].iter().take_while(|it| it.depth > branch.depth);
        let runs: Vec<_> = under.filter(|it| it.depth == branch.depth + 1).map(|it| it.runs).collect();
        assert!(runs.is_sorted_by(|one, next| one >= next) && runs.len() != 1);
        assert_eq!(runs.iter().sum::<u32>(), if branch.ending.is_some() { 0 } else { branch.runs });
        assert_eq!(branch.outcomes.iter().sum::<u32>(), branch.runs);

        path.truncate(branch.depth);
        path.push(branch.deeds.iter().map(|deed| deed.0.clone()).collect());
        // A fresh run recalls none of the explorer's searches.
        let mut scenario = treasure();
        scenario.set_seed(branch.seed).unwrap();
        let deeds = play(&scenario, 400).0.into_iter().filter(|event| event.kind == "DEED");
        assert!(deeds.filter_map(|event| event.text).collect::<Vec<_>>().starts_with(&path.concat()));
    }
}

fn bring(folder: &str, wanted: &[&str], open: Option<&Scenario>) -> Import {
    let example = treasure();
    let text = |name: &str| &example.files[example.position_of(name).unwrap_or(3)].text;
    let files: Vec<_> =
        wanted.iter().map(|name| Source::new(format!("{folder}{name}"), text(name))).collect();
    let import = import(&files, open);
    assert_eq!(import.refusals, []);
    import
}

#[test]
fn a_scene_file_opens_with_its_files_and_is_completed_by_one_that_it_lacks() {
    let all = bring("a.zip/in/", &["deeds.ops", "island.facts", "other.facts", "treasure.scene"], None);
    let [titled] = &all.scenarios[..] else { panic!("{all:?}") };
    let mut scenario = titled.scenario.clone();
    assert_eq!(names(&scenario), ["treasure.scene", "deeds.ops", "island.facts", "other.facts"]);
    assert!(scenario.files[0].text.contains("spare-sources = [\"other.facts\"]"));
    scenario.rename_file("deeds.ops", "acts.ops").unwrap();
    assert_eq!((&*titled.title, check(scenario.files())), ("treasure", vec![]));

    let lacking = bring("", &["treasure.scene", "island.facts"], None).scenarios.remove(0).scenario;
    assert_eq!(check(lacking.files())[0].message, "there is no file `deeds.ops`");
    let later = bring("", &["deeds.ops"], Some(&lacking));
    assert_eq!((later.scenarios.len(), check(later.joined.unwrap().files())), (0, vec![]));
}

#[test]
fn an_operator_file_opens_as_a_problem_with_its_facts_or_with_empty_ones() {
    for (files, problem) in
        [(&["deeds.ops", "island.facts"][..], "island.facts"), (&["deeds.ops"], "problem.facts")]
    {
        let scenario = bring("", files, None).scenarios.remove(0).scenario;
        assert_eq!(scenario.problems().chosen.as_deref(), Some(problem));
        assert!(Playback::new(&scenario).is_ok(), "{:?}", check(scenario.files()));
    }
}
