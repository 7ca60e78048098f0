use planarium_base::ActionStatus;
use planarium_sfhrp::Step;

use crate::game::Game;
use crate::xml::*;

fn rest() -> String {
    rule("rest", -1, "", "REST")
}

#[test]
fn rule_7_leaves_are_shared_and_a_change_stops_where_it_changes_nothing() {
    let mut game = Game::new(&only(&[rule("a", 1, "A B or", "X"), rule("b", 0, "A C and", "Y")], ""));
    assert_eq!(game.agent.behaviour().leaves().len(), 3);
    assert_eq!(game.set("B").tick(), "X");
    for facts in ["A B", "A", "B"] {
        game.set(facts);
        let steps = game.agent.explain(game.now + 1, ActionStatus::Running, &());
        assert_eq!((steps[0], game.tick(), game.events.len()), (Step::NothingChanged, "...".into(), 0));
    }
    game.set("C").tick();
    assert_eq!((game.heard("COND_ACT"), game.heard("COND_DEACT")), (0, 1));
}

#[test]
fn rule_8_a_sticky_rule_is_a_candidate_until_its_timeout() {
    for (wait, then) in [(1, "Y"), (2, "REST")] {
        let mut game =
            Game::new(&only(&[rule("a", 2, "A", "X"), rule_with("b", 1, "B", "Y", STICKY_3), rest()], ""));
        game.set("A B").tick();
        for _ in 0..=wait {
            assert_eq!([game.set("A").tick(), game.state("b").into()], ["...", "preactive"]);
        }
        assert_eq!(game.set("").tick(), then);
    }
}

#[test]
fn rule_8_a_sticky_rule_that_has_run_does_not_stick() {
    let mut game = Game::new(&only(&[rule_with("b", 1, "B", "Y", STICKY_3), rest()], ""));
    assert_eq!([game.set("B").tick(), game.set("").tick()], ["Y", "REST"]);
    let mut game = Game::new(&only(&[rule_with("b", 1, "B", "success", STICKY_3), rest()], ""));
    assert_eq!([game.set("B").tick(), game.set("").done()], ["CHEER", "REST"]);
}

#[test]
fn rule_8_a_releaser_safe_rule_runs_to_its_end_unless_a_higher_one_comes() {
    let mut game =
        Game::new(&only(&[rule("a", 2, "A", "Z"), rule_with("b", 1, "B", "X Y", RELSAFE), rest()], ""));
    assert_eq!([game.set("B").tick(), game.set("").tick()], ["X", "..."]);
    let mut interrupted = game.clone();
    assert_eq!([game.done(), game.done()], ["Y", "REST"]);
    assert_eq!([interrupted.set("A").tick(), interrupted.set("").tick()], ["Z", "REST"]);
}

#[test]
fn rule_9_the_highest_priority_wins_and_the_running_rule_keeps_a_tie() {
    let rules = [rule("b", 1, "B", "Y"), rule_with("a", 1, "A", "X", RELSAFE), rule("c", 2, "C", "Z")];
    let mut game = Game::new(&only(&rules, ""));
    assert_eq!(["A", "A B", "B", "B C"].map(|facts| game.set(facts).tick()), ["X", "...", "...", "Z"]);
}

#[test]
fn rule_9_other_ties_are_drawn_by_weight_from_the_seed() {
    let weighted = |id, action, weight| rule_with(id, 0, "", action, &tag("weight", weight));
    let text = only(&[weighted("z", "Z", "0"), weighted("x", "X", "3"), weighted("y", "Y", "1")], "");
    let draws = |seed| {
        let mut game = Game::seeded(&text, seed);
        (0..2000).map(|_| game.done()).collect::<String>()
    };
    assert!((1400..1600).contains(&draws(1).matches('X').count()) && !draws(1).contains('Z'));
    assert!(draws(1) == draws(1) && draws(1) != draws(2));
}

#[test]
fn rule_10_an_interrupt_safe_rule_holds_off_everything_but_an_emergency() {
    let called = plan("sub", &[rule("peer", 1, "B", "Z"), rule_with("safe", 0, "A", "X Y", INTERSAFE)]);
    let rules = [rule("above", 1, "B", "Z"), rule("caller", 0, "A", ">sub")];
    let low = tree("low", "A", &rules, &called, &emergency("e", "D", "JUMP"));
    let mut game = Game::new(&agent(&[job("high", "C", "REST", ""), low]));
    assert_eq!([game.set("A").tick(), game.set("B C").tick(), game.done()], ["X", "...", "Y"]);
    assert_eq!([game.set("B C D").tick(), game.state("safe").into()], ["JUMP", "suspended"]);
    assert_eq!([game.done(), game.done()], ["Y", "REST"]);
}

#[test]
fn rule_10_an_interrupt_safe_caller_holds_until_its_plan_ends() {
    let called = plan("sub", &[rule("end", 1, "WON", "success"), rule("work", 0, "", "X")]);
    let low = tree("low", "", &[rule_with("safe", 0, "", ">sub", INTERSAFE), rest()], &called, "");
    let mut game = Game::new(&agent(&[tree("high", "C", &[rule("h", 0, "", "Z")], "", ""), low]));
    assert_eq!([game.tick(), game.set("C").done(), game.set("C WON").tick()], ["X", "X", "Z"]);
}

#[test]
fn rule_11_a_sequence_advances_on_done_and_ends_on_failed() {
    let mut game = Game::new(&only(&[rule_with("a", 0, "A", "X Y Z", INTERSAFE), rest()], ""));
    assert_eq!([game.set("A").tick(), game.tick(), game.done(), game.failed()], ["X", "...", "Y", "X"]);
    assert_eq!(game.set("").failed(), "REST");
}

