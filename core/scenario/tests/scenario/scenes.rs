use std::collections::BTreeSet;

use planarium::internal::{Act, Beat, Explorer, Input, Playback};
use planarium::{Event, Run, Scenario, Source};
use serde_json::{Value, json};

use crate::support::{at, edited, only_diagnostic};

pub fn treasure(seed: u32, edits: &[(&str, &str, &str)]) -> Scenario {
    edited("treasure", &[&[("scenario", "seed = 1", &*format!("seed = {seed}"))], edits].concat())
}

/// A scene of one operator file and one facts file.
pub fn scene(operators: &str, facts: &str, scene: &str, settings: &str) -> Scenario {
    let manifest =
        format!("format = 1\nworld = \"scene\"\n[[minds]]\nsources = [\"a.scene\"]\n[settings]\n{settings}");
    let files = [("a.scene", scene), ("a.ops", operators), ("a.facts", facts)];
    let read = |name: &str| files.iter().find(|file| file.0 == name).map(|file| Source::new(name, file.1));
    Scenario::from_manifest(Source::new("scenario.toml", manifest), read)
}

pub fn events(scenario: &Scenario) -> Vec<Event> {
    let mut run = Run::new(scenario).unwrap();
    let mut events = run.events().to_vec();
    while run.tick() < run.length() {
        run.advance();
        events.extend_from_slice(run.events());
    }
    events
}

pub fn ending(scenario: &Scenario) -> String {
    events(scenario).into_iter().find(|event| event.kind == "ENDING").unwrap().id.unwrap()
}

fn deeds(scenario: &Scenario) -> Vec<(u32, String)> {
    let deeds = events(scenario).into_iter().filter(|event| event.kind == "DEED");
    deeds.map(|event| (event.tick, event.text.unwrap())).collect()
}

fn put(tick: u32, thing: &str, from: &str, to: &str) -> Input {
    let at = |place, value| json!({ "word": "at", "arguments": [thing, place], "value": value });
    Input { tick, act: Act::World(json!({ "set": [at(from, false), at(to, true)] })) }
}

/// The treasure scene's changeable facts, as its picture shows them.
fn facts(names: &[String], frame: &Value) -> BTreeSet<String> {
    let list = |value: &Value| value.as_array().unwrap().clone().into_iter().zip(names);
    let placing = |(holder, thing): (Value, &String)| {
        Some(match (holder.as_u64()?, &*names[holder.as_u64()? as usize]) {
            (0..4, agent) => format!("has {agent} {thing}"),
            (_, "chest") => format!("inside {thing} chest"),
            (_, place) => format!("at {thing} {place}"),
        })
    };
    let presence = |(actor, name): (Value, _)| {
        format!("{} {name}", if actor["mood"] == "out" { "down" } else { "agent" })
    };
    list(&frame["layout"]["holders"])
        .filter_map(placing)
        .chain(list(&frame["actors"]).map(presence))
        .collect()
}

/// The changeable part of each operator's precondition, written out again.
fn needs(name: &str, arguments: &[&str]) -> Vec<String> {
    let pattern = match name {
        "WALK" | "CROSS" => "at 0 1",
        "TAKE" => "at 0 2,at 1 2",
        "PUT-DOWN" => "at 0 2,has 0 1",
        "UNLOCK" => "at 0 4,has 0 2,at 1 4,inside 3 1",
        "FIGHT" => "at 0 2,at 1 2,agent 1",
        "ROB" => "at 0 3,at 1 3,down 1,has 1 2",
        other => panic!("{other}"),
    };
    let word = |word: &'static str| word.parse().map_or(word, |slot: usize| arguments[slot]);
    pattern
        .split(',')
        .chain(["agent 0"])
        .map(|fact| fact.split(' ').map(word).collect::<Vec<_>>().join(" "))
        .collect()
}

