//! Sight, cover, shots and wounds.

use crate::support::*;

/// Blue 1 is five tiles from red 1, with a crate between them. Blue 2 is behind red 1.
const BEHIND_A_CRATE: &str = ".....r+...b
                              b..........
                              r..........";

#[test]
fn the_chance_to_hit_falls_with_the_straight_distance() {
    let world = start(drawn("rb...\n.....\n.....\nr...b"));
    // 0.95 / (0.9 + 0.1 d) at 1, 5 and 4 tiles.
    assert_eq!([chance(&world, 0, 2), chance(&world, 0, 3), chance(&world, 1, 3)], [95, 68, 73].map(Some));
}

#[test]
fn shots_hit_as_often_as_their_chance_says_for_30_to_59() {
    let mut world = start(CoverSettings { health: 1000, healing: 1000, heal_after: 1, ..drawn(FIELD) });
    let mut damages = Vec::new();
    for _ in 0..2000 {
        play(&mut world, &[(0, Shoot(0))]);
        damages.extend(world.frame().shots.iter().filter(|shot| shot.hit).map(|shot| shot.damage));
        play(&mut world, &[]);
    }
    assert!((1290..1425).contains(&damages.len()), "{} of 2000 at 68%", damages.len());
    assert_eq!((damages.iter().min(), damages.iter().max()), (Some(&30), Some(&59)));
}

#[test]
fn cover_halves_the_chance_and_full_cover_leaves_a_tenth_but_only_from_the_front() {
    let mut world = start(CoverSettings { falloff: 0.0, accuracy: 0.8, ..drawn(BEHIND_A_CRATE) });
    assert_eq!([chance(&world, 2, 0), chance(&world, 3, 0), chance(&world, 0, 2)], [40, 80, 80].map(Some));
    play(&mut world, &[(0, TakeFullCover)]);
    assert_eq!([chance(&world, 2, 0), chance(&world, 3, 0)], [8, 80].map(Some));
    play(&mut world, &[(2, Shoot(0))]);
    let shot = &world.frame().shots[0];
    assert_eq!((shot.chance, shot.shelter), (8, CoverShelter::FullCover));
}

#[test]
fn cover_shelters_the_sides_that_it_faces_from_all_who_are_two_tiles_that_way() {
    for (sign, sideways, upright) in
        [('+', true, true), ('|', true, false), ('-', false, true), ('#', false, false)]
    {
        let world = start(drawn(&format!("rr...\n.....\n..{sign}..\n.....\n...bb")));
        let shelters =
            |(x, y), (from_x, from_y)| world.map().shelters(tile(&world, x, y), tile(&world, from_x, from_y));
        for (one, other) in (1..=5).flat_map(|one| (1..=5).map(move |other| (one, other))) {
            assert_eq!(shelters((2, 3), (one, other)), sideways && one >= 4, "{sign}");
            assert_eq!(shelters((4, 3), (one, other)), sideways && one <= 2, "{sign}");
            assert_eq!(shelters((3, 2), (other, one)), upright && one >= 4, "{sign}");
            assert_eq!(shelters((3, 4), (other, one)), upright && one <= 2, "{sign}");
            assert!(!shelters((2, 2), (one, other)), "{sign} is not beside it");
        }
    }
}

#[test]
fn full_cover_needs_cover_and_lasts_until_the_body_moves_or_fires() {
    let mut world = start(CoverSettings { accuracy: 0.0, ..drawn(BEHIND_A_CRATE) });
    assert_eq!(refusal(&mut world, 1, TakeFullCover).unwrap(), "red 2 has no cover to take.");
    for action in [Shoot(0), Suppress(0), Move(tile(&world, 7, 2))] {
        play(&mut world, &[(0, TakeFullCover)]);
        play(&mut world, &[(0, Wait)]);
        play(&mut world, &[]);
        assert_eq!(world.frame().bodies[0].stance, CoverStance::FullCover);
        play(&mut world, &[(0, action)]);
        assert_eq!(world.frame().bodies[0].stance, CoverStance::InCover, "{action:?}");
    }
}

#[test]
fn full_cover_stops_no_shot_in_the_turn_that_it_is_taken_or_left_by_firing() {
    let mut world = start(certain(BEHIND_A_CRATE, 1));
    for action in [TakeFullCover, Shoot(0)] {
        play(&mut world, &[(0, action), (2, Shoot(0))]);
        assert_eq!(world.frame().shots.last().unwrap().chance, 50, "{action:?}");
    }
}

#[test]
fn suppression_leaves_a_fifth_of_the_chance_in_that_turn_and_hurts_nobody() {
    let mut world = start(certain(FIELD, 1));
    let chances = |world: &CoverWorld| Vec::from_iter(world.frame().shots.iter().map(|shot| shot.chance));
    play(&mut world, &[(0, Shoot(1)), (1, Shoot(1)), (2, Suppress(0))]);
    assert_eq!((chances(&world), health(&world, 0)), (vec![0, 20, 100], 100));
    play(&mut world, &[(0, Shoot(1))]);
    assert_eq!(chances(&world), [100]);
}

#[test]
fn a_body_suppresses_at_most_once_in_two_turns() {
    let mut world = start(drawn(FIELD));
    let refused = [(); 4].map(|()| refusal(&mut world, 0, Suppress(0)).is_some());
    assert_eq!(refused, [false, true, false, true]);
}

#[test]
fn a_wall_stops_sight_and_fire() {
    let mut world = start(drawn("r.#.b\nr.#.b\n..#..\n..#..\n....."));
    assert_eq!(chance(&world, 0, 2), None);
    for action in [Shoot(0), Suppress(0)] {
        assert_eq!(refusal(&mut world, 0, action).unwrap(), "red 1 cannot see blue 1.");
    }
}

#[test]
fn a_body_leans_out_to_a_floor_tile_beside_it_and_can_then_be_seen() {
    for (beside, sees) in [('.', true), ('+', false)] {
        let world = start(drawn(&format!(".r####b\n.{beside}....b\nr..####")));
        assert_eq!([chance(&world, 0, 3).is_some(), chance(&world, 3, 0).is_some()], [sees; 2], "{beside}");
    }
}

#[test]
fn sight_grazes_a_corner_but_does_not_slip_between_two_walls_that_touch() {
    for (corner, sees) in [('+', true), ('#', false)] {
        let world = start(drawn(&format!("r....b\n..+#..\n..{corner}+..\nr....b")));
        assert_eq!(world.map().sees(tile(&world, 3, 2), tile(&world, 4, 3)), sees, "{corner}");
    }
}

#[test]
fn a_body_heals_10_a_turn_from_its_second_turn_unhit() {
    let mut world = start(certain(FIELD, 35));
    let mut after = |actions: &[_]| {
        play(&mut world, actions);
        health(&world, 2)
    };
    let shot = &[(0, Shoot(0))][..];
    assert_eq!([shot, &[], &[], shot, &[], &[]].map(&mut after), [65, 65, 75, 40, 40, 50]);
    assert_eq!([&[][..]; 6].map(after), [60, 70, 80, 90, 100, 100]);
}