#[test]
fn rule_12_a_suspended_rule_resumes_only_if_it_stayed_a_candidate() {
    let called = plan("sub", &[rule("steps", 0, "", "X Y")]);
    let mut game = Game::new(&only(&[rule("a", 2, "A", "Z"), rule("b", 1, "B", ">sub"), rest()], &called));
    assert_eq!([game.set("B").tick(), game.done()], ["X", "Y"]);
    assert_eq!(["a", "b", "rest"].map(|id| game.state(id)), ["inactive", "active", "preactive"]);
    assert_eq!([game.set("A B").tick(), game.state("steps").into()], ["Z", "suspended"]);
    let mut lapsed = game.clone();
    assert_eq!([game.set("B").tick(), game.done()], ["Y", "X"]);
    assert_eq!([lapsed.set("A").tick(), lapsed.set("B").tick()], ["...", "X"]);
}

#[test]
fn rule_13_an_ended_call_is_passed_over_or_ends_its_parent_alike() {
    let called = plan("sub", &[rule("won", 0, "WON", "success")]);
    let text = only(&[rule("caller", 1, "", ">sub"), rule("other", 0, "A", "X")], &called);
    for (facts, then) in [("A", "X"), ("A WON", "X"), ("WON", "CHEER"), ("", "SULK")] {
        assert_eq!(Game::new(&text).set(facts).tick(), then, "{facts}");
    }
}

#[test]
fn rule_13_a_call_that_ends_at_once_leaves_the_running_rule_alone() {
    let mut game = Game::new(&only(
        &[rule("caller", 1, "A", ">sub"), rest()],
        &plan("sub", &[rule("no", 0, "", "fail")]),
    ));
    assert_eq!([game.tick(), game.set("A").tick()], ["REST", "..."]);
    assert_eq!(game.heard("RULEFAIL_SEL"), 1);
}

#[test]
fn rule_13_a_decision_ends_even_if_no_plan_ever_acts() {
    let mut game = Game::new(&agent(&[tree("p", "A", &[rule("won", 0, "", "success")], "", "")]));
    assert_eq!([game.tick(), game.set("A").tick(), game.tick()], ["idle"; 3]);
    assert_eq!(game.heard("RULESUCC_SEL"), 1);
}

#[test]
fn shared_plans_do_not_make_a_decision_exponential() {
    let level = |n| {
        let call = |side| rule(&format!("{side}{n}"), 0, "", &format!(">p{}", n + 1));
        plan(&format!("p{n}"), &[call("left"), call("right")])
    };
    let called = (0..60).map(level).collect::<String>() + &plan("p60", &[rule("end", 0, "", "success")]);
    assert_eq!(Game::new(&only(&[rule("top", 0, "", ">p0")], &called)).tick(), "CHEER");
}

#[test]
fn rule_8_a_rule_that_ended_its_plan_does_not_stick_however_long_ago_that_was() {
    let mut game = Game::new(&only(&[rule_with("b", 1, "B", "success", STICKY_3), rest()], ""));
    assert_eq!([game.set("B").tick(), game.tick(), game.tick()], ["CHEER", "...", "..."]);
    assert_eq!(game.set("").done(), "REST");
}

#[test]
fn rule_12_a_rule_released_on_the_tick_of_its_timeout_has_stayed_a_candidate() {
    let mut game = Game::new(&only(&[rule("a", 2, "A", "Z"), rule_with("b", 1, "B", "X Y", STICKY_3)], ""));
    assert_eq!([game.set("B").tick(), game.done(), game.set("A B").tick()], ["X", "Y", "Z"]);
    assert_eq!(["A", "A", "A", "B"].map(|facts| game.set(facts).tick()), ["...", "...", "...", "Y"]);
}

#[test]
fn rule_13_a_caller_is_tried_again_once_the_sticky_rule_that_ended_its_plan_is_spent() {
    let called = plan("sub", &[rule_with("end", 1, "B", "fail", STICKY_3), rule("work", 0, "", "X")]);
    let mut game = Game::new(&only(&[rule("caller", 1, "A", ">sub"), rest()], &called));
    assert_eq!(["B", "", "A", "A"].map(|facts| game.set(facts).tick()), ["REST", "...", "...", "X"]);
}

#[test]
fn rule_13_a_call_that_ends_at_once_leaves_a_shared_plan_running_for_its_other_caller() {
    let called = plan("shared", &[rule("on", 0, "", ">sub")])
        + &plan("sub", &[rule_with("work", 0, "B", "X", RELSAFE)]);
    let mut game =
        Game::new(&only(&[rule("high", 1, "A", ">shared"), rule("low", 0, "", ">shared")], &called));
    assert_eq!(["B", "", "A"].map(|facts| game.set(facts).tick()), ["X", "...", "..."]);
}

#[test]
fn rule_13_a_call_that_ends_at_once_does_not_spend_a_sticky_rule_that_runs_for_another_caller() {
    let called = plan("shared", &[rule_with("on", 0, "C", ">sub", &STICKY_3.replace('3', "9"))])
        + &plan("sub", &[rule_with("work", 0, "B", "X", RELSAFE)]);
    let rules = [rule("high", 1, "A", ">shared"), rule("low", 0, "D", ">shared"), rest()];
    let mut game = Game::new(&only(&rules, &called));
    assert_eq!(["C", "B D", "D", "A D"].map(|facts| game.set(facts).tick()), ["REST", "X", "...", "..."]);
}