#[test]
fn no_action_runs_with_a_false_precondition_or_on_what_another_has_locked() {
    let mut waits = 0;
    for seed in 0..24 {
        let mut scenario = treasure(
            seed,
            &[("scenario", "when-broken", ["when-broken", "after-each-action"][seed as usize % 2])],
        );
        let act = Act::World(json!({ "move": { "thing": "key", "to": "beach" } }));
        scenario.inputs = (seed % 3 == 0).then_some(Input { tick: 10 + seed, act }).into_iter().collect();
        let mut playback = Playback::new(&scenario).unwrap();
        let names = crate::scene_stage::names(&playback);
        for tick in 0.. {
            playback.seek(tick, u64::MAX);
            let moment = playback.moment(tick % 4);
            waits += u32::from(
                ["is busy", "has a hold on"].iter().any(|it| moment.inspection.sentence.contains(it)),
            );
            let frame = serde_json::to_value(&moment.frame).unwrap();
            let facts = facts(&names, &frame);
            let mut in_use = BTreeSet::new();
            let actions = frame["actors"].as_array().unwrap().iter().map(|actor| &actor["action"]);
            for action in actions.filter(|action| !action.is_null()) {
                let things = action["things"].as_array().unwrap();
                let arguments: Vec<_> =
                    things.iter().map(|it| &*names[it.as_u64().unwrap() as usize]).collect();
                for need in needs(action["name"].as_str().unwrap(), &arguments) {
                    assert!(facts.contains(&need), "seed {seed}, tick {tick}: {action} needs {need}");
                }
                let movable = ["Ada", "Ben", "Grim", "Moll", "key", "chest", "gold"];
                for object in arguments.into_iter().filter(|it| movable.contains(it)) {
                    assert!(in_use.insert(object), "seed {seed}, tick {tick}: two use {object}");
                }
            }
            if tick >= moment.length {
                break;
            }
        }
    }
    assert!(waits > 0, "nobody ever waited for a lock");
}

#[test]
fn a_lost_attack_takes_the_attacker_out_of_both_teams_views() {
    let duel = |fails: &str| {
        let operators = "(operator HIT (params (<a>) (<b>)) (preconds (agent <a>) (eagent <b>))
            (effects (del eagent <b>) (down <b>)))
            (operator CHEER (params (<a>) (<b>)) (preconds (agent <a>) (down <b>)) (effects (glad <a>)))";
        let teams = "2\na.ops a.facts (down_Bo)\na.ops a.facts (glad_Bo)\n1 Al\n2 Bo";
        let scenario =
            scene(operators, "(Al) (Bo) (preconds) (effects)", teams, &format!("attack-fails = {fails}"));
        (deeds(&scenario).remove(0).1, ending(&scenario))
    };
    let (won, lost) = (duel("0.0"), duel("1.0"));
    let first = if won.0.starts_with("Al") { ["team-1", "team-2"] } else { ["team-2", "team-1"] };
    assert_eq!((lost.0.replace(", but loses", ""), [&*won.1, &*lost.1]), (won.0.clone(), first));
}

#[test]
fn each_ending_is_told_for_what_it_is() {
    const SWITCH: &str = "(operator ON (params (<a>)) (preconds (agent <a>) (off)) (effects (del off) (on)))
        (operator OFF (params (<a>)) (preconds (agent <a>) (on)) (effects (del on) (off)))
        (operator REST (params (<a>)) (preconds (agent <a>)) (effects (rested <a>)))";
    let ends = |goals: [&str; 2], settings: &str| {
        let teams = format!("2\na.ops a.facts {}\na.ops a.facts {}\n1 Al\n2 Bo", goals[0], goals[1]);
        ending(&scene(SWITCH, "(Al) (Bo) (preconds (off)) (effects)", &teams, settings))
    };
    let rests = ["(rested Al)", "(on) (rested_Bo)"];
    assert_eq!(ends(rests, ""), "team-1");
    assert_eq!(ends(rests, "ends-with-team = 2"), "team-2");
    assert_eq!(ends(rests, "ends-with = 'all-teams'"), "all-teams");
    assert_eq!(ends(rests, "ends-with = 'no-team'"), "no-plans");
    assert_eq!(ends(rests, "ends-with = 'no-team'\nends-with-action = 'on'"), "action");
    assert_eq!(ends(rests, "time-limit = 2"), "time-limit");
    assert_eq!(ends(["(rested Bo)", "(rested Al) (on) (off)"], ""), "no-plans");
    assert_eq!(ends(["(on)", "(off)"], "ends-with = 'all-teams'"), "livelock");

    // Each takes the fork that the other needs second.
    let forks = "(operator FIRST (params (<a>) (<f>)) (preconds (agent <a>) (near <a> <f>) (free <f>))
            (effects (del free <f>) (ready <a>)))
        (operator SECOND (params (<a>) (<f>)) (preconds (agent <a>) (ready <a>) (free <f>)) (effects (fed <a>)))";
    let table = "(Al) (Bo) (x) (y) (preconds (free x) (free y) (near Al x) (near Bo y)) (effects)";
    let teams = "2\na.ops a.facts (fed Al)\na.ops a.facts (fed Bo)\n1 Al\n2 Bo";
    let dinner = |replan: &str| {
        ending(&scene(forks, table, teams, &format!("action-ticks = [3, 3]\nreplan = '{replan}'")))
    };
    assert_eq!([dinner("never"), dinner("when-broken")], ["deadlock", "no-plans"]);
}

