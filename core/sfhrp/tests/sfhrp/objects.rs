use crate::game::Game;
use crate::xml::*;

fn needing(id: &str, releaser: &str, lists: &str) -> String {
    job(id, releaser, "X", &format!("{}{CLEANUP}", init(lists, false)))
}

#[test]
fn rule_15_initialization_takes_the_first_list_that_can_be_completed() {
    let text = agent(&[job("p", "A", "X", &format!("{}{TERM}", init("bowl bone | toy", false)))]);
    for (gone, first) in
        [(&[][..], "get bowl"), (&[2], "get ball"), (&[2, 0], "get stick"), (&[2, 0, 1], "SULK")]
    {
        let mut game = Game::new(&text);
        gone.iter().for_each(|&object| game.yard.gone[object] = true);
        assert_eq!(game.set("A").tick(), first);
    }
    let mut game = Game::new(&text);
    assert_eq!(
        [game.set("A").tick(), game.done(), game.failed(), game.failed()],
        ["get bowl", "get bone", "get ball", "SULK"]
    );
}

#[test]
fn rule_16_a_lost_object_is_fetched_again_only_with_reacquire() {
    for (reacquire, then) in [(false, ["...", "X"]), (true, ["get ball", "Y"])] {
        let mut game = Game::new(&agent(&[job("p", "A", "X Y", &init("ball", reacquire))]));
        assert_eq!([game.set("A").tick(), game.done(), game.done()], ["get ball", "X", "Y"]);
        game.yard.held[0] = false;
        assert_eq!([game.tick(), game.done()], then);
    }
}

#[test]
fn rule_17_cleanup_returns_what_was_gathered_and_is_still_held_in_reverse() {
    let mut game = Game::new(&agent(&[needing("p", "A", "ball stick bone bowl")]));
    game.yard.held[3] = true;
    assert_eq!(
        [game.set("A").tick(), game.done(), game.done(), game.done()],
        ["get ball", "get stick", "get bone", "X"]
    );
    game.yard.held[1] = false;
    assert_eq!(
        [game.set("A WON").tick(), game.set("").done(), game.done()],
        ["put bone", "put ball", "idle"]
    );
}

#[test]
fn rule_17_cleanup_spares_what_a_switched_plan_needs() {
    let mut game = Game::new(&agent(&[needing("high", "B", "bone ball"), needing("low", "A", "ball")]));
    assert_eq!(
        [game.set("A").tick(), game.set("A B").tick(), game.done(), game.done()],
        ["get ball", "get bone", "get ball", "X"]
    );
    assert_eq!([game.set("A B WON").tick(), game.set("A").done()], ["put bone", "X"]);
    assert_eq!(game.set("A WON").tick(), "put ball");
}

#[test]
fn rule_18_a_plan_failed_from_outside_leaves_its_objects_to_the_next_cleanup() {
    let mut game = Game::new(&agent(&[needing("b", "B", "bone"), needing("a", "A", "ball")]));
    assert_eq!(
        [game.set("A").tick(), game.done(), game.set("").tick(), game.phases()],
        ["get ball", "X", "idle", "a finish"]
    );
    assert_eq!(
        [game.set("B WON").tick(), game.done(), game.set("").done(), game.done()],
        ["get bone", "put bone", "put ball", "idle"]
    );
}

#[test]
fn a_plan_that_ends_without_cleanup_keeps_its_objects() {
    let mut game =
        Game::new(&agent(&[needing("b", "B", "bone"), job("a", "A", "X", &(init("ball", false) + TERM))]));
    assert_eq!([game.set("A WON").tick(), game.done(), game.set("").done()], ["get ball", "CHEER", "idle"]);
    assert_eq!(
        [game.set("B WON").tick(), game.done(), game.set("").done()],
        ["get bone", "put bone", "idle"]
    );
}

#[test]
fn rule_15_each_class_entry_gets_an_object_of_its_own() {
    for (list, got) in [("toy toy", ["get ball", "get stick"]), ("toy ball", ["get stick", "get ball"])] {
        let mut game = Game::new(&agent(&[job("p", "A", "X", &(init(list, false) + TERM))]));
        let mut short = game.clone();
        assert_eq!([game.set("A").tick(), game.done()], got);
        short.yard.gone[1] = true;
        assert_eq!(short.set("A").tick(), "SULK");
    }
}

#[test]
fn rule_19_a_plan_that_found_no_list_suspends_no_other_until_one_is_in_reach() {
    let mut game = Game::new(&agent(&[needing("high", "B", "ball"), job("low", "A", "Y Z", "")]));
    game.yard.gone[0] = true;
    assert_eq!([game.set("A B").tick(), game.done(), game.tick()], ["Y", "Z", "..."]);
    game.yard.gone[0] = false;
    assert_eq!(game.tick(), "get ball");
}
