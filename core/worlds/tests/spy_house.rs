use std::collections::{BTreeSet, VecDeque};

use planarium_worlds::spy::{SpyAction, SpySettings, SpyThing, SpyWorld};
use planarium_worlds::{AgentId, World};

fn world(rooms: u32, seed: u32) -> SpyWorld {
    SpyWorld::new(SpySettings { rooms, ..SpySettings::default() }, seed).unwrap()
}

fn count(world: &SpyWorld, wanted: SpyThing) -> usize {
    world.frame().contents.iter().flat_map(|inside| &inside.things).filter(|&&thing| thing == wanted).count()
}

/// Breadth-first search through the world's own rules, so it shares nothing with the dealer's check.
fn can_escape_alone(world: &SpyWorld, spy: AgentId) -> bool {
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::from([world.clone()]);
    while let Some(world) = queue.pop_front() {
        let room = world.spy(spy).room;
        let moves = world.house().neighbours(room).iter().map(|&next| SpyAction::Move(next));
        let useful = world.contents(room).things.iter().filter(|&&thing| thing != SpyThing::WEAPON);
        let pick_ups = useful.map(|&thing| SpyAction::PickUp(thing));
        for action in moves.chain(pick_ups).chain([SpyAction::Disarm, SpyAction::Escape]) {
            let mut next = world.clone();
            next.command(spy, Some(action));
            next.tick(&mut Vec::new());
            if next.spy(spy).wins == 1 {
                return true;
            }
            let frame = next.frame();
            let contents: Vec<_> =
                frame.contents.into_iter().map(|inside| (inside.things, inside.trap)).collect();
            if next.in_play() && next.spy(spy).death.is_none() && seen.insert((next.spy(spy).room, contents))
            {
                queue.push_back(next);
            }
        }
    }
    false
}

#[test]
fn rooms_are_connected_uniquely_named_and_linked_to_those_they_touch() {
    for rooms in 4..=70 {
        let world = world(rooms, rooms);
        let (house, scenery) = (world.house(), world.scenery());
        assert_eq!(house.rooms().map(|room| house.name(room)).collect::<BTreeSet<_>>().len(), rooms as usize);
        assert!(scenery.columns.max(scenery.rows) <= rooms.isqrt() + 1);
        for (one, here) in house.rooms().zip(&scenery.rooms) {
            assert!(house.distance(one, house.exit()) < rooms);
            for (other, there) in house.rooms().zip(&scenery.rooms) {
                let touch = here.column.abs_diff(there.column) + here.row.abs_diff(there.row) == 1;
                assert_eq!(house.neighbours(one).contains(&other), touch);
            }
        }
    }
}

#[test]
fn the_numbers_follow_the_size_of_the_house() {
    for (rooms, items, weapons) in [(15, 3, 5), (30, 4, 7), (70, 5, 10)] {
        let world = world(rooms, 1);
        assert_eq!((world.items().len(), count(&world, SpyThing::WEAPON)), (items, weapons));
    }
}

#[test]
fn there_are_about_nine_removers_for_ten_traps() {
    for seed in 0..20 {
        let world = world(30, seed);
        let traps = world.frame().contents.iter().filter(|inside| inside.trap.is_some()).count() + 4;
        let removers = count(&world, SpyThing::Cutters) + count(&world, SpyThing::Umbrella);
        assert!((10 * removers).abs_diff(9 * traps) <= 5, "{removers} removers, {traps} traps");
    }
}

#[test]
fn some_deals_have_one_item_too_few_for_both_spies() {
    let items_dealt = |seed| {
        let world = world(15, seed);
        world.items().iter().map(|&item| count(&world, item)).sum::<usize>()
    };
    assert_eq!((0..20).map(items_dealt).collect::<BTreeSet<_>>(), BTreeSet::from([5, 6]));
}

#[test]
fn a_lone_spy_can_escape_from_either_start() {
    let harsh = SpySettings {
        trap_chance: Some(1.0),
        removers_per_trap: 0.3,
        copies: 1,
        steps: 30,
        ..SpySettings::default()
    };
    let no_removers = SpySettings { removers_per_trap: 0.0, rooms: 70, ..harsh.clone() };
    let tiny = SpySettings { rooms: 4, ..SpySettings::default() };
    for settings in [SpySettings::default(), harsh, no_removers, tiny] {
        for seed in 0..6 {
            let world = SpyWorld::new(settings.clone(), seed).unwrap();
            for spy in [SpyWorld::WHITE, SpyWorld::BLACK] {
                assert!(can_escape_alone(&world, spy), "seed {seed} of {settings:?}");
            }
        }
    }
}

#[test]
fn a_seed_decides_the_house_and_the_deal() {
    let picture = |seed| (world(15, seed).scenery(), world(15, seed).frame());
    assert_eq!(picture(1), picture(1));
    assert_ne!(picture(1), picture(2));
}

#[test]
fn a_setting_out_of_range_is_named() {
    let error = SpyWorld::new(SpySettings { rooms: 71, ..SpySettings::default() }, 0).unwrap_err();
    assert_eq!((error.name, error.expected.as_str()), ("rooms", "from 4 to 70"));
}

#[test]
fn the_chance_that_an_item_is_trapped_follows_the_size_of_the_house() {
    for (rooms, chance) in [(15, 0.3), (30, 0.5), (70, 0.3)] {
        let (mut items, mut traps) = (0, Vec::new());
        for world in (0..100).map(|seed| world(rooms, seed)) {
            for inside in world.frame().contents {
                let has_item = inside.things.iter().any(|thing| world.items().contains(thing));
                assert!(has_item || inside.trap.is_none());
                items += usize::from(has_item);
                traps.extend(inside.trap);
            }
        }
        // The exit room is never trapped, and hopeless deals are dealt again, so it falls a little short.
        let share = traps.len() as f64 / items as f64;
        assert!((chance - 0.08..chance + 0.03).contains(&share), "{share} at {rooms} rooms");
        assert_eq!(BTreeSet::from_iter(traps).len(), 2);
    }
}

#[test]
fn the_spies_start_apart_in_empty_rooms_with_two_traps_each() {
    for rooms in [15, 30, 70] {
        let world = world(rooms, 2);
        let [white, black] = world.frame().spies;
        assert_ne!(white.room, black.room);
        for spy in [white, black] {
            assert_eq!((world.contents(spy.room), spy.traps.len()), (&Default::default(), 2));
        }
    }
}
