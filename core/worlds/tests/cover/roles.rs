use planarium_worlds::cover::CoverDeed::*;
use planarium_worlds::cover::CoverManner::{Careful, Reckless};
use planarium_worlds::cover::CoverRole::{Attack, Defend, Overwatch};

use crate::support::*;

/// Red 1 is in the open, a move from cover.
const NEAR_COVER: &str = "r.........b
                          ...|......b
                          r..........";

/// Nobody is hit. Gives red 1 the role in each of `N` turns, and tells what it does.
fn deeds<const N: usize>(world: &mut CoverWorld, role: CoverRole) -> [CoverDeed; N] {
    [(); N].map(|()| {
        order(world, &[(0, Order::Role(role))]);
        world.frame().bodies[0].deed
    })
}

fn harmless(map: &str) -> CoverWorld {
    start(CoverSettings { health: 1000, ..drawn(map) })
}

#[test]
fn a_role_lasts_two_turns_and_then_the_body_idles() {
    let mut world = harmless(FIELD);
    assert_eq!(deeds(&mut world, Attack(0, Reckless)), [Shot]);
    let later = [(); 2].map(|()| (play(&mut world, &[]), world.frame().bodies[0].deed).1);
    assert_eq!(later, [Shot, Idled]);
}

#[test]
fn an_action_or_a_death_ends_a_role() {
    for ending in [(0, Wait), (2, Shoot(0))] {
        let mut world = start(CoverSettings { role_turns: 9, ..certain(FIELD, 100) });
        deeds::<1>(&mut world, Defend);
        play(&mut world, &[ending]);
        play(&mut world, &[]);
        assert_eq!(world.frame().bodies[0].role, None, "{ending:?}");
    }
}

#[test]
fn a_defender_runs_to_cover_and_keeps_its_head_down() {
    let mut world = harmless(NEAR_COVER);
    assert_eq!(deeds(&mut world, Defend), [Moved, TookFullCover, Held]);
    assert_eq!(place(&world, 0), "x3y2");
}

#[test]
fn overwatch_suppresses_the_partners_worst_threat_and_shoots_in_between() {
    let mut world = harmless("r.b......\n.........\n.........\nr.b......");
    assert_eq!(deeds(&mut world, Overwatch), [Suppressed, Shot, Suppressed]);
    assert_eq!(world.frame().shots[0].target, 3);
}

#[test]
fn a_careful_attacker_steps_into_cover_first_and_a_reckless_one_does_not() {
    assert_eq!(deeds(&mut harmless(NEAR_COVER), Attack(0, Careful)), [Moved, Shot]);
    assert_eq!(deeds(&mut harmless(NEAR_COVER), Attack(0, Reckless)), [Shot, Shot]);
    assert_eq!(deeds(&mut harmless(FIELD), Attack(0, Careful)), [Shot, Shot]);
}

#[test]
fn either_attacker_finds_an_enemy_that_is_out_of_sight() {
    for manner in [Careful, Reckless] {
        let mut world = harmless("depot");
        let done: [_; 20] = deeds(&mut world, Attack(1, manner));
        assert!(done[0] == Moved && done.contains(&Shot), "{manner:?}: {done:?}");
    }
}

#[test]
fn a_careful_mover_stops_in_cover_on_its_way_and_both_arrive() {
    for (manner, stop) in [(Careful, "x3y1"), (Reckless, "x4y1")] {
        let mut world = harmless("r.........\n..-.......\n..........\nr.b.b.....");
        let role = CoverRole::Move(CoverPlace::Tile(tile(&world, 7, 1)), manner);
        deeds::<1>(&mut world, role);
        assert_eq!(place(&world, 0), stop);
        assert_eq!(deeds::<4>(&mut world, role)[3], Held);
        assert_eq!(place(&world, 0), "x7y1");
    }
}

#[test]
fn each_position_is_the_nearest_tile_of_its_kind() {
    let world = harmless(
        "r..|....|b
         r.......|b
         .#####....
         .#........
         ........-.
         ..........",
    );
    let find = |place| world.find(CoverBodyId(0), place, 9).map(|tile| world.map().name(tile)).unwrap();
    assert_eq!(find(CoverPlace::Vantage), "x3y1");
    assert_eq!(find(CoverPlace::Hideout), "x1y4");
    assert_eq!(find(CoverPlace::Flank), "x9y6");
    assert_eq!(world.find(CoverBodyId(0), CoverPlace::Flank, 1), None);
}
