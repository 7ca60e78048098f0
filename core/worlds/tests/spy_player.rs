use planarium_base::{ActionStatus, Random};
use planarium_worlds::World;
use planarium_worlds::spy::SpyAction::{self, *};
use planarium_worlds::spy::SpyDirection::{Down, Left, Right, Up};
use planarium_worlds::spy::SpyInput::{self, *};
use planarium_worlds::spy::SpyThing::{self, Cutters, Key, Mallet};
use planarium_worlds::spy::SpyTrap::{self, Bomb};
use planarium_worlds::spy::{SpyDeed, SpyRoomId, SpySettings, SpyWorld};

const HOUSE: &str = "
attic study gym   . shed
hall  .     vault
attic: white cutters mallet
study: key bomb
vault: black key
hall: exit";

/// The user plays White.
fn game() -> SpyWorld {
    let settings = SpySettings { house: Some(HOUSE.into()), item_kinds: Some(1), ..SpySettings::default() };
    let mut world = SpyWorld::new(settings, 0).unwrap();
    world.input(&TakeOver(0));
    world
}

/// Gives the orders, and tells what White does in so many steps.
fn play(world: &mut SpyWorld, orders: &[SpyInput], steps: usize) -> String {
    orders.iter().for_each(|order| world.input(order));
    let step = |_| {
        world.tick(&mut Vec::new());
        let white = world.spy(SpyWorld::WHITE);
        match white.deed {
            _ if white.death.is_some() => "dies",
            SpyDeed::Moved => world.house().name(white.room),
            SpyDeed::PickedUp { thing } => thing.name(),
            SpyDeed::Waited => "waits",
            SpyDeed::Disarmed { .. } => "disarms",
            SpyDeed::Escaped => "escapes",
            _ => "other",
        }
        .to_owned()
    };
    (0..steps).map(step).collect::<Vec<_>>().join(" ")
}

fn walk(to: u32, then: Option<SpyAction>) -> SpyInput {
    Walk { to, then }
}

#[test]
fn a_walk_takes_a_step_a_room_and_ends_with_its_errand() {
    let mut world = game();
    assert_eq!(play(&mut world, &[walk(5, Some(PickUp(Key)))], 5), "study gym vault key waits");
    assert_eq!(play(&mut world, &[walk(4, Some(Escape))], 5), "gym study attic hall escapes");
    assert_eq!(world.spy(SpyWorld::WHITE).wins, 1);
}

#[test]
fn quick_orders_wait_their_turn_and_take_a_step_each() {
    let orders = [Do(PickUp(Cutters)), Go(Up), Go(Right), Go(Right), Go(Down), Do(PickUp(Mallet))];
    assert_eq!(play(&mut game(), &orders, 5), "cutters mallet study gym waits");
}

#[test]
fn a_key_ends_a_walk_and_any_other_action_only_holds_it_up() {
    let mut world = game();
    assert_eq!(play(&mut world, &[walk(5, None), Do(PickUp(Cutters))], 2), "cutters study");
    assert_eq!(play(&mut world, &[Do(Disarm)], 2), "disarms gym");
    assert_eq!(play(&mut world, &[Go(Left)], 2), "study waits");
}

#[test]
fn a_pick_up_kills_only_a_player_who_was_warned() {
    let mut world = game();
    assert_eq!(play(&mut world, &[walk(1, Some(PickUp(Key)))], 2), "study waits");
    assert!(world.frame().play.unwrap().offers.iter().any(|it| it.action == PickUp(Key) && it.kills));
    assert_eq!(play(&mut world, &[walk(5, None), Do(PickUp(Key))], 2), "dies waits");
    assert_eq!(play(&mut world, &[Do(SetTrap(Bomb)), Do(PickUp(Mallet))], 2), "other waits");
}

#[test]
fn a_mind_is_heard_only_before_the_take_over_and_after_the_hand_back() {
    let mut world = game();
    world.input(&HandBack);
    world.command(SpyWorld::WHITE, Some(PickUp(Mallet)));
    assert_eq!(play(&mut world, &[TakeOver(0)], 1), "mallet");
    world.command(SpyWorld::WHITE, Some(PickUp(Cutters)));
    assert_eq!(play(&mut world, &[], 1), "waits");
    assert_eq!(play(&mut world, &[walk(5, None), TakeOver(1)], 1), "waits");
    world.command(SpyWorld::WHITE, Some(PickUp(Cutters)));
    assert_eq!(play(&mut world, &[], 1), "cutters");
}

#[test]
fn senseless_inputs_change_nothing() {
    let far = Move(SpyRoomId(u32::MAX));
    let orders = [TakeOver(2), Do(far), Do(Escape), walk(u32::MAX, None), walk(3, None), walk(0, Some(far))];
    let (mut world, mut untouched) = (game(), game());
    assert_eq!(play(&mut world, &orders, 1), play(&mut untouched, &[], 1));
    assert_eq!(world.frame(), untouched.frame());
}

#[test]
fn the_offers_are_exactly_what_the_rules_allow() {
    let settings = SpySettings { rooms: 5, item_kinds: Some(1), hit_chance: 1.0, ..SpySettings::default() };
    let (mut world, mut random) = (SpyWorld::new(settings, 3).unwrap(), Random::new(3, 0));
    let all: Vec<_> = (world.house().rooms().map(Move))
        .chain(SpyThing::ALL.map(PickUp))
        .chain(SpyTrap::ALL.map(SetTrap))
        .chain([Disarm, Attack, Escape])
        .collect();
    let mut offered = Vec::new();
    for _ in 0..1500 {
        let offers = world.offers(SpyWorld::WHITE);
        for &action in &all {
            let mut next = world.clone();
            next.command(SpyWorld::WHITE, Some(action));
            next.tick(&mut Vec::new());
            let kills = next.spy(SpyWorld::WHITE).death.is_some();
            let expected = (kills || next.status(SpyWorld::WHITE) == ActionStatus::Done).then_some(kills);
            assert_eq!(
                offers.iter().find(|it| it.action == action).map(|it| it.kills),
                expected,
                "{action:?}"
            );
        }
        for spy in [SpyWorld::WHITE, SpyWorld::BLACK] {
            world.command(spy, random.pick(&world.offers(spy)).map(|offer| offer.action));
        }
        world.tick(&mut Vec::new());
        offered.extend(offers);
    }
    assert!([Disarm, Attack, Escape].iter().all(|&action| offered.iter().any(|it| it.action == action)));
    assert!(offered.iter().any(|it| it.kills));
}