/// Whether anyone is attacked while holding it.
fn is_fought_for(thing: &str, deeds: &[String]) -> bool {
    let mut holder = "nobody";
    deeds.iter().any(|deed| {
        let (who, does) = deed.split_once(' ').unwrap();
        if does.contains(&format!("the {thing}")) {
            holder = if does.starts_with("takes") { who } else { "nobody" };
        }
        does.starts_with(&format!("attacks {holder}"))
    })
}

#[test]
fn the_explorer_finds_the_four_basic_plots_and_each_is_what_its_seed_plays() {
    let (mut explorer, _) = Explorer::new(&treasure(1, &[]), 1).unwrap();
    let (mut basic, mut endings) = (BTreeSet::new(), BTreeSet::new());
    let texts = |beats: &[&Beat]| beats.iter().map(|beat| beat.text.clone()).collect::<Vec<_>>();
    for runs in (20..=1000).step_by(20) {
        while explorer.plots().runs < runs {
            explorer.advance();
        }
        let whole = explorer.plots().whole();
        assert_eq!(whole.iter().map(|beats| beats.last().unwrap().runs).sum::<u32>(), runs);
        for (last, beats) in whole.iter().map(|beats| beats.split_last().unwrap()) {
            let is_won = last.ending.as_ref().unwrap().starts_with("team");
            basic.extend(is_won.then(|| ["key", "chest"].map(|thing| is_fought_for(thing, &texts(beats)))));
            endings.extend(last.ending.clone());
        }
        if basic.len() == 4 {
            break;
        }
    }
    for (last, beats) in explorer.plots().whole().iter().step_by(10).map(|it| it.split_last().unwrap()) {
        let played: Vec<_> = deeds(&treasure(last.seed, &[])).into_iter().map(|(_, text)| text).collect();
        assert_eq!(played, texts(beats));
    }
    assert_eq!(basic.len(), 4, "{basic:?}");
    assert!(endings.contains("team-1") && endings.contains("team-2"));
}

#[test]
fn a_team_may_be_written_in_pddl_that_graphplan_cannot_take() {
    let domain = "(define (domain d) (:requirements :adl) (:predicates (lit ?l) (lamp ?l) (agent ?a))
        (:action all :parameters (?a) :precondition (agent ?a) :effect (forall (?l) (when (lamp ?l) (lit ?l)))))";
    let problem = "(define (problem p) (:domain d) (:objects al x y) (:init (lamp x) (lamp y)) (:goal (and (lit x) (lit y))))";
    let scenario = scene(domain, problem, "1\na.ops a.facts\n1\n1 al", "");
    assert_eq!((deeds(&scenario).remove(0).1, ending(&scenario)), ("Al does all.".into(), "team-1".into()));
}

#[test]
fn a_script_plays_its_run_again_and_breaks_where_planners_recover() {
    let run = treasure(1, &[]);
    let script = at(&run, 1000).script().unwrap();
    let cutscene = |replan: &str, inputs: &[Input]| {
        let sources = ("scenario", "\"treasure.scene\"", "\"treasure.scene\", \"cut.txt\"");
        let mut scenario = treasure(99, &[sources, ("scenario", "when-broken", replan)]);
        scenario.files.push(Source::new("cut.txt", &script));
        scenario.inputs = inputs.into();
        scenario
    };
    assert_eq!(deeds(&cutscene("never", &[])), deeds(&run));
    assert_eq!(ending(&cutscene("never", &[])), ending(&run));
    let moved = [put(2, "key", "palm", "south-shore")];
    assert_eq!(ending(&cutscene("never", &moved)), "script-broken");
    assert!(ending(&cutscene("when-broken", &moved)).starts_with("team-"));
}

#[test]
fn a_missing_file_team_agent_or_position_is_a_located_error() {
    let mistakes = [
        (
            "deeds.ops island",
            "deed.ops island",
            "deed.ops: there is no file `deed.ops`; did you mean `deeds.ops`?",
        ),
        ("2 Moll", "3 Moll", "3: there is no team 3; teams are numbered from 1 to 2"),
        ("2 Moll", "2 Mol", "Mol: team 2's facts have no agent `Mol`; did you mean `Moll`?"),
        ("Ben cave", "Ben cove", "cove: team 1's facts have no position `cove`; did you mean `cave`?"),
        ("2 Moll", "2 Ben", "Ben: `Ben` is listed twice; an agent has one team"),
        ("Ada_gold", "Ada_gol", "(has_Ada_gol): this team has no object `gol`; did you mean `gold`?"),
        (
            "\n2\n",
            "\n3\n",
            "3: this says 3, but the scene lists 2; give each team a line with its operator and facts files",
        ),
    ];
    for (old, new, expected) in mistakes {
        assert_eq!(only_diagnostic(&treasure(1, &[("treasure", old, new)])), expected);
    }
}
