//! The minds of the Cover Game.

use planarium::{Event, Scenario};

use crate::support::*;

/// A game between two of the example's minds.
fn game(red: &str, blue: &str, map: &str, seed: u32) -> Scenario {
    let mut scenario = Scenario::example("cover-game").unwrap();
    let mut text = scenario.files[scenario.position_of("scenario").unwrap()].text.clone();
    text = text.replace("[\"red\"]", "[]").replace("[\"blue\"]", "[]");
    text =
        text.replacen("\"ruins\"", &format!("\"{map}\""), 1).replace("seed = 1", &format!("seed = {seed}"));
    for (mind, team) in [(red, "red"), (blue, "blue")] {
        let name = format!("name = \"{mind}\"\nagents = ");
        text = text.replace(&format!("{name}[]"), &format!("{name}[\"{team}\"]"));
    }
    scenario.replace("scenario", &text).unwrap();
    scenario
}

fn count(events: &[Event], team: &str, kind: &str) -> usize {
    of_kind(events, team, kind).len()
}

#[test]
fn every_mind_beats_the_random_one_from_either_side() {
    for mind in ["PDDL", "HTN", "SF-HRP", "PDDL Low", "PDDL LowAlt"] {
        for (seed, (red, blue, winner, loser)) in
            (1..).zip([(mind, "Random", "red", "blue"), ("Random", mind, "blue", "red")])
        {
            let (events, _) = play(&game(red, blue, "courtyard", seed), 80);
            assert!(count(&events, loser, "KILLED") > count(&events, winner, "KILLED") + 2, "{mind}");
        }
    }
}

#[test]
fn the_random_mind_gives_a_legal_order_in_every_tick_and_tries_every_action() {
    let (events, _) = play(&game("Random", "HTN", "courtyard", 1), 300);
    let orders = of_kind(&events, "red", "ACTION_SEL");
    assert_eq!((orders.len(), count(&events, "red", "ORDER_REFUSED")), (301, 0));
    for action in ["move", "shoot", "suppress", "take-full-cover"] {
        assert!(orders.iter().any(|order| order.action.as_deref() == Some(action)), "{action}");
    }
}

#[test]
fn the_three_languages_choose_the_same_roles_and_so_play_the_same_game() {
    let fight = |mind| {
        let (events, _) = play(&game(mind, "PDDL LowAlt", "courtyard", 1), 200);
        for role in ["attack-recklessly", "defend", "overwatch", "move-carefully", "attack-carefully"] {
            assert!(events.iter().any(|event| event.action.as_deref() == Some(role)), "{mind}: {role}");
        }
        let is_fire = |event: &Event| ["HIT", "SUPPRESSED", "KILLED"].contains(&&*event.kind);
        Vec::from_iter(events.into_iter().filter(is_fire).map(|event| (event.tick, event.text)))
    };
    let expected = fight("HTN");
    assert!(expected.len() > 50);
    assert_eq!(fight("PDDL"), expected);
    assert_eq!(fight("SF-HRP"), expected);
}

#[test]
fn low_wastes_ticks_on_one_body_where_low_alt_does_not() {
    let orders = |mind| count(&play(&game(mind, "nobody", "courtyard", 1), 40).0, "red", "ACTION_SEL");
    assert!(orders("PDDL Low") < orders("PDDL LowAlt"));
    assert_eq!(orders("PDDL LowAlt"), 41);
}

#[test]
fn a_team_sees_its_orders_as_done_before_the_turn_is_played() {
    let (events, _) = play(&game("PDDL LowAlt", "nobody", "courtyard", 1), 6);
    assert_eq!(of_kind(&events, "red", "ACTION_SEL")[0].action.as_deref(), Some("move"));
    assert_eq!([count(&events, "red", "MISMATCH"), count(&events, "red", "PLAN_BROKEN")], [0, 0]);
}

#[test]
fn low_grounds_the_largest_map_in_time_to_fight() {
    let (events, _) = play(&game("PDDL Low", "HTN", "depot", 1), 80);
    assert!(of_kind(&events, "red", "ACTION_SEL")[0].tick < 20);
    assert!(count(&events, "red", "HIT") > 0);
}

#[test]
fn a_fault_in_a_drawn_map_is_reported_at_the_setting() {
    let found = only_diagnostic(&game("PDDL", "HTN", r"rr..\n.?bb", 1));
    assert!(found.starts_with("map: ") && found.ends_with("row 2 has `?` in column 2"), "{found}");
}
