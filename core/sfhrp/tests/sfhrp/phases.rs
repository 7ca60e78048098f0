use crate::game::Game;
use crate::xml::*;

/// `low` works at X Y while A holds, and `high` at Z while B does.
fn rivals() -> Game {
    let low = tree(
        "low",
        "A",
        &[rule("work", 0, "", "X Y")],
        "",
        &format!("{SWITCHES}{TERM}{}", emergency("e", "D", "JUMP")),
    );
    let mut game = Game::new(&agent(&[job("high", "B", "Z", TERM), low]));
    assert_eq!([game.set("A").tick(), game.done(), game.set("A B").tick()], ["X", "Y", "PACK"]);
    game
}

#[test]
fn rule_14_a_plan_goes_through_its_phases_and_starts_again() {
    let mut game =
        Game::new(&agent(&[job("p", "A", "X", &format!("{}{TERM}{CLEANUP}", init("ball", false)))]));
    assert_eq!([game.set("A").tick(), game.phases()], ["get ball", "p initialization"]);
    assert_eq!([game.done(), game.phases()], ["X", "p execution"]);
    assert_eq!([game.set("A WON").tick(), game.phases()], ["CHEER", "p termination"]);
    assert_eq!([game.set("A").done(), game.phases()], ["put ball", "p cleanup"]);
    assert_eq!([game.done(), game.phases()], ["get ball", "p finish, p initialization"]);
}

#[test]
fn rule_18_losing_the_releaser_does_not_cut_termination_short() {
    let mut game = Game::new(&agent(&[job("p", "A", "X", TERM)]));
    assert_eq!([game.set("A LOST").tick(), game.set("").tick(), game.done()], ["SULK", "...", "idle"]);
}

#[test]
fn rule_19_a_plan_switches_back_in_when_its_suspender_succeeds_or_loses_its_releaser() {
    let mut game = rivals();
    assert_eq!([game.done(), game.phases()], ["Z", "low switched, high initialization, high execution"]);
    let mut abandoned = game.clone();
    assert_eq!([game.set("A B WON").tick(), game.set("A").done(), game.done()], ["CHEER", "UNPACK", "Y"]);
    assert_eq!([abandoned.set("A").tick(), abandoned.phases()], ["UNPACK", "high finish, low switch in"]);
}

#[test]
fn rule_19_a_plan_finishes_when_its_suspender_fails() {
    let mut game = rivals();
    assert_eq!([game.done(), game.set("A B LOST").tick(), game.set("A").done()], ["Z", "SULK", "X"]);
    assert_eq!(game.phases(), "high finish, low finish, low initialization, low execution");
}

#[test]
fn rule_19_switch_in_follows_at_once_if_the_suspender_withdraws() {
    let mut game = rivals();
    assert_eq!([game.set("A").tick(), game.phases(), game.done()], ["UNPACK", "low switch in", "Y"]);
}

#[test]
fn rule_19_suspensions_nest() {
    let mut game =
        Game::new(&agent(&[job("c", "C", "Z", ""), job("b", "B", "Y", ""), job("a", "A", "X", "")]));
    assert_eq!(["A", "A B", "A B C"].map(|facts| game.set(facts).tick()), ["X", "Y", "Z"]);
    assert_eq!(game.agent.started_plans().len(), 3);
    assert_eq!([game.set("A B").tick(), game.phases()], ["Y", "c finish, b switch in, b execution"]);
    assert_eq!([game.set("A").tick(), game.phases()], ["X", "b finish, a switch in, a execution"]);
}

#[test]
fn a_priority_outranks_the_order_of_plans_and_an_equal_one_does_not_suspend() {
    for (priority, then) in [(2, "Y"), (1, "...")] {
        let ranked =
            |plan: String, prio| plan.replacen("<sfhrplan", &format!(r#"<sfhrplan prio="{prio}""#), 1);
        let mut game =
            Game::new(&agent(&[ranked(job("a", "A", "X", ""), 1), ranked(job("b", "B", "Y", ""), priority)]));
        assert_eq!([game.set("A").tick(), game.set("A B").tick()], ["X", then]);
    }
}

#[test]
fn rule_20_an_emergency_breaks_into_any_active_phase_and_returns_to_it() {
    let phases = format!("{}{TERM}{CLEANUP}{}", init("ball", false), emergency("e", "D", "JUMP REST"));
    let mut game = Game::new(&agent(&[job("p", "A", "X", &phases)]));
    for (facts, command) in [("A", "get ball"), ("A", "X"), ("A WON", "CHEER"), ("A", "put ball")] {
        assert_eq!(game.set(facts).done(), command);
        assert_eq!(
            [game.set(&format!("{facts} D")).tick(), game.done(), game.done()],
            ["JUMP", "REST", command]
        );
        assert_eq!(game.tick(), "...");
    }
    let mut game = rivals();
    assert_eq!([game.set("A B D").tick(), game.done()], ["JUMP", "PACK"]);
}

#[test]
fn rule_20_an_emergency_is_answered_on_the_tick_that_a_plan_would_finish() {
    let mut game =
        Game::new(&agent(&[job("p", "A", "X", &format!("{TERM}{}", emergency("e", "D", "JUMP")))]));
    assert_eq!([game.set("A WON").tick(), game.set("D").done(), game.done()], ["CHEER", "JUMP", "idle"]);
}

#[test]
fn rule_20_a_switched_plan_answers_its_emergency_when_it_returns() {
    let mut game = rivals();
    assert_eq!(
        [game.done(), game.set("A B D").tick(), game.set("A D").tick(), game.done()],
        ["Z", "...", "JUMP", "UNPACK"]
    );
}
