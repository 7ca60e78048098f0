use planarium_base::ActionStatus;
use planarium_sfhrp::Narrator;

use crate::game::{Game, world};
use crate::xml::*;

fn fetch() -> Game {
    let rules = [
        rule("catch", 2, "HAS not FLIES and", "X"),
        rule("get", 1, "HAS not", "Y"),
        rule("rest", 0, "", "REST"),
    ];
    Game::new(&only(&rules, ""))
}

#[test]
fn the_summary_says_why_a_rule_runs_and_what_the_next_higher_one_lacks() {
    let mut game = fetch();
    game.tick();
    assert_eq!(game.summary(), "get runs: the dog has no ball, and catch needs the ball in the air.");
    game.set("FLIES").tick();
    assert_eq!(game.summary(), "catch runs: the dog has no ball and the ball is in the air.");
    assert_eq!(game.why("get"), "get does not run: catch has a higher priority.");
    game.set("HAS").tick();
    assert_eq!(game.summary(), "rest runs: it is always ready, and get needs the dog to have no ball.");
}

#[test]
fn an_old_choice_is_not_explained_by_new_facts() {
    let mut game = fetch();
    game.tick();
    assert_eq!(game.set("HAS").summary(), "get runs on: the agent has not decided since the last change.");
}

#[test]
fn a_false_releaser_names_only_what_is_missing() {
    for (releaser, lack) in [
        ("WET FLIES or HAS and", "needs the dog to be wet or the ball in the air"),
        ("WET FLIES or A and", "needs (the dog to be wet or the ball in the air) and A to be true"),
        ("HAS WET or not", "needs the dog to have no ball"),
        ("WET COND_TRUE not and", "has a releaser that can never hold"),
    ] {
        let mut game = Game::new(&only(&[rule("r", 0, releaser, "X")], ""));
        game.set("HAS").tick();
        assert_eq!(game.why("r"), format!("r does not run: it {lack}."));
    }
}

#[test]
fn a_flag_is_given_as_the_reason_when_it_is_one() {
    let rules = [rule_with("high", 1, "WET", "X", STICKY_3), rule_with("low", 0, "HAS", "Y", INTERSAFE)];
    let mut game = Game::new(&only(&rules, ""));
    game.set("HAS").tick();
    game.set("HAS WET").tick();
    assert_eq!(game.summary(), "low runs: it is interrupt-safe and has not finished.");
    assert_eq!(game.why("high"), "high does not run: low is interrupt-safe and has not finished.");
    game.set("").done();
    assert_eq!(game.summary(), "high runs: it is sticky, so it outlasts its releaser until tick 6.");
}

#[test]
fn the_other_phases_have_summaries_too() {
    let mut game =
        Game::new(&agent(&[job("play", "HAS", "X", &format!("{}{TERM}{CLEANUP}", init("bone", false)))]));
    for summary in [
        "The agent idles: play needs the dog to have the ball.",
        "play is gathering bone: its initialization lists it, so execution waits.",
        "CHEER runs: play has succeeded through play-won.",
        "play is putting away bone: it has ended, and cleans up.",
    ] {
        game.done();
        assert_eq!(game.summary(), summary);
        game.set("HAS WON");
    }
}

#[test]
fn a_decision_is_told_step_by_step() {
    let (mut game, world) = (fetch(), world());
    game.set("HAS").tick();
    let steps = game.set("").agent.explain(2, ActionStatus::Failed, &());
    let narrator = Narrator::new(&game.agent, &world);
    assert_eq!(
        Vec::from_iter(steps.into_iter().map(|step| narrator.step(step))),
        [
            "The world reports that REST has failed.",
            "main is released: it is always ready.",
            "main is in the execution phase.",
            "catch is not a candidate: it needs the ball in the air.",
            "get is a candidate: the dog has no ball.",
            "get is chosen: it is the candidate with the highest priority.",
            "The agent starts Y.",
        ]
    );
}

#[test]
fn a_waiting_rule_names_what_is_in_its_way_further_up() {
    let called = plan("inner", &[rule("deep", 0, "", "Z")]);
    let rules = [rule("top", 2, "A", "X"), rule("caller", 1, "WET", ">inner"), rule("rest", 0, "", "REST")];
    let plans = [job("high", "B", "Y", ""), tree("low", "HAS", &rules, &called, SWITCHES)];
    let mut game = Game::new(&agent(&plans));
    for (facts, why) in [
        ("WET", "it is part of low, and low needs the dog to have the ball"),
        ("HAS", "it is under caller, and caller needs the dog to be wet"),
        ("HAS WET A", "it is under caller, and top has a higher priority"),
        ("HAS WET B", "it is part of low, and low is in the switch out phase"),
        ("HAS WET B", "it is part of low, and high has suspended low"),
    ] {
        game.set(facts).done();
        assert_eq!(game.why("deep"), format!("deep does not run: {why}."));
    }
}

#[test]
fn a_plan_says_why_it_waits() {
    let mut game = Game::new(&agent(&[job("high", "A", "X", ""), job("low", "A", "Y", "")]));
    game.set("A").tick();
    let (world, plans) = (world(), game.agent.behaviour().sfhr_plans());
    let narrator = Narrator::new(&game.agent, &world);
    assert!(narrator.plan(plans[0]).starts_with("high has entered the execution phase: "));
    assert_eq!(narrator.plan(plans[1]), "low does not run: it does not outrank high, which is running.");
}

#[test]
fn a_rule_with_no_condition_runs_because_of_the_one_above_it() {
    let (rules, called) = ([rule("caller", 0, "WET", ">inner")], plan("inner", &[rule("deep", 0, "", "Z")]));
    let plans =
        [tree("high", "HAS", &[rule("only", 0, "", "X")], "", ""), tree("low", "", &rules, &called, "")];
    let mut game = Game::new(&agent(&plans));
    game.set("WET").tick();
    assert_eq!(game.summary(), "deep runs: it is under caller, which runs because the dog is wet.");
    game.set("HAS").tick();
    assert_eq!(game.summary(), "only runs: it is part of high, which runs because the dog has the ball.");
}
