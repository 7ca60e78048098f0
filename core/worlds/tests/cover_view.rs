//! What the Cover Game tells its painter must be what the rules then do.

use planarium_worlds::World;
use planarium_worlds::cover::{
    CoverFrame, CoverManner, CoverOrder, CoverRole, CoverSettings, CoverShelter, CoverTile, CoverWorld,
};

/// The frames before and after each turn of a game in which one body of each team attacks, and the other
/// covers it or hides.
fn turns() -> Vec<(CoverFrame, CoverFrame)> {
    let mut world = CoverWorld::new(CoverSettings::default(), 1).unwrap();
    let turn = |turn: u32| {
        let before = world.frame();
        let roles = [CoverRole::Overwatch, CoverRole::Defend, CoverRole::Attack(0, CoverManner::Careful)];
        for (ally, role) in
            (0..).zip([CoverRole::Attack(1, CoverManner::Reckless), roles[turn as usize / 5 % 3]])
        {
            for team in [CoverWorld::RED, CoverWorld::BLUE] {
                world.command(team, Some(CoverOrder::Assign(ally, role)));
            }
            world.tick(&mut Vec::new());
        }
        (before, world.frame())
    };
    (0..200).map(turn).collect()
}

#[test]
fn a_turn_begins_as_the_last_one_ended() {
    let turns = turns();
    for (old, new) in turns.iter().flat_map(|(before, after)| before.bodies.iter().zip(&after.bodies)) {
        assert_eq!((new.before.tile, new.before.health, &new.before.sees), (old.tile, old.health, &old.sees));
    }
    assert!(turns.iter().any(|(_, after)| after.bodies.iter().any(|body| body.died_at.is_some())));
}

#[test]
fn a_shot_has_the_chance_that_its_line_of_fire_shows() {
    let (mut suppressed, mut sheltered) = (0, 0);
    for (_, frame) in turns() {
        for shot in frame.shots.iter().filter(|shot| !shot.suppressing) {
            let shooter = &frame.bodies[shot.shooter as usize];
            let aim = shooter.before.aims.iter().find(|aim| aim.enemy == shot.target).unwrap();
            let shown = if shooter.suppressed { aim.suppressed_chance } else { aim.chance };
            assert_eq!((shown, aim.shelter), (shot.chance, shot.shelter));
            assert_eq!(aim.chance == aim.open_chance, aim.shelter == CoverShelter::Open);
            suppressed += u32::from(shooter.suppressed);
            sheltered += u32::from(aim.shelter != CoverShelter::Open);
        }
    }
    assert!(suppressed > 0 && sheltered > 0, "{suppressed} suppressed, {sheltered} sheltered");
}

#[test]
fn a_route_leads_to_the_destination() {
    let bodies = turns().into_iter().flat_map(|(_, after)| after.bodies);
    let bound: Vec<_> = bodies.filter(|body| !body.route.is_empty()).collect();
    assert!(!bound.is_empty());
    for body in bound {
        assert_eq!(body.route.last().copied(), body.role.unwrap().destination);
        assert!(!body.route.contains(&body.tile));
    }
}

#[test]
fn shelter_is_told_by_side_from_the_north() {
    let settings = CoverSettings { map: "r.-.b\nr+.|b\n.....".into(), ..CoverSettings::default() };
    let scenery = CoverWorld::new(settings, 1).unwrap().scenery();
    assert_eq!(scenery.tiles[6], CoverTile::Crate);
    assert_eq!(scenery.shelters, [0, 4, 0, 0, 0, 2, 0, 1 + 2 + 8, 0, 8, 0, 1, 0, 0, 0]);
}
