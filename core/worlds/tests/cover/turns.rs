//! Orders, moves, deaths and games.

use crate::support::*;

#[test]
fn a_move_goes_up_to_three_tiles_in_any_direction() {
    let world = start(drawn(&format!("rr.....\n{}.....bb", ".......\n".repeat(5))));
    for (column, row) in (1..=7).flat_map(|column| (1..=7).map(move |row| (column, row))) {
        let square = |at: u32| at.abs_diff(4) * at.abs_diff(4);
        let is_one_move = world.map().is_one_move(tile(&world, 4, 4), tile(&world, column, row));
        assert_eq!(is_one_move, (1..=9).contains(&(square(column) + square(row))), "{column}, {row}");
    }
}

#[test]
fn a_move_goes_round_walls_and_cover_and_never_onto_them() {
    let mut world = start(drawn("r+...b\n.....b\nr#...."));
    for (column, row) in [(2, 1), (3, 1), (2, 3), (1, 1)] {
        let to = tile(&world, column, row);
        assert_eq!(
            refusal(&mut world, 0, Move(to)).unwrap(),
            format!("red 1 cannot move from x1y1 to x{column}y{row}.")
        );
    }
    let path = [(1, 1), (1, 2), (2, 2), (3, 2)].map(|(column, row)| tile(&world, column, row));
    play(&mut world, &[(0, Move(path[3]))]);
    assert_eq!(world.frame().bodies[0].path, path.map(|tile| tile.0));
}

#[test]
fn a_body_may_follow_another_but_not_share_its_tile() {
    let mut world = start(drawn(FIELD));
    let (second, below) = (tile(&world, 1, 2), tile(&world, 1, 3));
    play(&mut world, &[(0, Move(second))]);
    assert_eq!(place(&world, 0), "x1y1");
    play(&mut world, &[(0, Move(second)), (1, Move(below))]);
    assert_eq!([place(&world, 0), place(&world, 1)], ["x1y2", "x1y3"]);
}

#[test]
fn chance_settles_a_race_for_a_tile() {
    let red_wins = (0..100).filter(|&seed| {
        let mut world = CoverWorld::new(drawn(FIELD), seed).unwrap();
        let prize = tile(&world, 3, 1);
        play(&mut world, &[(0, Move(prize)), (2, Move(prize))]);
        assert_ne!(place(&world, 0) == "x3y1", place(&world, 2) == "x3y1");
        place(&world, 0) == "x3y1"
    });
    assert!((35..=65).contains(&red_wins.count()));
}

#[test]
fn fire_comes_before_moving_and_the_dead_do_not_move() {
    for (damage, ends_on) in [(99, "x9y1"), (100, "x6y1")] {
        let mut world = start(certain(FIELD, damage));
        let away = tile(&world, 9, 1);
        play(&mut world, &[(0, Shoot(0)), (2, Move(away))]);
        assert_eq!((world.frame().shots[0].to, place(&world, 2)), (5, ends_on.into()));
    }
}

#[test]
fn a_kill_is_worth_one_and_a_death_costs_one_and_two_can_kill_each_other() {
    let mut world = start(certain(FIELD, 100));
    play(&mut world, &[(0, Shoot(0)), (1, Shoot(0))]);
    assert_eq!([world.score(RED), world.score(BLUE)], [1, -1]);
    play(&mut world, &[(0, Shoot(0)), (2, Shoot(0))]);
    assert_eq!((world.frame().kills, world.score(RED)), ([2, 1], 1));
}

#[test]
fn the_dead_return_at_once_and_unhurt_on_a_free_spawn_point_of_their_team() {
    let mut world = start(certain("r..b.b\nr..b.b", 100));
    let mut places = std::collections::BTreeSet::new();
    for _ in 0..40 {
        let was = world.frame().bodies[2].tile;
        play(&mut world, &[(0, Shoot(0))]);
        assert_eq!((world.frame().bodies[2].died_at, health(&world, 2)), (Some(was), 100));
        places.insert(place(&world, 2));
    }
    assert!(places.insert(place(&world, 3)), "its partner's tile is not free");
    assert_eq!(Vec::from_iter(places), ["x4y1", "x4y2", "x6y1", "x6y2"]);
}

#[test]
fn with_every_spawn_point_taken_the_dead_return_beside_one() {
    let mut world = start(certain("r..b...\nr..b...", 100));
    let (spawn, away) = (tile(&world, 4, 1), tile(&world, 7, 1));
    play(&mut world, &[(0, Move(spawn)), (2, Move(away))]);
    play(&mut world, &[(0, Shoot(0))]);
    assert!(["x3y1", "x5y1"].contains(&&*place(&world, 2)), "{}", place(&world, 2));
}

#[test]
fn a_second_order_for_one_body_waits_for_the_next_turn() {
    let mut world = start(drawn(FIELD));
    let mut tick = |order: Option<(u32, u32, u32)>| {
        if let Some((ally, column, row)) = order {
            world.command(RED, Some(CoverOrder::Act(ally, Move(tile(&world, column, row)))));
        }
        world.tick(&mut Vec::new());
        (world.status(RED), world.frame().turn, place(&world, 0))
    };
    assert_eq!(tick(Some((0, 4, 1))), (Done, 0, "x1y1".into()));
    assert_eq!(tick(Some((0, 4, 4))), (Running, 1, "x4y1".into()));
    assert_eq!(tick(None), (Done, 1, "x4y1".into()));
    assert_eq!(tick(Some((1, 2, 2))), (Done, 2, "x4y4".into()));
    assert_eq!(place(&world, 1), "x2y2");
}

#[test]
fn a_game_lasts_200_turns_and_the_score_runs_on_into_the_next() {
    let mut world = start(CoverSettings { turns: CoverSettings::default().turns, ..certain(FIELD, 100) });
    play(&mut world, &[(2, Shoot(0))]);
    (0..198).for_each(|_| drop(play(&mut world, &[])));
    assert_eq!(world.game(), Some(1));
    assert_eq!(play(&mut world, &[])[0].text, "Blue wins by 1 to 0.");
    assert_eq!((world.game(), world.frame().outcome), (None, Some(CoverOutcome::BlueWon)));
    for _ in 0..5 {
        assert_eq!(refusal(&mut world, 2, Shoot(0)).unwrap(), "the game is over.");
    }
    assert_eq!((world.game(), world.frame().kills, world.score(BLUE)), (Some(2), [0, 0], 1));
}
